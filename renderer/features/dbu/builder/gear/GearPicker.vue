<script setup lang="ts" generic="E extends GearEntry">
import { listGearTags, type GearEntry } from '@shared/dbu/gear/describe'
import EntryPicker from '../../../pickers/EntryPicker.vue'
import EntryEffects from '../EntryEffects.vue'

/** An entry picker that shows what the highlighted piece of gear does. */
defineProps<{ label: string; entries: E[] }>()
const emit = defineEmits<{ pick: [entry: E] }>()
const formatSubtitle = (entry: GearEntry): string => listGearTags(entry).join(' · ')
</script>

<template>
  <EntryPicker :label="label" :entries="entries" :get-subtitle="formatSubtitle" @pick="emit('pick', $event)">
    <template #details="{ entry }">
      <div>
        <h3>{{ entry.name }}</h3>
        <p class="muted small">{{ formatSubtitle(entry) }}</p>
      </div>
      <EntryEffects :key="entry.id" :entry="entry" with-options />
    </template>
  </EntryPicker>
</template>
