// What a Maneuver costs, and whether a character can use it now. Every function is pure.
import type { FreeManeuver } from '@shared/dbu/effects/constants'
import type { StoredSituation } from '@shared/dbu/effects/state'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { RuleViolation } from '@shared/errors'
import { formatCount } from '@shared/text'
import type { UsageKey } from '@shared/usage'
import { findCombatant, hasTurn, isInTurnOrder } from '../../common/combatants'
import { getUsageCount } from '../../common/usage'
import type { DbuReader } from '../context'
import { hasManeuverAccess, requireManeuver, type Maneuver } from '../derive/maneuver-access'
import { isMinion } from '../derive/roles'
import { getStats, isDefeated } from '../derive/stats'
import { toKiCostExpression, type EffectIndex } from '../effects/effect-index'
import { evaluateExpression } from '../effects/evaluate'
import { getLineage, getOriginalId } from '../lineage'
import { findAbsenceReason } from './absence'
import { countCounterActions, countFreeManeuvers } from './action-economy'
import { findDivineKiViolation } from './divine-ki'
import { findFlagViolation } from './flags'
import { getSpendableCapacity, getSpendableKi } from './ki'
import { getStatsInSituation } from './situation'

export interface ManeuverOptions {
  /** Replaces the entry's Action cost, for a Maneuver whose cost varies. */
  actions?: number
  /** Actions on top of the Maneuver's own, which a free or out-of-sequence use also pays. */
  extraActions?: number
  /** Replaces the entry's Ki cost, before `ki-cost.maneuver`. Without it, an entry with `kpVaries` costs no Ki here. */
  ki?: number
  /** It costs no Action or Counter Action, and can be used on any turn. */
  isOutOfSequence?: boolean
  ignoresAccess?: boolean
  /** The facts and the other character, for the effects that change costs and for the events. */
  situation?: StoredSituation
  /** The rule that a violation of a cost or a limit cites. */
  rule?: string
}

export interface ManeuverCost {
  actions: number
  counterActions: number
  ki: number
  divineKi: number
  /** The free Maneuver that replaces its own Actions, if any. */
  freeManeuver?: FreeManeuver
}

interface ManeuverUsage {
  scope: 'round' | 'encounter'
  max: number
  left: number
}

/** The Standard Maneuvers that a character who has gathered Energy Charges can still use. */
const CHARGING_MANEUVER_IDS: readonly string[] = [
  MANEUVER_IDS.energyCharge,
  MANEUVER_IDS.basicAttack,
  MANEUVER_IDS.signatureTechnique,
]
const TAIL_ATTACK_ID = 'maneuver:tail-attack'

/** A copy shares the limits of its original. */
export const getManeuverUsageKey = (reader: DbuReader, maneuver: Maneuver): UsageKey =>
  `maneuver:${getOriginalId(reader, maneuver)}`

/** `situation` with `maneuver`, and whatever it counts as, among its subjects. */
export function createManeuverSituation(
  reader: DbuReader,
  maneuver: Maneuver,
  { situation = { facts: [] }, isOutOfSequence }: ManeuverOptions = {},
): StoredSituation {
  return {
    ...situation,
    facts: isOutOfSequence ? [...situation.facts, 'outOfSequence'] : situation.facts,
    subjectIds: [...getLineage(reader, maneuver), ...(situation.subjectIds ?? [])],
  }
}

/** The effects of character `id` while they use `maneuver`. */
function getManeuverEffects(reader: DbuReader, id: string, maneuver: Maneuver, options: ManeuverOptions): EffectIndex {
  return getStatsInSituation(reader, id, createManeuverSituation(reader, maneuver, options)).effects
}

/** Returns true if character `id` has the Maneuver, or has been given a free use of it. */
export const hasManeuver = (reader: DbuReader, id: string, maneuverId: string): boolean =>
  hasManeuverAccess(getStats(reader, id).effects, requireManeuver(reader, maneuverId)) ||
  countFreeManeuvers(reader, id, maneuverId) > 0

export const evaluateListedKi = ({ scope }: EffectIndex, kp: Maneuver['kp']): number =>
  kp ? evaluateExpression(scope, { label: '' }, toKiCostExpression(scope, kp)) : 0

