import type { Build, State } from '@shared/dbu/character'
import type { gearBuildFields, gearStateFields } from '@shared/dbu/gear/stored'
import type { StateContext } from '../../engine/game'
import type { FieldPolicy } from '../../players/policy'

export const GEAR_BUILD_POLICY: FieldPolicy<Pick<Build, keyof typeof gearBuildFields>> = {
  weapons: 'public',
  accessories: 'public',
}
export const GEAR_STATE_POLICY: FieldPolicy<Pick<State, keyof typeof gearStateFields>, StateContext> = {}
