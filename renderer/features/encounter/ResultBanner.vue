<script setup lang="ts">
import type { ResultRow } from './results'

defineProps<{ rows: ResultRow[] }>()

function formatNames({ clash, damage }: ResultRow): string {
  if (!clash) return damage?.who.name ?? ''
  return clash.opponent ? `${clash.actor.name} → ${clash.opponent.name}` : clash.actor.name
}
</script>

<template>
  <ul class="results" :class="{ several: rows.length > 1 }" aria-label="Result">
    <li v-for="(row, index) in rows" :key="index" :class="{ won: row.clash?.isWon ?? true }">
      <span class="truncate names" :title="formatNames(row)">{{ formatNames(row) }}</span>
      <template v-if="row.clash">
        {{ ' ' }}<b class="outcome">{{ row.clash.label }}</b
        >{{ ' ' }}
        <span v-if="row.clash.totals" class="totals">{{ row.clash.totals[0] }} vs {{ row.clash.totals[1] }}</span>
      </template>
      {{ ' ' }}
      <span v-if="row.damage" class="damage"
        ><b>{{ row.damage.amount }}</b> damage</span
      >
    </li>
  </ul>
</template>

<style scoped>
.results {
  --figure-size: clamp(26px, 5vh, 44px);
  display: grid;
  flex: none;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 250px), 1fr));
  gap: 4px;
  margin: 2px -6px 0;
}
.several {
  --figure-size: clamp(17px, 2.6vh, 28px);
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
}
li {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 10px;
  padding: 6px 12px;
  border-radius: var(--radius-small);
  background: var(--surface-muted);
  box-shadow: inset 0 0 0 2px var(--line-strong);
  animation: appear 160ms ease-out;
}
.won {
  background: linear-gradient(100deg, var(--accent), color-mix(in oklab, var(--accent) 55%, var(--bad)));
  box-shadow: none;
  color: var(--on-accent);
}
.names {
  flex-basis: 100%;
  font-size: 12.5px;
  font-weight: 600;
}
.several li {
  gap: 0 6px;
  padding: 1px 8px;
  font-size: 11.5px;
}
.several .names {
  flex: 1 1 70px;
  font-size: clamp(11.5px, 1.5vh, 15px);
}
.outcome,
.damage b {
  font: 800 var(--figure-size) / 1.1 var(--display-font);
  font-variant-numeric: tabular-nums;
}
.outcome {
  text-transform: uppercase;
}
.several .outcome {
  order: -1;
  min-width: 2.4em;
}
.totals,
.damage {
  font-weight: 600;
  white-space: nowrap;
}
.totals + .damage,
.outcome + .damage {
  margin-left: auto;
}
@keyframes appear {
  from {
    scale: 0.92;
  }
}
@media (prefers-reduced-motion) {
  li {
    animation: none;
  }
}
</style>
