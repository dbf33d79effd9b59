import { getKeys } from '../text'

export const RANK_NAMES = {
  SPR: 'Social',
  CPR: 'Combat',
  E1TR: 'Era 1 Technology',
  E2TR: 'Era 2 Technology',
  E3TR: 'Era 3 Technology',
  ADVR: 'Advanced Technology',
} as const
export type Rank = keyof typeof RANK_NAMES
export const RANKS = getKeys(RANK_NAMES)

export const FUSION_NAMES = { homo: 'Homo-Fusion', hetero: 'Hetero-Fusion' } as const
export type FusionType = keyof typeof FUSION_NAMES

export const ABILITY_TYPE_NAMES = { active: 'Active', continuous: 'Active Continuous', passive: 'Passive' } as const
export const ADJUSTABLE_NAMES = { speed: 'Movement Speed', melee: 'Melee Damage' } as const
export const CERTIFICATION_FIELDS = ['Engineering', 'Operational', 'Bureaucratic'] as const
export const ABILITY_LEVELS = 4

export const KIND_NAMES = {
  gemstone: 'Gemstones',
  ability: 'Gemstone Abilities',
  weapon: 'Hardlight Weapons',
  enhancer: 'Limb Enhancers',
  'weapon-ability': 'Weapon and Enhancer Abilities',
  price: 'Prices',
} as const

export const PARTNERS_BY = {
  chance: 'Chance of fusing',
  health: 'Base Health of the fusion',
  melee: 'Melee damage of the fusion',
} as const
