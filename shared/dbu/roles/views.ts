import type { EntityRef } from '../../breakdown'
import type { Role } from './commands'
import type { StaminaUse } from './constants'

/** A character's role, as the sheet and its printout describe it. */
export interface RoleSummary {
  title: string
  lines: { text: string; rule: string }[]
}

export interface MinionView extends EntityRef {
  status: 'commanded' | 'waiting' | 'defeated' | 'dead'
  canBeSaved: boolean
}

export interface RoleView {
  role: Role
  summary: RoleSummary | null
  /** What an Adversary may spend in the builder. */
  budgets: Record<'points' | 'talents', { spent: number; allowed: number }> | null
  /** For an Elite or a Villain in a fight. */
  resources: {
    stamina: number
    maxStamina: number
    staminaUse: StaminaUse
    adversaryActions: number
    isInOneOnOneDuel: boolean
  } | null
  /** The character's Minions in the fight or, for a Minion, the character alone. */
  minions: MinionView[]
  /** The Master in the fight: the character, or a Minion's. */
  masterId: string | null
}
