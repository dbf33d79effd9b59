<script setup lang="ts">
import type { DbuEntry } from '@shared/dbu/entries'
import EntryPicker from '../../pickers/EntryPicker.vue'
import { formatEntrySubtitle } from '../entries'
import EntryEffects from './EntryEffects.vue'

/** An entry picker that shows what the highlighted entry does. */
defineProps<{ label: string; entries: DbuEntry[] }>()
const emit = defineEmits<{ pick: [id: string] }>()
</script>

<template>
  <EntryPicker :label="label" :entries="entries" :get-subtitle="formatEntrySubtitle" @pick="emit('pick', $event.id)">
    <template #details="{ entry }">
      <div>
        <h3>{{ entry.name }}</h3>
        <p class="muted small">{{ formatEntrySubtitle(entry) }}</p>
      </div>
      <EntryEffects :key="entry.id" :entry="entry" with-options />
    </template>
  </EntryPicker>
</template>
