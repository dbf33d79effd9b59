import { normalizeForSearch } from '@shared/text'
import type { Sql } from './database'

/** The whole-campaign lookups that purging and the naming of copies need. */
export class CharacterIndex {
  constructor(private readonly sql: Sql) {}

  listIds(status: 'active' | 'trashed' | 'archived'): string[] {
    return this.sql('SELECT id FROM roster WHERE status = ?').pluck().all(status) as string[]
  }

  listNamesContaining(text: string): string[] {
    return this.sql(
      `SELECT data ->> 'name' FROM roster CROSS JOIN characters USING (id)
       WHERE status IN ('active', 'trashed') AND instr(search_text, ?) AND json_valid(data)`,
    )
      .pluck()
      .all(normalizeForSearch(text).trim()) as string[]
  }

  listRecapIds(): string[] {
    return this.sql(
      `SELECT DISTINCT named.value FROM journal, json_each(events) AS event, json_each(event.value, '$.characterIds') AS named
       WHERE NOT undone AND instr(events, '"notable":true') AND event.value ->> 'notable'`,
    )
      .pluck()
      .all() as string[]
  }
}
