import type { DeepPeriod } from '../bond-depth'
import type { Failure } from '../errors'
import type { Breakdown, EntityRef } from '../breakdown'
import type { Field } from '../rolls'
import type { BondDate, CharacterAvatar } from '../views'
import type { FreeManeuver } from './effects/constants'
import type { EffectText, EffectView, OfferView, ResourceView, TimedAdjustmentView } from './effects/views'
import type { Budget, TraitBudgets, TraitOffers } from './trait-views'
import type { RoleSummary } from './roles/views'
import type { GearViews } from './gear/views'
import type { Build, LevelPicks } from './character'
import type { Attribute, DamageCategory, Foundation, Method, OneSidedKind, Save, Size, Skill } from './constants'
import type { Perk, Threshold, TraitTier, TransformationType } from './constants'

/** Every derived number of a character. */
export interface DerivedStats {
  level: number
  baseTier: number
  tier: Breakdown
  size: Size
  scores: Record<Attribute, Breakdown>
  modifiers: Record<Attribute, Breakdown>
  maxLife: Breakdown
  maxKi: Breakdown
  maxCapacity: Breakdown
  life: number
  ki: number
  capacity: number
  saves: Record<Save, Breakdown>
  strike: Breakdown
  strikes: Record<Foundation, Breakdown>
  wounds: Record<Foundation, Breakdown>
  dodge: Breakdown
  haste: Breakdown
  awareness: Breakdown
  defense: Breakdown
  soak: Breakdown
  damageReduction: Breakdown
  might: Breakdown
  initiative: Breakdown
  speed: Breakdown
  boostedSpeed: Breakdown
  surgency: Breakdown
  stress: Breakdown
  steadfast: Breakdown
  superStacks: Breakdown
}

/** Something that a character has, of their own or borrowed. */
export interface FeatureView extends EntityRef {
  from: EntityRef | null
  /** The rule under which it is borrowed. */
  rule?: string
  /** The name of the entry whose effect gives it. */
  grantedBy?: string
  effects: EffectView[]
  /** The rulebook has effects that `effects` lacks. */
  isPartial: boolean
  options: string[]
  /** The options of a borrowed feature cannot be changed (OSF-7). */
  areOptionsLocked: boolean
  notes: string
}

export interface TraitView extends FeatureView {
  tier: TraitTier | 'mutation'
  /** Why it gives nothing at present. */
  lost: string | null
}

export interface TransformationView extends FeatureView {
  type: TransformationType
  on: boolean
  /** A Manifested Power, which cannot be entered or left. */
  isAlwaysOn: boolean
  barred: string | null
  /** By name. `effects` has the effects of those that are encoded. */
  subTraits: { name: string; lockedReason: string | null }[]
  details: {
    kind: 'stacks' | 'grade' | 'mastery' | 'improvement' | 'aspects' | 'boost' | 'turns'
    text: string
    rule?: string
  }[]
  /** Its Burst Limit or Full Awakening. */
  unlock: { label: string; isOn: boolean; blockedReason: string | null } | null
  aspects: string[]
  stress: number | null
}

export interface PowerView extends FeatureView {
  summary: string
  tp: Breakdown
  kp: Breakdown
  kpVaries: boolean
  /** It is used through one of its effects. */
  hasUseEffect?: boolean
}

export interface TechniqueView extends PowerView {
  foundation: Foundation
  category: DamageCategory
  ultimate: boolean
}

export interface SkillView {
  key: Skill
  ranks: number
  bonus: Breakdown
  /** Fails without a rank. */
  untrained: boolean
  /** A better bonus that can be used in its place. */
  best: { from: EntityRef; bonus: Breakdown } | null
}

export interface VictimView {
  bond: string
  who: CharacterAvatar
  kind: OneSidedKind
  deep: boolean
  struggling: number
  defeated: boolean
  began: BondDate
  deepPeriods: DeepPeriod[]
  lends: string[]
  /** The chance that they win the Clash at the start of the Dominant's turn, if they may make it. */
  escape: number | null
}

interface BoostView {
  source: string
  from: EntityRef
  target: string | null
  /** What it adds to `target`. */
  effect: string
  counting: boolean
}

export interface Warning {
  text: string
  step: 'race' | 'levels' | 'traits' | 'transformations' | 'techniques' | 'apparel' | 'fusion'
  rule?: string
}

