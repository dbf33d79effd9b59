// The declarations of the common tasks. `commands.ts` lists their handlers.
import * as z from 'zod'
import { id, square, createIntegerSchema } from '@shared/primitive-schemas'
import { declareTask } from '../engine/task'

export const initiativeTask = declareTask('initiative', z.strictObject({ id }))

/** A task, so that the prompts of a turn's end or a round's start come before the next turn. */
export const nextTurnTask = declareTask('nextTurn', z.strictObject({ newRound: z.boolean() }))

/** A task, so that the prompts that leaving raises are answered first. */
export const departureTask = declareTask('departure', z.strictObject({ id }))

const placement = z.strictObject({
  id,
  anchor: square.extend({ side: createIntegerSchema(1, 200) }),
  /** Whether the anchor's own squares are options too. */
  onOrBeside: z.boolean(),
  /** Who chooses; null is the game master. */
  chooser: id.nullable(),
  rule: z.string().max(20).optional(),
})

export const placementTask = declareTask('placement', placement)
