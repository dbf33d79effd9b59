<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { getErrorMessage } from '@shared/errors'
import type { ExportPlan } from '@shared/export'
import { formatCount } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import { invokeChannel } from '@renderer/app/ipc'
import { useNotifications } from '@renderer/app/notifications'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import AudienceField from './AudienceField.vue'
import JobProgress from './JobProgress.vue'

const props = defineProps<{ ids: string[] | null }>()
const emit = defineEmits<{ close: [] }>()
const { runAndReportError, showMessage } = useNotifications()
// The default audience is the game master for a campaign, and players for a selection of characters.
const forPlayers = ref(props.ids !== null)
const plan = shallowRef<ExportPlan | string>()
const isBusy = ref(false)
const request = computed(() => ({ campaign: useCampaign().id ?? '', ids: props.ids, forPlayers: forPlayers.value }))

watch(
  request,
  async (sentRequest) => {
    plan.value = undefined
    const response = await invokeChannel('files.planExport', sentRequest).catch(getErrorMessage)
    if (sentRequest === request.value) plan.value = response
  },
  { immediate: true },
)

async function exportFile(): Promise<void> {
  isBusy.value = true
  const name = await runAndReportError(() => invokeChannel('files.export', request.value))
  isBusy.value = false
  if (!name) return
  emit('close')
  showMessage(`Exported ${name}.`)
}
</script>

<template>
  <ModalDialog
    :title="ids ? 'Export characters' : 'Export the campaign'"
    action="Export…"
    :disabled="isBusy || typeof plan !== 'object'"
    @close="emit('close')"
    @submit="exportFile"
  >
    <AudienceField v-model="forPlayers" />
    <p v-if="typeof plan === 'string'" class="callout error" role="alert">{{ plan }}</p>
    <template v-else-if="plan">
      <div>
        <h3>
          Going out: {{ formatCount(plan.characters, 'character') }},
          {{ formatCount(plan.homebrew, 'library entry', 'library entries') }}{{ ids ? '' : ', and the history' }}
        </h3>
        <p class="muted">{{ plan.names.join(', ') }}{{ plan.names.length < plan.characters ? '…' : '' }}</p>
      </div>
      <div v-if="plan.leftOut.length > 0">
        <h3>Left out</h3>
        <p class="muted">{{ plan.leftOut.join(', ') }}</p>
      </div>
      <div v-if="plan.skipped.length > 0" class="callout error" role="alert">
        <h3>Damaged, and not exported</h3>
        <p v-for="(message, index) in plan.skipped" :key="index">{{ message }}</p>
      </div>
    </template>
    <JobProgress v-if="isBusy || !plan" />
  </ModalDialog>
</template>
