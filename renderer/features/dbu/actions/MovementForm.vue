<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { Speed } from '@shared/dbu/battlefield/commands'
import { useQuery } from '@renderer/app/query'
import CheckField from '@renderer/ui/CheckField.vue'
import { toggleItem } from '@renderer/ui/format'
import SelectField from '@renderer/ui/SelectField.vue'
import { useTargetRequest } from '../../encounter/targeting'
import ActionForm from './ActionForm.vue'
import type { ArmedActionProps } from './armed-action'

const props = defineProps<ArmedActionProps>()
const emit = defineEmits<{ close: [] }>()
const form = useTemplateRef('form')
const isRapid = ref(false)
const speed = ref<Speed>('normal')
const leftOpponentIds = ref<string[]>([])
const movement = useQuery('dbu.movement', () => ({ id: props.actorId, isRapid: isRapid.value }))
const isOnGrid = computed(() => props.encounter.combatants.some(({ id, position }) => id === props.actorId && position))
const ranges = computed(() => movement.value?.ranges ?? [])

useTargetRequest({
  getGridTargeting: () =>
    isOnGrid.value ? { kind: 'move', sourceId: props.actorId, ranges: ranges.value } : undefined,
  getTargetIds: () => leftOpponentIds.value,
  onPick: isOnGrid.value
    ? undefined
    : (id) =>
        movement.value?.opponents.some((each) => each.id === id) &&
        (leftOpponentIds.value = toggleItem(leftOpponentIds.value, id)),
  onDestination: (to) => form.value?.submitValues({ to, isRapid: isRapid.value }),
})
</script>

<template>
  <ActionForm
    ref="form"
    :item="item"
    :hint="
      isOnGrid ? 'Click a square, or use the arrow keys and Enter.' : 'Click each Opponent whose Melee Range is left.'
    "
    :confirm-label="isOnGrid ? undefined : 'Move'"
    :blocked-reason="item.blockedReason"
    @confirm="isOnGrid || form?.submitValues({ speed, isRapid, leftOpponentIds })"
    @close="emit('close')"
  >
    <SelectField
      v-if="!isOnGrid"
      v-model="speed"
      label="Speed"
      :options="ranges.map((range) => ({ value: range.speed, label: range.label }))"
    />
    <CheckField v-model="isRapid" :label="`Rapid Movement${movement ? ` (+${movement.rapidKiCost} Ki)` : ''}`" />
  </ActionForm>
</template>
