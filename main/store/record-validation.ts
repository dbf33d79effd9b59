// The one definition of a valid record. Pass these functions a database of the current version: see `inspectUpgraded`.
import { createHash } from 'node:crypto'
import type { Database } from 'better-sqlite3'
import { attempt } from 'es-toolkit'
import type { DamagedRecord, RecordTable } from '@shared/backups'
import { getRecordSchemas } from '@shared/record-schemas'
import { gameId, journalStep, type GameId } from '@shared/records'
import { normalizeForSearch, formatNameList, getKeys, formatCount } from '@shared/text'
import type { StoredRecord } from '../format/upgrader'
import { DAMAGED } from './database'
import { throwStorageError } from './storage-error'

const NOUNS: Record<RecordTable, string> = {
  campaign: 'campaign settings',
  task_queue: 'list of prompts',
  sessions: 'play session',
  encounters: 'encounter',
  entries: 'homebrew entry',
  entryNotes: 'library note',
  characters: 'character',
  bonds: 'bond',
  journal: 'log entry',
  portraits: 'portrait',
}
const JOURNAL_JSON = `json_object('label', label, 'at', at, 'session', session, 'encounter', encounter, 'events', events)`
const SELECTS: Partial<Record<RecordTable, string>> = {
  journal: `SELECT id, ${JOURNAL_JSON} AS data FROM journal WHERE NOT undone`,
  portraits: 'SELECT hash AS id, bytes AS data FROM portraits',
}
const DESCRIPTIONS_SHOWN = 3

interface Row {
  id: string | number
  data: string | Buffer
}

/** The JSON that has already validated, by table and id. Successive backups share most of their records. */
export type ValidationCache = Map<string, string>

const getSelect = (table: RecordTable): string => SELECTS[table] ?? `SELECT id, data FROM ${table}`

/** Without its game, no record of a campaign can be validated, so the whole file counts as damaged. */
export function getCampaignHeader(db: Database): { name: string; game: GameId } {
  const json = db.prepare('SELECT data FROM campaign').pluck().get() as string
  const [, record] = attempt(() => JSON.parse(json) as StoredRecord)
  return { name: String(record?.name), game: gameId.safeParse(record?.game).data ?? throwStorageError(DAMAGED) }
}

function parseRow(game: GameId, table: RecordTable, { id, data }: Row): StoredRecord | undefined {
  if (table === 'portraits') return createHash('sha256').update(data).digest('hex') === id ? { data } : undefined
  const [, record] = attempt(() => {
    const stored = JSON.parse(data as string) as StoredRecord
    if (table === 'journal') return journalStep.parse({ ...stored, events: JSON.parse(stored.events) })
    return stored.id === id && getRecordSchemas(game)[table].safeParse(stored).success ? stored : undefined
  })
  return record ?? undefined
}

/** The name comes from what remains of the JSON, or for a character from the roster's search index. */
function describeRow(db: Database, table: RecordTable, { id, data }: Row): string {
  const names = [...String(data).matchAll(/"(?:name|label)":"([^"\\]+)"/g)].map(([, name = '']) => name)
  const searchText = db.prepare('SELECT search_text FROM roster WHERE id = ?').pluck().get(id) as string | undefined
  const indexedName = searchText?.split('\n')[0]
  const name = indexedName ? (names.find((each) => normalizeForSearch(each) === indexedName) ?? indexedName) : names[0]
  return `the ${NOUNS[table]}${name ? ` “${name.slice(0, 60)}”` : ''}`
}

/** Returns undefined if the record is missing or damaged. */
export function getValidRecord(db: Database, table: RecordTable, id: string): StoredRecord | undefined {
  const row = db.prepare(`SELECT * FROM (${getSelect(table)}) WHERE id = ?`).get(id) as Row | undefined
  return row && parseRow(getCampaignHeader(db).game, table, row)
}

export function listDamagedRecords(db: Database, cache?: ValidationCache): DamagedRecord[] {
  const { game } = getCampaignHeader(db)
  const damaged: DamagedRecord[] = []
  for (const table of getKeys(NOUNS)) {
    for (const row of db.prepare(getSelect(table)).iterate() as Iterable<Row>) {
      const { id, data } = row
      if (cache?.get(table + id) === data) continue
      if (!parseRow(game, table, row)) damaged.push({ table, id: String(id), description: describeRow(db, table, row) })
      else if (typeof data === 'string') cache?.set(table + id, data)
    }
  }
  return damaged
}

export function describeDamage(records: readonly DamagedRecord[]): string {
  const shown = records.slice(0, DESCRIPTIONS_SHOWN).map(({ description }) => description)
  const others = records.length > shown.length ? [formatCount(records.length - shown.length, 'other')] : []
  return `${formatCount(records.length, 'damaged record')}: ${formatNameList([...shown, ...others])}`
}
