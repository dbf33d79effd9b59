// The usage limits that a Minion shares with its Master, whose row counts them (MIN-8, MIN-11).
import type { UsageKey, UsageScope } from '@shared/usage'
import type { DbuReader } from '../context'
import { getMinionKind, getPresentMasterId } from '../derive/roles'

const MANEUVER_PREFIX = 'maneuver:'
/** The counters of an encounter that are limits. The others record what has happened to one combatant. */
const ENCOUNTER_LIMIT_KEY = /^(maneuver:|effect:|ultimate:|legendRealized:|(surge|burstLimit|fullAwakening)$)/

function isSharedManeuver(reader: DbuReader, key: UsageKey): boolean {
  const entry = key.startsWith(MANEUVER_PREFIX) ? reader.findEntry(key.slice(MANEUVER_PREFIX.length)) : undefined
  const isSpecial = entry?.kind === 'ability' || (entry?.kind === 'maneuver' && entry.category === 'special')
  return isSpecial && !('minionTag' in entry && entry.minionTag === 'free')
}

export function getUsageOwnerId(reader: DbuReader, id: string, scope: UsageScope, key: UsageKey): string {
  const build = reader.get('characters', id)?.build
  if (!build?.minion) return id
  const isShared =
    isSharedManeuver(reader, key) ||
    (getMinionKind(build) === 'duplicate' && scope === 'encounter' && ENCOUNTER_LIMIT_KEY.test(key))
  return (isShared && getPresentMasterId(reader, id)) || id
}
