// Removes combatants from an encounter, and archives its temporary copies.
import type { CommonCommands } from '@shared/commands'
import { throwRuleViolation } from '@shared/errors'
import type { Encounter } from '@shared/records'
import type { Draft } from '../engine/draft'
import { implementTask } from '../engine/task'
import { findCombatant, isInEncounter, requireOpenEncounter } from './combatants'
import { markHidden } from './hidden-combatants'
import { purgeUnreferenced } from './purging'
import { departureTask } from './tasks'
import { endOwnTurn } from './turns'

/** Archives a copy that is in no other open encounter. A copy in a bond becomes permanent. */
export function archiveTemporaryCopy(draft: Draft, encounterId: string, id: string): void {
  const isOtherOpenEncounterOfCopy = (other: Encounter): boolean =>
    other.id !== encounterId && other.status !== 'ended' && other.combatants.some((row) => row.id === id)
  if (!draft.getCharacter(id).temporary || draft.listRecords('encounters').some(isOtherOpenEncounterOfCopy)) return
  draft.edit('characters', id, (character) => {
    if (draft.getBonds(id).length > 0) character.temporary = false
    else if (character.status === 'active') character.status = 'archived'
  })
}

export function leaveEncounter(draft: Draft, encounterId: string, id: string): void {
  const encounter = requireOpenEncounter(draft, encounterId)
  if (!encounter.combatants.some((combatant) => combatant.id === id)) return
  if (draft.campaign.encounter === encounterId) endOwnTurn(draft, id)
  if (draft.campaign.encounter === encounterId) draft.game.turns.beforeRowRemoval?.(draft, id)
  draft.edit('encounters', encounterId, (row) => (row.combatants = row.combatants.filter((each) => each.id !== id)))
  if (encounter.status !== 'prepared') draft.game.turns.onLeave?.(draft, id)
}

/** Removes character `id` and everyone whom they hold, with or without a row. Returns their ids. */
export function leaveWithHeld(draft: Draft, encounterId: string, id: string): string[] {
  const leavingIds = draft.getSelfAndHeldIds(id)
  const wasInEncounter = draft.encounter?.id === encounterId && isInEncounter(draft, id)
  for (const each of leavingIds) {
    leaveEncounter(draft, encounterId, each)
    if (wasInEncounter) draft.game.turns.onLeave?.(draft, each)
  }
  return leavingIds
}

function removeWithHeld(draft: Draft, encounter: string, id: string): void {
  // Once the encounter has begun, its log names a hidden character, who therefore stays hidden.
  if (draft.encounter?.id !== encounter) markHidden(draft, encounter, id, false)
  const leavingIds = leaveWithHeld(draft, encounter, id)
  for (const each of leavingIds) archiveTemporaryCopy(draft, encounter, each)
  // A copy that has fought is in the encounter's log, and may still time a condition.
  if (draft.encounter?.id !== encounter) purgeUnreferenced(draft, leavingIds)
}

export const departureHandler = implementTask(departureTask, {
  run(draft, { id }) {
    if (!draft.encounter || !findCombatant(draft, id)) return
    draft.log(`${draft.getName(id)} leaves the fight.`, [id])
    removeWithHeld(draft, draft.encounter.id, id)
  },
})

export function removeCombatant(draft: Draft, { encounter, id }: CommonCommands['encounter.remove']): void {
  draft.label = `Remove ${draft.getName(id)}`
  if (draft.encounter?.id !== encounter) return removeWithHeld(draft, encounter, id)
  if (findCombatant(draft, id)) draft.game.turns.beforeLeave?.(draft, id)
  departureTask.raise(draft, { id })
}

export function deleteEncounter(draft: Draft, { id }: CommonCommands['encounter.delete']): void {
  const { name, status, combatants } = draft.require('encounters', id)
  if (status !== 'prepared') throwRuleViolation(`${name} has begun, so it is part of the campaign’s history.`)
  draft.label = `Delete ${name}`
  for (const combatant of combatants) archiveTemporaryCopy(draft, id, combatant.id)
  draft.remove('encounters', id)
  purgeUnreferenced(
    draft,
    combatants.map((combatant) => combatant.id),
  )
}
