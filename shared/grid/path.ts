// Shortest paths around obstacles. The rules and the grid's movement range both use it.
import { minBy } from 'es-toolkit'
import type { Square } from '../primitive-schemas'
import { isSameSquare, isWithinGrid, listSquares, type Footprint, type GridSize } from './footprint'
import { DIFFICULT_GROUND, getTerrainCode, OPEN_GROUND, type Terrain } from './terrain'

export interface MovementMap {
  grid: GridSize
  terrain?: Terrain
  /** The other tokens. A path can cross a passable one, but cannot end on it. */
  tokens: readonly (Footprint & { isPassable: boolean })[]
}

export interface MovementCosts {
  /** The squares of movement that it takes to end at `corner`, or null if the mover cannot. */
  findCost(corner: Square): number | null
  /** The corners after the mover's own, up to `to`, which must have a cost. */
  getPath(to: Square): Square[]
  /** The corners at which the mover can end, its own first. */
  listDestinations(): Square[]
}

export const STEP_DIRECTIONS: readonly Square[] = [-1, 0, 1].flatMap((y) =>
  [-1, 0, 1].flatMap((x) => (x === 0 && y === 0 ? [] : { x, y })),
)

const DIFFICULT_COST = 2
const [OCCUPIED, BLOCKED] = [1, 2]

/** The squares from `from` (excluded) in `direction`, one step along its longer axis at a time. */
export function listLineSquares(from: Square, direction: Square, stepCount: number): Square[] {
  const run = Math.max(Math.abs(direction.x), Math.abs(direction.y))
  const advance = (delta: number, step: number): number => Math.sign(delta) * Math.round((Math.abs(delta) * step) / run)
  return Array.from({ length: stepCount }, (_, index) => ({
    x: from.x + advance(direction.x, index + 1),
    y: from.y + advance(direction.y, index + 1),
  }))
}

/** Runs Dijkstra's algorithm from `mover`, up to a cost of `maxCost`. */
export function computeMovementCosts(
  { grid, terrain, tokens }: MovementMap,
  mover: Footprint,
  maxCost: number,
): MovementCosts {
  const { side } = mover
  const toIndex = ({ x, y }: Square): number => y * grid.width + x
  const isInside = ({ x, y }: Square, blockSide: number): boolean => isWithinGrid(grid, { x, y, side: blockSide })
  const occupancy = new Uint8Array(grid.width * grid.height)
  for (const token of tokens) {
    for (const square of listSquares(token).filter((each) => isInside(each, 1)))
      occupancy[toIndex(square)] = Math.max(occupancy[toIndex(square)] ?? 0, token.isPassable ? OCCUPIED : BLOCKED)
  }
  // A token that has grown over an obstacle can still leave it.
  const isUnderMover = (x: number, y: number): boolean =>
    x >= mover.x && x < mover.x + side && y >= mover.y && y < mover.y + side

  const entryCosts = new Float32Array(occupancy.length)
  const isObstructed = new Uint8Array(occupancy.length)
  function getEntryCost(corner: Square): number {
    if (!isInside(corner, side)) return Infinity
    const index = toIndex(corner)
    if (entryCosts[index]) return entryCosts[index]
    let cost = 1
    for (let y = corner.y; y < corner.y + side; y++) {
      for (let x = corner.x; x < corner.x + side; x++) {
        const code = getTerrainCode(terrain, { x, y })
        const isFeature = code !== OPEN_GROUND && code !== DIFFICULT_GROUND
        const occupant = occupancy[y * grid.width + x]
        if (isFeature || occupant) isObstructed[index] = 1
        if ((isFeature || occupant === BLOCKED) && !isUnderMover(x, y)) cost = Infinity
        else if (code === DIFFICULT_GROUND) cost = Math.max(cost, DIFFICULT_COST)
      }
    }
    return (entryCosts[index] = cost)
  }

  /** A diagonal step cannot pass between two obstacles. */
  function getStepCost(from: Square, to: Square): number {
    const isDiagonal = from.x !== to.x && from.y !== to.y
    const isPinched =
      isDiagonal &&
      getEntryCost({ x: from.x, y: to.y }) === Infinity &&
      getEntryCost({ x: to.x, y: from.y }) === Infinity
    return isPinched ? Infinity : getEntryCost(to)
  }

  const costs = new Float32Array(occupancy.length).fill(Infinity)
  const getCost = (corner: Square): number => (isInside(corner, 1) ? (costs[toIndex(corner)] ?? Infinity) : Infinity)
  const start = { x: mover.x, y: mover.y }
  const cornersByCost: Square[][] = [[start]]
  const reachedCorners: Square[] = []
  costs[toIndex(start)] = 0
  for (let cost = 0; cost < cornersByCost.length; cost++) {
    for (const corner of cornersByCost[cost] ?? []) {
      if (getCost(corner) < cost) continue
      reachedCorners.push(corner)
      for (const { x, y } of STEP_DIRECTIONS) {
        const next = { x: corner.x + x, y: corner.y + y }
        if (getCost(next) <= cost + 1) continue
        const nextCost = cost + getStepCost(corner, next)
        if (nextCost > maxCost || nextCost >= getCost(next)) continue
        costs[toIndex(next)] = nextCost
        ;(cornersByCost[nextCost] ??= []).push(next)
      }
    }
  }

  function findCost(corner: Square): number | null {
    const cost = getCost(corner)
    return cost === 0 || (cost < Infinity && !isObstructed[toIndex(corner)]) ? cost : null
  }

  /** Of the cheapest paths, it takes the one that stays nearest to the straight line. */
  function getPath(to: Square): Square[] {
    const computeDeviation = ({ x, y }: Square): number =>
      Math.abs((x - start.x) * (to.y - start.y) - (y - start.y) * (to.x - start.x))
    const findPrevious = (corner: Square): Square | undefined =>
      minBy(
        STEP_DIRECTIONS.map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y })).filter(
          (each) => getCost(each) + getStepCost(each, corner) === getCost(corner),
        ),
        computeDeviation,
      )
    const path: Square[] = []
    for (let corner: Square | undefined = to; corner && !isSameSquare(corner, start); corner = findPrevious(corner))
      path.push(corner)
    return path.reverse()
  }

  return { findCost, getPath, listDestinations: () => reachedCorners.filter((corner) => findCost(corner) !== null) }
}
