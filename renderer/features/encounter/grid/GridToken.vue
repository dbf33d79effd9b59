<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import type { CombatantView } from '@shared/views'
import CharacterPortrait from '@renderer/ui/CharacterPortrait.vue'
import { formatSquare } from '@renderer/ui/format'
import { getBoxStyle } from './layout'

const props = defineProps<{
  who: CombatantView
  x: number
  y: number
  cellSize: number
  isStacked: boolean
  isSelected: boolean
  /** It is a target, or inside an area. */
  isMarked: boolean
  /** It cannot be picked. */
  isDimmed: boolean
  note?: string
}>()
const size = computed(() => props.who.side * props.cellSize)
const ringWidth = computed(() => (size.value < 36 ? 2 : 3))
/** A small token has no room for a gap inside its ring. */
const portraitSize = computed(() => size.value - 1 - 2 * ringWidth.value - (size.value < 30 ? 0 : 3))
</script>

<template>
  <button
    class="token"
    :class="{
      stacked: isStacked,
      turn: who.hasTurn,
      defeated: who.gauge?.value === 0,
      concealed: who.hidden,
      marked: isMarked,
      dimmed: isDimmed,
    }"
    :style="{
      ...getBoxStyle({ x, y, side: who.side }, cellSize),
      '--ring': who.sideId ? `var(--side-${who.sideId})` : 'var(--line-strong)',
      '--ring-width': `${ringWidth}px`,
    }"
    :data-combatant-id="who.id"
    :aria-label="`${who.name}, ${formatSquare({ x, y })}${who.hidden ? ', hidden' : ''}`"
    :aria-description="note"
    :aria-pressed="isSelected"
    :title="who.name"
  >
    <CharacterPortrait :who="who" :size="portraitSize" />
    <EyeOff v-if="who.hidden" class="hidden-mark" aria-hidden="true" />
    <span v-if="note" class="note" :class="{ below: y === 0 }" :data-note="note" />
  </button>
</template>

<style scoped>
.token {
  display: grid;
  place-items: center;
  border-radius: 34%;
  cursor: grab;
}
.token::before {
  content: '';
  position: absolute;
  inset: 1px 0 0 1px;
  border: var(--ring-width) solid var(--ring);
  border-radius: inherit;
  background: var(--card);
}
.portrait {
  position: relative;
  margin: 1px 0 0 1px;
}
.turn::before {
  box-shadow:
    0 0 0 2px var(--accent),
    0 0 10px 2px var(--accent);
}
.marked {
  z-index: 1;
}
.marked::before {
  box-shadow:
    0 0 0 2px var(--card),
    0 0 0 5px var(--bad);
}
.stacked {
  scale: 0.7;
  translate: 20% 20%;
}
.concealed::before {
  border-style: dashed;
}
.concealed .portrait {
  opacity: 0.55;
}
.defeated {
  filter: grayscale(1);
}
.defeated,
.dimmed {
  opacity: 0.45;
}
.hidden-mark {
  position: absolute;
  right: -3px;
  bottom: -3px;
  width: clamp(13px, 40%, 22px);
  height: auto;
  padding: 1.5px;
  border-radius: 50%;
  background: var(--text);
  color: var(--card);
}
.note {
  position: absolute;
  z-index: 2;
  bottom: calc(100% - 4px);
  padding: 0 4px;
  border-radius: 6px;
  background: var(--text);
  color: var(--card);
  font-size: 11px;
  font-weight: 650;
  line-height: 14px;
  white-space: nowrap;
  pointer-events: none;
}
.note.below {
  top: calc(100% - 4px);
  bottom: auto;
}
.note::before {
  content: attr(data-note);
}
</style>
