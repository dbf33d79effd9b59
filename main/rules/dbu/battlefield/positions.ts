// Reads and changes positions for the movement rules.
import type { StoredSituation } from '@shared/dbu/effects/state'
import { isSameSquare, type Footprint } from '@shared/grid/footprint'
import { computeMovementCosts, type MovementCosts } from '@shared/grid/path'
import type { Square } from '@shared/primitive-schemas'
import { editCombatant, findCombatant } from '../../common/combatants'
import { findFootprint } from '../../common/grid'
import { areAllies, listOtherCombatantIds } from '../../common/sides'
import { isAbsent } from '../combat/absence'
import type { DbuDraft, DbuReader } from '../context'
import { emitEffectEvent } from '../effect-events'
import { positionChangeEvent, type MovementCause } from './events'

export interface Token extends Footprint {
  id: string
}

export const listOtherTokens = (reader: DbuReader, id: string): Token[] =>
  listOtherCombatantIds(reader, id).flatMap((otherId) => {
    const footprint = findFootprint(reader, otherId)
    return footprint ? { ...footprint, id: otherId } : []
  })

/** GRD-7: a path can cross Allies and those at 0 Life. Returns null unless character `id` is on a grid. */
export function findMovementCosts(reader: DbuReader, id: string, maxCost: number): MovementCosts | null {
  const { grid, terrain } = reader.encounter ?? {}
  const mover = findFootprint(reader, id)
  if (!grid || !mover) return null
  const tokens = listOtherTokens(reader, id).map((token) => ({
    ...token,
    isPassable: areAllies(reader, id, token.id) || reader.getCharacter(token.id).state.life === 0,
  }))
  return computeMovementCosts({ grid, terrain, tokens }, mover, maxCost)
}

export function setPosition(draft: DbuDraft, id: string, { x, y }: Square, cause: MovementCause): void {
  const [from, to] = [findCombatant(draft, id)?.position, { x, y }]
  if (!from || isSameSquare(from, to)) return
  editCombatant(draft, id, (combatant) => (combatant.position = to))
  positionChangeEvent.emit(draft, { id, from, to, cause })
}

export function emitMovedEvent(
  draft: DbuDraft,
  id: string,
  squaresMoved: number,
  situation: StoredSituation = { facts: [] },
): void {
  if (squaresMoved > 0) emitEffectEvent(draft, id, 'moved', { ...situation, values: { squaresMoved } })
}

/** Why character `id` can no longer be moved, or false. */
export const findOffFieldReason = (reader: DbuReader, id: string): string | false =>
  isAbsent(reader, id) && `${reader.getName(id)} is no longer on the battlefield.`
