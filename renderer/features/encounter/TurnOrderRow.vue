<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import { computed, ref, useId } from 'vue'
import { SIDE_NAMES, type SideId } from '@shared/sides'
import { createOptions } from '@shared/text'
import type { CombatantView } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'
import BadgeList from '@renderer/ui/BadgeList.vue'
import PoolGauge from '@renderer/ui/PoolGauge.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { useTargeting } from './targeting'

const SIDE_OPTIONS = [...createOptions(SIDE_NAMES), { value: null, label: 'No side' }]

const props = defineProps<{ encounterId: string; combatant: CombatantView; isSelected: boolean; isEnded: boolean }>()
const emit = defineEmits<{ select: [] }>()
const campaign = useCampaign()
const targeting = useTargeting()
const nameId = useId()
const isChoosingSide = ref(false)

const rowRef = computed(() => ({ encounter: props.encounterId, id: props.combatant.id }))
const sideName = computed(() => (props.combatant.sideId ? SIDE_NAMES[props.combatant.sideId] : 'No side'))
const nextSideId = computed(() => (props.combatant.sideId === 'party' ? 'enemies' : 'party'))
const isTarget = computed(() => targeting.targetIds.includes(props.combatant.id))
const pools = computed(() => {
  const { gauge, ki, stamina, held } = props.combatant
  if (held) return gauge && gauge.value < gauge.max ? [gauge] : []
  return [gauge, ki, stamina].filter((pool) => pool !== null)
})

const toggleSideList = (): void => void (isChoosingSide.value = !isChoosingSide.value)

function setSide(sideId: SideId | null): void {
  isChoosingSide.value = false
  void campaign.run('encounter.setSide', { ...rowRef.value, sideId })
}
</script>

<template>
  <li
    :class="{ minion: combatant.masterId, concealed: combatant.hidden }"
    :style="{ '--side': combatant.sideId ? `var(--side-${combatant.sideId})` : 'var(--muted)' }"
  >
    <button
      class="choice"
      :class="{ turn: combatant.hasTurn, held: combatant.held, targetable: targeting.isActive, target: isTarget }"
      :aria-current="isSelected"
      :aria-pressed="targeting.isActive ? isTarget : undefined"
      :data-combatant-id="combatant.id"
      @click="emit('select')"
      @pointerenter="targeting.hover(combatant.id)"
      @focus="targeting.hover(combatant.id)"
      @pointerleave="targeting.hover(null)"
      @blur="targeting.hover(null)"
    >
      <span class="initiative" title="Initiative">{{ combatant.initiative ?? '–' }}</span>
      <span class="stack tight grow">
        <span class="row nowrap">
          <b :id="nameId" class="truncate grow">{{ combatant.name }}</b>
          <span
            v-if="combatant.hasTurn"
            class="actions"
            role="img"
            :aria-label="`Their turn, ${combatant.actions} left`"
            >{{ '●'.repeat(Math.min(6, combatant.actions)) || '○' }}</span
          >
        </span>
        <PoolGauge v-if="pools[0]" v-bind="pools[0]" />
        <span v-if="pools[0]" class="pools">
          <span v-for="{ label, value, max } in pools" :key="label" :title="`${label}: ${value} of ${max}`"
            >{{ label }} <b>{{ value }}</b></span
          >
        </span>
        <span v-if="combatant.secret || combatant.hidden || combatant.badges.length > 0" class="row badges"
          ><span v-if="combatant.hidden" class="badge deep">Hidden</span
          ><span v-if="combatant.hidden ? combatant.markedSecret : combatant.secret" class="badge deep">Secret</span
          ><BadgeList :badges="combatant.badges"
        /></span>
      </span>
    </button>
    <span class="controls">
      <button
        class="side"
        :disabled="isEnded"
        :aria-label="`${sideName}: move to ${SIDE_NAMES[nextSideId]}`"
        :title="`${sideName}. Click to move to ${SIDE_NAMES[nextSideId]}; Shift-click or right-click for all sides.`"
        :aria-describedby="nameId"
        @click="$event.shiftKey ? toggleSideList() : setSide(nextSideId)"
        @contextmenu.prevent="toggleSideList"
      >
        {{ combatant.sideId ? sideName[0] : '–' }}
      </button>
      <button
        class="visibility"
        :aria-label="combatant.hidden ? 'Reveal to players' : 'Hide from players'"
        :title="combatant.hidden ? 'Reveal to players' : 'Hide from players'"
        :aria-describedby="nameId"
        @click="campaign.run('encounter.setHidden', { ...rowRef, hidden: !combatant.hidden })"
      >
        <component :is="combatant.hidden ? EyeOff : Eye" aria-hidden="true" />
      </button>
    </span>
    <SelectField
      v-if="isChoosingSide"
      class="sides"
      label="Side"
      hide-label
      :options="SIDE_OPTIONS"
      :model-value="combatant.sideId"
      @update:model-value="setSide($event ?? null)"
    />
  </li>
</template>

<style scoped>
li {
  position: relative;
  content-visibility: auto;
  contain-intrinsic-size: auto 66px;
}
.choice {
  display: flex;
  gap: 7px;
  padding: 7px 30px 7px 5px;
  outline-offset: -2px;
}
.choice .stack {
  gap: 3px;
}
.minion .choice {
  padding-left: 14px;
}
.minion::before {
  content: '';
  position: absolute;
  inset: 0 auto 0 9px;
  border-left: 2px solid var(--side);
  pointer-events: none;
}
.initiative {
  display: grid;
  flex: none;
  place-items: center;
  min-width: 28px;
  height: 28px;
  border: 2px solid var(--side);
  border-radius: var(--radius-small);
  background: var(--surface-muted);
  font: 700 13px var(--display-font);
}
.minion .initiative {
  min-width: 22px;
  height: 22px;
  font-size: 11px;
}
.concealed .initiative {
  border-style: dashed;
}
.turn .initiative {
  background: var(--accent);
  color: var(--on-accent);
}
.held {
  color: var(--muted);
}
.targetable {
  cursor: crosshair;
}
.targetable:hover {
  outline: 1px dashed var(--accent);
}
.target {
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 2px var(--accent);
}
.actions {
  color: var(--accent);
  font-size: 10px;
  letter-spacing: 1px;
}
.pools {
  display: flex;
  flex-wrap: wrap;
  gap: 0 7px;
  color: var(--muted);
  font-size: 12px;
  font-weight: 400;
  line-height: 1.25;
}
.pools b {
  color: var(--text);
}
.badges {
  gap: 3px;
}
.controls {
  position: absolute;
  inset: 5px 3px auto auto;
  display: grid;
}
.controls button {
  display: grid;
  place-items: center;
  width: 24px;
  height: 24px;
  border-radius: 6px;
  outline-offset: -2px;
}
.controls button:enabled:hover {
  background: var(--line);
}
.sides {
  padding: 0 8px 6px;
}
.side {
  color: var(--side);
  font: 700 13px var(--display-font);
}
.visibility {
  color: var(--muted);
}
.concealed .visibility {
  color: var(--deep);
}
.visibility svg {
  width: 15px;
  height: 15px;
}
</style>
