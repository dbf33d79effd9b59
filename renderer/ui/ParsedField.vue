<script setup lang="ts" generic="T">
import { computed, onBeforeUnmount, ref, useId, useTemplateRef, watch, watchPostEffect } from 'vue'
import { getErrorMessage } from '@shared/errors'
import { captureSave, useDraft } from './drafts'
import FieldMessage from './FieldMessage.vue'
import { clearTextEdit } from './pending-input'

/** A field whose text is parsed and committed on Enter or blur, whole or not at all. Invalid text stays, with its error. */
const props = defineProps<{
  label: string
  hideLabel?: boolean
  /** The committed value, formatted. */
  text: string
  /** Throws an error that names the cause. `preview` shows the value where it differs from what was typed. */
  parse: (text: string) => { value: T; preview?: string }
  inputAttributes?: object
  /** Also commits each valid keystroke, for a value that is only previewed until its form is submitted. */
  live?: boolean
}>()
const emit = defineEmits<{ commit: [value: T] }>()
const input = useTemplateRef('input')
const id = useId()
/** Undefined while the field shows the committed value. */
const typedText = ref<string>()
const isRejected = ref(false)
const saveError = ref<string>()
let pendingSave: Promise<void> | undefined

const result = computed((): { value: T; preview?: string } | { error: string } => {
  try {
    return props.parse(typedText.value ?? props.text)
  } catch (error) {
    return { error: getErrorMessage(error) }
  }
})
const parseError = computed(() => ('error' in result.value ? result.value.error : undefined))
const message = computed(() => {
  if (typedText.value === undefined && !isRejected.value) return undefined
  if ('error' in result.value) return isRejected.value || typedText.value ? result.value.error : undefined
  return saveError.value ?? result.value.preview
})

function setTypedText(text?: string): void {
  ;[typedText.value, isRejected.value, saveError.value] = [text, false, undefined]
}

function handleInput(): void {
  setTypedText(input.value?.value)
  if (props.live && 'value' in result.value) emit('commit', result.value.value)
}

async function saveValue(value: T, text: string): Promise<void> {
  const failure = await captureSave(() => emit('commit', value))
  if (failure && typedText.value === undefined)
    [typedText.value, isRejected.value, saveError.value] = [text, true, `Not saved. ${failure.message}`]
}

function commitText(): Promise<void> | undefined {
  const [text, parsed] = [typedText.value, result.value]
  if (text === undefined) return pendingSave
  if ('error' in parsed) return void (isRejected.value = true)
  setTypedText()
  if (input.value) clearTextEdit(input.value)
  return (pendingSave = saveValue(parsed.value, text))
}

// Switching to another window also fires blur, but leaves the field active and its text incomplete.
const handleBlur = (): unknown => document.activeElement === input.value || commitText()

function showValidationError(): void {
  isRejected.value = true
  input.value?.closest('details')?.setAttribute('open', '')
  input.value?.focus()
}

watch(
  () => props.text,
  () => isRejected.value && !saveError.value && setTypedText(),
)
watchPostEffect(() => input.value?.setCustomValidity(parseError.value ?? ''))
// Removing a focused input fires blur, by which time the parent may be showing another record.
onBeforeUnmount(() => setTypedText())
useDraft({
  flush: async () => commitText(),
  getUnsavedLabel: () => (typedText.value?.trim() && !input.value?.closest('dialog') ? props.label : undefined),
  discard: () => setTypedText(),
})
defineExpose({ replaceText: (text: string) => (setTypedText(text), commitText()) })
</script>

<template>
  <div class="field">
    <label :for="id" :class="hideLabel ? 'visually-hidden' : 'label'">{{ label }}</label>
    <input
      :id="id"
      ref="input"
      class="input"
      autocomplete="off"
      spellcheck="false"
      v-bind="inputAttributes"
      :value="typedText ?? text"
      :aria-invalid="isRejected || (parseError !== undefined && typedText === undefined)"
      :aria-describedby="message && `${id}-message`"
      @input="handleInput"
      @keydown.enter="$event.isComposing || commitText()"
      @blur="handleBlur"
      @invalid.prevent="showValidationError"
    />
    <FieldMessage v-if="message" :id="`${id}-message`" :anchor="input" :is-error="isRejected">{{
      message
    }}</FieldMessage>
  </div>
</template>
