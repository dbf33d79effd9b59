import type { GemEntry, GemEntryOf } from '@shared/gempire/entries'
import { ABILITY_TYPE_NAMES } from '@shared/gempire/constants'
import { useEntries, type Entries } from '@renderer/app/library'

export const useLibraryEntries = <Kind extends GemEntry['kind']>(kind: Kind): Entries<GemEntryOf<Kind>> =>
  useEntries<GemEntryOf<Kind>>(kind as never)

export const formatEntrySubtitle = (entry: GemEntry): string =>
  ['cost' in entry ? `${entry.cost} pp` : ABILITY_TYPE_NAMES[entry.type], entry.example && 'Example']
    .filter(Boolean)
    .join(' · ')

export const ERAS = [1, 2, 3].map((value) => ({ value, label: `Era ${value}` }))
