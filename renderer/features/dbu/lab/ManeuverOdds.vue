<script setup lang="ts">
import type { BondOdds } from '@shared/dbu/views'
import { SAVE_NAMES, type OneSidedKind } from '@shared/dbu/constants'
import { capitalizeText, formatPercent } from '@shared/text'
import PoolGauge from '@renderer/ui/PoolGauge.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'

defineProps<{ odds: BondOdds; kind: OneSidedKind }>()
</script>

<template>
  <div class="stack tight odds">
    <p>
      <span class="figure">{{ formatPercent(odds.maneuver) }}</span> to
      {{ kind === 'absorption' ? 'absorb' : 'possess' }}
      {{ odds.target.name }}
      <RuleLink :rule="kind === 'absorption' ? 'ABS-2' : 'POS-2'" />
    </p>
    <PoolGauge label="Chance that the Maneuver succeeds" :value="odds.maneuver" :max="1" tone="accent" />
    <p v-if="odds.clashes" class="muted small">
      First Clash: {{ formatPercent(odds.clashes.strike) }} against Strike,
      {{ formatPercent(odds.clashes.dodge) }} against Dodge, so they choose {{ capitalizeText(odds.clashes.defence) }}.
      Then {{ SAVE_NAMES[odds.clashes.save] }}: {{ formatPercent(odds.clashes.second) }}.
    </p>
    <p v-else class="muted small">A Defeated target is absorbed without a roll.</p>
  </div>
</template>

<style scoped>
.odds {
  padding: 10px 12px;
  border-radius: var(--radius-small);
  background: var(--accent-soft);
}
.figure {
  color: var(--accent);
}
</style>
