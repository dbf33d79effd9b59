import type { Dbu } from '@shared/dbu/character'
import type { Square } from '@shared/primitive-schemas'
import { defineEvent } from '../../engine/events'

export type MovementCause = 'movement' | 'free' | 'push'

/** Emitted after a rule has changed the position of character `id`. Dragging a token does not emit it. */
export const positionChangeEvent = defineEvent<Dbu, { id: string; from: Square; to: Square; cause: MovementCause }>(
  'positionChange',
)
