// The last step of every command: what it stores must pass the schemas that an import checks.
import * as z from 'zod'
import { validateInput } from '@shared/parse'
import { getRecordSchemas } from '@shared/record-schemas'
import type { Change } from '@shared/records'
import type { Draft } from './draft'

type Fields = Record<string, unknown>

/** Checks only the top-level fields that changed, so that a damage command does not parse a build. */
function hasInvalidField(schema: z.ZodType, { before, after }: Change): boolean {
  if (!before || !(schema instanceof z.ZodObject)) return !schema.safeParse(after).success
  return Object.entries(after as Fields).some(
    ([key, value]) =>
      value !== (before as Fields)[key] && !(schema.shape[key] as z.ZodType | undefined)?.safeParse(value).success,
  )
}

/** Throws a `UserError` that names the record, the field and its limit. */
export function validateChanges(draft: Draft): void {
  const schemas = getRecordSchemas(draft.game.id)
  for (const change of draft.listChanges()) {
    const { table, after } = change
    if (after && hasInvalidField(schemas[table], change))
      validateInput(schemas[table], after, 'name' in after ? after.name : undefined)
    if (table !== 'task_queue') continue
    const storedIds = new Set(draft.source.get('task_queue', 'task_queue')?.prompts.map(({ id }) => id))
    for (const { id, task, data } of draft.prompts) {
      if (!storedIds.has(id)) validateInput(draft.game.handlers.getTask(task).schema, data, 'The prompt')
    }
  }
}
