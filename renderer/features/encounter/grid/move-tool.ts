// Shows a movement range, and the path and the cost to the cursor.
import { computed, type ComputedRef, type Ref } from 'vue'
import { computeMovementCosts } from '@shared/grid/path'
import type { Square } from '@shared/primitive-schemas'
import { formatCount } from '@shared/text'
import { clampToGrid, toCorner } from './layout'
import type { GridProps, Token } from './props'
import { traceRegion } from './region'
import type { GridTool, Highlight } from './tool'

export function useMoveTool(
  props: GridProps,
  tokens: Ref<Token[]>,
  cursor: Ref<Square>,
  onDestination: (to: Square, rangeIndex: number) => void,
): ComputedRef<GridTool | null> {
  const movement = computed(() => {
    const { targeting, grid, encounter } = props
    const mover = tokens.value.find(({ who }) => who.id === targeting?.sourceId)
    if (targeting?.kind !== 'move' || !mover) return null
    const { ranges } = targeting
    const isPassable = ({ who: { sideId, gauge } }: Token): boolean =>
      gauge?.value === 0 || (sideId !== null && sideId === mover.who.sideId)
    const others = tokens.value.flatMap((token) => (token === mover ? [] : { ...token, isPassable: isPassable(token) }))
    const limits = ranges.map(({ squares }) => squares)
    const costs = computeMovementCosts(
      { grid, terrain: encounter.terrain, tokens: others },
      mover,
      Math.max(0, ...limits),
    )
    function findRangeIndex(corner: Square): number {
      const cost = costs.findCost(corner)
      return cost === null ? -1 : limits.findIndex((limit) => cost <= limit)
    }
    const highlights = ranges.map((_, index): Highlight => ({
      region: traceRegion(grid, (square) => findRangeIndex(toCorner(square, mover.side)) === index),
      tone: index === 0 ? 'near' : 'far',
    }))
    return { mover, ranges, costs, findRangeIndex, highlights: highlights.reverse() }
  })

  return computed(() => {
    if (!movement.value) return null
    const { mover, ranges, costs, findRangeIndex, highlights } = movement.value
    const { side } = mover
    const corner = clampToGrid(props.grid, toCorner(cursor.value, side), side)
    const [cost, rangeIndex] = [costs.findCost(corner), findRangeIndex(corner)]
    const costText = cost ? `${formatCount(cost, 'square')}: ${ranges[rangeIndex]?.label}` : 'Pick a destination'
    return {
      status: cost === null ? 'Out of reach' : costText,
      highlights,
      cursorBox: { ...corner, side },
      isCursorInvalid: cost === null,
      path: cost ? [mover, ...costs.getPath(corner)].map(({ x, y }) => ({ x: x + side / 2, y: y + side / 2 })) : [],
      confirm: () => cost && onDestination(corner, rangeIndex),
    }
  })
}
