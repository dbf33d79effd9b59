// `countsAs`: a homebrew copy has the rules of its original, and of whatever that counts as in turn.
import { maxBy, uniqBy } from 'es-toolkit'
import type { DbuEntry } from '@shared/dbu/entries'
import { throwRuleViolation } from '@shared/errors'
import type { DbuReader } from './context'

/** The id of `entry`, then each id that it counts as. It stops at a repeat, since an imported file can hold a cycle. */
export function getLineage(reader: DbuReader, entry: DbuEntry): string[] {
  const ids = [entry.id]
  for (let id = entry.countsAs; id && !ids.includes(id); id = reader.findEntry(id)?.countsAs) ids.push(id)
  return ids
}

export const getOriginalId = (reader: DbuReader, entry: DbuEntry): string =>
  entry.countsAs ? (getLineage(reader, entry).at(-1) ?? entry.id) : entry.id

export const isOrCountsAs = (reader: DbuReader, entry: DbuEntry, id: string): boolean =>
  getLineage(reader, entry).includes(id)

/** Returns true if one of `items` is `entry`, its original or a copy of either. */
export function hasOriginal(reader: DbuReader, items: readonly { entry: DbuEntry }[], entry: DbuEntry): boolean {
  const originalId = getOriginalId(reader, entry)
  return items.some((item) => getOriginalId(reader, item.entry) === originalId)
}

/** EFF-11: of an original and its copies, keeps the first item. */
export const filterUniqueOriginals = <T extends { entry: DbuEntry }>(reader: DbuReader, items: T[]): T[] =>
  uniqBy(items, ({ entry }) => getOriginalId(reader, entry))

/** Of an original and its copies, keeps the item with the most stacks. The original wins a tie. */
export function filterDuplicateCopies<T extends { entry: DbuEntry }>(
  reader: DbuReader,
  items: T[],
  getStacks: (item: T) => number,
): T[] {
  if (!items.some(({ entry }) => entry.countsAs)) return items
  const groups = Map.groupBy(items, ({ entry }) => getOriginalId(reader, entry))
  return [...groups.values()].flatMap(
    (group) => maxBy(group, (item) => 2 * getStacks(item) + (item.entry.countsAs ? 0 : 1)) ?? [],
  )
}

export function rejectLineageCycle(reader: DbuReader, entry: DbuEntry): void {
  if (entry.countsAs === entry.id) throwRuleViolation(`${entry.name} cannot count as itself.`)
  const original = entry.countsAs && reader.findEntry(entry.countsAs)
  if (original && isOrCountsAs(reader, original, entry.id))
    throwRuleViolation(
      `${entry.name} cannot count as ${original.name}, which already counts as ${entry.name}: that is a cycle.`,
    )
}
