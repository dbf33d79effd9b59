<script setup lang="ts">
import { ChevronsUpDown, Plus } from '@lucide/vue'
import { defineAsyncComponent, ref, useId, useTemplateRef } from 'vue'
import type { Option } from '@shared/rolls'

const SearchList = defineAsyncComponent(() => import('./SearchList.vue'))

/** With `chosen` it displays the current value; without, it is an Add button. `details` describes the highlighted option. */
defineProps<{ label: string; chosen?: string; options: Option[]; hiddenCount?: number }>()
const emit = defineEmits<{ pick: [value: string] }>()
/** Null while the popover is closed. */
const search = defineModel<string | null>('search', { required: true })
const id = useId()
const popover = useTemplateRef('popover')
const button = useTemplateRef('button')
const highlightedValue = ref('')

function selectOption(value: string): void {
  popover.value?.hidePopover()
  button.value?.focus()
  emit('pick', value)
}
</script>

<template>
  <span class="picker">
    <button
      ref="button"
      type="button"
      class="btn"
      :popovertarget="id"
      :aria-label="chosen ? `${label}: ${chosen}` : label"
    >
      <Plus v-if="chosen === undefined" aria-hidden="true" />
      <span class="truncate">{{ chosen || label }}</span>
      <ChevronsUpDown v-if="chosen !== undefined" aria-hidden="true" />
    </button>
    <div
      :id="id"
      ref="popover"
      popover
      class="floating"
      :class="{ 'with-details': $slots.details }"
      @beforetoggle="search = $event.newState === 'open' ? '' : null"
    >
      <SearchList
        v-if="search !== null"
        v-model:search="search"
        :label="label"
        :options="options"
        @pick="selectOption"
        @highlight="highlightedValue = $event"
      />
      <div
        v-if="$slots.details && search !== null"
        class="stack tight scroll details"
        role="region"
        aria-label="Details"
        tabindex="0"
      >
        <slot v-if="options.some(({ value }) => value === highlightedValue)" name="details" :value="highlightedValue" />
      </div>
      <p v-if="hiddenCount" class="muted small more">{{ hiddenCount }} more. Type to find them.</p>
    </div>
  </span>
</template>

<style scoped>
.picker {
  max-width: 260px;
}
.more {
  padding: 6px 8px 0;
}
.floating {
  width: 400px;
}
.with-details:popover-open {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1.1fr);
  column-gap: 10px;
  width: min(740px, 96vw);
  min-height: 260px;
}
.details {
  grid-area: 1 / 2 / span 2;
  contain: size;
  padding: 10px 12px;
  border-radius: var(--radius-small);
  background: var(--surface-muted);
}
</style>
