<script setup lang="ts">
import type { Badge } from '@shared/views'

defineProps<{ badges: Badge[] }>()
</script>

<template>
  <span v-for="{ label, tone } in badges" :key="label" class="badge" :class="tone"
    ><span class="truncate">{{ label }}</span></span
  >
</template>
