import * as z from 'zod'
import { count, createIntegerSchema, id } from '../../primitive-schemas'
import { FOUNDATIONS } from '../constants'
import { COMBAT_RECOVERY_ACTIONS, DBU_LIMITS } from '../limits'

export const maneuverCommands = {
  /** Any Maneuver that has no command of its own. A Maneuver ignores the fields that it does not need. */
  'dbu.useManeuver': z.strictObject({
    id,
    maneuverId: id,
    /** One of the entry's `modes`. The default is the first. */
    modeId: id.optional(),
    /** For an effect that has a choice: a value of `Activation.variants`. */
    variant: z.string().max(600).optional(),
    targetId: id.optional(),
    /** For an entry with `maxActions`. The default is its smallest cost. */
    actions: createIntegerSchema(0, DBU_LIMITS.actionsSpent).optional(),
    foundation: z.enum(FOUNDATIONS).optional(),
    profileId: id.optional(),
    techniqueId: id.optional(),
    wager: count.optional(),
    transformationId: id.optional(),
    /** For Holding Back: the new total. */
    stacks: createIntegerSchema(0, DBU_LIMITS.holdingBack).optional(),
  }),
  /** Combat Recovery that trades its Life for a Steadfast Check against conditions. */
  'dbu.conditionRecovery': z.strictObject({ id, actions: createIntegerSchema(...COMBAT_RECOVERY_ACTIONS) }),
}
