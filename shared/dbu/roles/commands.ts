import * as z from 'zod'
import type { Payloads } from '../../commands'
import { LIMITS } from '../../limits'
import { count, createArraySchema, id, name } from '../../primitive-schemas'
import { adversary, minionKind, staminaUse } from './stored'

/** Null is an ordinary character. */
const role = z
  .union([z.strictObject({ minionKind, masterId: id.nullable() }), z.strictObject({ adversary })])
  .nullable()
export type Role = z.infer<typeof role>

/** The part of `dbu.create` that sets a role. With `quickplay`, its `scores` only rank the Attributes. */
export const roleCreationFields = { role: role.optional(), quickplay: z.boolean().optional() }

const idPayload = z.strictObject({ id })

export const roleCommands = {
  'dbu.setRole': z.strictObject({ id, role }),
  /** Types the Quickplay Scores, in the order of the present Scores. */
  'dbu.quickplay': idPayload,
  'dbu.createMinion': z.strictObject({ masterId: id, name, race: id.nullable() }),
  'dbu.createDuplicate': idPayload,
  /** Without `minionIds`, it Commands as many as the Master's Actions pay for. */
  'dbu.commandMinions': z.strictObject({ id, minionIds: createArraySchema(id, LIMITS.combatants).min(1).optional() }),
  /** `id` is a Master, whose turn it ends after any Command that is needed, or one of the Minions who have the turn. */
  'dbu.groupAttack': z.strictObject({ id, targetId: id }),
  /** The Master of dead Minion `id` pays 1 Karma. */
  'dbu.saveMinion': idPayload,
  /** `points` is what remains this round. */
  'dbu.setStamina': z.strictObject({ id, use: staminaUse.optional(), points: count.optional() }),
  'dbu.setAdversaryActions': z.strictObject({ id, actions: count }),
  /** Two Adversary Actions buy a 1-Action Maneuver. */
  'dbu.buyManeuver': idPayload,
  'dbu.setOneOnOneDuel': z.strictObject({ id, isActive: z.boolean() }),
}
export type RoleCommands = Payloads<typeof roleCommands>
