<script setup lang="ts">
import { onBeforeUnmount, ref, useId, watch } from 'vue'
import { useAutosave } from './autosave'
import { orphanedTexts, useDraft } from './drafts'

const props = defineProps<{
  label: string
  hideLabel?: boolean
  placeholder?: string
  multiline?: boolean
  /** Autosaves with a debounce. If the save fails, the text stays and is marked. */
  stored?: boolean
  /** The text is submitted by a button outside any dialog, so navigation asks before discarding it. */
  draft?: boolean
  /** A stored field is not saved while it is blank and has the focus. */
  required?: boolean
  type?: string
  /** The input's validation pattern and its message. */
  format?: { pattern: string; title: string }
}>()
const model = defineModel<string | undefined>()
const text = ref(model.value ?? '')
const id = useId()

function updateModel(): void {
  if (text.value !== (model.value ?? '')) model.value = text.value
}
const autosave = useAutosave(updateModel)
const { failure } = autosave

function handleInput(event: Event): void {
  text.value = (event.target as HTMLInputElement).value
  if (props.stored) autosave.schedule(props.required && !text.value.trim())
  else updateModel()
}

function discardText(): void {
  autosave.cancel()
  if (props.draft) model.value = ''
  text.value = model.value ?? ''
}

const hasUnsavedText = (): boolean => Boolean((failure.value || props.draft) && text.value.trim())

watch(model, (value) => autosave.isPending() || (text.value = value ?? ''))
useDraft({
  flush: autosave.flush,
  getUnsavedLabel: () => (hasUnsavedText() ? props.label : undefined),
  discard: discardText,
})
onBeforeUnmount(async () => {
  if (!failure.value) await autosave.flush()
  if (failure.value && hasUnsavedText())
    orphanedTexts.value = [...orphanedTexts.value, { label: props.label, text: text.value }]
})
</script>

<template>
  <div class="field">
    <label :for="id" :class="hideLabel ? 'visually-hidden' : 'label'">{{ label }}</label>
    <component
      :is="multiline ? 'textarea' : 'input'"
      :id="id"
      class="input"
      :type="type"
      :value="text"
      :placeholder="placeholder"
      :required="required"
      v-bind="format"
      :aria-invalid="failure && true"
      :aria-describedby="failure && `${id}-message`"
      @input="handleInput"
      @blur="autosave.flush"
    />
    <span v-if="failure" :id="`${id}-message`" class="bad small" role="alert">Not saved. {{ failure.message }}</span>
  </div>
</template>
