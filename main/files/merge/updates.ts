// The records that both a campaign and a file have. The plan and the import use the same comparison.
import { hash } from 'node:crypto'
import { isEqual, once } from 'es-toolkit'
import stringify from 'safe-stable-stringify'
import type { Effect } from '@shared/dbu/effects/schema'
import { listAllEffects, type DbuEntry } from '@shared/dbu/entries'
import type { ImportUpdate } from '@shared/import'
import { pickMergedFields } from '@shared/merged-fields'
import { isContainer } from '@shared/patch'
import type { Character, Entry, EntryNote } from '@shared/records'
import type { DbuReader } from '../../rules/dbu/context'
import { formatEffect } from '../../rules/dbu/effects/format/effect'
import type { CampaignReader } from '../../rules/engine/campaign-reader'
import { removeBondedStacks } from '../dbu-sheet/links'
import type { ParsedImport } from '../read'
import { createChangeDetector, getLineHashes, isEditedBefore, selectAncestor } from './ancestor'
import { describeDifference, type LabelContext } from './describe'
import type { MergeDifference, Resolver } from './difference'
import { mergeValues } from './structure'
import { mergeText } from './text'
import { FIELD_LABELS } from './field-labels'

export interface Update extends Omit<ImportUpdate, 'differences'> {
  /** Returns the campaign's rows, with the differences that `resolve` takes. */
  merge(resolve: Resolver): { character?: Character; entry?: Entry; entryNote?: EntryNote }
}

const NOTES_PATH = [{ key: 'notes' }]

function mergeCharacter(reader: CampaignReader, ours: Character, theirs: Character, resolve: Resolver): Character {
  const ancestor = selectAncestor(ours, theirs)
  const hasChanged = ancestor && createChangeDetector(ancestor)
  const context = { hasChanged, defaults: { build: FIELD_LABELS[reader.game.id].defaultBuild }, resolve }
  const shouldRestore =
    ours.status === 'trashed' &&
    resolve({
      path: [{ key: 'status' }],
      before: 'In the bin',
      after: 'On the roster',
      changedIn: 'campaign',
      suggested: true,
    })
  const fields = mergeValues(context, [], pickMergedFields(ours), { ...pickMergedFields(theirs), notes: ours.notes })
  return {
    ...ours,
    ...(fields as Partial<Character>),
    ...(shouldRestore && { status: 'active', temporary: false }),
    notes: mergeText(NOTES_PATH, ours.notes, theirs.notes, ancestor && getLineHashes(ancestor), resolve),
  }
}

/** Whether the file predates the version last imported or, with no ancestor, the last edit here. */
function isOlder(ours: Character, theirs: Character): boolean {
  const ancestor = selectAncestor(ours, theirs)
  return ancestor ? ancestor === ours.ancestor && isEditedBefore(theirs, ancestor) : isEditedBefore(theirs, ours)
}

function listCharacterUpdates(reader: CampaignReader, { file, links }: ParsedImport): Update[] {
  const heldIds = new Set(file.bonds.filter(({ ended }) => !ended).map(({ held }) => held))
  const chosenIds = new Set(file.chosen)
  const linksByCharacter = Map.groupBy(links, ({ character }) => character.id)
  return file.characters.flatMap((row): Update[] => {
    const ours = reader.get('characters', row.id)
    if (!ours || row.status !== 'active') return []
    const theirs = removeBondedStacks(reader, row, linksByCharacter.get(row.id) ?? [])
    const older = isOlder(ours, theirs)
    // Victims and fusion members are in the file only because their holder is.
    const isSubject =
      chosenIds.has(row.id) || (file.kind === 'campaign' && !heldIds.has(row.id) && ours.status === 'active')
    return [
      {
        id: ours.id,
        name: ours.name,
        kind: 'character',
        status: ours.status,
        older,
        suggested: isSubject && !older,
        merge: (resolve) => ({ character: mergeCharacter(reader, ours, theirs, resolve) }),
      },
    ]
  })
}

