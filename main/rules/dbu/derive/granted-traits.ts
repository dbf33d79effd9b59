// The traits that come with a race and a subrace.
import type { Build } from '@shared/dbu/character'
import type { EntryOf } from '@shared/dbu/entries'
import { findEntry, type DbuReader } from '../context'
import { getLineage } from '../lineage'

const builtInTraits = new WeakMap<object, Map<string | undefined, EntryOf<'trait'>[]>>()

const listHomebrewTraits = (reader: DbuReader, raceId: string): EntryOf<'trait'>[] =>
  reader.listEntries('trait').filter((trait) => trait.race === raceId && !trait.flaw)

/** A homebrew trait of a built-in race is always a pick, so that adding one changes no sheet of that race unasked. */
function listRaceTraits(reader: DbuReader, raceId: string): EntryOf<'trait'>[] {
  const { library } = reader
  if (!library.has(raceId)) return reader.memoize(listHomebrewTraits, raceId)
  const byRace = builtInTraits.get(library) ?? Map.groupBy(library.listEntries('trait'), (trait) => trait.race)
  builtInTraits.set(library, byRace)
  return byRace.get(raceId) ?? []
}

/** Returns true if `trait`, which belongs to `race`, needs no pick. */
export function comesWithRace(trait: EntryOf<'trait'>, race: EntryOf<'race'>, subrace: string | null): boolean {
  if (trait.tier === 'subrace') return trait.subrace === subrace
  return !(trait.tier === 'primary' ? race.primaryPicks : race.secondaryPicks)
}

/** The traits of the race, and of each race that it counts as, that need no pick. */
export function getGrantedTraits(reader: DbuReader, { race: raceId, subrace }: Build): EntryOf<'trait'>[] {
  const race = findEntry(reader, 'race', raceId)
  if (!race) return []
  return getLineage(reader, race)
    .flatMap((id) => listRaceTraits(reader, id))
    .filter((trait) => {
      if (trait.editionId && reader.library.has(trait.id) && !reader.ruleset.retainedTraitIds.includes(trait.id))
        return false
      return comesWithRace(trait, race, subrace)
    })
}
