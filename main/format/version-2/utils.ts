import { clamp } from 'es-toolkit'
import type { StoredRecord } from '../upgrader'

const MAX_NUMBER = 1_000_000

/** Version 1 stored computed numbers without checking them against the limit. */
export function clampField(record: StoredRecord, key: string): void {
  if (typeof record[key] === 'number') record[key] = clamp(record[key], -MAX_NUMBER, MAX_NUMBER)
}

export function renameKey(record: StoredRecord, oldKey: string, newKey: string): void {
  if (!Object.hasOwn(record, oldKey)) return
  record[newKey] = record[oldKey]
  delete record[oldKey]
}
