<script setup lang="ts">
import { computed } from 'vue'
import type { DbuSheet } from '@shared/dbu/views'
import { useCampaign } from '@renderer/app/campaign'
import NumberWithBreakdown from '@renderer/ui/NumberWithBreakdown.vue'
import OwnerChip from '@renderer/ui/OwnerChip.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import EffectRows from '../effects/EffectRows.vue'

/** `compact` omits the details and the techniques, which an encounter lists under Attack. */
const props = defineProps<{ sheet: DbuSheet; compact?: boolean }>()
const campaign = useCampaign()
const rows = computed(() => {
  const { id, techniques, abilities, auras } = props.sheet
  return [
    ...[...(props.compact ? [] : techniques), ...abilities].map((power) => ({
      power,
      on: false,
      isOff: false,
      verb: 'Use',
      execute: () => campaign.run('dbu.use', { id, what: power.id }),
    })),
    ...auras.map((power) => ({
      power,
      on: power.on,
      isOff: !power.on,
      verb: power.on ? 'Drop' : 'Light',
      execute: () => campaign.run('dbu.aura', { id, aura: power.on ? null : power.id }),
    })),
  ]
})
</script>

<template>
  <ul v-if="rows.length > 0" :class="compact ? 'stack tight' : 'divided'">
    <li v-for="{ power, on, isOff, verb, execute } in rows" :key="power.id" class="row nowrap">
      <div class="grow">
        <b>{{ power.name }}</b> <OwnerChip :who="power.from" /> <RuleLink :rule="power.rule" />
        <template v-if="!compact">
          <p class="small muted">{{ [power.summary, ...power.options].join(' · ') }}</p>
          <EffectRows :owner-id="sheet.id" :source="power" :is-source-off="isOff" />
          <p v-if="power.notes" class="small prose">{{ power.notes }}</p>
        </template>
      </div>
      <span v-if="!compact" class="small muted end"
        ><NumberWithBreakdown :label="`${power.name} TP`" :value="power.tp" /> TP</span
      >
      <span class="small end"
        ><NumberWithBreakdown :label="`${power.name} Ki cost`" :value="power.kp" />{{
          power.kpVaries ? '+' : ''
        }}
        Ki</span
      >
      <button
        v-if="!power.hasUseEffect"
        class="btn"
        :class="{ compact: compact, primary: on }"
        :aria-label="`${verb} ${power.name}`"
        @click="execute"
      >
        {{ verb }}
      </button>
    </li>
  </ul>
</template>
