<script setup lang="ts">
import type { LabRequest } from '@shared/dbu/lab-request'
import type { Opposition } from '@shared/dbu/odds/queries'
import { formatPercent } from '@shared/text'
import { useQuery } from '@renderer/app/query'
import { formatCrossings } from './crossings'

const props = defineProps<{ request: LabRequest; opposition: Opposition }>()
const matchups = useQuery('dbu.labMatchups', () => ({ request: props.request, opposition: props.opposition }))
const DIRECTIONS = [
  { key: 'dealt', label: 'Attacking' },
  { key: 'taken', label: 'Attacked by' },
] as const
</script>

<template>
  <div v-if="matchups" role="group" aria-label="Matchups">
    <h3 class="overline">Matchups, before and after</h3>
    <table v-if="matchups.length > 0" class="small">
      <thead>
        <tr>
          <th scope="col">Best Basic Attack</th>
          <th scope="col">Hit</th>
          <th scope="col">Expected damage</th>
          <th scope="col">Thresholds crossed</th>
        </tr>
      </thead>
      <tbody v-for="matchup in matchups" :key="matchup.opponent.id">
        <tr v-for="{ key, label } in DIRECTIONS" :key="key">
          <th scope="row">{{ label }} {{ matchup.opponent.name }}</th>
          <td class="change">
            {{ formatPercent(matchup[key].before.hitChance) }} →
            <b>{{ formatPercent(matchup[key].after.hitChance) }}</b>
          </td>
          <td class="change">
            {{ matchup[key].before.expectedDamage.toFixed(1) }} →
            <b>{{ matchup[key].after.expectedDamage.toFixed(1) }}</b>
          </td>
          <td>
            {{ formatCrossings(matchup[key].before) }} → <b>{{ formatCrossings(matchup[key].after) }}</b>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="muted small">Those opponents all take part in this fusion. Pick another.</p>
  </div>
</template>

<style scoped>
.change {
  white-space: nowrap;
}
</style>
