// A group of Minions attacks one target in one step (MIN-4).
import { maxBy } from 'es-toolkit'
import * as z from 'zod'
import type { AttackDeclaration } from '@shared/dbu/attacks/commands'
import { FOUNDATIONS } from '@shared/dbu/constants'
import type { RoleCommands } from '@shared/dbu/roles/commands'
import { throwRuleViolation, type RuleViolation } from '@shared/errors'
import { id as idSchema } from '@shared/primitive-schemas'
import { findCombatant, hasTurn, isPresent, listTurnIds, requireRunningEncounter } from '../../common/combatants'
import { advanceTurn } from '../../common/turns'
import { declareTask } from '../../engine/task'
import { computeAttackOdds } from '../attacks/odds'
import { startAttack } from '../attacks/start-attack'
import { findAttackViolation } from '../attacks/violations'
import { requireNotHeld } from '../combat/action-economy'
import { findMinionAttackViolation, isCommanded } from '../combat/minion-limits'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { getMasterId, isMinion, listMinionIds } from '../derive/roles'
import { isDefeated } from '../derive/stats'
import { commandMinions, takeAffordable } from './command'

const minionAttackTask = declareTask('dbu.minionAttack', z.strictObject({ id: idSchema, targetId: idSchema }))

/** The Minions who could attack at the order of character `id`: a Master, or one of the group whose turn it is. */
export function listAttackerIds(reader: DbuReader, id: string): string[] {
  const turnIds = reader.encounter ? listTurnIds(reader.encounter) : []
  const candidateIds = !hasTurn(reader, id)
    ? turnIds.filter((each) => getMasterId(reader, each) === id)
    : isMinion(reader, id)
      ? turnIds
      : listMinionIds(reader, id).filter((each) => !findCombatant(reader, each)?.acted)
  return candidateIds.filter(
    (each) => isMinion(reader, each) && !isDefeated(reader, each) && !findMinionAttackViolation(reader, each, false),
  )
}

/** The legal Basic Attack with the highest expected damage, or else why the Physical one is illegal. */
function chooseAttack(
  reader: DbuReader,
  attackerId: string,
  targetId: string,
): { declaration: AttackDeclaration } | { violation: RuleViolation } {
  // The attacker's turn may not have started yet.
  const options = { isOutOfSequence: !hasTurn(reader, attackerId) }
  const candidates = FOUNDATIONS.map((foundation) => {
    const declaration = { attackerId, targetIds: [targetId], foundation }
    return { declaration, violation: findAttackViolation(reader, declaration, options) }
  })
  const best = maxBy(
    candidates.filter(({ violation }) => !violation),
    ({ declaration }) => computeAttackOdds(reader, declaration).expectedDamage,
  )
  return best ? { declaration: best.declaration } : { violation: candidates[0]?.violation as RuleViolation }
}

export function makeGroupAttack(draft: DbuDraft, { id, targetId }: RoleCommands['dbu.groupAttack']): void {
  const [name, targetName] = [draft.getName(id), draft.getName(targetId)]
  requireRunningEncounter(draft)
  requireNotHeld(draft, targetId)
  if (draft.prompts.length > 0) throwRuleViolation('Answer or dismiss the prompt first.')
  if (isDefeated(draft, targetId)) throwRuleViolation(`${targetName} is already Defeated.`, 'MIN-4')
  const choices = listAttackerIds(draft, id)
    .filter((each) => each !== targetId)
    .map((each) => ({ id: each, ...chooseAttack(draft, each, targetId) }))
  const [firstChoice] = choices
  if (!firstChoice) throwRuleViolation(`No Minion can attack at ${name}’s order on this turn.`, 'MIN-4')
  let attackerIds = choices.flatMap((choice) => ('declaration' in choice ? choice.id : []))
  if (attackerIds.length === 0 && 'violation' in firstChoice)
    throwRuleViolation(firstChoice.violation.message, firstChoice.violation.rule)

  draft.label = `Minions attack ${targetName}`
  if (hasTurn(draft, id) && !isMinion(draft, id)) {
    const uncommandedIds = attackerIds.filter((each) => !isCommanded(draft, each))
    const isCommandOptional = uncommandedIds.length < attackerIds.length && !findCombatant(draft, id)?.actions
    if (uncommandedIds.length > 0 && !isCommandOptional)
      commandMinions(draft, { id, minionIds: takeAffordable(draft, id, uncommandedIds) })
    attackerIds = attackerIds.filter((each) => isCommanded(draft, each))
    advanceTurn(draft)
  }
  for (const each of attackerIds) minionAttackTask.defer(draft, { id: each, targetId })
}

export const minionAttackHandler = implementDbuTask(minionAttackTask, {
  getStaleReason: (reader, { id, targetId }) =>
    !(hasTurn(reader, id) && isPresent(reader, targetId) && !isDefeated(reader, targetId)) &&
    'the attack cannot be made.',
  run(draft, { id, targetId }) {
    const choice = chooseAttack(draft, id, targetId)
    if ('declaration' in choice) startAttack(draft, choice.declaration)
    else
      draft.log(`${draft.getName(id)} does not attack: ${choice.violation.message}`, [id, targetId], { rule: 'MIN-4' })
  },
})
