import * as z from 'zod'
import { entryRef } from '../../entry-ref'
import { createIntegerSchema, id } from '../../primitive-schemas'
import { foundation } from '../entries'

/** `dodge`, `parry`, `directHit`, `guard`, `powerFlare`, `crossCounter`, or the id of another registered defence. */
export const defenceId = z.string().min(1).max(60)

/** `body`, `apparel`, or `weapon:` and the id of one of the target's Weapons. */
export const calledShot = z
  .string()
  .max(300)
  .regex(/^(body|apparel|weapon:.+)$/, 'must be “body”, “apparel”, or “weapon:” and the id of a Weapon')

/** The attack that the Energy Charge Maneuver has declared, and the Charges gathered for it. */
const energyCharge = z.strictObject({
  foundation,
  profileId: entryRef('profile'),
  techniqueId: id.optional(),
  count: createIntegerSchema(1, 100),
})

export const attackStateFields = { energyCharge: energyCharge.optional() }
