<script setup lang="ts">
import { Flag, Pencil, Play, StepForward } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { useCampaign } from '@renderer/app/campaign'
import { getCurrentGame } from '@renderer/app/games'
import { useQuery } from '@renderer/app/query'
import IconButton from '@renderer/ui/IconButton.vue'
import { useLetterShortcut } from '@renderer/ui/pending-input'
import BattleGrid from './BattleGrid.vue'
import CombatantPanel from './CombatantPanel.vue'
import EncounterDetails from './EncounterDetails.vue'
import JournalLog from './JournalLog.vue'
import { useCombatantSelection } from './selection'
import { useTargeting } from './targeting'
import TurnOrder from './TurnOrder.vue'

const props = defineProps<{ id: string }>()
const campaign = useCampaign()
const encounter = useQuery('encounter', () => ({ id: props.id }))
const isEditing = ref(false)
const { selection, picked, selectCombatant } = useCombatantSelection(props.id, encounter)
const targeting = useTargeting()
const actionBar = useTemplateRef<{ closeForm(): void }>('actionBar')
const handleCombatantClick = (id: string): unknown => (targeting.request?.onPick ?? selectCombatant)(id)

const selected = computed(() => encounter.value?.combatants.find(({ id }) => id === selection.value?.id))
const isRunning = computed(() => encounter.value?.status === 'running' || encounter.value?.status === 'closing')
const hasPrompt = computed(() => Boolean(campaign.overview?.prompt))
const status = computed(() => {
  const { status, round = 0 } = encounter.value ?? {}
  return status === 'ended' ? 'Over' : status === 'prepared' ? 'Prepared' : round > 0 ? `Round ${round}` : 'Under way'
})

function advanceTurn(): void {
  const { round = 0, turn = null } = encounter.value ?? {}
  if (isRunning.value && !hasPrompt.value) void campaign.run('encounter.next', { round, turn })
}
useLetterShortcut('N', advanceTurn)
</script>

<template>
  <template v-if="encounter">
    <header class="row nowrap">
      <h1 class="truncate">{{ encounter.name }}</h1>
      <IconButton label="Encounter details" :icon="Pencil" @click="isEditing = true" />
      <span class="badge accent status">{{ status }}</span>
      <span v-if="encounter.secret" class="badge deep status">Secret</span>
      <component
        :is="getCurrentGame().BattlefieldBadges"
        v-if="encounter.battlefieldEntries"
        :entries="encounter.battlefieldEntries"
      />
      <span class="align-end" />
      <slot />
      <component
        :is="getCurrentGame().EncounterOdds"
        v-if="encounter.status !== 'ended' && getCurrentGame().EncounterOdds"
        :encounter="encounter"
      />
      <button
        v-if="encounter.status === 'prepared'"
        class="btn primary"
        @click="campaign.run('encounter.start', { id })"
      >
        <Play aria-hidden="true" />Start
      </button>
      <template v-if="isRunning">
        <button class="btn" aria-label="End encounter" :disabled="hasPrompt" @click="campaign.run('encounter.end', {})">
          <Flag aria-hidden="true" /><span>End <span class="wide-only">encounter</span></span>
        </button>
        <button class="btn primary" :disabled="hasPrompt" @click="advanceTurn">
          <StepForward aria-hidden="true" />{{ encounter.round > 0 ? 'Next turn' : 'Roll Initiative' }}
          <kbd aria-hidden="true">N</kbd>
        </button>
      </template>
    </header>
    <div class="panels" :class="{ gridless: !encounter.grid }">
      <TurnOrder class="order" :encounter="encounter" :selected="selected?.id" @select="handleCombatantClick" />
      <BattleGrid
        v-if="encounter.grid"
        class="grid"
        :encounter="encounter"
        :grid="encounter.grid"
        :selected="selected"
        :targeting="targeting.request?.getGridTargeting()"
        @select="selectCombatant"
        @hover="targeting.hover"
        @target="handleCombatantClick"
        @aim="targeting.request?.onAim?.($event)"
        @aim-hover="targeting.request?.onAimHover?.($event)"
        @destination="targeting.request?.onDestination?.($event)"
        @cancel="actionBar?.closeForm()"
      />
      <JournalLog class="log" :encounter="id" live />
      <CombatantPanel
        v-if="selected"
        class="panel"
        :encounter="encounter"
        :combatant="selected"
        :sheet="selection?.sheet"
      />
      <p v-else-if="selection === null" class="card panel muted">
        Add the combatants, then press Start to roll Initiative.
      </p>
    </div>
    <component
      :is="getCurrentGame().ActionBar"
      v-if="isRunning && getCurrentGame().ActionBar"
      ref="actionBar"
      :encounter="encounter"
      :picked="picked"
    />
    <EncounterDetails v-if="isEditing" :encounter="encounter" @close="isEditing = false" />
  </template>
</template>

<style scoped>
.status {
  flex: none;
}
.panels {
  display: grid;
  flex: 1;
  grid-template:
    'order grid panel' minmax(150px, 5fr)
    'order log panel' minmax(84px, 2fr) / clamp(196px, 20cqw, 300px) minmax(0, 1fr) clamp(286px, 28cqw, 400px);
  gap: 10px;
  min-height: 0;
}
.gridless {
  grid-template-areas: 'order log panel' 'order log panel';
}
.panels > * {
  contain: strict;
}
.order {
  grid-area: order;
}
.grid {
  grid-area: grid;
}
.log {
  grid-area: log;
}
.panel {
  grid-area: panel;
}
@container (width < 960px) {
  h1 {
    font-size: 20px;
  }
}
@media (height < 480px) {
  .panels {
    flex: none;
    height: calc(100vh - 24px);
  }
}
/* Three columns do not fit, so the page scrolls through the panels. */
@container (width < 760px) {
  header.nowrap {
    flex-wrap: wrap;
  }
  h1 {
    max-width: calc(100% - 120px);
  }
  .panels {
    --panel-height: min(100vh - 24px, 480px);
    flex: none;
    grid-template:
      'order panel' var(--panel-height)
      'grid grid' var(--panel-height)
      'log log' 180px / minmax(150px, 2fr) minmax(270px, 3fr);
    height: auto;
  }
  .gridless {
    grid-template: 'order panel' var(--panel-height) 'log log' 180px / minmax(150px, 2fr) minmax(270px, 3fr);
  }
}
</style>
