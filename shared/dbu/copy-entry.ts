// A homebrew copy of a library entry.
import { cloneDeepWith } from 'es-toolkit'
import type { DbuEntry, EntryKind } from './entries'

/** The kinds whose copies count as their original. */
const LINKED_KINDS: EntryKind[] = ['race', 'trait', 'talent', 'mutation-trait', 'transformation', 'condition']

/** A deep copy of `entry` with the id `id`. Its effects refer to the copy wherever the original's refer to the original. */
export function copyEntry(entry: DbuEntry, id: string): DbuEntry {
  const rebindReference = (value: unknown): string | undefined =>
    typeof value === 'string' && `${value}#`.startsWith(`${entry.id}#`) ? value.replace(entry.id, id) : undefined
  return {
    ...cloneDeepWith(entry, (value, key) => (key === 'effects' ? cloneDeepWith(value, rebindReference) : undefined)),
    id,
    editionId: undefined,
    ...(LINKED_KINDS.includes(entry.kind) && { countsAs: entry.countsAs ?? entry.id }),
  }
}
