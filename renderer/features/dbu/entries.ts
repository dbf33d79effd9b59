import { formatRequirement } from '@shared/dbu/describe'
import type { DbuEntry, EntryKind, EntryOf } from '@shared/dbu/entries'
import { TIER_NAMES, TYPE_NAMES } from '@shared/dbu/constants'
import { formatManeuverType } from '@shared/dbu/maneuvers/describe'
import { capitalizeText } from '@shared/text'
import { getLibraryEntries, useEntries, type Entries } from '@renderer/app/library'

export const useLibraryEntries = <Kind extends EntryKind>(kind: Kind): Entries<EntryOf<Kind>> =>
  useEntries<EntryOf<Kind>>(kind as never)

const findRace = (id: string | undefined): EntryOf<'race'> | undefined =>
  getLibraryEntries('race').find(({ entry }) => entry.id === id)?.entry as EntryOf<'race'> | undefined
const getRaceName = (id: string | undefined): string | undefined => findRace(id)?.name
const getFactorName = (id: string | undefined): string | undefined =>
  id && getLibraryEntries('factor').find(({ entry }) => entry.id === id)?.entry.name

const getSubraceName = ({ race, subrace }: EntryOf<'trait'>): string | undefined =>
  findRace(race)?.subraces?.find(({ id }) => id === subrace)?.name

function listEntryTags(entry: DbuEntry): unknown[] {
  switch (entry.kind) {
    case 'race':
      return [`Life Modifier ${entry.lifeModifier}`]
    case 'trait':
      return [
        getFactorName(entry.factor),
        getRaceName(entry.race),
        getSubraceName(entry) ?? TIER_NAMES[entry.tier],
        entry.flaw && 'Flaw',
      ]
    case 'transformation':
      return [`Tier ${entry.tier}`, TYPE_NAMES[entry.type], formatRequirement(entry.requires, getRaceName)]
    case 'condition':
      return [
        entry.isState ? 'State' : 'Condition',
        entry.maxStacks > 1 && `Up to ${entry.maxStacks} ${entry.isState ? 'levels' : 'stacks'}`,
      ]
    case 'resource':
      return [entry.isMark ? 'Mark' : 'Resource']
    case 'factor':
    case 'mutation-trait':
      return [formatRequirement(entry.requires, getRaceName)]
    case 'talent':
      return [entry.category]
    case 'ability':
      return [`${entry.tp} TP`, entry.kinds.map(capitalizeText).join(' or ')]
    case 'maneuver':
      return [formatManeuverType(entry)]
    case 'profile':
      return [entry.super && 'Super Profile', entry.foundations.map(capitalizeText).join(', ')]
    case 'advantage':
    case 'disadvantage':
      return [`${entry.tpPerRank.join(' / ')} TP`]
    default:
      return []
  }
}

/** One line that tells an entry from its neighbours in a list. */
export const formatEntrySubtitle = (entry: DbuEntry): string =>
  [...listEntryTags(entry), entry.editionId && 'Older edition'].filter(Boolean).join(' · ')
