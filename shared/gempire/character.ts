// What a Gempire campaign stores: choices and state, never a derived number.
import * as z from 'zod'
import { entryRef } from '../entry-ref'
import { LIMITS } from '../limits'
import { count, id, line, createArraySchema, createIntegerSchema } from '../primitive-schemas'
import { era, type GemEntry } from './entries'
import { ABILITY_LEVELS, CERTIFICATION_FIELDS, RANKS } from './constants'

const createPicksSchema = (kind: 'ability' | 'weapon-ability') =>
  createArraySchema(z.strictObject({ id: entryRef(kind), level: createIntegerSchema(1, ABILITY_LEVELS) }))
const abilityPicks = createPicksSchema('ability')
const weaponAbilityPicks = createPicksSchema('weapon-ability')
export type AbilityPicks = z.infer<typeof abilityPicks>

export const build = z.strictObject({
  gemstone: entryRef('gemstone').nullable(),
  era,
  /** Null is her gemstone's. */
  caste: createIntegerSchema().nullable(),
  ranks: z.record(z.enum(RANKS), count),
  /** The game master has opened Advanced Technology to her. */
  advanced: z.boolean(),
  certifications: createArraySchema(z.strictObject({ field: z.enum(CERTIFICATION_FIELDS), name: line })),
  abilities: abilityPicks,
  weapons: createArraySchema(z.strictObject({ id: entryRef('weapon'), abilities: weaponAbilityPicks })),
  enhancers: createArraySchema(
    z.strictObject({ id: entryRef('enhancer'), attached: z.boolean(), abilities: weaponAbilityPicks }),
  ),
  unlocks: z.strictObject({ homo: z.boolean(), hetero: z.boolean() }),
  awards: createArraySchema(z.strictObject({ label: line, pp: createIntegerSchema() })),
  /** A fusion's gems; empty for a single gem. Each set of gems always maps to the same fusion. */
  components: createArraySchema(id, LIMITS.gemsInFusion),
})
export type GemBuild = z.infer<typeof build>

/** A weapon of one gem's, as "gem id/weapon id". */
export const weaponKeys = createArraySchema(z.string().max(500), LIMITS.gemsInFusion)

export const state = z.strictObject({
  /** Null is her Base Health. */
  hp: count.nullable(),
  body: z.enum(['formed', 'poofed', 'shattered']),
  cracked: z.boolean(),
  /** Base Health lost to Cracking Rolls. */
  healthLost: count,
  /** Null is her Base Number of Arms. */
  arms: createIntegerSchema(0, 10_000).nullable(),
  owesTurn: z.boolean(),
  /** The summoned weapons. An item with several keys is a fused weapon. */
  summoned: createArraySchema(weaponKeys),
})
export type GemState = z.infer<typeof state>

export const settings = z.strictObject({
  fusionCount: z.enum(['all', 'rollers']),
  hpShare: z.enum(['health', 'equal']),
})
export type GemSettings = z.infer<typeof settings>

const bondData = z.strictObject({
  /** The type when the fusion formed. Later edits of her gems do not change it. */
  type: z.enum(['homo', 'hetero']).optional(),
  /** The bond ended because the fusion became part of a larger one (GEM-13). */
  isReplaced: z.literal(true).optional(),
})

export const bondVariants = [{ kind: z.literal('component'), data: bondData }] as const

export interface Gempire {
  build: GemBuild
  state: GemState
  bond: z.infer<typeof bondData>
  bondVariant: { kind: 'component'; data: z.infer<typeof bondData> }
  settings: GemSettings
  entry: GemEntry
}
