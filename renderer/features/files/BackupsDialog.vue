<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Backup } from '@shared/backups'
import { formatCount } from '@shared/text'
import { invokeChannel } from '@renderer/app/ipc'
import { useNotifications } from '@renderer/app/notifications'
import { enterCampaign } from '@renderer/app/router'
import { formatTimestamp } from '@renderer/ui/format'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { useDamagedRecords } from './damaged-records'
import DamagedRecords from './DamagedRecords.vue'
import JobProgress from './JobProgress.vue'

const { id } = defineProps<{ id: string; name: string; isReadable: boolean }>()
const { runAndReportError, showMessage } = useNotifications()
const backups = shallowRef<Backup[]>()
const isBusy = ref(false)
const newestGood = computed(() => backups.value?.find(({ good }) => good))

async function runAndReload(operation?: () => Promise<unknown>): Promise<void> {
  isBusy.value = true
  if (operation) await runAndReportError(operation)
  backups.value = await runAndReportError(() => invokeChannel('backups.list', { campaign: id }))
  isBusy.value = false
}

const restoreBackup = ({ name, at }: Backup): Promise<void> =>
  runAndReload(async () => {
    await invokeChannel('backups.restore', { campaign: id, name })
    await enterCampaign(id)
    showMessage(`Restored the backup of ${formatTimestamp(at)}.`)
  })
void runAndReload()
void useDamagedRecords().scanCampaign(id)
</script>

<template>
  <ModalDialog :title="`Backups of ${name}`">
    <DamagedRecords v-if="isReadable" :campaign-id="id" @restored="runAndReload()" />
    <p class="muted">
      {{
        isReadable
          ? 'Restoring first backs up the campaign as it is now, so you can always come back.'
          : 'Restoring overwrites nothing: a damaged file is set aside with the backups.'
      }}
    </p>
    <ul v-if="backups?.length" class="divided" aria-label="Backups">
      <li v-for="backup in backups" :key="backup.name" class="row">
        <div class="grow">
          <b>{{ formatTimestamp(backup.at) }}</b> <span class="muted">{{ backup.reason }}</span>
          <p v-if="backup.lastStep" class="truncate muted small">Last step: {{ backup.lastStep }}</p>
        </div>
        <span v-if="backup === newestGood" class="badge good">Newest good backup</span>
        <span v-if="backup.damagedRecordCount > 0" class="badge bad">
          {{ formatCount(backup.damagedRecordCount, 'damaged record') }}
        </span>
        <button
          v-if="backup.isRestorable"
          type="button"
          class="btn compact"
          :class="{ primary: backup === newestGood && !isReadable }"
          :disabled="isBusy"
          @click="restoreBackup(backup)"
        >
          {{ backup.good ? 'Restore' : 'Restore anyway' }}
        </button>
        <span v-else class="badge bad">Damaged</span>
      </li>
    </ul>
    <p v-else-if="backups">There are no backups yet.</p>
    <JobProgress v-if="isBusy" />
    <div v-else-if="isReadable">
      <button type="button" class="btn" @click="runAndReload(() => invokeChannel('backups.make', { campaign: id }))">
        Back up now
      </button>
    </div>
  </ModalDialog>
</template>
