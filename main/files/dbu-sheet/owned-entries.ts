// What a converted character already has through the Library, which the file must not add again.
import type { Effect } from '@shared/dbu/effects/schema'
import type { DbuEntry } from '@shared/dbu/entries'
import { comesWithRace } from '../../rules/dbu/derive/granted-traits'
import { getEntryEffects } from '../../rules/dbu/effects/entry-effects'
import type { ConversionContext } from './context'

/** The traits and Talents of `context.build`, with those that come with its race and subrace. */
export function listOwnedEntries({ catalog, build }: ConversionContext): DbuEntry[] {
  const pickedIds = [
    ...build.traits.map(({ id }) => id),
    ...Object.entries(build.levels).flatMap(([level, { talents = [] }]) =>
      Number(level) > build.level ? [] : talents,
    ),
  ]
  const picked = pickedIds.flatMap((id) => catalog.findById(id) ?? [])
  const removedIds = [...build.droppedTraits, ...picked.map((entry) => entry.kind === 'trait' && entry.replaces)]
  const race = catalog.findById(build.race ?? '')
  if (race?.kind !== 'race') return picked
  const granted = catalog
    .listRaceTraits(race.id)
    .filter((trait) => !trait.editionId && !removedIds.includes(trait.id) && comesWithRace(trait, race, build.subrace))
  return [...picked, ...granted]
}

const listPassives = ({ build }: ConversionContext, entry: DbuEntry): Effect[] =>
  getEntryEffects({ entry, options: build.options[entry.id] }).filter(({ on }) => !on)

/** The ids of the entries that the character's traits and Talents give unconditionally. */
export const listGrantedIds = (context: ConversionContext): string[] =>
  listOwnedEntries(context)
    .flatMap((entry) => listPassives(context, entry))
    .flatMap(({ when, adjust = [] }) => (when ? [] : adjust))
    .flatMap((part) => ('grant' in part ? part.grant : []))
