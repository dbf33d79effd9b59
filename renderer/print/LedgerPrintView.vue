<script setup lang="ts">
import type { PrintPart } from '@shared/print'
import { formatCount } from '@shared/text'
import { flattenRows } from '../features/ledger/timeline'
import LedgerBondPrintView from './LedgerBondPrintView.vue'
import LedgerTimelinePrintView from './LedgerTimelinePrintView.vue'
import PrintHeader from './PrintHeader.vue'

const { ledger } = defineProps<{ ledger: Extract<PrintPart, { kind: 'ledger' }> }>()

const allRows = flattenRows(ledger.rows)
const rowsByHolder = Map.groupBy(ledger.rows, ({ holder, ended }) => `${holder.id} ${Boolean(ended)}`)
</script>

<template>
  <PrintHeader :title="ledger.title" :facts="[formatCount(allRows.length, 'bond'), ...ledger.filterLabels]" />
  <LedgerTimelinePrintView v-if="ledger.timeline" :rows="allRows" :session-count="ledger.sessionCount" />
  <template v-else>
    <template v-for="[key, rows] in rowsByHolder" :key="key">
      <h2>{{ rows[0]?.ended ? 'Once' : 'Now' }} inside {{ rows[0]?.holder.name }}</h2>
      <LedgerBondPrintView :rows="rows" />
    </template>
  </template>
</template>
