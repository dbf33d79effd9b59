<script setup lang="ts">
import { computed, ref } from 'vue'
import { RANK_BY, type RankBy } from '@shared/dbu/views'
import type { OneSidedKind } from '@shared/dbu/constants'
import type { Ranking } from '@shared/views'
import { createOptions, formatPercent, formatSignedNumber } from '@shared/text'
import { invokeChannel } from '@renderer/app/ipc'
import SelectField from '@renderer/ui/SelectField.vue'
import RankingTable from '../../lab/RankingTable.vue'

const props = defineProps<{ kind: OneSidedKind; dominant: string; turns: number; initiallyOpen: boolean }>()
const emit = defineEmits<{ pick: [id: string] }>()
const isOpen = ref(props.initiallyOpen)
const rankBy = ref<RankBy>('modifiers')
const isChance = computed(() => rankBy.value === 'maneuver' || rankBy.value === 'deep')
const fetchPage = (campaign: string, offset: number): Promise<Ranking> =>
  invokeChannel('dbu.rank', {
    campaign,
    kind: props.kind,
    dominant: props.dominant,
    turns: props.turns,
    by: rankBy.value,
    offset,
  })
</script>

<template>
  <section class="card" aria-label="Rank the roster">
    <div class="row">
      <h2 class="grow">Who is the best target?</h2>
      <SelectField v-if="isOpen" v-model="rankBy" label="Rank by" hide-label :options="createOptions(RANK_BY)" />
      <button v-else class="btn" @click="isOpen = true">Rank the roster</button>
    </div>
    <RankingTable
      v-if="isOpen"
      :fetch-page="fetchPage"
      :format-value="isChance ? formatPercent : formatSignedNumber"
      :value-label="RANK_BY[rankBy]"
      @pick="emit('pick', $event)"
    />
  </section>
</template>
