// Opens a campaign's SQLite file, and maps its errors to messages.
import Sqlite, { type Database, type Statement } from 'better-sqlite3'
import { UserError, getErrorMessage, type Failure } from '@shared/errors'
import type { Upgrader } from '../format/upgrader'
import { FORMAT_VERSION, UPGRADERS } from '../format/upgraders'
import { APPLICATION_ID, migrateDatabase, getDatabaseVersion } from './migrations'
import { throwStorageError } from './storage-error'

export const IN_MEMORY = ':memory:'

export const DAMAGED = 'The campaign’s file is damaged. It has been left as it is.'
export const IN_USE = 'Another program is using the campaign’s file, so nothing was changed.'

const MESSAGES_BY_CODE: [RegExp, string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'The disk is full, so that was not saved. Free some space and try again.'],
  [/^EFBIG/, 'The file is larger than the disk or the file size limit allows, so it was not saved.'],
  [
    /^(SQLITE_READONLY|SQLITE_PERM|EROFS|EACCES|EPERM)/,
    'The disk or the directory is read-only, or access to it is denied.',
  ],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, DAMAGED],
  [/^SQLITE_(BUSY|LOCKED)/, IN_USE],
  [/^(SQLITE_CANTOPEN|ENOENT|ENOTDIR|EISDIR)/, 'The file or its directory cannot be found or opened.'],
  [/^(SQLITE_IOERR|EIO)/, 'The disk reported an error, so that was not saved.'],
]

export function toFailure(error: unknown): Failure {
  if (error instanceof UserError) return error.failure
  const code = String((error as { code?: unknown } | null)?.code)
  const message = MESSAGES_BY_CODE.find(([pattern]) => pattern.test(code))?.[1]
  return message
    ? { kind: 'storage', message }
    : { kind: 'bug', message: `Something went wrong, and nothing was changed: ${getErrorMessage(error)}` }
}

/** Reads a campaign's file without writing to it, after checking its application id and version. */
export function inspectDatabase<T>(file: string, read: (db: Database) => T): T {
  const db = new Sqlite(file, { readonly: true, fileMustExist: true })
  try {
    if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) throwStorageError(DAMAGED)
    if (getDatabaseVersion(db) > FORMAT_VERSION) {
      throwStorageError('This campaign was saved by a newer version of Amalgam. Update Amalgam to open it.')
    }
    return read(db)
  } finally {
    db.close()
  }
}

/** Like `inspectDatabase`, but reads a file of an older version through an upgraded copy in memory. */
export function inspectUpgraded<T>(file: string, read: (db: Database) => T): T {
  return inspectDatabase(file, (db) => {
    if (getDatabaseVersion(db) === FORMAT_VERSION) return read(db)
    // Bytes 18 and 19 of the header select the journal mode, and a database in memory cannot use WAL.
    const copy = new Sqlite(db.serialize().fill(1, 18, 20))
    try {
      migrateDatabase(copy, createStatementCache(copy))
      return read(copy)
    } finally {
      copy.close()
    }
  })
}

export function checkIntegrity(db: Database): void {
  // Each page is read once, and a small cache avoids allocating memory for them all.
  db.pragma('cache_size = 50')
  if (db.pragma('quick_check(1)', { simple: true }) !== 'ok') throwStorageError(DAMAGED)
}

export function openDatabase(file: string, upgraders: readonly Upgrader[] = UPGRADERS): Database {
  const db = new Sqlite(file)
  try {
    db.pragma('journal_mode = WAL')
    db.pragma('synchronous = FULL')
    db.pragma('fullfsync = ON')
    // A short write-ahead log is soon overwritten in place, which syncs faster than one that keeps growing.
    db.pragma('wal_autocheckpoint = 100')
    db.pragma('foreign_keys = ON')
    db.pragma('trusted_schema = OFF')
    if (getDatabaseVersion(db) <= upgraders.length) migrateDatabase(db, createStatementCache(db), upgraders)
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

export type Sql = (text: string) => Statement<unknown[], unknown>

/** Prepares each statement on its first use, and once. */
export function createStatementCache(db: Database): Sql {
  const statements = new Map<string, Statement<unknown[], unknown>>()
  return (text) => {
    const statement = statements.get(text) ?? db.prepare(text)
    statements.set(text, statement)
    return statement
  }
}

/** Checks a campaign's file before it is first written to. */
export const requiresMigration = (file: string): boolean =>
  inspectDatabase(file, (db) => {
    checkIntegrity(db)
    return getDatabaseVersion(db) < FORMAT_VERSION
  })
