// Passive effects that have no id yet, and the entries that receive them.
import { chunk, sumBy, uniq } from 'es-toolkit'
import type { Scale } from '@shared/dbu/constants'
import type { Adjustment, Effect, Expression, Predicate } from '@shared/dbu/effects/schema'
import { listEffectTests } from '@shared/dbu/effects/traverse'
import { listAllEffects, type DbuEntry } from '@shared/dbu/entries'
import { findEffectErrors } from '../../rules/dbu/effects/validate'
import { createStatChange } from './stats'
import type { ValueTracker } from './tracker'

const MAX_LIST_LENGTH = 40
const SCALES = new Map<string, Scale>([
  ['none', 'flat'],
  ['current', 'T'],
  ['base', 'bT'],
  ['perTier', 'T'],
  ['perBaseTier', 'bT'],
])

/** Returns undefined for an unknown `scaleName`. */
export function createExpression(amount: number, scaleName: string | null | undefined): Expression | undefined {
  const scale = SCALES.get(scaleName ?? 'none')
  return scale && (scale === 'flat' ? { amount } : { amount, scale })
}

/** `finalizeEffects` gives it its id. */
export const createEffectDraft = (adjust: Adjustment[], when: Predicate = []): Effect => ({
  id: '',
  ...(when.length > 0 && { when }),
  adjust,
})

const listToggleIds = (effect: Effect): string[] =>
  listEffectTests(effect).flatMap((test) => ('toggle' in test ? test.toggle : []))

/** Returns undefined if Amalgam lacks `statName`, or the effect would be invalid. */
export function createStatEffect(statName: string, expression: Expression, when: Predicate = []): Effect | undefined {
  const change = createStatChange(statName, expression)
  const effect = change && createEffectDraft(change.adjust, [...when, ...(change.when ?? [])])
  return effect && findEffectErrors(effect, listToggleIds(effect), []).next().done ? effect : undefined
}

/** Sums the amounts on one stat, drops those that sum to 0, and joins the stats of equal amounts. */
function mergeAdjustments(adjustments: readonly Adjustment[]): Adjustment[] {
  const additions = adjustments.flatMap((part) => ('stats' in part && 'amount' in part ? part : []))
  const perStat = additions.flatMap(({ stats, amount, ...fields }) => stats.map((stat) => ({ stat, amount, fields })))
  const sums = [...Map.groupBy(perStat, ({ stat, fields }) => JSON.stringify([stat, fields])).values()].flatMap(
    (group) => {
      const amount = sumBy(group, (part) => part.amount)
      return group[0] && amount !== 0 ? { ...group[0], amount } : []
    },
  )
  const joined = [...Map.groupBy(sums, ({ amount, fields }) => JSON.stringify([amount, fields])).values()]
    .flatMap((group) => chunk(group, MAX_LIST_LENGTH))
    .flatMap((group) =>
      group[0] ? { stats: group.map(({ stat }) => stat), amount: group[0].amount, ...group[0].fields } : [],
    )
  return [...joined, ...adjustments.filter((part) => !('stats' in part && 'amount' in part))]
}

/** Joins the drafts that have equal predicates. */
const mergeEffects = (effects: readonly Effect[]): Effect[] =>
  [...Map.groupBy(effects, ({ when }) => JSON.stringify(when)).values()].flatMap((group) =>
    chunk(mergeAdjustments(group.flatMap(({ adjust = [] }) => adjust)), MAX_LIST_LENGTH).map((adjust) =>
      createEffectDraft(adjust, group[0]?.when),
    ),
  )

/**
 * `isComplete` is true if `createEffects` accepts each of `statNames`: until then the caller leaves the amount
 * unconsumed, so that the report shows it beside the remaining stats.
 */
export function convertStats(
  tracker: ValueTracker,
  statNames: string[],
  expression: Expression | undefined,
  createEffects: (statName: string, expression: Expression) => Effect | Effect[] | undefined = createStatEffect,
): { effects: Effect[]; isComplete: boolean } {
  if (!expression) return { effects: [], isComplete: false }
  const converted = expression.amount ? tracker.mapItems(statNames, (name) => createEffects(name, expression)) : []
  return {
    effects: mergeEffects(converted.flat()),
    isComplete: converted.length === statNames.length && (converted.length > 0 || expression.amount === 0),
  }
}

/** Numbers the effects of `entry` in place, and declares the toggles that they test. A toggle's id is its name. */
export function finalizeEffects(entry: DbuEntry): void {
  const effects = listAllEffects(entry)
  effects.forEach((effect, index) => (effect.id = String(index + 1)))
  const toggleIds = uniq(effects.flatMap(listToggleIds))
  if (toggleIds.length > 0) entry.toggles = toggleIds.map((id) => ({ id, name: id }))
}
