<script setup lang="ts">
import { clamp } from 'es-toolkit'
import { inject, ref, useTemplateRef } from 'vue'
import { BACKGROUND_FIT_NAMES, type Background } from '@shared/battlefield'
import { LIMITS } from '@shared/limits'
import { getKeys } from '@shared/text'
import type { EncounterView } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'
import { invokeChannel } from '@renderer/app/ipc'
import { useNotifications } from '@renderer/app/notifications'
import CheckField from '@renderer/ui/CheckField.vue'
import { PORTRAIT_URL } from '@renderer/ui/injection-keys'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SegmentedField from '@renderer/ui/SegmentedField.vue'
import { resizeBackground } from '../../character/portrait'

const props = defineProps<{ encounter: EncounterView }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const getImageUrl = inject(PORTRAIT_URL, () => '')
const fileInput = useTemplateRef('fileInput')
const preview = useTemplateRef('preview')
const FIT_OPTIONS = getKeys(BACKGROUND_FIT_NAMES).map((value) => ({ value, label: BACKGROUND_FIT_NAMES[value] }))

const hash = ref(props.encounter.background?.hash)
const fit = ref<Background['fit']>(props.encounter.background?.fit ?? 'cover')
const resizesGrid = ref(false)
const columnCount = ref(props.encounter.grid?.width ?? 2)

async function storeImage(): Promise<void> {
  const file = fileInput.value?.files?.[0]
  if (!file || !fileInput.value) return
  fileInput.value.value = ''
  const storedHash = await useNotifications().runAndReportError(async () =>
    invokeChannel('portrait.store', { campaign: campaign.id ?? '', bytes: await resizeBackground(file) }),
  )
  if (storedHash) hash.value = storedHash
}

function resizeGrid({ naturalWidth, naturalHeight }: HTMLImageElement): Promise<unknown> {
  const width = columnCount.value
  const height = clamp(Math.round((width * naturalHeight) / naturalWidth), 2, LIMITS.gridSide)
  return campaign.run('encounter.edit', {
    id: props.encounter.id,
    edits: [{ path: ['grid'], after: { width, height } }],
  })
}

async function saveBackground(): Promise<void> {
  if (resizesGrid.value && preview.value && !(await resizeGrid(preview.value))) return
  const background = hash.value ? { hash: hash.value, fit: resizesGrid.value ? 'fill' : fit.value } : null
  if (await campaign.run('encounter.background', { encounter: props.encounter.id, background })) emit('close')
}
</script>

<template>
  <ModalDialog title="Background image" action="Save" @close="emit('close')" @submit="saveBackground">
    <input ref="fileInput" type="file" accept="image/*" hidden @change="storeImage" />
    <div class="row">
      <button type="button" class="btn" @click="fileInput?.click()">Choose an image…</button>
      <button v-if="hash" type="button" class="btn" @click="hash = undefined">Remove the image</button>
      <span class="small muted">PNG, JPEG, WebP or GIF, up to {{ LIMITS.imageBytes / 1e6 }} MB</span>
    </div>
    <template v-if="hash">
      <img ref="preview" :src="getImageUrl(hash)" alt="The background" />
      <CheckField v-model="resizesGrid" label="Resize the grid to match the image" />
      <NumberField
        v-if="resizesGrid"
        v-model="columnCount"
        label="Squares across the image"
        :min="2"
        :max="LIMITS.gridSide"
      />
      <SegmentedField v-else v-model="fit" label="Fit to the grid" :options="FIT_OPTIONS" />
    </template>
  </ModalDialog>
</template>

<style scoped>
img {
  align-self: start;
  max-width: 100%;
  max-height: 160px;
  border-radius: var(--radius-small);
}
</style>
