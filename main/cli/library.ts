// The `library` command: every built-in DBU entry with its effects in words.
import type { EffectText } from '@shared/dbu/effects/views'
import type { DbuEntry } from '@shared/dbu/entries'
import { DBU_CORE_PACK, loadDbuEntries } from '../library/dbu'
import type { EntryLookup } from '../rules/dbu/effects/format/context'
import { listEffectGroups } from '../rules/dbu/sheet/entry-description'
import { Library } from '../rules/engine/library'

export type LibraryItem = Pick<DbuEntry, 'id' | 'name' | 'kind'> & { effects: EffectText[] }

/** The list is flat, so the text of an effect of an option or a sub-trait starts with that heading. */
export function listLibraryItems(): LibraryItem[] {
  const library = new Library([DBU_CORE_PACK])
  const lookup: EntryLookup = { library, findEntry: (id) => library.get(id) }
  return loadDbuEntries().map((entry) => ({
    id: entry.id,
    name: entry.name,
    kind: entry.kind,
    effects: listEffectGroups(lookup, entry).flatMap(({ heading, effects }) =>
      effects.map((effect) => (heading ? { ...effect, text: `[${heading}] ${effect.text}` } : effect)),
    ),
  }))
}
