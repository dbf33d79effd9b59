<script setup lang="ts">
import { X } from '@lucide/vue'
import { useTimeoutFn } from '@vueuse/core'
import { ref } from 'vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { useDamagedRecords } from './damaged-records'
import DamagedRecords from './DamagedRecords.vue'

/** The scan reads every record, so it waits until the first screen has been drawn. */
const SCAN_DELAY_MS = 1_500

const { campaignId } = defineProps<{ campaignId: string }>()
const damage = useDamagedRecords()
const isDismissed = ref(false)

delete damage.recordsByCampaign[campaignId]
useTimeoutFn(() => damage.scanCampaign(campaignId), SCAN_DELAY_MS)
</script>

<template>
  <DamagedRecords v-if="!isDismissed" class="banner" aria-live="polite" :campaign-id="campaignId">
    <IconButton label="Dismiss this warning" :icon="X" @click="isDismissed = true" />
  </DamagedRecords>
</template>

<style scoped>
.banner {
  margin: 12px 24px 0;
}
</style>
