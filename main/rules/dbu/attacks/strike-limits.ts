// How often an attack's Strike is rolled, and the round's limits on attacks.
import { clampToLimit } from '../../breakdown/collection-utils'
import { getUsageCount } from '../../common/usage'
import type { DbuReader } from '../context'
import type { AttackStats, Matchup } from './types'

const UNDIMINISHED_ATTACKS = 3
const MAX_REPEATS = 20
const ABSOLUTE_ATTACKS_PER_ROUND = 2

export const countStrikeRetries = ({ striker }: Matchup): number =>
  Math.min(MAX_REPEATS, striker.stats.effects.computeTotal(0, 'strike-retries'))

export const countExtraStrikes = ({ striker }: Matchup): number =>
  Math.min(MAX_REPEATS, striker.stats.effects.computeTotal(0, 'extra-strikes'))

/** ATK-10. Call it before the attack is counted as Absolute. */
export const canBeAbsolute = (reader: DbuReader, { data, attacker }: AttackStats): boolean =>
  !data.reflectorId &&
  attacker.stats.effects.hasFlag('absolute') &&
  getUsageCount(reader, data.attackerId, 'round', 'absoluteAttack') < ABSOLUTE_ATTACKS_PER_ROUND

/** ATK-12: the round's attacks once this one is counted, and the stacks that it adds. It suffers them itself. */
export function countDiminishingOffense(
  reader: DbuReader,
  { data, attacker }: AttackStats,
): { count: number; stacks: number } {
  const { effects } = attacker.stats
  const previousCount = getUsageCount(reader, data.attackerId, 'round', 'attack')
  const count = clampToLimit(previousCount + effects.computeTotal(1, 'attack-count'))
  const undiminishedCount = effects.computeTotal(UNDIMINISHED_ATTACKS, 'undiminished-attacks')
  return { count, stacks: Math.max(0, count - Math.max(previousCount, undiminishedCount)) }
}
