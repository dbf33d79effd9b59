<script setup lang="ts">
import type { LedgerRow } from '@shared/views'
import { formatCount } from '@shared/text'
import { formatBondDate, formatBondHistory } from '../features/ledger/format-bond-date'

defineProps<{ rows: LedgerRow[] }>()

const describeRow = ({ kindLabel, badges, hidden, began, lasted, ended, deepPeriods }: LedgerRow): string =>
  [
    kindLabel,
    ...badges.map(({ label }) => label),
    hidden && 'Secret',
    formatBondHistory({ began, ended, deepPeriods }),
    formatCount(lasted, 'play session'),
    ended && `${ended.cause}, ${formatBondDate(ended)}`,
  ]
    .filter(Boolean)
    .join(' · ')
</script>

<template>
  <ul class="bonds">
    <li v-for="row in rows" :key="row.id">
      <div>
        <b>{{ row.held.name }} in {{ row.holder.name }}</b> <span class="subtle">{{ describeRow(row) }}</span>
        <p v-if="row.lends.length > 0">Lends {{ row.lends.join(' · ') }}</p>
        <p v-if="row.notes" class="prose">{{ row.notes }}</p>
      </div>
      <LedgerBondPrintView v-if="row.inner.length > 0" :rows="row.inner" />
    </li>
  </ul>
</template>
