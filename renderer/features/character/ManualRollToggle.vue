<script setup lang="ts">
import CheckField from '@renderer/ui/CheckField.vue'
import { usesManualRolls } from './manual-roll-setting'
</script>

<template>
  <CheckField v-model="usesManualRolls" class="small muted" label="Ask first, for real dice or a bonus" />
</template>
