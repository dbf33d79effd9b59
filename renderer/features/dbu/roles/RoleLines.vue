<script setup lang="ts">
import type { RoleSummary } from '@shared/dbu/roles/views'
import RuleLink from '@renderer/ui/RuleLink.vue'

defineProps<{ summary: RoleSummary }>()
</script>

<template>
  <p class="row small lines">
    <span class="badge accent">{{ summary.title }}</span>
    <span v-for="{ text, rule } in summary.lines" :key="rule" class="muted">{{ text }} <RuleLink :rule="rule" /></span>
  </p>
</template>

<style scoped>
.lines {
  gap: 2px 12px;
}
</style>
