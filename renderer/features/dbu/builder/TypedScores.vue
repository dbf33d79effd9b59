<script lang="ts">
/** The Scores that each character last had typed, by id. A build stores them only while the box is ticked. */
const previousScores = new Map<string, Build['typedScores']>()
</script>

<script setup lang="ts">
import { mapValues } from 'es-toolkit'
import { ref, watch } from 'vue'
import type { Build } from '@shared/dbu/character'
import type { DbuSheet } from '@shared/dbu/views'
import { TYPED_TOTALS, type TypedTotal } from '@shared/dbu/constants'
import { useCampaign } from '@renderer/app/campaign'
import { useQuery } from '@renderer/app/query'
import CheckField from '@renderer/ui/CheckField.vue'
import ScoreFields from './ScoreFields.vue'
import TotalFields from './TotalFields.vue'

const props = defineProps<{ sheet: DbuSheet }>()
const scores = defineModel<Build['typedScores']>({ required: true })
const campaign = useCampaign()
const storedTotals = useQuery('dbu.typedTotals', () => ({ id: props.sheet.id }))
const totals = ref<Partial<Record<TypedTotal, number>>>({})
// A total that the user has changed and not yet set survives a change to the stored ones.
watch(storedTotals, (stored = {}, previous = {}) => {
  for (const key of TYPED_TOTALS) if (totals.value[key] === previous[key]) totals.value[key] = stored[key]
})

function toggleTypedScores(isTyped: boolean | undefined): void {
  const { id, scores: derived } = props.sheet
  if (!isTyped) previousScores.set(id, scores.value)
  scores.value = isTyped ? (previousScores.get(id) ?? mapValues(derived, ({ total }) => total)) : null
}
</script>

<template>
  <CheckField
    label="Type the Scores, in place of buying them"
    :model-value="Boolean(scores)"
    @update:model-value="toggleTypedScores"
  />
  <ScoreFields v-if="scores" v-model="scores" />
  <details v-if="scores || Object.keys(storedTotals ?? {}).length > 0">
    <summary>Type totals too</summary>
    <form class="stack tight" @submit.prevent="campaign.run('dbu.typeTotals', { id: sheet.id, totals })">
      <TotalFields v-model="totals" />
      <div><button class="btn">Set these totals</button></div>
    </form>
  </details>
</template>
