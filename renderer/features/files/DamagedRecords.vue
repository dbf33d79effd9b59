<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed, ref } from 'vue'
import type { DamagedRecord } from '@shared/backups'
import { capitalizeText } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import { invokeChannel } from '@renderer/app/ipc'
import { useNotifications } from '@renderer/app/notifications'
import { formatTimestamp } from '@renderer/ui/format'
import { useDamagedRecords } from './damaged-records'

const MAX_VISIBLE_RECORDS = 3

const { campaignId } = defineProps<{ campaignId: string }>()
const emit = defineEmits<{ restored: [] }>()
const { runAndReportError, showMessage } = useNotifications()
const damage = useDamagedRecords()
const { recordsByCampaign } = storeToRefs(damage)
const records = computed(() => recordsByCampaign.value[campaignId] ?? [])
const isBusy = ref(false)

async function restoreRecord({ table, id, description }: DamagedRecord): Promise<void> {
  isBusy.value = true
  await runAndReportError(async () => {
    const { at, wasStateReset } = await invokeChannel('backups.restoreRecord', { campaign: campaignId, table, id })
    const remark = wasStateReset ? ' Their Life, conditions and the like no longer fitted, and were reset.' : ''
    showMessage(`Restored ${description} from the backup of ${formatTimestamp(at)}.${remark}`)
    await useCampaign().refresh()
    emit('restored')
  })
  await damage.scanCampaign(campaignId)
  isBusy.value = false
}
</script>

<template>
  <section v-if="records.length > 0" class="callout error" aria-label="Damaged records">
    <ul class="grow stack tight">
      <li v-for="record in records.slice(0, MAX_VISIBLE_RECORDS)" :key="record.table + record.id" class="row">
        <span class="grow">{{ capitalizeText(record.description) }} is damaged in the campaign’s file.</span>
        <button type="button" class="btn compact" :disabled="isBusy" @click="restoreRecord(record)">
          Restore this record
        </button>
      </li>
      <li v-if="records.length > MAX_VISIBLE_RECORDS">{{ records.length - MAX_VISIBLE_RECORDS }} more are damaged.</li>
    </ul>
    <slot />
  </section>
</template>
