<script setup lang="ts">
import { isEqual } from 'es-toolkit'
import { computed, onUnmounted, ref, shallowRef, watch } from 'vue'
import { getErrorMessage } from '@shared/errors'
import type { PrintResult, PrintSubject } from '@shared/print'
import { useCampaign } from '@renderer/app/campaign'
import { invokeChannel, toPlainJson } from '@renderer/app/ipc'
import { useNotifications } from '@renderer/app/notifications'
import { useOverlays } from '@renderer/app/overlays'
import { useQuery } from '@renderer/app/query'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import SegmentedField from '@renderer/ui/SegmentedField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import AudienceField from '../files/AudienceField.vue'
import JobProgress from '../files/JobProgress.vue'
import PdfPreview from './PdfPreview.vue'

const props = defineProps<{ subject: PrintSubject }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const overlays = useOverlays()
const notifications = useNotifications()
const PAPERS = [
  { value: 'A4', label: 'A4' },
  { value: 'Letter', label: 'Letter' },
] as const
const tags = useQuery('tags', () => ({}))
const subject = shallowRef(props.subject)
const forPlayers = ref(true)
/** The PDF or an error message; undefined while rendering. */
const result = shallowRef<PrintResult | string>()

function getSubjectLabel(each: PrintSubject): string {
  if (each.kind === 'sheets') return each.ids.length === 1 ? 'This sheet' : `The ${each.ids.length} selected sheets`
  if (each.kind === 'roster') return each.tag ? `Everyone tagged ${each.tag}` : 'Everyone'
  if (each.kind === 'ledger') return each.show ? 'The Ledger as shown' : 'The whole Ledger'
  return {
    blank: 'A blank sheet',
    recap: 'This recap',
    dbuLab: 'This preview',
    gemLab: 'This preview',
  }[each.kind]
}
const subjects = computed(() => {
  const all: PrintSubject[] = [
    props.subject,
    ...(tags.value ?? []).map((tag) => ({ kind: 'roster', tag }) as const),
    { kind: 'roster' },
    { kind: 'ledger' },
    { kind: 'blank' },
  ]
  return all
    .filter((value, index) => index === 0 || !isEqual(value, toPlainJson(props.subject)))
    .map((value) => ({ value, label: getSubjectLabel(value) }))
})
const request = computed(() => ({
  campaign: campaign.id ?? '',
  subject: subject.value,
  paper: overlays.paper,
  forPlayers: forPlayers.value,
}))

watch(
  request,
  async (sentRequest) => {
    result.value = undefined
    const response = await invokeChannel('print.make', sentRequest).catch(getErrorMessage)
    if (sentRequest === request.value) [result.value, notifications.progress] = [response ?? 'Cancelled.', null]
  },
  { immediate: true },
)
watch(
  () => overlays.paper,
  (paper) => notifications.runAndReportError(() => invokeChannel('app.paper', { paper })),
)
onUnmounted(() => invokeChannel('print.cancel', {}))

async function savePdf(): Promise<void> {
  const name = await notifications.runAndReportError(() => invokeChannel('print.save', {}))
  if (!name) return
  emit('close')
  notifications.showMessage(`Saved ${name}.`)
}

async function sendToPrinter(): Promise<void> {
  if (!(await notifications.runAndReportError(() => invokeChannel('print.send', request.value)))) return
  emit('close')
  notifications.showMessage('Sent to the printer.')
}
</script>

<template>
  <ModalDialog
    title="Print"
    action="Save as PDF…"
    :disabled="typeof result !== 'object'"
    wide
    @close="emit('close')"
    @submit="savePdf"
  >
    <div class="layout">
      <div class="stack">
        <SelectField v-model="subject" label="What" :options="subjects" />
        <SegmentedField v-model="overlays.paper" label="Paper" :options="PAPERS" />
        <AudienceField v-model="forPlayers" />
        <div v-if="typeof result === 'object' && result.skipped.length > 0" class="callout warning small" role="alert">
          <ul class="stack tight">
            <li v-for="message in result.skipped" :key="message">{{ message }}</li>
          </ul>
        </div>
      </div>
      <div class="preview">
        <PdfPreview v-if="typeof result === 'object'" :bytes="result.bytes" />
        <p v-else-if="result" class="callout error" role="alert">{{ result }}</p>
        <template v-else>
          <JobProgress />
          <button type="button" class="btn" @click="invokeChannel('print.cancel', {})">Stop</button>
        </template>
      </div>
    </div>
    <template #footer>
      <button type="button" class="btn" :disabled="typeof result !== 'object'" @click="sendToPrinter">
        Send to a printer…
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template-columns: 230px minmax(0, 1fr);
  gap: 20px;
}
.preview {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 8px;
  height: 62vh;
  padding: 10px;
  border-radius: var(--radius);
  background: var(--surface-muted);
}
</style>
