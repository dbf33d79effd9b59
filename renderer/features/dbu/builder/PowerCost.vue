<script setup lang="ts">
import type { PowerView } from '@shared/dbu/views'
import NumberWithBreakdown from '@renderer/ui/NumberWithBreakdown.vue'

defineProps<{ power?: PowerView; cap?: number }>()
</script>

<template>
  <span v-if="power" class="check end">
    <NumberWithBreakdown :label="`${power.name} TP`" :value="power.tp" /> TP<span v-if="cap" class="muted small"
      >(cap {{ cap }})</span
    >
    <NumberWithBreakdown :label="`${power.name} Ki cost`" :value="power.kp" />{{ power.kpVaries ? '+' : '' }} Ki
  </span>
</template>
