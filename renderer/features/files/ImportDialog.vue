<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { getErrorMessage } from '@shared/errors'
import type { ImportChoice, ImportPlan } from '@shared/import'
import { useCampaign } from '@renderer/app/campaign'
import { invokeChannel } from '@renderer/app/ipc'
import { useNotifications } from '@renderer/app/notifications'
import { enterCampaign } from '@renderer/app/router'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import TextField from '@renderer/ui/TextField.vue'
import ImportReview from './ImportReview.vue'
import JobProgress from './JobProgress.vue'

const props = defineProps<{ source: string | null }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const notifications = useNotifications()
const pastedText = ref('')
const errorMessage = ref('')
const isBusy = ref(false)
const review = shallowRef<{ source: string; plan: ImportPlan; existingNames: string[] }>()
const choice = ref<ImportChoice>({ mode: 'campaign', update: [], links: {} })
const isNoOp = computed(
  () =>
    choice.value.mode === 'update' &&
    Object.keys(choice.value.links).length === 0 &&
    choice.value.update.length + (review.value?.plan.newcomers.count ?? 0) + (review.value?.plan.homebrew ?? 0) === 0,
)

async function runJob(job: () => Promise<unknown>): Promise<void> {
  ;[isBusy.value, errorMessage.value] = [true, '']
  await job().catch((error: unknown) => (errorMessage.value = getErrorMessage(error)))
  ;[isBusy.value, notifications.progress] = [false, null]
}

const loadPlan = (getSource: () => Promise<string | null> | string): Promise<void> =>
  runJob(async () => {
    const source = await getSource()
    if (!source) return
    const plan = await invokeChannel('files.planImport', { source, campaign: campaign.id })
    const suggestedUpdates = plan.updates.filter(({ suggested }) => suggested)
    const targetsCurrentCampaign = plan.fits && (plan.kind === 'characters' || suggestedUpdates.length > 0)
    const existingNames = (await invokeChannel('campaigns.list', {}))
      .filter(({ deleted }) => !deleted)
      .map(({ name }) => name)
    choice.value = {
      name: plan.title,
      mode: targetsCurrentCampaign ? 'update' : 'campaign',
      update: suggestedUpdates.map(({ id }) => id),
      differences: suggestedUpdates.flatMap(({ differences }) =>
        differences.filter(({ suggested }) => suggested).map(({ key }) => key),
      ),
      links: {},
    }
    review.value = { source, plan, existingNames }
  })

const submitDialog = (): Promise<void> =>
  !review.value
    ? loadPlan(() => invokeChannel('files.paste', { text: pastedText.value }))
    : runJob(async () => {
        const id = await invokeChannel('files.import', {
          source: review.value?.source ?? '',
          campaign: campaign.id,
          ...choice.value,
        })
        const isCurrentCampaign = id === campaign.id
        await (isCurrentCampaign ? campaign.refresh() : enterCampaign(id))
        emit('close')
        notifications.showMessage(
          isCurrentCampaign ? 'Imported. One Undo takes it all back.' : 'Imported as a new campaign.',
        )
      })

if (props.source) void loadPlan(() => props.source ?? '')
</script>

<template>
  <ModalDialog
    :title="review ? `Import “${review.plan.title}”` : 'Import'"
    :action="review ? 'Import' : 'Read the pasted text'"
    :disabled="isBusy || (review ? isNoOp : !pastedText)"
    :wide="Boolean(review?.plan.updates.length)"
    @close="emit('close')"
    @submit="submitDialog"
  >
    <ImportReview v-if="review" v-model="choice" :plan="review.plan" :existing-names="review.existingNames" />
    <template v-else>
      <p class="muted">
        An Amalgam file, or an export from DBU-Sheet. You will see what changes before anything does. You can also drop
        a file on the window.
      </p>
      <div>
        <button
          type="button"
          class="btn primary"
          :disabled="isBusy"
          @click="loadPlan(() => invokeChannel('files.choose', {}))"
        >
          <FolderOpen aria-hidden="true" />Choose a file…
        </button>
      </div>
      <TextField v-model="pastedText" label="Or paste the file’s text, or a share code" multiline />
    </template>
    <p v-if="errorMessage" class="callout error" role="alert">{{ errorMessage }} Nothing was changed.</p>
    <JobProgress v-if="isBusy" />
  </ModalDialog>
</template>
