// The commands that both games share.
import * as z from 'zod'
import { gridCommands } from './battlefield'
import { LIMITS } from './limits'
import { encounter, sideId } from './records'
import { answer } from './rolls'
import { isoDate, id, createArraySchema, name, note, square, createIntegerSchema } from './primitive-schemas'

const edits = createArraySchema(
  z.strictObject({
    path: createArraySchema(z.union([z.string().max(300), createIntegerSchema(0)]), 12).min(1),
    after: z.unknown().optional(),
  }),
).min(1)
export type Edits = z.infer<typeof edits>

/** A number from `min` up, or a dice expression that the command rolls. */
export const createAmountSchema = (min: number): z.ZodType<number | string> =>
  z.union([createIntegerSchema(min), z.string()], 'must be a whole number or a dice expression')

const idPayload = z.strictObject({ id })
const combatantRef = { encounter: id, id }
const characterIds = createArraySchema(id, LIMITS.characters).min(1)
const bondHandling = z.enum(['release', 'trashHeld']).optional()
const emptyPayload = z.strictObject({})

export const commonCommands = {
  ...gridCommands,
  'campaign.edit': z.strictObject({ edits }),

  'character.edit': z.strictObject({ id, edits }),
  'character.duplicate': idPayload,
  'character.trash': z.strictObject({ id, bonds: bondHandling }),
  'character.trashMany': z.strictObject({ ids: characterIds, bonds: bondHandling }),
  'trash.empty': emptyPayload,
  /** Adds the tag or, with `tagged` false, removes it. */
  'character.tag': z.strictObject({ ids: characterIds, tag: name, tagged: z.boolean() }),
  'character.restore': idPayload,
  'character.rest': z.strictObject({ ids: characterIds, rest: z.string() }),

  /** `id` names the entry to change. A new entry gets `newId` if it is given, so that it can refer to itself. */
  'entry.save': z.strictObject({
    id: id.optional(),
    newId: z.uuid().optional(),
    entry: z.record(z.string(), z.unknown()),
  }),
  'entry.retire': z.strictObject({ id, retired: z.boolean() }),
  'entry.note': z.strictObject({ id, text: note }),

  'bond.edit': z.strictObject({ id, edits }),
  'bond.release': idPayload,

  'session.start': z.strictObject({ date: isoDate }),
  'session.edit': z.strictObject({ id, edits }),

  'encounter.create': z.strictObject({ name, grid: encounter.shape.grid }),
  'encounter.edit': z.strictObject({ id, edits }),
  'encounter.delete': idPayload,
  'encounter.add': z.strictObject({
    ...combatantRef,
    copies: createIntegerSchema(1, LIMITS.combatants).optional(),
    hidden: z.boolean().optional(),
  }),
  /** A Master's Minions change sides with them. */
  'encounter.setSide': z.strictObject({ ...combatantRef, sideId: sideId.nullable() }),
  'encounter.setHidden': z.strictObject({ ...combatantRef, hidden: z.boolean() }),
  'encounter.remove': z.strictObject(combatantRef),
  'encounter.place': z.strictObject(combatantRef),
  'encounter.move': z.strictObject({ ...combatantRef, to: square.nullable() }),
  'encounter.initiative': z.strictObject({ ...combatantRef, initiative: createIntegerSchema() }),
  'encounter.actions': z.strictObject({ id, actions: createIntegerSchema(0, 20) }),
  'encounter.reorder': z.strictObject({ ...combatantRef, to: createIntegerSchema(0, LIMITS.combatants) }),
  'encounter.start': idPayload,
  /** Names the turn that it ends, so that a double click never skips the next. */
  'encounter.next': z.strictObject({ round: createIntegerSchema(0), turn: id.nullable() }),
  'encounter.end': emptyPayload,

  'prompt.answer': z.strictObject({ id, answer }),
  /** Stores what has been entered so far, without answering. */
  'prompt.save': z.strictObject({ id, answer }),
  'prompt.roll': z.strictObject({ id, answer, index: createIntegerSchema(0) }),
  'prompt.rollAll': z.strictObject({ id, answer: answer.optional() }),
  'prompt.dismiss': idPayload,
}

export type Payloads<Schemas> = { [Name in keyof Schemas]: z.infer<Schemas[Name]> }
export type CommonCommands = Payloads<typeof commonCommands>
