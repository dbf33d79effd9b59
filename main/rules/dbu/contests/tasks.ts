// The names and data of the contests' tasks. Both are stored, so changing either needs an upgrader.
import * as z from 'zod'
import { count, createArraySchema, id } from '@shared/primitive-schemas'
import { declareTask } from '../../engine/task'
import { attackData } from '../attacks/tasks'

const grappleContestData = z.strictObject({
  /** `breakIn` precedes a `grapple` on someone who is already in a Grapple, and `pinMight` follows a `pin`. */
  kind: z.enum(['breakIn', 'grapple', 'escape', 'pullIn', 'launch', 'pin', 'pinMight']),
  id,
  targetId: id,
  grabsTail: z.literal(true).optional(),
})
export type GrappleContestData = z.infer<typeof grappleContestData>
export const grappleContestTask = declareTask('dbu.grappleContest', grappleContestData)

const grappleMoveData = z.strictObject({
  /** Whoever causes the move. */
  id,
  movedId: id,
  /** The queued move, which a lost Clash cancels. */
  promptId: id,
})
export type GrappleMoveData = z.infer<typeof grappleMoveData>
export const grappleMoveTask = declareTask('dbu.grappleMove', grappleMoveData)

const thrustData = z.strictObject({ id, targetId: id })
export type ThrustData = z.infer<typeof thrustData>
export const thrustTask = declareTask('dbu.thrust', thrustData)
export const thrustEffectTask = declareTask('dbu.thrustEffect', thrustData)

export const unitedAttackTask = declareTask('dbu.unitedAttack', attackData)
export const duelStartTask = declareTask('dbu.duelStart', attackData)

const duelData = z.strictObject({
  attack: attackData,
  /** The defender's attack. For a Power Duel it has not been paid for, and only carries the Wound. */
  answer: attackData,
  isPowerDuel: z.boolean(),
  /** The winner of each Clash so far. */
  winners: createArraySchema(z.enum(['attack', 'answer']), 2),
  /** The Ki that all participants have paid in those Clashes. */
  totalWager: count,
  /** The wagers for the next Clash, by character id. No view shows them until each side's are in. */
  wagers: z.record(id, count),
})
export type DuelData = z.infer<typeof duelData>
export const duelWagerTask = declareTask('dbu.duelWager', duelData)
export const duelClashTask = declareTask('dbu.duelClash', duelData)
