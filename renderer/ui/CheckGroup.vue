<script setup lang="ts" generic="T">
import CheckField from './CheckField.vue'
import { toggleItem } from './format'

defineProps<{ label: string; options: readonly { value: T; label: string }[] }>()
const selectedValues = defineModel<T[] | undefined>()
</script>

<template>
  <div class="field" role="group" :aria-label="label">
    <span class="label">{{ label }}</span>
    <div class="row small">
      <CheckField
        v-for="(option, index) in options"
        :key="index"
        :label="option.label"
        :model-value="selectedValues?.includes(option.value)"
        @update:model-value="selectedValues = toggleItem(selectedValues ?? [], option.value)"
      />
    </div>
  </div>
</template>
