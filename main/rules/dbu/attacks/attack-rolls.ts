// The rolls of an attack against one target, and how several targets share one of them.
import { uniq } from 'es-toolkit'
import type { Term } from '@shared/breakdown'
import { SIZES } from '@shared/dbu/constants'
import type { Roll } from '@shared/rolls'
import { repeatItem } from '../../breakdown/collection-utils'
import { addTerms, createTerm, sumTerms } from '../../breakdown/terms'
import { isAtLongRange } from '../combat/range'
import type { DbuReader } from '../context'
import { getDamageAttributeTerms } from '../derive/damage-attribute'
import * as rolls from '../derive/rolls'
import { findAutomaticHitSource, getSideId } from './attack-stats'
import { foldAttackRules, getDefence } from './registry'
import { getSide } from './situations'
import type { AttackSide, Matchup } from './types'

/** The Dice Categories of an Energy Charge: a d6, or a d8 for a Signature Technique. */
const CHARGE_CATEGORIES = { basic: 2, signature: 3 }
const MAX_CHARGE_CATEGORY = 8
/** The Size Categories of difference from which GRD-6 applies. */
const SIZE_GAP = 2

export const addRollTerms = (roll: Roll, ...terms: Term[]): Roll => ({ ...roll, bonus: addTerms(roll.bonus, ...terms) })

/** A roll's situation is stored in offers, so it has the declared attachments and not those that effects added. */
export const withDeclaredAttachments = (roll: Roll, { situation: { attachments } }: AttackSide): Roll =>
  roll.situation ? { ...roll, situation: { ...roll.situation, attachments } } : roll

/** Positive if the target is the larger. */
const countSizeSteps = (own: AttackSide, target: AttackSide): number =>
  SIZES.indexOf(target.stats.size) - SIZES.indexOf(own.stats.size)

/** What a Parry and a Deflect are penalized for. */
export function countPowerSteps({ charges, attacker }: Matchup): number {
  const powerShot = attacker.stats.effects.findFlag('powerShot')
  return charges + (powerShot ? (powerShot.source.stacks ?? 1) : 0)
}

export function createAttackStrikeRoll(reader: DbuReader, matchup: Matchup, isRepeat: boolean = false): Roll {
  const { data, striker, target } = matchup
  const { stats } = striker
  const hasRangePenalty =
    isAtLongRange(reader, stats, getSideId(target)) && !stats.effects.hasFlag('noLongRangePenalty')
  const hasCalledShotPenalty = data.calledShot !== undefined && countSizeSteps(striker, target) < SIZE_GAP
  const roll = addRollTerms(
    withDeclaredAttachments(rolls.createStrikeRoll(stats, data.foundation), striker),
    ...(data.strikeTerms ?? []),
    createTerm('Called Shot', hasCalledShotPenalty ? -2 * stats.tier.total : 0),
    createTerm('Long Range', hasRangePenalty ? -2 * stats.baseTier : 0),
  )
  return foldAttackRules(roll, (rules, each) => rules.modifyStrikeRoll?.(each, matchup, isRepeat))
}

/** The Strike Roll that follows `missCount` misses. */
export const createRetryRoll = (reader: DbuReader, matchup: Matchup, missCount: number): Roll =>
  addRollTerms(
    createAttackStrikeRoll(reader, matchup, true),
    createTerm('Earlier misses', missCount * matchup.striker.stats.tier.total),
  )

/** Null if the target is hit without a Clash. */
export function createDefenceRoll(matchup: Matchup): Roll | null {
  const roll = findAutomaticHitSource(matchup) ? undefined : getDefence(matchup.entry.defence).createRoll?.(matchup)
  return roll ? foldAttackRules(roll, (rules, each) => rules.modifyDefenceRoll?.(each, matchup)) : null
}

/** ATK-9 and GRD-6. */
export function createAttackWoundRoll(matchup: Matchup): Roll {
  const { data, charges, attacker, target, entry } = matchup
  const { stats } = attacker
  const tier = stats.tier.total
  const baseRoll = withDeclaredAttachments(rolls.createWoundRoll(stats, data.foundation), attacker)
  const baseCategory = CHARGE_CATEGORIES[data.techniqueId ? 'signature' : 'basic']
  const category = Math.min(MAX_CHARGE_CATEGORY, stats.effects.computeTotal(baseCategory, 'charge-category'))
  const sizeSteps = countSizeSteps(attacker, target)
  const isPunchingDown = sizeSteps <= -SIZE_GAP && !target.stats.effects.hasFlag('noSizeBonusAgainst')
  const dice = [
    ...baseRoll.dice,
    ...repeatItem(rolls.getCategoryDice(category), charges * tier).flat(),
    ...repeatItem(6, isPunchingDown ? tier : 0),
  ]
  const roll = addRollTerms(
    { ...baseRoll, dice, ...(data.reflectorId && { urgent: true }) },
    ...getDamageAttributeTerms(stats, data.foundation),
    ...(data.woundTerms ?? []),
    createTerm('Punching Up', sizeSteps >= SIZE_GAP ? sizeSteps * tier : 0, 'GRD-6'),
    createTerm('Additional hits', 2 * tier * (entry.extraHits ?? 0)),
    createTerm('Ki Wager', data.wager),
  )
  return foldAttackRules(roll, (rules, each) => rules.modifyWoundRoll?.(each, matchup))
}

/** The better of the target's Energy and Magic Wound Rolls, or null unless they use Power Flare. */
export function createFlareRoll(reader: DbuReader, { target, entry }: Matchup): Roll | null {
  const { facts, otherId } = target.situation
  if (!facts.includes('powerFlare') || entry.shieldId) return null
  // The attack's own facts, such as its Foundation, do not describe this roll.
  const { stats } = getSide(reader, getSideId(target), { facts: ['attacked', 'defend', 'powerFlare'], otherId })
  const [energy, magic] = [rolls.createWoundRoll(stats, 'energy'), rolls.createWoundRoll(stats, 'magic')]
  const roll = magic.bonus.total > energy.bonus.total ? magic : energy
  return addRollTerms({ ...roll, label: 'Power Flare' }, createTerm('Ki Wager', entry.wager ?? 0))
}

function subtractTerms(terms: readonly Term[], baseTerms: readonly Term[]): Term[] {
  const sumLabel = (list: readonly Term[], label: string): number =>
    sumTerms(list.filter((term) => term.label === label))
  return uniq([...terms, ...baseTerms].map(({ label }) => label))
    .map((label) => createTerm(label, sumLabel(terms, label) - sumLabel(baseTerms, label)))
    .filter(({ amount }) => amount !== 0)
}

/**
 * ATK-7: one roll in place of `targetRolls`, which is not empty, and what each of those differs from it by. It is the
 * one with the highest bonus, so that the minimum of 0 cannot raise another's total.
 */
export function shareRoll(targetRolls: readonly Roll[]): { roll: Roll; terms: Term[][] } {
  const roll = targetRolls.reduce((best, each) => (each.bonus.total > best.bonus.total ? each : best))
  return { roll, terms: targetRolls.map(({ bonus }) => subtractTerms(bonus.terms, roll.bonus.terms)) }
}
