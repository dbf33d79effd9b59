// Upgraders are frozen once released, so they import no live schema, rule or library.

/** Stored JSON of an older version, whose shape the current types do not describe. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Each result is validated against the current schema.
export type StoredRecord = Record<string, any>

/** The tables of records, and the two lists that a file stores in place of a table. */
export type RecordKind =
  'campaign' | 'sessions' | 'encounters' | 'entries' | 'entryNotes' | 'characters' | 'bonds' | 'prompts' | 'journal'

type TableKind = Exclude<RecordKind, 'prompts' | 'journal'>

export interface UpgradeContext {
  gameId: string
  /** Returns a record as it was before this upgrader, or undefined if it is missing or unreadable. */
  getRecord(kind: TableKind, id: string): StoredRecord | undefined
  /** Returns the readable records of a table, as they were before this upgrader. */
  listRecords(kind: TableKind): StoredRecord[]
}

export interface Upgrader {
  /** The version that it produces from the one before. */
  version: number
  /** Changes to the database's tables, run before the records are rewritten. */
  sql?: string
  /** Returns the upgraded copy of `record`. Must be pure. */
  upgradeRecord(kind: RecordKind, record: StoredRecord, context: UpgradeContext): StoredRecord
  /** Returns true if `record` was valid in the version before. */
  isValidInput(kind: RecordKind, record: StoredRecord, gameId: string): boolean
}
