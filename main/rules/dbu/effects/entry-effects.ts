// The effects of a library entry.
import type { Flag } from '@shared/dbu/effects/constants'
import type { Effect } from '@shared/dbu/effects/schema'
import { listAllEffects, type DbuEntry } from '@shared/dbu/entries'
import { findEffectErrors } from './validate'

type Choice = NonNullable<DbuEntry['options']>[number]['choices'][number]

interface EntryWithPicks {
  entry: DbuEntry
  options?: Record<string, string[]>
}

export const getChosenOptions = ({ entry, options }: EntryWithPicks): Choice[] =>
  options && entry.options
    ? entry.options.flatMap(({ id, choices }) => choices.filter((choice) => options[id]?.includes(choice.id)))
    : []

/** The effects of an entry and of the options chosen for it. */
export const getEntryEffects = (feature: EntryWithPicks): Effect[] =>
  [feature.entry, ...getChosenOptions(feature)].flatMap(({ effects = [] }) => effects)

/** Returns true if a passive effect of `entry` has `flag`, whatever its predicate. */
export const declaresFlag = ({ effects = [] }: DbuEntry, flag: Flag): boolean =>
  effects.some(({ on, adjust }) => !on && adjust?.some((part) => 'flag' in part && part.flag === flag))

export const hasUseEffect = ({ effects = [] }: DbuEntry): boolean => effects.some(({ usesAbility }) => usesAbility)

const errorsByEntry = new WeakMap<DbuEntry, Map<Effect, string>>()

/** The first cause for which each invalid effect of `entry` is disabled. */
export function getEffectErrors(entry: DbuEntry): ReadonlyMap<Effect, string> {
  const cached = errorsByEntry.get(entry)
  if (cached) return cached
  const effects = listAllEffects(entry)
  const [toggleIds = [], effectIds = []] = [entry.toggles ?? [], effects].map((items) => items.map(({ id }) => id))
  const errors = new Map<Effect, string>()
  for (const effect of effects) {
    const [error] = findEffectErrors(effect, toggleIds, effectIds)
    if (error) errors.set(effect, error)
  }
  errorsByEntry.set(entry, errors)
  return errors
}
