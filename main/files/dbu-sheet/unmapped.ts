// Reports every non-empty value of a DBU-Sheet record, at any depth, that the converter did not consume.
import { capitalizeText } from '@shared/text'
import { formatItemLabel, formatKey, formatValue } from './labels'
import type { ValueTracker } from './tracker'

/** The unconsumed scalars of one object, and the converter's explanations. */
export interface UnmappedGroup {
  path: string[]
  annotations: string[]
  fields: { label: string; text: string }[]
}

type Container = Record<string, unknown>

const REMARK_VALUE_LENGTH = 120
const NO_VALUES: Container = {}

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null
const isEmpty = (value: unknown): boolean => !value || (typeof value === 'string' && !value.trim())
const getChild = (parent: Container, key: string): Container =>
  Object.hasOwn(parent, key) && isContainer(parent[key]) ? parent[key] : NO_VALUES

/**
 * Walks `raw`, the record as the file has it, so that neither a default nor a key that parsing drops affects the result.
 * `parsed` is the copy whose values `tracker` has marked. The result does not depend on the file's key order.
 */
export function findUnmapped(raw: unknown, parsed: object, tracker: ValueTracker): UnmappedGroup[] {
  const groups: UnmappedGroup[] = []

  function visitObject(source: Container, copy: Container, getPath: () => string[]): void {
    const [groupIndex, annotations] = [groups.length, tracker.getAnnotations(copy)]
    const fields: UnmappedGroup['fields'] = []
    const isUnmapped = (parent: Container, key: string, value: unknown): boolean =>
      !isContainer(value) && !isEmpty(value) && !tracker.isConsumed(parent, key)
    // An item's name is in its path already.
    let hasUnmappedName = false

    for (const key of Object.keys(source).sort()) {
      const value = source[key]
      if (Array.isArray(value)) {
        const items = getChild(copy, key)
        const texts = value.flatMap((item, index) =>
          isUnmapped(items, String(index), item) ? formatValue(key, item) : [],
        )
        if (texts.length > 0) fields.push({ label: formatKey(key), text: texts.join(', ') })
        value.forEach((item, index) => {
          if (!isContainer(item)) return
          visitObject(item, getChild(items, String(index)), () => [
            ...getPath(),
            formatItemLabel(key, index, item.name),
          ])
        })
      } else if (isContainer(value)) visitObject(value, getChild(copy, key), () => [...getPath(), formatKey(key)])
      else if (!isUnmapped(copy, key, value)) continue
      else if (
        key === 'name' &&
        getPath()
          .at(-1)
          ?.endsWith(`“${String(value)}”`)
      )
        hasUnmappedName = true
      else fields.push({ label: formatKey(key), text: formatValue(key, value) })
    }
    if (hasUnmappedName || fields.length + annotations.length > 0)
      groups.splice(groupIndex, 0, { path: getPath(), annotations, fields })
  }

  if (isContainer(raw)) visitObject(raw, parsed as Container, () => [])
  return groups
}

function formatGroup({ path, annotations, fields }: UnmappedGroup, shorten: (text: string) => string): string {
  const heading = [path.map(shorten).join(' › '), ...annotations.map((text) => `(${text})`)].filter(Boolean).join(' ')
  const values = fields.map(({ label, text }) => `${shorten(label)}: ${shorten(text)}`).join('; ')
  return capitalizeText([heading, values].filter(Boolean).join(' — '))
}

/** The section of a record's notes that holds each value in full. Empty if `groups` is. */
export function formatNotesSection(groups: readonly UnmappedGroup[]): string {
  const lines = groups.map((group) => `• ${formatGroup(group, (text) => text)}`)
  return lines.length > 0 ? ['Kept from DBU-Sheet, but not automated:', ...lines].join('\n') : ''
}

const truncateText = (text: string): string =>
  text.length > REMARK_VALUE_LENGTH ? `${text.slice(0, REMARK_VALUE_LENGTH).toWellFormed()}…` : text

/** The import plan's lines, in which long values are truncated. */
export const formatRemarks = (subject: string, groups: readonly UnmappedGroup[]): string[] =>
  groups.map((group) => `${subject}: ${formatGroup(group, truncateText)}`)
