// One schema for built-in entries and homebrew.
import * as z from 'zod'
import { entryRef } from '../entry-ref'
import { LIMITS } from '../limits'
import { entryBase } from '../records'
import { count, id, line, createArraySchema, name, createIntegerSchema } from '../primitive-schemas'
import { getKeys } from '../text'
import { effect, expression, type Effect } from './effects/schema'
import * as words from './constants'
import { battlefieldFields } from './battlefield/entry'
import { gearFields } from './gear/entry'
import { maneuverFields } from './maneuvers/entry'
import { advantageFields, profileFields } from './technique-parts/entry'

export const attribute = z.enum(words.ATTRIBUTES)
export const save = z.enum(words.SAVES)
export const foundation = z.enum(words.FOUNDATIONS)
const scale = z.enum(getKeys(words.SCALE_NAMES))

export const amount = z.strictObject({ amount: createIntegerSchema(), scale })
export type Amount = z.infer<typeof amount>

// Format 1 had two lists of effects for one entry, and any number of toggles.
const effects = createArraySchema(effect, 2 * LIMITS.listLength).optional()

const optionGroup = z.strictObject({
  id,
  label: name,
  pick: createIntegerSchema(1, 50),
  /** Up to `pick` choices, in place of exactly that many. */
  isOptional: z.boolean().optional(),
  /** The Transformation's trait with which its choices apply. */
  traitId: id.optional(),
  choices: createArraySchema(
    z.strictObject({
      id,
      name,
      /** An Advancement's cost, or a Restriction's negative one. */
      tp: createIntegerSchema().optional(),
      prerequisites: line.optional(),
      /** The ids of the choices that cannot be taken with it. */
      locks: createArraySchema(id).optional(),
      effects,
    }),
  ),
})

const raceGroup = z.enum(getKeys(words.RACE_GROUP_NAMES))
const namedItem = z.strictObject({ id, name })

const requires = z.strictObject({
  kind: z.enum(['any', 'only', 'except', 'other']),
  races: createArraySchema(entryRef('race')).optional(),
  /** For `other`: the requirement in words. A race meets it by being in `races` or `raceGroup`. */
  label: line.optional(),
  raceGroup: raceGroup.optional(),
})
export type Requirement = z.infer<typeof requires>

/** An Aspect that is not in the library has a `name` in place of an `id`, and no rules. */
const aspect = z.strictObject({
  id: entryRef('aspect').optional(),
  name: name.optional(),
  level: z.union([createIntegerSchema(0, 100), z.enum(['grade', 'varies'])]).optional(),
  of: createArraySchema(name).optional(),
})
export type Aspect = z.infer<typeof aspect>

const transformationTrait = z.strictObject({
  /** For a trait that another replaces, or that an option belongs to. */
  id: id.optional(),
  name,
  /** What unlocks it. Without this, the Transformation always has it. */
  by: name.optional(),
  at: count.optional(),
  /** The id of an inherited trait that it replaces. */
  replaces: id.optional(),
  effects,
})
export type TransformationTrait = z.infer<typeof transformationTrait>

/** A list gives one value for each grade. */
const graded = z.union(
  [createIntegerSchema(), createArraySchema(createIntegerSchema()).min(1)],
  'must be a whole number, or one for each grade',
)

const createEntrySchema = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({
    ...entryBase.shape,
    kind: z.literal(kind),
    /** Absent for an entry of edition 0.9.3. */
    editionId: z.literal('pre-0.9.3').optional(),
    /** The entry that rules take this one for: the two count once. A race also has its traits. */
    countsAs: entryRef(kind).optional(),
    prerequisites: line.optional(),
    /** The rulebook has effects that it lacks. */
    isPartial: z.boolean().optional(),
    effects,
    toggles: z.array(namedItem).optional(),
    options: createArraySchema(optionGroup).optional(),
    ...shape,
  })

const kiCost = { kp: amount.optional(), kpVaries: z.boolean().optional() }
const ranked = {
  ...advantageFields,
  tpPerRank: createArraySchema(createIntegerSchema(), 20).min(1),
}

