import type { Bond, TableName, Tables } from '@shared/records'

/** The tables that are small enough to read whole. */
export type ScannedTable = 'sessions' | 'encounters' | 'entries'

/** Read-only access to stored rows. A row is immutable: a changed row is a new object. */
export interface Source {
  /** Increases with every change. Absent if the rows never change. */
  readonly revision?: number
  get<T extends TableName>(table: T, id: string): Tables[T] | undefined
  listRecords<T extends ScannedTable>(table: T): Tables[T][]
  /** The bonds, present or past, that have character `id` at either end. */
  getBonds(id: string, which: 'present' | 'past'): Bond[]
  /** Counts active and trashed characters. */
  countCharacters(): number
  /** The ids of the roster in name order. */
  listRosterIds(offset: number, limit: number): string[]
}
