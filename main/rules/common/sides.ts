// Allies and Opponents in the running encounter.
import type { CampaignReader } from '../engine/campaign-reader'
import { findCombatant, isPresent } from './combatants'

function areOnOneSide(reader: CampaignReader, id: string, otherId: string): boolean {
  const sideId = findCombatant(reader, id)?.sideId
  if (sideId) return sideId === findCombatant(reader, otherId)?.sideId
  // A Master who has no side is still on one side with their Minions.
  const getLeaderId = (each: string): string => reader.game.turns.getMasterId?.(reader, each) ?? each
  return !findCombatant(reader, otherId)?.sideId && getLeaderId(id) === getLeaderId(otherId)
}

export function areAllies(reader: CampaignReader, id: string, otherId: string): boolean {
  const { turns } = reader.game
  const isExcluded = (each: string, masterId: string): boolean =>
    turns.isExcludedAlly?.(reader, each) === true && turns.getMasterId?.(reader, each) === masterId
  return id !== otherId && areOnOneSide(reader, id, otherId) && !isExcluded(id, otherId) && !isExcluded(otherId, id)
}

/** A Duplicate and its Master are neither Allies nor Opponents. */
export const areOpponents = (reader: CampaignReader, id: string, otherId: string): boolean =>
  id !== otherId && !areOnOneSide(reader, id, otherId)

/** The other combatants who are present in person, Defeated ones included. */
export const listOtherCombatantIds = (reader: CampaignReader, id: string): string[] =>
  (reader.encounter?.combatants ?? []).flatMap((row) => (row.id !== id && isPresent(reader, row.id) ? row.id : []))

export const listAllyIds = (reader: CampaignReader, id: string): string[] =>
  listOtherCombatantIds(reader, id).filter((otherId) => areAllies(reader, id, otherId))

export const listOpponentIds = (reader: CampaignReader, id: string): string[] =>
  listOtherCombatantIds(reader, id).filter((otherId) => areOpponents(reader, id, otherId))
