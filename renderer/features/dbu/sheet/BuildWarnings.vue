<script setup lang="ts">
import type { Warning } from '@shared/dbu/views'
import { formatCount } from '@shared/text'
import RuleLink from '@renderer/ui/RuleLink.vue'

defineProps<{ warnings: Warning[] }>()
</script>

<template>
  <details
    v-if="warnings.length > 0"
    class="callout warning small"
    :open="warnings.some(({ step }) => step === 'fusion')"
  >
    <summary>{{ formatCount(warnings.length, 'thing') }} to check</summary>
    <ul class="bullets">
      <li v-for="{ text, rule } in warnings" :key="text">{{ text }} <RuleLink :rule="rule" /></li>
    </ul>
  </details>
</template>

<style scoped>
details.callout {
  display: block;
  padding-block: 6px;
}
</style>
