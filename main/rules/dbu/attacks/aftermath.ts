// ATK-11 and ATK-12: Knockback, Diminishing Defense and the end of an attack.
import { clampToLimit } from '../../breakdown/collection-utils'
import { isInTurnOrder } from '../../common/combatants'
import { pushTask } from '../battlefield/tasks'
import { inflictCondition } from '../combat/conditions'
import type { DbuDraft, DbuReader } from '../context'
import { createMightRoll } from '../derive/rolls'
import { emitEffectEvent } from '../effect-events'
import { settleDeclaration } from './attack-costs'
import { shareRoll, withDeclaredAttachments } from './attack-rolls'
import { getAttackStats, getMatchup, getSideId, listMatchups } from './attack-stats'
import { getDefence, listAttackRules } from './registry'
import { continueAttack, getStages, implementAttackStep, type CoreStep } from './sequence'
import { extendSituation, getSide } from './situations'
import { formatTargets } from './strike-step'
import { attackEndTask, knockbackTask, type AttackData } from './tasks'
import type { Matchup } from './types'

/** The damaged targets who have Life left and can be moved. */
const listKnockbackMatchups = (reader: DbuReader, data: AttackData): Matchup[] =>
  listMatchups(reader, data, ({ result, damage = 0 }) => result === 'hit' && damage > 0 && !data.reflectorId).filter(
    (matchup) => {
      const { life, effects } = matchup.target.stats
      return matchup.attacker.stats.effects.hasFlag('knockback') && life > 0 && !effects.hasFlag('immovable')
    },
  )

const needsMightClash = (matchup: Matchup): boolean =>
  !listAttackRules().some((rules) => rules.winsKnockback?.(matchup))

export const knockbackHandler = implementAttackStep(knockbackTask, {
  buildQuestion(reader, data) {
    const { attackerId } = data
    const matchups = listKnockbackMatchups(reader, data).filter(needsMightClash)
    if (matchups.length === 0) return null
    const targetIds = matchups.map(({ target }) => getSideId(target))
    const { roll, terms } = shareRoll(
      matchups.map(({ attacker }) => {
        const { stats } = getSide(reader, attackerId, extendSituation(attacker.situation, ['clash', 'initiator']))
        return withDeclaredAttachments(createMightRoll(reader, stats), attacker)
      }),
    )
    return {
      title: `${reader.getName(attackerId)}’s Knockback on ${formatTargets(reader, targetIds)}`,
      rule: 'ATK-11',
      contest: {
        actors: [roll],
        opponents: targetIds.map((id) =>
          createMightRoll(reader, getSide(reader, id, { facts: ['clash'], otherId: attackerId }).stats),
        ),
        outcomes: { won: 'knocked back', lost: 'stands firm' },
        ...(matchups.length > 1 && { isSeparate: true, actorTerms: terms }),
      },
      decline: 'No Knockback',
      steps: getStages('Aftermath'),
      activeId: attackerId,
    }
  },
  run(draft, data, { won, wins = [won], declined }) {
    const matchups = listKnockbackMatchups(draft, data)
    const contested = matchups.filter(needsMightClash)
    for (const matchup of matchups) {
      if (contested.includes(matchup) && (declined || !wins[contested.indexOf(matchup)])) continue
      const { stats, situation } = matchup.attacker
      const squares = clampToLimit(Math.max(0, stats.might.total))
      pushTask.raise(draft, {
        id: getSideId(matchup.target),
        pusherId: data.attackerId,
        squares,
        isUpTo: true,
        situation,
      })
      for (const rules of listAttackRules()) rules.onKnockback?.(draft, matchup, squares)
    }
    continueAttack(draft, data, knockbackTask)
  },
})

function inflictDiminishingDefense(draft: DbuDraft, { entry: { id }, attacker, target }: Matchup): void {
  const stacks = attacker.stats.effects.computeTotal(Math.ceil(target.stats.baseTier / 2), 'diminishing-dealt')
  inflictCondition(draft, id, 'diminishing-defense', 'round', { stacks: clampToLimit(stacks), isSilent: true })
}

export const attackEndHandler = implementAttackStep(attackEndTask, {
  run(draft, declared) {
    const data = settleDeclaration(draft, declared)
    const attack = getAttackStats(draft, data)
    for (const { id, defence, damage, substitute, skipsDiminishing } of data.targets) {
      if (skipsDiminishing || getDefence(defence).facts.includes('defend') || !isInTurnOrder(draft, id)) continue
      inflictDiminishingDefense(
        draft,
        getMatchup(draft, data, { id, defence, damage: substitute ? 0 : damage }, attack),
      )
    }
    // A Reflected attack has already ended for its attacker.
    if (!data.reflectorId) {
      for (const rules of listAttackRules()) rules.onEnded?.(draft, attack)
      emitEffectEvent(draft, data.attackerId, 'attackEnded', attack.attacker.situation)
    }
    continueAttack(draft, data, attackEndTask)
  },
})

export const AFTERMATH_STEPS: CoreStep[] = [
  {
    name: 'knockback',
    task: knockbackTask,
    appliesTo: (reader, data) => listKnockbackMatchups(reader, data).length > 0,
  },
  { name: 'end', task: attackEndTask, appliesTo: () => true },
]
