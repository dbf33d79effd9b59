<script setup lang="ts" generic="Key extends string">
import { createOptions } from '@shared/text'
import CountStepper from '@renderer/ui/CountStepper.vue'

/** A stepper for each name. Counts of zero are not stored. */
defineProps<{ names: Record<Key, string> }>()
const counts = defineModel<Partial<Record<Key, number>> | undefined>()

function setCount(key: Key, count: number | undefined): void {
  const { [key]: _, ...others } = counts.value ?? {}
  counts.value = (count ? { ...others, [key]: count } : others) as Partial<Record<Key, number>>
}
</script>

<template>
  <div class="counts small">
    <div
      v-for="{ value: key, label: name } in createOptions(names)"
      :key="key"
      class="row nowrap"
      :class="{ chosen: counts?.[key] }"
    >
      <span class="grow truncate">{{ name }}</span>
      <CountStepper :label="name" :model-value="counts?.[key]" @update:model-value="setCount(key, $event)" />
    </div>
  </div>
</template>

<style scoped>
.counts {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(212px, 1fr));
  gap: 1px 8px;
}
.row {
  gap: 0;
  padding-left: 6px;
  border-radius: 6px;
}
.chosen {
  background: var(--accent-soft);
  font-weight: 600;
}
</style>
