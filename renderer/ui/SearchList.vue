<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { onMounted, useTemplateRef, watch } from 'vue'
import type { Option } from '@shared/rolls'

const props = defineProps<{ label: string; options: Option[] }>()
const emit = defineEmits<{ pick: [value: string]; highlight: [value: string] }>()
const search = defineModel<string>('search', { required: true })
const root = useTemplateRef<{ highlightFirstItem(): void; $el: HTMLElement }>('root')

onMounted(() => root.value?.$el.querySelector('input')?.focus())
// Enter needs a highlighted option after the options change and after the pointer leaves.
watch(
  () => props.options,
  () => root.value?.highlightFirstItem(),
  { flush: 'post' },
)
</script>

<template>
  <ListboxRoot
    ref="root"
    class="stack tight"
    highlight-on-hover
    @highlight="$event && emit('highlight', String($event.value))"
    @leave="root?.highlightFirstItem()"
    @keydown.enter.prevent.stop
  >
    <ListboxFilter v-model="search" class="input" placeholder="Type to search" :aria-label="`Search: ${label}`" />
    <ListboxContent v-if="options.length > 0" class="scroll options" :aria-label="label" tabindex="0">
      <ListboxItem
        v-for="option in options"
        :key="option.value"
        :value="option.value"
        class="option row nowrap"
        @select.prevent="emit('pick', option.value)"
      >
        <span class="truncate name">{{ option.label }}</span>
        <span class="truncate align-end muted small">{{ option.note }}</span>
      </ListboxItem>
    </ListboxContent>
    <p v-else class="option muted">Nothing matches.</p>
  </ListboxRoot>
</template>

<style scoped>
.options {
  max-height: 260px;
}
.option {
  padding: 5px 8px;
  border-radius: 6px;
  cursor: pointer;
}
.name {
  flex: none;
  max-width: 70%;
}
.option[data-highlighted] {
  background: var(--accent-soft);
  color: var(--accent);
}
</style>
