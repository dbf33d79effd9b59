import type { EntryOf } from './entries'

/** A built-in trait of the older edition is offered only if it gives the Absorb or the Possess Maneuver. */
export const isOfferedTrait = ({ id, editionId, effects = [] }: EntryOf<'trait'>): boolean =>
  !editionId ||
  !id.startsWith('trait:') ||
  effects.some(({ adjust }) => adjust?.some((part) => 'flag' in part && ['absorbs', 'possesses'].includes(part.flag)))
