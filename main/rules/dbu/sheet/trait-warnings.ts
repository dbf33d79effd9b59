// What does not fit among a character's traits.
import { TIER_NAMES } from '@shared/dbu/constants'
import type { EntryOf, Requirement } from '@shared/dbu/entries'
import type { TraitBudgets } from '@shared/dbu/trait-views'
import { formatCount } from '@shared/text'
import { findEntry, type DbuReader } from '../context'
import { isOfRace } from '../derive/base-stats'
import { describeRequirement, matchesRace } from '../derive/capabilities'
import type { Stats } from '../derive/stats'
import { listOptionWarnings } from './option-warnings'
import { listPickedTraits } from './trait-budgets'

const MAX_BESTIAL_TRAITS = 4

/** The Factors that a character who is already Unnatural cannot take. */
const NATURAL_ONLY_FACTOR_IDS = ['factor:monster', 'factor:undead']

/** The first Racial Requirement, of the trait's Factor or of the trait itself, that `races` do not meet. */
export const findUnmetRequirement = (
  reader: DbuReader,
  trait: EntryOf<'trait'>,
  races: readonly EntryOf<'race'>[],
): Requirement | undefined =>
  [findEntry(reader, 'factor', trait.factor)?.requires, trait.requires].find(
    (requirement) => requirement && !matchesRace(reader, requirement, races),
  )

function* listFactorWarnings(
  reader: DbuReader,
  { character, baseStats }: Stats,
  plan: TraitBudgets,
): Generator<string> {
  const { build } = character
  const picked = listPickedTraits(reader, build).map(({ entry }) => entry)
  for (const { name, spent, allowed } of plan.factors)
    if (spent > allowed) yield `${name} gives at most ${formatCount(allowed, 'Factor Trait')}, not ${spent}.`
  // A stand-in without a race has no Racial Traits to exchange.
  if (baseStats.races.length === 0) return
  for (const trait of picked) {
    const requirement = findUnmetRequirement(reader, trait, baseStats.races)
    if (requirement) yield `${trait.name}: ${describeRequirement(reader, requirement)}.`
    const replaced = findEntry(reader, 'trait', trait.replaces)
    if (requirement || !replaced) continue
    const first = picked.find(({ replaces }) => replaces === replaced.id) ?? trait
    if (first !== trait) yield `${first.name} and ${trait.name} cannot both replace ${replaced.name}.`
    else if (picked.includes(replaced)) yield `${trait.name} replaces ${replaced.name}: remove that pick.`
    else if (replaced.race && !isOfRace(reader, baseStats.races, replaced.race))
      yield `${trait.name} replaces ${replaced.name}, a trait of another race.`
  }
  const missingCount = plan.exchanges.allowed - plan.exchanges.spent
  if (missingCount > 0 && !build.fusion)
    yield `Each Factor Trait replaces a Secondary Racial Trait: drop ${missingCount} more.`
}

function* listUnnaturalWarnings(reader: DbuReader, { character, effects }: Stats): Generator<string> {
  const pickedFactorIds = listPickedTraits(reader, character.build).map(({ entry }) => entry.factor)
  for (const factorId of NATURAL_ONLY_FACTOR_IDS.filter((each) => pickedFactorIds.includes(each))) {
    const source = effects
      .listRules('flag:unnatural')
      .map(({ owned }) => owned.source)
      .find(({ entry, from }) => !from && entry?.kind === 'trait' && entry.factor !== factorId)
    if (source)
      yield `${reader.findEntry(factorId)?.name} is not for a character who is already Unnatural: ${source.label}.`
  }
}

function* listBudgetWarnings(
  reader: DbuReader,
  { character, baseStats }: Stats,
  plan: TraitBudgets,
): Generator<string> {
  const { build } = character
  const race = findEntry(reader, 'race', build.race)
  const isBudgeted = {
    primary: Boolean(race?.primaryPicks),
    secondary: Boolean(race?.secondaryPicks),
    bestial: race !== undefined,
    monstrous: race !== undefined,
  }
  for (const tier of ['primary', 'secondary', 'bestial', 'monstrous'] as const) {
    const { spent, allowed } = plan.picks[tier]
    if (isBudgeted[tier] && (spent > allowed || (spent < allowed && !build.typedScores)))
      yield `Pick ${formatCount(allowed, `${TIER_NAMES[tier]} trait`)}, not ${spent}.`
  }
  const bestialCount = baseStats.traits.filter(({ tier }) => tier === 'bestial').length
  if (bestialCount > MAX_BESTIAL_TRAITS)
    yield `At most ${MAX_BESTIAL_TRAITS} Bestial Traits work at once, not ${bestialCount}.`
}

export function* listTraitWarnings(reader: DbuReader, stats: Stats, plan: TraitBudgets): Generator<string> {
  const { baseStats, capabilities } = stats
  for (const { entry, from, grantedBy } of baseStats.traits)
    if (!from && !grantedBy && entry.race && !isOfRace(reader, baseStats.races, entry.race))
      yield `${entry.name} is a trait of another race.`
  const grantedTalents = capabilities.talents.filter(({ grantedBy }) => grantedBy)
  yield* listOptionWarnings(stats, [...baseStats.traits, ...grantedTalents])
  yield* listFactorWarnings(reader, stats, plan)
  yield* listUnnaturalWarnings(reader, stats)
  yield* listBudgetWarnings(reader, stats, plan)
}