export interface DbuSheet extends CharacterAvatar, DerivedStats, GearViews {
  /** All that a Stress Test adds to its die, which is more than the Stress Bonus. */
  stressTest: Breakdown
  /** Added to each Skill Check, on top of the Skill Bonus. */
  giftedStudent: number
  role: RoleSummary | null
  player: string
  status: 'active' | 'trashed' | 'archived'
  races: string[]
  subrace: string | null
  alignment: number
  karma: number
  holdingBack: number
  breakthrough: number
  /** The counter that the player sets; `superStacks` is the derived total. */
  superStacksGained: number
  freeFormBonuses: Build['bonuses']
  /** How far below 0 Life is. */
  lifeDeficit: number
  dead: boolean
  defeated: boolean
  band: Threshold | null
  thresholds: { key: Threshold; at: number; failed: boolean }[]
  reach: number
  squares: number
  dice: { combat: string; save: string; greater: string; critical: string }
  racialSaves: Save[]
  /** Whom a rampage compels them against. */
  rampaging: string | null
  skills: SkillView[]
  traits: TraitView[]
  talents: FeatureView[]
  transformations: TransformationView[]
  techniques: TechniqueView[]
  abilities: PowerView[]
  auras: (PowerView & { on: boolean })[]
  conditions: (EntityRef & {
    stacks: number
    summary: string
    isState: boolean
    effects: EffectView[]
    until: string | null
    sources: { stacks: number; until: string }[]
  })[]
  resources: (ResourceView & { effects: EffectView[] })[]
  /** The effects that no other list has: those of a race, and a Fusion's benefits. */
  otherEffects: { name: string; effects: EffectView[] }[]
  freeManeuvers: { key: FreeManeuver; label: string; count: number }[]
  offers: OfferView[]
  timedAdjustments: TimedAdjustmentView[]
  toggles: { key: string; label: string; on: boolean }[]
  tpEarned: Breakdown
  tpSpent: Breakdown
  victims: VictimView[]
  boosts: BoostView[]
  heldBy: { bond: string; who: CharacterAvatar; relation: string; struggling: number | null } | null
  fusion: {
    method: Method
    members: CharacterAvatar[]
    roundsLeft: number | null
    modifiers: string[]
    flaw: string | null
  } | null
  unified: CharacterAvatar[]
  warnings: Warning[]
  notes: string
  gmNotes: string
}

export type { Budget }

export interface LevelBudgets {
  level: number
  /** Above the character's Power Level: kept, but not in force. */
  dormant: boolean
  perks: Perk[]
  picks: LevelPicks
  points: Budget
  ranks: Budget
  talents: Budget
}

/** The choices that the builder offers for one Transformation. */
export interface TransformationFields {
  stacks: boolean
  grade: boolean
  mastery: boolean
  improvement: boolean
  stress: boolean
  amb: boolean
  mutationTrait: boolean
  /** Null unless it can evolve any Form. */
  baseForms: EntityRef[] | null
  removableAspects: EntityRef[]
}

export interface EntryDescription {
  /** Its costs, requirements and other fields, in words. */
  details: string[]
  /** Its own effects have no `heading`. Each option, sub-trait and Aspect has one, and may have no effects. */
  groups: { heading: string | null; optionId?: string; effects: EffectText[] }[]
  /** The rulebook has effects that `groups` lacks. */
  isPartial: boolean
}

export interface BuildBudgets extends TraitBudgets {
  levels: LevelBudgets[]
  raceRanks: Budget
  scoreCap: number
  rankCap: number
  techniqueCap: number
}

export interface BuilderView extends BuildBudgets, TraitOffers {
  /** The Transformations whose race and Tier the character meets. */
  fitting: string[]
  transformationFields: Record<string, TransformationFields>
}

export interface BondOdds {
  target: EntityRef
  /** Null where no roll is needed. */
  clashes: { strike: number; dodge: number; defence: 'strike' | 'dodge'; second: number; save: Save } | null
  maneuver: number
  escapeFirstTurn: number
  escapeAtEnd: number
  /** One item a turn: escaping on it if still held, and being free by its end. */
  turns: { escape: number; free: number }[]
  /** Ending Deeply Suppressed after a fight of 0, 1, 2… turns. */
  deep: number[]
}

export interface StatChange {
  label: string
  before: Breakdown
  after: Breakdown
}

export interface Preview {
  refusal: Failure | null
  before: CharacterAvatar & { summary: string }
  after: (CharacterAvatar & { summary: string }) | null
  numbers: StatChange[]
  gained: { text: string; from: EntityRef | null; rule?: string }[]
  lost: { text: string; rule?: string }[]
  notes: { text: string; rule?: string }[]
  fields: Field[]
  odds: BondOdds[]
  dance: { success: number; flawed: number; nothing: number } | null
}

export const RANK_BY = {
  maneuver: 'Chance that the Maneuver succeeds',
  deep: 'Chance of ending Deeply Suppressed',
  modifiers: 'All Modifiers gained',
  strike: 'Strike gained',
  dodge: 'Dodge gained',
  soak: 'Soak gained',
  might: 'Might gained',
  transformations: 'Transformations gained',
} as const
export type RankBy = keyof typeof RANK_BY
