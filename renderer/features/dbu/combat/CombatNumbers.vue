<script setup lang="ts">
import { SAVE_NAMES } from '@shared/dbu/constants'
import { DBU_LIMITS } from '@shared/dbu/limits'
import type { DbuSheet } from '@shared/dbu/views'
import { useCampaign } from '@renderer/app/campaign'
import CountStepper from '@renderer/ui/CountStepper.vue'
import NumberWithBreakdown from '@renderer/ui/NumberWithBreakdown.vue'
import { currentActionBar } from '../actions/current-bar'
import { rollFromSheet } from './roll'

const props = defineProps<{ sheet: DbuSheet }>()
const campaign = useCampaign()
const KEY_STAT_LABELS = { strike: 'Strike', dodge: 'Dodge', soak: 'Soak', speed: 'Speed' } as const

const setKarma = (after: number | undefined): unknown =>
  campaign.run('character.edit', { id: props.sheet.id, edits: [{ path: ['state', 'karma'], after }] })
</script>

<template>
  <div class="numbers">
    <div v-for="(label, key) in KEY_STAT_LABELS" :key="key" class="tile">
      <span class="muted">{{ label }}</span>
      <NumberWithBreakdown :label="label" :value="sheet[key]" :stat="key" />
    </div>
    <div v-for="(label, key) in SAVE_NAMES" :key="key" class="tile">
      <button
        class="roll"
        :aria-label="`Roll ${label}`"
        :title="`Roll a ${label} Save`"
        @click="rollFromSheet(sheet.id, `save.${key}`)"
      >
        {{ label }}
      </button>
      <NumberWithBreakdown :label="label" :value="sheet.saves[key]" :stat="`save.${key}`" sign />
    </div>
  </div>
  <div class="row small">
    <span v-if="currentActionBar?.id === sheet.id" class="grow"
      ><b>Counter Actions</b> <span data-pool="counter-actions">{{ currentActionBar.counterActions }}</span></span
    >
    <b>Karma</b>
    <CountStepper
      label="Karma"
      :max="Math.max(DBU_LIMITS.karma, sheet.karma)"
      :model-value="sheet.karma"
      @update:model-value="setKarma"
    />
  </div>
</template>

<style scoped>
.numbers {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 3px;
}
.tile {
  gap: 0;
  padding: 3px 0;
  font-size: 11px;
}
.tile > :last-child {
  min-width: 28px;
  font: 700 16px/24px var(--display-font);
}
.roll {
  min-height: 16px;
  color: var(--accent);
  font-weight: 600;
}
.roll:hover {
  text-decoration: underline;
}
</style>
