// Pays for a Maneuver, counts its use and emits its events.
import { pick } from 'es-toolkit'
import { listOperations } from '@shared/dbu/effects/traverse'
import { isInTurnOrder } from '../../common/combatants'
import { clearUsageCount, getUsageCount, incrementUsageCount, setUsageCount } from '../../common/usage'
import type { DbuDraft } from '../context'
import { requireManeuver, type Maneuver } from '../derive/maneuver-access'
import { emitEffectEvent } from '../effect-events'
import {
  addActions,
  consumeFreeManeuver,
  deductCounterAction,
  requireNotHeld,
  type CounterPool,
} from './action-economy'
import { payDivineKi } from './divine-ki'
import { payKi } from './ki'
import {
  checkManeuver,
  createManeuverSituation,
  getManeuverCost,
  getManeuverUsageKey,
  isRestrictedInstant,
  type ManeuverCost,
  type ManeuverOptions,
} from './maneuver-costs'
import { toOtherSide } from './situation'

export interface ManeuverEventOptions extends Pick<ManeuverOptions, 'situation' | 'isOutOfSequence'> {
  /** Each gets the event `maneuverTargeted`. A single target is the other character of `maneuverUsed`. */
  targetIds?: readonly string[]
  /** The prompt on which the optional triggers are offered, and for which their adjustments last. */
  promptId?: string
}

export interface PaymentOptions extends ManeuverOptions, ManeuverEventOptions {
  /** The caller calls `emitManeuverEvents`, once the Maneuver has raised its prompt. */
  defersEvents?: boolean
}

export interface ManeuverPayment extends ManeuverCost {
  /** The pool that paid for a Counter Maneuver, if any did. */
  counterPool: CounterPool | null
}

export function emitManeuverEvents(
  draft: DbuDraft,
  id: string,
  maneuverId: string,
  { targetIds = [], promptId, ...options }: ManeuverEventOptions = {},
): void {
  const situation = createManeuverSituation(draft, requireManeuver(draft, maneuverId), options)
  const otherId = situation.otherId ?? (targetIds.length === 1 ? targetIds[0] : undefined)
  emitEffectEvent(draft, id, 'maneuverUsed', { ...situation, ...(otherId && { otherId }) }, promptId)
  for (const targetId of targetIds)
    emitEffectEvent(draft, targetId, 'maneuverTargeted', toOtherSide(situation, id), promptId)
}

/** ATK-14: records whether the last Maneuver was an Instant. A Maneuver that the Instant granted changes nothing. */
function recordManeuverOrder(draft: DbuDraft, id: string, maneuver: Maneuver, { freeManeuver }: ManeuverCost): void {
  if (!isInTurnOrder(draft, id) || maneuver.type === 'modifier') return
  if (freeManeuver && getUsageCount(draft, id, 'turn', `grantedByInstant:${freeManeuver}`) > 0)
    return clearUsageCount(draft, id, 'turn', `grantedByInstant:${freeManeuver}`)
  if (maneuver.type !== 'instant' || freeManeuver) return clearUsageCount(draft, id, 'encounter', 'lastWasInstant')
  if (!isRestrictedInstant(maneuver)) return
  setUsageCount(draft, id, 'encounter', 'lastWasInstant', 1)
  for (const operation of (maneuver.effects ?? []).flatMap((effect) => listOperations(effect.do)))
    if (operation.op === 'maneuver') setUsageCount(draft, id, 'turn', `grantedByInstant:${operation.maneuver}`, 1)
}

/** Rejects what `findManeuverViolation` reports, unless it is overridden. Returns what the Maneuver cost. */
export function payManeuver(
  draft: DbuDraft,
  id: string,
  maneuverId: string,
  options: PaymentOptions = {},
): ManeuverPayment {
  requireNotHeld(draft, id)
  const { maneuver, cost, usage, violations } = checkManeuver(draft, id, maneuverId, options)
  for (const { message, rule } of violations) draft.rejectUnlessOverridden(message, [id], rule)
  for (const { scope } of usage) incrementUsageCount(draft, id, scope, getManeuverUsageKey(draft, maneuver))
  recordManeuverOrder(draft, id, maneuver, cost)
  const payment: ManeuverPayment = { ...cost, counterPool: null }
  if (cost.freeManeuver) {
    consumeFreeManeuver(draft, id, cost.freeManeuver)
    // The adjustments that waited for the free Maneuver can change its Ki cost.
    Object.assign(payment, pick(getManeuverCost(draft, id, maneuverId, options), ['ki', 'divineKi']))
  }
  if (isInTurnOrder(draft, id)) {
    if (cost.actions > 0) addActions(draft, id, -cost.actions)
    for (let index = 0; index < cost.counterActions; index++) payment.counterPool = deductCounterAction(draft, id)
  }
  if (payment.ki > 0) payKi(draft, id, payment.ki)
  if (payment.divineKi > 0) payDivineKi(draft, id, payment.divineKi)
  const isOutOfSequence = options.isOutOfSequence ?? cost.freeManeuver !== undefined
  if (!options.defersEvents) emitManeuverEvents(draft, id, maneuverId, { ...options, isOutOfSequence })
  return payment
}
