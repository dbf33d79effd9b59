import type { Dbu } from '@shared/dbu/character'
import type { Character } from '@shared/records'
import type { BaseStats } from './base-stats'
import type { Capabilities } from './capabilities'
import type { AvailableTransformation } from './transformations'

/** All that decides which effects a character has. */
export interface Loadout {
  character: Character<Dbu>
  baseStats: BaseStats
  capabilities: Capabilities
  /** Before effects. */
  tier: number
  /** The Form and the Enhancement that are on. */
  entered: AvailableTransformation[]
}
