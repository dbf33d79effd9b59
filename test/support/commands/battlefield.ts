import type { gridCommands } from '@shared/battlefield'
import type { battlefieldCommands } from '@shared/dbu/battlefield/commands'
import { getOpenEncounterId, weighByEncounter, type CommandSpecs } from './generator-context'

export const GRID_COMMANDS: CommandSpecs<keyof typeof gridCommands> = {
  'encounter.paint': {
    weight: 2,
    createPayload: (context) => ({
      encounter: getOpenEncounterId(context),
      squares: [0, 1].map(() => ({ x: context.pick([0, 1, 2, 3]), y: context.pick([0, 1, 2, 3]) })),
      code: context.pick(['.', '~', '0', '2', '5']),
    }),
  },
  // A background needs a stored image, which no command adds.
  'encounter.background': {
    weight: 1,
    createPayload: (context) => ({ encounter: getOpenEncounterId(context), background: null }),
  },
}

export const BATTLEFIELD_COMMANDS: CommandSpecs<keyof typeof battlefieldCommands> = {
  'dbu.move': {
    weight: weighByEncounter(4),
    createPayload: ({ actor, target, pick, isOneIn }) => ({
      id: actor,
      to: { x: pick([0, 1, 2, 3, 4, 5]), y: pick([0, 1, 2, 3, 4, 5]) },
      isRapid: isOneIn(4),
      leftOpponentIds: isOneIn(2) ? [target] : [],
    }),
  },
  'dbu.blockade': {
    weight: weighByEncounter(2),
    createPayload: ({ actor, target }) => ({ id: target, targetId: actor }),
  },
  'dbu.setBattlefield': {
    weight: 2,
    createPayload: (context) => ({
      encounter: getOpenEncounterId(context),
      entries: [
        {
          id: `battlefield:${context.pick(['hot', 'cold', 'storm', 'earthquake'])}-weather`,
          tier: context.pick([1, 2, 3]),
        },
        { id: `battlefield:${context.pick(['soft', 'lava', 'deep-space'])}-environment` },
      ].slice(context.pick([0, 1, 2])),
    }),
  },
}
