// GRD-3 to GRD-6: an area's Magnitude, and who is inside it.
import { shiftMagnitude, toAreaTemplate, type Area } from '@shared/dbu/battlefield/area'
import { createAreaPredicate, isFootprintInArea, type AreaAim, type AreaTemplate } from '@shared/grid/area'
import { findFootprint } from '../../common/grid'
import { areAllies, listOtherCombatantIds } from '../../common/sides'
import { computeLongRange } from '../combat/range'
import type { DbuReader } from '../context'
import { countStepsAboveLarge } from '../derive/size'
import type { Stats } from '../derive/stats'

/** `area` with the Magnitudes that its user's size and effects add. `stats` can include a situation. */
export function resolveArea({ size, effects }: Stats, area: Area): Area {
  const steps = effects.compute([{ label: 'Size', amount: countStepsAboveLarge(size) }], 'magnitude').total
  return { ...area, magnitude: shiftMagnitude(area, steps) }
}

/** `area` is a result of `resolveArea`. */
export const getAreaTemplate = (stats: Stats, area: Area): AreaTemplate =>
  toAreaTemplate(area, computeLongRange(stats) - 1)

/** Aims at the middle of character `id`. Returns null unless they are on a grid. */
export function findAimAt(reader: DbuReader, id: string): AreaAim | null {
  const footprint = findFootprint(reader, id)
  const offset = Math.floor((footprint?.side ?? 0) / 2)
  return footprint && { square: { x: footprint.x + offset, y: footprint.y + offset } }
}

/**
 * The combatants inside `area`, which is a result of `resolveArea`, in turn order. Its user is never one of them.
 * Returns null unless the user is on a grid.
 */
export function listAreaTargetIds(reader: DbuReader, stats: Stats, area: Area, aim?: AreaAim): string[] | null {
  const { id } = stats.character
  const user = findFootprint(reader, id)
  if (!user) return null
  const isInArea = createAreaPredicate(getAreaTemplate(stats, area), user, aim ?? { square: user })
  const sparesAllies = stats.effects.hasFlag('sparesAllies')
  return listOtherCombatantIds(reader, id).filter((otherId) => {
    const footprint = findFootprint(reader, otherId)
    return footprint && isFootprintInArea(isInArea, footprint) && !(sparesAllies && areAllies(reader, id, otherId))
  })
}