function computeKiCost(effects: EffectIndex, maneuver: Maneuver, { ki }: ManeuverOptions): number {
  if (ki === undefined && maneuver.kpVaries) return 0
  return effects.computeTotal(ki ?? evaluateListedKi(effects, maneuver.kp), 'ki-cost.maneuver')
}

function computeCost(
  reader: DbuReader,
  id: string,
  maneuver: Maneuver,
  options: ManeuverOptions,
  effects: EffectIndex,
): ManeuverCost {
  const { type, category } = maneuver
  const listedActions = options.actions ?? maneuver.actions
  // An Instant Maneuver and a Counter Action are not Action costs that an effect can change.
  const ownActions = type === 'standard' ? effects.computeTotal(listedActions, 'action-cost') : listedActions
  const candidates = [...getLineage(reader, maneuver), ...(type === 'standard' && ownActions === 1 ? ['any'] : [])]
  const freeManeuver = options.isOutOfSequence
    ? undefined
    : candidates.find((each) => countFreeManeuvers(reader, id, each) > 0)
  const paidActions = freeManeuver || options.isOutOfSequence ? 0 : ownActions
  const ki = computeKiCost(effects, maneuver, options)
  return {
    actions: (type === 'counter' ? 0 : paidActions) + (options.extraActions ?? 0),
    counterActions: type === 'counter' ? paidActions : 0,
    ki: category === 'god' ? 0 : ki,
    divineKi: category === 'god' ? ki : 0,
    ...(freeManeuver && { freeManeuver }),
  }
}

/** A limit for the round is counted only in the turn order. */
function listUsage(reader: DbuReader, id: string, maneuver: Maneuver, effects: EffectIndex): ManeuverUsage[] {
  const { round, encounter } = maneuver.limit ?? {}
  const createUsage = (scope: ManeuverUsage['scope'], max: number): ManeuverUsage => {
    const usedCount = getUsageCount(reader, id, scope, getManeuverUsageKey(reader, maneuver))
    return { scope, max, left: Math.max(0, max - usedCount) }
  }
  const usage: ManeuverUsage[] = []
  const isUnlimited = maneuver.id === MANEUVER_IDS.signatureTechnique && effects.hasFlag('unlimitedSignature')
  if (round && !isUnlimited && isInTurnOrder(reader, id))
    usage.push(createUsage('round', effects.computeTotal(round, 'maneuver-uses')))
  if (encounter) {
    const isSurge = maneuver.id === MANEUVER_IDS.surge
    usage.push(createUsage('encounter', isSurge ? effects.computeTotal(encounter, 'surges') : encounter))
  }
  return usage
}

/** ATK-14 applies to every Instant Maneuver but Command. */
export const isRestrictedInstant = ({ id, type }: Maneuver): boolean =>
  type === 'instant' && id !== MANEUVER_IDS.command

export const findInstantViolation = (reader: DbuReader, id: string): RuleViolation | undefined =>
  isInTurnOrder(reader, id) && getUsageCount(reader, id, 'encounter', 'lastWasInstant') > 0
    ? {
        message: `${reader.getName(id)}’s last Maneuver was an Instant, so another kind has to come first.`,
        rule: 'ATK-14',
      }
    : undefined

export function findActionViolation(
  reader: DbuReader,
  id: string,
  { actions, counterActions }: Pick<ManeuverCost, 'actions' | 'counterActions'>,
  rule?: string,
): RuleViolation | undefined {
  if (!isInTurnOrder(reader, id)) return undefined
  const [name, availableActions] = [reader.getName(id), findCombatant(reader, id)?.actions ?? 0]
  if (actions > availableActions)
    return { message: `That takes ${formatCount(actions, 'Action')}, and ${name} has ${availableActions}.`, rule }
  // An Action can be converted to a Counter Action.
  return counterActions > 0 && counterActions > countCounterActions(reader, id) + availableActions - actions
    ? { message: `${name} has no Counter Action left.`, rule }
    : undefined
}

