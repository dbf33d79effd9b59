import type { attackCommands } from '@shared/dbu/attacks/commands'
import { DAMAGE_CATEGORIES, FOUNDATIONS } from '@shared/dbu/constants'
import {
  listUsableItems,
  pickBoolean,
  pickDbuCharacter,
  pickId,
  listDbuCharacters,
  weighByEncounter,
  type CommandSpecs,
  type Context,
} from './generator-context'

const DEFENCES = ['dodge', 'parry', 'directHit', 'guard', 'powerFlare', 'crossCounter']
const PROFILE_SLUGS = ['combination', 'launching', 'sweeping', 'beam', 'blast', 'clearing', 'elemental-fire']

function pickSource(context: Context) {
  if (context.isOneIn(3)) return { techniqueId: pickId(context, listUsableItems(context, 'techniques')) }
  return context.isOneIn(3)
    ? { profileId: `profile:${context.pick(PROFILE_SLUGS)}` }
    : { foundation: context.pick(FOUNDATIONS) }
}

const isCharging = (context: Context, id: string): boolean =>
  listDbuCharacters(context).some((each) => each.id === id && each.state.energyCharge)

export const ATTACK_COMMANDS: CommandSpecs<keyof typeof attackCommands> = {
  'dbu.attack': {
    weight: 12,
    createPayload: (context) => ({
      attackerId: context.actor,
      targetIds: context.isOneIn(6) ? [context.target, pickId(context, context.characters)] : [context.target],
      ...(isCharging(context, context.actor) ? {} : pickSource(context)),
      ...(pickBoolean(context) && { defence: context.pick(DEFENCES) }),
      ...(context.isOneIn(4) && { category: context.pick(DAMAGE_CATEGORIES) }),
      ...(context.isOneIn(8) && { calledShot: context.pick(['body', 'apparel']) }),
      ...(context.isOneIn(3) && { wager: 8 }),
      charges: context.pick([0, 0, 7]),
      kill: context.isOneIn(8),
    }),
  },
  'dbu.energyCharge': {
    weight: weighByEncounter(5),
    createPayload: (context) => ({
      id: context.runningEncounter?.turn ?? context.actor,
      ...(context.isOneIn(3) && pickSource(context)),
    }),
  },
  'dbu.energyCancel': {
    weight: (context) => (listDbuCharacters(context).some(({ state }) => state.energyCharge) ? 30 : 0.1),
    createPayload: (context) => ({ id: pickDbuCharacter(context, ({ state }) => state.energyCharge) }),
  },
}
