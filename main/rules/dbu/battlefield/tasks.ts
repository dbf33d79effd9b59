// The names and data of the movement tasks. Both are stored, so changing either needs an upgrader.
import * as z from 'zod'
import { hardnessRank } from '@shared/dbu/battlefield/entry'
import { storedSituation } from '@shared/dbu/effects/state'
import { LIMITS } from '@shared/limits'
import { count, createArraySchema, createIntegerSchema, id, square } from '@shared/primitive-schemas'
import { declareTask } from '../../engine/task'

const freeMoveData = z.strictObject({
  id,
  /** The most Squares. */
  squares: count,
  /** Only destinations within Melee Range of this character are offered. */
  towardId: id.optional(),
  /** The destination must be adjacent to `towardId`. */
  isAdjacent: z.boolean().optional(),
})
export type FreeMoveData = z.infer<typeof freeMoveData>
/** A move that costs nothing and provokes no Exploit. */
export const freeMoveTask = declareTask('dbu.freeMove', freeMoveData)

const pushData = z.strictObject({
  id,
  pusherId: id,
  /** Before the pusher's `push-distance`. */
  squares: count,
  /** The pusher may choose a shorter distance. */
  isUpTo: z.boolean().optional(),
  /** The pusher may choose any direction, not only one that leads away. */
  isAnyDirection: z.boolean().optional(),
  doublesCollision: z.boolean().optional(),
  /** As the pusher sees it. Their `push-distance` and `collision-dealt` are read in it. */
  situation: storedSituation.optional(),
})
export type PushData = z.infer<typeof pushData>
/** Forced movement in a straight line, with Sudden Stop and Collision. */
export const pushTask = declareTask('dbu.push', pushData)

/** What a pushed character runs into. Without a grid, the table names it. */
const obstacle = z.strictObject({
  /** Of a Feature or the ground. */
  hardnessRank: hardnessRank.optional(),
  /** Of the character in the way. */
  blockerId: id.optional(),
})
export type Obstacle = z.infer<typeof obstacle>

const impactFields = {
  ...pushData.pick({ id: true, pusherId: true, doublesCollision: true, situation: true }).shape,
  hasSuddenStop: z.boolean(),
  ...obstacle.shape,
}

const pushTravelData = z.strictObject({
  ...impactFields,
  /** After every adjustment. */
  squares: count,
  /** Absent without a grid. */
  direction: z.strictObject({ x: createIntegerSchema(), y: createIntegerSchema() }).optional(),
})
export type PushTravelData = z.infer<typeof pushTravelData>
/** Moves the pushed character, after anyone in the way has reacted. */
export const pushTravelTask = declareTask('dbu.pushTravel', pushTravelData)

const collisionData = z.strictObject(impactFields)
export type CollisionData = z.infer<typeof collisionData>
export const collisionTask = declareTask('dbu.collision', collisionData)

const movementData = z.strictObject({
  id,
  /** The mover's position, and the corners that are left. Both are absent without a grid. */
  from: square.optional(),
  path: createArraySchema(square, LIMITS.gridSide ** 2).optional(),
  squaresMoved: count,
  /** Those whose Exploit this movement has provoked. */
  provokedIds: createArraySchema(id),
  /** The timed adjustment with Rapid Movement's bonus to Dodge. */
  dodgeBonusId: id.optional(),
  /** An Exploit has dealt damage. */
  isInterrupted: z.boolean().optional(),
})
export type MovementData = z.infer<typeof movementData>
/** The rest of a Movement Maneuver, which waits for the Exploits that it has provoked. */
export const movementTask = declareTask('dbu.movement', movementData)

export const blockadeTask = declareTask('dbu.blockade', z.strictObject({ id, targetId: id }))
