// What does not fit in the build of a Minion or an Adversary.
import type { Warning } from '@shared/dbu/views'
import { formatCount } from '@shared/text'
import type { DbuReader } from '../context'
import { getMasterId, isOrdinaryMinion } from '../derive/roles'
import type { Stats } from '../derive/stats'
import { MINION_SECONDARY_TRAIT_COUNT } from './create-minion'
import { getAdversaryBudgets } from './quickplay'

export function* listRoleWarnings(
  reader: DbuReader,
  { character: { id, build }, baseStats }: Stats,
): Generator<Warning> {
  const masterId = getMasterId(reader, id)
  if (build.minion && build.masterId && !masterId)
    yield { step: 'race', rule: 'MIN-6', text: 'The Master is off the roster or is a Minion, so this Minion has none.' }
  const traitCount = baseStats.traits.filter(
    ({ tier, grantedBy }) => !grantedBy && (tier === 'secondary' || tier === 'subrace'),
  ).length
  if (masterId && isOrdinaryMinion(build) && !build.typedScores && traitCount > MINION_SECONDARY_TRAIT_COUNT)
    yield {
      step: 'traits',
      rule: 'MIN-7',
      text: `A created Minion has ${MINION_SECONDARY_TRAIT_COUNT} Secondary or Subrace Traits, not ${traitCount}.`,
    }
  const budgets = getAdversaryBudgets(build)
  if (!budgets) return
  const { points, talents } = budgets
  if (points.spent > points.allowed)
    yield {
      step: 'race',
      rule: 'ADV-1',
      text: `The category gives ${formatCount(points.allowed, 'Attribute point')}, not ${points.spent}.`,
    }
  if (build.typedScores && talents.spent > talents.allowed)
    yield { step: 'levels', rule: 'ADV-6', text: `Quickplay gives ${talents.allowed} Talents, not ${talents.spent}.` }
}