export function findKiViolation(reader: DbuReader, id: string, cost: number): RuleViolation | undefined {
  if (cost === 0) return undefined
  const [name, ki] = [reader.getName(id), getSpendableKi(reader, id)]
  if (cost > ki) return { message: `That costs ${cost} Ki, and ${name} has ${ki}.` }
  const capacity = isInTurnOrder(reader, id) ? getSpendableCapacity(reader, id) : Infinity
  return cost > capacity
    ? { message: `That costs ${cost} Ki, and ${name} has ${capacity} Capacity left this round.` }
    : undefined
}

export interface ManeuverCheck {
  maneuver: Maneuver
  cost: ManeuverCost
  usage: ManeuverUsage[]
  /** Each can be waived. They leave out whether the Ki can be paid. */
  violations: RuleViolation[]
}

export function checkManeuver(
  reader: DbuReader,
  id: string,
  maneuverId: string,
  options: ManeuverOptions = {},
): ManeuverCheck {
  const maneuver = requireManeuver(reader, maneuverId)
  const { type } = maneuver
  const { name, state } = reader.getCharacter(id)
  const { rule } = options
  const effects = getManeuverEffects(reader, id, maneuver, options)
  const cost = computeCost(reader, id, maneuver, options, effects)
  const usage = listUsage(reader, id, maneuver, effects)
  const exhausted = usage.find(({ left }) => left === 0)
  const isInSequence = !options.isOutOfSequence && !cost.freeManeuver
  const needsOwnTurn = isInSequence && (type === 'standard' || maneuver.needsOwnTurn)
  const isAllowedWhileCharging = getLineage(reader, maneuver).some((each) => CHARGING_MANEUVER_IDS.includes(each))
  const violations = [
    isDefeated(reader, id) && { message: `${name} is Defeated.` },
    findFlagViolation(effects, name, 'noManeuvers'),
    type === 'counter' && findFlagViolation(effects, name, 'noCounters'),
    !options.ignoresAccess &&
      !hasManeuver(reader, id, maneuverId) && {
        message: `${name} does not have the ${maneuver.name} Maneuver.`,
        rule: 'MNV-1',
      },
    maneuver.minionTag === 'barred' &&
      isMinion(reader, id) && { message: `A Minion cannot use ${maneuver.name}.`, rule: 'MIN-8' },
    needsOwnTurn && isInTurnOrder(reader, id) && !hasTurn(reader, id) && { message: `It is not ${name}’s turn.`, rule },
    findActionViolation(reader, id, cost, rule),
    exhausted && {
      message: `${name} has already used ${maneuver.name}${exhausted.max > 1 ? ` ${exhausted.max} times` : ''} this ${exhausted.scope}.`,
      rule,
    },
    isInSequence && isRestrictedInstant(maneuver) && findInstantViolation(reader, id),
    state.grapple?.isTailHeld &&
      getLineage(reader, maneuver).includes(TAIL_ATTACK_ID) && {
        message: `${name}’s tail is held in a Grapple.`,
        rule: 'CON-3',
      },
    type === 'standard' &&
      state.energyCharge &&
      !isAllowedWhileCharging && {
        message: `${name} is gathering Energy Charges, and cannot use ${maneuver.name} before that attack.`,
        rule: 'CMB-19',
      },
  ]
  return { maneuver, cost, usage, violations: violations.filter((each) => typeof each === 'object' && each !== null) }
}

export const getManeuverCost = (
  reader: DbuReader,
  id: string,
  maneuverId: string,
  options?: ManeuverOptions,
): ManeuverCost => checkManeuver(reader, id, maneuverId, options).cost

/** The first violation of `check`, or else the reason why its Ki cannot be paid. */
export const findFirstViolation = (
  reader: DbuReader,
  id: string,
  { violations, cost }: ManeuverCheck,
): RuleViolation | undefined =>
  violations[0] ?? findKiViolation(reader, id, cost.ki) ?? findDivineKiViolation(reader, id, cost.divineKi)

/** The first rule for which `payManeuver` would reject the same arguments, or null. */
export function findManeuverViolation(
  reader: DbuReader,
  id: string,
  maneuverId: string,
  options?: ManeuverOptions,
): RuleViolation | null {
  const absenceReason = findAbsenceReason(reader, id)
  if (absenceReason) return { message: absenceReason, rule: 'OSF-15' }
  return findFirstViolation(reader, id, checkManeuver(reader, id, maneuverId, options)) ?? null
}
