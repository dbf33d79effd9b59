// The allow-list mechanism: a field reaches players only if a policy names it.

type KeyOfUnion<Row> = Row extends unknown ? keyof Row : never
type ValueOfUnion<Row, Key> = Row extends unknown ? (Key extends keyof Row ? Row[Key] : never) : never

/** A field is copied, replaced by a constant (`undefined` omits it), or computed by a projector. */
type FieldRule<Value, Context> = 'public' | { replaceWith: Value } | ((value: Value, context: Context) => Value)

/** One rule for every field of `Row`, optional fields and those of each union member included. */
export type FieldPolicy<Row, Context = unknown> = {
  [Key in KeyOfUnion<Row>]: FieldRule<ValueOfUnion<Row, Key>, Context>
}

export type Projector<Row, Context> = (row: Row, context: Context) => Row

/** Returns a function that builds the players' copy of a row. Keys that `policy` does not list are dropped. */
export function createProjector<Row, Context = unknown>(policy: FieldPolicy<Row, Context>): Projector<Row, Context> {
  const rules = Object.entries<FieldRule<unknown, Context>>(policy as Record<string, FieldRule<unknown, Context>>)
  return (row, context) => {
    const projected: Record<string, unknown> = {}
    for (const [key, rule] of rules) {
      const stored = (row as Record<string, unknown>)[key]
      const value = rule === 'public' ? stored : typeof rule === 'function' ? rule(stored, context) : rule.replaceWith
      if (value !== undefined) projected[key] = value
    }
    return projected as Row
  }
}
