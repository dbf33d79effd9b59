import type { State } from '@shared/dbu/character'
import type { maneuverStateFields } from '@shared/dbu/maneuvers/stored'
import { isConcealed } from '../../common/secrecy'
import type { StateContext } from '../../engine/game'
import type { FieldPolicy } from '../../players/policy'

export const MANEUVER_STATE_POLICY: FieldPolicy<Pick<State, keyof typeof maneuverStateFields>, StateContext> = {
  grapple: (grapple, { reader }) => (grapple && !isConcealed(reader, grapple.otherId) ? grapple : undefined),
}
