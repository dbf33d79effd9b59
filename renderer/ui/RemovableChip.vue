<script setup lang="ts">
import { X } from '@lucide/vue'
import IconButton from './IconButton.vue'

defineProps<{ label: string }>()
const emit = defineEmits<{ remove: [] }>()
</script>

<template>
  <span class="chip">
    <span class="truncate">{{ label }}</span>
    <slot />
    <IconButton :label="`Remove ${label}`" :icon="X" @click="emit('remove')" />
  </span>
</template>

<style scoped>
.chip {
  display: inline-flex;
  align-items: center;
  gap: 4px;
  max-width: min(320px, 100%);
  min-height: 32px;
  padding: 0 2px 0 10px;
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  background: var(--surface-muted);
  font-weight: 550;
}
</style>
