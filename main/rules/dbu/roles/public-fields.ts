import type { Build, State } from '@shared/dbu/character'
import type { roleBuildFields, roleStateFields } from '@shared/dbu/roles/stored'
import type { StateContext } from '../../engine/game'
import type { FieldPolicy } from '../../players/policy'

export const ROLE_BUILD_POLICY: FieldPolicy<Pick<Build, keyof typeof roleBuildFields>> = {
  minionKind: 'public',
  // `DBU_PLAYER_RULES` first removes a Master who is secret.
  masterId: 'public',
  adversary: 'public',
}
export const ROLE_STATE_POLICY: FieldPolicy<Pick<State, keyof typeof roleStateFields>, StateContext> = {
  staminaUse: 'public',
  isInOneOnOneDuel: 'public',
}
