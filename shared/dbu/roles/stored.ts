import * as z from 'zod'
import { count, createIntegerSchema, id } from '../../primitive-schemas'
import { getKeys } from '../../text'
import { ATTRIBUTES } from '../constants'
import { ADVERSARY_CATEGORY_NAMES, MAX_PLAYER_COUNT, MINION_KIND_NAMES, STAMINA_USE_NAMES } from './constants'

export const minionKind = z.enum(getKeys(MINION_KIND_NAMES))
export const staminaUse = z.enum(getKeys(STAMINA_USE_NAMES))

export const adversary = z.strictObject({
  category: z.enum(getKeys(ADVERSARY_CATEGORY_NAMES)),
  /** P: the number of player characters that it is meant to face. */
  playerCount: createIntegerSchema(1, MAX_PLAYER_COUNT),
  /** The extra Attribute points of its category. */
  points: z.partialRecord(z.enum(ATTRIBUTES), count).optional(),
  hasStatstick: z.boolean().optional(),
})
export type Adversary = z.infer<typeof adversary>

export const roleBuildFields = {
  /** `minionKind` and `masterId` count only while `minion` is set. */
  minionKind: minionKind.optional(),
  masterId: id.optional(),
  /** While `minion` is set, only its `points` count: a Duplicate has its Master's Scores. */
  adversary: adversary.optional(),
}

export const roleStateFields = {
  /** `both` if absent. */
  staminaUse: staminaUse.optional(),
  isInOneOnOneDuel: z.literal(true).optional(),
}
