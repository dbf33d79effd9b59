<script setup lang="ts">
import { computed } from 'vue'
import type { EntityRef } from '@shared/breakdown'
import type { GemEntry } from '@shared/gempire/entries'
import { ABILITY_LEVELS, ABILITY_TYPE_NAMES, ADJUSTABLE_NAMES } from '@shared/gempire/constants'
import { createOptions } from '@shared/text'
import CheckField from '@renderer/ui/CheckField.vue'
import CheckGroup from '@renderer/ui/CheckGroup.vue'
import CommaListField from '@renderer/ui/CommaListField.vue'
import ListEditor from '@renderer/ui/ListEditor.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { ERAS, useLibraryEntries } from './entries'

const entry = defineModel<GemEntry>({ required: true })
const [abilities, weaponAbilities] = [useLibraryEntries('ability'), useLibraryEntries('weapon-ability')]
const toOptions = (entries: EntityRef[]) => entries.map(({ id, name }) => ({ value: id, label: name }))
/** The abilities that a row can hold: `currentId`, and those that no other row of the gemstone has. */
function getSelectableAbilities(currentId?: string): EntityRef[] {
  const listedIds = entry.value.kind === 'gemstone' ? entry.value.abilities.map(({ id }) => id) : []
  return abilities.selectable.value.filter(({ id }) => id === currentId || !listedIds.includes(id))
}
const createAbilityRow = computed(() => {
  const [unlisted] = getSelectableAbilities()
  return unlisted && (() => ({ id: unlisted.id, era: 1 }))
})
const LIMBS = [
  { value: 'arm', label: 'Arm' },
  { value: 'leg', label: 'Leg' },
] as const
</script>

<template>
  <div class="fields">
    <NumberField v-if="'cost' in entry" v-model="entry.cost" label="Cost in pp" />
    <template v-if="entry.kind === 'gemstone'">
      <NumberField v-model="entry.baseHealth" label="Base Health" :min="1" />
      <NumberField v-model="entry.side" label="Tiles a side" :min="1" :max="10" />
      <NumberField v-model="entry.arms" label="Base Number of Arms" :max="100" />
      <NumberField v-model="entry.meleeDamage" label="Melee damage" />
      <NumberField v-model="entry.speed" label="Movement Speed" />
      <NumberField v-model="entry.caste" label="Caste-Position" :min="-1000" />
    </template>
    <SelectField
      v-if="'type' in entry"
      v-model="entry.type"
      label="Type"
      :options="createOptions(ABILITY_TYPE_NAMES)"
    />
    <template v-if="entry.kind === 'ability' && entry.type === 'passive'">
      <SelectField
        label="Changes"
        :options="[{ value: undefined, label: 'No number' }, ...createOptions(ADJUSTABLE_NAMES)]"
        :model-value="entry.adjusts?.stat"
        @update:model-value="entry.adjusts = $event && { amounts: [1, 2, 3, 4], ...entry.adjusts, stat: $event }"
      />
      <CommaListField
        v-if="entry.adjusts"
        v-model="entry.adjusts.amounts"
        label="By level, with commas"
        :parse-item="Number"
      />
      <CheckField v-model="entry.multisummoning" label="Is Multisummoning" />
    </template>
    <SelectField v-if="entry.kind === 'enhancer'" v-model="entry.limb" label="Limb" :options="LIMBS" />
    <CheckField v-if="entry.kind === 'weapon'" v-model="entry.onHead" label="Needs a free head, not an arm" />
  </div>
  <ListEditor
    v-if="entry.kind === 'gemstone'"
    v-slot="{ item }"
    v-model="entry.abilities"
    noun="ability"
    :create-item="createAbilityRow"
  >
    <SelectField v-model="item.id" label="Ability" :options="toOptions(getSelectableAbilities(item.id))" />
    <SelectField v-model="item.era" label="Of the era" :options="ERAS" />
  </ListEditor>
  <template v-else-if="'stats' in entry">
    <ListEditor v-slot="{ item }" v-model="entry.stats" noun="Base Stat" :create-item="() => ({ name: '', value: 1 })">
      <TextField v-model="item.name" label="Base Stat" required />
      <NumberField v-model="item.value" label="Value" :min="-1000" />
    </ListEditor>
    <CheckGroup
      v-model="entry.abilities"
      label="Abilities that it can learn"
      :options="toOptions(weaponAbilities.selectable.value)"
    />
  </template>
  <template v-else-if="'levels' in entry">
    <TextField
      v-for="level in ABILITY_LEVELS"
      :key="level"
      v-model="entry.levels[level - 1]"
      :label="`Level ${level} does`"
    />
  </template>
  <CheckField
    v-if="entry.example !== undefined"
    v-model="entry.example"
    label="Still an example, not our table’s real figures"
  />
</template>
