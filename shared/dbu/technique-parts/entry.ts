// The fields of Profiles, Advantages and Disadvantages that are not effects. In their effects, `stacks` is the rank.
import * as z from 'zod'
import { entryRef } from '../../entry-ref'
import { LIMITS } from '../../limits'
import { count, createArraySchema, createIntegerSchema, line } from '../../primitive-schemas'
import { getKeys } from '../../text'
import { area } from '../battlefield/area'
import { predicate } from '../effects/schema'
import { AREA_ORIGIN_NAMES, MAX_RANK, PICK_KIND_NAMES, USE_CHECK_NAMES } from './constants'

const MAX_ITEMS = 20
const flag = z.literal(true).optional()

/** The attack is refused unless both `when` and `check` hold. */
const useCondition = z.strictObject({
  /** It applies from this rank. */
  minRank: createIntegerSchema(2, MAX_RANK).optional(),
  when: predicate.optional(),
  check: z.enum(getKeys(USE_CHECK_NAMES)).optional(),
})
export type UseCondition = z.infer<typeof useCondition>

/** Changes the area that the attack has from another source. */
const areaChange = z.strictObject({
  /** It applies only to this shape. */
  shape: area.shape.shape.optional(),
  /** Replaces the Magnitude, before size and effects. */
  magnitude: area.shape.magnitude,
  origin: z.enum(getKeys(AREA_ORIGIN_NAMES)).optional(),
  /** The Squares after which a Line ends. */
  lengthPerRank: createArraySchema(createIntegerSchema(1, LIMITS.gridSide), MAX_RANK).min(1).optional(),
  /** Every other combatant is inside it. */
  coversBattlefield: flag,
})
export type AreaChange = z.infer<typeof areaChange>

const commonFields = {
  /** For an entry that acts only through the tests of other entries' effects. */
  summary: line.optional(),
  useConditions: createArraySchema(useCondition, MAX_ITEMS).optional(),
  areaChange: areaChange.optional(),
  /** What a technique picks for it at each rank. The last item holds for any higher rank. */
  pickPerRank: createArraySchema(z.enum(getKeys(PICK_KIND_NAMES)), MAX_RANK)
    .min(1)
    .optional(),
}

export const profileFields = {
  ...commonFields,
  area: area.optional(),
  /** Nothing changes the shape or the Magnitude of `area`. */
  isAreaFixed: z.boolean().optional(),
  /** What each Action that is spent on top of the Maneuver's own adds to the attack. */
  perExtraAction: z
    .strictObject({
      maxActions: createIntegerSchema(1, 10),
      charges: createIntegerSchema(0, 10).optional(),
      kpPerTier: count.optional(),
      /** A rank of each, past its top rank if need be. */
      advantageIds: createArraySchema(entryRef('advantage'), MAX_ITEMS).optional(),
    })
    .optional(),
  /** For the pick `addedProfile`: the last item whose `from` that Profile's cost reaches gives this one's. Both are per Tier. */
  kpByAddedProfile: createArraySchema(z.strictObject({ from: count, kpPerTier: count }), MAX_ITEMS).optional(),
}

export const advantageFields = {
  ...commonFields,
  /** For the pick `doubledAdvantage`: the Advantages on offer. */
  doubledIds: createArraySchema(entryRef('advantage'), MAX_ITEMS).optional(),
  /** A pick of one of these entries is met by any of them. */
  equivalentPickIds: createArraySchema(entryRef('battlefield'), MAX_ITEMS).optional(),
  /** A stack for each rank after the attack. Another use restarts the duration, and adds no stacks. */
  refreshedCondition: z
    .strictObject({
      id: entryRef('condition'),
      /** It goes to each target who took damage, and not to the attacker. */
      isOnTarget: flag,
      /** It lasts for this many more of the attacker's turns. The default is 1. */
      turns: createIntegerSchema(1, 100).optional(),
    })
    .optional(),
}
