<script setup lang="ts">
import { computed, ref } from 'vue'
import type { DbuSheet } from '@shared/dbu/views'
import { capitalizeText, formatSignedNumber } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberWithBreakdown from '@renderer/ui/NumberWithBreakdown.vue'
import PoolGauge from '@renderer/ui/PoolGauge.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import AmountForm from '../../character/AmountForm.vue'

const props = defineProps<{ sheet: DbuSheet }>()
const campaign = useCampaign()
const attack = ref(true)
const actions = {
  Damage: (amount: number | string) => campaign.run('dbu.damage', { id: props.sheet.id, amount, attack: attack.value }),
  Heal: (amount: number | string) => campaign.run('dbu.heal', { id: props.sheet.id, amount }),
}
const health = computed(() =>
  props.sheet.dead ? 'Dead' : props.sheet.defeated ? 'Defeated' : capitalizeText(props.sheet.band ?? 'Healthy'),
)
</script>

<template>
  <div class="stack tight">
    <div class="row nowrap">
      <h2>Life</h2>
      <span class="badge" :class="sheet.band ? 'bad' : 'good'">{{ health }}</span>
      <span class="align-end"
        ><span class="figure" data-pool="life">{{
          sheet.lifeDeficit > 0 ? formatSignedNumber(-sheet.lifeDeficit) : sheet.life
        }}</span>
        / <NumberWithBreakdown label="Max Life" :value="sheet.maxLife" stat="life"
      /></span>
    </div>
    <PoolGauge
      label="Life"
      :value="sheet.life"
      :max="sheet.maxLife.total"
      :marks="sheet.thresholds.map(({ at }) => at)"
      :tone="sheet.band ? 'bad' : 'good'"
    />
    <p class="muted thresholds">
      {{ sheet.thresholds.map(({ key, at }) => `${capitalizeText(key)} ≤ ${at}`).join(' · ') }}
    </p>
    <p v-if="sheet.status !== 'active'" class="muted small">Out of play.</p>
    <button v-else-if="sheet.dead" class="btn" @click="campaign.run('dbu.setDead', { id: sheet.id, dead: false })">
      Bring back to life
    </button>
    <AmountForm v-else :key="sheet.id" label="Amount of Life" :actions="actions">
      <span class="row small muted"
        ><CheckField v-model="attack" label="Damage is from an attack" /><RuleLink
          v-if="sheet.victims[0]"
          :rule="sheet.victims[0].kind === 'absorption' ? 'ABS-6' : 'POS-6'"
      /></span>
    </AmountForm>
    <div class="pools small">
      <div class="row nowrap">
        <b class="grow">Ki</b
        ><span>{{ sheet.ki }} / <NumberWithBreakdown label="Max Ki" :value="sheet.maxKi" stat="ki" /></span>
      </div>
      <div class="row nowrap">
        <b class="grow">Capacity</b
        ><span
          >{{ sheet.capacity }} / <NumberWithBreakdown label="Max Capacity" :value="sheet.maxCapacity" stat="capacity"
        /></span>
      </div>
      <PoolGauge label="Ki" :value="sheet.ki" :max="sheet.maxKi.total" tone="ki" />
      <PoolGauge label="Capacity" :value="sheet.capacity" :max="sheet.maxCapacity.total" tone="accent" />
    </div>
  </div>
</template>

<style scoped>
.thresholds {
  font-size: 11.5px;
}
.pools {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 3px 14px;
  white-space: nowrap;
}
</style>
