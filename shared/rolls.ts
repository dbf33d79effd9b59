import * as z from 'zod'
import type { Breakdown, EntityRef, Term } from './breakdown'
import type { StoredSituation } from './dbu/effects/state'
import { LIMITS } from './limits'
import {
  choices,
  line,
  createArraySchema,
  square,
  createIntegerSchema,
  type Choices,
  type Square,
} from './primitive-schemas'

/** One character's roll. Rolling, typed dice and the odds all read this one definition. */
export interface Roll {
  who: EntityRef
  label: string
  /** The sides of each die. The first die's face decides Criticals and Botches. */
  dice: number[]
  bonus: Breakdown
  /** Added to the first die's face, which stays within the die. */
  faceShift?: Term
  /** The first die counts as at least this, after `faceShift`. */
  minFace?: number
  critical?: { from: number; dice: number[] }
  botch?: { upTo: number; penalty: number }
  /** The roll is made twice, and this total counts. Typed faces list the first roll's dice, then the second's. */
  keep?: 'higher' | 'lower'
  /** The label of a way to win outright, if the roller has one. */
  trump?: string
  /** Cannot be failed on purpose. */
  urgent?: boolean
  /** What the roller's triggers can read about the roll. */
  situation?: StoredSituation
}

/** The actors win if their summed totals are higher than the opponents' plus the target. */
export interface Contest {
  actors: Roll[]
  opponents: Roll[]
  target?: number
  actorsWinTies?: boolean
  /** What each result is called. Without them the contest has no winner. */
  outcomes?: { won: string; lost: string }
  /** What equal totals are called, if they are neither a win nor a loss. */
  tieLabel?: string
  /** Each opponent answers the actors' roll alone. The actors win if they beat any. */
  isSeparate?: boolean
  /** For a separate contest: what is added to the actors' total against each opponent. */
  actorTerms?: Term[][]
}

export interface Option {
  value: string
  label: string
  note?: string
  cost?: string
  /** The chance that the option decides: for a defence, that of being hit. */
  chance?: number
  expectedDamage?: number
  /** Choosing it is refused, unless the game master overrides that. */
  blockedReason?: string
}

export interface Field {
  key: string
  label: string
  options: Option[]
  value: string
  rule?: string
  /** The character who chooses. */
  whoId?: string
}

export interface NumberField {
  key: string
  label: string
  who: EntityRef
  min: number
  max: number
  /** The default. */
  value: number
  /** The other side must not see what is typed. */
  isSecret?: boolean
}

/** What a pending prompt asks: any mix of choices, rolls and a position on the grid. */
export interface Question {
  title: string
  detail?: string
  rule?: string
  fields?: Field[]
  contest?: Contest
  /** Top-left corners to choose from, for a footprint of this many squares a side. */
  place?: { options: Square[]; side: number }
  /** The label of a number to type. */
  amount?: string
  /** The label of declining, where the rule says "may". */
  decline?: string
  numbers?: NumberField[]
  /** The stages of the Maneuver that the prompt belongs to. */
  steps?: { labels: string[]; index: number }
  /** The character who must decide. */
  activeId?: string
  /** The characters whom the title names, other than those who roll. */
  involvedIds?: string[]
  /** The score of a contest of several Clashes. */
  struggle?: { actorWins: number; opponentWins: number; clashCount: number; actorName: string; opponentName: string }
  /** "Roll all" is offered on it, and answers it with its defaults even if it has choices or can be declined. */
  canRollAll?: boolean
}

const rollEntry = z.strictObject({
  faces: createArraySchema(createIntegerSchema(), LIMITS.dice).optional(),
  total: createIntegerSchema().optional(),
  bonus: z.strictObject({ label: line, amount: createIntegerSchema() }).optional(),
  thrown: z.boolean().optional(),
  trump: z.boolean().optional(),
})
/** The user's input for one roll. The app rolls the dice that it omits. */
export type RollEntry = z.infer<typeof rollEntry>

export const answer = z.strictObject({
  choices: choices.optional(),
  /** Actors first, then opponents. */
  rolls: createArraySchema(rollEntry).optional(),
  declared: z.enum(['won', 'lost']).optional(),
  square: square.optional(),
  amount: createIntegerSchema(0).optional(),
  declined: z.boolean().optional(),
  numbers: z.record(z.string().max(500), createIntegerSchema()).optional(),
})
export type Answer = z.infer<typeof answer>

const entityRef = z.strictObject({ id: z.string(), name: z.string() })
export const rollResult = z.strictObject({
  who: entityRef,
  label: z.string(),
  dice: z.array(z.strictObject({ sides: z.number(), face: z.number() })),
  terms: z.array(
    z.strictObject({
      label: z.string(),
      amount: z.number(),
      from: entityRef.optional(),
      cancelled: z.string().optional(),
      rule: z.string().optional(),
    }),
  ),
  total: z.number(),
  mark: z.enum(['critical', 'botch', 'thrown', 'trump']).optional(),
})
export type RollResult = z.infer<typeof rollResult>

export interface Outcome {
  choices: Choices
  rolls: RollResult[]
  won: boolean
  /** For a separate contest: whether the actors beat each opponent. */
  wins?: boolean[]
  /** The value of each of `Question.numbers`. */
  numbers: Record<string, number>
  declined: boolean
  square: Square | null
  amount: number
}
