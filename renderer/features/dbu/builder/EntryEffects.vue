<script setup lang="ts">
import { computed } from 'vue'
import type { DbuEntry } from '@shared/dbu/entries'
import { useQuery } from '@renderer/app/query'
import { useLibraryEntries } from '../entries'
import EffectLines from './EffectLines.vue'

/** What an entry requires and does. Its options are left to `OptionPicks`, unless `withOptions` is set. */
const { entry, withOptions, hidesPrerequisites } = defineProps<{
  entry: DbuEntry
  withOptions?: boolean
  hidesPrerequisites?: boolean
}>()
const factors = useLibraryEntries('factor')
const description = useQuery('dbu.describeEntry', () => ({ id: entry.id }))
const groups = computed(() => description.value?.groups.filter(({ optionId }) => withOptions || !optionId) ?? [])
const prerequisites = computed(() =>
  [entry.kind === 'trait' && factors.find(entry.factor)?.prerequisites, entry.prerequisites].filter(Boolean).join('. '),
)
</script>

<template>
  <div class="stack tight entry-effects">
    <p v-if="prerequisites && !hidesPrerequisites" class="muted small">Prerequisites: {{ prerequisites }}</p>
    <div v-for="({ heading, effects }, index) in groups" :key="index">
      <b v-if="heading" class="small">{{ heading }}</b>
      <EffectLines :effects="effects" />
    </div>
    <p v-if="description?.isPartial" class="muted small">See the rulebook for its other effects.</p>
  </div>
</template>

<style scoped>
.row > .entry-effects {
  flex-basis: 100%;
}
/* The remove button of a list row stays beside its name. */
:global(li.item:has(.entry-effects) > .icon) {
  align-self: start;
}
</style>
