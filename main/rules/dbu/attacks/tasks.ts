// The names and data of an attack's tasks. Both are stored, so changing either needs an upgrader.
import * as z from 'zod'
import { calledShot, defenceId } from '@shared/dbu/attacks/stored'
import { area } from '@shared/dbu/battlefield/area'
import { DAMAGE_CATEGORIES } from '@shared/dbu/constants'
import { storedSituation } from '@shared/dbu/effects/state'
import { foundation } from '@shared/dbu/entries'
import { areaAim } from '@shared/grid/area'
import { choices, count, createArraySchema, createIntegerSchema, id } from '@shared/primitive-schemas'
import type { Prompt } from '@shared/records'
import { declareTask } from '../../engine/task'

const flag = z.literal(true).optional()
const term = z.strictObject({ label: z.string().max(500), amount: createIntegerSchema() })

const reaction = z.strictObject({
  kind: z.enum(['block', 'wall', 'deflect', 'distantDeflect']),
  /** The Ally who Intervenes, or the target who Blocks. */
  actorId: id,
  weaponId: id.optional(),
})
export type Reaction = z.infer<typeof reaction>

const counterAttack = z.strictObject({
  foundation,
  profileId: id.optional(),
  techniqueId: id.optional(),
  weaponId: id.optional(),
})
export type CounterAttack = z.infer<typeof counterAttack>

const attackTarget = z.strictObject({
  id,
  defence: defenceId.optional(),
  /** What the defence has cost, until the triggers that can reduce it are settled. */
  payment: z.strictObject({ ki: count, pool: z.enum(['counterActions', 'actions']).nullable() }).optional(),
  /** The wager of a Power Flare or of a Cross Counter's attack. */
  wager: count.optional(),
  /** The attack of a Cross Counter. */
  counterAttack: counterAttack.optional(),
  /** A target who has a result before the Clash makes no roll in it. */
  result: z.enum(['hit', 'miss', 'deflected']).optional(),
  /** The Dice Scores of the Clash, if it was rolled. */
  strikeTotal: count.optional(),
  defenceTotal: count.optional(),
  /** The additional Strike Rolls that beat `defenceTotal`. */
  extraHits: count.optional(),
  /** A Block or an Intervene whose Clash is still to be rolled. */
  reaction: reaction.optional(),
  /** The Shield that is hit instead. */
  shieldId: id.optional(),
  /** The Ally who takes the Wound instead. */
  substitute: z.strictObject({ id, kind: z.enum(['wall', 'deflect']) }).optional(),
  /** Set by the Wound step. */
  damage: count.optional(),
  thresholdCount: count.optional(),
  /** The attack's Diminishing Defense has been inflicted, or does not apply. */
  skipsDiminishing: flag,
})
export type AttackTarget = z.infer<typeof attackTarget>

export const attackData = z.strictObject({
  /** Shared by the prompts of one attack. */
  sequenceId: id,
  attackerId: id,
  /** Rolls the Strike in place of the attacker. */
  reflectorId: id.optional(),
  foundation,
  techniqueId: id.optional(),
  isUltimate: flag,
  /** The Profiles, the declared one first, and the Advantages and Disadvantages. */
  attachments: storedSituation.shape.attachments.unwrap(),
  weaponId: id.optional(),
  calledShot: calledShot.optional(),
  category: z.enum(DAMAGE_CATEGORIES).optional(),
  wager: count,
  /** Before effects and the cap. */
  charges: count,
  kill: flag,
  isOutOfSequence: flag,
  /** The Counter Maneuver that the attack is made through. */
  via: z.enum(['crossCounter', 'exploit']).optional(),
  /** The values of `AttackRules.listFields`, and whatever else a rule keeps between steps. */
  choices,
  area: area.optional(),
  aim: areaAim.optional(),
  targets: createArraySchema(attackTarget),
  /** How many targets the declaration allowed. A trigger that raises the limit lets the attacker add some. */
  targetLimit: count.optional(),
  squaresMoved: count.optional(),
  strikeTerms: createArraySchema(term).optional(),
  woundTerms: createArraySchema(term).optional(),
  /** The Ki paid without the wager, until the triggers that can reduce it are settled. */
  paidKi: count.optional(),
  /** Melee Range is checked when the declaration is settled, since a trigger can extend it. */
  checksRange: flag,
  /** The Allies who have joined with United Attack. `modifier` is their Force or Magic Modifier. */
  allies: createArraySchema(z.strictObject({ id, modifier: createIntegerSchema(), wager: count })).optional(),
  /** It has been through a Duel. */
  isFromDuel: flag,
  isAbsolute: flag,
  isCriticalStrike: flag,
  /** A Botch on any Strike Roll. */
  isBotchedStrike: flag,
  /** The targets whose defence roll was a Critical. */
  criticalDefenderIds: createArraySchema(id).optional(),
  retryCount: count.optional(),
  /** If it is set before the Wound step, no Wound is rolled. */
  woundTotal: count.optional(),
})
export type AttackData = z.infer<typeof attackData>

export const defenceTask = declareTask('dbu.defence', attackData)
export const strikeTask = declareTask('dbu.strike', attackData)
export const strikeRetryTask = declareTask('dbu.strikeRetry', attackData)
export const crossCounterTask = declareTask('dbu.crossCounter', attackData)
export const hitEventsTask = declareTask('dbu.hitEvents', attackData)
export const extraStrikesTask = declareTask('dbu.extraStrikes', attackData)
export const reactionTask = declareTask('dbu.reaction', attackData)
export const reactionClashTask = declareTask('dbu.reactionClash', attackData)
export const reflectTask = declareTask('dbu.reflect', attackData)
export const woundTask = declareTask('dbu.wound', attackData)
export const knockbackTask = declareTask('dbu.knockback', attackData)
export const attackEndTask = declareTask('dbu.attackEnd', attackData)

/** The attack that `prompt` is a step of: its data, or the field `attack` of that. */
export function findAttackData({ data }: Pick<Prompt, 'data'>): AttackData | undefined {
  const { attack = data } = (data ?? {}) as { attack?: unknown }
  return typeof attack === 'object' && attack && 'sequenceId' in attack ? (attack as AttackData) : undefined
}
