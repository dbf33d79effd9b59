import { LRUCache } from 'lru-cache'
import { UserError } from '@shared/errors'
import { freezeInTests } from '@shared/freeze'
import type { Bond, Change, Character, TableName, Tables } from '@shared/records'
import type { Sql } from './database'
import { indexCharacter } from './roster-index'

const MAX_CACHED_ROWS = 4_000

/** A stored record whose JSON does not parse. */
export class DamagedRecordError extends UserError {
  constructor(
    readonly table: TableName,
    readonly id: string,
    description: string,
  ) {
    super({ kind: 'storage', message: `The stored record of ${description} is damaged. Restore it from Backups.` })
  }
}

export type GetOriginId = (character: Character) => string | null

/** The campaign's records, with the parsed ones cached. Callers must not mutate a row. */
export class Rows {
  /** Increases with every write, and whenever the cache is cleared. */
  revision = 0
  /** The tables written since the store last cleared this set. */
  readonly changedTables = new Set<TableName>()
  /** `false` caches the absence of a row. */
  private readonly rowCache = new LRUCache<string, Tables[TableName] | false>({ max: MAX_CACHED_ROWS })
  private readonly bondListCache = new LRUCache<string, Bond[]>({ max: MAX_CACHED_ROWS })

  constructor(private readonly sql: Sql) {}

  get<T extends TableName>(table: T, id: string): Tables[T] | undefined {
    const key = table + id
    let row = this.rowCache.get(key)
    if (row === undefined) {
      const json = this.sql(`SELECT data FROM ${table} WHERE id = ?`).pluck().get(id) as string | undefined
      row = json !== undefined && freezeInTests(this.parseRecord(table, id, json))
      this.rowCache.set(key, row)
    }
    return row === false ? undefined : (row as Tables[T])
  }

  listIds(table: TableName): string[] {
    return this.sql(`SELECT id FROM ${table} ORDER BY id`).pluck().all() as string[]
  }

  listRecords<T extends TableName>(table: T): Tables[T][] {
    return this.listIds(table).flatMap((id) => this.get(table, id) ?? [])
  }

  getBonds(id: string, which: 'present' | 'past'): Bond[] {
    const cachedBonds = this.bondListCache.get(which + id)
    if (cachedBonds) return cachedBonds
    const ids = this.sql(
      `SELECT id FROM bonds WHERE holder = :id AND present = :present
       UNION ALL SELECT id FROM bonds WHERE held = :id AND present = :present`,
    )
      .pluck()
      .all({ id, present: Number(which === 'present') }) as string[]
    const bonds = ids.sort().flatMap((each) => this.get('bonds', each) ?? [])
    this.bondListCache.set(which + id, freezeInTests(bonds))
    return bonds
  }

  countCharacters(): number {
    return this.sql(`SELECT count(*) FROM roster WHERE status IN ('active', 'trashed')`).pluck().get() as number
  }

  listRosterIds(offset: number, limit: number): string[] {
    const select = `SELECT id FROM roster WHERE status = 'active' ORDER BY sort_key, id LIMIT ? OFFSET ?`
    return this.sql(select).pluck().all(limit, offset) as string[]
  }

  clearCache(): void {
    this.revision++
    this.rowCache.clear()
    this.bondListCache.clear()
  }

  /** Call it inside a transaction, and call `clearCache` if that fails. */
  write(changes: readonly Change[], getOriginId: GetOriginId): void {
    // Bonds are deleted first and inserted last, so that the unique index on `held` holds in any order of `changes`.
    for (const { table, id, before, after } of changes) {
      if (before && (table === 'bonds' || !after)) this.sql(`DELETE FROM ${table} WHERE id = ?`).run(id)
      if (table === 'bonds') this.bondListCache.clear()
      this.rowCache.set(table + id, freezeInTests(after) ?? false)
      this.changedTables.add(table)
      this.revision++
    }
    for (const { table, id, before, after } of changes) {
      if (!after || table === 'bonds') continue
      const upsert = `INSERT INTO ${table} (id, data) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET data = excluded.data`
      this.sql(upsert).run(id, JSON.stringify(after))
      if (table === 'characters') this.updateIndex(before as Character | undefined, after as Character, getOriginId)
    }
    for (const { table, id, after } of changes) {
      if (!after || table !== 'bonds') continue
      this.sql(
        `INSERT INTO bonds (id, data, began_number)
         VALUES (?, ?, coalesce((SELECT number FROM sessions WHERE id = ?), 0))`,
      ).run(id, JSON.stringify(after), (after as Bond).began.session)
    }
  }

  private parseRecord<T extends TableName>(table: T, id: string, json: string): Tables[T] {
    try {
      return JSON.parse(json) as Tables[T]
    } catch {
      const name = /"name":"([^"]{1,200})"/.exec(json)?.[1]
      throw new DamagedRecordError(table, id, name ? `“${name}”` : `one of the ${table}`)
    }
  }

  private updateIndex(before: Character | undefined, after: Character, getOriginId: GetOriginId): void {
    const serializeIndexedFields = (row: Character): string =>
      JSON.stringify([row.status, row.name, row.player, row.tags, getOriginId(row)])
    if (before && serializeIndexedFields(before) === serializeIndexedFields(after)) return
    indexCharacter(this.sql, after, getOriginId(after))
  }
}
