import { throwValidationError } from './errors'

export type Path = (string | number)[]

/** One changed field. A side is absent where the field does not exist. */
export interface Difference {
  path: Path
  before?: unknown
  after?: unknown
}

type Container = Record<string | number, unknown>
export const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null

/** The fields in which two JSON values differ. A list that changed its length is one field. */
export function computeDiff(before: unknown, after: unknown, path: Path = []): Difference[] {
  if (before === after) return []
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    return before.flatMap((item, index) => computeDiff(item, after[index], [...path, index]))
  }
  if (!isContainer(before) || !isContainer(after) || Array.isArray(before) || Array.isArray(after)) {
    return [{ path, before, after }]
  }
  return Object.keys({ ...before, ...after }).flatMap((key) => computeDiff(before[key], after[key], [...path, key]))
}

/** A copy with one field set, or removed if the value is undefined. */
function setAtPath(target: unknown, path: Path, value: unknown): unknown {
  const [key, ...rest] = path
  if (key === undefined) return value
  const isValidKey = Array.isArray(target)
    ? typeof key === 'number' && key in target
    : isContainer(target) && !(key in Object.prototype)
  if (!isValidKey) throwValidationError('That field does not exist any more.')
  const copy = (Array.isArray(target) ? [...target] : { ...(target as Container) }) as Container
  copy[key] = setAtPath(copy[key], rest, value)
  if (copy[key] === undefined) delete copy[key]
  return copy
}

export const applyDiff = <T>(target: T, differences: readonly Difference[], side: 'before' | 'after'): T =>
  differences.reduce<unknown>((value, difference) => setAtPath(value, difference.path, difference[side]), target) as T

/** Returns the edits that turn `before` into `changed`. */
export const computeEdits = (before: unknown, changed: unknown): Omit<Difference, 'before'>[] =>
  computeDiff(before, changed).map(({ path, after }) => ({ path, after }))
