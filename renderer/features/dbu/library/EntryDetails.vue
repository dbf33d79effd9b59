<script setup lang="ts">
import { PARTIAL_ENTRY_NOTE } from '@shared/dbu/describe'
import type { DbuEntry } from '@shared/dbu/entries'
import { useQuery } from '@renderer/app/query'
import AutomationBadge from '../effects/AutomationBadge.vue'
import { formatEntrySubtitle } from '../entries'

const props = defineProps<{ entry: DbuEntry; homebrew: boolean }>()
const description = useQuery('dbu.describeEntry', () => ({ id: props.entry.id }))
</script>

<template>
  <p class="muted">
    <span class="badge" :class="{ accent: homebrew }">{{ homebrew ? 'Homebrew' : 'Built in' }}</span>
    {{ formatEntrySubtitle(entry) }}
  </p>
  <p v-if="'summary' in entry && entry.summary">{{ entry.summary }}</p>
  <template v-if="description">
    <ul v-if="description.details.length > 0" class="bullets">
      <li v-for="detail in description.details" :key="detail">{{ detail }}</li>
    </ul>
    <section v-for="({ heading, effects }, index) in description.groups" :key="index" class="effect-group">
      <h3 class="overline">{{ heading ?? 'Effects' }}</h3>
      <ul v-if="effects.length > 0">
        <li v-for="effect in effects" :key="effect.id">
          <span>{{ effect.text }}</span>
          <AutomationBadge :automation="effect.automation" />
        </li>
      </ul>
    </section>
    <p v-if="description.isPartial" class="muted">{{ PARTIAL_ENTRY_NOTE }}</p>
    <p v-else-if="description.groups.length + description.details.length === 0" class="muted">It has no effects.</p>
  </template>
</template>

<style scoped>
.effect-group li {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 0.75rem;
  padding-block: 0.25rem;
}
.effect-group li > :first-child {
  min-width: 0;
  overflow-wrap: anywhere;
}
.effect-group li > :last-child {
  flex: none;
}
</style>
