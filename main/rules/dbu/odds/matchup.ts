// The odds of one character's attack on another, outside any attack that is in progress.
import { maxBy, sum } from 'es-toolkit'
import { FOUNDATION_NAMES, FOUNDATIONS, type Foundation } from '@shared/dbu/constants'
import type { MatchupOdds, MatchupView } from '@shared/dbu/odds/views'
import { throwRuleViolation } from '@shared/errors'
import type { Distribution } from '../../dice/distribution'
import { createOption } from '../../engine/task'
import { computeAttackOdds } from '../attacks/odds'
import type { DbuReader } from '../context'
import { getThresholdLife, listThresholds } from '../derive/pools'
import { getStats, type Stats } from '../derive/stats'

const formatBasicAttack = (foundation: Foundation): string => `Basic ${FOUNDATION_NAMES[foundation]} attack`

const findBestFoundation = ({ strikes, wounds }: Stats): Foundation =>
  maxBy(FOUNDATIONS, (foundation) => strikes[foundation].total + wounds[foundation].total) ?? 'physical'

function listCrossings({ character, life, maxLife }: Stats, { min, chances }: Distribution): MatchupOdds['crossings'] {
  const lines = [
    ...listThresholds(character.build).map((line) => ({ line, lineLife: getThresholdLife(maxLife.total, line) })),
    { line: 'defeated' as const, lineLife: 0 },
  ]
  return lines.flatMap(({ line, lineLife }) =>
    life > lineLife ? { line, chance: Math.min(1, sum(chances.slice(Math.max(0, life - lineLife - min)))) } : [],
  )
}

/** `attack` is a Foundation, for a Basic Attack with the Simple Profile, or a technique's id. */
export function computeMatchup(reader: DbuReader, attackerId: string, targetId: string, attack?: string): MatchupOdds {
  if (attackerId === targetId) throwRuleViolation(`${reader.getName(attackerId)} cannot attack themself.`)
  const stats = getStats(reader, attackerId)
  const technique = stats.capabilities.techniques.find((each) => each.technique.id === attack)?.technique
  const foundation = FOUNDATIONS.find((each) => each === attack) ?? findBestFoundation(stats)
  const source = technique ? { techniqueId: technique.id } : { foundation }
  const { hitChance, expectedDamage, damage } = computeAttackOdds(reader, {
    attackerId,
    targetIds: [targetId],
    ...source,
  })
  return {
    attackLabel: technique ? technique.name || 'Unnamed technique' : formatBasicAttack(foundation),
    hitChance,
    expectedDamage,
    crossings: listCrossings(getStats(reader, targetId), damage),
  }
}

export function buildMatchupView(
  reader: DbuReader,
  { attackerId, targetId, attack }: { attackerId: string; targetId: string; attack?: string },
): MatchupView {
  const { techniques } = getStats(reader, attackerId).capabilities
  return {
    ...computeMatchup(reader, attackerId, targetId, attack),
    attacks: [
      ...FOUNDATIONS.map((foundation) => createOption(foundation, formatBasicAttack(foundation))),
      ...techniques.map(({ technique }) => createOption(technique.id, technique.name || 'Unnamed technique')),
    ],
  }
}
