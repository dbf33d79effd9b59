<script setup lang="ts">
import { computed } from 'vue'
import type { GearAction } from '@shared/dbu/gear/views'
import type { DbuSheet } from '@shared/dbu/views'
import { formatCount } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'

/** The buttons of one Weapon, piece of Apparel or Accessory. */
const props = defineProps<{ sheet: DbuSheet; gearId: string; name: string; isDamaged?: boolean }>()
const campaign = useCampaign()
const actions = computed(() => props.sheet.gearActions.filter(({ command }) => command.payload.gearId === props.gearId))

function formatHint({ cost, violation }: GearAction): string {
  const costText = cost === 'noEffort' ? 'the No Effort Maneuver' : formatCount(cost, 'Action')
  return violation?.message ?? `In a fight, this takes ${costText}.`
}
</script>

<template>
  <span class="row align-end">
    <button
      v-for="action in actions"
      :key="action.key"
      type="button"
      class="btn compact"
      :class="{ subtle: action.violation }"
      :aria-label="`${action.shortLabel}: ${name}`"
      :title="formatHint(action)"
      @click="campaign.run(action.command.type, action.command.payload)"
    >
      {{ action.shortLabel }}
    </button>
    <button
      v-if="isDamaged"
      type="button"
      class="btn compact"
      :aria-label="`Repair: ${name}`"
      @click="campaign.run('dbu.repairGear', { id: sheet.id, gearId })"
    >
      Repair
    </button>
  </span>
</template>
