import * as z from 'zod'
import { entryRef } from '../../entry-ref'
import { createIntegerSchema, id } from '../../primitive-schemas'
import { weaponSize } from './stored'

/** An item is used through `dbu.useEffect`. */
export const gearCommands = {
  /** `replacedId` is a Weapon that the same Maneuver sheathes. */
  'dbu.wieldWeapon': z.strictObject({ id, gearId: id, isWielded: z.boolean(), replacedId: id.optional() }),
  'dbu.reshapeWeapon': z.strictObject({
    id,
    gearId: id,
    category: entryRef('weapon-category').optional(),
    size: weaponSize.optional(),
  }),
  'dbu.wearApparel': z.strictObject({ id, gearId: id, isWorn: z.boolean() }),
  'dbu.equipAccessory': z.strictObject({ id, gearId: id, isEquipped: z.boolean() }),
  /** `amount` is a Weapon's Life or a piece's Break Value, and no Damage Reduction applies to it. */
  'dbu.damageGear': z.strictObject({ id, gearId: id, amount: createIntegerSchema(1) }),
  /** Without `amount`, the repair is full. */
  'dbu.repairGear': z.strictObject({ id, gearId: id, amount: createIntegerSchema(1).optional() }),
}
