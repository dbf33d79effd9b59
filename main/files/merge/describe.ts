// Formats a difference for display, with ids resolved to names.
import type { ImportDifference } from '@shared/import'
import { isContainer } from '@shared/patch'
import { capitalizeText } from '@shared/text'
import type { MergeDifference, PathSegment } from './difference'
import { ORDER_KEY, isAbsent } from './tree'
import type { FieldLabels } from './field-labels'

export interface LabelContext extends FieldLabels {
  findName(id: string): string | undefined
  /** The name of an option, an option group, a toggle or a subrace. */
  findPartName(id: string): string | undefined
  /** The text of an item of an `effects` list. Absent in a game that has no effect formatter. */
  formatEffect?(effect: object): string
}

/** Free-text fields, which are displayed verbatim. */
const TEXT_FIELDS = new Set(['name', 'label', 'player', 'notes', 'text', 'tags'])
const IDENTITY_FIELDS = new Set(['id', 'name', 'label'])
const ID_PATTERN = /^(?:[0-9a-f-]{36}|[a-z-]+:[\w.:-]+)$/

const getOwn = <T>(table: Record<string, T> | undefined, key: string): T | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined

const resolveId = (labels: LabelContext, text: string): string | undefined =>
  labels.findName(text) ?? (ID_PATTERN.test(text) ? 'An entry that is not in the library' : undefined)

function describeField(labels: LabelContext, key: string, parentKey: string): string {
  if (parentKey === 'levels' && /^\d+$/.test(key)) return key === '0' ? 'Awards' : `Level ${key}`
  const splitKey = /^[a-z]\w*$/.test(key) ? key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`) : key
  return (
    getOwn(labels.fieldNames, key) ??
    resolveId(labels, key) ??
    (labels.findName(parentKey) && labels.findPartName(key)) ??
    capitalizeText(splitKey)
  )
}

function describeItem(labels: LabelContext, item: unknown, field: string): string {
  if (!isContainer(item)) return describeValue(labels, item, field)
  if (field === 'effects' && labels.formatEffect) return labels.formatEffect(item)
  if ('name' in item || 'label' in item) return String(item.name ?? item.label) || 'Unnamed'
  if ('id' in item) return describeValue(labels, item.id, 'id')
  return 'stat' in item ? describeValue(labels, item.stat, 'stat') : 'Item'
}

/** The fields of an object, other than those that name it. */
function describeFields(labels: LabelContext, value: object, field: string): string {
  return Object.entries(value)
    .filter(([key, child]) => !IDENTITY_FIELDS.has(key) && !isAbsent(child) && child !== '')
    .map(([key, child]) => {
      const text = describeValue(labels, child, key)
      const label = describeField(labels, key, field)
      return isContainer(child) && !Array.isArray(child) ? `${label} (${text})` : `${label}: ${text}`
    })
    .join('; ')
}

function describeValue(labels: LabelContext, value: unknown, field: string): string {
  if (value === null || value === '' || isAbsent(value)) return 'None'
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  if (Array.isArray(value)) return value.map((item) => describeValue(labels, item, field)).join(', ')
  if (isContainer(value)) {
    if (field === 'effects' && labels.formatEffect) return labels.formatEffect(value)
    const details = describeFields(labels, value, field)
    if (!Object.keys(value).some((key) => IDENTITY_FIELDS.has(key))) return details
    return describeItem(labels, value, field) + (details && ` (${details})`)
  }
  const text = String(value as string | number)
  if (TEXT_FIELDS.has(field)) return text
  return getOwn(getOwn(labels.valueNames, field), text) ?? resolveId(labels, text) ?? labels.findPartName(text) ?? text
}

function describePath(labels: LabelContext, path: PathSegment[]): string {
  const segmentLabels = path.flatMap(({ key, item }, index) => {
    const parentKey = path[index - 1]?.key ?? ''
    if (item !== undefined) return index === path.length - 1 ? [] : describeItem(labels, item, parentKey)
    const isWrapper = index < path.length - 1 && (key === 'build' || (key === 'levels' && parentKey === 'build'))
    if (isWrapper) return []
    // Gempire's abilities and DBU's Aspects have levels of their own.
    return key === 'level' && parentKey !== 'build' ? 'Level' : describeField(labels, key, parentKey)
  })
  return segmentLabels.join(' › ')
}

export function describeDifference(
  labels: LabelContext,
  { path, before, after }: MergeDifference,
): Pick<ImportDifference, 'label' | 'before' | 'after'> {
  const isOrder = path.at(-1)?.key === ORDER_KEY
  const field = path.findLast(({ key, item }) => item === undefined && key !== ORDER_KEY)?.key ?? ''
  function describeSide(value: unknown, portraitText: string): string | null {
    if (isAbsent(value)) return null
    if (field === 'portrait' && value) return portraitText
    if (field === 'notes' && path.length === 1 && !/\S/.test(String(value))) return 'An empty line'
    return isOrder && Array.isArray(value)
      ? value.map((item) => describeItem(labels, item, field)).join(', ')
      : describeValue(labels, value, field)
  }
  return {
    label: describePath(labels, path),
    before: describeSide(before, 'This campaign’s picture'),
    after: describeSide(after, 'The file’s picture'),
  }
}
