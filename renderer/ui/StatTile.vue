<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { Breakdown } from '@shared/breakdown'
import NumberWithBreakdown from './NumberWithBreakdown.vue'

/** With a `roll` listener, the tile's name is the button that rolls it. */
defineProps<{ label: string; value: Breakdown; stat?: string; onRoll?: () => void }>()
</script>

<template>
  <div class="tile">
    <button v-if="onRoll" type="button" class="roll" :aria-label="`Roll ${label}`" @click="onRoll()">
      <Dices aria-hidden="true" />{{ label }}
    </button>
    <span v-else class="name">{{ label }}</span>
    <NumberWithBreakdown class="figure" :label="label" :value="value" :stat="stat" :sign="Boolean(onRoll)" />
    <span v-if="$slots.default" class="muted small"><slot /></span>
  </div>
</template>

<style scoped>
.name,
.roll {
  color: var(--muted);
  font-size: 12px;
  font-weight: 600;
  text-align: center;
}
.roll {
  padding: 0 3px;
  border-radius: 5px;
  color: var(--accent);
}
.roll:hover {
  background: var(--card);
}
.roll svg {
  width: 13px;
  height: 13px;
  margin-right: 3px;
  vertical-align: -2px;
}
</style>
