<script setup lang="ts">
import type { State } from '@shared/dbu/character'
import { DBU_LIMITS } from '@shared/dbu/limits'
import type { DbuSheet } from '@shared/dbu/views'
import { capitalizeText } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import CountStepper from '@renderer/ui/CountStepper.vue'
import { toggleItem } from '@renderer/ui/format'
import NumberField from '@renderer/ui/NumberField.vue'

defineProps<{ sheet: DbuSheet }>()
const state = defineModel<State>({ required: true })
const campaign = useCampaign()
const COUNTER_LABELS = {
  karma: 'Karma',
  superStacks: 'Super Stacks gained',
  holdingBack: 'Holding Back',
  breakthrough: 'Breakthrough',
}
</script>

<template>
  <div class="small">
    <div v-for="(label, key) in COUNTER_LABELS" :key="key" class="row">
      <span class="grow">{{ label }}</span><CountStepper v-model="state[key]" :label="label" :max="DBU_LIMITS[key]" />
    </div>
    <div v-for="{ key, label, on } in sheet.toggles" :key="key">
      <CheckField
        :label="label"
        :model-value="on"
        @update:model-value="state.toggles = toggleItem(state.toggles, key, $event)"
      />
    </div>
    <template v-for="{ key, at, failed } in sheet.thresholds" :key="key">
      <div v-if="sheet.life <= at">
        <CheckField
          :label="`Failed the Steadfast Check at ${capitalizeText(key)}`"
          :model-value="failed"
          @update:model-value="state.failedThresholds = toggleItem(state.failedThresholds, key, $event)"
        />
      </div>
    </template>
    <details>
      <summary>Set by hand</summary>
      <div class="row bottom">
        <NumberField
          label="Ki"
          :max="sheet.maxKi.total"
          :model-value="sheet.ki"
          @update:model-value="state.ki = $event ?? null"
        />
        <NumberField v-model="state.capacitySpent" label="Capacity used" />
        <NumberField
          v-if="state.roundsLeft !== null"
          label="Rounds left"
          :model-value="state.roundsLeft"
          @update:model-value="state.roundsLeft = $event ?? 0"
        />
        <button v-if="!sheet.dead" class="btn" @click="campaign.run('dbu.setDead', { id: sheet.id, dead: true })">
          Dies
        </button>
      </div>
    </details>
  </div>
</template>
