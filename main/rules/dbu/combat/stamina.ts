// Narrative Stamina (ADV-3).
import { clampToLimit } from '../../breakdown/collection-utils'
import { isInTurnOrder } from '../../common/combatants'
import { getUsageCount, setUsageCount } from '../../common/usage'
import type { DbuDraft, DbuReader } from '../context'
import { getBaseStats } from '../derive/base-stats'
import { getThreatFactor, hasAdversaryResources, isEliteOrVillain } from '../derive/roles'

type Purpose = 'ki' | 'damage'

/** What this round's Ki costs have taken from Stamina, and from the character's own Ki. */
type PaymentKey = 'role:staminaSpentOnKi' | 'role:ownKiSpent'

const addRoundCount = (draft: DbuDraft, id: string, key: PaymentKey, delta: number): void =>
  setUsageCount(draft, id, 'round', key, clampToLimit(getUsageCount(draft, id, 'round', key) + delta))

/** 6P(bT) for an Elite, and 12P(bT) for a Villain. */
export const getMaxStamina = (reader: DbuReader, id: string): number =>
  6 * getThreatFactor(reader.getCharacter(id).build) * getBaseStats(reader, id).baseTier

/** What is left of this round's Stamina, whether or not it can be spent. */
export const getStamina = (reader: DbuReader, id: string): number =>
  Math.max(0, getMaxStamina(reader, id) - getUsageCount(reader, id, 'round', 'role:staminaSpent'))

export const setStamina = (draft: DbuDraft, id: string, points: number): void =>
  setUsageCount(draft, id, 'round', 'role:staminaSpent', Math.max(0, getMaxStamina(draft, id) - points))

/** The Stamina that would be spent automatically on `purpose`. */
export function getSpendableStamina(reader: DbuReader, id: string, purpose: Purpose): number {
  const character = reader.getCharacter(id)
  const { staminaUse = 'both' } = character.state
  const isSpent = hasAdversaryResources(character) && (staminaUse === 'both' || staminaUse === purpose)
  return isSpent && isInTurnOrder(reader, id) ? getStamina(reader, id) : 0
}

/** Covers as much of `amount` as it can, and returns the rest. */
export function spendStamina(draft: DbuDraft, id: string, amount: number, purpose: Purpose): number {
  const points = Math.min(amount, getSpendableStamina(draft, id, purpose))
  if (points <= 0) return amount
  const remaining = getStamina(draft, id) - points
  setStamina(draft, id, remaining)
  const effect = purpose === 'ki' ? `pays ${points} Ki` : `cancels ${points} damage`
  draft.log(`${draft.getName(id)}’s Narrative Stamina ${effect}: ${remaining} left.`, [id], { rule: 'ADV-3' })
  return amount - points
}

/** Spends Stamina on a Ki cost, and returns the part of `cost` that the character's own Ki must pay. */
export function payKiWithStamina(draft: DbuDraft, id: string, cost: number): number {
  const ownKi = spendStamina(draft, id, cost, 'ki')
  if (cost > 0 && isEliteOrVillain(draft.getCharacter(id).build) && isInTurnOrder(draft, id)) {
    addRoundCount(draft, id, 'role:staminaSpentOnKi', cost - ownKi)
    addRoundCount(draft, id, 'role:ownKiSpent', ownKi)
  }
  return ownKi
}

/** Reverses `payKiWithStamina` for `amount`, own Ki first since it paid last. Returns the part that goes back to Ki. */
export function refundStamina(draft: DbuDraft, id: string, amount: number): number {
  const ownKi = Math.min(amount, getUsageCount(draft, id, 'round', 'role:ownKiSpent'))
  const points = Math.min(amount - ownKi, getUsageCount(draft, id, 'round', 'role:staminaSpentOnKi'))
  if (ownKi > 0) addRoundCount(draft, id, 'role:ownKiSpent', -ownKi)
  if (points > 0) {
    addRoundCount(draft, id, 'role:staminaSpentOnKi', -points)
    setStamina(draft, id, getStamina(draft, id) + points)
  }
  return amount - points
}
