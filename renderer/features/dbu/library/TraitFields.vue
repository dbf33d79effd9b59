<script setup lang="ts">
import { computed, watch } from 'vue'
import type { EntryOf } from '@shared/dbu/entries'
import { TIER_NAMES } from '@shared/dbu/constants'
import { createOptions } from '@shared/text'
import SelectField from '@renderer/ui/SelectField.vue'
import { useLibraryEntries } from '../entries'

const trait = defineModel<EntryOf<'trait'>>({ required: true })
const races = useLibraryEntries('race')
const raceOptions = computed(() => races.selectable.value.map(({ id, name }) => ({ value: id, label: name })))
const subraces = computed(() => races.find(trait.value.race ?? '')?.subraces ?? [])
const subraceOptions = computed(() => [
  { value: undefined, label: subraces.value.length > 0 ? 'Not chosen' : 'Choose a race with subraces' },
  ...subraces.value.map(({ id, name }) => ({ value: id, label: name })),
])

watch([() => trait.value.race, () => trait.value.tier], () => {
  const { tier, subrace = '' } = trait.value
  if (tier !== 'subrace' || !subraces.value.some(({ id }) => id === subrace)) trait.value.subrace = undefined
})

/** A race would grant a trait that names it, and these traits are always picked. */
const isRaceless = computed(() => Boolean(trait.value.factor) || ['bestial', 'monstrous'].includes(trait.value.tier))
watch(isRaceless, () => isRaceless.value && (trait.value.race = undefined))
watch(
  () => trait.value.factor,
  (factor) => factor || Object.assign(trait.value, { replaces: undefined, requires: undefined }),
)
</script>

<template>
  <SelectField
    v-if="!isRaceless || trait.race"
    v-model="trait.race"
    label="Race"
    :options="[{ value: undefined, label: 'Any race' }, ...raceOptions]"
  />
  <SelectField v-model="trait.tier" label="Tier" :options="createOptions(TIER_NAMES)" />
  <SelectField v-if="trait.tier === 'subrace'" v-model="trait.subrace" label="Subrace" :options="subraceOptions" />
</template>
