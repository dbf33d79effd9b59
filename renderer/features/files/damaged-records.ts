import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { DamagedRecord } from '@shared/backups'
import { invokeChannel } from '@renderer/app/ipc'

/** The result of the latest scan of each campaign, which the banner and the Backups dialog share. */
export const useDamagedRecords = defineStore('damagedRecords', () => {
  const recordsByCampaign = ref<Record<string, DamagedRecord[]>>({})

  async function scanCampaign(campaign: string): Promise<void> {
    // A file that cannot be read at all is reported by opening it or backing it up.
    recordsByCampaign.value[campaign] = await invokeChannel('backups.listDamagedRecords', { campaign }).catch(() => [])
  }

  return { recordsByCampaign, scanCampaign }
})
