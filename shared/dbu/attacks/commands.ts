import * as z from 'zod'
import { areaAim } from '../../grid/area'
import { choices, count, createArraySchema, createIntegerSchema, id } from '../../primitive-schemas'
import { DAMAGE_CATEGORIES } from '../constants'
import { foundation } from '../entries'
import { DBU_LIMITS } from '../limits'
import { calledShot, defenceId } from './stored'

/** What is used. Without a Profile or a technique, it is a Basic Attack with the Simple Profile. */
const attackSource = {
  /** For a Basic Attack. The default is Physical, or the first Foundation of a Profile that cannot be Physical. */
  foundation: foundation.optional(),
  profileId: id.optional(),
  techniqueId: id.optional(),
}

export const attackDeclaration = z.strictObject({
  attackerId: id,
  /** On a grid, an area ignores them, except that it is aimed at the first if there is no `aim`. */
  targetIds: createArraySchema(id).optional(),
  aim: areaAim.optional(),
  ...attackSource,
  weaponId: id.optional(),
  /** The default is the smallest wager allowed. */
  wager: count.optional(),
  calledShot: calledShot.optional(),
  kill: z.boolean().optional(),
  /** The values of `AttackPreview.fields`. */
  choices: choices.optional(),
  /** Every target's defence. Without it, the targets choose on a prompt. */
  defence: defenceId.optional(),
  /** Energy Charges that the table grants, on top of those gathered. */
  charges: createIntegerSchema(0, DBU_LIMITS.energyCharges).optional(),
  /** The table's replacement for the Profile's Damage Category. */
  category: z.enum(DAMAGE_CATEGORIES).optional(),
})
export type AttackDeclaration = z.infer<typeof attackDeclaration>

export const attackCommands = {
  'dbu.attack': attackDeclaration,
  /** Once an attack is being charged, a payload that names none adds to it. */
  'dbu.energyCharge': z.strictObject({ id, ...attackSource }),
  'dbu.energyCancel': z.strictObject({ id }),
}
