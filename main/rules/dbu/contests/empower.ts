// CON-4: the Empower Maneuver.
import type { DbuCommands } from '@shared/dbu/commands'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { throwRuleViolation } from '@shared/errors'
import { clampToLimit } from '../../breakdown/collection-utils'
import { findCombatant, isInEncounter, isInTurnOrder } from '../../common/combatants'
import { getDistanceBetween } from '../../common/grid'
import { areAllies, listAllyIds, listOpponentIds } from '../../common/sides'
import { getUsageCount, incrementUsageCount } from '../../common/usage'
import { gainCondition, inflictCondition } from '../combat/conditions'
import { createNextTurnDuration } from '../combat/durations'
import { provokeExploit } from '../combat/exploit-task'
import { reduceKi } from '../combat/ki'
import { payManeuver } from '../combat/maneuver-payment'
import { getMinionEmpowerLimit } from '../combat/minion-limits'
import { addToPool } from '../combat/pools'
import { computeMeleeRange } from '../combat/range'
import { createSubjectSituation } from '../combat/situation'
import type { DbuDraft, DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { emptyCapacity } from './pools'
import { getManeuverStats, isAdjacent, requireOtherCharacter } from './targeting'

type EmpowerCommand = DbuCommands['dbu.empower']

export const EMPOWER_RULE = 'CON-4'
const MIRACLE_ACTIONS = 3
const MIRACLE_DONOR_COUNT = 4

/** The most Ki that the Maneuver can transfer, whatever its user has. */
function computeTransferLimit(reader: DbuReader, command: EmpowerCommand): number {
  const { id, targetId, actions = 1, isFull, isDistant } = command
  const stats = getManeuverStats(reader, id, MANEUVER_IDS.empower, targetId)
  const distance = getDistanceBetween(reader, id, targetId)
  const isInMelee = distance === null ? !isDistant : distance <= computeMeleeRange(stats)
  const limit = stats.effects.computeTotal(2 * stats.might.total * actions * (isInMelee ? 2 : 1), 'empower')
  return isFull ? Infinity : Math.min(limit, getMinionEmpowerLimit(stats) ?? Infinity)
}

function checkEmpower(draft: DbuDraft, { id, targetId, isFull }: EmpowerCommand): void {
  requireOtherCharacter(draft, id, targetId)
  const name = draft.getName(id)
  const minionLimit = getMinionEmpowerLimit(getStats(draft, id))
  if (minionLimit === 0) throwRuleViolation(`${name} cannot Empower.`, 'MIN-11')
  if (isFull && minionLimit !== null)
    draft.rejectUnlessOverridden(`${name} is a Minion, and cannot use Full Empowerment.`, [id], EMPOWER_RULE)
  if (findCombatant(draft, id) && !areAllies(draft, id, targetId))
    draft.rejectUnlessOverridden(`${draft.getName(targetId)} is not ${name}’s Ally.`, [id, targetId], EMPOWER_RULE)
}

/** Returns the Ki to transfer. */
function resolveAmount(draft: DbuDraft, { id, targetId, ki, isFull }: EmpowerCommand, limit: number): number {
  const [name, availableKi, target] = [draft.getName(id), getStats(draft, id).ki, getStats(draft, targetId)]
  const missingKi = target.maxKi.total - target.ki
  if (availableKi === 0) throwRuleViolation(`${name} has no Ki to transfer.`, EMPOWER_RULE)
  if (limit === 0) throwRuleViolation(`${name} has no Might to transfer Ki with.`, EMPOWER_RULE)
  if (ki === undefined && !isFull && missingKi === 0)
    throwRuleViolation(`${target.character.name}’s Ki is full. Enter an amount to transfer it anyway.`, EMPOWER_RULE)
  const amount = ki ?? Math.min(availableKi, limit, isFull ? Infinity : missingKi)
  if (amount > availableKi) throwRuleViolation(`${name} has ${availableKi} Ki, not ${amount}.`, EMPOWER_RULE)
  if (amount > limit)
    draft.rejectUnlessOverridden(`${name} can transfer at most ${limit} Ki, not ${amount}.`, [id], EMPOWER_RULE)
  return amount
}

function transferKi(draft: DbuDraft, id: string, targetId: string, amount: number): void {
  const { ki, maxKi, character } = getStats(draft, targetId)
  const excess = Math.max(0, ki + amount - maxKi.total)
  const excessText = excess > 0 ? `, of which ${excess} is over Max Ki and lost` : ''
  const text = `${draft.getName(id)} gives ${character.name} ${amount} Ki${excessText}.`
  draft.log(text, [id, targetId], { rule: EMPOWER_RULE })
  draft.editState(targetId, (state) => (state.ki = addToPool(state.ki, clampToLimit(amount), maxKi)))
  reduceKi(draft, id, amount)
}

function payFullEmpowerment(draft: DbuDraft, id: string): void {
  const until = isInEncounter(draft, id) ? 'encounter' : null
  emptyCapacity(draft, id)
  for (const condition of ['fatigued', 'impediment'] as const)
    inflictCondition(draft, id, condition, until, { rule: EMPOWER_RULE })
}

/** Counts character `id` among this round's donors to `targetId`. Returns how many there are. */
function countDonor(draft: DbuDraft, id: string, targetId: string): number {
  if (getUsageCount(draft, targetId, 'round', `contest:donor:${id}`) === 0) {
    incrementUsageCount(draft, targetId, 'round', `contest:donor:${id}`)
    incrementUsageCount(draft, targetId, 'round', 'contest:donors')
  }
  return getUsageCount(draft, targetId, 'round', 'contest:donors')
}

function grantMiracle(draft: DbuDraft, id: string): void {
  const sideIds = [id, ...listAllyIds(draft, id)]
  if (!isInTurnOrder(draft, id) || sideIds.some((each) => getUsageCount(draft, each, 'encounter', 'contest:miracle')))
    return
  incrementUsageCount(draft, id, 'encounter', 'contest:miracle')
  draft.log(`${draft.getName(id)} receives a Miracle Empowerment.`, [id], { rule: EMPOWER_RULE })
  gainCondition(draft, id, 'condition:entrusted', { until: createNextTurnDuration(draft, id) })
}

export function performEmpower(draft: DbuDraft, command: EmpowerCommand): void {
  const { id, targetId, actions = 1, isFull } = command
  checkEmpower(draft, command)
  draft.label = `${draft.getName(id)} Empowers ${draft.getName(targetId)}`
  payManeuver(draft, id, MANEUVER_IDS.empower, { actions, targetIds: [targetId], rule: EMPOWER_RULE })
  const limit = computeTransferLimit(draft, command)
  const amount = resolveAmount(draft, command, limit)
  const isMaximum = amount >= Math.min(limit, getStats(draft, id).ki)
  if (isFull) payFullEmpowerment(draft, id)
  transferKi(draft, id, targetId, amount)
  if (isMaximum && (isFull || (actions >= MIRACLE_ACTIONS && countDonor(draft, id, targetId) >= MIRACLE_DONOR_COUNT)))
    grantMiracle(draft, targetId)
  const exploiterIds = listOpponentIds(draft, id).filter((each) => each !== targetId && isAdjacent(draft, id, each))
  if (isInTurnOrder(draft, id))
    provokeExploit(draft, id, exploiterIds, createSubjectSituation(draft, MANEUVER_IDS.empower))
}
