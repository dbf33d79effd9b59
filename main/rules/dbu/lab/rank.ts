import { sum } from 'es-toolkit'
import type { ArgumentsOf } from '@shared/channel'
import type { dbuQueries } from '@shared/dbu/queries'
import type { RankBy } from '@shared/dbu/views'
import { ATTRIBUTES } from '@shared/dbu/constants'
import type { Ranking } from '@shared/views'
import { createPreviewDraft } from '../../engine/run-command'
import { rankRoster } from '../../common/ranking'
import { findSuppressingBond, type DbuReader } from '../context'
import { getStats, type Stats } from '../derive/stats'
import { findRestriction } from '../derive/transformations'
import { checkCanSuppress, createOneSidedBonds } from '../one-sided/create-bond'
import { computeEscapeOdds, computeManeuverOdds } from './odds'

function measureStat(reader: DbuReader, stats: Stats, by: Exclude<RankBy, 'maneuver' | 'deep'>): number {
  if (by === 'modifiers') return sum(ATTRIBUTES.map((attribute) => stats.modifiers[attribute].total))
  if (by !== 'transformations') return stats[by].total
  return stats.capabilities.transformations.filter(
    (transformation) => !findRestriction(reader, stats.capabilities, transformation, stats.tier.total),
  ).length
}

/** Scores each possible target by taking them in a draft. Whoever cannot be taken is left out. */
export function rankTargets(
  reader: DbuReader,
  { kind, dominant, by, turns, offset }: ArgumentsOf<(typeof dbuQueries)['dbu.rank']>,
): Ranking {
  return rankRoster(reader, offset, (target) => {
    const draft = createPreviewDraft(reader)
    if (by === 'maneuver') checkCanSuppress(draft, kind, dominant, target)
    else createOneSidedBonds(draft, { kind, dominant, targets: [target], choices: {}, fight: false })
    const chance = computeManeuverOdds(reader, kind, dominant, target).maneuver
    if (by === 'maneuver') return { value: chance, chance }
    if (by !== 'deep')
      return {
        value: measureStat(draft, getStats(draft, dominant), by) - measureStat(reader, getStats(reader, dominant), by),
        chance,
      }
    const bond = findSuppressingBond(draft, target)
    return { value: (bond && computeEscapeOdds(draft, bond, turns).deep.at(-1)) ?? 0, chance }
  })
}
