import type * as z from 'zod'
import { throwValidationError } from './errors'
import { capitalizeText, formatCount } from './text'

const FIELD_NAMES: Record<string, string> = {
  level: 'Power Level',
  amb: 'Attribute Modifier Bonus',
  tp: 'Technique Points',
  kp: 'Ki Points',
  gmNotes: 'Private notes',
  amounts: 'By level',
  tpPerRank: 'TP for each rank',
}
const WRAPPERS = new Set(['build', 'state', 'command', 'data', 'adjusts'])

function formatFieldName(key: PropertyKey): string {
  if (typeof key === 'number') return String(key + 1)
  const text = String(key).slice(0, MAX_QUOTED_LENGTH)
  return Object.hasOwn(FIELD_NAMES, text)
    ? String(FIELD_NAMES[text])
    : capitalizeText(text.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
}
const SIZE_UNITS: Record<string, string> = { string: 'character', array: 'item' }
const MAX_QUOTED_LENGTH = 60

function describeBound(origin: string, relation: string, bound: number | bigint): string {
  const unit = SIZE_UNITS[origin]
  return unit ? `must have ${relation} ${formatCount(Number(bound), unit)}` : `must be ${relation} ${bound}`
}

/** The message for an issue whose schema has none of its own, in place of zod's default. */
function describeIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'cannot be empty'
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`
    case 'too_small':
      return describeBound(issue.origin, issue.inclusive === false ? 'more than' : 'at least', issue.minimum)
    case 'too_big':
      return describeBound(issue.origin, issue.inclusive === false ? 'less than' : 'at most', issue.maximum)
    case 'invalid_value':
      return `must be one of: ${issue.values.slice(0, 12).map(String).join(', ')}${issue.values.length > 12 ? '…' : ''}`
    case 'unrecognized_keys':
      return `has an unknown field, “${issue.keys[0]?.slice(0, MAX_QUOTED_LENGTH)}”`
    default:
      return 'is not valid'
  }
}

/** Returns the parsed `value`, or throws a validation error that names the first invalid field. */
export function validateInput<T>(schema: z.ZodType<T>, value: unknown, subject?: string): T {
  const result = schema.safeParse(value, { error: describeIssue })
  if (result.success) return result.data
  const { path, message } = result.error.issues[0] ?? { path: [], message: 'is not valid' }
  const fields = path.filter((key) => !WRAPPERS.has(String(key))).map(formatFieldName)
  const location = [...(subject ? [subject] : []), ...fields].join(' › ') || 'The request'
  // A message in lower case continues the sentence that the field's name begins.
  return throwValidationError(
    /^[a-z]/.test(message) ? `${location} ${message}.` : `${location}: ${message.slice(0, 300)}.`,
  )
}
