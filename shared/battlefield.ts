// An encounter's terrain, background and weather, and the commands of both games that edit the first two.
import * as z from 'zod'
import { entryRef } from './entry-ref'
import { terrain, terrainCode } from './grid/terrain'
import { LIMITS } from './limits'
import { count, createArraySchema, createIntegerSchema, id, square } from './primitive-schemas'
import { getKeys } from './text'

export const BACKGROUND_FIT_NAMES = { fill: 'Stretch', cover: 'Crop', contain: 'Fit inside' } as const

const background = z.strictObject({
  /** The image is in the store of portraits. */
  hash: z.string().regex(/^[0-9a-f]{64}$/),
  fit: z.enum(getKeys(BACKGROUND_FIT_NAMES)),
})
export type Background = z.infer<typeof background>

const MAX_WEATHER_TIER = 3

/** Each kind of weather with its Weather Tier, and the environment. */
export const battlefieldEntries = createArraySchema(
  z.strictObject({ id: entryRef('battlefield'), tier: createIntegerSchema(1, MAX_WEATHER_TIER).optional() }),
  20,
)
export type BattlefieldEntries = z.infer<typeof battlefieldEntries>

export const battlefieldFields = {
  terrain: terrain.optional(),
  /** The Life that each damaged Feature has lost, by "x,y". */
  featureDamage: z.record(z.string().regex(/^\d{1,3},\d{1,3}$/), count).optional(),
  background: background.optional(),
  battlefieldEntries: battlefieldEntries.optional(),
}

export const gridCommands = {
  'encounter.paint': z.strictObject({
    encounter: id,
    squares: createArraySchema(square, LIMITS.gridSide ** 2).min(1),
    code: terrainCode,
  }),
  'encounter.background': z.strictObject({ encounter: id, background: background.nullable() }),
}
