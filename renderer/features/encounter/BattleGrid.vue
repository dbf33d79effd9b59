<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, inject, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { AreaAim } from '@shared/grid/area'
import { isSameSquare } from '@shared/grid/footprint'
import { formatTerrain, getTerrainCode, OPEN_GROUND, toSquareKey } from '@shared/grid/terrain'
import type { Square } from '@shared/primitive-schemas'
import { formatSquare } from '@renderer/ui/format'
import { PORTRAIT_URL } from '@renderer/ui/injection-keys'
import { selectedSquare } from '../prompt/selected-square'
import { useAreaTool } from './grid/area-tool'
import GridToolbar from './grid/GridToolbar.vue'
import { addSquares, ARROW_DELTAS, clampToGrid, getBoxStyle, toMiddle } from './grid/layout'
import { useMoveTool } from './grid/move-tool'
import { usePaintTool } from './grid/paint-tool'
import { usePlacementTool } from './grid/placement-tool'
import type { GridProps, Token } from './grid/props'
import TerrainLayer from './grid/TerrainLayer.vue'
import { useTokenDrag } from './grid/token-drag'
import TokenLayer from './grid/TokenLayer.vue'
import ToolLayer from './grid/ToolLayer.vue'
import { scrollWithinPanel } from './scroll'

const props = defineProps<GridProps>()
const emit = defineEmits<{
  select: [id: string]
  hover: [id: string | null]
  target: [id: string, isAdditive: boolean]
  aim: [aim: AreaAim, targetIds: string[]]
  aimHover: [aim: AreaAim, targetIds: string[]]
  destination: [to: Square, rangeIndex: number]
  cancel: []
}>()
const getImageUrl = inject(PORTRAIT_URL, () => '')
const gridElement = useTemplateRef('gridElement')
const viewport = useTemplateRef('viewport')
const viewportSize = useElementSize(viewport, undefined, { box: 'border-box' })
const MIN_CELL_PIXELS = 20
const ZOOM_STEP = 1.4
/** Past this, a prompt's positions are picked with the cursor alone. */
const MAX_OPTION_BUTTONS = 64

const zoom = ref(0)
const cellSize = computed(() => {
  const fittedSize = Math.min(
    (viewportSize.width.value - 16) / props.grid.width,
    (viewportSize.height.value - 16) / props.grid.height,
  )
  return Math.floor(Math.max(MIN_CELL_PIXELS, fittedSize) * ZOOM_STEP ** zoom.value)
})

const { dragged, moveToken, startDrag, updateDrag, endDrag } = useTokenDrag(props)
const tokens = computed(() => {
  const cornerKeys = new Set<string>()
  return props.encounter.combatants.flatMap((who): Token[] => {
    if (!who.position || who.held) return []
    const isStacked = cornerKeys.has(toSquareKey(who.position))
    cornerKeys.add(toSquareKey(who.position))
    return [{ who, isStacked, side: who.side, ...(dragged.value?.who.id === who.id ? dragged.value.to : who.position) }]
  })
})
const findToken = (id: string | undefined): Token | undefined => tokens.value.find(({ who }) => who.id === id)
const selectedToken = computed(() => findToken(props.selected?.id))

const cursor = shallowRef<Square>({ x: 0, y: 0 })
function setCursor(square: Square): void {
  const next = clampToGrid(props.grid, square)
  if (!isSameSquare(next, cursor.value)) cursor.value = next
}

const { brush, paintTool, startStroke, endStroke } = usePaintTool(props, cursor)
const { placement, placementTool } = usePlacementTool(props)
const moveTool = useMoveTool(props, tokens, cursor, (to, rangeIndex) => emit('destination', to, rangeIndex))
const areaTool = useAreaTool(props, tokens, cursor, {
  onAim: (aim, targetIds) => emit('aim', aim, targetIds),
  onHover: (aim, targetIds) => emit('aimHover', aim, targetIds),
})
const tool = computed(() => paintTool.value ?? areaTool.value ?? moveTool.value ?? placementTool.value)
/** A prompt's placement leaves the tokens free to select and drag. */
const areTokensPassive = computed(() => tool.value !== null && tool.value !== placementTool.value)
const isPointerInside = ref(false)
const status = computed(() => {
  const code = isPointerInside.value ? getTerrainCode(props.encounter.terrain, cursor.value) : OPEN_GROUND
  return tool.value?.status ?? props.targeting?.label ?? (code === OPEN_GROUND ? '' : formatTerrain(code))
})

