// What Elites and Villains have in a fight: Karma, Adversary Actions and the 1-on-1 Duel.
import type { Build } from '@shared/dbu/character'
import type { RoleCommands } from '@shared/dbu/roles/commands'
import { throwRuleViolation } from '@shared/errors'
import { findCombatant, isInTurnOrder } from '../../common/combatants'
import { getUsageCount, incrementUsageCount, setUsageCount } from '../../common/usage'
import { createListener } from '../../engine/events'
import { addCounterActions, checkCanManeuver, countCounterActions } from '../combat/action-economy'
import { findInstantViolation } from '../combat/maneuver-costs'
import { restorePools } from '../combat/recovery'
import { joinEvent, karmaSpentEvent, leaveEvent } from '../combat/role-events'
import { getMaxStamina, setStamina } from '../combat/stamina'
import type { DbuDraft, DbuReader } from '../context'
import { getAdversary, isEliteOrVillain } from '../derive/roles'
import { getStats } from '../derive/stats'

const MANEUVER_PRICE = 2

/** ADV-1, MIN-1: the Karma with which a Minion or an Adversary enters a fight, or null for anyone else. */
export function getEncounterKarma(build: Build): number | null {
  const adversary = getAdversary(build)
  if (!adversary) return build.minion ? 0 : null
  const { category, playerCount } = adversary
  return { standard: 0, elite: Math.max(1, Math.floor(playerCount / 2)), villain: playerCount }[category]
}

/** ADV-5: Minions and Adversaries have no Karma between fights. */
export function resetKarma(draft: DbuDraft, id: string, isInFight: boolean): void {
  const karma = getEncounterKarma(draft.getCharacter(id).build)
  if (karma !== null) draft.editState(id, (state) => (state.karma = isInFight ? karma : 0))
}

function recoverOnLastKarma(draft: DbuDraft, { id }: { id: string }): void {
  const { name, build, state } = draft.getCharacter(id)
  if (!isEliteOrVillain(build) || state.karma > 0 || state.dead || !findCombatant(draft, id)) return
  if (getUsageCount(draft, id, 'encounter', 'role:karmaRecovery') > 0) return
  incrementUsageCount(draft, id, 'encounter', 'role:karmaRecovery')
  draft.log(`${name} runs out of Karma.`, [id], { rule: 'ADV-5' })
  const { maxLife, maxKi } = getStats(draft, id)
  restorePools(draft, id, { life: Math.floor(maxLife.total / 4), ki: Math.floor(maxKi.total / 4) })
}

export const ADVERSARY_LISTENERS = [
  createListener(joinEvent, (draft, { id }) => resetKarma(draft, id, true)),
  createListener(karmaSpentEvent, recoverOnLastKarma),
  createListener(leaveEvent, (draft, { id }) => {
    resetKarma(draft, id, false)
    draft.editState(id, (state) => delete state.isInOneOnOneDuel)
  }),
]

function requireEliteOrVillain(reader: DbuReader, id: string, rule: string): void {
  if (!isEliteOrVillain(reader.getCharacter(id).build))
    throwRuleViolation(`${reader.getName(id)} is neither an Elite nor a Villain.`, rule)
}

function requireInRound(reader: DbuReader, id: string, rule: string): void {
  requireEliteOrVillain(reader, id, rule)
  if (!isInTurnOrder(reader, id)) throwRuleViolation(`${reader.getName(id)} is not in a round of combat.`, rule)
}

export function editStamina(draft: DbuDraft, { id, use, points }: RoleCommands['dbu.setStamina']): void {
  requireEliteOrVillain(draft, id, 'ADV-3')
  draft.label = `Set ${draft.getName(id)}’s Narrative Stamina`
  if (use) draft.editState(id, (state) => (state.staminaUse = use))
  if (points === undefined) return
  requireInRound(draft, id, 'ADV-3')
  const maxPoints = getMaxStamina(draft, id)
  if (points > maxPoints)
    throwRuleViolation(`${draft.getName(id)} has at most ${maxPoints} Narrative Stamina.`, 'ADV-3')
  setStamina(draft, id, points)
}

export function setAdversaryActions(draft: DbuDraft, { id, actions }: RoleCommands['dbu.setAdversaryActions']): void {
  requireInRound(draft, id, 'ADV-4')
  draft.label = `Set ${draft.getName(id)}’s Adversary Actions`
  addCounterActions(draft, id, actions - countCounterActions(draft, id))
}

export function buyManeuver(draft: DbuDraft, { id }: RoleCommands['dbu.buyManeuver']): void {
  requireInRound(draft, id, 'ADV-4')
  checkCanManeuver(draft, id)
  const { name, state } = draft.getCharacter(id)
  if (state.isInOneOnOneDuel)
    draft.rejectUnlessOverridden(`${name} has no Adversary Actions in a 1-on-1 Duel.`, [id], 'ADV-7')
  const count = countCounterActions(draft, id)
  if (count < MANEUVER_PRICE)
    draft.rejectUnlessOverridden(
      `That takes ${MANEUVER_PRICE} Adversary Actions, and ${name} has ${count}.`,
      [id],
      'ADV-4',
    )
  const violation = findInstantViolation(draft, id)
  if (violation) draft.rejectUnlessOverridden(violation.message, [id], violation.rule)
  setUsageCount(draft, id, 'encounter', 'lastWasInstant', 1)
  setUsageCount(draft, id, 'turn', 'grantedByInstant:any', 1)
  addCounterActions(draft, id, -MANEUVER_PRICE)
  incrementUsageCount(draft, id, 'turn', 'freeManeuver:any')
  draft.label = `${name} buys a Maneuver`
  draft.log(`${name} spends ${MANEUVER_PRICE} Adversary Actions on a 1-Action Maneuver.`, [id], { rule: 'ADV-4' })
}

export function setOneOnOneDuel(draft: DbuDraft, { id, isActive }: RoleCommands['dbu.setOneOnOneDuel']): void {
  requireInRound(draft, id, 'ADV-7')
  draft.editState(id, (state) => (isActive ? (state.isInOneOnOneDuel = true) : delete state.isInOneOnOneDuel))
  draft.label = `${draft.getName(id)} ${isActive ? 'starts' : 'ends'} a 1-on-1 Duel`
  draft.log(`${draft.label}.`, [id], { rule: 'ADV-7' })
}
