import type { contestCommands } from '@shared/dbu/contests/commands'
import {
  listDbuCharacters,
  pickDbuCharacter,
  pickId,
  weighByEncounter,
  type CommandSpecs,
  type Context,
} from './generator-context'

/** A command of whoever has `role` in a Grapple. It is frequent while there is one, since a Grapple is brief. */
const createGrappleSpec = (role: 'grappler' | 'grappled') => ({
  weight: (context: Context) => (listDbuCharacters(context).some(({ state }) => state.grapple) ? 50 : 0.2),
  createPayload: (context: Context) => ({ id: pickDbuCharacter(context, ({ state }) => state.grapple?.role === role) }),
})

export const CONTEST_COMMANDS: CommandSpecs<keyof typeof contestCommands> = {
  'dbu.grapple': {
    weight: weighByEncounter(24),
    createPayload(context) {
      const id = context.runningEncounter?.turn ?? context.actor
      const others = context.runningEncounter?.combatants.filter((each) => each.id !== id) ?? []
      return { id, targetId: pickId(context, others), grabsTail: context.isOneIn(8) }
    },
  },
  'dbu.escapeGrapple': createGrappleSpec('grappled'),
  'dbu.endGrapple': createGrappleSpec('grappler'),
  'dbu.pullIn': createGrappleSpec('grappler'),
  'dbu.launch': createGrappleSpec('grappler'),
  'dbu.pin': createGrappleSpec('grappler'),
  'dbu.thrust': {
    weight: weighByEncounter(3),
    createPayload: ({ actor, target }) => ({ id: actor, targetId: target }),
  },
  'dbu.empower': {
    weight: 2,
    createPayload: ({ actor, target, pick, isOneIn }) => ({
      id: actor,
      targetId: target,
      actions: pick([1, 1, 3]),
      isFull: isOneIn(6),
      ...(isOneIn(2) && { ki: pick([1, 4, 500]) }),
    }),
  },
}
