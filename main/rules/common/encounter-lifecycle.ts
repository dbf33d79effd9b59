// Starting and ending an encounter.
import { throwRuleViolation } from '@shared/errors'
import { formatCount } from '@shared/text'
import type { Draft } from '../engine/draft'
import { editRunningEncounter, getParticipantIds, requireRunningEncounter } from './combatants'
import { syncCombatants } from './encounters'
import { arrangeGroups } from './groups'
import { syncHiddenStates } from './hidden-combatants'
import { archiveTemporaryCopy } from './remove-combatant'

/** Makes a prepared encounter the one under way. Turns begin with the first `next`. */
export function beginEncounter(draft: Draft, id: string): void {
  const { name, status, combatants } = draft.require('encounters', id)
  if (draft.encounter) throwRuleViolation(`${draft.encounter.name} is still under way. End it first.`)
  if (status !== 'prepared') throwRuleViolation(`${name} is over.`)
  if (combatants.length === 0) throwRuleViolation('Add a combatant first.')
  syncCombatants(draft, id)
  draft.edit('encounters', id, (encounter) => (encounter.status = 'running'))
  draft.edit('campaign', 'campaign', (campaign) => (campaign.encounter = id))
  syncHiddenStates(draft, id)
  arrangeGroups(draft, id)
  draft.log(`${name} begins.`, [], { notable: true })
  for (const combatant of requireRunningEncounter(draft).combatants) draft.game.turns.onJoin?.(draft, combatant.id)
}

export function endEncounter(draft: Draft): void {
  const { name } = requireRunningEncounter(draft)
  if (draft.prompts.length > 0) throwRuleViolation('Answer or dismiss the prompt first.')
  draft.label = `End ${name}`
  editRunningEncounter(draft, (encounter) => (encounter.status = 'closing'))
  draft.game.turns.onEncounterClosing(draft)
}

export function finishEncounter(draft: Draft): void {
  const { id: encounter, name, round, combatants } = requireRunningEncounter(draft)
  for (const id of getParticipantIds(draft)) draft.game.turns.onLeave?.(draft, id)
  for (const { id } of combatants) archiveTemporaryCopy(draft, encounter, id)
  editRunningEncounter(draft, (encounter) => {
    Object.assign(encounter, { status: 'ended', turn: null })
    delete encounter.sharedTurnIds
  })
  draft.edit('campaign', 'campaign', (campaign) => (campaign.encounter = null))
  syncHiddenStates(draft, encounter)
  draft.log(`${name} ends${round > 0 ? ` after ${formatCount(round, 'round')}` : ''}.`, [], { notable: true })
}