export const dbuEntry = z.discriminatedUnion('kind', [
  createEntrySchema('race', {
    lifeModifier: createIntegerSchema(),
    increases: createArraySchema(
      z.strictObject({ amount: createIntegerSchema(), from: createArraySchema(attribute).min(1) }),
      7,
    ),
    notBoth: createArraySchema(attribute).optional(),
    saves: z.strictObject({ pick: createIntegerSchema(0, 4), from: createArraySchema(save) }),
    skillRanks: count,
    subraces: createArraySchema(namedItem).optional(),
    raceGroups: createArraySchema(raceGroup).optional(),
    primaryPicks: count.optional(),
    secondaryPicks: count.optional(),
  }),
  createEntrySchema('trait', {
    race: entryRef('race').optional(),
    subrace: id.optional(),
    tier: z.enum(getKeys(words.TIER_NAMES)),
    factor: entryRef('factor').optional(),
    /** The Racial Trait that a Factor Trait has to be exchanged for. */
    replaces: entryRef('trait').optional(),
    requires: requires.optional(),
    flaw: z.boolean().optional(),
  }),
  createEntrySchema('transformation', {
    type: z.enum(getKeys(words.TYPE_NAMES)),
    rank: z.enum(['lesser', 'greater', 'super']).optional(),
    requires,
    tier: createIntegerSchema(1, 9),
    tierAbove: createIntegerSchema(0, 9).optional(),
    stress: z.union([graded, z.literal('varies')]).optional(),
    line: name.optional(),
    stage: count.optional(),
    /** A Form's id, or "any": this Evolved Stage adds to that Form. */
    evolves: z.union([z.literal('any'), entryRef('transformation')]).optional(),
    /** The Transformation whose traits this Variant inherits. */
    variantOf: entryRef('transformation').optional(),
    maxStacks: createIntegerSchema(1, 100).optional(),
    amb: z.partialRecord(attribute, z.strictObject({ amount: graded, scale })).optional(),
    ambVaries: createArraySchema(attribute).optional(),
    ambPoints: z.strictObject({ total: count, max: count, linked: createArraySchema(attribute) }).optional(),
    aspects: createArraySchema(aspect).optional(),
    masteries: createIntegerSchema(0, 10).optional(),
    traits: createArraySchema(transformationTrait, 2 * LIMITS.listLength).optional(),
  }),
  createEntrySchema('talent', { category: line.optional() }),
  createEntrySchema('ability', {
    kinds: createArraySchema(z.enum(['magical', 'technical'])),
    tp: count,
    ...kiCost,
    // Without these, it is a Standard Maneuver of 1 Action that can be used once a round.
    type: maneuverFields.type.optional(),
    actions: maneuverFields.actions.optional(),
    limit: maneuverFields.limit,
    minionTag: maneuverFields.minionTag,
  }),
  createEntrySchema('aura', kiCost),
  createEntrySchema('condition', {
    maxStacks: createIntegerSchema(1, 100),
    summary: line.optional(),
    /** A State's stacks are its level. */
    isState: z.boolean().optional(),
  }),
  createEntrySchema('resource', {
    maxStacks: expression.optional(),
    /** The resources among which its stacks are divided. */
    parts: createArraySchema(entryRef('resource'), 10).optional(),
    /** It is put on another character, and has no stacks. */
    isMark: z.boolean().optional(),
  }),
  createEntrySchema('factor', { requires, maxTraits: createIntegerSchema(1, 100) }),
  createEntrySchema('mutation-trait', { requires }),
  createEntrySchema('aspect', {
    /** A drawback that Mastery or Control can take away. */
    removable: z.boolean().optional(),
    /** It applies once even if two Transformations that are on have it. */
    countsOnce: z.boolean().optional(),
    /** An Evolved Stage's level adds to its Form's, in place of the higher counting. */
    addsLevels: z.boolean().optional(),
  }),
  createEntrySchema('profile', {
    super: z.boolean().optional(),
    foundations: createArraySchema(foundation),
    damage: z.enum(words.DAMAGE_CATEGORIES).optional(),
    ...profileFields,
    ...kiCost,
  }),
  createEntrySchema('advantage', ranked),
  createEntrySchema('disadvantage', ranked),
  createEntrySchema('maneuver', maneuverFields),
  createEntrySchema('weapon-category', gearFields.weaponCategory),
  createEntrySchema('weapon-quality', gearFields.weaponQuality),
  createEntrySchema('apparel-quality', gearFields.apparelQuality),
  createEntrySchema('accessory', gearFields.accessory),
  createEntrySchema('item', gearFields.item),
  createEntrySchema('battlefield', battlefieldFields),
])

export type DbuEntry = z.infer<typeof dbuEntry>
export type EntryKind = DbuEntry['kind']
export type EntryOf<Kind extends EntryKind> = Extract<DbuEntry, { kind: Kind }>

/** Every effect of `entry`, whether or not a pick or an unlock is needed for it. */
export function listAllEffects(entry: DbuEntry): Effect[] {
  const choices = (entry.options ?? []).flatMap((group) => group.choices)
  const traits = 'traits' in entry ? (entry.traits ?? []) : []
  return [entry, ...choices, ...traits].flatMap((owner) => owner.effects ?? [])
}
