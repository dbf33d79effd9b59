<script setup lang="ts">
import { computed } from 'vue'
import { FOUNDATION_NAMES, SKILL_NAMES } from '@shared/dbu/constants'
import type { EntryOf } from '@shared/dbu/entries'
import { DBU_LIMITS } from '@shared/dbu/limits'
import * as constants from '@shared/dbu/maneuvers/constants'
import { createOptions } from '@shared/text'
import CheckField from '@renderer/ui/CheckField.vue'
import CheckGroup from '@renderer/ui/CheckGroup.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useLibraryEntries } from '../entries'
import KiCostFields from './KiCostFields.vue'

type Maneuver = EntryOf<'maneuver'>

const maneuver = defineModel<Maneuver>({ required: true })
const profiles = useLibraryEntries('profile')

const createOptionalOptions = <Key extends string>(emptyLabel: string, names: Record<Key, string>) => [
  { value: undefined, label: emptyLabel },
  ...createOptions(names),
]
const profileOptions = computed(() => [
  { value: undefined, label: 'The user’s pick, at its cost' },
  ...profiles.selectable.value.filter((each) => !each.super).map(({ id, name }) => ({ value: id, label: name })),
])

function updateLimit(fields: Maneuver['limit']): void {
  const limit = { ...maneuver.value.limit, ...fields }
  maneuver.value.limit = (limit.round ?? limit.encounter) ? limit : undefined
}
const targetSide = computed({
  get: () => maneuver.value.target?.side,
  set: (side) => (maneuver.value.target = side && { ...maneuver.value.target, side }),
})
const exploiters = computed({
  get: () => maneuver.value.exploit?.by,
  set: (by) => (maneuver.value.exploit = by && { ...maneuver.value.exploit, by }),
})
</script>

<template>
  <div class="fields">
    <SelectField v-model="maneuver.type" label="Type" :options="createOptions(constants.MANEUVER_TYPE_NAMES)" />
    <SelectField
      v-model="maneuver.category"
      label="Category"
      :options="createOptionalOptions('Ordinary', constants.MANEUVER_CATEGORY_NAMES)"
    />
    <SelectField v-model="maneuver.access" label="Who has it" :options="createOptions(constants.ACCESS_NAMES)" />
    <SelectField
      v-model="maneuver.minionTag"
      label="Minions"
      :options="createOptionalOptions('No tag', constants.MINION_TAG_NAMES)"
    />
    <NumberField
      v-model="maneuver.actions"
      :label="maneuver.type === 'counter' ? 'Counter Actions' : 'Actions'"
      :max="DBU_LIMITS.actionsSpent"
    />
    <NumberField v-model="maneuver.maxActions" label="Up to, repeating it" :max="DBU_LIMITS.actionsSpent" optional />
    <KiCostFields v-model="maneuver.kp" />
    <NumberField
      label="Uses a round"
      :model-value="maneuver.limit?.round"
      :min="1"
      :max="100"
      optional
      @update:model-value="updateLimit({ round: $event })"
    />
    <NumberField
      label="Uses an encounter"
      :model-value="maneuver.limit?.encounter"
      :min="1"
      :max="100"
      optional
      @update:model-value="updateLimit({ encounter: $event })"
    />
    <SelectField
      v-model="targetSide"
      label="Target"
      :options="createOptionalOptions('None', constants.TARGET_SIDE_NAMES)"
    />
    <NumberField
      v-if="maneuver.target && maneuver.target.range !== 'melee'"
      v-model="maneuver.target.range"
      label="Range in Squares"
      :min="1"
      :max="200"
      optional
    />
    <SelectField
      v-model="exploiters"
      label="Who can Exploit"
      :options="createOptionalOptions('Nobody', constants.EXPLOITER_NAMES)"
    />
  </div>
  <CheckGroup
    v-if="maneuver.access === 'skill'"
    v-model="maneuver.skills"
    label="Skills that give it"
    :options="createOptions(SKILL_NAMES)"
  />
  <div class="stack tight">
    <CheckField
      v-if="maneuver.target"
      label="The target is within Melee Range"
      :model-value="maneuver.target.range === 'melee'"
      @update:model-value="maneuver.target.range = $event ? 'melee' : undefined"
    />
    <CheckField
      v-if="maneuver.exploit"
      v-model="maneuver.exploit.onLostClash"
      label="Exploit only after a lost Clash"
    />
    <CheckField v-if="maneuver.type === 'instant'" v-model="maneuver.needsOwnTurn" label="Only on its user’s turn" />
    <CheckField
      label="It makes an attack"
      :model-value="Boolean(maneuver.attack)"
      @update:model-value="maneuver.attack = $event ? {} : undefined"
    />
  </div>
  <div v-if="maneuver.attack" class="fields">
    <SelectField
      v-model="maneuver.attack.foundation"
      label="Foundation"
      :options="createOptionalOptions('The user’s pick', FOUNDATION_NAMES)"
    />
    <SelectField v-model="maneuver.attack.profileId" label="Profile" :options="profileOptions" />
  </div>
  <TextField v-model="maneuver.summary" label="Summary" multiline />
  <p class="muted small">
    Using the Maneuver runs each effect below whose event is “you choose”. Its passive effects apply to its own Clash or
    attack, and its other triggers to its own attack.
  </p>
</template>
