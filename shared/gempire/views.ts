import type { Breakdown, EntityRef } from '../breakdown'
import type { CharacterAvatar } from '../views'
import type { GemBuild, GemState } from './character'
import type { FusionType, Rank } from './constants'

export interface GemStats {
  baseHealth: Breakdown
  hp: number
  size: Breakdown
  baseArms: Breakdown
  arms: number
  meleeDamage: Breakdown
  speed: Breakdown
  caste: Breakdown
  ranks: Record<Rank, Breakdown>
}

export interface AbilityView extends EntityRef {
  type: string
  level: number
  /** What each level that she owns does. */
  levels: string[]
  from: EntityRef | null
  notes: string
}

export interface WeaponView {
  name: string
  /** One key for a gem's own weapon, several for a fused one. */
  keys: string[]
  from: EntityRef | null
  stats: { name: string; value: Breakdown }[]
  abilities: AbilityView[]
  notes: string
}

export interface GemSheet extends CharacterAvatar, GemStats, Pick<GemState, 'body' | 'cracked' | 'owesTurn'> {
  player: string
  status: 'active' | 'trashed' | 'archived'
  summary: string
  fusion: {
    type: FusionType
    components: (CharacterAvatar & { summary: string; spr: number; baseHealth: number; share: number })[]
  } | null
  inside: CharacterAvatar | null
  unlocks: FusionType[]
  abilities: AbilityView[]
  weapons: WeaponView[]
  summoned: WeaponView[]
  enhancers: (WeaponView & { attached: boolean })[]
  certifications: GemBuild['certifications']
  /** Null for a fusion, who has no pp. */
  pp: { earned: Breakdown; spent: Breakdown } | null
  warnings: string[]
  notes: string
  gmNotes: string
}

export interface InstigatorOdds {
  who: EntityRef
  spr: number
  unlocked: boolean
  chance: number
  /** How much more SPR those who roll need for any chance at all. */
  missing: number
  best: boolean
}

export interface GemPreview {
  type: FusionType
  components: number
  slots: number
  hasDance: boolean
  /** The rolls' sum must be higher than this. */
  target: number
  unmet: { text: string; rule?: string }[]
  frown: string
  sheet: GemSheet | null
  /** These gems have fused before, so she has her name already. */
  returning: boolean
  weapon: WeaponView | null
  instigators: InstigatorOdds[]
}
