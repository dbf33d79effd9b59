// Marks the schema fields that hold the id of a library entry, and finds their values in a record.
import * as z from 'zod'
import { isContainer } from './patch'
import { id } from './primitive-schemas'

export interface EntryRef {
  id: string
  /** The kinds of entry that the field may name. */
  kinds: readonly string[]
}

const kindsBySchema = new WeakMap<z.core.$ZodType, readonly string[]>()

/** The schema of a reference to an entry of one of `kinds`. Wrap it (optional, array, record key); do not refine it. */
export function entryRef(...kinds: [string, ...string[]]): z.ZodString {
  const schema = id.clone()
  kindsBySchema.set(schema, kinds)
  return schema
}

/** Yields every reference in `value`, which must be valid for `schema`. */
export function* findEntryRefs(schema: z.core.$ZodType, value: unknown): Generator<EntryRef> {
  if (typeof value !== 'string' && !isContainer(value)) return
  const kinds = kindsBySchema.get(schema)
  const { def } = (schema as z.core.$ZodTypes)._zod
  if (kinds && typeof value === 'string') yield { id: value, kinds }
  else if ('innerType' in def) yield* findEntryRefs(def.innerType, value)
  else if (def.type === 'lazy') yield* findEntryRefs(def.getter(), value)
  else if (def.type === 'union') {
    const option = def.options.find((each) => z.safeParse(each, value).success)
    if (option) yield* findEntryRefs(option, value)
  } else if (isContainer(value)) {
    for (const [key, item] of Object.entries(value)) {
      if (def.type === 'array') yield* findEntryRefs(def.element, item)
      else if (def.type === 'object' && def.shape[key]) yield* findEntryRefs(def.shape[key], item)
      else if (def.type === 'record') {
        yield* findEntryRefs(def.keyType, key)
        yield* findEntryRefs(def.valueType, item)
      }
    }
  }
}
