// ATK-2: declaring an attack and paying for it.
import type { AttackDeclaration } from '@shared/dbu/attacks/commands'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { throwRuleViolation } from '@shared/errors'
import { isInTurnOrder } from '../../common/combatants'
import { incrementUsageCount, setUsageCount } from '../../common/usage'
import { countUltimateUse } from '../combat/actions'
import { inflictCondition } from '../combat/conditions'
import { endEnergyCharge } from '../combat/energy-charges'
import { getSpendableKi } from '../combat/ki'
import { emitManeuverEvents, payManeuver } from '../combat/maneuver-payment'
import type { DbuDraft } from '../context'
import { computeAttackCost, computePayment, payAttack } from './attack-costs'
import { getAttackStats, SIMPLE_PROFILE } from './attack-stats'
import { createAttackData, formatAttack, getProfileId, isChargedAttack } from './declaration'
import { foldAttackRules } from './registry'
import { continueAttack } from './sequence'
import { getManeuverId, toManeuverSituation } from './situations'
import { countDiminishingOffense } from './strike-limits'
import { formatTargets } from './strike-step'
import { emitDeclarationEvents } from './targeting-events'
import type { AttackData } from './tasks'
import type { AttackStats, StartOptions } from './types'
import * as violations from './violations'

/** Counts the attack for the round's limits. */
function countAttack(draft: DbuDraft, attack: AttackStats): void {
  const { data, signature } = attack
  const { attackerId: id } = data
  if (!isInTurnOrder(draft, id)) return
  if (signature) countUltimateUse(draft, id, signature)
  else if (getProfileId(data) !== SIMPLE_PROFILE)
    incrementUsageCount(draft, id, 'round', violations.getProfileUsageKey(getProfileId(data)))
  const { count, stacks } = countDiminishingOffense(draft, attack)
  inflictCondition(draft, id, 'diminishing-offense', 'round', { stacks, isSilent: true })
  setUsageCount(draft, id, 'round', 'attack', count)
}

function logDeclaration(draft: DbuDraft, attack: AttackStats, ki: number): void {
  const { data, signature } = attack
  const targetIds = data.targets.map(({ id }) => id)
  const summary = `${draft.getName(data.attackerId)} attacks ${formatTargets(draft, targetIds)}`
  const calledShot = data.calledShot ? ', as a Called Shot,' : ''
  draft.label ||= summary
  draft.log(`${summary}${calledShot} with ${formatAttack(draft, attack)}${ki > 0 ? ` for ${ki} Ki` : ''}.`, [
    data.attackerId,
    ...targetIds,
    ...(signature?.from ? [signature.from.id] : []),
  ])
}

/** Pays for the attack and raises its first step. Several calls in one command queue their attacks in that order. */
export function startAttack(draft: DbuDraft, declaration: AttackDeclaration, options: StartOptions = {}): void {
  const { attackerId } = declaration
  violations.requireValidTargets(draft, declaration)
  const declared: AttackData = { ...createAttackData(draft, declaration, options), sequenceId: draft.context.newId() }
  if (declared.targets.length === 0)
    throwRuleViolation(declared.aim ? 'Nobody is inside that area.' : 'An attack needs a target.', 'ATK-2')
  violations.requireCalledShotTarget(draft, declared)

  const maneuverId = getManeuverId(declared)
  const maneuverOptions = violations.getManeuverOptions(draft, getAttackStats(draft, declared))
  const { freeManeuver } = payManeuver(draft, attackerId, maneuverId, { ...maneuverOptions, defersEvents: true })
  if (freeManeuver) declared.isOutOfSequence = true
  if (declared.calledShot)
    payManeuver(draft, attackerId, MANEUVER_IDS.calledShot, { ...violations.CALLED_SHOT_OPTIONS, defersEvents: true })

  // The adjustments that waited for a free Maneuver apply from here on.
  const attack = getAttackStats(draft, declared)
  for (const { message, rule } of violations.listAttackViolations(draft, attack, options))
    draft.rejectUnlessOverridden(message, [attackerId, ...declared.targets.map(({ id }) => id)], rule)
  const kiCost = computeAttackCost(draft, attack)
  const payment = computePayment(draft, attack, kiCost)
  logDeclaration(draft, attack, payment.ki)
  // An overridden command can pay less than the cost, and no more than what it paid may be refunded.
  const paidKi = Math.min(kiCost, getSpendableKi(draft, attackerId))
  payAttack(draft, attackerId, payment)
  countAttack(draft, attack)
  if (isChargedAttack(draft, declared)) endEnergyCharge(draft, attackerId)

  const paid: AttackData = {
    ...declared,
    ...(paidKi > 0 && { paidKi }),
    ...(violations.defersRangeCheck(attack, options) && { checksRange: true }),
  }
  const data = foldAttackRules(
    paid,
    (rules, each) => rules.onDeclared?.(draft, getAttackStats(draft, each)) ?? undefined,
  )
  continueAttack(draft, data, 'declaration', (promptId) => {
    const situation = toManeuverSituation(draft, data, getAttackStats(draft, data).attacker.situation)
    const targetIds = data.targets.map(({ id }) => id)
    emitManeuverEvents(draft, attackerId, maneuverId, { situation, targetIds, promptId })
    emitDeclarationEvents(draft, data, promptId)
  })
}
