<script setup lang="ts">
import type { Breakdown } from '@shared/breakdown'
import NumberWithBreakdown from '@renderer/ui/NumberWithBreakdown.vue'
import PoolGauge from '@renderer/ui/PoolGauge.vue'

defineProps<{ pp: { earned: Breakdown; spent: Breakdown }; warnings: string[] }>()
</script>

<template>
  <aside class="card budget" aria-label="pp budget">
    <p>
      <span class="figure">{{ pp.spent.total }}</span> spent of
      <NumberWithBreakdown label="pp earned" :value="pp.earned" /> pp
    </p>
    <PoolGauge
      label="pp spent"
      :value="pp.spent.total"
      :max="pp.earned.total"
      :tone="pp.spent.total > pp.earned.total ? 'bad' : 'accent'"
    />
    <table class="small">
      <tbody>
        <tr v-for="({ label, amount }, index) in pp.spent.terms" :key="index">
          <th scope="row">{{ label }}</th>
          <td class="end">{{ amount }}</td>
        </tr>
      </tbody>
    </table>
    <p v-for="text in warnings" :key="text" class="callout warning small">{{ text }}</p>
  </aside>
</template>

<style scoped>
.budget {
  position: sticky;
  top: 12px;
}
</style>
