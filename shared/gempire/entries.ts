import * as z from 'zod'
import { entryRef } from '../entry-ref'
import { entryBase } from '../records'
import { count, line, createArraySchema, name, createIntegerSchema } from '../primitive-schemas'
import { getKeys } from '../text'
import { ABILITY_LEVELS, ABILITY_TYPE_NAMES, ADJUSTABLE_NAMES } from './constants'

export const era = createIntegerSchema(1, 3)

const createEntrySchema = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({
    ...entryBase.shape,
    kind: z.literal(kind),
    /** Invented for this app, since the game's own tables are not available. */
    example: z.boolean().optional(),
    ...shape,
  })

const ability = {
  type: z.enum(getKeys(ABILITY_TYPE_NAMES)),
  /** What each level does. */
  levels: createArraySchema(line, ABILITY_LEVELS),
}
const gear = {
  cost: count,
  stats: createArraySchema(z.strictObject({ name, value: createIntegerSchema() }), 20),
  abilities: createArraySchema(entryRef('weapon-ability')),
}

export const gemEntry = z.discriminatedUnion('kind', [
  createEntrySchema('gemstone', {
    cost: count,
    baseHealth: createIntegerSchema(1),
    /** The side length, in tiles. */
    side: createIntegerSchema(1, 10),
    arms: createIntegerSchema(0, 100),
    meleeDamage: count,
    speed: count,
    caste: createIntegerSchema(),
    abilities: createArraySchema(z.strictObject({ id: entryRef('ability'), era })),
  }),
  createEntrySchema('ability', {
    ...ability,
    /** A Passive ability's change to a stat, for each level. */
    adjusts: z
      .strictObject({
        stat: z.enum(getKeys(ADJUSTABLE_NAMES)),
        amounts: createArraySchema(createIntegerSchema(), ABILITY_LEVELS),
      })
      .optional(),
    multisummoning: z.boolean().optional(),
  }),
  createEntrySchema('weapon-ability', ability),
  createEntrySchema('weapon', { ...gear, onHead: z.boolean().optional() }),
  createEntrySchema('enhancer', { ...gear, limb: z.enum(['arm', 'leg']) }),
  createEntrySchema('price', { cost: count }),
])

export type GemEntry = z.infer<typeof gemEntry>
export type GemEntryOf<Kind extends GemEntry['kind']> = Extract<GemEntry, { kind: Kind }>
