// Imports a validated file into a new or an existing campaign.
import { omit, pick } from 'es-toolkit'
import { throwRuleViolation } from '@shared/errors'
import type { ImportChoice, ImportLink } from '@shared/import'
import { LIMITS } from '@shared/limits'
import type { Change, Character } from '@shared/records'
import { formatCount } from '@shared/text'
import { Campaign, SYSTEM_ENVIRONMENT, type Environment } from '../campaign/campaign'
import { GAMES } from '../campaign/games'
import { processTaskQueue } from '../rules/engine/task-queue'
import { Draft } from '../rules/engine/draft'
import { CampaignReader } from '../rules/engine/campaign-reader'
import { getPortableBonds } from '../rules/common/bonds'
import { checkCharacters } from '../rules/common/consistency'
import type { Store } from '../store/store'
import { createFileSource } from './validation'
import { acceptLinks, removeBondedStacks } from './dbu-sheet/links'
import { LISTED_TABLES, UUID, type CampaignFile } from './format'
import { createAncestor } from './merge/ancestor'
import { applyUpdates } from './merge/apply'
import type { ParsedImport } from './read'

function storeImages(store: Store, portraits: CampaignFile['portraits']): void {
  for (const [hash, base64] of Object.entries(portraits)) store.putPortrait(hash, Buffer.from(base64, 'base64'))
}

const createImportDraft = (campaign: Campaign): Draft => {
  const { dice, newId, now } = campaign.environment
  return new Draft(campaign.createReader().source, campaign.game, { dice, newId, now: now(), override: true })
}

/** Records the file's version of each character as the ancestor for the next update. */
function recordAncestors(draft: Draft, characters: readonly Character[], links: readonly ImportLink[]): void {
  const linksByCharacter = Map.groupBy(links, ({ character }) => character.id)
  for (const row of characters) {
    const ancestor = createAncestor(removeBondedStacks(draft, row, linksByCharacter.get(row.id) ?? []))
    draft.put('characters', { ...draft.getCharacter(row.id), ancestor })
  }
}

/** Fills an empty store. */
export function importAsCampaign(
  store: Store,
  { file, links }: ParsedImport,
  accepted: ImportChoice['links'] = {},
  environment: Environment = SYSTEM_ENVIRONMENT,
): Campaign {
  const { getOriginId, loadStarterEntries } = GAMES[file.campaign.game]
  const starters =
    file.kind === 'characters'
      ? loadStarterEntries().filter(({ id }) => !file.entries.some((entry) => entry.id === id))
      : []
  const createInsert = (table: Change['table'], after: NonNullable<Change['after']>): Change => ({
    table,
    id: after.id,
    before: undefined,
    after,
  })
  // A whole campaign that moves to another machine keeps its ancestors.
  const characters = file.characters.map((row) =>
    file.kind === 'campaign' ? row : { ...row, ancestor: createAncestor(row) },
  )
  const changes = [
    createInsert('campaign', file.campaign),
    createInsert('task_queue', { id: 'task_queue', prompts: file.prompts }),
    ...starters.map((entry) => createInsert('entries', entry)),
    ...LISTED_TABLES.flatMap((table) => ({ ...file, characters })[table].map((row) => createInsert(table, row))),
  ]
  store.transaction(() => {
    store.rows.write(changes, getOriginId)
    storeImages(store, file.portraits)
    for (const step of file.journal) store.journal.appendStep(step)
  })
  const campaign = new Campaign(store, environment)
  const draft = createImportDraft(campaign)
  acceptLinks(draft, links, accepted)
  const linkedIds = new Set(links.filter(({ key }) => accepted[key]).map(({ character }) => character.id))
  recordAncestors(
    draft,
    file.characters.filter(({ id }) => linkedIds.has(id)),
    links,
  )
  campaign.commit('Link imported characters', draft.listChanges(), draft.events)
  return campaign
}

/** Returns the file's active characters and current bonds, without its history. */
export const getActiveRecords = ({ characters, bonds }: CampaignFile): Pick<CampaignFile, 'characters' | 'bonds'> => ({
  characters: characters.filter(({ status }) => status === 'active'),
  bonds: bonds.filter(({ ended }) => !ended),
})

