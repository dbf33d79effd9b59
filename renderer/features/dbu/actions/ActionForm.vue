<script setup lang="ts">
import { CornerDownLeft, X } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { onMounted, useTemplateRef } from 'vue'
import type { ActionBarItem } from '@shared/dbu/maneuvers/views'
import IconButton from '@renderer/ui/IconButton.vue'
import { openDialogs } from '@renderer/ui/overlay-state'
import RuleLink from '@renderer/ui/RuleLink.vue'
import { runItem } from './armed-action'

/** The frame of an armed action: its name, its settings in the default slot, and its confirm button. */
const props = defineProps<{
  item: ActionBarItem
  cost?: string
  hint: string
  /** Without it, the action is confirmed on the grid. */
  confirmLabel?: string
  confirmNote?: string
  blockedReason?: string | null
}>()
const emit = defineEmits<{ confirm: []; close: [] }>()
const form = useTemplateRef('form')
const confirmButton = useTemplateRef('confirmButton')
let isSubmitting = false

/** Sends the command unless a setting is invalid. A refused command leaves the form open. */
async function submitValues(values: object): Promise<void> {
  if (isSubmitting || !form.value?.reportValidity()) return
  isSubmitting = true
  if (await runItem(props.item, values)) emit('close')
  isSubmitting = false
}

onMounted(() => confirmButton.value?.focus({ preventScroll: true }))
useEventListener('keydown', ({ key }) => {
  if (key === 'Escape' && openDialogs.value.length === 0 && !document.querySelector('.floating:popover-open'))
    emit('close')
})
defineExpose({ submitValues })
</script>

<template>
  <form ref="form" class="armed" :aria-label="item.label" @submit.prevent="emit('confirm')">
    <div class="heading">
      <h2 class="row nowrap">
        <span class="truncate" :title="item.summary">{{ item.label }}</span><RuleLink :rule="item.rule" />
      </h2>
      <p class="small">{{ cost ?? item.cost }}</p>
      <p class="muted hint">{{ hint }}</p>
    </div>
    <div class="settings"><slot /></div>
    <button v-if="confirmLabel" ref="confirmButton" class="btn primary confirm" data-confirm-action>
      <span class="grow" aria-live="polite">
        <span class="truncate">{{ confirmLabel }}</span>
        <span class="truncate note">{{ confirmNote }}</span>
      </span>
      <CornerDownLeft aria-hidden="true" />
    </button>
    <IconButton label="Cancel the action" :icon="X" aria-keyshortcuts="Escape" @click="emit('close')" />
    <p v-if="blockedReason" class="bad small reason">{{ blockedReason }}</p>
  </form>
</template>

<style scoped>
.armed {
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  align-items: center;
  gap: 2px 8px;
}
.heading {
  flex: 0 1 clamp(150px, 20cqw, 300px);
  min-width: 0;
}
h2.row {
  gap: 4px;
  color: var(--accent);
}
.hint {
  font-size: 11.5px;
  line-height: 1.2;
}
.settings {
  display: flex;
  flex: 1 1 240px;
  flex-wrap: wrap;
  align-items: end;
  gap: 2px 6px;
  min-width: 0;
  font-size: 12.5px;
}
.settings > :deep(.field) {
  flex: 1 1 96px;
  gap: 1px;
  max-width: 220px;
}
.settings > :deep(.number) {
  flex: 0 1 auto;
}
.settings :deep(.number .input) {
  width: 72px;
  min-width: 100%;
}
.settings :deep(:is(.input, .check)) {
  min-height: 28px;
  padding-block: 2px;
}
.settings :deep(select.input) {
  padding-inline: 4px;
}
.confirm {
  width: clamp(160px, 17cqw, 260px);
  min-height: 46px;
  padding: 0 8px 0 10px;
}
.confirm .truncate {
  display: block;
}
.note {
  font-size: 11.5px;
  font-weight: 500;
}
.reason {
  flex-basis: 100%;
}
</style>
