<script setup lang="ts">
import { Scale } from '@lucide/vue'
import { ref } from 'vue'
import type { EncounterView } from '@shared/views'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import MatchupForm from './MatchupForm.vue'
import SideEstimates from './SideEstimates.vue'

defineProps<{ encounter: EncounterView }>()
const isOpen = ref(false)
</script>

<template>
  <button class="btn" aria-label="Odds" :disabled="encounter.combatants.length < 2" @click="isOpen = true">
    <Scale aria-hidden="true" /><span class="wide-only">Odds</span>
  </button>
  <ModalDialog v-if="isOpen" title="Odds" @close="isOpen = false">
    <SideEstimates :encounter-id="encounter.id" />
    <MatchupForm :combatants="encounter.combatants.filter(({ held }) => !held)" />
  </ModalDialog>
</template>
