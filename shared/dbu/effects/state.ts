// What effects store on a character.
import * as z from 'zod'
import { entryRef } from '../../entry-ref'
import { count, createArraySchema, createIntegerSchema, id, line } from '../../primitive-schemas'
import { getKeys } from '../../text'
import { STAT_NAMES } from '../constants'
import { EVENT_NAMES, SITUATION_FACT_NAMES, STORED_VALUE_NAMES, TRIGGER_MODE_NAMES } from './constants'
import { adjustment, effectId, freeManeuver, predicate } from './schema'

/** Lasts until `turns` more of that character's turns have ended, or with `atStart` until the last of them starts. */
export const duration = z.union([
  z.strictObject({ characterId: id, turns: createIntegerSchema(0), atStart: z.literal(true).optional() }),
  z.enum(['maneuver', 'round', 'encounter']),
])
export type Duration = z.infer<typeof duration>

/** The roll or event in progress, as one character sees it. */
export const storedSituation = z.strictObject({
  facts: createArraySchema(z.enum(getKeys(SITUATION_FACT_NAMES))),
  otherId: id.optional(),
  roll: z.enum(getKeys(STAT_NAMES)).optional(),
  /** The entry that the event is about, and each that it counts as. */
  subjectIds: createArraySchema(id).optional(),
  effectId: effectId.optional(),
  values: z.partialRecord(z.enum(getKeys(STORED_VALUE_NAMES)), count).optional(),
  /** The entries whose effects the attacker has for this attack alone. `stacks` is an Advantage's rank. */
  attachments: createArraySchema(
    z.strictObject({ id, stacks: count.optional(), optionIds: createArraySchema(id).optional() }),
  ).optional(),
  /** The Weapon that the attacker uses. */
  itemId: id.optional(),
})
export type StoredSituation = z.infer<typeof storedSituation>

/** Its amounts were evaluated when it began. */
const timedAdjustment = z.strictObject({
  id,
  label: line,
  /** Absent for a free-form bonus. */
  effectId: effectId.optional(),
  /** The character who lent or used the effect, if that is someone else. */
  fromId: id.optional(),
  /** The character who used the effect, if that is someone else. */
  userId: id.optional(),
  adjust: createArraySchema(adjustment),
  when: predicate.optional(),
  /** The stacks of a resource or a condition that last as long as it does. */
  counter: z.strictObject({ id: entryRef('resource', 'condition'), stacks: count }).optional(),
  until: duration,
  /** For `until: 'maneuver'`: the prompt with which it ends. */
  promptId: id.optional(),
  /** It does not pass to the next prompt of the same Maneuver. */
  isForOneRoll: z.literal(true).optional(),
  /** The free Maneuver that it waits for. */
  freeManeuver: freeManeuver.optional(),
  /** It does not apply until its prompt is at the head of the queue, or its free Maneuver is used. */
  isSuspended: z.literal(true).optional(),
})
export type TimedAdjustment = z.infer<typeof timedAdjustment>

/** An optional trigger whose event has come. */
const offer = z.strictObject({
  id,
  effectId,
  event: z.enum(getKeys(EVENT_NAMES)),
  situation: storedSituation,
  /** The prompt that it has to be taken before, if any. */
  promptId: id.optional(),
})
export type Offer = z.infer<typeof offer>

export const effectState = z.strictObject({
  resources: z.record(entryRef('resource'), count),
  /** EFF-7: the stacks that a Transformation's effect gave, which end with that effect. */
  resourceGrants: createArraySchema(
    z.strictObject({ resourceId: entryRef('resource'), effectId, stacks: count }),
  ).optional(),
  /** The id of the character who has each mark. */
  marks: z.record(entryRef('resource'), id),
  timedAdjustments: createArraySchema(timedAdjustment),
  offers: createArraySchema(offer),
  /** An optional trigger that is not listed is offered. */
  triggerModes: z.record(effectId, z.enum(getKeys(TRIGGER_MODE_NAMES))),
  /** The uses of effects with a `character` limit. */
  lifetimeUses: z.record(effectId, count),
  /** How far below 0 Life is, for a character who cannot be Defeated. */
  lifeDeficit: count,
  /** One item for each stack. */
  temporaryAwakenings: createArraySchema(
    z.strictObject({ id: entryRef('transformation'), level: createIntegerSchema(1, 2) }),
  ),
  /** The Transformations whose Burst Limit or Grand Awakening is on. */
  unlockedTransformationIds: createArraySchema(entryRef('transformation')),
})
export type EffectState = z.infer<typeof effectState>
