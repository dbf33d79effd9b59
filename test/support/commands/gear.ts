import type { gearCommands } from '@shared/dbu/gear/commands'
import { listDbuCharacters, pickBoolean, pickId, type CommandSpecs, type Context } from './generator-context'

const findActorBuild = (context: Context) => listDbuCharacters(context).find(({ id }) => id === context.actor)?.build

function pickGear(context: Context, ...lists: ('weapons' | 'apparel' | 'accessories')[]) {
  const build = findActorBuild(context)
  const items = lists.flatMap((list): { id: string }[] => build?.[list] ?? [])
  return { id: context.actor, gearId: pickId(context, items) }
}

export const GEAR_COMMANDS: CommandSpecs<keyof typeof gearCommands> = {
  'dbu.wieldWeapon': {
    weight: 1,
    createPayload: (context) => ({
      ...pickGear(context, 'weapons'),
      isWielded: pickBoolean(context),
      ...(context.isOneIn(4) && { replacedId: pickGear(context, 'weapons').gearId }),
    }),
  },
  'dbu.reshapeWeapon': {
    weight: 1,
    createPayload: (context) => ({ id: context.actor, gearId: 'Blade', size: context.pick(['big', 'standard']) }),
  },
  'dbu.wearApparel': {
    weight: 1,
    createPayload: (context) => ({ ...pickGear(context, 'apparel'), isWorn: pickBoolean(context) }),
  },
  'dbu.equipAccessory': {
    weight: 1,
    createPayload: (context) => ({ ...pickGear(context, 'accessories'), isEquipped: pickBoolean(context) }),
  },
  'dbu.damageGear': {
    weight: 1,
    createPayload: (context) => ({ ...pickGear(context, 'weapons', 'apparel'), amount: context.pick([1, 30, 500]) }),
  },
  'dbu.repairGear': {
    weight: 1,
    createPayload: (context) => ({
      ...pickGear(context, 'weapons', 'apparel'),
      ...(pickBoolean(context) && { amount: 2 }),
    }),
  },
}
