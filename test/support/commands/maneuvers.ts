import type { maneuverCommands } from '@shared/dbu/maneuvers/commands'
import { pickDbuCharacter, pickTransformationId, weighByEncounter, type CommandSpecs } from './generator-context'

const MANEUVER_SLUGS = [
  ...['arrogant-declaration', 'throw', 'toss', 'no-effort', 'triggered', 'disarm', 'ride', 'draining-attack'],
  ...['analysis', 'hype', 'feint', 'hide', 'holding-back', 'liquid-form', 'magic-trick', 'tail-attack', 'terrify'],
  ...['treatment', 'divine-attack', 'divine-flex', 'divine-pulse', 'divine-roar', 'holy-transformation'],
]

export const MANEUVER_COMMANDS: CommandSpecs<keyof typeof maneuverCommands> = {
  'dbu.useManeuver': {
    weight: weighByEncounter(6, 1),
    createPayload: (context) => ({
      id: context.actor,
      // Everyone has the first four.
      maneuverId: `maneuver:${context.pick(context.isOneIn(2) ? MANEUVER_SLUGS.slice(0, 4) : MANEUVER_SLUGS)}`,
      targetId: context.target,
      stacks: context.pick([0, 1, 2]),
      transformationId: pickTransformationId(context),
    }),
  },
  'dbu.conditionRecovery': {
    weight: weighByEncounter(3),
    createPayload: (context) => ({
      id: pickDbuCharacter(context, ({ state }) => state.conditions.length > 0),
      actions: context.pick([2, 3]),
    }),
  },
}
