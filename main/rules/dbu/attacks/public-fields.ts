import type { State } from '@shared/dbu/character'
import type { attackStateFields } from '@shared/dbu/attacks/stored'
import type { StateContext } from '../../engine/game'
import type { FieldPolicy } from '../../players/policy'

export const ATTACK_STATE_POLICY: FieldPolicy<Pick<State, keyof typeof attackStateFields>, StateContext> = {
  // It can name a technique that was borrowed in secret.
  energyCharge: { replaceWith: undefined },
}
