<script setup lang="ts">
import { ClipboardCopy } from '@lucide/vue'
import { computed, ref } from 'vue'
import { invokeChannel } from '@renderer/app/ipc'
import { useNotifications } from '@renderer/app/notifications'
import { useQuery } from '@renderer/app/query'
import ModalDialog from '@renderer/ui/ModalDialog.vue'

const props = defineProps<{ id: string; title: string; previously?: boolean }>()
const COLLAPSED_LINE_COUNT = 50
const isExpanded = ref(false)
const isCopyDialogOpen = ref(false)
const recap = useQuery('recap', () => ({ id: props.id, previously: props.previously, forPlayers: false }))
const forPlayers = useQuery('recap', () =>
  isCopyDialogOpen.value ? { id: props.id, previously: props.previously, forPlayers: true } : null,
)
const secrets = computed(() => new Set(recap.value?.secrets))

async function copyRecap(): Promise<void> {
  await invokeChannel('app.copy', { text: forPlayers.value?.text ?? '' })
  isCopyDialogOpen.value = false
  useNotifications().showMessage('The recap is copied.')
}
</script>

<template>
  <section v-if="recap" class="card" :aria-label="title">
    <div class="row">
      <h2 class="grow">{{ title }}</h2>
      <slot />
      <button class="btn compact" @click="isCopyDialogOpen = true">
        <ClipboardCopy aria-hidden="true" />Copy for players
      </button>
    </div>
    <template
      v-for="(lines, heading) in { 'Still inside someone': recap.held, 'What happened': recap.happened }"
      :key="heading"
    >
      <h3 class="overline">{{ heading }}</h3>
      <ul v-if="lines.length > 0" class="bullets">
        <li v-for="(line, index) in isExpanded ? lines : lines.slice(0, COLLAPSED_LINE_COUNT)" :key="index">
          {{ line }} <span v-if="secrets.has(line)" class="badge deep">Secret</span>
        </li>
      </ul>
      <p v-else class="muted">{{ lines === recap.held ? 'Nobody.' : 'Nothing yet.' }}</p>
      <div v-if="!isExpanded && lines.length > COLLAPSED_LINE_COUNT">
        <button class="btn compact" @click="isExpanded = true">Show all {{ lines.length }}</button>
      </div>
    </template>
    <p v-if="previously && recap.notes" class="prose muted">{{ recap.notes }}</p>
    <div v-if="previously && recap.gmNotes">
      <span class="badge deep">Private notes</span>
      <p class="prose muted">{{ recap.gmNotes }}</p>
    </div>
    <ModalDialog
      v-if="isCopyDialogOpen"
      title="Copy for players"
      action="Copy"
      :disabled="!forPlayers"
      @close="isCopyDialogOpen = false"
      @submit="copyRecap"
    >
      <p class="muted">
        This is all that will be copied. Secret characters, secret bonds and private notes are left out.
      </p>
      <p class="prose callout" tabindex="0">{{ forPlayers?.text }}</p>
    </ModalDialog>
  </section>
</template>
