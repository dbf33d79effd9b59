import type { CommonCommands } from '@shared/commands'
import { throwRuleViolation } from '@shared/errors'
import { validateInput } from '@shared/parse'
import { getRecordSchemas } from '@shared/record-schemas'
import type { Entry } from '@shared/records'
import type { Draft } from '../engine/draft'

const requireHomebrew = (draft: Draft, id: string): Entry =>
  draft.library.has(id)
    ? throwRuleViolation('A built-in entry cannot be changed. Make a copy of it.')
    : draft.require('entries', id)

export function saveEntry(draft: Draft, { id, newId, entry }: CommonCommands['entry.save']): void {
  if (newId && draft.findEntry(newId)) throwRuleViolation(`The library already has an entry with the id ${newId}.`)
  const saved = validateInput(getRecordSchemas(draft.game.id).entries, {
    ...entry,
    id: id ?? newId ?? draft.context.newId(),
  }) as Entry
  if (id && requireHomebrew(draft, id).kind !== saved.kind) throwRuleViolation('An entry cannot change its kind.')
  draft.game.checkEntry(draft, saved)
  draft.put('entries', saved)
  draft.created = saved.id
  draft.label = `${id ? 'Edit' : 'Add'} ${saved.name}`
}

export function setEntryRetired(draft: Draft, { id, retired }: CommonCommands['entry.retire']): void {
  const entry = requireHomebrew(draft, id)
  draft.put('entries', { ...entry, retired })
  draft.label = `${retired ? 'Delete' : 'Restore'} ${entry.name}`
}

export function setEntryNote(draft: Draft, { id, text }: CommonCommands['entry.note']): void {
  const entry = draft.findEntry(id) ?? throwRuleViolation('That entry is not in the library.')
  draft.put('entryNotes', { id, text })
  draft.label = `Edit the notes on ${entry.name}`
  draft.coalesceKey = `notes ${id}`
}
