// The .amalgam file. docs/format.md describes it.
import * as z from 'zod'
import { throwValidationError } from '@shared/errors'
import { LIMITS } from '@shared/limits'
import { validateInput } from '@shared/parse'
import { getRecordSchemas } from '@shared/record-schemas'
import * as records from '@shared/records'
import { id, createArraySchema } from '@shared/primitive-schemas'
import { upgradeFile } from '../format/upgrade-file'
import { FORMAT_VERSION } from '../format/upgraders'

export { FORMAT_VERSION }

/** The tables that a file lists, in the order in which they can be stored. */
export const LISTED_TABLES = ['sessions', 'encounters', 'entries', 'entryNotes', 'characters', 'bonds'] as const
type Listed = (typeof LISTED_TABLES)[number]

export type CampaignFile = { [Table in Listed]: records.Tables[Table][] } & {
  amalgam: number
  kind: 'campaign' | 'characters'
  campaign: records.CampaignRecord
  /** In a file of characters, those who were picked; the rest came with them. */
  chosen: string[]
  prompts: records.Prompt[]
  journal: records.JournalStep[]
  /** Base64 WebP pictures by their SHA-256. */
  portraits: Record<string, string>
}

const rows = z.array(z.unknown())
const envelope = z.strictObject({
  amalgam: z.literal(FORMAT_VERSION),
  kind: z.enum(['campaign', 'characters']),
  campaign: records.campaignRecord,
  chosen: createArraySchema(id, LIMITS.characters),
  prompts: z.array(records.prompt),
  journal: z.array(records.journalStep),
  portraits: z.record(z.string(), z.string()),
  sessions: rows,
  encounters: rows,
  entries: rows,
  entryNotes: rows,
  characters: rows,
  bonds: rows,
})

const NOUNS: Record<Listed, string> = {
  sessions: 'Play session',
  encounters: 'Encounter',
  entries: 'Homebrew entry',
  entryNotes: 'Library note',
  characters: 'Character',
  bonds: 'Bond',
}

export function formatRecordLocation(table: Listed, index: number, row: unknown): string {
  const name = (row as { name?: unknown } | null)?.name
  return `${NOUNS[table]} ${index + 1}${typeof name === 'string' ? ` (${name.slice(0, 60)})` : ''}`
}

/** Upgrades the file and checks the shape of every record. `checkFile` then checks that they fit together. */
export function parseCampaignFile(json: { amalgam: unknown }): CampaignFile {
  if (typeof json.amalgam !== 'number')
    throwValidationError(`The file’s format version, “amalgam”, must be a number from 1 to ${FORMAT_VERSION}.`)
  if (json.amalgam > FORMAT_VERSION) {
    throwValidationError('This file was made by a newer version of Amalgam. Update Amalgam to import it.')
  }
  const file = validateInput(envelope, upgradeFile(json), 'The file')
  const countedCharacters = (file.characters as (records.Character | null)[]).filter(
    (row) => row?.status !== 'archived',
  )
  if (countedCharacters.length > LIMITS.characters) {
    throwValidationError(`The file has more than the limit of ${LIMITS.characters.toLocaleString('en')} characters.`)
  }
  const schemas = getRecordSchemas(file.campaign.game)
  validateInput(schemas.campaign, file.campaign, 'The campaign')
  for (const table of LISTED_TABLES) {
    file[table] = file[table].map((row, index) =>
      validateInput(schemas[table], row, formatRecordLocation(table, index, row)),
    )
  }
  return file as CampaignFile
}

export const UUID = /[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}/g
