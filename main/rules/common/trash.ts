// Moves characters to the trash, restores them, and purges the trash.
import type { CommonCommands } from '@shared/commands'
import { throwRuleViolation } from '@shared/errors'
import { formatCount } from '@shared/text'
import type { Draft } from '../engine/draft'
import { requireActiveCharacter } from './characters'
import { leaveEncounter } from './remove-combatant'
import { purgeUnreferenced } from './purging'

export function moveCharacterToTrash(draft: Draft, { id, bonds }: CommonCommands['character.trash']): void {
  const name = draft.getName(id)
  requireActiveCharacter(draft, id)
  draft.label = `Bin ${name}`
  if (draft.getBonds(id).length > 0 && !bonds)
    throwRuleViolation(`${name} holds someone or is held. Say what should happen first.`)
  if (draft.game.getMemberIds(draft.getCharacter(id)).length > 0)
    throwRuleViolation(`${name} is a fusion, and leaves the roster by splitting.`)
  const trashedIds = bonds === 'trashHeld' ? draft.getSelfAndHeldIds(id) : [id]
  for (const each of trashedIds) {
    // One release can end other bonds too, as when a fusion splits.
    for (let [bond] = draft.getBonds(each); bond; [bond] = draft.getBonds(each)) draft.game.releaseBond(draft, bond)
  }
  for (const each of trashedIds) {
    for (const encounter of draft.listRecords('encounters')) {
      if (encounter.status !== 'ended') leaveEncounter(draft, encounter.id, each)
    }
    if (draft.getCharacter(each).status !== 'active') continue
    draft.edit('characters', each, (character) => (character.status = 'trashed'))
    draft.log(`${draft.getName(each)} goes to the bin.`, [each])
  }
}

export function restoreCharacter(draft: Draft, { id }: CommonCommands['character.restore']): void {
  if (draft.getCharacter(id).status !== 'trashed') throwRuleViolation(`${draft.getName(id)} is not in the bin.`)
  draft.label = `Restore ${draft.getName(id)}`
  draft.edit('characters', id, (character) => Object.assign(character, { status: 'active', temporary: false }))
}

export function moveCharactersToTrash(draft: Draft, { ids, bonds }: CommonCommands['character.trashMany']): void {
  const uniqueIds = [...new Set(ids)]
  for (const id of uniqueIds) requireActiveCharacter(draft, id)
  // Outermost first: trashing a held character earlier would end the bond that `binHeld` follows.
  for (const id of uniqueIds.toSorted((a, b) => draft.getHolderChain(a).length - draft.getHolderChain(b).length)) {
    if (draft.getCharacter(id).status === 'active') moveCharacterToTrash(draft, { id, bonds })
  }
  if (uniqueIds.length > 1) draft.label = `Bin ${formatCount(uniqueIds.length, 'character')}`
}

/** Characters to whom history refers stay archived. All other trashed and archived records are deleted. */
export function purgeTrash(draft: Draft): void {
  const { characterIndex } = draft.context
  const trashedIds = characterIndex?.listIds('trashed') ?? []
  draft.label = 'Empty the bin'
  for (const id of trashedIds) draft.edit('characters', id, (character) => (character.status = 'archived'))
  purgeUnreferenced(draft, [...trashedIds, ...(characterIndex?.listIds('archived') ?? [])])
}
