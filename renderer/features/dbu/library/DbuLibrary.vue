<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { DbuEntry, EntryKind } from '@shared/dbu/entries'
import { BATTLEFIELD_DEFAULTS } from '@shared/dbu/battlefield/entry'
import { GEAR_DEFAULTS } from '@shared/dbu/gear/entry'
import { MANEUVER_DEFAULTS } from '@shared/dbu/maneuvers/entry'
import { ATTRIBUTES, KIND_NAMES, TIER_NAMES } from '@shared/dbu/constants'
import { copyEntry } from '@shared/dbu/copy-entry'
import { createOptions } from '@shared/text'
import { useQuery } from '@renderer/app/query'
import SelectField from '@renderer/ui/SelectField.vue'
import LibraryBrowser from '../../library/LibraryBrowser.vue'
import { formatEntrySubtitle, useLibraryEntries } from '../entries'
import EntryDetails from './EntryDetails.vue'
import EntryForm from './EntryForm.vue'

const kind = ref<EntryKind>('transformation')
const race = ref<string>()
const tier = ref<string | number>()
const races = useLibraryEntries('race')
watch(kind, () => (tier.value = undefined))

const TIERS = {
  trait: createOptions(TIER_NAMES),
  transformation: [1, 2, 3, 4, 5, 6, 7].map((value) => ({ value, label: `Tier ${value}` })),
}
const tiers = computed(() => (kind.value === 'trait' || kind.value === 'transformation' ? TIERS[kind.value] : null))

const hasRaceFilter = computed(() => Boolean(tiers.value) || ['mutation-trait', 'factor'].includes(kind.value))
const idsForRace = useQuery('dbu.entriesForRace', () =>
  race.value && hasRaceFilter.value ? { kind: kind.value, race: race.value } : null,
)

function matchesFilters(entry: DbuEntry): boolean {
  if (tier.value && 'tier' in entry && entry.tier !== tier.value) return false
  return idsForRace.value?.includes(entry.id) ?? true
}

const DEFAULT_FIELDS: { [Kind in EntryKind]: Omit<Extract<DbuEntry, { kind: Kind }>, 'id' | 'name' | 'kind'> } = {
  race: {
    lifeModifier: 3,
    increases: [2, 2, 1].map((amount) => ({ amount, from: ATTRIBUTES })),
    saves: { pick: 1, from: ['corporeal'] },
    skillRanks: 2,
  },
  trait: { tier: 'secondary' },
  transformation: { type: 'alternate-form', requires: { kind: 'any' }, tier: 1 },
  talent: {},
  ability: { kinds: ['technical'], tp: 10 },
  aura: {},
  aspect: {},
  resource: {},
  factor: { requires: { kind: 'any' }, maxTraits: 1 },
  condition: { maxStacks: 1 },
  'mutation-trait': { requires: { kind: 'any' } },
  profile: { foundations: ['physical'], damage: 'standard' },
  advantage: { tpPerRank: [4] },
  disadvantage: { tpPerRank: [-4] },
  maneuver: MANEUVER_DEFAULTS,
  battlefield: BATTLEFIELD_DEFAULTS,
  ...GEAR_DEFAULTS,
}
const createEntry = (of: EntryKind): DbuEntry => ({ id: '', name: '', kind: of, ...DEFAULT_FIELDS[of] }) as DbuEntry
</script>

<template>
  <LibraryBrowser
    v-model:kind="kind"
    :kinds="KIND_NAMES"
    :create-item="createEntry"
    :create-copy="copyEntry"
    :get-subtitle="formatEntrySubtitle"
    :filter-entry="matchesFilters"
  >
    <template #filters>
      <SelectField
        v-if="hasRaceFilter"
        v-model="race"
        label="For the race"
        hide-label
        :options="[
          { value: undefined, label: 'Any race' },
          ...races.selectable.value.map(({ id, name }) => ({ value: id, label: name })),
        ]"
      />
      <SelectField
        v-if="tiers"
        v-model="tier"
        label="Of the tier"
        hide-label
        :options="[{ value: undefined, label: 'Any tier' }, ...tiers]"
      />
    </template>
    <template #details="{ entry, homebrew }"><EntryDetails :entry="entry" :homebrew="homebrew" /></template>
    <template #form="{ entry }"><EntryForm :model-value="entry" /></template>
  </LibraryBrowser>
</template>
