// The positions of combatants on the grid.
import { computeDistance, isWithinGrid, listSquares, type Footprint } from '@shared/grid/footprint'
import { findHardnessRank } from '@shared/grid/terrain'
import type { Encounter } from '@shared/records'
import type { Square } from '@shared/primitive-schemas'
import type { CampaignReader } from '../engine/campaign-reader'
import { findCombatant, isPresent } from './combatants'

export { computeDistance, listSquares, type Footprint }

const selectPosition = (reader: CampaignReader, id: string): Square | null =>
  (reader.encounter?.grid && findCombatant(reader, id)?.position) ?? null

export function findFootprint(reader: CampaignReader, id: string): Footprint | null {
  const position = reader.select(selectPosition, id)
  return position ? { ...position, side: reader.game.turns.getFootprint(reader, id).side } : null
}

/** Returns null unless both characters are on a grid. */
export function getDistanceBetween(reader: CampaignReader, a: string, b: string): number | null {
  const [from, to] = [findFootprint(reader, a), findFootprint(reader, b)]
  return from && to && computeDistance(from, to)
}

/** Returns a predicate: a footprint is within the grid and its squares' capacity, not counting `ignoredIds`. */
export function createFitPredicate(
  reader: CampaignReader,
  encounter: Encounter,
  ignoredIds: readonly string[],
  { avoidsFeatures = false }: { avoidsFeatures?: boolean } = {},
): (footprint: Footprint) => boolean {
  const { width, height } = encounter.grid ?? { width: 0, height: 0 }
  const { turns } = reader.game
  const occupancy = new Uint8Array(width * height)
  for (const { id, position } of encounter.combatants) {
    if (!position || ignoredIds.includes(id) || !isPresent(reader, id)) continue
    for (const { x, y } of listSquares({ ...position, side: turns.getFootprint(reader, id).side })) {
      if (x < width && y < height) occupancy[y * width + x] = (occupancy[y * width + x] ?? 0) + 1
    }
  }
  const isFree = (square: Square): boolean =>
    (occupancy[square.y * width + square.x] ?? 0) < turns.squareCapacity &&
    !(avoidsFeatures && findHardnessRank(encounter.terrain, square) !== null)
  return (footprint) => isWithinGrid({ width, height }, footprint) && listSquares(footprint).every(isFree)
}

/** The corners at which a footprint of this side is exactly `steps` from the anchor. */
export function listRingCorners(anchor: Footprint, side: number, steps: number): Square[] {
  const [from, to] = [-side - steps + 1, anchor.side + steps - 1]
  const corners: Square[] = []
  for (let dy = from; dy <= to; dy++) {
    const isEdgeRow = steps === 0 || dy === from || dy === to
    for (let dx = from; dx <= to; dx += isEdgeRow ? 1 : to - from) corners.push({ x: anchor.x + dx, y: anchor.y + dy })
  }
  return corners
}

/** The free positions beside the anchor (or on it too) or, if there are none, the nearest free ones. */
export function findFreePositions(
  reader: CampaignReader,
  anchor: Footprint,
  side: number,
  onOrBeside: boolean,
): Square[] {
  const { encounter } = reader
  if (!encounter?.grid) return []
  const canFit = createFitPredicate(reader, encounter, [], { avoidsFeatures: true })
  const listFreeCorners = (steps: number): Square[] =>
    listRingCorners(anchor, side, steps).filter((corner) => canFit({ ...corner, side }))
  const freeCorners = onOrBeside ? listFreeCorners(0) : []
  const maxDistance = Math.max(encounter.grid.width, encounter.grid.height)
  for (let steps = 1; steps === 1 || (freeCorners.length === 0 && steps <= maxDistance); steps++)
    freeCorners.push(...listFreeCorners(steps))
  return freeCorners
}
