import type { TableName, Tables } from '@shared/records'
import type { Source } from './source'

/** A mapper returns `undefined` to hide the row. Tables without a mapper are unchanged. */
export type RowMappers = { [Table in TableName]?: (row: Tables[Table]) => Tables[Table] | undefined }

/** Returns a `Source` that reads `source` through `mappers`. Each row is mapped once, so do not keep it past a commit. */
export function mapSource(source: Source, mappers: RowMappers): Source {
  const mappedRows = new Map<string, unknown>()
  function get<Table extends TableName>(table: Table, id: string): Tables[Table] | undefined {
    const mapRow = mappers[table]
    if (!mapRow) return source.get(table, id)
    const key = table + id
    if (!mappedRows.has(key)) {
      const row = source.get(table, id)
      mappedRows.set(key, row && mapRow(row))
    }
    return mappedRows.get(key) as Tables[Table] | undefined
  }
  return {
    get,
    listRecords: (table) => source.listRecords(table).flatMap(({ id }) => get(table, id) ?? []),
    getBonds: (id, which) => source.getBonds(id, which).flatMap((bond) => get('bonds', bond.id) ?? []),
    countCharacters: () => source.countCharacters(),
    listRosterIds: (offset, limit) =>
      source
        .listRosterIds(0, Number.MAX_SAFE_INTEGER)
        .filter((id) => get('characters', id)?.status === 'active')
        .slice(offset, offset + limit),
  }
}
