// The common ancestor of two versions of a character, stored as hashes. docs/files.md has the rules.
import { hash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import stringify from 'safe-stable-stringify'
import { LIMITS } from '@shared/limits'
import { pickMergedFields } from '@shared/merged-fields'
import type { Ancestor, Character } from '@shared/records'
import { ORDER_KEY, getChildren, isAbsent } from './tree'

const HASH_LENGTH = 8
/** A line diff takes quadratic time, so longer notes are compared as one line. */
const MAX_DIFF_LINES = 1_000

/** Paths and small values repeat across the characters of a file. */
const hashCache = new LRUCache<string, string>({
  maxSize: 1_000_000,
  maxEntrySize: 200,
  sizeCalculation: (_, text) => text.length + HASH_LENGTH,
  memoMethod: (text) => hash('sha256', text, 'base64url').slice(0, HASH_LENGTH),
})
export const hashText = (text: string): string => hashCache.memo(text)

const hashValue = (value: unknown): string | undefined =>
  isAbsent(value) ? undefined : hashText(stringify(value) ?? '')
const hashPath = (keys: readonly string[]): string => hashText(keys.join('\0'))
const splitHashes = (joined: string, length: number): string[] => joined.match(new RegExp(`.{${length}}`, 'g')) ?? []

export function splitLines(text: string): string[] {
  const lines = text ? text.split('\n') : []
  return lines.length > MAX_DIFF_LINES ? [text] : lines
}

/** Hashes a character as a file has it. The generation counts the imports that led to this version. */
export function createAncestor(character: Character): Ancestor {
  const pairs: string[] = []
  function visitNode(value: unknown, keys: string[]): void {
    if (isAbsent(value)) return
    pairs.push(hashPath(keys) + hashValue(value))
    const children = getChildren(value, keys.at(-1) ?? '')
    children?.forEach((child, key) => visitNode(child, [...keys, key]))
    if (children && children.size > 1 && Array.isArray(value))
      pairs.push(hashPath([...keys, ORDER_KEY]) + hashValue([...children.keys()]))
  }
  const { notes = '', ...fields } = pickMergedFields(character)
  for (const [key, value] of Object.entries(fields)) visitNode(value, [key])
  return {
    generation: Math.min(LIMITS.number, (character.ancestor?.generation ?? 0) + 1),
    editedAt: character.editedAt,
    fields: pairs.sort().join(''),
    noteLines: splitLines(notes).map(hashText).join(''),
  }
}

export const isEditedBefore = (first: { editedAt: string }, second: { editedAt: string }): boolean =>
  Date.parse(first.editedAt) < Date.parse(second.editedAt)

/** Each side records the last version that it imported. The later generation is the nearer ancestor. */
export function selectAncestor(ours: Character, theirs: Character): Ancestor | undefined {
  // The file may descend from a version that this campaign never had, or has undone.
  const fileAncestor = theirs.ancestor && !isEditedBefore(ours, theirs.ancestor) ? theirs.ancestor : undefined
  if (!ours.ancestor || !fileAncestor) return ours.ancestor ?? fileAncestor
  const generationDifference = ours.ancestor.generation - fileAncestor.generation
  return generationDifference > 0 || (generationDifference === 0 && !isEditedBefore(fileAncestor, ours.ancestor))
    ? ours.ancestor
    : fileAncestor
}

/** Whether `value` at the path `keys` differs from the ancestor's. */
export type ChangeDetector = (keys: readonly string[], value: unknown) => boolean

export function createChangeDetector({ fields }: Ancestor): ChangeDetector {
  const pairs = splitHashes(fields, 2 * HASH_LENGTH)
  const valueHashes = new Map(pairs.map((pair) => [pair.slice(0, HASH_LENGTH), pair.slice(HASH_LENGTH)]))
  return (keys, value) => valueHashes.get(hashPath(keys)) !== hashValue(value)
}

export const getLineHashes = ({ noteLines }: Ancestor): string[] =>
  splitHashes(noteLines, HASH_LENGTH).slice(0, MAX_DIFF_LINES)
