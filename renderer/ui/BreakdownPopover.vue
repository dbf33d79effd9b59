<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { formatSignedNumber } from '@shared/text'
import { openBreakdown } from './overlay-state'
import OwnerChip from './OwnerChip.vue'
import RuleLink from './RuleLink.vue'

const popover = useTemplateRef('popover')
watch(
  openBreakdown,
  (breakdown) => {
    popover.value?.hidePopover()
    if (breakdown) popover.value?.showPopover({ source: breakdown.source })
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="popover" popover class="floating terms" role="dialog" :aria-label="`How ${openBreakdown?.label} adds up`">
    <table v-if="openBreakdown">
      <thead>
        <tr>
          <th>{{ openBreakdown.label }}</th>
          <th class="end">{{ openBreakdown.value.total }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(term, index) in openBreakdown.value.terms" :key="index" :class="{ muted: term.cancelled }">
          <td>
            {{ term.label }} <OwnerChip :who="term.from" /> <RuleLink :rule="term.rule" />
            <div v-if="openBreakdown.effectTexts[index]" class="small muted">
              {{ openBreakdown.effectTexts[index] }}
            </div>
            <div v-if="term.cancelled" class="small">{{ term.cancelled }}</div>
          </td>
          <td class="end">
            <component :is="term.cancelled ? 's' : 'b'">{{ formatSignedNumber(term.amount) }}</component>
          </td>
        </tr>
      </tbody>
    </table>
    <div v-if="openBreakdown?.notes.length" class="stack tight small notes">
      <p class="overline">For the table to apply</p>
      <p v-for="({ label, from, text }, index) in openBreakdown.notes" :key="index">
        <b>{{ label }}</b> <OwnerChip :who="from" /> · {{ text }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.terms {
  width: 340px;
  max-height: 45vh;
}
.notes {
  padding: 8px 6px 0;
  border-top: 1px solid var(--line);
}
thead th {
  color: var(--text);
  font: 700 16px var(--display-font);
}
@media (height < 480px) {
  .terms {
    max-height: calc(100vh - 16px);
  }
}
</style>
