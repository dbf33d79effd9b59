<script setup lang="ts">
import { range } from 'es-toolkit'
import type { LedgerRow } from '@shared/views'
import {
  formatTimelineDates,
  formatTimelineStatus,
  getHeldRange,
  listDeepRanges,
  type SessionRange,
} from '../features/ledger/timeline'

const { sessionCount } = defineProps<{ rows: LedgerRow[]; sessionCount: number }>()
const MAX_TICK_COUNT = 10
/** Column 0 is the time before session 1. */
const columnCount = sessionCount + 1
const tickColumns = range(0, columnCount, Math.ceil(columnCount / MAX_TICK_COUNT))

const toPercentage = (columns: number): string => `${(100 * columns) / columnCount}%`

const getRangeStyle = ({ first, last }: SessionRange): Record<'left' | 'width', string> => ({
  left: toPercentage(first),
  width: toPercentage(last - first + 1),
})
</script>

<template>
  <h2>
    Timeline<span class="subtle"
      >: by play session; a hollow bar has ended{{
        rows.some((row) => row.deepPeriods?.length) ? ', and a line under it marks when it was deep' : ''
      }}</span
    >
  </h2>
  <table>
    <thead>
      <tr>
        <th colspan="2">Bond</th>
        <th colspan="3">
          <div class="track">
            <span v-for="column in tickColumns" :key="column" class="tick" :style="{ left: toPercentage(column) }">{{
              column || 'Before'
            }}</span>
          </div>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.id">
        <td colspan="2">
          <b>{{ row.held.name }} in {{ row.holder.name }}</b>
          <p class="subtle">{{ formatTimelineStatus(row) }} · {{ formatTimelineDates(row, sessionCount) }}</p>
        </td>
        <td colspan="3">
          <div class="track">
            <span class="bar" :class="{ ended: row.ended }" :style="getRangeStyle(getHeldRange(row, sessionCount))" />
            <span
              v-for="(deepRange, index) in listDeepRanges(row, sessionCount)"
              :key="index"
              class="deep-range"
              :style="getRangeStyle(deepRange)"
            />
          </div>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.deep-range {
  top: calc(100% + 0.6mm);
  height: 0;
  border-top: 2pt solid;
}
</style>
