<script setup lang="ts">
import { Play } from '@lucide/vue'
import { useCampaign } from '@renderer/app/campaign'
import { useStartSession } from './start'

const campaign = useCampaign()
const startSession = useStartSession()
</script>

<template>
  <button @click="startSession()">
    <Play aria-hidden="true" /><span>Start session {{ (campaign.overview?.session?.number ?? 0) + 1 }}</span>
  </button>
</template>
