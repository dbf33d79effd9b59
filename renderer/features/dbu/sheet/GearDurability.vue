<script setup lang="ts">
import { useCampaign } from '@renderer/app/campaign'
import NumberField from '@renderer/ui/NumberField.vue'

/** A Weapon's Life or a piece's Break Value. A lower number damages the item by the rules, and a higher one repairs it. */
const props = defineProps<{
  ownerId: string
  gearId: string
  name: string
  label: string
  value: number
  max: number
}>()
const campaign = useCampaign()

function setValue(value: number | undefined): void {
  const delta = (value ?? props.value) - props.value
  const payload = { id: props.ownerId, gearId: props.gearId, amount: Math.abs(delta) }
  if (delta !== 0) void campaign.run(delta < 0 ? 'dbu.damageGear' : 'dbu.repairGear', payload)
}
</script>

<template>
  <span class="row nowrap">
    <span aria-hidden="true">{{ label }}</span>
    <NumberField
      :label="`${name} ${label}`"
      hide-label
      :max="Math.max(value, max)"
      :model-value="value"
      @update:model-value="setValue"
    />
    of {{ max }}
  </span>
</template>
