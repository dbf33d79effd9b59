// Collects the contents of an export.
import { attempt, omit } from 'es-toolkit'
import stringify from 'safe-stable-stringify'
import { findEntryRefs } from '@shared/entry-ref'
import { throwRuleViolation } from '@shared/errors'
import type { ExportPlan, ExportRequest } from '@shared/export'
import { getRecordSchemas } from '@shared/record-schemas'
import { journalStep, type Character, type Encounter, type JournalStep, type Tables } from '@shared/records'
import type { Campaign } from '../campaign/campaign'
import { computeImageHash } from '../campaign/images'
import { createOutputReader, type OutputReader } from '../campaign/output-reader'
import { createPreviewDraft } from '../rules/engine/run-command'
import type { CampaignReader } from '../rules/engine/campaign-reader'
import { getPublicHistory } from '../rules/players/journal'
import { getPortableBonds } from '../rules/common/bonds'
import { isInEncounter } from '../rules/common/combatants'
import { checkFile } from './validation'
import { checkExportSize, createSizeCounter } from './export-size'
import { FORMAT_VERSION, type CampaignFile, type LISTED_TABLES } from './format'

export const NAMES_SHOWN = 300

interface ExportContext extends OutputReader, ExportRequest {
  campaign: Campaign
  /** Returns its argument, or refuses once the export is too large. */
  countSize<Row>(record: Row): Row
}

function createExportContext(campaign: Campaign, request: ExportRequest): ExportContext {
  const output = createOutputReader(campaign, request)
  return { ...request, ...output, campaign, countSize: createSizeCounter(output.reader.campaign.name) }
}

const readTable = <Table extends (typeof LISTED_TABLES)[number]>(
  { campaign, reader, countSize }: ExportContext,
  table: Table,
): Tables[Table][] =>
  campaign.store.rows.listIds(table).flatMap((id) => {
    const row = reader.source.get(table, id)
    return row ? [countSize(row)] : []
  })

function* readValidSteps({ campaign, skipped }: ExportContext): Generator<JournalStep> {
  const skipStep = (label: string): unknown => skipped.add(`The log of “${label}” is damaged.`)
  for (const step of campaign.store.journal.iterateHistory(skipStep)) {
    if (journalStep.safeParse(step).success) yield step
    else skipStep(step.label)
  }
}

function readHistory(context: ExportContext): JournalStep[] {
  const { campaign, ids, forPlayers, countSize } = context
  if (ids) return []
  const steps = readValidSteps(context)
  return Array.from(forPlayers ? getPublicHistory(campaign.createReader(), steps) : steps, countSize)
}

type Contents = Pick<CampaignFile, 'kind' | 'campaign' | 'chosen' | 'sessions' | 'encounters' | 'characters' | 'bonds'>

function collectChosenCharacters(context: ExportContext, requestedIds: string[]): Contents {
  const { reader, forPlayers, skipped, countSize } = context
  const chosen = [...new Set(requestedIds)].filter((id) => reader.get('characters', id)?.status === 'active')
  if (chosen.length === 0) {
    const [damageMessage] = skipped.values()
    throwRuleViolation(
      damageMessage ??
        (forPlayers
          ? 'Every one of those is secret, so nothing is left for players.'
          : 'None of those is on the roster.'),
    )
  }
  const ids = [...new Set(chosen.flatMap((id) => reader.getSelfAndHeldIds(id)))].sort()
  // The file has no encounter, so state that is timed by its turns is cleared.
  const draft = createPreviewDraft(reader)
  return {
    kind: 'characters',
    campaign: { ...reader.campaign, session: null, encounter: null },
    chosen: chosen.toSorted(),
    sessions: [],
    encounters: [],
    characters: ids.map((id) => {
      if (isInEncounter(reader, id)) reader.game.turns.onLeave?.(draft, id)
      return countSize({ ...draft.getCharacter(id), temporary: false })
    }),
    bonds: ids.flatMap((id) => getPortableBonds(reader, id, null)).map(countSize),
  }
}

const collectContents = (context: ExportContext): Contents =>
  context.ids
    ? collectChosenCharacters(context, context.ids)
    : {
        kind: 'campaign',
        campaign: context.reader.campaign,
        chosen: [],
        sessions: readTable(context, 'sessions'),
        encounters: readTable(context, 'encounters'),
        characters: readTable(context, 'characters'),
        bonds: readTable(context, 'bonds'),
      }

/** Players get an inactive character only if their history refers to it. */
function listReferencedCharacters({ characters, bonds, encounters }: Contents, journal: JournalStep[]): Character[] {
  const referencedIds = new Set([
    ...bonds.flatMap(({ holder, held }) => [holder, held]),
    ...encounters.flatMap(({ combatants }) => combatants.map(({ id }) => id)),
    ...journal.flatMap(({ events }) => events.flatMap(({ characterIds }) => characterIds)),
  ])
  return characters.filter(({ id, status }) => status === 'active' || referencedIds.has(id))
}

/** Returns the ids of the entries that `characters` and `encounters` need, directly or through other entries. */
function findUsedEntryIds(
  reader: CampaignReader,
  characters: readonly Character[],
  encounters: readonly Encounter[],
): Set<string> {
  const schemas = getRecordSchemas(reader.game.id)
  const homebrew = reader.listRecords('entries')
  const usedIds = new Set<string>()
  function visitEntry(id: string): void {
    const entry = !usedIds.has(id) && reader.findEntry(id)
    if (!entry) return
    usedIds.add(id)
    for (const ref of findEntryRefs(schemas.entries, entry)) visitEntry(ref.id)
  }
  for (const character of characters) for (const ref of findEntryRefs(schemas.characters, character)) visitEntry(ref.id)
  for (const { battlefieldEntries = [] } of encounters) for (const { id } of battlefieldEntries) visitEntry(id)
  const isUsedHomebrew = (id: string): boolean => usedIds.has(id) && !reader.library.has(id)
  for (let previousCount = -1; usedIds.size > previousCount;) {
    previousCount = usedIds.size
    for (const entry of homebrew) if (reader.game.players.isRequiredEntry(entry, isUsedHomebrew)) visitEntry(entry.id)
  }
  return usedIds
}

