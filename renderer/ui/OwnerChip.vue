<script setup lang="ts">
import type { EntityRef } from '@shared/breakdown'
import { getHue } from './format'

defineProps<{ who?: EntityRef | null }>()
</script>

<template>
  <span v-if="who" class="badge owner" :style="{ '--hue': getHue(who.id) }" :title="`From ${who.name}`"
    ><span class="truncate">{{ who.name }}</span></span
  >
</template>

<style scoped>
.owner {
  --tone: light-dark(oklch(0.42 0.11 var(--hue)), oklch(0.83 0.1 var(--hue)));
  max-width: 160px;
}
</style>
