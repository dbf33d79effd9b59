// What a technique stores about its parts, and what their rules keep between attacks.
import * as z from 'zod'
import { entryRef } from '../../entry-ref'
import { count, createArraySchema, id, line } from '../../primitive-schemas'
import { DAMAGE_CATEGORIES, FOUNDATIONS } from '../constants'
import { storedSituation } from '../effects/state'

/** What was chosen for one Advantage, Disadvantage or Super Profile. */
export const partPicks = z.strictObject({
  /** Of the entry's `options`. */
  optionIds: createArraySchema(id).optional(),
  /** For an entry whose `pickPerRank` names a kind of library entry. */
  entryId: entryRef(
    'profile',
    'advantage',
    'condition',
    'transformation',
    'maneuver',
    'weapon-category',
    'battlefield',
  ).optional(),
  /** For an entry whose `pickPerRank` names a Weapon or a technique of the same build. */
  itemId: id.optional(),
})
export type PartPicks = z.infer<typeof partPicks>

/** A hit whose Wound Roll is still to be applied. */
const delayedAttack = z.strictObject({
  sequenceId: id,
  label: line,
  techniqueId: id.optional(),
  foundation: z.enum(FOUNDATIONS),
  isUltimate: z.literal(true).optional(),
  attachments: storedSituation.shape.attachments.unwrap(),
  weaponId: id.optional(),
  category: z.enum(DAMAGE_CATEGORIES).optional(),
  charges: count,
  kill: z.literal(true).optional(),
  isCriticalStrike: z.literal(true).optional(),
  woundTotal: count,
  targetIds: createArraySchema(id),
  /** Its area is still to come, around its one target. */
  hasDelayedArea: z.literal(true).optional(),
  /** The round at whose end it is released by itself. */
  dueRound: count.optional(),
})
export type DelayedAttack = z.infer<typeof delayedAttack>

const lastManeuver = z.strictObject({
  /** The Maneuver's id or, for an attack, the ids of its attachments. */
  subjectIds: createArraySchema(id),
  hitIds: createArraySchema(id),
  round: count,
})

export const techniqueStateFields = {
  delayedAttacks: createArraySchema(delayedAttack).optional(),
  /** Recorded only for a character who has a technique with a condition of use that reads it. */
  lastManeuver: lastManeuver.optional(),
}