/** Splits the characters that the campaign lacks. An import adds no bond to an existing character, so their fusion is omitted. */
export function classifyNewCharacters(
  reader: CampaignReader,
  characters: Character[],
): Record<'added' | 'omitted', Character[]> {
  const isInCampaign = (id: string): boolean => Boolean(reader.get('characters', id))
  const { added = [], omitted = [] } = Object.groupBy(
    characters.filter(({ id }) => !isInCampaign(id)),
    (row) => (reader.game.getMemberIds(row).some(isInCampaign) ? 'omitted' : 'added'),
  )
  return { added, omitted }
}

/** Ids are UUIDs, so replacing them in the JSON text covers every reference, in any game's schema. */
function replaceIds<T>(value: T, ids: Map<string, string>): T {
  return JSON.parse(JSON.stringify(value).replace(UUID, (id) => ids.get(id) ?? id)) as T
}

/** One journal step, so that one undo reverses it. */
export function importInto(campaign: Campaign, parsedImport: ParsedImport, choice: ImportChoice): void {
  const { file, links: offeredLinks } = parsedImport
  if (file.campaign.game !== campaign.game.id) throwRuleViolation('That file is for the other game.')
  const original = { ...getActiveRecords(file), links: offeredLinks, accepted: choice.links }
  const ids = [...original.characters, ...original.bonds].map(({ id }) => [id, campaign.environment.newId()] as const)
  const { characters, bonds, links, accepted } =
    choice.mode === 'copies' ? replaceIds(original, new Map(ids)) : original

  const draft = createImportDraft(campaign)
  const addedCharacters = classifyNewCharacters(draft, characters).added
  const addedIds = new Set(addedCharacters.map(({ id }) => id))
  if (draft.countCharacters() + addedIds.size > LIMITS.characters) {
    throwRuleViolation(`That would take the campaign past ${LIMITS.characters.toLocaleString('en')} characters.`)
  }
  for (const table of ['entries', 'entryNotes'] as const)
    for (const row of file[table]) if (!draft.get(table, row.id)) draft.put(table, row)
  const fileReader = new CampaignReader(createFileSource({ ...file, characters, bonds }), campaign.game)
  for (const row of addedCharacters) {
    // State borrowed from a held character who is not imported is dropped.
    const heldIds = fileReader.getHeldBonds(row.id).map(({ held }) => held)
    const importedHeldIds = heldIds.filter((id) => addedIds.has(id))
    const state =
      importedHeldIds.length < heldIds.length
        ? campaign.game.filterBorrowedState(fileReader, row, importedHeldIds)
        : row.state
    draft.put('characters', { ...omit(row, ['ancestor']), state, temporary: false })
  }
  const updates = choice.mode === 'update' ? applyUpdates(draft, campaign.createReader(), parsedImport, choice) : []
  for (const bond of addedCharacters.flatMap(({ id }) => getPortableBonds(fileReader, id, draft.campaign.session))) {
    if (addedIds.has(bond.held)) draft.put('bonds', { ...bond, id: campaign.environment.newId() })
  }
  const changedIds = [...addedIds, ...updates.map(({ id }) => id)]
  checkCharacters(draft, changedIds)
  if (file.campaign.encounter) for (const id of addedIds) campaign.game.turns.onLeave?.(draft, id)
  for (const { id } of updates) campaign.game.onCharacterEdited?.(draft, id)
  acceptLinks(draft, links, accepted)
  if (choice.mode === 'update') {
    const currentIds = new Set([...addedIds, ...updates.filter(({ older }) => !older).map(({ id }) => id)])
    recordAncestors(
      draft,
      characters.filter(({ id }) => currentIds.has(id)),
      links,
    )
  }
  processTaskQueue(draft)

  // The file's encounters are not imported, and so neither are their backgrounds.
  const portraitHashes = file.characters.flatMap(({ portrait }) => portrait ?? [])
  campaign.store.transaction(() => storeImages(campaign.store, pick(file.portraits, portraitHashes)))
  campaign.commit(
    changedIds.length > 0 ? `Import ${formatCount(changedIds.length, 'character')}` : 'Import',
    draft.listChanges(),
    draft.events,
  )
}
