// Combatants who act together: straight after their Master or, without one, at the best Initiative among them.
import type { Combatant, Encounter } from '@shared/records'
import type { CampaignReader } from '../engine/campaign-reader'
import type { Draft } from '../engine/draft'
import { isPresent } from './combatants'

/** The key of each grouped combatant's group: their Master's id if the Master is in `encounter`, or else their side's. */
export function getGroupKeys(reader: CampaignReader, { combatants }: Encounter): Map<string, string> {
  const { turns } = reader.game
  const keys = new Map<string, string>()
  for (const { id, sideId } of combatants) {
    if (!turns.actsInGroup?.(reader, id) || !isPresent(reader, id)) continue
    const masterId = turns.getMasterId?.(reader, id)
    const key =
      masterId && combatants.some((row) => row.id === masterId) && isPresent(reader, masterId) ? masterId : sideId
    if (key) keys.set(id, key)
  }
  return keys
}

/** The rows whose index follows from another row's, and not from their own Initiative. */
export function listFollowerIds(reader: CampaignReader, encounter: Encounter): string[] {
  const keys = getGroupKeys(reader, encounter)
  const seenKeys = new Set(encounter.combatants.map(({ id }) => id))
  return [...keys].flatMap(([id, key]) => {
    const isFollower = seenKeys.has(key)
    seenKeys.add(key)
    return isFollower ? id : []
  })
}

const compareInitiatives = (a: Combatant, b: Combatant): number =>
  (b.initiative ?? Number.MIN_SAFE_INTEGER) - (a.initiative ?? Number.MIN_SAFE_INTEGER)

/** Moves each group's rows together, in the order of their Initiatives. The other rows keep their order. */
export function arrangeGroups(draft: Draft, encounterId: string): void {
  const encounter = draft.require('encounters', encounterId)
  const keys = getGroupKeys(draft, encounter)
  if (keys.size === 0) return
  const groups = Map.groupBy(encounter.combatants.toSorted(compareInitiatives), ({ id }) => keys.get(id))
  const followerIds = listFollowerIds(draft, encounter)
  const combatants = encounter.combatants.flatMap((row) => {
    if (followerIds.includes(row.id)) return []
    const key = keys.get(row.id)
    return key ? (groups.get(key) ?? []) : [row, ...(groups.get(row.id) ?? [])]
  })
  if (combatants.some((row, index) => row !== encounter.combatants[index]))
    draft.put('encounters', { ...encounter, combatants })
}
