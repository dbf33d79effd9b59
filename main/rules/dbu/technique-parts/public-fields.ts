import type { State } from '@shared/dbu/character'
import type { techniqueStateFields } from '@shared/dbu/technique-parts/stored'
import type { StateContext } from '../../engine/game'
import type { FieldPolicy } from '../../players/policy'

/** Each can name a secret character, or a technique that was borrowed in secret. */
export const TECHNIQUE_STATE_POLICY: FieldPolicy<Pick<State, keyof typeof techniqueStateFields>, StateContext> = {
  delayedAttacks: { replaceWith: undefined },
  lastManeuver: { replaceWith: undefined },
}
