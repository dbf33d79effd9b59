<script setup lang="ts">
import type { LedgerRow } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'

defineProps<{ bond: LedgerRow }>()
const campaign = useCampaign()
</script>

<template>
  <button
    class="btn compact"
    :aria-label="`${bond.held.name} leaves by consent`"
    @click="campaign.run('gem.leave', { id: bond.held.id, consent: true })"
  >
    Leaves by consent
  </button>
</template>
