import type { Page } from '@shared/views'
import { toTagKey } from '@shared/text'
import type { Sql } from './database'
import { toSortKey } from './roster-index'

interface Slice {
  offset: number
  limit: number
}

export interface RosterFilter extends Slice {
  status: 'active' | 'trashed'
  tag: string | undefined
  /** Each word must be in the name, player or tags, or the character must be of one of its origins. */
  words: { word: string; origins: string[] }[]
}

export interface BondFilter extends Slice {
  show: 'present' | 'past' | 'all'
  kind: string | undefined
  words: string[]
}

type Condition = [sql: string, ...values: unknown[]]

/** The paged lists behind the roster and the Ledger. They return ids, so only the displayed rows are parsed. */
export class ListQueries {
  constructor(private readonly sql: Sql) {}

  listRoster({ status, tag, words, ...slice }: RosterFilter): Page<string> {
    const conditions: Condition[] = [['status = ?', status]]
    if (tag) conditions.push(['id IN (SELECT id FROM tags WHERE tag = ?)', toTagKey(tag)])
    for (const { word, origins } of words) {
      const originClauses = origins.map(() => ' OR origin = ?').join('')
      conditions.push([`(instr(search_text, ?)${originClauses})`, word, ...origins])
    }
    // An exact name comes first.
    const exactKey = toSortKey(words.map(({ word }) => word).join(' '))
    const order: Condition = exactKey ? ['sort_key <> ?, sort_key, id', exactKey] : ['sort_key, id']
    return {
      total: this.countRows('roster', conditions),
      offset: slice.offset,
      items: this.selectIds('roster', conditions, order, slice),
    }
  }

  listTags(): string[] {
    const labels = this.sql('SELECT min(label) FROM tags GROUP BY tag LIMIT 200').pluck().all() as string[]
    return labels
      .map((label) => ({ label, key: toSortKey(label) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(({ label }) => label)
  }

  /** Unfiltered, a bond inside another is counted but not listed: it is shown under the outer one. */
  listBonds({ show, kind, words, ...slice }: BondFilter): Page<string> {
    const conditions: Condition[] = [show === 'all' ? ['true'] : ['present = ?', Number(show === 'present')]]
    if (kind) conditions.push(['kind = ?', kind])
    for (const word of words) {
      conditions.push([
        'EXISTS (SELECT 1 FROM roster WHERE roster.id IN (holder, held) AND instr(search_text, ?))',
        word,
      ])
    }
    const total = this.countRows('bonds', conditions)
    if (conditions.length === 1) {
      conditions.push(['NOT (present AND EXISTS (SELECT 1 FROM bonds AS o WHERE o.held = bonds.holder AND o.present))'])
    }
    return {
      total,
      offset: slice.offset,
      items: this.selectIds('bonds', conditions, ['present DESC, began_number DESC, holder, sort_index'], slice),
    }
  }

  /** The bonds that were present at the end of play session `number`. */
  listBondsAfterSession(number: number): string[] {
    return this.sql(
      `SELECT bonds.id FROM bonds LEFT JOIN sessions ON sessions.id = ended_in
       WHERE began_number <= :number AND (present OR sessions.number > :number)
       ORDER BY began_number, holder, sort_index`,
    )
      .pluck()
      .all({ number }) as string[]
  }

  findSessionId(number: number): string | undefined {
    return this.sql('SELECT id FROM sessions WHERE number = ?').pluck().get(number) as string | undefined
  }

  private countRows(table: string, conditions: Condition[]): number {
    const [where, values] = joinConditions(conditions)
    return this.sql(`SELECT count(*) FROM ${table} WHERE ${where}`)
      .pluck()
      .get(...values) as number
  }

  private selectIds(
    table: string,
    conditions: Condition[],
    [order, ...orderValues]: Condition,
    { limit, offset }: Slice,
  ): string[] {
    const [where, values] = joinConditions(conditions)
    const select = `SELECT id FROM ${table} WHERE ${where} ORDER BY ${order} LIMIT ? OFFSET ?`
    return this.sql(select)
      .pluck()
      .all(...values, ...orderValues, limit, offset) as string[]
  }
}

const joinConditions = (conditions: Condition[]): [string, unknown[]] => [
  conditions.map(([sql]) => sql).join(' AND '),
  conditions.flatMap(([, ...values]) => values),
]
