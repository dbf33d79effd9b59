export const MINION_KIND_NAMES = { ordinary: 'Minion', special: 'Special Minion', duplicate: 'Duplicate' } as const
export type MinionKind = keyof typeof MINION_KIND_NAMES

export const ADVERSARY_CATEGORY_NAMES = { standard: 'Standard Adversary', elite: 'Elite', villain: 'Villain' } as const
export type AdversaryCategory = keyof typeof ADVERSARY_CATEGORY_NAMES

/** What Narrative Stamina is spent on automatically. */
export const STAMINA_USE_NAMES = {
  both: 'Ki and damage',
  ki: 'Ki only',
  damage: 'Damage only',
  none: 'Nothing',
} as const
export type StaminaUse = keyof typeof STAMINA_USE_NAMES

export const MAX_PLAYER_COUNT = 20
