// Why an attack cannot be declared.
import type { AttackDeclaration } from '@shared/dbu/attacks/commands'
import { FOUNDATION_NAMES } from '@shared/dbu/constants'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { throwRuleViolation, UserError, type RuleViolation } from '@shared/errors'
import { isAimInRange } from '@shared/grid/area'
import { formatCount } from '@shared/text'
import type { UsageKey } from '@shared/usage'
import { findFootprint, getDistanceBetween } from '../../common/grid'
import { getUsageCount } from '../../common/usage'
import { getAreaTemplate } from '../battlefield/areas'
import { requireNotHeld } from '../combat/action-economy'
import { findTechniqueViolation } from '../combat/actions'
import { findFlagViolation } from '../combat/flags'
import { getSpendableKi } from '../combat/ki'
import { checkManeuver, findActionViolation, findKiViolation, type ManeuverOptions } from '../combat/maneuver-costs'
import { findMinionAttackViolation } from '../combat/minion-limits'
import { computeMeleeRange } from '../combat/range'
import { findEntry, type DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { findTopLayerName } from '../gear/damage'
import { findWeaponViolation, listWieldedWeapons } from '../gear/weapons'
import { computeAttackCost, computePayment, computeWagerLimits } from './attack-costs'
import { getCalledWeaponId } from './attack-damage'
import { adjustsStat } from './attack-events'
import { getAttackStats, getTargetLimit, SIMPLE_PROFILE } from './attack-stats'
import { createAttackData, getProfileId, isChargedAttack } from './declaration'
import { foldAttackRules } from './registry'
import { getManeuverId, toManeuverSituation } from './situations'
import type { AttackData } from './tasks'
import type { AttackStats, AttackViolation, StartOptions } from './types'

const MIN_SCORE = 3

export const getProfileUsageKey = (profileId: string): UsageKey => `profile:${profileId}`

/** Returns true if a trigger of the attacker can extend Melee Range once the attack is declared. */
const hasReachTrigger = ({ attacker }: AttackStats): boolean =>
  attacker.stats.effects.listTriggers('attack').some(({ effect }) => adjustsStat(effect, 'reach'))

const needsMeleeRange = ({ data, area }: AttackStats, { ignoresRange }: StartOptions): boolean =>
  data.foundation === 'physical' && !area && !ignoresRange

export const defersRangeCheck = (attack: AttackStats, options: StartOptions): boolean =>
  needsMeleeRange(attack, options) && hasReachTrigger(attack)

/** What the attacker could not use even with every cost paid. */
export function* listSourceViolations(
  reader: DbuReader,
  attack: AttackStats,
): Generator<AttackViolation | null | undefined> {
  const { data, signature, attacker } = attack
  const { attackerId, foundation } = data
  if (signature) yield findTechniqueViolation(reader, attackerId, signature)
  const profile = signature ? undefined : findEntry(reader, 'profile', getProfileId(data))
  if (profile?.super)
    yield { message: `${profile.name} is a Super Profile, which only a Signature Technique can have.` }
  if (profile && !profile.foundations.includes(foundation))
    yield { message: `${FOUNDATION_NAMES[foundation]} attacks cannot have the ${profile.name} Profile.`, rule: 'ATK-2' }
  // Borrowed techniques have no prerequisites (OSF-3).
  if (foundation === 'physical' || signature?.lentBy || attacker.situation.facts.includes('favored')) return
  const [attribute, scoreName] = foundation === 'magic' ? (['MA', 'Magic'] as const) : (['FO', 'Force'] as const)
  if (attacker.stats.scores[attribute].total < MIN_SCORE)
    yield {
      kind: 'score',
      message: `${FOUNDATION_NAMES[foundation]} attacks need a ${scoreName} Score of ${MIN_SCORE}.`,
    }
}

function* listUsageViolations(reader: DbuReader, attack: AttackStats): Generator<AttackViolation | null | undefined> {
  const { data, signature } = attack
  const { attackerId, foundation, weaponId } = data
  const { stats } = attack.attacker
  const { name, state } = stats.character
  yield findFlagViolation(stats.effects, name, 'noAttacks')
  if (foundation !== 'physical') yield findFlagViolation(stats.effects, name, 'physicalOnly')
  // `findTechniqueViolation` reports a technique that is always an Ultimate.
  yield findMinionAttackViolation(reader, attackerId, Boolean(data.isUltimate && !signature?.technique.ultimate))
  if (state.energyCharge && !isChargedAttack(reader, data))
    yield { message: `${name} is gathering Energy Charges for another attack.`, rule: 'CMB-19' }
  const profileId = getProfileId(data)
  if (
    !signature &&
    profileId !== SIMPLE_PROFILE &&
    getUsageCount(reader, attackerId, 'round', getProfileUsageKey(profileId))
  )
    yield {
      kind: 'profileLimit',
      message: `${name} has already used the ${reader.findEntry(profileId)?.name} Profile this round.`,
      rule: 'ATK-2',
    }
  if (weaponId) yield findWeaponViolation(stats, weaponId, foundation, Boolean(signature))
}

function* listTargetViolations(
  reader: DbuReader,
  attack: AttackStats,
  options: StartOptions,
): Generator<AttackViolation> {
  const { data, area } = attack
  const { attackerId, targets, aim } = data
  const { stats } = attack.attacker
  const { name } = stats.character
  const limit = getTargetLimit(attack)
  if (targets.length > limit)
    yield {
      kind: 'targetCount',
      message: `That attack has at most ${formatCount(limit, 'target')}, not ${targets.length}.`,
      rule: 'ATK-2',
    }
  if (needsMeleeRange(attack, options) && !hasReachTrigger(attack))
    for (const { id } of targets)
      if ((getDistanceBetween(reader, attackerId, id) ?? 0) > computeMeleeRange(stats))
        yield { kind: 'range', message: `${reader.getName(id)} is outside ${name}’s Melee Range.`, rule: 'ATK-2' }
  const footprint = area && aim && findFootprint(reader, attackerId)
  if (footprint && !isAimInRange(getAreaTemplate(stats, area), footprint, aim))
    yield { kind: 'aim', message: `That Square is at Long Range from ${name}.`, rule: 'GRD-2' }
  if (data.calledShot && area)
    yield { kind: 'calledShotArea', message: 'An area attack cannot be a Called Shot.', rule: 'CMB-21' }
}

function* listWagerViolations(reader: DbuReader, attack: AttackStats): Generator<AttackViolation> {
  const { attackerId, wager } = attack.data
  const name = reader.getName(attackerId)
  const { min, max } = computeWagerLimits(reader, attack, computeAttackCost(reader, attack))
  if (wager > max) yield { kind: 'wager', message: `${name} can wager at most ${max} Ki.`, rule: 'ATK-4' }
  if (wager < min) yield { kind: 'wager', message: `${name} has to wager at least ${min} Ki.`, rule: 'ATK-4' }
}

/** The rules that the game master can waive, other than those of the Maneuver and of paying its Ki. */
export function listAttackViolations(reader: DbuReader, attack: AttackStats, options: StartOptions): AttackViolation[] {
  const violations = [
    ...listUsageViolations(reader, attack),
    ...listSourceViolations(reader, attack),
    ...listTargetViolations(reader, attack, options),
    ...listWagerViolations(reader, attack),
  ].filter((violation) => violation !== null && violation !== undefined)
  return foldAttackRules(violations, (rules, each) => rules.modifyViolations?.(each, reader, attack))
}

/** Throws for what cannot be waived. */
export function requireValidTargets(reader: DbuReader, { attackerId, targetIds = [] }: AttackDeclaration): void {
  requireNotHeld(reader, attackerId)
  if (targetIds.includes(attackerId)) throwRuleViolation(`${reader.getName(attackerId)} cannot attack themself.`)
  for (const id of targetIds) requireNotHeld(reader, id)
}

/** Throws unless each target has what the Called Shot is aimed at. */
export function requireCalledShotTarget(reader: DbuReader, { calledShot, targets }: AttackData): void {
  const weaponId = getCalledWeaponId(calledShot)
  for (const { id } of calledShot ? targets : []) {
    const stats = getStats(reader, id)
    if (calledShot === 'apparel' && findTopLayerName(stats) === undefined)
      throwRuleViolation(`${reader.getName(id)} wears no Apparel to aim at.`, 'CMB-21')
    if (weaponId && !listWieldedWeapons(stats).some((weapon) => weapon.id === weaponId))
      throwRuleViolation(`${reader.getName(id)} is not wielding that Weapon.`, 'CMB-21')
  }
}

export const getManeuverOptions = (reader: DbuReader, attack: AttackStats): ManeuverOptions => ({
  isOutOfSequence: attack.data.isOutOfSequence,
  // The effects of an attached Maneuver can change the cost and the limits.
  situation: {
    ...toManeuverSituation(reader, attack.data, attack.attacker.situation),
    attachments: attack.data.attachments,
  },
  extraActions: computePayment(reader, attack, computeAttackCost(reader, attack)).extraActions,
})

/** The options of the Called Shot Maneuver, whose situation is not that of the attack's own Maneuver. */
export const CALLED_SHOT_OPTIONS: ManeuverOptions = { rule: 'CMB-21' }

/** The first rule for which `startAttack` would reject `attack`. */
export function findFirstAttackViolation(
  reader: DbuReader,
  attack: AttackStats,
  options: StartOptions,
): RuleViolation | undefined {
  const { data } = attack
  const { attackerId: id } = data
  const checks = [checkManeuver(reader, id, getManeuverId(data), getManeuverOptions(reader, attack))]
  if (data.calledShot) checks.push(checkManeuver(reader, id, MANEUVER_IDS.calledShot, CALLED_SHOT_OPTIONS))
  const sumCosts = (key: 'actions' | 'ki'): number => checks.reduce((total, { cost }) => total + cost[key], 0)
  const { ki, capacity } = computePayment(reader, attack, computeAttackCost(reader, attack))
  const totalKi = ki + sumCosts('ki')
  return (
    checks.flatMap(({ violations }) => violations)[0] ??
    findActionViolation(reader, id, { actions: sumCosts('actions'), counterActions: 0 }) ??
    listAttackViolations(reader, attack, options)[0] ??
    findKiViolation(
      reader,
      id,
      totalKi > getSpendableKi(reader, id) ? totalKi : Math.min(ki, capacity) + sumCosts('ki'),
    )
  )
}

/** The first reason why `startAttack` would reject the same arguments, except that it does not ask for a target. */
export function findAttackViolation(
  reader: DbuReader,
  declaration: AttackDeclaration,
  options: StartOptions = {},
): RuleViolation | null {
  try {
    requireValidTargets(reader, declaration)
    const data = createAttackData(reader, declaration, options)
    requireCalledShotTarget(reader, data)
    return findFirstAttackViolation(reader, getAttackStats(reader, data), options) ?? null
  } catch (error) {
    if (!(error instanceof UserError) || error.failure.kind !== 'refused') throw error
    return { message: error.failure.message, rule: error.failure.rule }
  }
}
