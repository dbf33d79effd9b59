<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import IconButton from './IconButton.vue'

const { min = 0, max = Infinity } = defineProps<{ label: string; min?: number; max?: number }>()
const model = defineModel<number | undefined>()
const stepValue = (delta: number): void =>
  void (model.value = Math.min(max, Math.max(min, (model.value ?? min) + delta)))
</script>

<template>
  <span class="stepper" role="group" :aria-label="label">
    <IconButton
      :label="`Less ${label}`"
      :icon="Minus"
      :aria-disabled="(model ?? min) <= min"
      data-repeatable
      @click="stepValue(-1)"
    />
    <b>{{ model ?? min }}</b>
    <IconButton
      :label="`More ${label}`"
      :icon="Plus"
      :aria-disabled="(model ?? min) >= max"
      data-repeatable
      @click="stepValue(1)"
    />
  </span>
</template>

<style scoped>
.stepper {
  display: inline-flex;
  flex: none;
  align-items: center;
}
b {
  min-width: 18px;
  text-align: center;
}
.stepper .btn {
  width: 24px;
  min-height: 24px;
}
[aria-disabled='true'] {
  opacity: 0.35;
}
</style>
