import { isEqual, omit } from 'es-toolkit'
import type { CommonCommands } from '@shared/commands'
import { throwRuleViolation } from '@shared/errors'
import { LIMITS } from '@shared/limits'
import { pickMergedFields } from '@shared/merged-fields'
import { getRecordSchemas } from '@shared/record-schemas'
import type { Character, GameData } from '@shared/records'
import { formatCount, toTagKey } from '@shared/text'
import type { Draft } from '../engine/draft'
import type { CampaignReader } from '../engine/campaign-reader'
import { applyEdits } from './edits'

export function checkRosterLimit(draft: Draft): void {
  if (draft.countCharacters() < LIMITS.characters) return
  throwRuleViolation(
    `A campaign can have at most ${LIMITS.characters.toLocaleString('en')} characters, counting those in the bin.`,
  )
}

export function addCharacter<G extends GameData>(
  draft: Draft<G>,
  fields: Partial<Character<G>> & { name: string; build: G['build'] },
): string {
  checkRosterLimit(draft)
  const id = draft.context.newId()
  const defaults = { player: '', tags: [], portrait: null, notes: '', gmNotes: '', secret: false, temporary: false }
  const state = draft.game.initialState
  draft.put('characters', { ...defaults, state, ...fields, id, status: 'active', editedAt: draft.context.now })
  return id
}

/** `count` unused names for copies of `baseName`. `getSuffix` receives 1, 2, 3 and so on. */
export function generateCopyNames(
  draft: Draft,
  baseName: string,
  count: number,
  getSuffix: (number: number) => string,
): string[] {
  // A long `baseName` is cut to fit the suffix, so only a prefix of it is in every candidate.
  const prefix = [...baseName].slice(0, 50).join('')
  const usedNames = new Set(draft.context.characterIndex?.listNamesContaining(prefix))
  const names: string[] = []
  for (let number = 1; names.length < count; number++) {
    const suffix = getSuffix(number)
    // The cut must not leave half of a surrogate pair.
    const name = baseName.slice(0, LIMITS.nameLength - suffix.length).replace(/\p{Surrogate}$/u, '') + suffix
    if (!usedNames.has(name)) names.push(name)
  }
  return names
}

export function duplicateCharacter(draft: Draft, { id }: CommonCommands['character.duplicate']): void {
  const baseName = draft.getName(id).replace(/(?<=\S) \(copy(?: \d+)?\)$/, '')
  const getSuffix = (number: number): string => (number === 1 ? ' (copy)' : ` (copy ${number})`)
  for (const name of generateCopyNames(draft, baseName, 1, getSuffix))
    draft.created = copyCharacter(draft, id, name, false)
  draft.label = `Duplicate ${draft.getName(id)}`
}

/** A copy of the build and the notes, without the original's damage or bonds. */
export function copyCharacter(draft: Draft, id: string, name: string, temporary: boolean): string {
  const original = draft.getCharacter(id)
  if (draft.game.getMemberIds(original).length > 0) throwRuleViolation('A fusion cannot be copied: copy its members.')
  const { initialState, copiedState, filterBorrowedState } = draft.game
  const copiedFields = Object.entries(filterBorrowedState(draft, original, []) as object).filter(([key]) =>
    copiedState.includes(key),
  )
  return addCharacter(draft, {
    ...omit(original, ['ancestor']),
    name,
    temporary,
    state: { ...(initialState as object), ...Object.fromEntries(copiedFields) },
  })
}

export function requireActiveCharacter(reader: CampaignReader, id: string): void {
  const { status, name } = reader.getCharacter(id)
  if (status !== 'active')
    throwRuleViolation(status === 'trashed' ? `${name} is in the bin.` : `${name} has left the roster.`)
}

const EDITABLE_FIELDS = ['name', 'player', 'tags', 'portrait', 'notes', 'gmNotes', 'secret', 'temporary', 'build']

export function editCharacter(draft: Draft, { id, edits }: CommonCommands['character.edit']): void {
  const { game } = draft
  const before = draft.getCharacter(id)
  const editablePaths = [...EDITABLE_FIELDS, ...game.editableState.map((key) => `state.${key}`)]
  const after = applyEdits(draft, before, edits, editablePaths, getRecordSchemas(game.id).characters)
  if (game.getMemberIds(after).join() !== game.getMemberIds(before).join())
    throwRuleViolation('Members change only by fusing or splitting.')
  // `editedAt` dates only the fields that an import can update.
  const isUnchanged = isEqual(pickMergedFields(before), pickMergedFields(after))
  draft.put('characters', isUnchanged ? after : { ...after, editedAt: draft.context.now })
  draft.label = `Edit ${after.name}`
  game.onCharacterEdited?.(draft, id)
}

export function tagCharacters(draft: Draft, { ids, tag, tagged }: CommonCommands['character.tag']): void {
  const uniqueIds = [...new Set(ids)]
  const trimmedTag = tag.trim()
  for (const id of uniqueIds) {
    const character = draft.getCharacter(id)
    const otherTags = character.tags.filter((each) => toTagKey(each) !== toTagKey(trimmedTag))
    if (tagged === otherTags.length < character.tags.length) continue
    if (otherTags.length >= LIMITS.tags)
      throwRuleViolation(`${character.name} already has the maximum of ${LIMITS.tags} tags.`)
    const tags = tagged ? [...otherTags, trimmedTag] : otherTags
    draft.put('characters', { ...character, tags, editedAt: draft.context.now })
  }
  draft.label = `${tagged ? 'Tag' : 'Untag'} ${formatCount(uniqueIds.length, 'character')}: ${trimmedTag}`
}
