<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { formatPercent } from '@shared/text'
import { formatAverage } from '@renderer/ui/format'
import type { OddsRow } from './armed-action'

/** The odds against each target, beside `anchor`. */
const props = defineProps<{ anchor: HTMLElement | null; rows: OddsRow[] }>()
const MAX_ROWS = 6
const popover = useTemplateRef('popover')

watch(
  () => props.rows.length > 0 && props.anchor,
  (source) => {
    popover.value?.hidePopover()
    if (source && source.isConnected) popover.value?.showPopover({ source })
  },
  { flush: 'post' },
)
</script>

<template>
  <div
    ref="popover"
    popover="manual"
    class="odds"
    :class="{ beside: anchor?.closest('.order') }"
    role="tooltip"
    aria-label="Odds"
  >
    <div
      v-for="({ name, chance, outcome, expectedDamage, blockedReason }, index) in rows.slice(0, MAX_ROWS)"
      :key="index"
    >
      <p class="row nowrap">
        <b class="truncate grow">{{ name }}</b>{{ ' ' }}
        <span
          ><span class="figure">{{ formatPercent(chance) }}</span> {{ outcome }}</span
        >{{ ' ' }}
        <span v-if="expectedDamage !== undefined"
          ><span class="figure">{{ formatAverage(expectedDamage) }}</span> damage</span
        >
      </p>
      <p v-if="blockedReason" class="bad">{{ blockedReason }}</p>
    </div>
    <p v-if="rows.length > MAX_ROWS" class="muted">And {{ rows.length - MAX_ROWS }} more.</p>
  </div>
</template>

<style scoped>
.odds {
  inset: auto;
  width: max-content;
  max-width: min(380px, 90vw);
  margin: 6px;
  padding: 5px 10px;
  border: 1px solid var(--accent);
  border-radius: var(--radius-small);
  background: var(--card);
  box-shadow: var(--shadow);
  color: var(--text);
  font-size: 12px;
  pointer-events: none;
  position-area: top;
  position-try-fallbacks: flip-block;
}
.beside {
  position-area: right;
}
.row {
  align-items: baseline;
  white-space: nowrap;
}
.figure {
  color: var(--accent);
  font-size: 18px;
}
</style>
