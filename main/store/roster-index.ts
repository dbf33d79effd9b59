// The `roster` and `tags` tables, which lists and searches read in place of whole characters.
import { memoize, once } from 'es-toolkit'
import type { Character } from '@shared/records'
import { normalizeForSearch, toTagKey } from '@shared/text'
import type { Sql } from './database'

const RUSSIAN_ALPHABET = [...'абвгдежзийклмнопрстуфхцчшщъыьэюя']
const getCollator = once(() => new Intl.Collator('en', { sensitivity: 'base' }))

/** Unicode puts ґ, є, і, ј and the like after я. Each sorts after the Russian letter that precedes it. */
const toCyrillicSortKey = memoize((letter: string): string => {
  const previous = RUSSIAN_ALPHABET.findLast((each) => getCollator().compare(each, letter) <= 0) ?? ''
  const base = previous === 'й' ? 'и\uffff' : previous
  return getCollator().compare(previous, letter) === 0 ? base : `${base}\ufffe${letter}`
})

/** A key that SQLite's binary order sorts alphabetically, with "Goon 2" before "Goon 10". */
export const toSortKey = (name: string): string =>
  normalizeForSearch(
    name
      .normalize()
      .toLowerCase()
      .replace(/[й\u0450-\u052f]/g, (letter) => toCyrillicSortKey(letter)),
  )
    .trim()
    .replace(/\d+/g, (digits) => digits.padStart(8, '0'))

export function indexCharacter(sql: Sql, { id, status, name, player, tags }: Character, originId: string | null): void {
  const searchText = normalizeForSearch([name, player, ...tags].join('\n'))
  sql('INSERT OR REPLACE INTO roster VALUES (?, ?, ?, ?, ?)').run(id, status, toSortKey(name), searchText, originId)
  sql('DELETE FROM tags WHERE id = ?').run(id)
  if (status !== 'active') return
  for (const tag of tags) sql('INSERT OR IGNORE INTO tags VALUES (?, ?, ?)').run(toTagKey(tag), id, tag)
}
