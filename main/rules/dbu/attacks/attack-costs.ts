// ATK-3 and ATK-4: paying for an attack and for its defences.
import { omit } from 'es-toolkit'
import { clampToLimit } from '../../breakdown/collection-utils'
import { isInTurnOrder } from '../../common/combatants'
import { addActions, addCounterActions, consumeFreeManeuver } from '../combat/action-economy'
import { loseLife } from '../combat/damage'
import { getSpendableCapacity, getSpendableKi, payKi, refundKi } from '../combat/ki'
import { getManeuverCost, type ManeuverOptions } from '../combat/maneuver-costs'
import { checkMeleeRange } from '../combat/range'
import type { DbuDraft, DbuReader } from '../context'
import { computeProfileKp, computeTechniqueKp } from '../derive/powers'
import { isCompelled } from '../derive/rolls'
import type { Stats } from '../derive/stats'
import { getAttackStats, getMatchup } from './attack-stats'
import { foldAttackRules, getDefence } from './registry'
import type { AttackData } from './tasks'
import type { AttackPayment, AttackStats, Matchup, WagerLimits } from './types'

/** The attack's Ki cost, without its wager. */
export const computeAttackCost = (reader: DbuReader, { data, attacker: { stats }, signature }: AttackStats): number =>
  clampToLimit(
    (signature
      ? computeTechniqueKp(reader, stats, signature)
      : computeProfileKp(reader, stats, data.attachments[0]?.id)
    ).total,
  )

/** The Ki that character `id` can still spend this round after paying `kiCost`. */
const countSpareKi = (reader: DbuReader, id: string, kiCost: number): number =>
  Math.max(0, Math.min(getSpendableKi(reader, id), getSpendableCapacity(reader, id)) - kiCost)

/** ATK-4. `stats` can include a situation. */
export function computeMaxWager(reader: DbuReader, stats: Stats, kiCost: number): number {
  const { effects, maxCapacity, character } = stats
  const limit = effects.hasFlag('fullWager')
    ? Infinity
    : effects.computeTotal(Math.floor(maxCapacity.total / 2), 'wager')
  return Math.min(limit, countSpareKi(reader, character.id, kiCost))
}

/** `max` is never below `min`, since a forced wager can be paid in Life. */
export function computeWagerLimits(reader: DbuReader, attack: AttackStats, kiCost: number): WagerLimits {
  const { stats } = attack.attacker
  const baseLimits = {
    min: isCompelled(stats) ? Math.ceil(stats.maxCapacity.total / 10) : 0,
    max: computeMaxWager(reader, stats, kiCost),
  }
  const { min, max } = foldAttackRules(baseLimits, (rules, limits) =>
    rules.modifyWagerLimits?.(limits, reader, attack, kiCost),
  )
  return { min, max: Math.max(min, max) }
}

export function computePayment(reader: DbuReader, attack: AttackStats, kiCost: number): AttackPayment {
  const { attackerId, wager } = attack.data
  const forcedWager = Math.min(wager, computeWagerLimits(reader, attack, kiCost).min)
  const life = Math.max(0, forcedWager - countSpareKi(reader, attackerId, kiCost))
  const ki = kiCost + wager - life
  return foldAttackRules({ ki, capacity: ki, life, extraActions: 0 }, (rules, payment) =>
    rules.modifyPayment?.(payment, reader, attack),
  )
}

export function payAttack(draft: DbuDraft, id: string, { ki, capacity, life }: AttackPayment): void {
  const usesCapacity = isInTurnOrder(draft, id) && Number.isFinite(getSpendableCapacity(draft, id))
  // `payKi` uses one Capacity for each Ki, so the difference is counted first. It can be below 0 until then.
  if (usesCapacity && capacity !== ki) draft.editState(id, (state) => (state.capacitySpent += capacity - ki))
  payKi(draft, id, ki)
  if (usesCapacity) draft.editState(id, (state) => (state.capacitySpent = Math.max(0, state.capacitySpent)))
  if (life > 0) loseLife(draft, id, life, { isOwnEffect: true })
}

export const getDefenceOptions = ({ target }: Matchup): ManeuverOptions => ({ situation: target.situation })

export function computeDefenceCost(reader: DbuReader, matchup: Matchup): number {
  const { maneuverId, computeKiCost } = getDefence(matchup.entry.defence)
  if (!maneuverId || !computeKiCost) return 0
  const options = { ...getDefenceOptions(matchup), ki: computeKiCost(matchup) }
  return clampToLimit(getManeuverCost(reader, matchup.entry.id, maneuverId, options).ki)
}

function refundSaving(draft: DbuDraft, id: string, amount: number): void {
  if (amount <= 0) return
  refundKi(draft, id, amount)
  draft.log(`That costs ${draft.getName(id)} ${amount} Ki less.`, [id])
}

/** Returns what the triggers taken since the declaration have saved, and checks the range that they could extend. */
export function settleDeclaration(draft: DbuDraft, data: AttackData): AttackData {
  const { attackerId, paidKi, checksRange, targets } = data
  if (paidKi === undefined && !checksRange && !targets.some(({ payment }) => payment)) return data
  const attack = getAttackStats(draft, data)
  // A technique that was lost since has no cost to compare with.
  if (paidKi && (attack.signature || !data.techniqueId))
    refundSaving(draft, attackerId, paidKi - computeAttackCost(draft, attack))
  for (const entry of targets) {
    const { id, payment } = entry
    if (checksRange && !attack.area) checkMeleeRange(draft, getMatchup(draft, data, entry, attack).attacker.stats, id)
    if (!payment) continue
    const { maneuverId } = getDefence(entry.defence)
    if (payment.pool && maneuverId && consumeFreeManeuver(draft, id, maneuverId))
      (payment.pool === 'actions' ? addActions : addCounterActions)(draft, id, 1)
    if (payment.ki > 0)
      refundSaving(draft, id, payment.ki - computeDefenceCost(draft, getMatchup(draft, data, entry, attack)))
  }
  return { ...omit(data, ['paidKi', 'checksRange']), targets: targets.map((entry) => omit(entry, ['payment'])) }
}
