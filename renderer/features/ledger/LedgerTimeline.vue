<script setup lang="ts">
import { computed } from 'vue'
import { capitalizeText } from '@shared/text'
import type { LedgerRow } from '@shared/views'
import { getHue } from '@renderer/ui/format'
import { formatBondHistory } from './format-bond-date'
import {
  flattenRows,
  formatTimelineDates,
  formatTimelineStatus,
  getHeldRange,
  listDeepRanges,
  type SessionRange,
} from './timeline'

const props = defineProps<{ rows: LedgerRow[]; sessions: number }>()
const allRows = computed(() => flattenRows(props.rows))

/** Column 1 has the names, and column 2 is the time before session 1. */
const toGridColumn = ({ first, last }: SessionRange): string => `${first + 2} / ${last + 3}`
</script>

<template>
  <section class="card scroll" aria-label="Timeline" tabindex="0">
    <div
      class="timeline"
      :style="{ gridTemplateColumns: `min(230px, 30cqw) repeat(${sessions + 1}, minmax(44px, 1fr))` }"
    >
      <span class="overline">Play session</span>
      <span v-for="column in sessions + 1" :key="column" class="overline tick">{{
        column === 1 ? 'Before' : column - 1
      }}</span>
      <template v-for="(row, index) in allRows" :key="row.id">
        <div :style="{ gridArea: `${index + 2} / 1` }">
          <p class="truncate">
            <b>{{ row.held.name }}</b> <span class="muted">in {{ row.holder.name }}</span>
          </p>
          <p class="muted small">{{ capitalizeText(formatTimelineDates(row, sessions)) }}</p>
        </div>
        <span
          class="truncate bar small"
          :class="{ ended: row.ended }"
          :style="{
            gridRow: index + 2,
            gridColumn: toGridColumn(getHeldRange(row, sessions)),
            '--hue': getHue(row.held.id),
          }"
          :title="capitalizeText(formatBondHistory(row))"
        >
          {{ formatTimelineStatus(row) }}
        </span>
        <span
          v-for="(range, rangeIndex) in listDeepRanges(row, sessions)"
          :key="rangeIndex"
          class="deep-range"
          :style="{ gridRow: index + 2, gridColumn: toGridColumn(range) }"
        />
      </template>
    </div>
    <p v-if="allRows.some((row) => row.deepPeriods?.length)" class="muted small">
      A line under a bar marks the play sessions in which the bond was deep.
    </p>
  </section>
</template>

<style scoped>
.timeline {
  display: grid;
  align-items: center;
  gap: 14px 4px;
}
.tick {
  padding-left: 6px;
  border-left: 1px solid var(--line-strong);
  white-space: nowrap;
}
.bar {
  padding: 3px 10px;
  border-radius: 12px 3px 3px 12px;
  background: oklch(0.46 0.11 var(--hue));
  color: #fff;
  font-weight: 550;
}
.deep-range {
  height: 4px;
  translate: 0 16px;
  border-radius: 2px;
  background: var(--deep);
}
.bar.ended {
  border-radius: 12px;
  background: var(--surface-muted);
  box-shadow: inset 0 0 0 1px oklch(0.6 0.1 var(--hue));
  color: var(--text);
}
</style>