// Deferred to the next frame to avoid a forced layout.
const scrollToElement = (selector: string): unknown =>
  requestAnimationFrame(() => dragged.value || scrollWithinPanel(gridElement.value?.querySelector(selector)))
watch([zoom, () => props.selected?.id], () => scrollToElement('.reach'), { flush: 'post' })
watch([() => props.targeting?.kind, () => props.targeting?.sourceId, brush, () => Boolean(placement.value)], () => {
  if (!tool.value) return
  const token = findToken(props.targeting?.sourceId) ?? selectedToken.value
  if (!brush.value) setCursor(placement.value?.options[0] ?? (token ? toMiddle(token, token.side) : cursor.value))
  if (!placement.value) viewport.value?.focus({ preventScroll: true })
})

function getSquareAtPointer({ clientX, clientY }: MouseEvent): Square {
  const { left = 0, top = 0 } = gridElement.value?.getBoundingClientRect() ?? {}
  return { x: Math.floor((clientX - left) / cellSize.value), y: Math.floor((clientY - top) / cellSize.value) }
}

function handlePointerDown(event: PointerEvent, token?: Token): void {
  if (event.button !== 0 || !(brush.value || (token && !props.targeting))) return
  ;(event.currentTarget as HTMLElement).setPointerCapture(event.pointerId)
  setCursor(getSquareAtPointer(event))
  if (token && !brush.value) startDrag(token, cursor.value)
  else startStroke(event.shiftKey)
}

function handlePointerMove(event: PointerEvent): void {
  isPointerInside.value = true
  setCursor(getSquareAtPointer(event))
  updateDrag(cursor.value)
}

function handlePointerUp(): void {
  endDrag()
  endStroke()
}

function handleClick(event: MouseEvent): void {
  const { selected } = props
  if (brush.value || (event.target !== gridElement.value && !areTokensPassive.value)) return
  setCursor(getSquareAtPointer(event))
  if (tool.value) tool.value.confirm(cursor.value)
  else if (selected && !selected.position && !selected.held) moveToken(selected, cursor.value)
}

function handleKey(event: KeyboardEvent): void {
  const delta = ARROW_DELTAS[event.key]
  if (event.key === 'Escape' && brush.value) brush.value = null
  else if (event.key === 'Escape' && props.targeting) emit('cancel')
  else if (!tool.value || (event.target !== viewport.value && !areTokensPassive.value)) return
  else if (event.key === 'Enter' || event.key === ' ') tool.value.confirm(cursor.value)
  else if (delta) {
    if (event.shiftKey) startStroke(true)
    setCursor(addSquares(cursor.value, delta))
    scrollToElement('.cursor')
  } else return
  event.preventDefault()
  event.stopPropagation()
}
</script>