/** Library entries have no ancestor, and every character may depend on them, so none is suggested. */
function listEntryUpdates(reader: CampaignReader, { file }: ParsedImport): Update[] {
  const entries = new Map(file.entries.map((entry) => [entry.id, entry]))
  const entryNotes = new Map(file.entryNotes.map((note) => [note.id, note]))
  return [...new Set([...entries.keys(), ...entryNotes.keys()])].flatMap((id): Update[] => {
    const name = reader.findEntry(id)?.name
    const [ourEntry, theirEntry] = [reader.get('entries', id), entries.get(id)]
    const [ourNote, theirNote] = [reader.get('entryNotes', id), entryNotes.get(id)]
    const merge: Update['merge'] = (resolve) => {
      const context = { hasChanged: undefined, defaults: undefined, resolve }
      const entry = ourEntry && theirEntry && (mergeValues(context, [], ourEntry, theirEntry) as Entry)
      const text = ourNote && theirNote && mergeText(NOTES_PATH, ourNote.text, theirNote.text, undefined, resolve)
      return {
        ...(entry && !isEqual(entry, ourEntry) && { entry }),
        ...(text !== undefined && text !== ourNote?.text && { entryNote: { id, text } }),
      }
    }
    return name ? [{ id, name, kind: 'entry', status: 'active', older: false, suggested: false, merge }] : []
  })
}

export const listUpdates = (reader: CampaignReader, parsedImport: ParsedImport): Update[] => [
  ...listCharacterUpdates(reader, parsedImport),
  ...listEntryUpdates(reader, parsedImport),
]

/** Merges with a key for each difference. The key covers both values, so it is invalid once either side changes. */
export function mergeByKey(
  update: Update,
  resolve: (key: string, difference: MergeDifference) => boolean,
): ReturnType<Update['merge']> {
  const occurrences = new Map<string, number>()
  return update.merge((difference) => {
    const { path, before, after } = difference
    const digest = hash('sha256', stringify([update.id, path.map(({ key }) => key), { before, after }]), 'base64url')
    occurrences.set(digest, (occurrences.get(digest) ?? 0) + 1)
    return resolve(`${digest.slice(0, 16)}${occurrences.get(digest)}`, difference)
  })
}

/** Names of the items that have an id and a name, such as the techniques that a fusion combines. */
function collectNames(value: unknown, names: Map<string, string>): void {
  if (!isContainer(value)) return
  const name = value.name ?? value.label
  if (typeof value.id === 'string' && typeof name === 'string') names.set(value.id, name)
  for (const child of Object.values(value)) collectNames(child, names)
}

/** An effect is formatted with the names of its own side: the campaign's or the file's. */
function createEffectFormatter(anyReader: CampaignReader, { file }: ParsedImport): (effect: Effect) => string {
  const reader = anyReader as DbuReader
  const fileEntries = new Map((file.entries as DbuEntry[]).map((entry) => [entry.id, entry]))
  const fileLookup = { library: reader.library, findEntry: (id: string) => fileEntries.get(id) ?? reader.findEntry(id) }
  const getOwners = once(() => {
    const entries = [...fileEntries.values()].flatMap((entry) => [entry, reader.get('entries', entry.id) ?? []].flat())
    return new Map(entries.flatMap((entry) => listAllEffects(entry).map((effect) => [effect, entry] as const)))
  })
  return (effect) => {
    const owner = getOwners().get(effect)
    return formatEffect(owner && fileEntries.get(owner.id) === owner ? fileLookup : reader, effect, owner)
  }
}

export function planUpdates(reader: CampaignReader, parsedImport: ParsedImport): ImportUpdate[] {
  const fileNames = new Map<string, string>()
  collectNames([parsedImport.file.entries, parsedImport.file.characters], fileNames)
  // Options and subraces have ids of their own, inside their entries.
  const getPartNames = once(() => {
    const names = new Map<string, string>()
    collectNames(
      ['race', 'trait', 'talent', 'transformation', 'mutation-trait'].map((kind) => reader.listEntries(kind)),
      names,
    )
    return names
  })
  const labels: LabelContext = {
    ...(reader.game.id === 'dbu' && { formatEffect: createEffectFormatter(reader, parsedImport) }),
    ...FIELD_LABELS[reader.game.id],
    findName: (id) => reader.findEntry(id)?.name ?? fileNames.get(id) ?? reader.get('characters', id)?.name,
    findPartName: (id) => getPartNames().get(id) ?? fileNames.get(id),
  }
  return listUpdates(reader, parsedImport).flatMap((update) => {
    const differences: ImportUpdate['differences'] = []
    mergeByKey(update, (key, difference) => {
      const { changedIn, suggested } = difference
      differences.push({ key, changedIn, suggested, ...describeDifference(labels, difference) })
      return false
    })
    const { merge: _, ...summary } = update
    const suggested = update.suggested && differences.some((difference) => difference.suggested)
    return differences.length > 0 ? [{ ...summary, suggested, differences }] : []
  })
}
