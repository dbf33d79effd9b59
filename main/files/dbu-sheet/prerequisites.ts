// Converts the prerequisites of a homebrew definition.
import { LIMITS } from '@shared/limits'
import type { ValueTracker } from './tracker'

/** Text longer than the entry's one line stays unconsumed. */
export function convertPrerequisites<Key extends string>(
  tracker: ValueTracker,
  data: Record<NoInfer<Key>, string>,
  key: Key,
): { prerequisites?: string } {
  const fields: Record<string, string> = data
  const text = tracker.mapValue(fields, key, (value) => (value.length <= LIMITS.nameLength ? value.trim() : undefined))
  return text && text !== 'N/A' ? { prerequisites: text } : {}
}
