<script setup lang="ts">
import type { StatChange } from '@shared/dbu/views'
import { formatSignedNumber } from '@shared/text'
import NumberWithBreakdown from '@renderer/ui/NumberWithBreakdown.vue'

defineProps<{ numbers: StatChange[] }>()
const getDelta = ({ before, after }: StatChange): number => after.total - before.total
</script>

<template>
  <div>
    <h3 class="overline">Before and after</h3>
    <ul class="numbers">
      <li v-for="row in numbers" :key="row.label" v-memo="[row]">
        <span class="truncate">{{ row.label }}</span>
        <NumberWithBreakdown class="muted" :label="`${row.label} before`" :value="row.before" />
        <span class="muted" aria-hidden="true">→</span>
        <NumberWithBreakdown :label="`${row.label} after`" :value="row.after" />
        <b class="small end" :class="getDelta(row) > 0 ? 'good' : 'bad'">{{
          getDelta(row) === 0 ? '' : formatSignedNumber(getDelta(row))
        }}</b>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.numbers {
  columns: 226px;
  column-gap: 22px;
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(32px, auto) 14px minmax(32px, auto) minmax(34px, auto);
  align-items: center;
  padding: 3px 0;
  border-bottom: 1px solid var(--line);
  break-inside: avoid;
}
b {
  padding-left: 4px;
}
</style>
