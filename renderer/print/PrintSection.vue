<script setup lang="ts">
import type { PrintPart } from '@shared/print'
import DbuLabPrintView from './DbuLabPrintView.vue'
import DbuPrintView from './DbuPrintView.vue'
import GemLabPrintView from './GemLabPrintView.vue'
import GemPrintView from './GemPrintView.vue'
import LedgerPrintView from './LedgerPrintView.vue'
import RecapPrintView from './RecapPrintView.vue'

defineProps<{ part: PrintPart }>()
</script>

<template>
  <article>
    <DbuPrintView v-if="part.kind === 'dbu'" :sheet="part.sheet" :badges="part.badges" />
    <GemPrintView v-else-if="part.kind === 'gem'" :sheet="part.sheet" :badges="part.badges" />
    <component :is="part.game === 'dbu' ? DbuPrintView : GemPrintView" v-else-if="part.kind === 'blank'" />
    <DbuLabPrintView v-else-if="part.kind === 'dbuLab'" :title="part.title" :preview="part.preview" />
    <GemLabPrintView v-else-if="part.kind === 'gemLab'" :preview="part.preview" />
    <LedgerPrintView v-else-if="part.kind === 'ledger'" :ledger="part" />
    <RecapPrintView v-else :recap="part.recap" />
  </article>
</template>
