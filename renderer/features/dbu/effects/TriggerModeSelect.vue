<script setup lang="ts">
import { TRIGGER_MODE_NAMES, type TriggerMode } from '@shared/dbu/effects/constants'

defineProps<{ sourceName: string }>()
const mode = defineModel<TriggerMode>({ required: true })
</script>

<template>
  <select v-model="mode" :class="mode" :aria-label="`When ${sourceName} triggers`" title="Whether this trigger is used">
    <option v-for="(label, value) in TRIGGER_MODE_NAMES" :key="value" :value="value">{{ label }}</option>
  </select>
</template>

<style scoped>
select {
  flex: none;
  min-height: 24px;
  padding: 0 2px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--card);
  color: var(--muted);
  font-size: 12px;
  cursor: pointer;
}
.always {
  color: var(--accent);
}
</style>
