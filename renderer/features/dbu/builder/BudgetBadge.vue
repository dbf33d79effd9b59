<script setup lang="ts">
import type { Budget } from '@shared/dbu/views'

defineProps<{ budget: Budget; noun: string }>()
</script>

<template>
  <span
    v-if="budget.allowed > 0 || budget.spent > 0"
    class="badge"
    :class="budget.spent > budget.allowed ? 'bad' : budget.spent === budget.allowed ? 'good' : 'accent'"
    >{{ budget.spent }} of {{ budget.allowed }} {{ noun }}</span
  >
</template>
