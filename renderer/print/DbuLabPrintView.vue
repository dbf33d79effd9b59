<script setup lang="ts">
import type { Preview } from '@shared/dbu/views'
import { listViolations } from '@shared/errors'
import { formatPercent, formatSignedNumber } from '@shared/text'
import PrintBoxes from './PrintBoxes.vue'
import PrintHeader from './PrintHeader.vue'
import PrintList from './PrintList.vue'

defineProps<{ title: string; preview: Preview }>()
</script>

<template>
  <PrintHeader
    :title="title"
    :portrait="preview.before.portrait"
    :facts="[preview.before.name, (preview.after ?? preview.before).summary, 'A preview: this has not happened']"
  />
  <p v-if="preview.refusal" class="panel">
    <b>Not allowed.</b>
    {{
      listViolations(preview.refusal)
        .map(({ message }) => message)
        .join(' ')
    }}
  </p>
  <template v-for="odds in preview.odds" :key="odds.target.id">
    <h2>Odds against {{ odds.target.name }}</h2>
    <PrintBoxes
      :boxes="[
        ['The Maneuver succeeds', formatPercent(odds.maneuver)],
        ['Escapes on the first turn', formatPercent(odds.escapeFirstTurn)],
        ['Escapes if it ends at once', formatPercent(odds.escapeAtEnd)],
        [`Deeply Suppressed after ${odds.turns.length} turns`, formatPercent(odds.deep.at(-1) ?? 0)],
      ]"
    />
  </template>
  <PrintBoxes
    v-if="preview.dance"
    :boxes="[
      ['Perfect dance', formatPercent(preview.dance.success)],
      ['Frail or Plump', formatPercent(preview.dance.flawed)],
      ['Nothing happens', formatPercent(preview.dance.nothing)],
    ]"
  />
  <template v-if="preview.after">
    <h2>Before and after</h2>
    <table>
      <thead>
        <tr>
          <th colspan="2">Value</th>
          <th>Before</th>
          <th>After</th>
          <th colspan="8">The terms after</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ label, before, after } in preview.numbers" :key="label">
          <th scope="row" colspan="2">{{ label }}</th>
          <td>{{ before.total }}</td>
          <td>
            <b>{{ after.total }}</b>
          </td>
          <td colspan="8" class="subtle">
            {{
              after.terms
                .filter(({ cancelled }) => !cancelled)
                .map(
                  (term) =>
                    `${term.label}${term.from ? ` [${term.from.name}]` : ''} ${formatSignedNumber(term.amount)}`,
                )
                .join(', ')
            }}
          </td>
        </tr>
      </tbody>
    </table>
  </template>
  <PrintList title="Gained" :items="preview.gained.map(({ text, from }) => ({ name: text, from }))" />
  <PrintList title="Lost or barred" :items="preview.lost" />
  <PrintList title="Notes" :items="preview.notes" />
</template>
