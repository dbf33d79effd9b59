// Synchronous game events, by which a rule reacts to a lower layer that does not import it. They are never stored.
import type { GameData } from '@shared/records'
import type { Draft } from './draft'

export interface GameEvent<G extends GameData, Data> {
  name: string
  /** Runs the game's listeners for this event, in their order in `Game.listeners`, before it returns. */
  emit(draft: Draft<G>, data: Data): void
}

export interface Listener<G extends GameData, Data = unknown> {
  eventName: string
  handle(draft: Draft<G>, data: Data): void
}

export const defineEvent = <G extends GameData, Data>(name: string): GameEvent<G, Data> => ({
  name,
  emit(draft, data) {
    for (const listener of draft.game.listeners ?? []) if (listener.eventName === name) listener.handle(draft, data)
  },
})

export const createListener = <G extends GameData, Data>(
  event: GameEvent<G, Data>,
  handle: (draft: Draft<G>, data: NoInfer<Data>) => void,
): Listener<G, Data> => ({ eventName: event.name, handle })