<template>
  <section class="card flush" aria-label="Grid">
    <GridToolbar
      v-model:zoom="zoom"
      v-model:brush="brush"
      :encounter="encounter"
      :status="status"
      :can-paint="encounter.status !== 'ended' && !targeting"
    />
    <div
      ref="viewport"
      class="scroll grow viewport"
      tabindex="0"
      :role="tool ? 'application' : undefined"
      :aria-label="tool ? `Cursor at ${formatSquare(cursor)}. Arrow keys move it, and Enter confirms.` : undefined"
      @keydown="handleKey"
      @keyup="$event.key === 'Shift' && endStroke()"
    >
      <div
        ref="gridElement"
        class="squares"
        :class="{ picking: tool, pictured: encounter.background }"
        :style="{ width: `${grid.width * cellSize}px`, height: `${grid.height * cellSize}px` }"
        @pointerdown.self="handlePointerDown"
        @pointermove="handlePointerMove"
        @pointerup="handlePointerUp"
        @pointerleave="isPointerInside = false"
        @click="handleClick"
      >
        <img
          v-if="encounter.background"
          class="layer"
          :src="getImageUrl(encounter.background.hash)"
          :style="{ objectFit: encounter.background.fit }"
          alt=""
        />
        <TerrainLayer
          v-if="encounter.terrain"
          class="layer"
          :grid="grid"
          :terrain="encounter.terrain"
          :feature-damage="encounter.featureDamage"
        />
        <div class="layer lines" :style="{ backgroundSize: `${cellSize}px ${cellSize}px` }" />
        <ToolLayer v-if="tool" class="layer overlay" :grid="grid" :tool="tool" />
        <div
          v-else-if="selectedToken"
          class="box reach"
          :style="getBoxStyle(selectedToken, cellSize, selectedToken.who.reach)"
        />
        <TokenLayer
          :tokens="tokens"
          :cell-size="cellSize"
          :selected-id="selected?.id"
          :targeting="targeting"
          :marked-ids="tool?.markedIds"
          :is-passive="areTokensPassive"
          @select="emit('select', $event)"
          @hover="emit('hover', $event)"
          @target="(id, isAdditive) => emit('target', id, isAdditive)"
          @press="handlePointerDown"
          @nudge="(token, delta) => moveToken(token.who, addSquares(token, delta))"
        />
        <template v-if="placement && tool === placementTool">
          <button
            v-for="option in placement.options.length > MAX_OPTION_BUTTONS ? [] : placement.options"
            :key="toSquareKey(option)"
            class="option"
            :style="getBoxStyle({ ...option, side: 1 }, cellSize)"
            :aria-label="`Choose ${formatSquare(option)}`"
            @click="selectedSquare = option"
          />
          <div
            v-if="selectedSquare"
            class="box selected"
            :style="getBoxStyle({ ...selectedSquare, side: placement.side }, cellSize)"
          />
        </template>
        <div
          v-if="tool"
          class="box cursor"
          :class="{ invalid: tool.isCursorInvalid }"
          :style="getBoxStyle(tool.cursorBox ?? { ...cursor, side: 1 }, cellSize)"
        />
      </div>
    </div>
  </section>
</template>

<style scoped>
.viewport {
  display: flex;
  outline-offset: -2px;
}
.squares {
  --grid-line: light-dark(#201d2b1f, #ffffff1c);
  position: relative;
  flex: none;
  margin: auto;
  overflow: clip;
  isolation: isolate;
  touch-action: pan-x pan-y;
  user-select: none;
}
.pictured {
  --grid-line: #00000040;
}
.picking {
  cursor: crosshair;
  touch-action: none;
}
.layer,
.box {
  position: absolute;
  pointer-events: none;
}
.layer {
  inset: 0;
  width: 100%;
  height: 100%;
}
/* Its own compositor layer, so that moving a template does not repaint the terrain. */
.overlay {
  will-change: transform;
}
.lines {
  background-image:
    linear-gradient(var(--grid-line) 1px, transparent 0), linear-gradient(90deg, var(--grid-line) 1px, transparent 0);
  box-shadow: inset -1px -1px var(--grid-line);
}
.box {
  border-radius: 6px;
}
.reach {
  border: 1px dashed var(--accent);
  background: color-mix(in oklab, var(--accent) 10%, transparent);
}
.option {
  position: absolute;
  cursor: inherit;
}
.selected {
  border: 3px solid var(--good);
  background: color-mix(in oklab, var(--good) 35%, transparent);
}
.cursor {
  z-index: 1;
  border: 2px solid var(--text);
  box-shadow: 0 0 0 1px var(--card);
}
.cursor.invalid {
  border: 2px dashed var(--bad);
}
</style>
