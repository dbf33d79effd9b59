import * as z from 'zod'
import { createIntegerSchema, id } from '../../primitive-schemas'
import { DBU_LIMITS } from '../limits'

/** The default is 1. */
const actions = createIntegerSchema(1, DBU_LIMITS.actionsSpent).optional()

export const contestCommands = {
  'dbu.grapple': z.strictObject({ id, targetId: id, grabsTail: z.boolean().optional() }),
  'dbu.escapeGrapple': z.strictObject({ id, actions }),
  'dbu.endGrapple': z.strictObject({ id }),
  'dbu.pullIn': z.strictObject({ id }),
  'dbu.launch': z.strictObject({ id }),
  'dbu.pin': z.strictObject({ id }),
  'dbu.thrust': z.strictObject({ id, targetId: id }),
  'dbu.empower': z.strictObject({
    id,
    targetId: id,
    actions,
    /** The default is the most that the target can hold, or for a Full Empowerment all of the user's Ki. */
    ki: createIntegerSchema(1).optional(),
    isFull: z.boolean().optional(),
    /** Read only without positions, where the target otherwise counts as within Melee Range. */
    isDistant: z.boolean().optional(),
  }),
}
