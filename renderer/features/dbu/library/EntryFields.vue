<script setup lang="ts">
import type { DbuEntry } from '@shared/dbu/entries'
import type { FieldDescriptor } from './effects/descriptor'
import NodeEditor from './effects/NodeEditor.vue'

/** Edits `fields` of the entry in place, as the rest of its form does. */
defineProps<{ fields: FieldDescriptor[] }>()
const entry = defineModel<DbuEntry>({ required: true })

function updateEntry(updated: unknown): void {
  const cleared = Object.fromEntries(Object.keys(entry.value).map((key) => [key, undefined]))
  Object.assign(entry.value, { ...cleared, ...(updated as DbuEntry) })
}
</script>

<template>
  <div><NodeEditor :fields="fields" :model-value="entry" @update:model-value="updateEntry" /></div>
</template>
