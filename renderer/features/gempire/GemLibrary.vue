<script setup lang="ts">
import { ref } from 'vue'
import type { GemEntry } from '@shared/gempire/entries'
import { ADJUSTABLE_NAMES, KIND_NAMES } from '@shared/gempire/constants'
import LibraryBrowser from '../library/LibraryBrowser.vue'
import { formatEntrySubtitle, useLibraryEntries } from './entries'
import GemEntryForm from './GemEntryForm.vue'

const kind = ref<GemEntry['kind']>('gemstone')
const [abilities, weaponAbilities] = [useLibraryEntries('ability'), useLibraryEntries('weapon-ability')]

const ability = { type: 'active', levels: ['', '', '', ''] }
const gear = { cost: 2, stats: [{ name: 'Damage', value: 2 }], abilities: [] }
const DEFAULTS_BY_KIND = {
  gemstone: { cost: 2, baseHealth: 30, side: 1, arms: 2, meleeDamage: 2, speed: 5, caste: 1, abilities: [] },
  ability,
  'weapon-ability': ability,
  weapon: gear,
  enhancer: { ...gear, limb: 'arm' },
}
const createEntry = (entryKind: GemEntry['kind']): GemEntry | null =>
  entryKind === 'price' ? null : ({ id: '', name: '', kind: entryKind, ...DEFAULTS_BY_KIND[entryKind] } as GemEntry)

function describeEntry(entry: GemEntry): string[] {
  if (entry.kind === 'price') return [`Costs ${entry.cost} pp`]
  if (entry.kind === 'gemstone') {
    const { baseHealth, side, arms, meleeDamage, speed, caste } = entry
    const stats = Object.entries({
      'Base Health': baseHealth,
      'Tiles a side': side,
      Arms: arms,
      'Melee damage': meleeDamage,
      'Movement Speed': speed,
      'Caste-Position': caste,
    })
    return [
      ...stats.map((stat) => stat.join(' ')),
      ...entry.abilities.map(({ id, era }) => `${abilities.find(id)?.name} (Era ${era})`),
    ]
  }
  if ('stats' in entry)
    return [
      ...entry.stats.map(({ name, value }) => `${name} ${value}`),
      ...entry.abilities.map((id) => `Can learn ${weaponAbilities.find(id)?.name}`),
    ]
  const adjusts =
    entry.kind === 'ability' && entry.type === 'passive' && entry.adjusts
      ? [`Automated: ${ADJUSTABLE_NAMES[entry.adjusts.stat]} ${entry.adjusts.amounts.join(' / ')}`]
      : []
  return [...entry.levels.map((text, index) => `Level ${index + 1}: ${text}`), ...adjusts]
}
</script>

<template>
  <LibraryBrowser
    v-model:kind="kind"
    :kinds="KIND_NAMES"
    :create-item="createEntry"
    :create-copy="(entry: GemEntry) => ({ ...entry, example: undefined })"
    :get-subtitle="formatEntrySubtitle"
  >
    <template #details="{ entry }">
      <p v-if="entry.example" class="callout warning small">
        An example of our own, not an official figure. Edit it to match your table’s rules.
      </p>
      <ul class="bullets">
        <li v-for="(fact, index) in describeEntry(entry)" :key="index">{{ fact }}</li>
      </ul>
    </template>
    <template #form="{ entry }"><GemEntryForm :model-value="entry" /></template>
  </LibraryBrowser>
</template>
