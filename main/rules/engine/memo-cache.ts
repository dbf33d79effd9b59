// Memoization with dependency tracking. A memo records each value that it read. After a write it is reused if all of
// them are still identical, which takes no invalidation step and holds for any source whose rows are immutable.
import { isEqual } from 'es-toolkit'
import { freezeInTests } from '@shared/freeze'
import type { Source } from './source'

/** An input reads the source. A memo or a selector reads the reader; a selector's result is compared by value. */
type QueryKind = 'input' | 'memo' | 'selector'
type Query = (target: never, id: string) => unknown
type Dependencies = Map<Query, { kind: QueryKind; values: Map<string, unknown> }>

export interface Memo {
  value: unknown
  dependencies: Dependencies
  /** The source's revision at which `value` was last computed or verified. */
  revision: number
}

/** The memos of one function, by id. It may evict any of them. */
export interface MemoTable {
  get(id: string): Memo | undefined
  set(id: string, memo: Memo): unknown
}

interface Frame {
  query: Query
  id: string
  dependencies: Dependencies
}

export class MemoCycleError extends Error {
  override readonly name = 'MemoCycleError'

  constructor(calls: readonly Pick<Frame, 'query' | 'id'>[]) {
    super(`A memo depends on itself: ${calls.map(({ query, id }) => `${query.name}("${id}")`).join(' -> ')}`)
  }
}

/** Recorded for a read that threw. It equals no result, so the dependent is recomputed after any write. */
const NO_RESULT = Symbol('no result')

const readRevision = (source: Source): number | undefined => source.revision

/** Lists are rebuilt on each read, so they are compared by item. */
const isIdentical = (a: unknown, b: unknown): boolean =>
  Object.is(a, b) ||
  (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, index) => item === b[index]))

export class MemoCache {
  private readonly tables = new Map<Query, MemoTable>()
  private readonly stack: Frame[] = []

  /** The memos of `parent` are reused once they are verified against `source`. `parent` is never written to. */
  constructor(
    private readonly reader: object,
    private readonly source: Source,
    private readonly parent?: MemoCache,
    private readonly createTable: () => MemoTable = () => new Map<string, Memo>(),
  ) {}

  /** Returns the result of `query`, and records it as a dependency of the memo that is being computed. */
  read<T>(kind: QueryKind, query: (target: never, id: string) => T, id: string): T {
    const dependencies = this.stack.at(-1)?.dependencies
    if (!dependencies) return this.evaluate(kind, query, id) as T
    let values = dependencies.get(query)?.values
    if (!values) dependencies.set(query, { kind, values: (values = new Map<string, unknown>()) })
    let value = values.get(id)
    if (value === undefined || value === NO_RESULT) {
      values.set(id, NO_RESULT)
      values.set(id, (value = this.evaluate(kind, query, id)))
    }
    return value as T
  }

  /** Makes the memo that is being computed depend on the whole source. */
  recordUntrackedRead(): void {
    this.stack.at(-1)?.dependencies.set(readRevision, { kind: 'input', values: new Map([['', NO_RESULT]]) })
  }

  private evaluate(kind: QueryKind, query: Query, id: string): unknown {
    if (kind === 'input') return query(this.source as never, id)
    let table = this.tables.get(query)
    if (!table) this.tables.set(query, (table = this.createTable()))
    const revision = this.source.revision ?? 0
    const ownMemo = table.get(id)
    if (ownMemo?.revision === revision) return ownMemo.value
    const memo = this.refresh(kind, query, id, ownMemo ?? this.parent?.findMemo(query, id))
    table.set(id, { value: memo.value, dependencies: memo.dependencies, revision })
    return memo.value
  }

  private refresh(kind: QueryKind, query: Query, id: string, previous: Memo | undefined): Omit<Memo, 'revision'> {
    const frame: Frame = { query, id, dependencies: new Map() }
    const cycleStart = this.stack.findIndex((each) => each.query === query && each.id === id)
    if (cycleStart >= 0) throw new MemoCycleError([...this.stack.slice(cycleStart), frame])
    this.stack.push(frame)
    try {
      if (previous && this.areUnchanged(previous.dependencies)) return previous
      const value = freezeInTests(query(this.reader as never, id))
      // Keeping the previous object keeps the memos that read it valid.
      const isUnchanged = previous && kind === 'selector' && isEqual(previous.value, value)
      return { value: isUnchanged ? previous.value : value, dependencies: frame.dependencies }
    } finally {
      this.stack.pop()
    }
  }

  private areUnchanged(dependencies: Dependencies): boolean {
    try {
      for (const [query, { kind, values }] of dependencies) {
        for (const [id, value] of values) if (!isIdentical(value, this.evaluate(kind, query, id))) return false
      }
      return true
    } catch {
      // The dependent may no longer make this read. If it does, recomputing it throws the error again.
      return false
    }
  }

  private findMemo(query: Query, id: string): Memo | undefined {
    return this.tables.get(query)?.get(id) ?? this.parent?.findMemo(query, id)
  }
}
