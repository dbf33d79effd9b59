// An attack's numbers, and the interfaces by which other rules take part in an attack.
import type { Term } from '@shared/breakdown'
import type { Area } from '@shared/dbu/battlefield/area'
import type { SituationFact } from '@shared/dbu/effects/constants'
import type { StoredSituation } from '@shared/dbu/effects/state'
import type { RuleViolation } from '@shared/errors'
import type { Field, Roll } from '@shared/rolls'
import type { TaskDeclaration } from '../../engine/task'
import type { DbuDraft, DbuReader } from '../context'
import type { BaseStats } from '../derive/base-stats'
import type { Stats } from '../derive/stats'
import type { AttackData, AttackTarget } from './tasks'

export type Signature = BaseStats['techniques'][number]

/** One character's stats in the attack's situation, as that character sees it. */
export interface AttackSide {
  stats: Stats
  situation: StoredSituation
}

/** An attack as its attacker has it. With one target, tests of the other character read that target. */
export interface AttackStats {
  data: AttackData
  signature: Signature | undefined
  attacker: AttackSide
  /** After effects and the cap. */
  charges: number
  /** With its Magnitude resolved. */
  area: Area | null
}

/** An attack against one of its targets. */
export interface Matchup extends AttackStats {
  entry: AttackTarget
  /** Whoever rolls the Strike: the attacker, or the character who Reflected the attack. */
  striker: AttackSide
  /** The target or, after an Intervene, their substitute. */
  target: AttackSide
  /** The index in `DAMAGE_CATEGORIES`, after every shift. */
  categoryIndex: number
}

export interface WagerLimits {
  min: number
  max: number
}

/** What a declaration costs, its wager included. */
export interface AttackPayment {
  ki: number
  capacity: number
  life: number
  /** On top of the Maneuver's own. */
  extraActions: number
}

/** `kind` lets a rule waive it. This directory uses `range`, `targetCount`, `calledShotArea`, `score` and others. */
export interface AttackViolation extends RuleViolation {
  kind?: string
}

export interface DefenceOption {
  id: string
  label: string
  /** The Counter Maneuver that pays for it. Dodge has none. */
  maneuverId?: string
  /** Both sides' situations have them. */
  facts: SituationFact[]
  /** Returns false to leave it off the prompt. */
  isOffered?(reader: DbuReader, matchup: Matchup): boolean
  /** The Ki that is paid when it is chosen. */
  computeKiCost?(matchup: Matchup): number
  /** The roll against the Strike. Without it, the target is hit. */
  createRoll?(matchup: Matchup): Roll
  /** A step of its own decides the result, so the prompt shows no odds. */
  hasOwnStep?: boolean
}

/** The built-in steps, in order. `declaration` has no task. */
export const STEP_NAMES = [
  'declaration',
  'defence',
  'strike',
  'strikeRetry',
  'crossCounter',
  'hitEvents',
  'extraStrikes',
  'reaction',
  'reactionClash',
  'reflect',
  'wound',
  'knockback',
  'end',
] as const
export type StepName = (typeof STEP_NAMES)[number]

/** Its task ends by calling `continueAttack`, or the attack stops there. */
export interface AttackStep {
  task: TaskDeclaration<AttackData>
  /** The built-in step that it follows. */
  after: StepName
  /** Read when the previous step ends. */
  appliesTo(reader: DbuReader, data: AttackData): boolean
}

type DeclarationHook<Result> = (draft: DbuDraft, attack: AttackStats) => Result

/**
 * Each `modify…` hook is pure, and gets the result of the hooks before it. The prompts, the preview and the odds all
 * call them.
 */
export interface AttackRules {
  defences?: DefenceOption[]
  steps?: AttackStep[]
  /** The choices of a declaration. Their values are in `data.choices`, where a missing key means the field's default. */
  listFields?(reader: DbuReader, attack: AttackStats): Field[]
  /** Called once, before the targets are resolved. */
  modifyDeclaration?(reader: DbuReader, data: AttackData): AttackData
  /** `area` is before size and the stat `magnitude`. */
  modifyArea?(area: Area | null, stats: Stats, data: AttackData, reader: DbuReader): Area | null
  /** `area` is after size and the stat `magnitude`. */
  modifyResolvedArea?(area: Area, stats: Stats, data: AttackData, reader: DbuReader): Area
  modifyTargets?(targets: AttackTarget[], reader: DbuReader, attack: AttackStats): AttackTarget[]
  /** `charges` is after the cap. */
  modifyCharges?(charges: number, stats: Stats, data: AttackData): number
  /** `kiCost` is without the wager. */
  modifyWagerLimits?(limits: WagerLimits, reader: DbuReader, attack: AttackStats, kiCost: number): WagerLimits
  modifyPayment?(payment: AttackPayment, reader: DbuReader, attack: AttackStats): AttackPayment
  /** The preview calls it without targets too. */
  modifyViolations?(violations: AttackViolation[], reader: DbuReader, attack: AttackStats): AttackViolation[]
  /** Why the target cannot use `defence`, if so. */
  findDefenceViolation?(reader: DbuReader, matchup: Matchup, defence: DefenceOption): string | undefined
  /** `isRepeat` is true for an additional Strike Roll after a hit or a miss. */
  modifyStrikeRoll?(roll: Roll, matchup: Matchup, isRepeat: boolean): Roll
  modifyDefenceRoll?(roll: Roll, matchup: Matchup): Roll
  modifyWoundRoll?(roll: Roll, matchup: Matchup): Roll
  /** Additions to a damage above 0. */
  listDamageTerms?(matchup: Matchup): Term[]
  /** Returns true if the technique can replace the Basic Attack of that Maneuver. */
  allowsTechnique?(reader: DbuReader, signature: Signature, maneuver: 'crossCounter' | 'exploit'): boolean
  /** Returns true if Knockback needs no Might Clash. */
  winsKnockback?(matchup: Matchup): boolean
  /** Called after the costs are paid. The result replaces the attack's data. */
  onDeclared?: DeclarationHook<AttackData | undefined> | DeclarationHook<void>
  /** Returns true if it has dealt with a hit's `damage`, which the target then does not take. */
  interceptDamage?(draft: DbuDraft, matchup: Matchup, damage: number): boolean
  /** Called after the target is pushed by up to `squares`. */
  onKnockback?(draft: DbuDraft, matchup: Matchup, squares: number): void
  /** Called once, before the event `attackEnded`. */
  onEnded?(draft: DbuDraft, attack: AttackStats): void
}

export interface StartOptions {
  /** The caller has paid for the Maneuver, so the attack costs no Action and can be made on any turn. */
  isOutOfSequence?: boolean
  /** The caller has established that the target is within Melee Range. */
  ignoresRange?: boolean
  /** Initial values of `AttackData`, such as `woundTerms`. */
  data?: Partial<AttackData>
}
