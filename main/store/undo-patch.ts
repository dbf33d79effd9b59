// Undo data. Of a changed string or array it stores only the changed range, so that it grows with the edit.
import { isEqual } from 'es-toolkit'
import { applyDiff, computeDiff, isContainer, type Difference } from '@shared/patch'
import { throwStorageError } from './storage-error'

/** With `offset`, `before` and `after` are the slices of a string or an array that start at that index. */
export type FieldPatch = Difference & { offset?: number }
type Sequence = string | unknown[]

function trimToChangedRange(difference: Difference): FieldPatch {
  const { path, before, after } = difference as Difference & { before: Sequence; after: Sequence }
  const areStrings = typeof before === 'string' && typeof after === 'string'
  if (!areStrings && !(Array.isArray(before) && Array.isArray(after))) return difference
  const areEqual = areStrings ? Object.is : isEqual
  const sharedLength = Math.min(before.length, after.length)
  let [offset, suffixLength] = [0, 0]
  while (offset < sharedLength && areEqual(before[offset], after[offset])) offset++
  while (offset + suffixLength < sharedLength && areEqual(before.at(-1 - suffixLength), after.at(-1 - suffixLength)))
    suffixLength++
  const getRange = (sequence: Sequence): Sequence => sequence.slice(offset, sequence.length - suffixLength)
  return { path, offset, before: getRange(before), after: getRange(after) }
}

export const createPatches = (before: unknown, after: unknown): FieldPatch[] =>
  computeDiff(before, after).map(trimToChangedRange)

/** Takes `record` from one side of the patches to `side`. */
export function applyPatches<T>(record: T, patches: readonly FieldPatch[], side: 'before' | 'after'): T {
  const differences = patches.map((patch): Difference => {
    const { path, offset } = patch
    if (offset === undefined) return patch
    const current = path.reduce<unknown>((value, key) => (isContainer(value) ? value[key] : undefined), record)
    const sequence = current as Sequence | undefined
    const removed = patch[side === 'before' ? 'after' : 'before'] as Sequence
    const end = offset + removed.length
    // Unlike `isEqual`, `computeDiff` treats an undefined field of a cached row as absent, which it is in JSON.
    if (sequence === undefined || computeDiff(sequence.slice(offset, end), removed).length > 0) {
      throwStorageError(`The field “${path.join('.')}” was changed outside the undo history, so nothing was changed.`)
    }
    return { path, [side]: sequence.slice(0, offset).concat(patch[side] as never, sequence.slice(end) as never) }
  })
  return applyDiff(record, differences, side)
}
