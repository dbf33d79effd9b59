<script setup lang="ts">
import { ChevronsUp } from '@lucide/vue'
import { useCampaign } from '@renderer/app/campaign'

defineProps<{ ids: string[] }>()
const campaign = useCampaign()
</script>

<template>
  <button class="btn compact" @click="campaign.run('dbu.levelUp', { ids })">
    <ChevronsUp aria-hidden="true" />Level up
  </button>
</template>
