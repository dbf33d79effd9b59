<script setup lang="ts">
import { computed } from 'vue'
import type { DbuEntry, Requirement } from '@shared/dbu/entries'
import {
  ATTRIBUTE_NAMES,
  DAMAGE_CATEGORIES,
  FOUNDATION_NAMES,
  RACE_GROUP_NAMES,
  SAVE_NAMES,
} from '@shared/dbu/constants'
import { isGearEntry } from '@shared/dbu/gear/describe'
import { capitalizeText, createOptions } from '@shared/text'
import CheckField from '@renderer/ui/CheckField.vue'
import CheckGroup from '@renderer/ui/CheckGroup.vue'
import CommaListField from '@renderer/ui/CommaListField.vue'
import ListEditor from '@renderer/ui/ListEditor.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import BattlefieldEntryFields from '../battlefield/BattlefieldEntryFields.vue'
import { useLibraryEntries } from '../entries'
import EffectList from './EffectList.vue'
import { FACTOR_TRAIT_FIELDS, RESOURCE_FIELDS } from './effects/descriptor-tables'
import { provideEntryContext } from './effects/entry-context'
import EntryFields from './EntryFields.vue'
import GearFields from './GearFields.vue'
import KiCostFields from './KiCostFields.vue'
import ManeuverFields from './ManeuverFields.vue'
import NamedItemList from './NamedItemList.vue'
import { ADVANTAGE_FIELDS, PROFILE_FIELDS } from './technique-part-fields'
import TraitFields from './TraitFields.vue'
import TransformationForm from './TransformationForm.vue'

const entry = defineModel<DbuEntry>({ required: true })
const { previewError } = provideEntryContext(entry)
const races = useLibraryEntries('race')
const original = entry.value.countsAs
const kin = useLibraryEntries(entry.value.kind)
const raceOptions = computed(() => races.selectable.value.map(({ id, name }) => ({ value: id, label: name })))
const toCapitalizedOptions = <T extends string>(values: readonly T[]) =>
  values.map((value) => ({ value, label: capitalizeText(value) }))
const REQUIREMENTS = [
  { value: 'any', label: 'Any race' },
  { value: 'only', label: 'Only these races' },
  { value: 'except', label: 'All but these races' },
  { value: 'other', label: 'Something else' },
] as const
/** A trait stores a requirement only if it has one. */
const requirement = computed((): Requirement | undefined => {
  if (entry.value.kind === 'trait') return entry.value.requires ?? (entry.value.factor ? { kind: 'any' } : undefined)
  return 'requires' in entry.value ? entry.value.requires : undefined
})
const updateRequirement = (fields: Partial<Requirement>): unknown =>
  Object.assign(entry.value, { requires: { ...requirement.value, ...fields } })
const createId = (): string => crypto.randomUUID()
const hasEffects = computed(() => entry.value.kind !== 'factor')
const hasOptions = computed(() =>
  [
    'race',
    'trait',
    'talent',
    'transformation',
    'mutation-trait',
    'advantage',
    'disadvantage',
    'weapon-category',
    'weapon-quality',
    'apparel-quality',
    'accessory',
  ].includes(entry.value.kind),
)
</script>

