import type { Combatant } from '@shared/records'
import type { UsageKey, UsageScope } from '@shared/usage'
import type { CampaignReader } from '../engine/campaign-reader'
import type { Draft } from '../engine/draft'
import { editCombatant, findCombatant } from './combatants'

export const NO_USAGE: Combatant['usageCounts'] = { turn: {}, round: {}, encounter: {} }

const selectUsageCounts = (reader: CampaignReader, id: string): Combatant['usageCounts'] =>
  findCombatant(reader, id)?.usageCounts ?? NO_USAGE

/** The combatant whose row holds the count. Several characters can share a limit. */
const getOwnerId = (reader: CampaignReader, id: string, scope: UsageScope, key: UsageKey): string =>
  reader.game.turns.getUsageOwnerId?.(reader, id, scope, key) ?? id

export const getUsageCount = (reader: CampaignReader, id: string, scope: UsageScope, key: UsageKey): number =>
  reader.select(selectUsageCounts, getOwnerId(reader, id, scope, key))[scope][key] ?? 0

export const setUsageCount = (draft: Draft, id: string, scope: UsageScope, key: UsageKey, value: number): void =>
  editCombatant(draft, getOwnerId(draft, id, scope, key), ({ usageCounts }) =>
    value ? (usageCounts[scope][key] = value) : delete usageCounts[scope][key],
  )

export const incrementUsageCount = (draft: Draft, id: string, scope: UsageScope, key: UsageKey): void =>
  setUsageCount(draft, id, scope, key, getUsageCount(draft, id, scope, key) + 1)

export const clearUsageCount = (draft: Draft, id: string, scope: UsageScope, key: UsageKey): void =>
  setUsageCount(draft, id, scope, key, 0)

interface LimitedUse {
  scope: UsageScope
  key: UsageKey
  /** Completes "has already used …". */
  label: string
  limit?: number
  rule?: string
}

/** Counts one use, and rejects it if `limit` uses were already made in `scope`. */
export function consumeLimitedUse(draft: Draft, id: string, { scope, key, label, limit = 1, rule }: LimitedUse): void {
  if (getUsageCount(draft, id, scope, key) >= limit)
    draft.rejectUnlessOverridden(`${draft.getName(id)} has already used ${label} this ${scope}.`, [id], rule)
  incrementUsageCount(draft, id, scope, key)
}
