// Paints terrain. One stroke is one command, and so one undo step.
import { range, uniqBy } from 'es-toolkit'
import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { computeDistance } from '@shared/grid/footprint'
import { listLineSquares } from '@shared/grid/path'
import { formatTerrain, OPEN_GROUND, toSquareKey, type TerrainCode } from '@shared/grid/terrain'
import type { Square } from '@shared/primitive-schemas'
import { useCampaign } from '@renderer/app/campaign'
import type { GridProps } from './props'
import { createSquarePredicate, traceRegion } from './region'
import type { GridTool } from './tool'

interface PaintTool {
  /** Null while the tool is off. */
  brush: Ref<TerrainCode | null>
  paintTool: ComputedRef<GridTool | null>
  /** The stroke follows the cursor until `endStroke`. */
  startStroke(isRectangle: boolean): void
  endStroke(): void
}

export const formatBrush = (code: TerrainCode): string => (code === OPEN_GROUND ? 'Erase' : formatTerrain(code))

function listRectangleSquares(a: Square, b: Square): Square[] {
  const columns = range(Math.min(a.x, b.x), Math.max(a.x, b.x) + 1)
  return range(Math.min(a.y, b.y), Math.max(a.y, b.y) + 1).flatMap((y) => columns.map((x) => ({ x, y })))
}

export function usePaintTool(props: GridProps, cursor: Ref<Square>): PaintTool {
  const campaign = useCampaign()
  const brush = ref<TerrainCode | null>(null)
  const stroke = shallowRef<{ anchor: Square | null; squares: Square[] } | null>(null)
  watch(
    [() => Boolean(props.targeting), () => props.encounter.id, () => props.encounter.status],
    () => (brush.value = null),
  )
  watch(brush, () => (stroke.value = null))
  watch(
    cursor,
    (to, from) => {
      if (!stroke.value) return
      const { anchor, squares } = stroke.value
      // A fast pointer skips squares between two events.
      const stepCount = computeDistance({ ...from, side: 1 }, { ...to, side: 1 })
      const segment = listLineSquares(from, { x: to.x - from.x, y: to.y - from.y }, stepCount)
      stroke.value = { anchor, squares: anchor ? listRectangleSquares(anchor, to) : [...squares, ...segment] }
    },
    { flush: 'sync' },
  )

  function startStroke(isRectangle: boolean): void {
    if (brush.value) stroke.value ??= { anchor: isRectangle ? cursor.value : null, squares: [cursor.value] }
  }

  function endStroke(): void {
    const squares = uniqBy(stroke.value?.squares ?? [], toSquareKey)
    stroke.value = null
    if (brush.value && squares.length > 0)
      void campaign.run('encounter.paint', { encounter: props.encounter.id, squares, code: brush.value })
  }

  const paintTool = computed((): GridTool | null => {
    if (!brush.value) return null
    const squares = stroke.value?.squares
    return {
      status: formatBrush(brush.value),
      highlights: squares ? [{ region: traceRegion(props.grid, createSquarePredicate(squares)), tone: 'brush' }] : [],
      confirm() {
        startStroke(false)
        endStroke()
      },
    }
  })
  return { brush, paintTool, startStroke, endStroke }
}
