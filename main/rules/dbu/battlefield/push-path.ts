// Where a push on the grid ends, and what it runs into.
import { minBy } from 'es-toolkit'
import { computeDistance, isWithinGrid, listSquares, type Footprint } from '@shared/grid/footprint'
import { listLineSquares, STEP_DIRECTIONS } from '@shared/grid/path'
import { findHardnessRank } from '@shared/grid/terrain'
import { LIMITS } from '@shared/limits'
import type { Square } from '@shared/primitive-schemas'
import { createFitPredicate, findFootprint } from '../../common/grid'
import type { DbuReader } from '../context'
import { listOtherTokens } from './positions'
import type { Obstacle } from './tasks'

export interface Push {
  id: string
  pusherId: string
  squares: number
  direction: Square
}

export interface PushPath extends Obstacle {
  to: Square
  squaresMoved: number
  /** The Features that are struck. `hardnessRank` is the highest of their Ranks. */
  featureSquares: Square[]
  isAtEdge: boolean
}

/** GRD-8: the path passes over the pusher. Returns null unless the pushed character is on a grid. */
export function tracePush(reader: DbuReader, { id, pusherId, squares, direction }: Push): PushPath | null {
  const { grid, terrain } = reader.encounter ?? {}
  const start = findFootprint(reader, id)
  if (!grid || !start) return null
  const isEntered = (square: Square): boolean => computeDistance(start, { ...square, side: 1 }) > 0
  const listFeatures = (corner: Square): Square[] =>
    listSquares({ ...start, ...corner }).filter((each) => isEntered(each) && findHardnessRank(terrain, each) !== null)
  /** A diagonal step cannot pass between two Features. */
  function listStruckFeatures(from: Square, to: Square): Square[] {
    const flanks = [listFeatures({ x: from.x, y: to.y }), listFeatures({ x: to.x, y: from.y })]
    return flanks.every((features) => features.length > 0) ? flanks.flat() : listFeatures(to)
  }

  const tokens = listOtherTokens(reader, id).filter((token) => computeDistance(start, token) > 0)
  const path: PushPath = { to: start, squaresMoved: 0, featureSquares: [], isAtEdge: false }
  let previous: Square = start
  for (const [index, corner] of listLineSquares(start, direction, Math.min(squares, LIMITS.gridSide)).entries()) {
    const footprint = { ...start, ...corner }
    if (!isWithinGrid(grid, footprint)) return { ...path, isAtEdge: true }
    const featureSquares = listStruckFeatures(previous, corner)
    const ranks = featureSquares.map((square) => findHardnessRank(terrain, square) ?? 0)
    if (ranks.length > 0) return { ...path, featureSquares, hardnessRank: Math.max(...ranks) }
    const overlappedTokens = tokens.filter((token) => computeDistance(footprint, token) === 0)
    const blocker = overlappedTokens.find((token) => token.id !== pusherId)
    if (blocker) return { ...path, blockerId: blocker.id }
    if (overlappedTokens.length === 0) Object.assign(path, { to: corner, squaresMoved: index + 1 })
    previous = corner
  }
  return path
}

/** GRD-9: the free adjacent position that takes `blockerId` out of the push's path, if there is one. */
export function findSidestep(reader: DbuReader, push: Push, blockerId: string): Square | undefined {
  const { encounter } = reader
  const [start, blocker] = [findFootprint(reader, push.id), findFootprint(reader, blockerId)]
  if (!encounter || !start || !blocker) return undefined
  const canFit = createFitPredicate(reader, encounter, [blockerId], { avoidsFeatures: true })
  const sweptCorners = listLineSquares(start, push.direction, Math.min(push.squares, LIMITS.gridSide))
  const isClear = (footprint: Footprint): boolean =>
    canFit(footprint) && sweptCorners.every((corner) => computeDistance({ ...start, ...corner }, footprint) > 0)
  const stepCounts = Array.from({ length: Math.max(start.side, blocker.side) }, (_, index) => index + 1)
  const candidates = stepCounts.flatMap((steps) =>
    STEP_DIRECTIONS.map(({ x, y }) => ({ ...blocker, x: blocker.x + x * steps, y: blocker.y + y * steps })),
  )
  return minBy(candidates.filter(isClear), ({ x, y }) => Math.hypot(x - blocker.x, y - blocker.y))
}
