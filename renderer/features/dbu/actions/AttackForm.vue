<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import { until } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { AttackDeclaration } from '@shared/dbu/attacks/commands'
import type { AttackPreview } from '@shared/dbu/attacks/views'
import { DAMAGE_CATEGORIES } from '@shared/dbu/constants'
import { DBU_LIMITS } from '@shared/dbu/limits'
import type { AreaAim } from '@shared/grid/area'
import type { Option } from '@shared/rolls'
import { capitalizeText, formatCount, formatPercent } from '@shared/text'
import { useQuery } from '@renderer/app/query'
import CheckField from '@renderer/ui/CheckField.vue'
import { formatAverage } from '@renderer/ui/format'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { useLetterShortcut } from '@renderer/ui/pending-input'
import SelectField from '@renderer/ui/SelectField.vue'
import { useTargetRequest } from '../../encounter/targeting'
import ActionForm from './ActionForm.vue'
import type { ArmedActionProps, OddsRow } from './armed-action'
import { useTargetPicker } from './target-picker'
import TargetOdds from './TargetOdds.vue'

const props = defineProps<ArmedActionProps>()
const emit = defineEmits<{ close: [] }>()
const CATEGORY_OPTIONS = [
  { value: undefined, label: 'The Profile’s' },
  ...DAMAGE_CATEGORIES.map((value) => ({ value, label: capitalizeText(value) })),
]
const form = useTemplateRef('form')
const wagerField = useTemplateRef<{ $el: HTMLElement }>('wagerField')
const declaration = ref({ ...props.item.command.payload } as AttackDeclaration)
const hoveredAim = shallowRef<AreaAim>()
const showsOverrides = ref(false)

const isOnGrid = computed(() => props.encounter.combatants.some(({ id, position }) => id === props.actorId && position))
/** The last valid preview. The request for the next one depends on it. */
const preview = shallowRef<AttackPreview>()
const template = computed(() => (props.encounter.grid && isOnGrid.value && preview.value?.area) || null)
const maxTargetCount = computed(() =>
  template.value || !preview.value ? 1 : (preview.value.maxTargetCount ?? Infinity),
)
const picker = useTargetPicker(props, {
  getMaxCount: () => maxTargetCount.value,
  onSubmit: (targetIds) => form.value?.submitValues({ ...declaration.value, targetIds }),
})
/** While a row of the turn order is pointed at, the area is aimed at that combatant instead. */
const aim = computed(() => (template.value && !picker.anchor.value ? hoveredAim.value : undefined))
const previewQuery = useQuery('dbu.attackPreview', () => ({
  declaration: { ...declaration.value, aim: aim.value, targetIds: aim.value ? [] : picker.effectiveIds.value },
  candidateIds: picker.current.value && !aim.value ? [picker.current.value.id] : [],
}))
const { errorMessage } = previewQuery
watch(previewQuery, (response) => (preview.value = response ?? preview.value))

const submitAim = (chosen: AreaAim): unknown => form.value?.submitValues({ ...declaration.value, aim: chosen })
useTargetRequest({
  getGridTargeting: () =>
    template.value ? { kind: 'area', sourceId: props.actorId, template: template.value } : picker.getGridTargeting(),
  getTargetIds: () => (template.value ? (preview.value?.targetIds ?? []) : picker.pickedIds.value),
  // The preview says how many targets there can be.
  onPick: (id) =>
    until(() => preview.value ?? errorMessage.value)
      .toBeTruthy()
      .then(() => picker.pick(id)),
  onAim: submitAim,
  onAimHover: (next) => (hoveredAim.value = next),
})
useLetterShortcut('W', () => wagerField.value?.$el.querySelector('input')?.select())

function listOdds(ids: readonly string[]): OddsRow[] {
  return (preview.value?.targets ?? [])
    .filter(({ id }) => ids.includes(id))
    .map(({ id, hitChance, expectedDamage, blockedReason }) => ({
      name: props.encounter.combatants.find((who) => who.id === id)?.name ?? '',
      chance: hitChance,
      outcome: 'hit',
      expectedDamage,
      blockedReason,
    }))
}
const targetOdds = computed(() =>
  listOdds(template.value ? (preview.value?.targetIds ?? []) : picker.effectiveIds.value),
)
const hoveredOdds = computed(() => (template.value ? targetOdds.value : listOdds([picker.current.value?.id ?? ''])))
/** An area's odds are shown above the bar, where they do not cover its template. */
const oddsAnchor = computed(() =>
  template.value ? (form.value?.$el as HTMLElement).querySelector<HTMLElement>('.confirm') : picker.anchor.value,
)