/** The players' library depends on public records alone, so that an entry's absence reveals nothing. */
function collectLibrary(
  context: ExportContext,
  characters: Character[],
  encounters: Encounter[],
): Pick<CampaignFile, 'entries' | 'entryNotes'> {
  const { reader, ids, forPlayers } = context
  const usedIds = ids || forPlayers ? findUsedEntryIds(reader, characters, encounters) : null
  const isIncluded = ({ id }: { id: string }): boolean => usedIds?.has(id) ?? true
  return {
    entries: readTable(context, 'entries').filter(isIncluded),
    entryNotes: readTable(context, 'entryNotes').filter(isIncluded),
  }
}

/** The portraits of `characters` and the backgrounds of `encounters`, so that no omitted record's image is included. */
function collectImages(
  { campaign, skipped, countSize }: ExportContext,
  characters: Character[],
  encounters: Encounter[],
): CampaignFile['portraits'] {
  const images: CampaignFile['portraits'] = {}
  function addImage(hash: string | null | undefined, label: string): void {
    const bytes = hash && !images[hash] && campaign.store.getPortrait(hash)
    if (!bytes) return
    if (attempt(() => computeImageHash(bytes))[1] === hash) images[hash] = countSize(bytes.toString('base64'))
    else skipped.add(`The ${label} is damaged.`)
  }
  for (const { name, portrait } of characters) addImage(portrait, `portrait of “${name}”`)
  for (const { name, background } of encounters) addImage(background?.hash, `background of “${name}”`)
  return images
}

/** A prompt that refers to a skipped record would make the whole file invalid. */
function dropInvalidPrompts({ skipped }: ExportContext, file: CampaignFile): CampaignFile {
  if (skipped.size === 0 || file.prompts.length === 0 || !attempt(() => checkFile(file))[0]) return file
  skipped.add('The pending prompts are left out, because they refer to a damaged record.')
  return { ...file, prompts: [] }
}

/** The first ancestor of an unedited character equals the character, and the next import records it again. */
const omitRedundantAncestor = (row: Character): Character =>
  row.ancestor?.generation === 1 && row.ancestor.editedAt === row.editedAt ? omit(row, ['ancestor']) : row

function buildFile(context: ExportContext): CampaignFile {
  const contents = collectContents(context)
  const journal = readHistory(context)
  const characters = context.forPlayers ? listReferencedCharacters(contents, journal) : contents.characters
  const library = collectLibrary(context, characters, contents.encounters)
  const portraits = collectImages(context, characters, contents.encounters)
  return dropInvalidPrompts(context, {
    amalgam: FORMAT_VERSION,
    ...contents,
    ...library,
    characters: characters
      .map((row) => (row.portrait && !portraits[row.portrait] ? { ...row, portrait: null } : row))
      .map((row) => (context.ids ? row : omitRedundantAncestor(row))),
    encounters: contents.encounters.map((row) =>
      row.background && !portraits[row.background.hash] ? omit(row, ['background']) : row,
    ),
    journal,
    portraits,
    prompts: context.ids ? [] : (context.reader.get('task_queue', 'task_queue')?.prompts ?? []),
  })
}

export const buildCampaignExport = (campaign: Campaign, request: ExportRequest): CampaignFile =>
  buildFile(createExportContext(campaign, request))

/** Keys are sorted and records are in id order, so the same campaign gives the same bytes. */
export function serializeFile(file: CampaignFile): Buffer {
  const bytes = Buffer.from(`${stringify(file, null, 2)}\n`)
  checkExportSize(file.campaign.name, bytes.length)
  return bytes
}

/** Returns the names of the characters and bonds that the game master's export has and `playersFile` lacks. */
function listLeftOut(campaign: Campaign, { ids }: ExportRequest, playersFile: CampaignFile): string[] {
  const context = createExportContext(campaign, { ids, forPlayers: false })
  const { characters, bonds } = collectContents({ ...context, countSize: (record) => record })
  const includedIds = new Set([...playersFile.characters, ...playersFile.bonds].map(({ id }) => id))
  return [
    ...characters.filter(({ id }) => !includedIds.has(id)).map(({ name }) => name),
    ...bonds
      .filter(({ id, holder, held }) => !includedIds.has(id) && includedIds.has(holder) && includedIds.has(held))
      .map(({ holder, held }) => `${context.reader.getName(holder)}’s hold on ${context.reader.getName(held)}`),
  ]
}

export function planExport(campaign: Campaign, request: ExportRequest): ExportPlan {
  const context = createExportContext(campaign, request)
  const file = buildFile(context)
  const names = file.characters.map(({ name, status }) => (status === 'active' ? name : `${name} (for the history)`))
  return {
    characters: names.length,
    names: names.sort().slice(0, NAMES_SHOWN),
    leftOut: request.forPlayers ? listLeftOut(campaign, request, file).slice(0, NAMES_SHOWN) : [],
    skipped: [...context.skipped.values()].slice(0, NAMES_SHOWN),
    homebrew: file.entries.length,
  }
}
