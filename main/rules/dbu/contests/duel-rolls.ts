// CON-1: the roll of a Duel Clash.
import { sumBy, uniq } from 'es-toolkit'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { Roll } from '@shared/rolls'
import { createTerm } from '../../breakdown/terms'
import { withDeclaredAttachments } from '../attacks/attack-rolls'
import { getAttackStats } from '../attacks/attack-stats'
import { getSide } from '../attacks/situations'
import type { AttackData } from '../attacks/tasks'
import { createSubjectSituation, withoutRelations } from '../combat/situation'
import { findEntry, type DbuReader } from '../context'
import { createCombatRoll } from '../derive/rolls'
import { applySituation, type Stats } from '../derive/stats'

const POWER = 'condition:power'

/** The stacks of Power, and of each resource that an effect of `stats` raises the Wound for. */
function countWoundResourceStacks(reader: DbuReader, { effects }: Stats, { foundation }: AttackData): number {
  const sourceIds = ['combat', 'wound', `wound.${foundation}`]
    .flatMap((stat) => [...effects.listRules(stat), ...effects.listRules(`dice:${stat}`)])
    .flatMap(({ adjustment, owned }) =>
      'stats' in adjustment && 'amount' in adjustment && adjustment.amount > 0
        ? [owned.source.entry?.id ?? '', ...(adjustment.per ?? [])]
        : [],
    )
  const resourceIds = uniq([POWER, ...sourceIds.filter((id) => findEntry(reader, 'resource', id))])
  return sumBy(resourceIds, (id) => effects.scope.values.get(id) ?? 0)
}

interface DuelRollInput {
  attack: AttackData
  opponentId: string
  /** Of the whole side. */
  wager: number
  allyCount: number
  isInitiator: boolean
  hasAttack: boolean
}

export function createDuelRoll(reader: DbuReader, input: DuelRollInput): Roll {
  const { attack, opponentId, wager, allyCount, isInitiator, hasAttack } = input
  const { attacker, charges } = getAttackStats(reader, attack)
  const { facts, subjectIds = [], ...declared } = withoutRelations(attacker.situation)
  const side = getSide(reader, attack.attackerId, {
    ...(hasAttack && declared),
    facts: [...(hasAttack ? facts : []), 'clash', ...(isInitiator ? (['initiator'] as const) : [])],
    subjectIds: [
      ...(createSubjectSituation(reader, MANEUVER_IDS.duel).subjectIds ?? []),
      ...(hasAttack ? subjectIds : []),
    ],
    otherId: opponentId,
  })
  const stats = applySituation(side.stats, { roll: 'duel', facts: [] })
  const { effects, modifiers } = stats
  const tier = stats.tier.total
  const isMagicHigher = modifiers.MA.total > modifiers.FO.total
  const powerShot = effects.findFlag('powerShot')
  const countState = (conditionId: string): number => Math.sign(effects.scope.values.get(conditionId) ?? 0)
  const terms = [
    createTerm(isMagicHigher ? 'Magic Modifier' : 'Force Modifier', modifiers[isMagicHigher ? 'MA' : 'FO'].total),
    createTerm('Energy Charges', hasAttack ? 2 * tier * charges : 0),
    createTerm('Allies', tier * allyCount, 'CON-2'),
    createTerm('Power Shot', powerShot ? tier * (powerShot.source.stacks ?? 1) : 0),
    createTerm('Super Stacks', tier * stats.superStacks.total),
    createTerm('Raging', tier * countState('condition:raging')),
    createTerm('Mindful', tier * countState('condition:mindful')),
    createTerm('Power and resources', tier * countWoundResourceStacks(reader, stats, attack)),
    createTerm('Ki Wager', wager),
  ]
  const bonus = effects.compute(terms, 'duel')
  const roll = createCombatRoll(stats, 'Duel Clash', bonus, 'wound', `wound.${attack.foundation}`, 'duel')
  return withDeclaredAttachments(roll, side)
}
