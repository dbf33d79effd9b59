import type { gearCommands } from '@shared/dbu/gear/commands'
import type { gearQueries } from '@shared/dbu/gear/queries'
import type { RuleModule } from '../rule-module'
import { enterGearDamage, enterGearRepair, equipAccessory, reshapeWeapon, wearApparel, wieldWeapon } from './equip'
import { GEAR_LISTENERS } from './listeners'

export const GEAR_MODULE: RuleModule<typeof gearCommands, typeof gearQueries> = {
  commands: {
    'dbu.wieldWeapon': wieldWeapon,
    'dbu.reshapeWeapon': reshapeWeapon,
    'dbu.wearApparel': wearApparel,
    'dbu.equipAccessory': equipAccessory,
    'dbu.damageGear': enterGearDamage,
    'dbu.repairGear': enterGearRepair,
  },
  queries: {},
  tasks: [],
  listeners: GEAR_LISTENERS,
}
