<script setup lang="ts">
import { computed } from 'vue'
import type { Build, Technique } from '@shared/dbu/character'
import type { DbuEntry, EntryKind, EntryOf } from '@shared/dbu/entries'
import {
  getItemAtRank,
  PICK_KIND_NAMES,
  TRANSFORMATION_TYPE_OPTIONS,
  WHOLE_LINE_OPTION,
  type PickKind,
} from '@shared/dbu/technique-parts/constants'
import type { PartPicks } from '@shared/dbu/technique-parts/stored'
import { createOptions } from '@shared/text'
import CheckField from '@renderer/ui/CheckField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { useLibraryEntries } from '../entries'

/** The controls for what one Super Profile, Advantage or Disadvantage of a technique has to pick. */
const { entry, rank, technique, build } = defineProps<{
  entry: EntryOf<'profile' | 'advantage' | 'disadvantage'>
  rank: number
  technique: Technique
  build: Build
}>()
const picks = defineModel<PartPicks>({ required: true })

interface Candidate {
  id: string
  name: string
}
type OptionGroup = NonNullable<DbuEntry['options']>[number]

const listEntries = <Kind extends EntryKind>(kind: Kind, filter: (each: EntryOf<Kind>) => unknown): Candidate[] => {
  const { selectable, find } = useLibraryEntries(kind)
  const candidates = [...new Set([...selectable.value.filter(filter), find(picks.value.entryId) ?? []].flat())]
  return candidates as Candidate[]
}

const CANDIDATE_LISTERS: Record<PickKind, () => Candidate[]> = {
  state: () => listEntries('condition', ({ isState }) => isState),
  transformationType: () =>
    createOptions(TRANSFORMATION_TYPE_OPTIONS).map(({ value, label }) => ({ id: value, name: label })),
  transformation: () =>
    listEntries(
      'transformation',
      ({ id, type }) => type !== 'manifested-power' && build.transformations.some((pick) => pick.id === id),
    ),
  weaponCategory: () => listEntries('weapon-category', ({ weaponType }) => weaponType === technique.foundation),
  weapon: () => (build.weapons ?? []).filter(({ type }) => type === technique.foundation),
  weather: () => listEntries('battlefield', ({ battlefieldType }) => battlefieldType === 'weather'),
  environment: () => listEntries('battlefield', ({ battlefieldType }) => battlefieldType === 'environment'),
  profile: () => listEntries('profile', (each) => !each.super),
  maneuver: () => listEntries('maneuver', () => true),
  technique: () => build.techniques.filter(({ id, ultimate }) => id !== technique.id && !ultimate),
  addedProfile: () =>
    listEntries(
      'profile',
      (each) => !each.super && each.id !== technique.profile && each.foundations.includes(technique.foundation),
    ),
  doubledAdvantage: () => listEntries('advantage', ({ id }) => 'doubledIds' in entry && entry.doubledIds?.includes(id)),
}

const toOptions = (candidates: readonly Candidate[]) => [
  { value: undefined, label: 'Choose…' },
  ...candidates.map(({ id, name }) => ({ value: id, label: name || 'Unnamed' })),
]

const pickKind = computed(() => getItemAtRank(entry.pickPerRank, rank))
const pickOptions = computed(() => (pickKind.value ? toOptions(CANDIDATE_LISTERS[pickKind.value]()) : []))
const optionIds = computed(() => picks.value.optionIds ?? [])

/** Replaces whichever of `groupIds` is chosen by `chosenId`. */
function replaceOption(groupIds: readonly string[], chosenId: string | undefined): void {
  const ids = [...optionIds.value.filter((id) => !groupIds.includes(id)), ...(chosenId ? [chosenId] : [])]
  picks.value = { ...picks.value, optionIds: ids.length > 0 ? ids : undefined }
}
const listChoiceIds = ({ choices }: OptionGroup): string[] => choices.map(({ id }) => id)

const typeIds = Object.keys(TRANSFORMATION_TYPE_OPTIONS)
const pickKey = computed(() => (pickKind.value === 'weapon' || pickKind.value === 'technique' ? 'itemId' : 'entryId'))
const pickedId = computed({
  get: () =>
    pickKind.value === 'transformationType'
      ? typeIds.find((id) => optionIds.value.includes(id))
      : picks.value[pickKey.value],
  set(id) {
    if (pickKind.value === 'transformationType') replaceOption(typeIds, id)
    else picks.value = { ...picks.value, [pickKey.value]: id }
  },
})
</script>

<template>
  <SelectField
    v-for="group in entry.options"
    :key="group.id"
    :label="`${entry.name}: ${group.label}`"
    :options="toOptions(group.choices)"
    :model-value="listChoiceIds(group).find((id) => optionIds.includes(id))"
    @update:model-value="replaceOption(listChoiceIds(group), $event)"
  />
  <SelectField
    v-if="pickKind"
    v-model="pickedId"
    :label="`${entry.name}: ${PICK_KIND_NAMES[pickKind]}`"
    :options="pickOptions"
  />
  <CheckField
    v-if="pickKind === 'transformation'"
    label="Or any Stage of its line"
    :model-value="optionIds.includes(WHOLE_LINE_OPTION)"
    @update:model-value="replaceOption([WHOLE_LINE_OPTION], $event ? WHOLE_LINE_OPTION : undefined)"
  />
</template>
