<script setup lang="ts">
import { useCampaign } from '@renderer/app/campaign'

defineProps<{ ids: string[] }>()
const campaign = useCampaign()
</script>

<template>
  <button
    v-for="rest in campaign.overview?.rests"
    :key="rest.value"
    class="btn compact"
    :title="rest.note"
    @click="campaign.run('character.rest', { ids, rest: rest.value })"
  >
    {{ rest.label }}
  </button>
</template>
