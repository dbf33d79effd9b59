// Runs the upgraders on a database.
import type { Database } from 'better-sqlite3'
import { attempt, memoize } from 'es-toolkit'
import { UserError, getErrorMessage } from '@shared/errors'
import { validateInput } from '@shared/parse'
import { getRecordSchemas } from '@shared/record-schemas'
import { gameId, journalStep, type Character, type TableName } from '@shared/records'
import type { RecordKind, StoredRecord, UpgradeContext, Upgrader } from '../format/upgrader'
import { UPGRADERS } from '../format/upgraders'
import type { Sql } from './database'
import { INITIAL_SCHEMA } from './initial-schema'
import { indexCharacter } from './roster-index'

/** "AMGM": distinguishes a campaign from any other SQLite file. */
export const APPLICATION_ID = 0x414d474d

const RECORD_TABLES = ['campaign', 'sessions', 'encounters', 'entries', 'entryNotes', 'characters', 'bonds'] as const

export const getDatabaseVersion = (db: Database): number => db.pragma('user_version', { simple: true }) as number

/** Undo data describes rows of one shape, so it cannot outlive a migration or a restore. */
export function clearUndoData(db: Database): void {
  db.exec('DELETE FROM journal WHERE undone; DELETE FROM undo')
}

const tryParseJson = (json: unknown): StoredRecord | undefined =>
  attempt(() => JSON.parse(json as string) as StoredRecord)[1] ?? undefined

function upgradeRecords(sql: Sql, upgrader: Upgrader, isLast: boolean): void {
  const getRecord = (table: TableName, id: string): StoredRecord | undefined =>
    tryParseJson(sql(`SELECT data FROM ${table} WHERE id = ?`).pluck().get(id))
  const game = validateInput(gameId, getRecord('campaign', 'campaign')?.game, 'The campaign’s game')
  const context: UpgradeContext = {
    gameId: game,
    getRecord,
    listRecords: memoize((table) =>
      sql(`SELECT data FROM ${table}`)
        .pluck()
        .all()
        .flatMap((json) => tryParseJson(json) ?? []),
    ),
  }
  const schemas = { ...getRecordSchemas(game), journal: journalStep }

  /** Returns undefined for a record that was already damaged: it stays as it is, and can be restored alone. */
  function upgradeRecord(kind: Exclude<RecordKind, 'prompts'>, record?: StoredRecord): StoredRecord | undefined {
    if (!record) return undefined
    try {
      const upgraded = upgrader.upgradeRecord(kind, record, context)
      return isLast ? (validateInput(schemas[kind], upgraded, record.name ?? kind) as StoredRecord) : upgraded
    } catch (error) {
      if (!upgrader.isValidInput(kind, record, game)) return undefined
      const message = `The campaign cannot be upgraded, and has been left as it is. ${getErrorMessage(error)}`
      throw new UserError({ kind: 'storage', message })
    }
  }

  // Records are written last, so that `getRecord` sees only the previous version.
  const writes: (() => unknown)[] = []
  const queueWrite = (table: TableName, id: string, record: StoredRecord): void => {
    const json = JSON.stringify(record)
    writes.push(() => sql(`UPDATE ${table} SET data = ? WHERE id = ?`).run(json, id))
  }
  for (const table of RECORD_TABLES) {
    for (const id of sql(`SELECT id FROM ${table}`).pluck().all() as string[]) {
      const record = upgradeRecord(table, getRecord(table, id))
      if (!record) continue
      queueWrite(table, id, record)
      if (table !== 'characters' || !isLast) continue
      const originId = sql('SELECT origin FROM roster WHERE id = ?').pluck().get(id) as string | null
      indexCharacter(sql, record as Character, originId)
    }
  }
  const prompts: StoredRecord[] | undefined = getRecord('task_queue', 'task_queue')?.prompts
  const upgradedPrompts = prompts?.map((prompt) => upgrader.upgradeRecord('prompts', prompt, context))
  if (upgradedPrompts) queueWrite('task_queue', 'task_queue', { id: 'task_queue', prompts: upgradedPrompts })
  const selectSteps = `SELECT id, label, at, session, encounter, events FROM journal WHERE events <> '[]'`
  for (const { id, ...stored } of sql(selectSteps).all() as StoredRecord[]) {
    const step = upgradeRecord('journal', { ...stored, events: tryParseJson(stored.events) })
    if (step) sql('UPDATE journal SET events = ? WHERE id = ?').run(JSON.stringify(step.events), id)
  }
  for (const write of writes) write()
}

/** Creates the tables of a new database, or upgrades an older one, in one transaction. */
export function migrateDatabase(db: Database, sql: Sql, upgraders: readonly Upgrader[] = UPGRADERS): void {
  db.transaction(() => {
    const storedVersion = getDatabaseVersion(db)
    if (storedVersion === 0) db.exec(INITIAL_SCHEMA)
    clearUndoData(db)
    for (const upgrader of upgraders.filter(({ version }) => version > storedVersion)) {
      db.exec(upgrader.sql ?? '')
      if (storedVersion > 0) upgradeRecords(sql, upgrader, upgrader === upgraders.at(-1))
    }
    db.pragma(`application_id = ${APPLICATION_ID}`)
    db.pragma(`user_version = ${upgraders.length + 1}`)
  })()
}
