<script setup lang="ts">
import type { BondOdds } from '@shared/dbu/views'
import { formatPercent, formatCount } from '@shared/text'
import BarChart from '@renderer/ui/BarChart.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'

defineProps<{ odds: BondOdds }>()
</script>

<template>
  <div class="stack tight">
    <h3 class="overline">Can {{ odds.target.name }} get out?</h3>
    <p class="small">
      <b>{{ formatPercent(odds.escapeFirstTurn) }}</b> on the first turn ·
      <b>{{ formatPercent(odds.escapeAtEnd) }}</b> if the encounter ends at once ·
      <b>{{ formatPercent(odds.deep.at(-1) ?? 0) }}</b> Deeply Suppressed after
      {{ formatCount(odds.turns.length, 'turn') }}
    </p>
    <div v-if="odds.turns.length > 0" class="charts">
      <BarChart
        title="Escapes on that turn, if still held"
        axis="Turn"
        :bars="odds.turns.map(({ escape }, turn) => ({ label: String(turn + 1), chance: escape }))"
        ><RuleLink rule="OSF-10"
      /></BarChart>
      <BarChart
        title="Ends Deeply Suppressed"
        axis="Turns of fight"
        :bars="odds.deep.map((chance, turns) => ({ label: String(turns), chance }))"
        ><RuleLink rule="OSF-12"
      /></BarChart>
    </div>
  </div>
</template>

<style scoped>
.charts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  gap: 10px 22px;
}
</style>
