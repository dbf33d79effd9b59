<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { rankMatches } from '@shared/text'
import SearchPicker from '@renderer/ui/SearchPicker.vue'
import type { NodeFamily } from './descriptor'

const { family } = defineProps<{ label: string; family: NodeFamily }>()
const emit = defineEmits<{ add: [node: unknown] }>()
const search = ref<string | null>(null)
const options = computed(() => Object.entries(family.variants).map(([value, { label }]) => ({ value, label })))
const addNode = (variantKey = ''): void => emit('add', structuredClone(family.variants[variantKey]?.initialValue))
</script>

<template>
  <span class="add">
    <SearchPicker
      v-if="options.length > 1"
      v-model:search="search"
      :label="label"
      :options="rankMatches(options, search ?? '', (option) => option.label)"
      @pick="addNode"
    />
    <button v-else type="button" class="btn" @click="addNode(options[0]?.value)">
      <Plus aria-hidden="true" />{{ label }}
    </button>
  </span>
</template>

<style scoped>
.add :deep(.btn) {
  gap: 3px;
  min-height: 26px;
  padding: 0 9px 0 6px;
  border-style: dashed;
  border-radius: 99px;
  color: var(--muted);
  font-size: 12.5px;
}
.add :deep(.btn svg) {
  width: 14px;
  height: 14px;
}
</style>
