// What a DBU campaign stores: choices and state, never a derived number.
import { roleBuildFields, roleStateFields } from './roles/stored'
import { apparel, gearBuildFields, gearRow, gearStateFields } from './gear/stored'
import { maneuverStateFields } from './maneuvers/stored'
import { attackStateFields } from './attacks/stored'
import { partPicks, techniqueStateFields } from './technique-parts/stored'
import * as z from 'zod'
import { entryRef } from '../entry-ref'
import { choices, count, id, line, createArraySchema, note, createIntegerSchema } from '../primitive-schemas'
import { getKeys } from '../text'
import { amount, attribute, foundation, save, type DbuEntry } from './entries'
import { duration, effectState } from './effects/state'
import * as constants from './constants'
import { DBU_LIMITS } from './limits'
import type { DbuRuleset } from './ruleset'

export const level = createIntegerSchema(1, 30)
const size = z.enum(constants.SIZES)
export const scores = z.record(attribute, createIntegerSchema(0))
export const method = z.enum(getKeys(constants.METHOD_NAMES))
const traitRef = entryRef('trait')
const transformationRef = entryRef('transformation')
const points = z.partialRecord(attribute, createIntegerSchema())
const ranks = z.partialRecord(z.enum(constants.SKILLS), count)

const levelPicks = z.strictObject({
  /** What each of the level's Perks became. */
  perks: createArraySchema(z.enum(getKeys(constants.PERK_NAMES))).optional(),
  points: points.optional(),
  ranks: ranks.optional(),
  talents: createArraySchema(entryRef('talent')).optional(),
})
export type LevelPicks = z.infer<typeof levelPicks>

const transformationPick = z.strictObject({
  id: transformationRef,
  stacks: createIntegerSchema(1, 100).optional(),
  grade: createIntegerSchema(1, 100).optional(),
  mastery: createIntegerSchema(0, 10).optional(),
  improvement: z.enum(['control', 'surpass']).optional(),
  /** The Aspects that Mastery or Control has taken away. */
  removedAspects: createArraySchema(entryRef('aspect')).optional(),
  /** For entries whose Stress Test Requirement varies. */
  stress: count.optional(),
  /** For entries whose Attribute Modifier Bonus varies. */
  amb: points.optional(),
  mutationTrait: entryRef('mutation-trait').optional(),
  /** The Form under an Evolved Stage that can evolve any. */
  base: transformationRef.optional(),
})
export type TransformationPick = z.infer<typeof transformationPick>

const technique = z.strictObject({
  id,
  name: line,
  ultimate: z.boolean(),
  foundation,
  profile: entryRef('profile'),
  superProfile: entryRef('profile').optional(),
  superProfilePicks: partPicks.optional(),
  parts: createArraySchema(
    z.strictObject({ id: entryRef('advantage', 'disadvantage'), rank: createIntegerSchema(1, 20), ...partPicks.shape }),
  ),
  free: z.boolean().optional(),
  /** It is the character's Favored Technique, or was copied from someone else. Talents test both. */
  isFavored: z.boolean().optional(),
  isCopied: z.boolean().optional(),
  notes: note,
})
export type Technique = z.infer<typeof technique>

const aura = z.strictObject({
  id,
  name: line,
  type: entryRef('aura'),
  /** Advantages cost Technique Points; Disadvantages have a negative cost. */
  parts: createArraySchema(z.strictObject({ name: line, tp: createIntegerSchema() })),
  notes: note,
})
export type Aura = z.infer<typeof aura>

export type { Apparel } from './gear/stored'

const fusion = z.strictObject({
  method,
  members: createArraySchema(id, 5).min(2),
  traits: createArraySchema(traitRef),
  modifiers: createArraySchema(z.enum(getKeys(constants.FUSION_MODIFIER_NAMES)), 2),
  balanced: createArraySchema(attribute, 2),
  sharedForm: transformationRef.nullable(),
  /** The two Signature Techniques that make the Fused Technique, or none. */
  technique: createArraySchema(id, 2),
  /** Parasitic only: Apparel given up for a bonus. */
  bare: z.boolean(),
  flaw: z.enum(['frail', 'plump']).nullable(),
  /** The Karma that the members put in. */
  pooledKarma: count.optional(),
})
export type Fusion = z.infer<typeof fusion>

