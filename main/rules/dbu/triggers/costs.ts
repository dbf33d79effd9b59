// What an effect costs, and whether its owner can pay.
import { POOL_NAMES, type Pool } from '@shared/dbu/effects/constants'
import type { Cost } from '@shared/dbu/effects/schema'
import type { RuleViolation } from '@shared/errors'
import { findCombatant, isInTurnOrder } from '../../common/combatants'
import { countCounterActions } from '../combat/action-economy'
import { getSpendableCapacity, getSpendableKi } from '../combat/ki'
import type { DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { checkAbilityUse, findAbilityViolation } from './ability-use'
import { evaluateAmount, type EffectUse } from './effect-use'

export type FixedCost = Pick<Cost, 'pay' | 'amount'>

export const isPool = (pay: string): pay is Pool => Object.hasOwn(POOL_NAMES, pay)

/** The total cost of `use` in each pool or resource, with an "up to" cost multiplied by the quantity `spent`. */
export function listOwnCosts(reader: DbuReader, use: EffectUse, initial: FixedCost[] = []): FixedCost[] {
  const totals = new Map(initial.map(({ pay, amount }) => [pay, amount]))
  for (const cost of use.owned.effect.cost ?? []) {
    const paymentCount = Math.min(cost.upTo ?? 1, use.situation.values?.spent ?? 1)
    totals.set(cost.pay, (totals.get(cost.pay) ?? 0) + Math.max(0, evaluateAmount(reader, use, cost)) * paymentCount)
  }
  return [...totals].map(([pay, amount]) => ({ pay, amount }))
}

/** `listOwnCosts`, with the costs of the Unique Ability that `use` uses. */
export function listCosts(reader: DbuReader, use: EffectUse): FixedCost[] {
  const cost = checkAbilityUse(reader, use)?.cost
  const pools = ['actions', 'counterActions', 'ki'] as const
  return listOwnCosts(reader, use, cost && pools.flatMap((pay) => (cost[pay] > 0 ? { pay, amount: cost[pay] } : [])))
}

/** Actions and Capacity are counted only in the turn order. A cost cannot take the last Life Point. */
function countPayable(reader: DbuReader, id: string, pay: Cost['pay']): number {
  const { life, character, effects } = getStats(reader, id)
  const [ki, capacity] = [getSpendableKi(reader, id), getSpendableCapacity(reader, id)]
  if (!isPool(pay)) return effects.scope.values.get(pay) ?? 0
  if (pay === 'life') return Math.max(0, life - 1)
  if (pay === 'karma') return character.state.karma
  if (!isInTurnOrder(reader, id)) return pay === 'ki' ? ki : Infinity
  const actions = findCombatant(reader, id)?.actions ?? 0
  // An Action can be converted to a Counter Action.
  if (pay === 'counterActions') return countCounterActions(reader, id) + actions
  return { ki: Math.min(ki, capacity), capacity, actions }[pay]
}

export function formatCost(reader: DbuReader, { pay, amount }: FixedCost): string {
  if (!isPool(pay)) return `${amount} ${reader.findEntry(pay)?.name ?? pay}`
  const isPlural = amount !== 1 && (pay === 'actions' || pay === 'counterActions')
  return `${amount} ${POOL_NAMES[pay]}${isPlural ? 's' : ''}`
}

/** Returns the first cost of `use` that its owner cannot pay, if any. */
export function findCostViolation(reader: DbuReader, use: EffectUse): RuleViolation | undefined {
  const abilityViolation = findAbilityViolation(reader, use)
  if (abilityViolation) return abilityViolation
  for (const { pay, amount } of listCosts(reader, use)) {
    const payable = countPayable(reader, use.id, pay)
    const cost = formatCost(reader, { pay, amount })
    if (amount > payable) return { message: `That costs ${cost}, and ${reader.getName(use.id)} can spend ${payable}.` }
  }
  return undefined
}