<template>
  <div class="fields">
    <template v-if="entry.kind === 'race'">
      <NumberField v-model="entry.lifeModifier" label="Racial Life Modifier" :min="-100" />
      <NumberField v-model="entry.skillRanks" label="Skill ranks" />
      <NumberField v-model="entry.saves.pick" label="Racial saves to pick" :max="4" />
      <SelectField
        v-model="entry.countsAs"
        label="Counts as, and has the traits of"
        :options="[{ value: undefined, label: 'No other race' }, ...raceOptions]"
      />
    </template>
    <TraitFields v-else-if="entry.kind === 'trait'" :model-value="entry" />
    <BattlefieldEntryFields v-else-if="entry.kind === 'battlefield'" :model-value="entry" />
    <TextField v-else-if="entry.kind === 'talent'" v-model="entry.category" label="Category" />
    <template v-else-if="entry.kind === 'condition'">
      <NumberField
        v-model="entry.maxStacks"
        :label="entry.isState ? 'Highest level' : 'Most stacks'"
        :min="1"
        :max="100"
      />
      <TextField v-model="entry.summary" label="In a line" />
    </template>
    <NumberField
      v-else-if="entry.kind === 'factor'"
      v-model="entry.maxTraits"
      label="Most Factor Traits"
      :min="1"
      :max="100"
    />
    <template v-else-if="entry.kind === 'ability'">
      <NumberField v-model="entry.tp" label="Technique Points" />
      <CheckGroup
        v-model="entry.kinds"
        label="Kind"
        :options="toCapitalizedOptions(['technical', 'magical'] as const)"
      />
    </template>
    <template v-else-if="entry.kind === 'profile'">
      <SelectField v-model="entry.damage" label="Damage category" :options="toCapitalizedOptions(DAMAGE_CATEGORIES)" />
      <CheckGroup v-model="entry.foundations" label="Foundations" :options="createOptions(FOUNDATION_NAMES)" />
      <CheckField v-model="entry.super" label="A Super Profile" />
    </template>
    <CommaListField
      v-else-if="'tpPerRank' in entry"
      v-model="entry.tpPerRank"
      label="TP for each rank, with commas"
      :parse-item="Number"
    />
    <KiCostFields
      v-if="entry.kind === 'ability' || entry.kind === 'aura' || entry.kind === 'profile'"
      v-model="entry.kp"
    />
    <SelectField
      v-if="requirement"
      label="Racial Requirement"
      :options="REQUIREMENTS"
      :model-value="requirement.kind"
      @update:model-value="updateRequirement({ kind: $event })"
    />
    <TextField
      v-if="requirement?.kind === 'other'"
      label="Which"
      :model-value="requirement.label"
      @update:model-value="updateRequirement({ label: $event })"
    />
    <TextField v-model="entry.prerequisites" label="Other prerequisites" />
  </div>
  <ManeuverFields v-if="entry.kind === 'maneuver'" :model-value="entry" />
  <GearFields v-if="isGearEntry(entry)" :model-value="entry" />
  <EntryFields v-if="entry.kind === 'trait'" :model-value="entry" :fields="FACTOR_TRAIT_FIELDS" />
  <EntryFields v-else-if="entry.kind === 'profile'" :model-value="entry" :fields="PROFILE_FIELDS" />
  <EntryFields v-else-if="'tpPerRank' in entry" :model-value="entry" :fields="ADVANTAGE_FIELDS" />
  <EntryFields v-else-if="entry.kind === 'resource'" :model-value="entry" :fields="RESOURCE_FIELDS" />
  <CheckField
    v-else-if="entry.kind === 'condition'"
    v-model="entry.isState"
    label="A State, whose stacks are its level"
  />
  <div v-else-if="entry.kind === 'aspect'" class="stack tight">
    <CheckField v-model="entry.removable" label="A drawback that Mastery or Control can take away" />
    <CheckField v-model="entry.countsOnce" label="Applies once, even if two Transformations have it" />
    <CheckField v-model="entry.addsLevels" label="An Evolved Stage’s level adds to its Form’s" />
  </div>
  <CheckField
    v-if="original && entry.kind !== 'race'"
    :label="`Counts as ${kin.find(original)?.name} wherever a rule names it`"
    :model-value="Boolean(entry.countsAs)"
    @update:model-value="entry.countsAs = $event ? original : undefined"
  />
  <CheckGroup
    v-if="requirement && requirement.kind !== 'any'"
    label="Races"
    :options="raceOptions"
    :model-value="requirement.races"
    @update:model-value="updateRequirement({ races: $event })"
  />
  <template v-if="entry.kind === 'race'">
    <CheckGroup v-model="entry.saves.from" label="Racial saves on offer" :options="createOptions(SAVE_NAMES)" />
    <CheckGroup v-model="entry.raceGroups" label="Meets requirements for" :options="createOptions(RACE_GROUP_NAMES)" />
    <NamedItemList v-model="entry.subraces" noun="subrace" />
    <ListEditor
      v-slot="{ item }"
      v-model="entry.increases"
      noun="Attribute increase"
      :create-item="() => ({ amount: 1, from: ['AG' as const] })"
    >
      <NumberField v-model="item.amount" label="Increase" :min="-100" />
      <CheckGroup v-model="item.from" label="To one of" :options="createOptions(ATTRIBUTE_NAMES)" />
    </ListEditor>
  </template>
  <TransformationForm v-if="entry.kind === 'transformation'" :model-value="entry" />
  <template v-if="hasEffects">
    <h3>Effects</h3>
    <p v-if="'tpPerRank' in entry" class="muted small">They apply to the technique’s attack. Each rank is one stack.</p>
    <p v-if="previewError" class="callout warning small">No preview. {{ previewError }}</p>
    <EffectList v-model="entry.effects" opens-only-effect />
    <h3>Switches <span class="muted small">for what only the table knows, such as the weather</span></h3>
    <NamedItemList v-model="entry.toggles" noun="switch" />
  </template>
  <details v-if="hasOptions" :open="Boolean(entry.options?.length)">
    <summary>Options to choose from</summary>
    <ListEditor
      v-slot="{ item: group }"
      v-model="entry.options"
      noun="set of options"
      :create-item="() => ({ id: createId(), label: 'Option', pick: 1, choices: [] })"
    >
      <TextField v-model="group.label" label="The set’s name" required />
      <NumberField v-model="group.pick" label="How many" :min="1" :max="50" />
      <ListEditor
        v-slot="{ item: choice }"
        v-model="group.choices"
        class="whole"
        noun="option"
        :create-item="() => ({ id: createId(), name: '' })"
      >
        <TextField v-model="choice.name" label="Option’s name" required />
        <EffectList v-model="choice.effects" noun="option’s effect" />
      </ListEditor>
    </ListEditor>
  </details>
</template>

<style scoped>
.whole {
  flex-basis: 100%;
  padding-left: 20px;
}
</style>