const confirmLabel = computed(() => {
  const count = template.value ? targetOdds.value.length : picker.effectiveIds.value.length
  const name = template.value
    ? targetOdds.value[0]?.name
    : (picker.pickedIds.value.length > 0 ? targetOdds.value[0] : picker.current.value)?.name
  return `Attack ${count === 1 && name ? name : formatCount(count, 'target')}`
})
const confirmNote = computed(() => {
  const [odds, ...others] = targetOdds.value
  if (!odds || others.length > 0) return targetOdds.value.map(({ chance }) => formatPercent(chance)).join(', ')
  return odds.blockedReason ?? `${formatPercent(odds.chance)} · ${formatAverage(odds.expectedDamage ?? 0)} damage`
})
const cost = computed(() => {
  const { kiCost, charges = 0, areaLabel } = preview.value ?? {}
  const parts = [kiCost !== undefined && `${kiCost} Ki`, charges > 0 && formatCount(charges, 'Charge'), areaLabel]
  return parts.filter(Boolean).join(' · ') || props.item.cost
})
const hint = computed(() => {
  if (template.value) return 'Aim on the grid, or click a row.'
  return maxTargetCount.value > 1 ? 'Click targets, or ↑ ↓ Space.' : 'Click a target, or ↑ ↓.'
})

function confirmAttack(): void {
  if (aim.value) void submitAim(aim.value)
  else picker.submit()
}

const toOptions = (options: readonly Option[], emptyLabel?: string): { value: string | undefined; label: string }[] => [
  ...(emptyLabel ? [{ value: undefined, label: emptyLabel }] : []),
  ...options
    .filter(({ value }) => value !== '')
    .map(({ value, label, note }) => ({ value, label: note ? `${label} (${note})` : label })),
]
</script>

<template>
  <ActionForm
    ref="form"
    :item="item"
    :cost="cost"
    :hint="hint"
    :confirm-label="confirmLabel"
    :confirm-note="confirmNote"
    :blocked-reason="errorMessage ?? preview?.blockedReason"
    @confirm="confirmAttack"
    @close="emit('close')"
  >
    <NumberField
      ref="wagerField"
      v-model="declaration.wager"
      label="Ki Wager"
      optional
      :placeholder="preview && `${preview.minWager}–${preview.maxWager}`"
    />
    <SelectField
      v-if="preview && preview.profiles.length > 1"
      label="Profile"
      :options="toOptions(preview.profiles)"
      :model-value="declaration.profileId ?? preview.profiles[0]?.value"
      @update:model-value="declaration.profileId = $event"
    />
    <SelectField
      v-if="preview?.weapons.length"
      v-model="declaration.weaponId"
      label="Weapon"
      :options="toOptions(preview.weapons, 'Unarmed')"
    />
    <SelectField
      v-if="preview?.calledShots.length"
      v-model="declaration.calledShot"
      label="Called Shot"
      :options="toOptions(preview.calledShots, 'No')"
    />
    <SelectField
      v-for="field in preview?.fields"
      :key="field.key"
      :label="field.label"
      :options="field.options"
      :model-value="field.value"
      @update:model-value="declaration.choices = { ...declaration.choices, [field.key]: $event ?? field.value }"
    />
    <CheckField v-model="declaration.kill" label="Kill" />
    <IconButton
      label="The table’s changes"
      :icon="SlidersHorizontal"
      :aria-pressed="showsOverrides"
      @click="showsOverrides = !showsOverrides"
    />
    <template v-if="showsOverrides">
      <NumberField
        v-model="declaration.charges"
        label="Extra Energy Charges"
        optional
        :max="DBU_LIMITS.energyCharges"
      />
      <SelectField v-model="declaration.category" label="Damage Category" :options="CATEGORY_OPTIONS" />
    </template>
    <TargetOdds :anchor="oddsAnchor" :rows="hoveredOdds" />
  </ActionForm>
</template>
