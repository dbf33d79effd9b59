// The end of the Energy Charge Maneuver's effects.
import type { DbuDraft } from '../context'
import { removeConditionStacks } from './conditions'

export const GUARD_DOWN = 'condition:guard-down'

/** Drops the gathered Charges, and the Guard Down that came with them. */
export function endEnergyCharge(draft: DbuDraft, id: string): void {
  if (!draft.getCharacter(id).state.energyCharge) return
  draft.editState(id, (state) => delete state.energyCharge)
  removeConditionStacks(draft, id, GUARD_DOWN, 1, ({ until }) => until === 'encounter')
}
