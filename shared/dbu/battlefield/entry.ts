import * as z from 'zod'
import { FEATURE_MATERIALS } from '../../grid/terrain'
import { createIntegerSchema } from '../../primitive-schemas'
import { getKeys } from '../../text'

export const BATTLEFIELD_TYPE_NAMES = { weather: 'Battle Weather', environment: 'Battle Environment' } as const

/** By Weather Tier, from 1. */
export const WEATHER_TIER_NAMES = ['Natural', 'Unnatural', 'Cataclysmic'] as const

export const hardnessRank = createIntegerSchema(0, FEATURE_MATERIALS.length - 1)

export const battlefieldFields = {
  /** A weather's effects read its Weather Tier as `stacks`. */
  battlefieldType: z.enum(getKeys(BATTLEFIELD_TYPE_NAMES)),
  /** Of an environment's ground, unless the table decides it. */
  hardnessRank: hardnessRank.optional(),
  /** No weather can exist in this environment. */
  excludesWeather: z.boolean().optional(),
}

/** The fields of a new homebrew entry. */
export const BATTLEFIELD_DEFAULTS = { battlefieldType: 'weather' } as const

export const formatBattlefieldEntry = (name: string, tier: number | undefined): string =>
  tier ? `${name} (${WEATHER_TIER_NAMES[tier - 1]})` : name
