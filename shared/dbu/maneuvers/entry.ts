// The fields of a Maneuver entry. docs/rules-dbu-maneuvers.md describes each.
import * as z from 'zod'
import { entryRef } from '../../entry-ref'
import { createArraySchema, createIntegerSchema, id, name } from '../../primitive-schemas'
import { getKeys } from '../../text'
import { FOUNDATIONS, SCALE_NAMES, SKILLS } from '../constants'
import { DBU_LIMITS } from '../limits'
import * as constants from './constants'

const actionCount = createIntegerSchema(0, DBU_LIMITS.actionsSpent)
const useCount = createIntegerSchema(1, 100).optional()

const kiCost = z.strictObject({ amount: createIntegerSchema(0), scale: z.enum(getKeys(SCALE_NAMES)) }).optional()
const profileId = entryRef('profile').optional()

export const maneuverFields = {
  type: z.enum(getKeys(constants.MANEUVER_TYPE_NAMES)),
  /** A God Maneuver's `kp` is paid in Divine Ki Points. */
  category: z.enum(getKeys(constants.MANEUVER_CATEGORY_NAMES)).optional(),
  access: z.enum(getKeys(constants.ACCESS_NAMES)),
  /** For `access: 'skill'`: ranks in any one of these give it. */
  skills: createArraySchema(z.enum(SKILLS)).optional(),
  /** Counter Actions for a Counter Maneuver. */
  actions: actionCount,
  /** The user picks a cost from `actions` to `maxActions`, and the operations run once for each Action. */
  maxActions: actionCount.optional(),
  kp: kiCost,
  /** The Ki cost depends on a Profile, a technique or an option. */
  kpVaries: z.boolean().optional(),
  limit: z.strictObject({ round: useCount, encounter: useCount }).optional(),
  /** For an Instant Maneuver: it needs its user's turn, as a Standard one does. */
  needsOwnTurn: z.boolean().optional(),
  exploit: z
    .strictObject({ by: z.enum(getKeys(constants.EXPLOITER_NAMES)), onLostClash: z.boolean().optional() })
    .optional(),
  minionTag: z.enum(getKeys(constants.MINION_TAG_NAMES)).optional(),
  /** `range` is Melee Range or a number of Squares. */
  target: z
    .strictObject({
      side: z.enum(getKeys(constants.TARGET_SIDE_NAMES)),
      range: z.union([z.literal('melee'), createIntegerSchema(1, 200)]).optional(),
    })
    .optional(),
  /** It makes an attack. The user picks whatever this leaves out. */
  attack: z
    .strictObject({ foundation: z.enum(FOUNDATIONS).optional(), profileId, ignoresRange: z.boolean().optional() })
    .optional(),
  /** Its alternative uses. The effect that has a mode's `id` runs only in that mode, whose fields replace the entry's. */
  modes: createArraySchema(
    z.strictObject({ id, name, kp: kiCost, profileId, isUntargeted: z.boolean().optional() }),
    20,
  ).optional(),
  summary: z.string().max(1000).optional(),
}

/** The fields of a new homebrew entry. */
export const MANEUVER_DEFAULTS = { type: 'standard', access: 'grant', actions: 1 } as const
