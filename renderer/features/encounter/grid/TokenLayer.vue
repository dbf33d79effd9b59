<script setup lang="ts">
import { computed } from 'vue'
import type { Square } from '@shared/primitive-schemas'
import GridToken from './GridToken.vue'
import { ARROW_DELTAS } from './layout'
import type { Token } from './props'
import type { GridTargeting } from './targeting'

const props = defineProps<{
  tokens: Token[]
  cellSize: number
  selectedId?: string
  targeting?: GridTargeting
  markedIds?: readonly string[]
  /** A tool is on, so a token counts as the squares beneath it. */
  isPassive: boolean
}>()
const emit = defineEmits<{
  select: [id: string]
  hover: [id: string | null]
  target: [id: string, isAdditive: boolean]
  press: [event: PointerEvent, token: Token]
  nudge: [token: Token, delta: Square]
}>()

const picking = computed(() => (props.targeting?.kind === 'token' ? props.targeting : undefined))
const items = computed(() => {
  const { sourceId, targetIds, pickedIds = props.markedIds, notes } = picking.value ?? {}
  return props.tokens.map((token) => {
    const { who, x, y, isStacked } = token
    const state = {
      ...{ who, x, y, isStacked, cellSize: props.cellSize, note: notes?.[who.id] },
      isSelected: who.id === props.selectedId,
      isMarked: pickedIds?.includes(who.id) ?? false,
      isDimmed: who.id !== sourceId && targetIds?.includes(who.id) === false,
    }
    return { token, state, memoKey: Object.values(state) }
  })
})

function handleFocus(id: string): void {
  if (props.targeting || props.isPassive) emit('hover', id)
  else emit('select', id)
}

function handleKey(event: KeyboardEvent, token: Token): void {
  const delta = ARROW_DELTAS[event.key]
  if (!delta || props.targeting || props.isPassive) return
  event.preventDefault()
  emit('nudge', token, delta)
}
</script>

<template>
  <div :class="{ picking: picking || isPassive }">
    <GridToken
      v-for="{ token, state, memoKey } in items"
      :key="token.who.id"
      v-memo="memoKey"
      v-bind="state"
      @focus="handleFocus(token.who.id)"
      @blur="emit('hover', null)"
      @pointerenter="emit('hover', token.who.id)"
      @pointerleave="emit('hover', null)"
      @click="picking && emit('target', token.who.id, $event.shiftKey)"
      @pointerdown="emit('press', $event, token)"
      @keydown="handleKey($event, token)"
    />
  </div>
</template>

<style scoped>
.token {
  position: absolute;
  touch-action: none;
}
.picking .token {
  cursor: crosshair;
}
</style>
