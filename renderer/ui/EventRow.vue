<script setup lang="ts">
import type { JournalEvent } from '@shared/records'
import type { RollResult } from '@shared/rolls'
import { formatSignedNumber } from '@shared/text'
import RuleLink from './RuleLink.vue'

defineProps<{ event: Pick<JournalEvent, 'text' | 'rule' | 'rolls' | 'notable'> }>()
const MARK_LABELS = { critical: 'Critical', botch: 'Botch', thrown: 'Failed on purpose', trump: 'Won outright' }

function formatCalculation({ dice, terms }: RollResult): string {
  const activeTerms = terms.filter(({ cancelled }) => !cancelled)
  // A typed total, or a roll failed on purpose, has nothing to add up.
  if (dice.length === 0 && activeTerms.length <= 1) return activeTerms[0]?.label ?? ''
  return `${activeTerms.map(({ amount, label }) => `${formatSignedNumber(amount)} ${label}`).join(' ')} =`
}
</script>

<template>
  <div>
    <component :is="event.notable ? 'b' : 'span'">{{ event.text }}</component> <RuleLink :rule="event.rule" />
    <div v-for="(roll, index) in event.rolls" :key="index" class="roll small muted">
      {{ roll.who.name }}, {{ roll.label }}:
      <span v-for="({ sides, face }, die) in roll.dice" :key="die" class="die"
        >d{{ sides }} <b>{{ face }}</b></span
      >
      {{ formatCalculation(roll) }} <b class="total">{{ roll.total }}</b>
      <span v-if="roll.mark" class="badge" :class="roll.mark === 'critical' ? 'good' : 'bad'">{{
        MARK_LABELS[roll.mark]
      }}</span>
    </div>
  </div>
</template>

<style scoped>
.roll {
  margin: 2px 0;
  padding-left: 8px;
  border-left: 2px solid var(--line);
}
.die {
  margin-right: 3px;
  padding: 0 4px;
  border: 1px solid var(--line-strong);
  border-radius: 4px;
  font-size: 11px;
  white-space: nowrap;
}
.roll b {
  color: var(--text);
}
</style>
