// An effect as data. docs/effects.md describes each field.
import * as z from 'zod'
import { entryRef } from '../../entry-ref'
import { createArraySchema, createIntegerSchema, id } from '../../primitive-schemas'
import { getKeys } from '../../text'
import { ATTRIBUTES, SAVES, SCALE_NAMES, STAT_NAMES } from '../constants'
import * as constants from './constants'

const MAX_ITEMS = 40
const MAX_TEXT_LENGTH = 1000

const createListSchema = <T extends z.ZodType>(item: T): z.ZodArray<T> => createArraySchema(item, MAX_ITEMS).min(1)
const createEnumSchema = <Key extends string>(names: Record<Key, string>) => z.enum(getKeys(names))

const stat = createEnumSchema(STAT_NAMES)
const scale = createEnumSchema(SCALE_NAMES)
const counterRef = entryRef('resource', 'condition')
const flag = z.literal(true).optional()
/** `entryId#localId`. */
export const effectId = z
  .string()
  .max(401)
  .regex(/^.+#.+$/, 'must name an entry and one of its effects')

/** A built-in number, or the stacks of a resource, a condition or a Manifested Power. */
const quantity = z.union([
  createEnumSchema(constants.QUANTITY_NAMES),
  entryRef('resource', 'condition', 'transformation'),
])
export type Quantity = z.infer<typeof quantity>

/** `amount` × `scale` × floor(`per` ÷ `every`) ÷ `divisor`, rounded and then limited to `max`. */
export const expression = z.strictObject({
  amount: createIntegerSchema(),
  scale: scale.optional(),
  /** Of several quantities, the highest counts. */
  per: createListSchema(quantity).optional(),
  /** `per` reads the other character. */
  ofOther: flag,
  /** A second quantity to multiply by. */
  times: quantity.optional(),
  every: createIntegerSchema(2, 1000).optional(),
  divisor: createIntegerSchema(2, 1000).optional(),
  roundUp: flag,
  max: z.strictObject({ amount: createIntegerSchema(0), scale: scale.optional() }).optional(),
  /** The result is a count of dice with this many sides. */
  die: createIntegerSchema(2, 100).optional(),
})
export type Expression = z.infer<typeof expression>

const simpleTests = [
  z.strictObject({ is: createEnumSchema(constants.FACT_NAMES) }),
  z.strictObject({ value: quantity, min: createIntegerSchema().optional(), max: createIntegerSchema().optional() }),
  /** The quantity equals or exceeds an expression plus `margin`. */
  z.strictObject({ compare: quantity, atLeast: expression, margin: createIntegerSchema(1).optional() }),
  /** A race, trait, Talent or ability; a Transformation that is on; or an Aspect of one that is on. */
  z.strictObject({
    has: entryRef(...constants.OWNED_KINDS),
    option: id.optional(),
  }),
  z.strictObject({ highest: createListSchema(z.enum(ATTRIBUTES)) }),
  z.strictObject({ toggle: id }),
  z.strictObject({ roll: createListSchema(stat) }),
  /** What the event is about: the Maneuver, Profile, ability or Transformation used, or what was gained or lost. */
  z.strictObject({ subject: entryRef(...constants.SUBJECT_KINDS) }),
  z.strictObject({ effect: effectId }),
  z.strictObject({ marked: entryRef('resource') }),
] as const
type SimpleTest = z.infer<(typeof simpleTests)[number]>
export type Test = SimpleTest | { any: Test[] } | { all: Test[] } | { not: Test } | { other: Test }

/** Nesting is bounded by construction, so that no input can overflow the stack. */
function createTestSchema(depth: number): z.ZodType<Test> {
  if (depth === 0) return z.union(simpleTests)
  const inner = createTestSchema(depth - 1)
  return z.union([
    ...simpleTests,
    z.strictObject({ any: createListSchema(inner) }),
    z.strictObject({ all: createListSchema(inner) }),
    z.strictObject({ not: inner }),
    z.strictObject({ other: inner }),
  ])
}
/** Every test must hold. */
export const predicate = createListSchema(createTestSchema(3))
export type Predicate = Test[]

const usageLimit = z.strictObject({
  round: createIntegerSchema(1, 100).optional(),
  encounter: createIntegerSchema(1, 100).optional(),
  character: createIntegerSchema(1, 100).optional(),
  /** The local id of the effect whose counters this one uses. */
  sharedWith: id.optional(),
})
export type UsageLimit = z.infer<typeof usageLimit>

const stats = createListSchema(stat)
export const adjustment = z.union([
  expression.extend({
    stats,
    part: createEnumSchema(constants.ROLL_PART_NAMES).optional(),
    mode: createEnumSchema(constants.MODE_NAMES).optional(),
  }),
  z.strictObject({ stats, factor: z.number().min(0).max(100), perStack: flag }),
  z.strictObject({ flag: createEnumSchema(constants.FLAG_NAMES) }),
  z.strictObject({ grant: entryRef(...constants.GRANTED_KINDS) }),
  /** The attack gains a Profile, an Advantage or the like, free of cost. */
  z.strictObject({ attach: entryRef(...constants.ATTACHED_KINDS), ranks: createIntegerSchema(1, 20).optional() }),
  /** The attack gains an area, at the Standard Magnitude. */
  z.strictObject({ area: createEnumSchema(constants.AREA_SHAPE_NAMES) }),
  /** The Modifier replaces the usual Damage Attribute if it is higher. */
  z.strictObject({ damageAttribute: z.enum(ATTRIBUTES) }),
  /** Makes a Profile a Favored Element. */
  z.strictObject({ favor: entryRef('profile') }),
  /** Gives this Transformation an Aspect, or `levels` more of one that it has. A negative number takes levels away, and 0 all of it. */
  z.strictObject({
    aspect: entryRef('aspect'),
    levels: createIntegerSchema(-10, 10).optional(),
    option: id.optional(),
  }),
  z.strictObject({ racialSave: z.enum(SAVES) }),
  z.strictObject({ ignore: entryRef('condition', 'aspect', 'battlefield') }),
  z.strictObject({ immune: entryRef('condition') }),
  z.strictObject({ maxOf: counterRef, amount: createIntegerSchema() }),
  /** Replaces the usage limit of another effect. Without `limit`, it disables that effect. */
  z.strictObject({ override: effectId, limit: usageLimit.optional() }),
])
export type Adjustment = z.infer<typeof adjustment>
export type StatAdjustment = Extract<Adjustment, { stats: unknown }>

const pool = createEnumSchema(constants.POOL_NAMES)
const until = createEnumSchema(constants.UNTIL_NAMES)
/** The operation applies to the other character of the event, or to a chosen target. */
const onOther = flag
const createOperationSchema = <Op extends string, Shape extends z.ZodRawShape>(op: Op, shape: Shape) =>
  z.strictObject({ op: z.literal(op), ...shape })

export const freeManeuver = z.union([createEnumSchema(constants.FREE_MANEUVER_NAMES), entryRef('maneuver', 'ability')])

const simpleOperations = [
  createOperationSchema('regain', { pool, ...expression.shape, onOther }),
  createOperationSchema('lose', { pool, ...expression.shape, onOther }),
  createOperationSchema('gain', {
    id: counterRef,
    stacks: expression.optional(),
    /** Raises the stacks to `stacks`, past their maximum if need be. */
    raiseTo: flag,
    until: until.optional(),
    onOther,
  }),
  createOperationSchema('remove', { id: counterRef, stacks: expression.optional(), onOther }),
  createOperationSchema('adjust', { adjust: createListSchema(adjustment), when: predicate.optional(), until, onOther }),
  createOperationSchema('surge', { kind: createEnumSchema(constants.SURGE_NAMES) }),
  createOperationSchema('maneuver', { maneuver: freeManeuver, onOther }),
  /** Up to that many Squares. The other character is pushed, and can collide. */
  createOperationSchema('move', { ...expression.shape, onOther }),
  createOperationSchema('mark', { id: entryRef('resource'), until: until.optional() }),
  createOperationSchema('awaken', { id: entryRef('transformation'), level: createIntegerSchema(1, 2) }),
  createOperationSchema('revert', {}),
  createOperationSchema('stressTest', {}),
  createOperationSchema('exhaust', {}),
] as const
const results = createListSchema(z.discriminatedUnion('op', simpleOperations))

export const operation = z.discriminatedUnion('op', [
  ...simpleOperations,
  /** The other character rolls their best of `against`. */
  createOperationSchema('clash', { roll: stat, against: stats, won: results.optional(), lost: results.optional() }),
  createOperationSchema('steadfast', {
    bonus: createIntegerSchema().optional(),
    won: results.optional(),
    lost: results.optional(),
  }),
  createOperationSchema('choose', { options: createListSchema(results) }),
])
export type Operation = z.infer<typeof operation>

/** With `upTo`, the owner chooses how many times to pay it, which expressions read as `spent`. */
const cost = expression.extend({ pay: z.union([pool, counterRef]), upTo: createIntegerSchema(2, 10).optional() })
export type Cost = z.infer<typeof cost>

const group = createEnumSchema(constants.GROUP_NAMES)

export const effect = z.strictObject({
  /** Unique within its entry, options included. Usage counts are stored under it. */
  id,
  /** Without events, the effect is passive. */
  on: createListSchema(createEnumSchema(constants.EVENT_NAMES)).optional(),
  /** The events happen to one of this group, who is then the other character. */
  watches: group.optional(),
  /**
   * A passive's adjustments go to each of this group within `range` Squares, and not to its owner. A trigger repeats
   * its Clashes and `onOther` operations for each.
   */
  affects: z.strictObject({ group, range: createIntegerSchema(1, 200).optional() }).optional(),
  automatic: flag,
  /** This is a use of its Unique Ability, whose costs and limits it has. An Action cost of its own replaces the ability's. */
  usesAbility: flag,
  when: predicate.optional(),
  limit: usageLimit.optional(),
  cost: createListSchema(cost).optional(),
  /** In a triggered effect, these last for the roll or Maneuver in progress. */
  adjust: createListSchema(adjustment).optional(),
  do: createListSchema(operation).optional(),
  /** For a Transformation's effect: it also applies while the Transformation is off. */
  permanent: flag,
  manualText: z.string().min(1).max(MAX_TEXT_LENGTH).optional(),
  /** The numbers beside which `manualText` is shown. */
  shownWith: stats.optional(),
})
export type Effect = z.infer<typeof effect>

export const toEffectId = (entryId: string, localId: string): string => `${entryId}#${localId}`
