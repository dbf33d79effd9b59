// The rules for an effect that its schema cannot state.
import { STAT_NAMES, type Stat } from '@shared/dbu/constants'
import { MODE_NAMES, QUANTITY_NAMES, type EffectEvent } from '@shared/dbu/effects/constants'
import type { Adjustment, Effect, Operation, Test } from '@shared/dbu/effects/schema'
import {
  listAdjustments,
  listEffectTests,
  listExpressions,
  listOperations,
  listTests,
} from '@shared/dbu/effects/traverse'
import {
  getReadPhase,
  getWritePhase,
  isSituational,
  listExpressionReads,
  listTestReads,
  listWrittenKeys,
} from './phases'

/** The stats that are rolled, by prefix. */
const ROLLED_STATS = [
  'combat',
  'strike',
  'dodge',
  'parry',
  'wound',
  'save',
  'skill',
  'might',
  'clash',
  'initiative',
  'stress',
  'steadfast',
  'surge',
  'recovery',
  'duel',
  'grapple',
  'legend-realized',
]
/** The stats that are derived once for the sheet, by prefix. Every other is computed again for each roll or Maneuver. */
const SHEET_ONLY_STATS = [
  ...['score', 'mod', 'amb', 'tier', 'life', 'ki', 'capacity', 'size', 'super-stacks', 'actions', 'counter-actions'],
  ...['tp', 'tp-cost', 'ranks', 'racial-ranks', 'bestial-traits', 'monstrous-traits', 'surges'],
  ...['apparel-bonus', 'break-value', 'weapon-life', 'doff-rounds', 'minion-life', 'fielded-minions', 'kept-minions'],
]
/** The events that are emitted before their roll or damage is resolved. */
const PRE_ROLL_EVENTS: readonly EffectEvent[] = [
  'roll',
  'attack',
  'targeted',
  'hit',
  'hitTaken',
  'surge',
  'combatRecovery',
  'maneuverUsed',
  'maneuverTargeted',
  'legendRealized',
  'collided',
  'collisionDealt',
  'critical',
]
/** The operations that start a roll or a Maneuver, to which the effect's own adjustments then apply. */
const ROLLING_OPERATIONS: readonly Operation['op'][] = ['surge', 'maneuver', 'move', 'clash', 'steadfast']

const hasPrefix = (stat: Stat, prefixes: string[]): boolean => prefixes.includes(stat.split('.')[0] ?? stat)

const VALUE_NAMES: Record<string, string> = {
  ...QUANTITY_NAMES,
  ...STAT_NAMES,
  thresholds: 'Health Thresholds',
  grants: 'What a character has',
  flags: 'A rule that is switched on',
}
const getValueName = (key: string): string => VALUE_NAMES[key] ?? key

function* findPhaseErrors({ when, adjust = [] }: Pick<Effect, 'when' | 'adjust'>): Generator<string> {
  for (const adjustment of adjust) {
    const reads = [
      ...listTests(when).flatMap(listTestReads),
      ...('amount' in adjustment ? listExpressionReads(adjustment) : []),
    ]
    for (const key of listWrittenKeys(adjustment)) {
      const read = reads.find((quantity) => getReadPhase(quantity) >= getWritePhase(key))
      if (!read) continue
      const [written, source] = [getValueName(key), getValueName(read)]
      const cycle = read === key ? [written, written] : [written, source, written]
      yield `${written} cannot depend on ${source}, which is not derived before it. That allows the cycle ${cycle.join(' → ')}`
    }
  }
}

/** The amounts of a timed adjustment are fixed when it begins, so only its tests can form a cycle. */
function* findTimedPhaseErrors(operation: Extract<Operation, { op: 'adjust' }>): Generator<string> {
  if (isSituational(operation)) return
  const adjust = operation.adjust.map((part) => ('stats' in part ? { stats: part.stats, amount: 0 } : part))
  yield* findPhaseErrors({ when: operation.when, adjust })
}

function* findTestErrors(test: Test, toggleIds: readonly string[]): Generator<string> {
  if ('toggle' in test && !toggleIds.includes(test.toggle)) yield 'It depends on a switch that its entry does not have'
  if (!('value' in test)) return
  const { min = -Infinity, max = Infinity } = test
  if (min === -Infinity && max === Infinity) yield 'A test of a number needs a minimum or a maximum'
  if (min > max) yield `A test can never hold: its minimum ${min} is above its maximum ${max}`
}

function* findAdjustmentErrors(adjustment: Adjustment, isPerRoll: boolean): Generator<string> {
  if (!('stats' in adjustment)) {
    if (isPerRoll && listWrittenKeys(adjustment).includes('grants'))
      yield 'What a character has cannot depend on a roll'
    return
  }
  if ('amount' in adjustment && adjustment.mode && (adjustment.part ?? adjustment.die))
    yield `“${MODE_NAMES[adjustment.mode]}” applies only to a number, not to dice or another part of a roll`
  for (const stat of adjustment.stats) {
    if (hasPrefix(stat, ROLLED_STATS)) continue
    if ('amount' in adjustment && (adjustment.part ?? adjustment.die))
      yield `${STAT_NAMES[stat]} is not a roll, so it has no dice`
    if (isPerRoll && hasPrefix(stat, SHEET_ONLY_STATS)) yield `${STAT_NAMES[stat]} cannot depend on a roll`
  }
}

function* findShapeErrors(effect: Effect): Generator<string> {
  const { on, adjust, cost = [], limit, automatic, manualText } = effect
  if (!adjust && !effect.do && !manualText) yield 'It does nothing: add a change, an operation or a text for the table'
  if (!on && (effect.do ?? effect.cost ?? limit ?? automatic ?? effect.usesAbility))
    yield 'Operations, costs and usage limits need an event'
  if (effect.watches && (!on || on.includes('activate'))) yield 'Only an event can happen to another character'
  if (automatic && on?.includes('activate')) yield 'An effect that its owner activates cannot be automatic'
  const opensRoll = listOperations(effect.do).some(({ op }) => ROLLING_OPERATIONS.includes(op))
  if (on && adjust && !opensRoll && !on.every((event) => PRE_ROLL_EVENTS.includes(event)))
    yield 'No roll follows this event, so its changes need a duration'
  const readsSpent = listExpressions(effect).flatMap(listExpressionReads).includes('spent')
  if (readsSpent && !cost.some(({ upTo }) => upTo)) yield 'It reads the amount spent, but has no “up to” cost'
  if (cost.some(({ die }) => die)) yield 'A cost cannot be rolled'
}

/** The causes for which `effect` is invalid in an entry that has `toggleIds` and `effectIds`. */
export function* findEffectErrors(
  effect: Effect,
  toggleIds: readonly string[],
  effectIds: readonly string[],
): Generator<string> {
  yield* findShapeErrors(effect)
  const isPerRoll = !effect.on && (effect.affects !== undefined || isSituational(effect))
  if (!effect.on && !isPerRoll) yield* findPhaseErrors(effect)
  for (const adjustment of listAdjustments(effect)) yield* findAdjustmentErrors(adjustment, isPerRoll)
  for (const operation of listOperations(effect.do))
    if (operation.op === 'adjust') yield* findTimedPhaseErrors(operation)
  for (const test of listEffectTests(effect)) yield* findTestErrors(test, toggleIds)
  if (effectIds.indexOf(effect.id) !== effectIds.lastIndexOf(effect.id)) yield `Two effects have the id “${effect.id}”`
  if (effect.limit?.sharedWith && !effectIds.includes(effect.limit.sharedWith))
    yield 'It shares its uses with an effect that its entry does not have'
}
