import * as z from 'zod'
import { battlefieldEntries } from '../../battlefield'
import { count, createArraySchema, id, square } from '../../primitive-schemas'

export const SPEED_NAMES = { normal: 'Normal Speed', boosted: 'Boosted Speed' } as const
export type Speed = keyof typeof SPEED_NAMES

export const battlefieldCommands = {
  /** The Movement Maneuver. */
  'dbu.move': z.strictObject({
    id,
    /** Required for a character who is on a grid. */
    to: square.optional(),
    /** The default is the cheaper Speed that covers the distance. */
    speed: z.enum(['normal', 'boosted']).optional(),
    isRapid: z.boolean().optional(),
    /** Without a grid: the distance. The default is the whole Speed. */
    squares: count.optional(),
    /** Without a grid: the Opponents whose Melee Range the character leaves. */
    leftOpponentIds: createArraySchema(id).optional(),
  }),
  /** `id` tries to stop the Movement Maneuver that `targetId` has announced. */
  'dbu.blockade': z.strictObject({ id, targetId: id }),
  /** Replaces the encounter's weather and environment. */
  'dbu.setBattlefield': z.strictObject({ encounter: id, entries: battlefieldEntries }),
}
