<script setup lang="ts">
import { formatCount } from '@shared/text'

defineProps<{ actions: number; counterActions: number }>()
const MAX_PIPS = 6
</script>

<template>
  <span
    class="pips"
    role="img"
    :aria-label="`${formatCount(actions, 'Action')}, ${formatCount(counterActions, 'Counter Action')}`"
    :title="`${formatCount(actions, 'Action')}, ${formatCount(counterActions, 'Counter Action')}`"
  >
    <i v-for="index in Math.min(MAX_PIPS, actions)" :key="index" />
    <i v-if="actions === 0" class="spent" />
    <i v-for="index in Math.min(MAX_PIPS, counterActions)" :key="-index" class="counter" />
  </span>
</template>

<style scoped>
.pips {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px;
}
i {
  width: 11px;
  height: 11px;
  border-radius: 50%;
  background: var(--accent);
}
.spent {
  background: none;
  box-shadow: inset 0 0 0 1.5px var(--line-strong);
}
.counter {
  width: 9px;
  height: 9px;
  margin-left: 2px;
  border-radius: 2px;
  background: var(--ki);
  rotate: 45deg;
}
</style>
