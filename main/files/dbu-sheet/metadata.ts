// The only values that are neither stored nor reported: DBU-Sheet's own timestamps and version number.
import type { ValueTracker } from './tracker'

const TIMESTAMP = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)?$/
const VERSION = /^\d+(\.\d+)*$/

export function consumeTimestamps<Key extends string>(
  tracker: ValueTracker,
  parent: Record<NoInfer<Key>, string>,
  ...keys: Key[]
): void {
  const fields: Record<string, string> = parent
  for (const key of keys) if (TIMESTAMP.test(parent[key])) tracker.consume(fields, key)
}

export function consumeAppVersion(tracker: ValueTracker, envelope: { app: string }): void {
  if (VERSION.test(envelope.app)) tracker.consume(envelope, 'app')
}
