<script setup lang="ts">
import { computed } from 'vue'
import { FOUNDATION_NAMES, type Foundation } from '@shared/dbu/constants'
import type { EntryOf } from '@shared/dbu/entries'
import { CRAFT_DIFFICULTY_NAMES, MAX_CRAFTSMANSHIP, WEAPON_SIZE_NAMES } from '@shared/dbu/gear/constants'
import type { Apparel, QualityPick, Weapon } from '@shared/dbu/gear/stored'
import type { WeaponView } from '@shared/dbu/gear/views'
import { createOptions } from '@shared/text'
import CheckField from '@renderer/ui/CheckField.vue'
import CheckGroup from '@renderer/ui/CheckGroup.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import NumberWithBreakdown from '@renderer/ui/NumberWithBreakdown.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useLibraryEntries } from '../../entries'
import EntryEffects from '../EntryEffects.vue'
import GearOptions from './GearOptions.vue'
import QualityList from './QualityList.vue'

const { apparel } = defineProps<{ view?: WeaponView; apparel: Apparel[] }>()
const weapon = defineModel<Weapon>({ required: true })
const categories = useLibraryEntries('weapon-category')
const qualities = useLibraryEntries('weapon-quality')
const category = computed(() => categories.find(weapon.value.category))
const listCategoryOptions = (filter: (entry: EntryOf<'weapon-category'>) => boolean) =>
  categories.selectable.value.filter(filter).map(({ id, name }) => ({ value: id, label: name }))
const categoryOptions = computed(() =>
  [
    { value: weapon.value.category, label: category.value?.name ?? 'Not chosen' },
    ...listCategoryOptions(({ id, weaponType }) => weaponType === weapon.value.type && id !== weapon.value.category),
  ].sort((first, second) => first.label.localeCompare(second.label)),
)
const holderOptions = computed(() =>
  apparel
    .filter(({ id, qualities: picks }) => id === weapon.value.apparelId || picks?.length)
    .map(({ id, name }) => ({ value: id, label: name || 'Apparel' })),
)
const isIntegrated = computed(() => weapon.value.isIntegrated === true || weapon.value.apparelId !== undefined)

/** Includes the current picks, so that one that no longer suits can be cleared. */
const listAlternativeOptions = (isSameType: boolean, pick: QualityPick) =>
  listCategoryOptions(
    ({ id, weaponType }) =>
      pick.categories?.includes(id) ||
      (id !== weapon.value.category && (weaponType === weapon.value.type) === isSameType),
  )

/** An edit of its form also undoes any change that a Quality made in play. */
function updateForm(fields: Partial<Weapon>): void {
  Object.assign(weapon.value, fields)
  delete weapon.value.currentForm
}

function setType(type: Foundation): void {
  updateForm({ type, category: listCategoryOptions(({ weaponType }) => weaponType === type)[0]?.value ?? null })
}
</script>

<template>
  <TextField v-model="weapon.name" label="Weapon’s name" stored />
  <SelectField
    label="Type"
    :options="createOptions(FOUNDATION_NAMES)"
    :model-value="weapon.type"
    @update:model-value="$event && setType($event)"
  />
  <SelectField
    label="Weapon Category"
    :options="categoryOptions"
    :model-value="weapon.category"
    @update:model-value="updateForm({ category: $event })"
  />
  <GearOptions v-model="weapon.options" :entry="category" />
  <SelectField
    label="Weapon size"
    :options="createOptions(WEAPON_SIZE_NAMES)"
    :model-value="weapon.size"
    @update:model-value="updateForm({ size: $event })"
  />
  <NumberField v-model="weapon.craftsmanship" label="Craftsmanship" :min="1" :max="MAX_CRAFTSMANSHIP" />
  <NumberField
    label="Life"
    optional
    :placeholder="view?.maxLife.total"
    :model-value="weapon.life ?? undefined"
    @update:model-value="weapon.life = $event ?? null"
  />
  <TextField v-model="weapon.notes" label="Notes on the Weapon" stored />
  <SelectField
    v-if="weapon.apparelId || (weapon.isIntegrated && holderOptions.length > 0)"
    v-model="weapon.apparelId"
    label="Part of"
    :options="[{ value: undefined, label: 'The body' }, ...holderOptions]"
  />
  <div class="row whole">
    <CheckField v-model="weapon.isWielded" :label="isIntegrated ? 'Active' : 'Wielded'" />
    <CheckField v-model="weapon.isIntegrated" label="Integrated" />
    <span v-if="view" class="small align-end">
      Strike <NumberWithBreakdown :label="`${view.name} Strike`" :value="view.strike" sign /> · Wound
      <NumberWithBreakdown :label="`${view.name} Wound`" :value="view.wound" sign /> · Max Life
      <NumberWithBreakdown :label="`${view.name} Max Life`" :value="view.maxLife" />
      <span class="muted"> · {{ CRAFT_DIFFICULTY_NAMES[view.craftDifficulty] }} to craft</span>
    </span>
  </div>
  <div v-if="category" class="whole">
    <EntryEffects :key="category.id" :entry="category" />
    <p v-if="category.freeQuality" class="muted small">
      {{ category.name }} adds {{ qualities.find(category.freeQuality)?.name }} for no slot.
    </p>
  </div>
  <QualityList
    v-slot="{ pick, entry }"
    kind="weapon-quality"
    :view="view"
    :is-suitable="(entry) => 'weaponTypes' in entry && entry.weaponTypes.includes(weapon.type)"
    :model-value="weapon.qualities"
    @update:model-value="updateForm({ qualities: $event ?? [] })"
  >
    <template v-if="entry?.kind === 'weapon-quality' && entry.alternatives">
      <CheckGroup
        v-if="entry.alternatives === 'size'"
        v-model="pick.sizes"
        label="Other sizes"
        :options="
          createOptions(WEAPON_SIZE_NAMES).filter(({ value }) => value !== weapon.size || pick.sizes?.includes(value))
        "
      />
      <CheckGroup
        v-else
        v-model="pick.categories"
        label="Other Categories"
        :options="listAlternativeOptions(entry.alternatives === 'category', pick)"
      />
    </template>
  </QualityList>
</template>

<style scoped>
.whole {
  flex-basis: 100%;
}
</style>
