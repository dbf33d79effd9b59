<script setup lang="ts">
import { mapValues, omit } from 'es-toolkit'
import { computed, ref } from 'vue'
import type { Aspect, EntryOf } from '@shared/dbu/entries'
import {
  ATTRIBUTES,
  ATTRIBUTE_NAMES,
  SAVE_NAMES,
  SCALE_NAMES,
  TYPE_NAMES,
  type Attribute,
  type Scale,
} from '@shared/dbu/constants'
import { createOptions } from '@shared/text'
import CheckGroup from '@renderer/ui/CheckGroup.vue'
import CommaListField from '@renderer/ui/CommaListField.vue'
import ListEditor from '@renderer/ui/ListEditor.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useLibraryEntries } from '../entries'
import EffectList from './EffectList.vue'

const entry = defineModel<EntryOf<'transformation'>>({ required: true })
const RANKS = [
  { value: undefined, label: 'No rank' },
  { value: 'lesser', label: 'Lesser' },
  { value: 'greater', label: 'Greater' },
  { value: 'super', label: 'Super' },
] as const
const UNLOCKS = [
  { value: undefined, label: 'Nothing: always there' },
  { value: 'mastery', label: 'Mastery' },
  { value: 'stacks', label: 'Stacks' },
  { value: 'grade', label: 'Grade' },
  { value: 'burst-limit', label: 'Burst Limit' },
  { value: 'grand-awakening', label: 'Grand Awakening' },
  { value: 'legendary', label: 'Always (Legendary Trait)' },
]
const isManifested = computed(() => entry.value.type === 'manifested-power')

const asGrades = (value: number | number[] | 'varies' | undefined): number[] | undefined =>
  value === undefined || value === 'varies' ? undefined : [value].flat()
const fromGrades = (grades: number[] | undefined): number | number[] | undefined =>
  grades?.length === 1 ? grades[0] : grades
// An entry stores a scale only with an amount, so the form holds each scale while its amount is blank.
const attributeScales = mapValues(entry.value.amb ?? {}, (bonus) => bonus?.scale)
const selectedScale = ref(Object.values(attributeScales)[0])
const scale = computed({
  get: (): Scale => selectedScale.value ?? (isManifested.value ? 'flat' : 'T'),
  set(selected) {
    selectedScale.value = selected
    for (const attribute of ATTRIBUTES) attributeScales[attribute] = selected
    for (const bonus of Object.values(entry.value.amb ?? {})) bonus.scale = selected
  },
})

function setBonus(attribute: Attribute, grades: number[] | undefined): void {
  const others = omit(entry.value.amb ?? {}, [attribute])
  const amount = fromGrades(grades)
  if (amount === undefined) return void (entry.value.amb = others)
  selectedScale.value = scale.value
  entry.value.amb = { ...others, [attribute]: { amount, scale: attributeScales[attribute] ?? scale.value } }
}
const aspects = useLibraryEntries('aspect')
const listAspectOptions = ({ name }: Aspect): { value: string | undefined; label: string }[] => [
  ...(name ? [{ value: undefined, label: name }] : []),
  ...aspects.selectable.value.map((aspect) => ({ value: aspect.id, label: aspect.name })),
]
</script>

<template>
  <div class="fields">
    <SelectField v-model="entry.type" label="Type" :options="createOptions(TYPE_NAMES)" />
    <NumberField v-model="entry.tier" label="Tier of Power needed" :min="1" :max="9" />
    <template v-if="isManifested">
      <SelectField v-model="entry.rank" label="Rank" :options="RANKS" />
      <NumberField v-model="entry.maxStacks" label="Most stacks" :min="1" :max="100" optional placeholder="1" />
    </template>
    <template v-else>
      <CommaListField
        label="Stress Test (commas for grades)"
        :parse-item="Number"
        :model-value="asGrades(entry.stress)"
        @update:model-value="entry.stress = fromGrades($event)"
      />
      <NumberField v-model="entry.masteries" label="Masteries" :max="10" optional />
      <TextField
        label="Line of Stages"
        :model-value="entry.line"
        @update:model-value="entry.line = $event?.trim() ? $event : undefined"
      />
      <NumberField v-model="entry.stage" label="Stage" optional />
    </template>
  </div>
  <h3>Attribute Modifier Bonus <span class="muted small">(commas for grades)</span></h3>
  <div class="bonuses">
    <CommaListField
      v-for="(name, key) in ATTRIBUTE_NAMES"
      :key="key"
      :label="name"
      :parse-item="Number"
      :model-value="asGrades(entry.amb?.[key]?.amount)"
      @update:model-value="setBonus(key, $event)"
    />
    <SelectField v-model="scale" class="scale" label="The bonus’s scale" :options="createOptions(SCALE_NAMES)" />
  </div>
  <ListEditor
    v-if="!isManifested"
    v-slot="{ item }"
    v-model="entry.aspects"
    noun="Aspect"
    :create-item="(): Aspect => ({ id: 'aspect:growth' })"
  >
    <SelectField v-model="item.id" label="Aspect" :options="listAspectOptions(item)" />
    <CheckGroup
      v-if="item.id === 'aspect:enhanced-save'"
      v-model="item.of"
      label="Saves"
      :options="createOptions(SAVE_NAMES)"
    />
    <NumberField
      v-else
      label="Level"
      :max="100"
      optional
      :placeholder="typeof item.level === 'string' ? item.level : 1"
      :model-value="typeof item.level === 'number' ? item.level : undefined"
      @update:model-value="item.level = $event"
    />
  </ListEditor>
  <ListEditor
    v-slot="{ item }"
    v-model="entry.traits"
    noun="trait"
    :create-item="() => ({ name: '', by: 'mastery', at: 1 })"
  >
    <TextField v-model="item.name" label="Trait" required />
    <SelectField
      v-model="item.by"
      label="Unlocked by"
      :options="
        UNLOCKS.some(({ value }) => value === item.by)
          ? UNLOCKS
          : [...UNLOCKS, { value: item.by, label: item.by ?? '' }]
      "
    />
    <NumberField v-if="item.by" v-model="item.at" label="At" optional />
    <EffectList v-model="item.effects" noun="trait effect" />
  </ListEditor>
</template>

<style scoped>
.bonuses {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(80px, 1fr));
  gap: 6px;
}
.scale {
  grid-column: span 2;
}
</style>
