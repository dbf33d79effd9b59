// Making, verifying and copying backups.
import { copyFileSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import Sqlite, { type Database } from 'better-sqlite3'
import { attempt } from 'es-toolkit'
import type { Backup, DamagedRecord, RecordTable } from '@shared/backups'
import type { StoredRecord } from '../format/upgrader'
import { commitFile } from './atomic-file'
import {
  REASONS,
  formatBackupName,
  formatTimestamp,
  getLastSequenceNumber,
  rotateBackups,
  type BackupFile,
  type Reason,
} from './backup-directory'
import { DAMAGED, IN_USE, checkIntegrity, inspectDatabase, inspectUpgraded } from './database'
import { removeDatabase, removeFile } from './file-retry'
import { getDatabaseVersion } from './migrations'
import { getValidRecord, listDamagedRecords, type ValidationCache } from './record-validation'
import { throwStorageError } from './storage-error'

export interface BackupTarget {
  directory: string
  reason: Reason
  /** The new backup is ordered after this sequence number, as well as after those in `directory`. */
  afterSequenceNumber?: number
}

export interface BackupResult {
  file: string
  damagedRecords: DamagedRecord[]
}

/** Throws unless `file` is an intact campaign database. It is a good backup if the result is empty. */
export function verifyCampaignFile(file: string, cache?: ValidationCache): DamagedRecord[] {
  inspectDatabase(file, checkIntegrity)
  return inspectUpgraded(file, (db) => listDamagedRecords(db, cache))
}

/** Opens a closed database for one change, and leaves it as one file with no write-ahead log. */
export function makeSelfContained(file: string, change?: (db: Database) => void): void {
  const db = new Sqlite(file, { fileMustExist: true })
  try {
    db.pragma('journal_mode = DELETE')
    change?.(db)
  } finally {
    db.close()
  }
}

/** SQLite's own backup, which is safe while the campaign is in use. Throws unless the copy is an intact database. */
export async function backUp(db: Pick<Database, 'backup'>, target: BackupTarget): Promise<BackupResult> {
  const { directory, reason, afterSequenceNumber = 0 } = target
  mkdirSync(directory, { recursive: true })
  const partialFile = join(directory, `${formatTimestamp()}-${reason}.sqlite.partial`)
  try {
    // All pages in one step, so that commits in between cannot keep restarting it.
    const { totalPages } = await db.backup(partialFile, { progress: () => 0x7fffffff })
    // On SQLITE_BUSY, better-sqlite3 resolves without having copied a page.
    if (totalPages === 0) throwStorageError(IN_USE)
    makeSelfContained(partialFile)
    const damagedRecords = verifyCampaignFile(partialFile)
    const sequenceNumber = Math.max(getLastSequenceNumber(directory), afterSequenceNumber) + 1
    const file = join(directory, formatBackupName(sequenceNumber, reason, damagedRecords.length > 0))
    commitFile(partialFile, file)
    rotateBackups(file)
    return { file, damagedRecords }
  } finally {
    removeDatabase(partialFile)
  }
}

export async function backUpFile(file: string, target: BackupTarget): Promise<BackupResult> {
  const db = new Sqlite(file, { readonly: true, fileMustExist: true })
  try {
    // Reading first reports a locked or foreign file by its own cause.
    if (getDatabaseVersion(db) === 0) throwStorageError(DAMAGED)
    return await backUp(db, target)
  } finally {
    db.close()
  }
}

/** A missing root is never created: its disk may be unmounted, and the path would then be on another one. */
export function requireBackupRoot(root: string): void {
  if (!statSync(root, { throwIfNoEntry: false })) {
    throwStorageError(`“${root}” does not exist. Connect its disk, or choose the directory again in Settings.`)
  }
}

export function copyBackup(backup: string, directory: string): void {
  requireBackupRoot(dirname(directory))
  mkdirSync(directory, { recursive: true })
  const file = join(directory, basename(backup))
  const partialFile = `${file}.partial`
  try {
    copyFileSync(backup, partialFile)
    if (!readFileSync(partialFile).equals(readFileSync(backup))) throwStorageError('The copy differs from the backup.')
    commitFile(partialFile, file)
  } finally {
    removeFile(partialFile)
  }
  rotateBackups(file)
}

export function describeBackups(backups: readonly BackupFile[]): Backup[] {
  const cache: ValidationCache = new Map()
  return backups.map(({ file, name, at, reason }) => {
    const [, damagedRecords] = attempt(() => verifyCampaignFile(file, cache))
    return {
      name,
      at,
      reason: REASONS[reason],
      good: damagedRecords?.length === 0,
      isRestorable: damagedRecords !== null,
      damagedRecordCount: damagedRecords?.length ?? 0,
      lastStep: attempt(() => inspectDatabase(file, getLastStepLabel))[1],
    }
  })
}

export const getLastStepLabel = (db: Database): string | null =>
  (db.prepare('SELECT label FROM journal WHERE NOT undone ORDER BY id DESC LIMIT 1').pluck().get() as string) ?? null

/** Returns the record from the first of `backups` in which it validates. */
export function findValidRecord(
  backups: readonly BackupFile[],
  table: RecordTable,
  id: string,
): { record: StoredRecord; at: string } | null {
  for (const { file, at } of backups) {
    const [, record] = attempt(() => inspectUpgraded(file, (db) => getValidRecord(db, table, id)))
    if (record) return { record, at }
  }
  return null
}

/** Every change adds, replaces, undoes or redoes a journal step, so two files of one campaign with equal revisions are equal. */
export const getRevision = (file: string): string =>
  inspectDatabase(file, (db) =>
    JSON.stringify([
      getDatabaseVersion(db),
      db.prepare('SELECT min(id) FROM journal WHERE undone').get(),
      db.prepare('SELECT * FROM journal LEFT JOIN undo ON step = id ORDER BY id DESC LIMIT 1').get(),
    ]),
  )
