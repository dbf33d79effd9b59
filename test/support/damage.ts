import { readFileSync, writeFileSync } from 'node:fs'
import Sqlite from 'better-sqlite3'

/** Runs one statement on a campaign's file from another connection, and returns its first value, if any. */
export function runSql(file: string, sql: string, ...values: unknown[]) {
  const db = new Sqlite(file)
  try {
    const statement = db.prepare(sql)
    return statement.reader ? statement.pluck().get(...values) : statement.run(...values)
  } finally {
    db.close()
  }
}

/** Overwrites 12 bytes in the middle of a character's JSON in a closed file. SQLite's own checks still pass. */
export function damageCharacter(file: string, id: string) {
  const json = Buffer.from(runSql(file, 'SELECT data FROM characters WHERE id = ?', id) as string)
  const bytes = readFileSync(file)
  // Unused space in the file can hold a stale copy, so every occurrence is overwritten.
  for (let start = bytes.indexOf(json); start >= 0; start = bytes.indexOf(json)) {
    const offset = start + json.indexOf('":', 120)
    bytes.fill('#', offset, offset + 12)
  }
  writeFileSync(file, bytes)
}
