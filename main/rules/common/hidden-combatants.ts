// Hides combatants from players, and reveals them.
import type { CommonCommands } from '@shared/commands'
import { throwRuleViolation } from '@shared/errors'
import type { Encounter } from '@shared/records'
import type { Draft } from '../engine/draft'
import { getApparentState } from './apparent-state'

function setHiddenCharacters(draft: Draft, encounterId: string, items: Encounter['hiddenCharacters'] = []): void {
  draft.edit('encounters', encounterId, (encounter) =>
    items.length > 0 ? (encounter.hiddenCharacters = items) : delete encounter.hiddenCharacters,
  )
}

/** Records the state that players see of each hidden character while the encounter runs, and drops it afterwards. */
export function syncHiddenStates(draft: Draft, encounterId: string): void {
  const { hiddenCharacters } = draft.require('encounters', encounterId)
  const isRunning = draft.campaign.encounter === encounterId
  const items = hiddenCharacters?.map(({ id }) => {
    const character = isRunning && draft.get('characters', id)
    return character ? { id, state: getApparentState(draft, character) } : { id }
  })
  setHiddenCharacters(draft, encounterId, items)
}

/** Applies to character `id` and to everyone inside them. */
export function markHidden(draft: Draft, encounterId: string, id: string, isHidden: boolean): void {
  const { hiddenCharacters = [] } = draft.require('encounters', encounterId)
  const ids = draft.getSelfAndHeldIds(id)
  const newItems = ids.flatMap((each) => (hiddenCharacters.some((item) => item.id === each) ? [] : { id: each }))
  setHiddenCharacters(
    draft,
    encounterId,
    isHidden ? [...hiddenCharacters, ...newItems] : hiddenCharacters.filter((item) => !ids.includes(item.id)),
  )
  syncHiddenStates(draft, encounterId)
}

/** It also applies to an ended encounter, whose history it changes for players. */
export function setHidden(draft: Draft, { encounter, id, hidden }: CommonCommands['encounter.setHidden']): void {
  const name = draft.getName(id)
  if (!draft.require('encounters', encounter).combatants.some((row) => row.id === id))
    throwRuleViolation(`${name} is not in this encounter.`)
  markHidden(draft, encounter, id, hidden)
  draft.label = `${hidden ? 'Hide' : 'Reveal'} ${name}`
  if (draft.campaign.encounter === encounter)
    draft.log(`${name} is ${hidden ? 'hidden from players' : 'revealed'}.`, [id])
}