export const build = z.strictObject({
  race: entryRef('race').nullable(),
  subrace: id.nullable(),
  level,
  size,
  alignment: createIntegerSchema(-2, 2),
  minion: z.boolean(),
  /** Set for an NPC or a stand-in, in place of racial increases and bought points. */
  typedScores: scores.nullable(),
  raceIncreases: createArraySchema(attribute.nullable(), 7),
  raceSaves: createArraySchema(save, 4),
  raceRanks: ranks,
  /** By Power Level. Level 0 holds awards that are always in force. */
  levels: z.record(z.string().regex(/^([12]?\d|30)$/), levelPicks),
  traits: createArraySchema(z.strictObject({ id: traitRef, primary: z.boolean().optional() })),
  droppedTraits: createArraySchema(traitRef),
  /** The ids of the chosen options, by entry id and then by group id. */
  options: z.record(
    entryRef(...(getKeys(constants.KIND_NAMES) as [string, ...string[]])),
    z.record(id, createArraySchema(id)),
  ),
  transformations: createArraySchema(transformationPick),
  techniques: createArraySchema(technique),
  abilities: createArraySchema(
    z.strictObject({
      id: entryRef('ability'),
      free: z.boolean().optional(),
      /** The chosen Advancements that cost no Technique Points. */
      freeAdvancementIds: createArraySchema(id).optional(),
    }),
  ),
  auras: createArraySchema(aura),
  apparel: createArraySchema(apparel),
  gear: createArraySchema(gearRow),
  bonuses: createArraySchema(
    amount.extend({
      stat: z.enum(getKeys(constants.STAT_NAMES)),
      label: line,
      on: z.boolean(),
      /** The difference between a total that was typed and the derived one. */
      kind: z.literal('typedTotal').optional(),
    }),
  ),
  extraTp: createIntegerSchema(),
  fusion: fusion.nullable(),
  ...roleBuildFields,
  ...gearBuildFields,
})
export type Build = z.infer<typeof build>

export const state = z.strictObject({
  /** Null is full, whatever the maximum. */
  life: count.nullable(),
  ki: count.nullable(),
  capacitySpent: count,
  karma: createIntegerSchema(0, DBU_LIMITS.karma),
  dead: z.boolean(),
  failedThresholds: createArraySchema(z.enum(constants.THRESHOLDS), 3),
  form: transformationRef.nullable(),
  enhancement: transformationRef.nullable(),
  /** Turns left in each Transformation with the Limited Aspect. */
  limited: z.record(transformationRef, count),
  rampageSuspended: z.boolean(),
  aura: id.nullable(),
  /** One item for each source, so a condition's id can repeat. */
  conditions: createArraySchema(
    z.strictObject({ id: entryRef('condition'), stacks: createIntegerSchema(1, 100), until: duration.nullable() }),
  ),
  superStacks: createIntegerSchema(0, DBU_LIMITS.superStacks),
  holdingBack: createIntegerSchema(0, DBU_LIMITS.holdingBack),
  breakthrough: createIntegerSchema(0, DBU_LIMITS.breakthrough),
  /** The toggles that are on, each as `entryId/toggleId`. */
  toggles: createArraySchema(z.string().max(500)),
  absorbedApparel: z.strictObject({ source: id, piece: apparel }).nullable(),
  /** The bonds have changed since the Dominant last settled their picks. */
  hasPendingPicks: z.boolean(),
  roundsLeft: count.nullable(),
  ...effectState.shape,
  ...roleStateFields,
  ...gearStateFields,
  ...maneuverStateFields,
  ...attackStateFields,
  ...techniqueStateFields,
})
export type State = z.infer<typeof state>

const oneSidedBondData = z.strictObject({
  deep: z.boolean(),
  /** Each earlier value of `deep`, oldest first, with the play session in which it changed. */
  depthHistory: createArraySchema(z.strictObject({ deep: z.boolean(), untilSession: id }), 10_000).optional(),
  struggling: count,
  picks: choices,
})
export type BondData = z.infer<typeof oneSidedBondData>

export const bondVariants = [
  { kind: z.enum(['absorption', 'possession']), data: oneSidedBondData },
  { kind: z.enum(['fusion', 'unification']), data: z.strictObject({}) },
] as const
type BondVariant =
  { kind: constants.OneSidedKind; data: BondData } | { kind: 'fusion' | 'unification'; data: Record<never, never> }

export const settings = z.strictObject({
  strugglingTier: z.enum(['suppressed', 'dominant']),
  tierDiceOnSaves: z.boolean(),
})
export type Settings = z.infer<typeof settings>

export interface Dbu {
  build: Build
  state: State
  bond: BondVariant['data']
  bondVariant: BondVariant
  settings: Settings
  entry: DbuEntry
  ruleset: DbuRuleset
}
