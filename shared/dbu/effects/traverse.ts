// Lists the parts of an effect, at any depth.
import { MANEUVER_IDS } from '../maneuvers/ids'
import type { Adjustment, Effect, Expression, Operation, Predicate, Test } from './schema'

export const listOperations = (operations: readonly Operation[] = []): Operation[] =>
  operations.flatMap((operation): Operation[] => {
    if (operation.op === 'choose') return [operation, ...operation.options.flat()]
    if (operation.op === 'clash' || operation.op === 'steadfast')
      return [operation, ...(operation.won ?? []), ...(operation.lost ?? [])]
    return [operation]
  })

function listInnerTests(test: Test): Test[] {
  if ('any' in test) return test.any
  if ('all' in test) return test.all
  if ('not' in test) return [test.not]
  return 'other' in test ? [test.other] : []
}

export const listTests = (predicate: Predicate = []): Test[] =>
  predicate.flatMap((test) => [test, ...listTests(listInnerTests(test))])

/** The effect's own adjustments and those of its timed operations. */
export const listAdjustments = (effect: Effect): Adjustment[] => [
  ...(effect.adjust ?? []),
  ...listOperations(effect.do).flatMap((operation) => (operation.op === 'adjust' ? operation.adjust : [])),
]

/** The effect's own tests and those of its timed operations. */
export const listEffectTests = (effect: Effect): Test[] =>
  listTests([
    ...(effect.when ?? []),
    ...listOperations(effect.do).flatMap((operation) => (operation.op === 'adjust' && operation.when) || []),
  ])

export const listExpressions = (effect: Effect): Expression[] =>
  [...listAdjustments(effect), ...(effect.cost ?? []), ...listOperations(effect.do)].flatMap((part): Expression[] =>
    'amount' in part ? [part] : 'stacks' in part && part.stacks ? [part.stacks] : [],
  )

/** Such an operation provokes an Exploit, which still costs its Counter Action. */
export const isExploit = (operation: Operation): boolean =>
  operation.op === 'maneuver' && operation.maneuver === MANEUVER_IDS.exploit
