// Paying and losing Ki.
import { clampToLimit } from '../../breakdown/collection-utils'
import { isInTurnOrder } from '../../common/combatants'
import type { DbuDraft, DbuReader } from '../context'
import { isEliteOrVillain } from '../derive/roles'
import { getStats } from '../derive/stats'
import { inflictCondition } from './conditions'
import { createNextTurnDuration } from './durations'
import { addToPool } from './pools'
import { exhaustTransformations } from './revert'
import { getSpendableStamina, payKiWithStamina, refundStamina } from './stamina'

/** Running out of Ki forces a character out of their Transformations. */
export function reduceKi(draft: DbuDraft, id: string, amount: number): void {
  const { ki, entered } = getStats(draft, id)
  if (amount === 0) return
  draft.editState(id, (state) => (state.ki = Math.max(0, ki - amount)))
  if (ki > amount || entered.length === 0) return
  draft.log(`${draft.getName(id)} runs out of Ki.`, [id])
  exhaustTransformations(draft, id)
  inflictCondition(draft, id, 'stress-exhaustion', createNextTurnDuration(draft, id))
}

/** The Ki that character `id` can pay now: their own, and Narrative Stamina that stands in for it (ADV-3). */
export const getSpendableKi = (reader: DbuReader, id: string): number =>
  getStats(reader, id).ki + getSpendableStamina(reader, id, 'ki')

/** The Capacity that is left this round, or Infinity for a character who ignores Capacity (ADV-3). */
export const getSpendableCapacity = (reader: DbuReader, id: string): number =>
  isEliteOrVillain(reader.getCharacter(id).build) ? Infinity : getStats(reader, id).capacity

/** Deducts a cost that uses no Capacity, from Narrative Stamina first. The caller checks that it is affordable. */
export const deductKiCost = (draft: DbuDraft, id: string, cost: number): void =>
  reduceKi(draft, id, payKiWithStamina(draft, id, cost))

export function payKi(draft: DbuDraft, id: string, cost: number): void {
  const [ki, capacity] = [getSpendableKi(draft, id), getSpendableCapacity(draft, id)]
  const name = draft.getName(id)
  if (cost > ki) draft.rejectUnlessOverridden(`That costs ${cost} Ki, and ${name} has ${ki}.`, [id])
  if (isInTurnOrder(draft, id) && capacity !== Infinity) {
    if (cost > capacity)
      draft.rejectUnlessOverridden(`That costs ${cost} Ki, and ${name} has ${capacity} Capacity left this round.`, [id])
    draft.editState(id, (state) => (state.capacitySpent = clampToLimit(state.capacitySpent + Math.min(cost, ki))))
  }
  deductKiCost(draft, id, cost)
}

/** Returns `amount` of what `payKi` took to the pools that paid it, with its Capacity. */
export function refundKi(draft: DbuDraft, id: string, amount: number): void {
  const { maxKi } = getStats(draft, id)
  const ki = refundStamina(draft, id, amount)
  const capacity = isInTurnOrder(draft, id) ? amount : 0
  draft.editState(id, (state) => {
    state.ki = addToPool(state.ki, ki, maxKi)
    state.capacitySpent = Math.max(0, state.capacitySpent - capacity)
  })
}
