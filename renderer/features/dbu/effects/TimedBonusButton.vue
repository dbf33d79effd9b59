<script setup lang="ts">
import { Timer } from '@lucide/vue'
import { ref } from 'vue'
import type { EntityRef } from '@shared/breakdown'
import TimedBonusDialog from './TimedBonusDialog.vue'

defineProps<{ who: EntityRef; compact?: boolean }>()
const isDialogOpen = ref(false)
</script>

<template>
  <button type="button" class="btn" :class="{ compact }" @click="isDialogOpen = true">
    <Timer aria-hidden="true" />Add timed bonus
  </button>
  <TimedBonusDialog v-if="isDialogOpen" :who="who" @close="isDialogOpen = false" />
</template>
