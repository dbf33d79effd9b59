// A record as a tree whose paths do not shift when a list gains or loses an item.
import { isPlainObject } from 'es-toolkit'
import { isContainer } from '@shared/patch'

/** Lists of strings that merge item by item. Any other list of scalars is one value, since position may matter. */
const SET_FIELDS = new Set(['tags', 'talents', 'droppedTraits'])

/** The pseudo-field that holds the order of a list's items. */
export const ORDER_KEY = 'order'

const getIdentity = (item: unknown): unknown => (isContainer(item) ? (item.id ?? item.name ?? item.label) : item)

/** Returns the children by key, or null for a leaf. `field` is the key of `value` in its parent. */
export function getChildren(value: unknown, field: string): Map<string, unknown> | null {
  if (isPlainObject(value)) return new Map(Object.entries(value))
  if (!Array.isArray(value) || !(SET_FIELDS.has(field) || value.every(isPlainObject))) return null
  const occurrences = new Map<unknown, number>()
  return new Map(
    value.map((item) => {
      const identity = getIdentity(item)
      occurrences.set(identity, (occurrences.get(identity) ?? 0) + 1)
      return [`${String(identity)}#${occurrences.get(identity)}`, item]
    }),
  )
}

/** Undefined, or containers with no scalar in them. */
export const isAbsent = (value: unknown): boolean =>
  value === undefined || (isContainer(value) && Object.values(value).every(isAbsent))

/** Holds nothing but null, false, zero and empty text. */
export const isBlank = (value: unknown): boolean => (isContainer(value) ? Object.values(value).every(isBlank) : !value)
