<script setup lang="ts">
import { computed } from 'vue'
import type { Build } from '@shared/dbu/character'
import type { DbuEntry } from '@shared/dbu/entries'
import type { TraitOffers } from '@shared/dbu/trait-views'
import { getLibraryEntries } from '@renderer/app/library'
import EntryEffects from './EntryEffects.vue'
import OptionPicks from './OptionPicks.vue'

const { features } = defineProps<{ features: TraitOffers['grantedFeatures'] }>()
const options = defineModel<Build['options']>({ required: true })
const rows = computed(() =>
  features.flatMap(({ id, kind, sourceName }) => {
    const entry = getLibraryEntries(kind).find((each) => each.entry.id === id)?.entry as DbuEntry | undefined
    return entry ? { entry, sourceName } : []
  }),
)
</script>

<template>
  <section v-if="rows.length > 0" class="card" aria-label="Granted by effects">
    <h2>Granted by effects</h2>
    <ul class="divided">
      <li v-for="{ entry, sourceName } in rows" :key="entry.id" class="stack tight">
        <p>
          <b>{{ entry.name }}</b> <span class="muted small">from {{ sourceName }}</span>
        </p>
        <EntryEffects :entry="entry" />
        <OptionPicks v-model="options" :entry="entry" />
      </li>
    </ul>
  </section>
</template>
