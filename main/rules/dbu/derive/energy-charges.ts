import type { Loadout } from './loadout'

export const isCharging = ({ character }: Loadout): boolean => character.state.energyCharge !== undefined
