<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import { formatCount, formatPercent } from '@shared/text'
import { useTargetRequest } from '../../encounter/targeting'
import ActionForm from './ActionForm.vue'
import ActionSettings from './ActionSettings.vue'
import type { ArmedActionProps } from './armed-action'
import { useManeuverOdds } from './maneuver-odds'
import { useTargetPicker } from './target-picker'
import TargetOdds from './TargetOdds.vue'

/** An action against one or several combatants, other than a single attack. */
const props = defineProps<ArmedActionProps>()
const emit = defineEmits<{ close: [] }>()
const form = useTemplateRef('form')
const values = shallowRef<Record<string, unknown>>({})
const takesSeveral = computed(() => props.item.target?.kind === 'characters')

const picker = useTargetPicker(props, {
  getMaxCount: () => (takesSeveral.value ? Infinity : 1),
  onSubmit: (ids) =>
    ids.length > 0 &&
    form.value?.submitValues({ ...values.value, [props.item.target?.field ?? '']: takesSeveral.value ? ids : ids[0] }),
})
useTargetRequest({
  getGridTargeting: picker.getGridTargeting,
  getTargetIds: () => picker.pickedIds.value,
  onPick: picker.pick,
})
const odds = useManeuverOdds(props, picker.current)

const confirmLabel = computed(() => {
  const pickedCount = picker.pickedIds.value.length
  return pickedCount > 0
    ? `Confirm ${formatCount(pickedCount, 'target')}`
    : `Target ${picker.current.value?.name ?? 'nobody'}`
})
</script>

<template>
  <ActionForm
    ref="form"
    :item="item"
    :hint="takesSeveral ? 'Click targets, or ↑ ↓ Space.' : 'Click a target, or ↑ ↓.'"
    :confirm-label="confirmLabel"
    :confirm-note="odds && `${formatPercent(odds.chance)} ${odds.outcome}`"
    :blocked-reason="item.blockedReason"
    @confirm="picker.submit"
    @close="emit('close')"
  >
    <ActionSettings
      v-if="item.settings?.length"
      v-model="values"
      :settings="item.settings"
      :defaults="item.command.payload"
    />
    <p v-else class="muted line-clamp">{{ item.summary }}</p>
    <TargetOdds :anchor="picker.anchor.value" :rows="odds ? [odds] : []" />
  </ActionForm>
</template>
