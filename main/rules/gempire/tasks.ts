// The names and data of Gempire's tasks. Both are stored, so changing either needs an upgrader.
// No schema here is taken from a command: a command can gain a field without changing the stored format.
import * as z from 'zod'
import { RANKS } from '@shared/gempire/constants'
import { LIMITS } from '@shared/limits'
import { createArraySchema, id, line } from '@shared/primitive-schemas'
import { declareTask } from '../engine/task'

const characterData = z.strictObject({ id })
const gemIds = createArraySchema(id, LIMITS.gemsInFusion)

export const sheetRollTask = declareTask('gem.sheetRoll', z.strictObject({ id, rank: z.enum(RANKS) }))
export const socialContestTask = declareTask('gem.social', z.strictObject({ actor: id, target: id }))
export const poofingRollTask = declareTask('gem.poofingRoll', characterData)
export const crackingRollTask = declareTask('gem.crackingRoll', characterData)

/** `anyway` is the command's override flag. */
export const fusionTask = declareTask(
  'gem.fuse',
  z.strictObject({ parts: gemIds, unwilling: gemIds, instigator: id, name: line, anyway: z.boolean() }),
)
export const unilateralActTask = declareTask('gem.act', z.strictObject({ gem: id, what: line }))
export const contestedDepartureTask = declareTask('gem.leave', z.strictObject({ gem: id }))
