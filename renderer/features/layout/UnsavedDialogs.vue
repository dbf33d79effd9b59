<script setup lang="ts">
import { invokeChannel } from '@renderer/app/ipc'
import { discardQuestion, orphanedTexts } from '@renderer/ui/drafts'
import ModalDialog from '@renderer/ui/ModalDialog.vue'

const discardOrphans = (): void => void (orphanedTexts.value = [])

async function copyOrphans(): Promise<void> {
  await invokeChannel('app.copy', { text: orphanedTexts.value.map(({ text }) => text).join('\n\n') })
  discardOrphans()
}
</script>

<template>
  <ModalDialog
    v-if="orphanedTexts.length > 0"
    title="This text could not be saved"
    action="Copy and close"
    modified
    @submit="copyOrphans"
    @close="discardOrphans"
  >
    <label v-for="({ label, text }, index) in orphanedTexts" :key="index" class="field">
      <span class="label">{{ label }}</span>
      <textarea class="input" readonly :value="text" />
    </label>
  </ModalDialog>
  <ModalDialog
    v-if="discardQuestion"
    title="Discard your changes?"
    action="Discard"
    destructive
    @submit="discardQuestion.resolve(true)"
    @close="discardQuestion.resolve(false)"
  >
    <p>Not saved: {{ discardQuestion.labels.join('; ') }}.</p>
  </ModalDialog>
</template>
