// Melee Range and Long Range.
import { getDistanceBetween } from '../../common/grid'
import type { DbuDraft, DbuReader } from '../context'
import { countStepsAboveLarge, SIZE_TABLE } from '../derive/size'
import { getStats, type Stats } from '../derive/stats'

const BASE_LONG_RANGE = 9

export const computeMeleeRange = ({ effects, size }: Stats): number =>
  Math.max(1, effects.computeTotal(1 + SIZE_TABLE[size].reach, 'reach'))

export const getMeleeRange = (reader: DbuReader, id: string): number => computeMeleeRange(getStats(reader, id))

/** GRD-2: the distance at which Long Range starts. `stats` can include a situation. */
export const computeLongRange = ({ effects, size }: Stats): number =>
  Math.max(2, effects.computeTotal(BASE_LONG_RANGE + 2 * countStepsAboveLarge(size), 'long-range'))

export const getLongRange = (reader: DbuReader, id: string): number => computeLongRange(getStats(reader, id))

/** Returns false unless both characters are on a grid. */
export const isAtLongRange = (reader: DbuReader, stats: Stats, targetId: string): boolean =>
  (getDistanceBetween(reader, stats.character.id, targetId) ?? 0) >= computeLongRange(stats)

export function checkMeleeRange(draft: DbuDraft, stats: Stats, target: string, rule?: string): void {
  const { id } = stats.character
  if ((getDistanceBetween(draft, id, target) ?? 0) > computeMeleeRange(stats)) {
    draft.rejectUnlessOverridden(
      `${draft.getName(target)} is outside ${draft.getName(id)}’s Melee Range.`,
      [id, target],
      rule,
    )
  }
}
