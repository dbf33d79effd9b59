<script setup lang="ts">
import { computed } from 'vue'
import type { EffectView, UsageView } from '@shared/dbu/effects/views'
import { useCampaign } from '@renderer/app/campaign'
import ActivationButtons from './ActivationButtons.vue'
import AutomationBadge from './AutomationBadge.vue'
import TriggerModeSelect from './TriggerModeSelect.vue'

/** `isSourceOff` hides the reason and the controls of an inactive effect, since its source states why. */
const props = defineProps<{ ownerId: string; sourceName: string; effect: EffectView; isSourceOff?: boolean }>()
const campaign = useCampaign()
const SCOPE_LABELS: Record<UsageView['scope'], string> = {
  round: 'left this round',
  encounter: 'left this encounter',
  character: 'left',
}
const isReadOnly = computed(() => props.isSourceOff && props.effect.inactiveReason !== null)
const reason = computed(() => props.effect.inactiveReason ?? props.effect.activation?.blockedReason)
const effectRef = computed(() => ({ id: props.ownerId, effectId: props.effect.id }))
</script>

<template>
  <li class="effect small" :class="{ inactive: effect.inactiveReason !== null }">
    <p class="description">
      <b v-if="effect.heading">{{ effect.heading }}:</b> {{ effect.text }}
      <AutomationBadge :automation="effect.automation" />
      <template v-if="!isReadOnly">
        <span v-for="{ scope, left, max } in effect.uses" :key="scope" class="status uses" :class="{ bad: left === 0 }">
          · {{ left }} of {{ max }} {{ SCOPE_LABELS[scope] }}</span
        >
        <i v-if="reason" class="status"> · {{ reason }}</i>
      </template>
    </p>
    <template v-if="!isReadOnly">
      <ActivationButtons
        v-if="effect.activation"
        verb="Use"
        :owner-id="ownerId"
        :source-name="sourceName"
        :activation="effect.activation"
        @use="campaign.run('dbu.useEffect', { ...effectRef, ...$event })"
      />
      <TriggerModeSelect
        v-if="effect.mode"
        :source-name="sourceName"
        :model-value="effect.mode"
        @update:model-value="campaign.run('dbu.setTriggerMode', { ...effectRef, mode: $event })"
      />
    </template>
  </li>
</template>

<style scoped>
.effect {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 4px;
  padding: 2px 0 2px 13px;
}
.effect::before {
  content: '';
  position: absolute;
  top: 8px;
  left: 1px;
  width: 6px;
  height: 6px;
  border-radius: 50%;
  background: var(--good);
}
.inactive {
  color: var(--muted);
}
.inactive::before {
  border: 1px solid var(--line-strong);
  background: none;
}
.description {
  flex: 1 1 150px;
}
/* The buttons of several variants stay together, below the text. */
.effect:has(> .btn + .btn) .description {
  flex-basis: 100%;
}
.status {
  font-size: 11px;
}
.uses {
  display: inline-block;
  margin-left: 3px;
}
.status:not(.bad) {
  color: var(--muted);
}
</style>
