// PRT-4: forced wagers, wagers in Life, and extra Actions.
import { range } from 'es-toolkit'
import type { EntryOf } from '@shared/dbu/entries'
import type { Field } from '@shared/rolls'
import { createField, createOption } from '../../engine/task'
import { computeAttackCost, computeMaxWager } from '../attacks/attack-costs'
import type { AttackData } from '../attacks/tasks'
import type { AttackPayment, AttackRules, AttackStats, WagerLimits } from '../attacks/types'
import { getSpendableCapacity, getSpendableKi } from '../combat/ki'
import { findEntry, type DbuReader } from '../context'
import { getCostTier } from '../derive/powers'
import { hasAttackFlag } from './attached-parts'
import { CHOICE_KEYS, readCountChoice } from './choices'

type ExtraActions = NonNullable<EntryOf<'profile'>['perExtraAction']> & { label: string; count: number }

/** The first of the declared Profiles that takes extra Actions, with how many are spent. */
function findExtraActions(reader: DbuReader, data: AttackData): ExtraActions | undefined {
  const profile = data.attachments
    .map(({ id }) => findEntry(reader, 'profile', id))
    .find((each) => each?.perExtraAction)
  if (!profile?.perExtraAction) return undefined
  const count = readCountChoice(data, CHOICE_KEYS.extraActions, profile.perExtraAction.maxActions)
  return { ...profile.perExtraAction, label: profile.name, count }
}

function modifyDeclaration(reader: DbuReader, data: AttackData): AttackData {
  const { count = 0, charges = 0, advantageIds = [] } = findExtraActions(reader, data) ?? {}
  if (count === 0) return data
  const newIds = advantageIds.filter((id) => !data.attachments.some((each) => each.id === id))
  const attachments = [...data.attachments, ...newIds.map((id) => ({ id, stacks: 0 }))].map((each) =>
    advantageIds.includes(each.id) ? { ...each, stacks: (each.stacks ?? 1) + count } : each,
  )
  return { ...data, attachments, charges: data.charges + count * charges }
}

const paysWagerInLife = (attack: AttackStats): boolean =>
  hasAttackFlag(attack, 'lifeWager') && attack.data.choices[CHOICE_KEYS.wagerPool] === 'life'

function listFields(reader: DbuReader, attack: AttackStats): Field[] {
  const { choices } = attack.data
  const extra = findExtraActions(reader, attack.data)
  const fields: Field[] = []
  if (extra) {
    const options = range(extra.maxActions + 1).map((count) => createOption(String(count), String(count)))
    fields.push(
      createField(CHOICE_KEYS.extraActions, `${extra.label}: extra Actions`, options, String(extra.count), 'PRT-4'),
    )
  }
  if (hasAttackFlag(attack, 'lifeWager')) {
    const options = [createOption('ki', 'Ki'), createOption('life', 'Life')]
    fields.push(
      createField(CHOICE_KEYS.wagerPool, 'Pay the wager in', options, choices[CHOICE_KEYS.wagerPool], 'PRT-4'),
    )
  }
  return fields
}

/** What the attack takes without its wager, and the largest wager that its attacker can then pay. */
interface Budget {
  ki: number
  capacity: number
  extraActions: number
  affordableWager: number
}

/** Undefined if no part changes how the attack is paid for. */
function findBudget(reader: DbuReader, attack: AttackStats, getKiCost: () => number): Budget | undefined {
  const { stats } = attack.attacker
  const { attackerId } = attack.data
  const { count: extraActions = 0, kpPerTier = 0 } = findExtraActions(reader, attack.data) ?? {}
  const [wagersAllKi, halvesCapacityCost] = [
    hasAttackFlag(attack, 'wagersAllKi'),
    hasAttackFlag(attack, 'halvesCapacityCost'),
  ]
  if (extraActions === 0 && !wagersAllKi && !halvesCapacityCost && !paysWagerInLife(attack)) return undefined
  const ki = getKiCost() + extraActions * kpPerTier * getCostTier(stats)
  const capacity = halvesCapacityCost ? Math.floor(ki / 2) : ki
  // A wager in Life leaves at least 1.
  const sparePool = paysWagerInLife(attack) ? stats.life - 1 : getSpendableKi(reader, attackerId) - ki
  const spareCapacity = wagersAllKi ? stats.maxCapacity.total : getSpendableCapacity(reader, attackerId) - capacity
  return { ki, capacity, extraActions, affordableWager: Math.max(0, Math.min(sparePool, spareCapacity)) }
}

function modifyWagerLimits(limits: WagerLimits, reader: DbuReader, attack: AttackStats, kiCost: number): WagerLimits {
  const budget = findBudget(reader, attack, () => kiCost)
  if (budget && hasAttackFlag(attack, 'wagersAllKi'))
    return { min: budget.affordableWager, max: budget.affordableWager }
  // A cost of -Infinity leaves only the limit that does not depend on the pools.
  const max = budget
    ? Math.min(budget.affordableWager, computeMaxWager(reader, attack.attacker.stats, -Infinity))
    : limits.max
  return { min: hasAttackFlag(attack, 'wagersMaximum') ? Math.max(limits.min, max) : limits.min, max }
}

function modifyPayment(payment: AttackPayment, reader: DbuReader, attack: AttackStats): AttackPayment {
  const budget = findBudget(reader, attack, () => computeAttackCost(reader, attack))
  if (!budget) return payment
  const { wager } = attack.data
  // ATK-4: the part of a forced wager that cannot be afforded.
  const shortfall = Math.min(payment.life, Math.max(0, wager - budget.affordableWager))
  const life = paysWagerInLife(attack) ? wager : shortfall
  return {
    ki: budget.ki + wager - life,
    capacity: budget.capacity + (hasAttackFlag(attack, 'wagersAllKi') ? 0 : wager - shortfall),
    life,
    extraActions: payment.extraActions + budget.extraActions,
  }
}

export const PAYMENT_RULES: AttackRules = { modifyDeclaration, listFields, modifyWagerLimits, modifyPayment }
