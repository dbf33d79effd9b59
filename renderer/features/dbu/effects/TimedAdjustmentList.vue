<script setup lang="ts">
import type { DbuSheet } from '@shared/dbu/views'
import { useCampaign } from '@renderer/app/campaign'

defineProps<{ sheet: DbuSheet }>()
const campaign = useCampaign()
</script>

<template>
  <ul v-if="sheet.timedAdjustments.length > 0" class="stack tight small" aria-label="Timed effects">
    <li v-for="{ id, label, text, until } in sheet.timedAdjustments" :key="id" class="row nowrap">
      <p class="grow">
        <b>{{ label }}:</b> {{ text }} <span class="muted">{{ until }}</span>
      </p>
      <button
        class="btn compact"
        :aria-label="`End ${label}`"
        @click="campaign.run('dbu.endTimedAdjustment', { id: sheet.id, adjustmentId: id })"
      >
        End
      </button>
    </li>
  </ul>
</template>
