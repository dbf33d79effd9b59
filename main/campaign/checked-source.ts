// Reading stored records with validation, and recording which ones are damaged.
import { attempt } from 'es-toolkit'
import { getRecordSchemas } from '@shared/record-schemas'
import type { TableName, Tables } from '@shared/records'
import type { Source } from '../rules/engine/source'
import { DamagedRecordError } from '../store/rows'
import type { Campaign } from './campaign'

/** Cached rows are immutable, so each is validated once. */
const validRows = new WeakSet<object>()

interface DamageOptions {
  /** Receives the message of each `DamagedRecordError`. */
  skipped: Set<string>
  /** Whether `get` and `getBonds` throw for a damaged record, or omit it as `listRecords` does. */
  onDamage: 'throw' | 'omit'
}

export function createCheckedSource({ store: { rows }, game }: Campaign, { skipped, onDamage }: DamageOptions): Source {
  const schemas = getRecordSchemas(game.id)

  function getValidRow<Table extends TableName>(table: Table, id: string): Tables[Table] | undefined {
    const row = rows.get(table, id)
    if (row === undefined || validRows.has(row)) return row
    if (!schemas[table].safeParse(row).success || row.id !== id) {
      const name = (row as { name?: unknown } | null)?.name
      throw new DamagedRecordError(table, id, typeof name === 'string' ? `“${name}”` : `one of the ${table}`)
    }
    validRows.add(row)
    return row
  }

  function getRow<Table extends TableName>(table: Table, id: string, mode = onDamage): Tables[Table] | undefined {
    try {
      return getValidRow(table, id)
    } catch (error) {
      if (error instanceof DamagedRecordError) skipped.add(error.message)
      if (error instanceof DamagedRecordError && mode === 'omit') return undefined
      throw error
    }
  }

  const listRows = <Table extends TableName>(table: Table): Tables[Table][] =>
    rows.listIds(table).flatMap((id) => getRow(table, id, 'omit') ?? [])

  return {
    get: getRow,
    listRecords: listRows,
    getBonds(id, which) {
      const [error, bonds] = attempt(() => rows.getBonds(id, which))
      if (bonds) return bonds.flatMap((bond) => getRow('bonds', bond.id) ?? [])
      if (!(error instanceof DamagedRecordError)) throw error
      const intactBonds = listRows('bonds')
      if (onDamage === 'throw') throw error
      return intactBonds.filter(
        ({ holder, held, ended }) => (holder === id || held === id) && !ended === (which === 'present'),
      )
    },
    countCharacters: () => rows.countCharacters(),
    listRosterIds: (offset, limit) => rows.listRosterIds(offset, limit),
  }
}
