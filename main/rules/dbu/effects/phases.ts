// The order in which a sheet is derived. A passive effect reads only values of an earlier phase than it adjusts.
import { SITUATION_FACT_NAMES, STORED_VALUE_NAMES } from '@shared/dbu/effects/constants'
import type { Adjustment, Effect, Expression, Quantity, Test } from '@shared/dbu/effects/schema'
import { APPAREL_FLAG_NAMES } from '@shared/dbu/effects/gear-names'
import { getKeys } from '@shared/text'
import { listTests } from '@shared/dbu/effects/traverse'

/** Values that are stored or follow from the build precede all of these. A prefix stands for all its kinds. */
const PHASES = [
  ['grants', 'apparel-bonus'],
  ['score'],
  ['tier', 'requiredTier'],
  ['life', 'ki', 'capacity'],
  ['currentLife', 'currentKi', 'currentCapacity', 'kiPercent', 'thresholds'],
  ['size', 'super-stacks', 'amb'],
  ['mod'],
  ['flags'],
  ['threshold-penalty', 'thresholdPenalties'],
  ['might', 'surgency', 'haste', 'awareness'],
  ['soak', 'defense', 'damage-reduction', 'speed'],
]
const PHASE_BY_KEY = new Map(PHASES.flatMap((keys, phase) => keys.map((key) => [key, phase])))
const findPhase = (key: string): number | undefined => PHASE_BY_KEY.get(key.split('.')[0] ?? key)

export const getReadPhase = (quantity: Quantity): number => findPhase(quantity) ?? -1
export const getWritePhase = (key: string): number => findPhase(key) ?? PHASES.length

const ATTACK_KEYS = ['attach', 'area', 'damageAttribute', 'favor']

/** The stats that `adjustment` changes, or the name of its phase if it changes none. */
export function listWrittenKeys(adjustment: Adjustment): string[] {
  if ('stats' in adjustment) return adjustment.stats
  if (ATTACK_KEYS.some((key) => key in adjustment)) return ['attack']
  // These are read while effects are collected.
  if ('flag' in adjustment && adjustment.flag in APPAREL_FLAG_NAMES) return ['grants']
  return 'flag' in adjustment || 'racialSave' in adjustment || 'immune' in adjustment ? ['flags'] : ['grants']
}

export const listExpressionReads = ({ scale, per = [], ofOther, times, max }: Expression): Quantity[] => [
  ...(scale === 'T' || max?.scale === 'T' ? ['tier'] : []),
  ...(ofOther ? [] : per),
  ...(times ? [times] : []),
]

export function listTestReads(test: Test): Quantity[] {
  if ('value' in test) return [test.value]
  if ('compare' in test) return [test.compare, ...listExpressionReads(test.atLeast)]
  return 'highest' in test ? test.highest.map((attribute) => `score.${attribute}`) : []
}

/** The quantities that exist only during a roll or an event. */
export const SITUATION_QUANTITIES: readonly string[] = [
  ...getKeys(STORED_VALUE_NAMES),
  'sizeDifference',
  'tierDifference',
]

function isSituationalTest(test: Test): boolean {
  if ('is' in test) return test.is in SITUATION_FACT_NAMES
  if ('value' in test) return SITUATION_QUANTITIES.includes(test.value)
  if ('compare' in test) return SITUATION_QUANTITIES.includes(test.compare) || isSituationalExpression(test.atLeast)
  return ['other', 'roll', 'subject', 'effect', 'marked'].some((key) => key in test)
}

const isSituationalExpression = (expression: Expression): boolean =>
  expression.ofOther ?? listExpressionReads(expression).some((quantity) => SITUATION_QUANTITIES.includes(quantity))

/** Returns true if `effect` depends on the roll in progress, and so is not in the sheet's totals. */
export const isSituational = ({ when, adjust = [] }: Pick<Effect, 'when' | 'adjust'>): boolean =>
  listTests(when).some(isSituationalTest) ||
  adjust.some((part) => 'stats' in part && 'amount' in part && isSituationalExpression(part))
