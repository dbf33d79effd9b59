<script setup lang="ts">
import { X } from '@lucide/vue'
import { onKeyStroke } from '@vueuse/core'
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue'
import { confirmDiscard, useDraft, type Draft } from './drafts'
import IconButton from './IconButton.vue'
import { openDialogs } from './overlay-state'
import { isTextInput } from './pending-input'

/** With `action`, the dialog is a form whose main button has that label, and it asks before it discards typed text. */
const props = defineProps<{
  title: string
  action?: string
  disabled?: boolean
  wide?: boolean
  /** The form has unsaved changes other than typed text. */
  modified?: boolean
  /** The initial focus is on Cancel. */
  destructive?: boolean
  /** The `submit` listener. It is not called again until its promise settles. */
  onSubmit?: () => unknown
}>()
const emit = defineEmits<{ close: [] }>()
const dialog = useTemplateRef('dialog')
const initialValues = new Map<HTMLInputElement | HTMLTextAreaElement, string>()
const editedInputs = new WeakSet<EventTarget>()
let isSubmitting = false

function recordInitialValue({ target }: Event): void {
  if (isTextInput(target) && !target.matches('[type=search], [popover] *') && !initialValues.has(target))
    initialValues.set(target, target.value)
}

const hasTypedText = (): boolean =>
  [...initialValues].some(([input, value]) => input.isConnected && editedInputs.has(input) && input.value !== value)

const draft: Draft = {
  getUnsavedLabel: () =>
    props.action && !isSubmitting && (props.modified || hasTypedText()) ? props.title : undefined,
  discard: () => emit('close'),
}
useDraft(draft)

const requestClose = (): unknown => (draft.getUnsavedLabel() === undefined ? emit('close') : confirmDiscard([draft]))

async function submitForm(): Promise<void> {
  if (isSubmitting) return
  isSubmitting = true
  try {
    await props.onSubmit?.()
  } finally {
    isSubmitting = false
  }
}

// Chromium lets a page cancel only some of a dialog's native close requests, so `closedby` turns them off.
onKeyStroke('Escape', (event) => {
  if (openDialogs.value.at(-1) !== dialog.value || event.isComposing) return
  if (document.querySelector(':popover-open:not([popover=manual])')) return
  event.preventDefault()
  requestClose()
})

onMounted(() => {
  if (!dialog.value) return
  dialog.value.showModal()
  const selector = props.destructive
    ? 'footer .cancel'
    : '.body :is(input, select, textarea, button):not(:disabled), footer .primary'
  dialog.value.querySelector<HTMLElement>(selector)?.focus()
  openDialogs.value = [...openDialogs.value, dialog.value]
})
onBeforeUnmount(() => {
  openDialogs.value = openDialogs.value.filter((each) => each !== dialog.value)
  // `close()` restores the previous focus, which removing the element does not.
  dialog.value?.close()
})
</script>

<template>
  <dialog ref="dialog" :class="{ wide }" :aria-label="title" closedby="none">
    <form @submit.prevent.stop="submitForm" @focusin="recordInitialValue" @input="editedInputs.add($event.target!)">
      <div class="head row nowrap">
        <h2 class="grow">{{ title }}</h2>
        <IconButton label="Close" :icon="X" @click="requestClose" />
      </div>
      <div class="body stack scroll" tabindex="-1"><slot /></div>
      <footer v-if="action || $slots.footer" class="row">
        <slot name="footer" />
        <button type="button" class="btn align-end cancel" @click="requestClose">Cancel</button>
        <button v-if="action" class="btn primary" :disabled="disabled">{{ action }}</button>
      </footer>
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  width: 560px;
  margin: 7vh auto auto;
  padding: 0;
  border: 1px solid var(--line);
  border-radius: 16px;
  background: var(--card);
  color: var(--text);
}
dialog.wide {
  width: 880px;
}
dialog::backdrop {
  background: #14131b99;
}
form {
  display: flex;
  flex-direction: column;
  max-height: 86vh;
}
.head {
  padding: 16px 14px 8px 20px;
}
.head h2 {
  font-size: 20px;
}
.body {
  padding: 6px 20px 20px;
}
footer {
  padding: 12px 20px;
  border-top: 1px solid var(--line);
}
@media (height < 480px) {
  dialog {
    max-height: none;
    margin-top: 2vh;
  }
  form {
    max-height: 95vh;
  }
  .head {
    padding: 6px 8px 2px 12px;
  }
  .head h2 {
    font-size: 17px;
  }
  .body {
    padding: 4px 12px 10px;
  }
  footer {
    padding: 6px 12px;
  }
}
</style>
