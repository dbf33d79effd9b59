// Divine Ki Points, which pay for God Maneuvers (MNV-6).
import type { RuleViolation } from '@shared/errors'
import { clampToLimit } from '../../breakdown/collection-utils'
import { isInTurnOrder } from '../../common/combatants'
import type { DbuDraft, DbuReader } from '../context'
import { getSpendableCapacity } from './ki'
import { applyStatChange } from './stat-changes'

export const DIVINE_KI_ID = 'resource:divine-ki-point'

const toCapacityCost = (cost: number): number => Math.ceil(cost / 2)

const countDivineKi = (reader: DbuReader, id: string): number =>
  reader.getCharacter(id).state.resources[DIVINE_KI_ID] ?? 0

export function findDivineKiViolation(reader: DbuReader, id: string, cost: number): RuleViolation | undefined {
  const [name, available] = [reader.getName(id), countDivineKi(reader, id)]
  if (cost > available) return { message: `That costs ${cost} Divine Ki, and ${name} has ${available}.`, rule: 'MNV-6' }
  const capacity = isInTurnOrder(reader, id) ? getSpendableCapacity(reader, id) : Infinity
  return toCapacityCost(cost) > capacity
    ? { message: `That uses ${toCapacityCost(cost)} Capacity, and ${name} has ${capacity} left.`, rule: 'MNV-6' }
    : undefined
}

export function payDivineKi(draft: DbuDraft, id: string, cost: number): void {
  const violation = findDivineKiViolation(draft, id, cost)
  if (violation) draft.rejectUnlessOverridden(violation.message, [id], violation.rule)
  const available = countDivineKi(draft, id)
  const paid = Math.min(cost, available)
  if (paid === 0) return
  const capacityCost = isInTurnOrder(draft, id) ? toCapacityCost(paid) : 0
  applyStatChange(draft, id, () =>
    draft.editState(id, (state) => {
      if (paid < available) state.resources[DIVINE_KI_ID] = available - paid
      else delete state.resources[DIVINE_KI_ID]
      state.capacitySpent = clampToLimit(state.capacitySpent + capacityCost)
    }),
  )
}
