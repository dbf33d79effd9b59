import { statSync } from 'node:fs'
import type { Database } from 'better-sqlite3'
import type { Character, TableName } from '@shared/records'
import { backUp, type BackupResult, type BackupTarget } from './backups'
import { CharacterIndex } from './character-index'
import { IN_MEMORY, openDatabase, createStatementCache, type Sql } from './database'
import { Journal } from './journal'
import { ListQueries } from './list-queries'
import { clearUndoData } from './migrations'
import { Rows } from './rows'
import { throwStorageError } from './storage-error'

/** One open campaign file. */
export class Store {
  readonly rows: Rows
  readonly journal: Journal
  readonly lists: ListQueries
  readonly characterIndex: CharacterIndex
  /** Called after each committed transaction that wrote a row. */
  onCommit: ((changedTables: TableName[]) => void) | undefined
  private readonly db: Database
  private readonly sql: Sql
  private readonly inode: number | undefined
  private dataVersion: unknown

  constructor(readonly file: string) {
    this.db = openDatabase(file)
    this.sql = createStatementCache(this.db)
    this.rows = new Rows(this.sql)
    this.journal = new Journal(this.sql, this.rows)
    this.lists = new ListQueries(this.sql)
    this.characterIndex = new CharacterIndex(this.sql)
    this.inode = this.getInode()
  }

  /** SQLite would go on writing to a deleted file, and report success. */
  get isOnDisk(): boolean {
    return this.getInode() === this.inode
  }

  /** Drops the cached rows if another connection has written since they were read. */
  refresh(): void {
    const version = this.sql('PRAGMA data_version').pluck().get()
    if (version !== this.dataVersion) this.rows.clearCache()
    this.dataVersion = version
  }

  transaction<T>(action: () => T): T {
    if (!this.isOnDisk)
      throwStorageError(
        'The campaign’s file has been deleted or replaced, so that was not saved. Restore it from its backups.',
      )
    this.sql('BEGIN IMMEDIATE').run()
    this.rows.changedTables.clear()
    let result: T
    try {
      result = action()
      this.sql('COMMIT').run()
    } catch (error) {
      this.rows.clearCache()
      if (this.db.inTransaction) this.sql('ROLLBACK').run()
      throw error
    }
    if (this.rows.changedTables.size > 0) this.onCommit?.([...this.rows.changedTables])
    return result
  }

  /** Runs `read` in one read transaction, isolated from concurrent commits. */
  snapshot<T>(read: () => T): T {
    return this.db.transaction(read)()
  }

  getPortrait(hash: string): Buffer | undefined {
    return this.sql('SELECT bytes FROM portraits WHERE hash = ?').pluck().get(hash) as Buffer | undefined
  }

  putPortrait(hash: string, bytes: Uint8Array): void {
    this.sql('INSERT OR REPLACE INTO portraits VALUES (?, ?)').run(hash, bytes)
  }

  backUp(target: BackupTarget): Promise<BackupResult> {
    return backUp(this.db, target)
  }

  clearUndoData(): void {
    clearUndoData(this.db)
  }

  /** Readable even if the character's own record is damaged. */
  getIndexedStatus(id: string): Character['status'] | undefined {
    return this.sql('SELECT status FROM roster WHERE id = ?').pluck().get(id) as Character['status'] | undefined
  }

  close(): void {
    this.db.close()
  }

  private getInode(): number | undefined {
    return this.file === IN_MEMORY ? 0 : statSync(this.file, { throwIfNoEntry: false })?.ino
  }
}
