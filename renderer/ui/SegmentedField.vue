<script setup lang="ts" generic="T">
import { useId } from 'vue'

defineProps<{
  label: string
  hideLabel?: boolean
  options: readonly { value: T; label: string; note?: string; cost?: string }[]
}>()
const model = defineModel<T>()
const name = useId()
</script>

<template>
  <div class="field" role="radiogroup" :aria-label="label">
    <span v-if="!hideLabel" class="label">{{ label }} <slot /></span>
    <div class="segments">
      <label v-for="(option, index) in options" :key="index">
        <input v-model="model" type="radio" :name="name" :value="option.value" />
        {{ option.label }} <span v-if="option.note" class="small">· {{ option.note }}</span>
        <span v-if="option.cost" class="small">· {{ option.cost }}</span>
      </label>
    </div>
  </div>
</template>

<style scoped>
.segments {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  width: fit-content;
  padding: 2px;
  border: 1px solid var(--line);
  border-radius: 9px;
  background: var(--surface-muted);
}
label {
  position: relative;
  padding: 3px 11px;
  border-radius: 7px;
  color: var(--muted);
  font-weight: 550;
}
label input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  appearance: none;
  border-radius: inherit;
  cursor: pointer;
}
label:has(:checked) {
  background: var(--card);
  box-shadow: 0 0 0 1px var(--line-strong);
  color: var(--accent);
}
</style>
