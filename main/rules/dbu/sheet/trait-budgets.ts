// The budgets for Racial, Factor, Bestial and Monstrous Traits.
import { clamp, partition, uniqBy } from 'es-toolkit'
import type { Build } from '@shared/dbu/character'
import type { EntryOf } from '@shared/dbu/entries'
import type { Budget, TraitBudgets } from '@shared/dbu/trait-views'
import { findEntry, getVictimBonds, type DbuReader } from '../context'
import { toEntityRef } from '../derive/features'
import { getGrantedTraits } from '../derive/granted-traits'
import { getOwnStats, getStats, type Stats } from '../derive/stats'
import { getLineage } from '../lineage'

type TraitEntry = EntryOf<'trait'>

/** As `getOwnStats`, without a second derivation for a character who holds nobody. */
export const getUnborrowedStats = (reader: DbuReader, id: string): Stats =>
  (getVictimBonds(reader, id).length > 0 ? getOwnStats : getStats)(reader, id)

export const listPickedTraits = (reader: DbuReader, build: Build): { entry: TraitEntry; isPrimary: boolean }[] =>
  uniqBy(build.traits, ({ id }) => id).flatMap(({ id, primary = false }) => {
    const entry = findEntry(reader, 'trait', id)
    return entry ? { entry, isPrimary: primary } : []
  })

/** Only effects give these traits. One that an effect grants by name takes no pick. */
const computeBeastBudget = ({ baseStats, effects }: Stats, tier: 'bestial' | 'monstrous'): Budget => ({
  spent: baseStats.traits.filter((trait) => trait.tier === tier && !trait.grantedBy).length,
  allowed: effects.computeTotal(0, `${tier}-traits`),
})

const listFactorBudgets = (reader: DbuReader, factorTraits: TraitEntry[]): TraitBudgets['factors'] =>
  [...Map.groupBy(factorTraits, ({ factor }) => factor)].flatMap(([id, traits]) => {
    const factor = findEntry(reader, 'factor', id)
    return factor ? { ...toEntityRef(factor), spent: traits.length, allowed: factor.maxTraits } : []
  })

export function computeTraitBudgets(reader: DbuReader, id: string): TraitBudgets {
  const { build } = reader.getCharacter(id)
  const race = findEntry(reader, 'race', build.race)
  const raceIds: (string | undefined)[] = race ? getLineage(reader, race) : [undefined]
  const granted = getGrantedTraits(reader, build)
  const picked = listPickedTraits(reader, build)
  const factorTraits = picked.flatMap(({ entry }) => (entry.factor ? entry : []))
  const replacedBy = Object.fromEntries(
    factorTraits.flatMap(({ name, replaces }) => (replaces ? [[replaces, name]] : [])),
  )

  const isRacialPick = (entry: TraitEntry): boolean =>
    !entry.flaw && !entry.factor && raceIds.includes(entry.race) && !['bestial', 'monstrous'].includes(entry.tier)
  const racialPicks = picked.filter(({ entry }) => isRacialPick(entry) && !(entry.id in replacedBy))
  /** The race's picks of `tier`, less one for each pickable trait that a Factor Trait replaces by name. */
  const countAllowedPicks = (tier: 'primary' | 'secondary'): number => {
    const replaced = Object.keys(replacedBy).flatMap((traitId) => findEntry(reader, 'trait', traitId) ?? [])
    const replacedCount = replaced.filter((entry) => entry.tier === tier && isRacialPick(entry)).length
    return Math.max(0, (race?.[`${tier}Picks`] ?? 0) - replacedCount)
  }

  // Any other Factor Trait takes the place of a dropped Secondary trait, or else of a Secondary pick.
  const exchangeCount = factorTraits.filter(({ replaces }) => !replaces).length
  const [droppedIds, exchangeableIds] = partition(
    granted.flatMap((trait) =>
      ['secondary', 'subrace'].includes(trait.tier) && !replacedBy[trait.id] ? trait.id : [],
    ),
    (traitId) => build.droppedTraits.includes(traitId),
  )
  const droppedCount = droppedIds.length
  const exchangedPickCount = clamp(exchangeCount - droppedCount, 0, countAllowedPicks('secondary'))

  const stats = getUnborrowedStats(reader, id)
  return {
    granted: granted.map((trait) => trait.id),
    replacedBy,
    picks: {
      primary: {
        spent: racialPicks.filter(({ isPrimary }) => isPrimary).length,
        allowed: countAllowedPicks('primary'),
      },
      secondary: {
        spent: racialPicks.filter(({ entry, isPrimary }) => !isPrimary && entry.tier === 'secondary').length,
        allowed: countAllowedPicks('secondary') - exchangedPickCount,
      },
      bestial: computeBeastBudget(stats, 'bestial'),
      monstrous: computeBeastBudget(stats, 'monstrous'),
    },
    exchanges: { spent: Math.min(exchangeCount, droppedCount + exchangedPickCount), allowed: exchangeCount },
    exchangeableIds,
    factors: listFactorBudgets(reader, factorTraits),
  }
}
