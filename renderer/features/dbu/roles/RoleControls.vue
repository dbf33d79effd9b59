<script setup lang="ts">
import { STAMINA_USE_NAMES } from '@shared/dbu/roles/constants'
import type { MinionView } from '@shared/dbu/roles/views'
import { createOptions } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import { useQuery } from '@renderer/app/query'
import CheckField from '@renderer/ui/CheckField.vue'
import CountStepper from '@renderer/ui/CountStepper.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import SelectField from '@renderer/ui/SelectField.vue'

const STATUS_NAMES: Record<MinionView['status'], string> = {
  commanded: 'Commanded',
  waiting: 'Not Commanded',
  defeated: 'Defeated',
  dead: 'Dead',
}

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const view = useQuery('dbu.role', () => ({ id }))
</script>

<template>
  <section v-if="view && (view.summary || view.minions.length > 0)" class="stack tight" aria-label="Role">
    <h3>{{ view.summary?.title ?? 'Minions' }}</h3>
    <template v-if="view.resources">
      <div v-if="!view.resources.isInOneOnOneDuel" class="row bottom nowrap">
        <NumberField
          label="Stamina"
          :max="view.resources.maxStamina"
          :model-value="view.resources.stamina"
          @update:model-value="campaign.run('dbu.setStamina', { id, points: $event })"
        />
        <SelectField
          class="grow"
          label="Spent on"
          :options="createOptions(STAMINA_USE_NAMES)"
          :model-value="view.resources.staminaUse"
          @update:model-value="campaign.run('dbu.setStamina', { id, use: $event })"
          ><RuleLink rule="ADV-3"
        /></SelectField>
      </div>
      <div v-if="!view.resources.isInOneOnOneDuel" class="row small">
        <span>Adversary Actions <RuleLink rule="ADV-4" /></span>
        <CountStepper
          label="Adversary Actions"
          :model-value="view.resources.adversaryActions"
          @update:model-value="campaign.run('dbu.setAdversaryActions', { id, actions: $event ?? 0 })"
        />
        <button class="btn compact" @click="campaign.run('dbu.buyManeuver', { id })">Spend 2 on a Maneuver</button>
      </div>
      <div class="row small">
        <CheckField
          label="In a 1-on-1 Duel"
          :model-value="view.resources.isInOneOnOneDuel"
          @update:model-value="campaign.run('dbu.setOneOnOneDuel', { id, isActive: $event ?? false })"
        />
        <RuleLink rule="ADV-7" />
      </div>
    </template>
    <div v-for="minion in view.minions" :key="minion.id" class="row nowrap small">
      <span :id="`minion-${minion.id}`" class="grow truncate">{{ minion.name }}</span>
      <button
        v-if="minion.status === 'waiting' && view.masterId"
        class="btn compact"
        :aria-describedby="`minion-${minion.id}`"
        @click="campaign.run('dbu.commandMinions', { id: view.masterId, minionIds: [minion.id] })"
      >
        Command
      </button>
      <span v-else class="badge" :class="minion.status === 'commanded' ? 'good' : 'bad'">{{
        STATUS_NAMES[minion.status]
      }}</span>
      <button
        v-if="minion.canBeSaved"
        class="btn compact"
        :aria-describedby="`minion-${minion.id}`"
        @click="campaign.run('dbu.saveMinion', { id: minion.id })"
      >
        Save for 1 Karma
      </button>
    </div>
  </section>
</template>
