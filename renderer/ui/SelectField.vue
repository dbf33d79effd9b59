<script setup lang="ts" generic="T">
import { useId } from 'vue'

defineProps<{ label: string; hideLabel?: boolean; options: readonly { value: T; label: string; cost?: string }[] }>()
const model = defineModel<T>()
const id = useId()
</script>

<template>
  <div class="field">
    <span :class="hideLabel ? 'visually-hidden' : 'label'"
      ><label :for="id">{{ label }}</label> <slot
    /></span>
    <select :id="id" v-model="model" class="input">
      <option v-for="(option, index) in options" :key="index" :value="option.value">
        {{ option.label }}{{ option.cost && ` (${option.cost})` }}
      </option>
    </select>
  </div>
</template>
