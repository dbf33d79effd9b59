// What players see of characters who are hidden or inside a secret bond, from the state that was recorded before.
import type { Character, Combatant, Encounter } from '@shared/records'
import type { CampaignReader } from '../engine/campaign-reader'
import { findEnclosingSecretBond, isSecretBond, listAllBonds } from './secrecy'

/** Returns the state of `character`, or their state before they were hidden, or before the secret bond that holds them began. */
export function getApparentState(reader: CampaignReader, { id, state }: Character): unknown {
  const hiddenState = reader.encounter?.hiddenCharacters?.find((each) => each.id === id)?.state
  if (hiddenState) return hiddenState
  const bond = findEnclosingSecretBond(reader, id)
  if (!bond) return state
  const recorded = bond.prior?.characters.find((each) => each.id === id)
  return recorded ? recorded.state : reader.game.players.estimatePriorState(state, bond)
}

/** Returns the rows of `encounter` as if no secret bond had taken anyone off the grid or out of the fight. */
export function getApparentCombatants(reader: CampaignReader, encounter: Encounter): Combatant[] {
  const rows = [...encounter.combatants]
  const priorRows = (encounter.priorRows ?? []).filter(({ bond }) =>
    isSecretBond(reader, reader.require('bonds', bond)),
  )
  // Latest first, since each index counts the rows that left after it.
  for (const { index, row } of priorRows.toReversed()) {
    const current = rows.find(({ id }) => id === row.id)
    if (current) rows[rows.indexOf(current)] = { ...current, position: row.position }
    else rows.splice(index, 0, row)
  }
  const isSecretlyHeld = (id: string): boolean =>
    listAllBonds(reader, id).some(
      (bond) =>
        bond.held === id &&
        // A character who was in the encounter before the bond began had this row already.
        bond.prior?.encounter !== encounter.id &&
        (encounter.status === 'ended' ? bond.began.encounter === encounter.id : !bond.ended) &&
        isSecretBond(reader, bond),
    )
  // A row with no position or Initiative to restore would reveal the bond.
  const isIncomplete = ({ position, initiative }: Combatant): boolean =>
    (encounter.grid !== null && position === null) || (encounter.round > 0 && initiative === null)
  return rows.filter((row) => !(isIncomplete(row) && isSecretlyHeld(row.id)))
}
