// The six methods and the Fusion Modifiers: what each needs and gives.
import type { Fusion } from '@shared/dbu/character'
import type { Effect } from '@shared/dbu/effects/schema'
import {
  FUSION_MODIFIER_NAMES,
  METHOD_NAMES,
  type Attribute,
  type Method,
  type Scale,
  type Stat,
} from '@shared/dbu/constants'
import type { BaseStats } from './base-stats'

interface MethodRules {
  /** Null for a Lasting Fusion. */
  roundLimit: number | null
  members: [least: number, most: number]
  effects?: Effect[]
  extraKarma?: number
  extraActions?: number
  noApparelPenalty?: boolean
  stressTests?: 'firstFailurePasses' | 'alwaysPass'
}

export const createBonusEffects = (stats: Stat[], amount: number, scale: Scale): Effect[] => [
  { id: 'bonus', adjust: [{ stats, amount, scale }] },
]

export const METHODS: Record<Method, MethodRules> = {
  metamorese: {
    roundLimit: 10,
    members: [2, 2],
    effects: createBonusEffects(['stress'], 2, 'flat'),
    extraKarma: 2,
  },
  potara: {
    roundLimit: 20,
    members: [2, 2],
    effects: createBonusEffects(['life'], 2, 'PL'),
    noApparelPenalty: true,
    stressTests: 'firstFailurePasses',
  },
  maxi: { roundLimit: 1, members: [5, 5], extraActions: 2, stressTests: 'alwaysPass' },
  merge: { roundLimit: null, members: [2, 4] },
  ex: {
    roundLimit: null,
    members: [2, 2],
    effects: createBonusEffects(['stress'], 1, 'flat'),
    noApparelPenalty: true,
  },
  parasitic: { roundLimit: null, members: [2, 2] },
}

export const BODY_ATTRIBUTES: readonly Attribute[] = ['AG', 'FO', 'TE', 'MA']

export const createModifierEffects = (attributes: readonly Attribute[], amount: number, scale: Scale): Effect[] =>
  createBonusEffects(
    attributes.map((attribute) => `mod.${attribute}` as const),
    amount,
    scale,
  )

/** A Frail or Plump Fusion gets no Modifiers. */
export const hasModifier = (fusion: Fusion | null, modifier: Fusion['modifiers'][number]): boolean =>
  Boolean(fusion && !fusion.flaw && fusion.modifiers.includes(modifier))

export function getFusionBenefits(fusion: Fusion): BaseStats['benefits'] {
  const label = `${METHOD_NAMES[fusion.method]} Fusion`
  const benefits = [{ label, effects: METHODS[fusion.method].effects ?? [] }]
  if (fusion.bare) {
    benefits.push({
      label,
      effects: createBonusEffects(['combat', 'damage-reduction'], 2, 'bT'),
    })
  }
  const addBenefit = (modifier: Fusion['modifiers'][number], effects: Effect[]): void => {
    if (hasModifier(fusion, modifier)) benefits.push({ label: FUSION_MODIFIER_NAMES[modifier], effects })
  }
  addBenefit('balanced', createModifierEffects(fusion.balanced, 2, 'bT'))
  addBenefit('heritage', createModifierEffects(BODY_ATTRIBUTES, 1, 'T'))
  addBenefit('synergistic', createModifierEffects(BODY_ATTRIBUTES, 1, 'T'))
  return benefits
}
