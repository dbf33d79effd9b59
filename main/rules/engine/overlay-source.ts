import { freezeInTests } from '@shared/freeze'
import type { Bond, Change, Character, TableName, Tables } from '@shared/records'
import type { ScannedTable, Source } from './source'

/** Reads `base` with uncommitted writes applied. */
export class OverlaySource implements Source {
  private readonly changes = new Map<TableName, Map<string, Change>>()
  private writeCount = 0

  constructor(readonly base: Source) {}

  get revision(): number {
    return (this.base.revision ?? 0) + this.writeCount
  }

  get<T extends TableName>(table: T, id: string): Tables[T] | undefined {
    const change = this.changes.get(table)?.get(id)
    return change ? (change.after as Tables[T] | undefined) : this.base.get(table, id)
  }

  listRecords<T extends ScannedTable>(table: T): Tables[T][] {
    const stored = this.base.listRecords(table)
    const changes = this.changes.get(table)
    if (!changes) return stored
    const ids = new Set([...stored.map((row) => row.id), ...changes.keys()])
    return [...ids].flatMap((id) => this.get(table, id) ?? [])
  }

  getBonds(id: string, which: 'present' | 'past'): Bond[] {
    const stored = this.base.getBonds(id, which)
    const changes = this.changes.get('bonds')
    if (!changes) return stored
    const bonds = stored.filter((bond) => !changes.has(bond.id))
    for (const { after } of changes.values()) {
      const bond = after as Bond | undefined
      if (bond && (bond.holder === id || bond.held === id) && !bond.ended === (which === 'present')) bonds.push(bond)
    }
    return bonds
  }

  countCharacters(): number {
    const changes = [...(this.changes.get('characters')?.values() ?? [])]
    const countSide = (side: 'before' | 'after'): number =>
      changes.filter((change) => change[side] && (change[side] as Character).status !== 'archived').length
    return this.base.countCharacters() + countSide('after') - countSide('before')
  }

  /** The roster index has only committed rows. */
  listRosterIds(offset: number, limit: number): string[] {
    return this.base.listRosterIds(offset, limit)
  }

  /** An `after` of `undefined` deletes the row. */
  write(table: TableName, id: string, after: Change['after']): void {
    let changes = this.changes.get(table)
    if (!changes) this.changes.set(table, (changes = new Map<string, Change>()))
    changes.set(id, { table, id, before: this.base.get(table, id), after: freezeInTests(after) })
    this.writeCount++
  }

  listChanges(): Change[] {
    return [...this.changes.values()].flatMap((changes) => [...changes.values()])
  }
}
