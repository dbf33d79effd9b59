<script setup lang="ts">
import { SIDE_NAMES } from '@shared/sides'
import { useQuery } from '@renderer/app/query'

const props = defineProps<{ encounterId: string }>()
const estimate = useQuery('dbu.encounterEstimate', () => ({ id: props.encounterId }))
</script>

<template>
  <section v-if="estimate" class="stack tight" aria-label="Sides">
    <h3 class="overline">Sides</h3>
    <template v-if="estimate.sides.length > 0">
      <table>
        <thead>
          <tr>
            <th scope="col">Side</th>
            <th scope="col">Expected damage a round</th>
            <th scope="col">Opponents’ Life</th>
            <th scope="col">Rounds to win</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="side in estimate.sides" :key="side.sideId">
            <th scope="row">{{ SIDE_NAMES[side.sideId] }} ({{ side.memberCount }})</th>
            <td>{{ side.damagePerRound.toFixed(1) }}</td>
            <td>{{ side.opposingLife }}</td>
            <td>
              <b
                >{{ side.roundsToWin === null ? 'Never' : Math.min(999, side.roundsToWin)
                }}{{ (side.roundsToWin ?? 0) > 999 ? '+' : '' }}</b
              >
            </td>
          </tr>
        </tbody>
      </table>
      <p class="muted small">
        Each combatant, as they are now, makes their best Basic Attack up to 3 times a round (a Minion once), spread
        evenly over {{ estimate.isSampled ? 'a sample of' : '' }} their Opponents, who Dodge. It leaves out techniques,
        wagers, Weapons, Transformations not yet entered, triggers, Defend, Diminishing Defense, Narrative Stamina,
        Commands, healing and losses. Real fights are usually shorter.
      </p>
    </template>
    <p v-else class="muted">Put combatants on at least two sides to compare them.</p>
  </section>
</template>
