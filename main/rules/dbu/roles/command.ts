// The Command Maneuver, and a Minion's recovery and death (MIN-3, MIN-9).
import { uniq } from 'es-toolkit'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { RoleCommands } from '@shared/dbu/roles/commands'
import { throwRuleViolation } from '@shared/errors'
import { formatCount, formatNameList } from '@shared/text'
import { findCombatant, isInTurnOrder, isPresent } from '../../common/combatants'
import { getUsageCount, incrementUsageCount } from '../../common/usage'
import { resolveAmount } from '../../dice/amount'
import { createListener } from '../../engine/events'
import { addCounterActions } from '../combat/action-economy'
import { emitManeuverEvents, payManeuver } from '../combat/maneuver-payment'
import { getCommanderId, isCommanded } from '../combat/minion-limits'
import { restorePools } from '../combat/recovery'
import { roundEndEvent } from '../combat/role-events'
import { spendKarma } from '../combat/transform'
import type { DbuDraft, DbuReader } from '../context'
import { getPresentMasterId, getThreatFactor, listMinionIds } from '../derive/roles'
import { getStats, isDefeated } from '../derive/stats'

/** MIN-3: one Action Commands one Minion or, by our ruling, P for an Elite and 2P for a Villain. */
const countMinionsPerAction = (reader: DbuReader, masterId: string): number =>
  Math.max(1, getThreatFactor(reader.getCharacter(masterId).build))

export const getCommandCost = (reader: DbuReader, masterId: string, minionCount: number): number =>
  Math.ceil(minionCount / countMinionsPerAction(reader, masterId))

export const listUncommandedIds = (reader: DbuReader, masterId: string): string[] =>
  listMinionIds(reader, masterId).filter((id) => !isCommanded(reader, id) && !isDefeated(reader, id))

/** The first of `minionIds` that the Master's Actions pay for, and at least one, so that a refusal names the cost. */
export function takeAffordable(reader: DbuReader, masterId: string, minionIds: string[]): string[] {
  const actions = findCombatant(reader, masterId)?.actions ?? 0
  return minionIds.slice(0, Math.max(1, actions * countMinionsPerAction(reader, masterId)))
}

export function commandMinions(draft: DbuDraft, { id, minionIds }: RoleCommands['dbu.commandMinions']): void {
  const name = draft.getName(id)
  if (!isInTurnOrder(draft, id)) throwRuleViolation(`${name} is not in a round of combat.`, 'MIN-3')
  const uncommandedIds = listUncommandedIds(draft, id)
  const ids = minionIds ? uniq(minionIds) : takeAffordable(draft, id, uncommandedIds)
  if (ids.length === 0) throwRuleViolation(`${name} has no Minion left to Command this round.`, 'MIN-3')
  const invalidId = ids.find((each) => !uncommandedIds.includes(each))
  if (invalidId)
    throwRuleViolation(`${draft.getName(invalidId)} is not a Minion that awaits ${name}’s Command.`, 'MIN-3')
  const cost = getCommandCost(draft, id, ids.length)
  payManeuver(draft, id, MANEUVER_IDS.command, { extraActions: cost, rule: 'MIN-3', defersEvents: true })
  incrementUsageCount(draft, id, 'round', 'role:gaveCommand')
  for (const each of ids) {
    incrementUsageCount(draft, each, 'round', 'role:commanded')
    addCounterActions(draft, each, 1)
  }
  draft.label ||= `${name} Commands ${formatCount(ids.length, 'Minion')}`
  const names = formatNameList(ids.map((each) => draft.getName(each)))
  draft.log(`${name} Commands ${names} for ${formatCount(cost, 'Action')}.`, [id, ...ids], { rule: 'MIN-3' })
  emitManeuverEvents(draft, id, MANEUVER_IDS.command, {
    targetIds: ids,
    situation: { facts: [], values: { targets: ids.length } },
  })
}

export const minionRecoveryListener = createListener(roundEndEvent, (draft) => {
  for (const { id } of draft.encounter?.combatants ?? []) {
    const masterId = getCommanderId(draft, id)
    if (!masterId || getUsageCount(draft, masterId, 'round', 'role:gaveCommand') > 0) continue
    if (!isPresent(draft, id) || isDefeated(draft, id)) continue
    const { tier, life, ki, maxLife, maxKi } = getStats(draft, id)
    if (life === maxLife.total && ki === maxKi.total) continue
    const amount = resolveAmount(draft, id, `${tier.total}d8`)
    restorePools(draft, id, { life: amount, ki: amount })
  }
})

/** Why the Master of Minion `id` cannot pay for its life, or null if they can. */
export function findSaveRefusal(reader: DbuReader, id: string): string | null {
  const { name, state } = reader.getCharacter(id)
  const masterId = findCombatant(reader, id) && getPresentMasterId(reader, id)
  if (!masterId) return `${name} is not a Minion in a fight beside their Master.`
  if (!state.dead) return `${name} is not dead.`
  return reader.getCharacter(masterId).state.karma > 0 ? null : `${reader.getName(masterId)} has no Karma left.`
}

export function saveMinion(draft: DbuDraft, { id }: RoleCommands['dbu.saveMinion']): void {
  const refusal = findSaveRefusal(draft, id)
  if (refusal) throwRuleViolation(refusal, 'MIN-9')
  draft.label = `Save ${draft.getName(id)}`
  draft.editState(id, (state) => (state.dead = false))
  const masterId = getPresentMasterId(draft, id) ?? id
  draft.log(`${draft.getName(masterId)} saves ${draft.getName(id)}, who is only Defeated.`, [masterId, id], {
    notable: true,
    rule: 'MIN-9',
  })
  spendKarma(draft, masterId)
}
