<script setup lang="ts">
import type { NumberField as NumberQuestion } from '@shared/rolls'
import NumberField from '@renderer/ui/NumberField.vue'

/** A blank field answers with its default. */
const props = defineProps<{ fields: NumberQuestion[]; values: Record<string, number> }>()
const emit = defineEmits<{ change: [values: Record<string, number>] }>()

function setValue(key: string, value: number | undefined): void {
  const others = Object.entries(props.values).filter(([each]) => each !== key)
  emit('change', Object.fromEntries(value === undefined ? others : [...others, [key, value]]))
}
</script>

<template>
  <div class="numbers">
    <NumberField
      v-for="{ key, label, who, min, max, value, isSecret } in fields"
      :key="key"
      :label="label.includes(who.name) ? label : `${who.name}’s ${label}`"
      :min="min"
      :max="max"
      :masked="isSecret"
      optional
      :placeholder="`${value} (${min} to ${max})${isSecret ? ', secret' : ''}`"
      :model-value="values[key]"
      @update:model-value="setValue(key, $event)"
    />
  </div>
</template>

<style scoped>
.numbers {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 12px;
}
.numbers > * {
  flex: 0 1 auto;
}
</style>
