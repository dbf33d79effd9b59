<script setup lang="ts">
import type { GemSheet } from '@shared/gempire/views'
import { useCampaign } from '@renderer/app/campaign'
import CountStepper from '@renderer/ui/CountStepper.vue'
import PoolGauge from '@renderer/ui/PoolGauge.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import AmountForm from '../character/AmountForm.vue'
import CharacterLink from '../character/CharacterLink.vue'

const props = defineProps<{ sheet: GemSheet }>()
const { run } = useCampaign()
const actions = {
  Damage: (amount: number | string) => run('gem.damage', { id: props.sheet.id, amount }),
  Heal: (amount: number | string) => run('gem.heal', { id: props.sheet.id, amount }),
}
const setArms = (after: number | undefined): unknown =>
  run('character.edit', { id: props.sheet.id, edits: [{ path: ['state', 'arms'], after }] })
</script>

<template>
  <p v-if="sheet.inside" class="callout">She is fused into <CharacterLink :who="sheet.inside" /></p>
  <p v-else-if="sheet.status !== 'active'" class="muted">
    Out of play. Her Base Health is {{ sheet.baseHealth.total }}.
  </p>
  <div v-else class="stack tight">
    <div class="row nowrap">
      <h2>hp</h2>
      <RuleLink v-if="sheet.fusion" rule="GEM-16" />
      <span class="align-end"
        ><span class="figure" data-pool="hp">{{ sheet.hp }}</span> / {{ sheet.baseHealth.total }}</span
      >
    </div>
    <PoolGauge label="hp" :value="sheet.hp" :max="sheet.baseHealth.total" />
    <AmountForm v-if="sheet.body === 'formed'" :key="sheet.id" label="Amount of hp" :actions="actions" />
    <div v-if="sheet.body !== 'formed' || sheet.cracked" class="row">
      <template v-if="sheet.body === 'poofed'">
        <button class="btn" @click="run('gem.reform', { id: sheet.id })">Reform</button>
        <button class="btn" @click="run('gem.shatter', { id: sheet.id })">Shatter</button>
      </template>
      <button v-if="sheet.cracked || sheet.body === 'shattered'" class="btn" @click="run('gem.mend', { id: sheet.id })">
        Mend her gemstone
      </button>
    </div>
    <div class="row small">
      <span class="grow">Arms, of {{ sheet.baseArms.total }} <RuleLink rule="GEM-17" /></span>
      <CountStepper label="arms" :model-value="sheet.arms" @update:model-value="setArms" />
    </div>
  </div>
</template>
