import { clamp } from 'es-toolkit'
import { SIZES, type Size } from '@shared/dbu/constants'
import type { Breakdown, Term } from '@shared/breakdown'
import { capitalizeText } from '@shared/text'
import { addTerms, createBreakdown, createTerm } from '../../breakdown/terms'
import type { EffectIndex } from '../effects/effect-index'
import type { OwnedEffect } from '../effects/owned-effect'

/** `bulk` is what the size adds to Soak and takes from Defense Value, per Tier. */
export const SIZE_TABLE: Record<Size, { reach: number; speed: number; bulk: number; squares: number }> = {
  nano: { reach: 0, speed: -6, bulk: -3, squares: 1 },
  tiny: { reach: 0, speed: -3, bulk: -2, squares: 1 },
  small: { reach: 0, speed: 0, bulk: -1, squares: 1 },
  medium: { reach: 0, speed: 0, bulk: 0, squares: 1 },
  large: { reach: 0, speed: 0, bulk: 1, squares: 1 },
  enormous: { reach: 1, speed: 3, bulk: 2, squares: 2 },
  gigantic: { reach: 3, speed: 6, bulk: 3, squares: 4 },
  colossal: { reach: 6, speed: 10, bulk: 5, squares: 7 },
}

export const countStepsAboveMedium = (size: Size): number => SIZES.indexOf(size) - SIZES.indexOf('medium')

export const countStepsAboveLarge = (size: Size): number => Math.max(0, SIZES.indexOf(size) - SIZES.indexOf('large'))

export const shiftSize = (size: Size, steps: number): Size =>
  SIZES[clamp(SIZES.indexOf(size) + steps, 0, SIZES.length - 1)] ?? size

/** A size penalty cannot take a value under 2. */
export const addSizeTerm = (value: Breakdown, size: Size, amount: number): Breakdown =>
  amount === 0
    ? value
    : addTerms(value, createTerm(`${capitalizeText(size)} size`, Math.max(amount, Math.min(0, 2 - value.total))))

const setsSize = ({ effect }: OwnedEffect): boolean =>
  effect.adjust?.some((part) => 'mode' in part && part.mode === 'set' && part.stats.includes('size')) ?? false

/** An effect that sets the size replaces `base`, and the other effects apply on top. */
export function applySizeEffects(effects: EffectIndex, base: Term, hasAdditions: boolean): Size {
  const baseSize = effects.modify(createBreakdown([base]), ['size'], [], setsSize)
  const shifted = hasAdditions ? addTerms(baseSize, ...effects.getTerms('size')) : baseSize
  return shiftSize('medium', effects.modify(shifted, ['size'], [], (owned) => !setsSize(owned)).total)
}
