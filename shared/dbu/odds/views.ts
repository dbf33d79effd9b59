import type { EntityRef } from '../../breakdown'
import type { Option } from '../../rolls'
import type { SideId } from '../../sides'
import type { Threshold } from '../constants'

/** The exact odds of one attack against Dodge. */
export interface MatchupOdds {
  attackLabel: string
  hitChance: number
  /** Misses count as 0. */
  expectedDamage: number
  /** For each line that the target is still above. */
  crossings: { line: Threshold | 'defeated'; chance: number }[]
}

export interface MatchupView extends MatchupOdds {
  /** The attacker's attacks, as values of the query's `attack`. */
  attacks: Option[]
}

export interface LabMatchup {
  opponent: EntityRef
  dealt: { before: MatchupOdds; after: MatchupOdds }
  taken: { before: MatchupOdds; after: MatchupOdds }
}

interface SideEstimate {
  sideId: SideId
  memberCount: number
  life: number
  damagePerRound: number
  opposingLife: number
  /** Null if the side deals no damage. */
  roundsToWin: number | null
}

export interface EncounterEstimate {
  sides: SideEstimate[]
  /** Each attacker was measured against a sample of their Opponents, and not against all. */
  isSampled: boolean
}
