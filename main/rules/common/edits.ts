import type * as z from 'zod'
import type { Edits } from '@shared/commands'
import { throwValidationError } from '@shared/errors'
import { validateInput } from '@shared/parse'
import { applyDiff } from '@shared/patch'
import type { Draft } from '../engine/draft'

/** Returns a validated copy of `row` with `edits` applied. `editablePaths` has entries such as "name" or "state.karma". */
export function applyEdits<T extends { id: string }>(
  draft: Draft,
  row: T,
  edits: Edits,
  editablePaths: readonly string[],
  schema: z.ZodType,
): T {
  for (const { path } of edits) {
    if (!editablePaths.includes(String(path[0])) && !editablePaths.includes(path.slice(0, 2).join('.'))) {
      throwValidationError(`The field “${path.slice(0, 2).join('.')}” cannot be edited directly.`)
    }
  }
  const result = validateInput(schema, applyDiff(row, edits, 'after')) as T
  if (edits.every(({ after }) => typeof after === 'string' || typeof after === 'number')) {
    draft.coalesceKey = JSON.stringify([row.id, edits.map(({ path }) => path)])
  }
  return result
}
