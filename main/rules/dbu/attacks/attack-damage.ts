// ATK-9 and ATK-10: from a Wound to one target's damage.
import type { Breakdown, Term } from '@shared/breakdown'
import { DAMAGE_CATEGORIES } from '@shared/dbu/constants'
import { capitalizeText } from '@shared/text'
import { addTerms, applyMinimum, applyMultiplier, createBreakdown, createTerm } from '../../breakdown/terms'
import { listAttackRules } from './registry'
import type { Matchup } from './types'

const WEAPON_PREFIX = 'weapon:'

export const toWeaponCalledShot = (weaponId: string): string => `${WEAPON_PREFIX}${weaponId}`
export const getCalledWeaponId = (calledShot: string | undefined): string | undefined =>
  calledShot?.startsWith(WEAPON_PREFIX) ? calledShot.slice(WEAPON_PREFIX.length) : undefined

/** A Called Shot that an Ally intercepts is no longer at the target's gear. */
export const getCalledShot = ({ data, entry }: Matchup): string | undefined =>
  entry.substitute || entry.result === 'miss' ? undefined : data.calledShot

/** The Weapon that takes the Wound in place of the target, if any. */
export const findStruckWeaponId = (matchup: Matchup): string | undefined =>
  matchup.entry.shieldId ?? getCalledWeaponId(getCalledShot(matchup))

function computeSoak({ entry, attacker, target }: Matchup): number {
  const { total } = target.stats.soak
  const directHitBonus = target.situation.facts.includes('directHit') ? Math.floor(total / 2) : 0
  const wallBonus = entry.substitute?.kind === 'wall' ? Math.ceil(total / 2) : 0
  return Math.max(0, total + directHitBonus + wallBonus - attacker.stats.effects.computeTotal(0, 'soak-ignored'))
}

function listReductionTerms(matchup: Matchup, categoryIndex: number): Term[] {
  const { attacker, target } = matchup
  const { damageReduction, soakOverflow } = target.stats
  const reduction = Math.max(0, damageReduction.total - attacker.stats.effects.computeTotal(0, 'reduction-ignored'))
  const soakLabel = `Soak against ${capitalizeText(DAMAGE_CATEGORIES[categoryIndex] ?? '')}`
  return [
    createTerm('Damage Reduction', -reduction),
    createTerm(soakLabel, -Math.floor(computeSoak(matchup) * (1 - categoryIndex / 2))),
    soakOverflow,
  ]
}

/**
 * Returns the target's damage as a function of the Wound. If `entry.result` is `miss`, it is an Absolute Attack's. The
 * adjustments to the damage dealt and taken come last, and leave a damage of 0 as it is.
 */
export function createDamageFunction(matchup: Matchup): (wound: number) => Breakdown {
  const { attacker, target, entry } = matchup
  const isMiss = entry.result === 'miss'
  const halvingLabel = isMiss ? 'Absolute miss' : target.situation.facts.includes('guard') ? 'Guard' : undefined
  const reductions = listReductionTerms(matchup, isMiss ? 0 : matchup.categoryIndex)
  const addedTerms = isMiss ? [] : listAttackRules().flatMap((rules) => rules.listDamageTerms?.(matchup) ?? [])
  const isAtApparel = getCalledShot(matchup) === 'apparel'
  return (wound) => {
    const rolled = createBreakdown([createTerm('Wound', wound)])
    const reduced = addTerms(halvingLabel ? applyMultiplier(rolled, halvingLabel, 0.5) : rolled, ...reductions)
    if (reduced.total <= 0) return applyMinimum(reduced, 0)
    const dealt = isMiss ? reduced : attacker.stats.effects.compute([...reduced.terms, ...addedTerms], 'damage-dealt')
    const taken = applyMinimum(target.stats.effects.compute(dealt.terms, 'damage-taken'), 0)
    return isAtApparel ? applyMultiplier(taken, 'Called Shot at Apparel', 0.5) : taken
  }
}
