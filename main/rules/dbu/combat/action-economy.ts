// Actions, Counter Actions and free Maneuvers.
import { sumBy } from 'es-toolkit'
import type { FreeManeuver } from '@shared/dbu/effects/constants'
import { throwRuleViolation, type RuleViolation } from '@shared/errors'
import { formatCount } from '@shared/text'
import type { UsageKey } from '@shared/usage'
import { clampToLimit } from '../../breakdown/collection-utils'
import { requireActiveCharacter } from '../../common/characters'
import { findCombatant, editCombatant, hasTurn, payActions, isInTurnOrder } from '../../common/combatants'
import { clearUsageCount, getUsageCount, incrementUsageCount, setUsageCount } from '../../common/usage'
import type { DbuDraft, DbuReader } from '../context'
import { METHODS } from '../derive/fusion-methods'
import { getStats, isDefeated, type Stats } from '../derive/stats'
import { freeManeuverEvent } from '../effect-events'
import { findFlagViolation, rejectIfFlagged } from './flags'

const BASE_ACTIONS = 3
const BASE_COUNTER_ACTIONS = 1

/** OSF-15: a held character can neither act nor be targeted. */
export function requireNotHeld(reader: DbuReader, id: string): void {
  requireActiveCharacter(reader, id)
  const bond = reader.findHoldingBond(id)
  if (bond)
    throwRuleViolation(
      `${reader.getName(id)} is inside ${reader.getName(bond.holder)}, and can neither act nor be targeted.`,
      'OSF-15',
    )
}

export function checkCanManeuver(draft: DbuDraft, id: string): void {
  requireNotHeld(draft, id)
  if (isDefeated(draft, id)) draft.rejectUnlessOverridden(`${draft.getName(id)} is Defeated.`, [id])
  rejectIfFlagged(draft, id, 'noManeuvers')
}

export function countRoundActions({ character: { build }, effects }: Stats): number {
  const fusionActions = (build.fusion && METHODS[build.fusion.method].extraActions) ?? 0
  return clampToLimit(effects.computeTotal(BASE_ACTIONS + fusionActions, 'actions'))
}

export const addActions = (draft: DbuDraft, id: string, delta: number): void =>
  editCombatant(draft, id, (combatant) => (combatant.actions = clampToLimit(Math.max(0, combatant.actions + delta))))

/** The Counter Actions that character `id` has left this round. */
export function countCounterActions(reader: DbuReader, id: string): number {
  const total = getStats(reader, id).effects.computeTotal(BASE_COUNTER_ACTIONS, 'counter-actions')
  const gainedCount = getUsageCount(reader, id, 'round', 'extraCounterAction')
  return Math.max(0, total + gainedCount - getUsageCount(reader, id, 'round', 'counterAction'))
}

/** A negative `delta` takes at most what is left. */
export function addCounterActions(draft: DbuDraft, id: string, delta: number): void {
  const key = delta > 0 ? 'extraCounterAction' : 'counterAction'
  const count = delta > 0 ? delta : Math.min(-delta, countCounterActions(draft, id))
  setUsageCount(draft, id, 'round', key, clampToLimit(getUsageCount(draft, id, 'round', key) + count))
}

/** The key without a kind is the free Maneuver of OSF-10. */
const listFreeManeuverKeys = (maneuver: FreeManeuver): UsageKey[] =>
  maneuver === 'any' ? ['freeManeuver:any', 'freeManeuver'] : [`freeManeuver:${maneuver}`]

export const countFreeManeuvers = (reader: DbuReader, id: string, maneuver: FreeManeuver): number =>
  sumBy(listFreeManeuverKeys(maneuver), (key) => getUsageCount(reader, id, 'turn', key))

/** Returns false if character `id` has no free `maneuver`. */
export function consumeFreeManeuver(draft: DbuDraft, id: string, maneuver: FreeManeuver): boolean {
  const key = listFreeManeuverKeys(maneuver).find((each) => getUsageCount(draft, id, 'turn', each) > 0)
  if (!key) return false
  setUsageCount(draft, id, 'turn', key, getUsageCount(draft, id, 'turn', key) - 1)
  freeManeuverEvent.emit(draft, { id, maneuver })
  return true
}

/** Pays for a Maneuver that has no library entry. A free Maneuver of any kind replaces 1 Action, on any turn. */
export function payUnlistedManeuver(
  draft: DbuDraft,
  id: string,
  actions: number,
  { rule }: { rule?: string } = {},
): void {
  checkCanManeuver(draft, id)
  const isFree = actions === 1 && consumeFreeManeuver(draft, id, 'any')
  if (!isFree) payActions(draft, id, actions, 'Action', rule)
  // ATK-14: a Maneuver that an Instant granted does not separate two Instants.
  if (isFree && getUsageCount(draft, id, 'turn', 'grantedByInstant:any') > 0)
    clearUsageCount(draft, id, 'turn', 'grantedByInstant:any')
  else if (actions > 0) clearUsageCount(draft, id, 'encounter', 'lastWasInstant')
}

/** The first rule for which `payUnlistedManeuver` would reject `actions` from a character who is present. */
export function findUnlistedViolation(reader: DbuReader, id: string, actions: number): RuleViolation | undefined {
  const name = reader.getName(id)
  if (isDefeated(reader, id)) return { message: `${name} is Defeated.` }
  const flagViolation = findFlagViolation(getStats(reader, id).effects, name, 'noManeuvers')
  const isFree = actions === 0 || (actions === 1 && countFreeManeuvers(reader, id, 'any') > 0)
  if (flagViolation || isFree || !isInTurnOrder(reader, id)) return flagViolation
  if (!hasTurn(reader, id)) return { message: `It is not ${name}’s turn.` }
  const availableActions = findCombatant(reader, id)?.actions ?? 0
  return actions > availableActions
    ? { message: `That takes ${formatCount(actions, 'Action')}, and ${name} has ${availableActions}.` }
    : undefined
}

export type CounterPool = 'counterActions' | 'actions'

/** Takes a Counter Action or, if none is left, one Action. Returns the pool that paid, or null if both are empty. */
export function deductCounterAction(draft: DbuDraft, id: string): CounterPool | null {
  if (countCounterActions(draft, id) > 0) {
    incrementUsageCount(draft, id, 'round', 'counterAction')
    return 'counterActions'
  }
  if (!findCombatant(draft, id)?.actions) return null
  addActions(draft, id, -1)
  return 'actions'
}

/** Pays a Counter Action for something that is not a Maneuver. Returns the pool that paid, or null if none did. */
export function spendCounterAction(draft: DbuDraft, id: string): CounterPool | null {
  if (!isInTurnOrder(draft, id)) return null
  const pool = deductCounterAction(draft, id)
  if (!pool) draft.rejectUnlessOverridden(`${draft.getName(id)} has no Counter Action left.`, [id])
  return pool
}
