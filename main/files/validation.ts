// Checks the referential integrity of a file's records.
import { throwValidationError, getErrorMessage } from '@shared/errors'
import { validateInput } from '@shared/parse'
import type { Bond, TableName, Tables } from '@shared/records'
import { GAMES } from '../campaign/games'
import { computeImageHash } from '../campaign/images'
import { checkCharacters } from '../rules/common/consistency'
import { resolveLibrary, resolveRuleset } from '../rules/engine/content'
import { getQuestion } from '../rules/engine/task-queue'
import { CampaignReader } from '../rules/engine/campaign-reader'
import type { Source } from '../rules/engine/source'
import { LISTED_TABLES, UUID, formatRecordLocation, type CampaignFile } from './format'

/** A file read as a campaign, without storing it. */
export function createFileSource(file: CampaignFile): Source {
  const rows = new Map<string, unknown>([
    ['campaigncampaign', file.campaign],
    ['task_queuetask_queue', { id: 'task_queue', prompts: file.prompts }],
  ])
  for (const table of LISTED_TABLES) for (const row of file[table]) rows.set(table + row.id, row)
  const ends = file.bonds.flatMap((bond) =>
    [bond.holder, bond.held].map((id) => ({ key: `${bond.ended ? 'past' : 'present'}${id}`, bond })),
  )
  const bonds = Map.groupBy(ends, ({ key }) => key)
  return {
    get: <T extends TableName>(table: T, id: string) => rows.get(table + id) as Tables[T] | undefined,
    listRecords: (table) => file[table] as never,
    getBonds: (id, which) => bonds.get(which + id)?.map(({ bond }) => bond) ?? [],
    countCharacters: () => file.characters.length,
    listRosterIds: (offset, limit) => file.characters.slice(offset, offset + limit).map(({ id }) => id),
  }
}

function checkBond(reader: CampaignReader, bond: Bond, location: string): void {
  const [holder, held] = [bond.holder, bond.held].map(
    (id) =>
      reader.get('characters', id) ?? throwValidationError(`${location} names a character who is not in the file.`),
  )
  if (holder === held) throwValidationError(`${location}: ${held?.name} holds themself.`)
  for (const date of [bond.began, bond.ended]) {
    if (date?.session && !reader.get('sessions', date.session))
      throwValidationError(`${location} names a play session that is not in the file.`)
  }
  if (!bond.ended && (holder?.status !== 'active' || held?.status !== 'active'))
    throwValidationError(`${location} holds between characters who are not both on the roster.`)
}

function checkTimeline(reader: CampaignReader, file: CampaignFile): void {
  const { session, encounter } = file.campaign
  const numbers = file.sessions.map(({ number }) => number)
  if (new Set(numbers).size < numbers.length) throwValidationError('Two play sessions have the same number.')
  const current = session ? (reader.get('sessions', session)?.number ?? -1) : 0
  if (current !== numbers.reduce((a, b) => Math.max(a, b), 0))
    throwValidationError('The play session under way is not the latest one in the file.')
  if (encounter && !reader.get('encounters', encounter))
    throwValidationError('The encounter under way is not in the file.')
  file.encounters.forEach((row, index) => {
    const location = formatRecordLocation('encounters', index, row)
    const ids = row.combatants.map(({ id }) => id)
    if (ids.some((id) => !reader.get('characters', id)))
      throwValidationError(`${location} has a combatant who is not in the file.`)
    if (new Set(ids).size < ids.length) throwValidationError(`${location} has one combatant twice.`)
    if (row.turn && !ids.includes(row.turn))
      throwValidationError(`${location} is on the turn of someone who is not in it.`)
    if ((row.status === 'running' || row.status === 'closing') !== (row.id === encounter))
      throwValidationError(`${location} and the campaign disagree on whether it is under way.`)
  })
}

function checkPrompts(reader: CampaignReader, { prompts }: CampaignFile): void {
  prompts.forEach((prompt, index) => {
    const task = reader.game.handlers.getTask(prompt.task)
    validateInput(task.schema, prompt.data, `Prompt ${index + 1}`)
    try {
      const isPending = !task.getStaleReason?.(reader, prompt.data) && getQuestion(reader, prompt)
      if (index === 0 && !isPending) throwValidationError('it asks nothing.')
    } catch (error) {
      throwValidationError(`Prompt ${index + 1} does not fit the campaign: ${getErrorMessage(error)}`)
    }
  })
}

export function checkFile(file: CampaignFile): void {
  const game = GAMES[file.campaign.game]
  const library = resolveLibrary(game, file.campaign.packs)
  resolveRuleset(game, file.campaign.editionId)
  const reader = new CampaignReader(createFileSource(file), game)
  for (const table of LISTED_TABLES) {
    file[table].forEach((row, index) => {
      if (reader.get(table, row.id) !== row)
        throwValidationError(`${formatRecordLocation(table, index, row)} has the same id as a later one.`)
      const needsUuid = table === 'characters' || table === 'bonds'
      if (needsUuid && row.id.replace(UUID, '') !== '')
        throwValidationError(`${formatRecordLocation(table, index, row)} has an id that is not a UUID.`)
      if (table === 'entries' && library.has(row.id))
        throwValidationError(`${formatRecordLocation(table, index, row)} has the id of a built-in entry.`)
    })
  }
  for (const [hash, base64] of Object.entries(file.portraits)) {
    if (computeImageHash(Buffer.from(base64, 'base64')) !== hash)
      throwValidationError('A portrait in the file is damaged.')
  }
  for (const { name, portrait } of file.characters) {
    if (portrait && !Object.hasOwn(file.portraits, portrait))
      throwValidationError(`${name}’s portrait is not in the file.`)
  }
  for (const { name, background } of file.encounters) {
    if (background && !Object.hasOwn(file.portraits, background.hash))
      throwValidationError(`The background of ${name} is not in the file.`)
  }
  file.bonds.forEach((bond, index) => checkBond(reader, bond, formatRecordLocation('bonds', index, bond)))
  checkCharacters(
    reader,
    file.characters.map(({ id }) => id),
  )
  checkTimeline(reader, file)
  checkPrompts(reader, file)
}
