<script setup lang="ts">
import { computed } from 'vue'
import type { BondData } from '@shared/dbu/character'
import type { LedgerRow } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import CountStepper from '@renderer/ui/CountStepper.vue'

const props = defineProps<{ bond: LedgerRow }>()
const campaign = useCampaign()
const data = computed(() => props.bond.data as BondData)
const adjustBond = (change: Partial<BondData>): unknown =>
  campaign.run('dbu.adjustBond', {
    bond: props.bond.id,
    deep: data.value.deep,
    struggling: data.value.struggling,
    ...change,
  })
</script>

<template>
  <button v-if="bond.kind === 'fusion'" class="btn compact" @click="campaign.run('dbu.split', { id: bond.holder.id })">
    Split
  </button>
  <template v-else-if="bond.kind !== 'unification'">
    <span v-if="!data.deep" class="row nowrap small muted"
      >Struggling
      <CountStepper
        label="Struggling"
        :model-value="data.struggling"
        @update:model-value="adjustBond({ struggling: $event })"
    /></span>
    <CheckField
      class="small muted"
      label="Deep"
      :model-value="data.deep"
      @update:model-value="adjustBond({ deep: $event })"
    />
    <button
      class="btn compact"
      :aria-label="`Eject ${bond.held.name}`"
      @click="campaign.run('dbu.eject', { bond: bond.id })"
    >
      Eject
    </button>
  </template>
</template>
