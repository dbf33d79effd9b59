<script setup lang="ts">
import type { Build, TransformationPick } from '@shared/dbu/character'
import type { EntryOf } from '@shared/dbu/entries'
import type { TransformationFields } from '@shared/dbu/views'
import { ATTRIBUTE_NAMES } from '@shared/dbu/constants'
import CheckGroup from '@renderer/ui/CheckGroup.vue'
import CountStepper from '@renderer/ui/CountStepper.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { formatEntrySubtitle, useLibraryEntries } from '../entries'
import CountGrid from './CountGrid.vue'
import OptionPicks from './OptionPicks.vue'

defineProps<{ entry?: EntryOf<'transformation'>; fields?: TransformationFields }>()
const pick = defineModel<TransformationPick>({ required: true })
const options = defineModel<Build['options']>('options', { required: true })
const mutationTraits = useLibraryEntries('mutation-trait')
const createEmptyOption = (label: string) => ({ value: undefined, label })
const IMPROVEMENTS = [
  createEmptyOption('No Power Improvement'),
  { value: 'control', label: 'Control' },
  { value: 'surpass', label: 'Surpass' },
] as const

const toOptions = (items: { id: string; name: string }[]) => items.map(({ id, name }) => ({ value: id, label: name }))
</script>

<template>
  <div v-if="entry" class="stack tight grow" role="group" :aria-label="entry.name">
    <p>
      <b>{{ entry.name }}</b> <span class="muted small">{{ formatEntrySubtitle(entry) }}</span>
    </p>
    <div class="row small">
      <template v-if="fields?.stacks">Stacks <CountStepper v-model="pick.stacks" label="stacks" :min="1" /></template>
      <template v-if="fields?.grade">Grade <CountStepper v-model="pick.grade" label="grade" :min="1" /></template>
      <template v-if="fields?.mastery"
        >Mastery <CountStepper v-model="pick.mastery" label="Mastery" :max="10"
      /></template>
      <SelectField
        v-if="fields?.improvement"
        v-model="pick.improvement"
        label="Power Improvement"
        hide-label
        :options="IMPROVEMENTS"
      />
      <SelectField
        v-if="fields?.baseForms"
        v-model="pick.base"
        label="The Form that it evolves"
        hide-label
        :options="[createEmptyOption('Choose the Form that it evolves'), ...toOptions(fields.baseForms)]"
      />
      <template v-if="fields?.mutationTrait">
        <SelectField
          v-model="pick.mutationTrait"
          label="Mutation Trait"
          hide-label
          :options="[createEmptyOption('Choose a Mutation Trait'), ...toOptions(mutationTraits.selectable.value)]"
        />
        <OptionPicks v-model="options" :entry="mutationTraits.find(pick.mutationTrait)" />
      </template>
      <NumberField v-if="fields?.stress" v-model="pick.stress" label="Stress Test Requirement" optional />
      <OptionPicks v-model="options" :entry="entry" />
    </div>
    <CheckGroup
      v-if="fields?.removableAspects.length"
      v-model="pick.removedAspects"
      label="Aspects that this has shed"
      :options="toOptions(fields.removableAspects)"
    />
    <template v-if="fields?.amb">
      <span class="overline">Attribute Modifier Bonus</span>
      <CountGrid v-model="pick.amb" :names="ATTRIBUTE_NAMES" />
    </template>
  </div>
  <span v-else class="muted">Not in this library</span>
</template>
