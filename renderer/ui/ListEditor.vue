<script setup lang="ts" generic="T">
import { Plus, Trash2 } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import IconButton from './IconButton.vue'

/** A list of rows to edit. With `createItem` it has its own button for adding one; otherwise the `add` slot does that. */
const { createItem } = defineProps<{
  noun: string
  createItem?: () => NoInfer<T>
  getName?: (item: T) => string | undefined
}>()
const items = defineModel<T[] | undefined>()
const list = useTemplateRef('list')

async function addItem(): Promise<void> {
  if (createItem) items.value = [...(items.value ?? []), createItem()]
  await nextTick()
  list.value?.lastElementChild?.querySelector<HTMLElement>('input, select')?.focus()
}
</script>

<template>
  <div class="stack tight">
    <ul v-if="items?.length" ref="list" class="divided">
      <li v-for="(item, index) in items" :key="index" class="item">
        <div class="row bottom grow"><slot :item="item" :index="index" /></div>
        <IconButton
          :label="`Remove ${getName?.(item) || `${noun} ${index + 1}`}`"
          :icon="Trash2"
          @click="items = items.toSpliced(index, 1)"
        />
      </li>
    </ul>
    <div class="row">
      <button v-if="createItem" type="button" class="btn" @click="addItem">
        <Plus aria-hidden="true" />Add {{ noun }}
      </button>
      <slot name="add" />
    </div>
  </div>
</template>

<style scoped>
.item {
  display: flex;
  align-items: center;
  gap: 8px;
}
.item :deep(label.field) {
  flex: 1 1 150px;
}
</style>
