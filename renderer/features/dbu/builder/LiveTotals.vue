<script setup lang="ts">
import type { DbuSheet } from '@shared/dbu/views'
import { ATTRIBUTE_NAMES } from '@shared/dbu/constants'
import NumberWithBreakdown from '@renderer/ui/NumberWithBreakdown.vue'

defineProps<{ sheet: DbuSheet; warnings: string[] }>()
const TOTALS = {
  tier: 'Tier of Power',
  maxLife: 'Max Life',
  maxKi: 'Max Ki',
  maxCapacity: 'Max Capacity',
  strike: 'Strike',
  dodge: 'Dodge',
  soak: 'Soak',
  tpEarned: 'TP earned',
  tpSpent: 'TP spent',
} as const
</script>

<template>
  <aside class="stack totals" aria-label="Live totals">
    <div class="card small">
      <table>
        <thead>
          <tr>
            <th>Attribute</th>
            <th class="end">Score</th>
            <th class="end">Mod.</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(name, key) in ATTRIBUTE_NAMES" :key="key">
            <th scope="row">{{ name }}</th>
            <td class="end"><NumberWithBreakdown :label="`${name} Score`" :value="sheet.scores[key]" /></td>
            <td class="end"><NumberWithBreakdown :label="name" :value="sheet.modifiers[key]" /></td>
          </tr>
          <tr v-for="(label, key) in TOTALS" :key="key">
            <th scope="row" colspan="2">{{ label }}</th>
            <td class="end"><NumberWithBreakdown :label="label" :value="sheet[key]" /></td>
          </tr>
        </tbody>
      </table>
    </div>
    <ul v-if="warnings.length > 0" class="callout warning small" aria-label="Things to check">
      <li v-for="text in warnings" :key="text">{{ text }}</li>
    </ul>
  </aside>
</template>

<style scoped>
.totals {
  position: sticky;
  top: 12px;
}
.card {
  padding: 8px 10px;
}
th,
td {
  padding: 2px;
}
</style>
