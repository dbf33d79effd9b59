// The enumerated values of gear, and the parts of the effect vocabulary that only gear rules read.
export const WEAPON_SIZE_NAMES = { small: 'Small', standard: 'Standard', big: 'Big' } as const
export type WeaponSize = keyof typeof WEAPON_SIZE_NAMES

/** In ascending order. */
export const CRAFT_DIFFICULTY_NAMES = {
  novice: 'Novice',
  apprentice: 'Apprentice',
  qualified: 'Qualified',
  expert: 'Expert',
  master: 'Master',
  grandmaster: 'Grandmaster',
} as const
export type CraftDifficulty = keyof typeof CRAFT_DIFFICULTY_NAMES

/** What each slot of a Weapon Quality lets its owner pick for the Weapon to change into. */
export const ALTERNATIVE_NAMES = {
  category: 'A Category of the same type',
  type: 'A Category of another type',
  size: 'Another size',
} as const

export const MAX_CRAFTSMANSHIP = 5
export const MAX_QUALITY_SLOTS = MAX_CRAFTSMANSHIP - 1
export const MAX_WIELDED_WEAPONS = 2
export const MAX_EQUIPPED_ACCESSORIES = 2

/** The `gearId` of Absorbed Apparel, whose own id can equal that of one of its wearer's pieces. */
export const ABSORBED_APPAREL_ID = 'absorbed-apparel'
