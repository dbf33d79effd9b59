// The changes to Ki and Capacity that only contests make.
import { clampToLimit } from '../../breakdown/collection-utils'
import { isInTurnOrder } from '../../common/combatants'
import { refundKi } from '../combat/ki'
import type { DbuDraft } from '../context'
import { getStats } from '../derive/stats'

export function emptyCapacity(draft: DbuDraft, id: string): void {
  const maxCapacity = clampToLimit(getStats(draft, id).maxCapacity.total)
  if (isInTurnOrder(draft, id))
    draft.editState(id, (state) => (state.capacitySpent = Math.max(state.capacitySpent, maxCapacity)))
}

/** Returns the Ki and the Capacity of a wager that a Duel replaces. */
export function refundWager(draft: DbuDraft, id: string, wager: number): void {
  if (wager === 0) return
  refundKi(draft, id, wager)
  draft.log(`${draft.getName(id)} takes back a wager of ${wager} Ki.`, [id], { rule: 'CON-1' })
}
