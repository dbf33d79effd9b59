import type { CommonCommands } from '@shared/commands'
import { throwRuleViolation } from '@shared/errors'
import { getRecordSchemas } from '@shared/record-schemas'
import { playSession, type GameData } from '@shared/records'
import { answerPrompt, requirePendingPrompt } from '../engine/task-queue'
import type { CommandHandlers } from '../engine/game'
import { moveCharacterToTrash, moveCharactersToTrash, purgeTrash, restoreCharacter } from './trash'
import { gridHandlers } from './battlefield'
import { editBond, requireActiveBond } from './bonds'
import { duplicateCharacter, editCharacter, tagCharacters } from './characters'
import { editCombatant } from './combatants'
import { applyEdits } from './edits'
import * as encounters from './encounters'
import { setHidden } from './hidden-combatants'
import { setSide } from './side-assignment'
import { deleteEncounter, departureHandler, removeCombatant } from './remove-combatant'
import { setEntryNote, setEntryRetired, saveEntry } from './library'
import { dismissPrompt, rollAll, rollOneSide, savePartialAnswer } from './prompts'
import { placementHandler } from './placement'
import { beginEncounter, endEncounter } from './encounter-lifecycle'
import { endCurrentTurn, initiativeHandler, nextTurnHandler } from './turns'

export const COMMON_TASKS = [initiativeHandler, nextTurnHandler, placementHandler, departureHandler]

export const commonHandlers: CommandHandlers<GameData, CommonCommands> = {
  ...gridHandlers,
  'campaign.edit'(draft, { edits }) {
    draft.put(
      'campaign',
      applyEdits(draft, draft.campaign, edits, ['name', 'settings'], getRecordSchemas(draft.game.id).campaign),
    )
    draft.label = 'Change the campaign’s settings'
  },

  'character.edit': editCharacter,
  'character.duplicate': duplicateCharacter,
  'character.trash': moveCharacterToTrash,
  'character.trashMany': moveCharactersToTrash,
  'trash.empty': purgeTrash,
  'character.tag': tagCharacters,
  'character.restore': restoreCharacter,
  'character.rest'(draft, { ids, rest }) {
    const kind =
      draft.game.rests.find(({ value }) => value === rest) ??
      throwRuleViolation(`There is no such rest: “${rest.slice(0, 60)}”.`)
    draft.label = kind.label
    draft.game.applyRest(draft, [...new Set(ids)], rest)
  },

  'entry.save': saveEntry,
  'entry.retire': setEntryRetired,
  'entry.note': setEntryNote,

  'bond.edit': editBond,
  'bond.release'(draft, { id }) {
    const bond = requireActiveBond(draft, id)
    draft.label = `Release ${draft.getName(bond.held)}`
    draft.game.releaseBond(draft, bond)
  },

  'session.start'(draft, { date }) {
    const id = draft.context.newId()
    const { session } = draft.campaign
    const number = session ? draft.require('sessions', session).number + 1 : 1
    draft.put('sessions', { id, number, date, title: '', notes: '', gmNotes: '' })
    draft.edit('campaign', 'campaign', (campaign) => (campaign.session = id))
    draft.created = id
    draft.label = `Start session ${number}`
  },
  'session.edit'(draft, { id, edits }) {
    const session = applyEdits(
      draft,
      draft.require('sessions', id),
      edits,
      ['date', 'title', 'notes', 'gmNotes'],
      playSession,
    )
    draft.put('sessions', session)
    draft.label = `Edit session ${session.number}`
  },

  'encounter.create'(draft, payload) {
    draft.created = encounters.createEncounter(draft, payload)
    draft.label = `Prepare ${payload.name}`
  },
  'encounter.edit': encounters.editEncounter,
  'encounter.delete': deleteEncounter,
  'encounter.add': encounters.addCombatant,
  'encounter.setSide': setSide,
  'encounter.setHidden': setHidden,
  'encounter.remove': removeCombatant,
  'encounter.place'(draft, { encounter, id }) {
    draft.label = `Place ${draft.getName(id)}`
    if (!draft.findHoldingBond(id)) encounters.placeOnFreeSquare(draft, encounter, id)
  },
  'encounter.move': encounters.moveCombatant,
  'encounter.initiative': encounters.enterInitiative,
  'encounter.actions'(draft, { id, actions }) {
    editCombatant(draft, id, (combatant) => (combatant.actions = actions))
    draft.label = `Set ${draft.getName(id)}’s actions`
  },
  'encounter.reorder': encounters.reorderCombatant,
  'encounter.start'(draft, { id }) {
    beginEncounter(draft, id)
    endCurrentTurn(draft, { round: 0, turn: null })
    draft.label = `Start ${draft.require('encounters', id).name}`
  },
  'encounter.next': endCurrentTurn,
  'encounter.end': endEncounter,

  'prompt.answer': (draft, { id, answer }) => answerPrompt(draft, requirePendingPrompt(draft, id), answer),
  'prompt.save': savePartialAnswer,
  'prompt.roll': rollOneSide,
  'prompt.rollAll': rollAll,
  'prompt.dismiss': dismissPrompt,
}
