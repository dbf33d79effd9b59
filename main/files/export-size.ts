// Rejects an export that would be too large to import.
import { throwRuleViolation } from '@shared/errors'
import { LIMITS } from '@shared/limits'

export function checkExportSize(campaignName: string, byteCount: number): void {
  if (byteCount <= LIMITS.fileBytes) return
  const limit = `${LIMITS.fileBytes / 1e6} MB`
  throwRuleViolation(
    `This export of “${campaignName}” would be over ${limit}, the limit for an import. Export fewer characters.`,
  )
}

/** The bytes of the two wrapper arrays, less those of the separator between two records. */
const WRAPPER_BYTES = 10

/** Returns an identity function that adds up the sizes of records, and throws as soon as they exceed the limit. */
export function createSizeCounter(campaignName: string): <Row>(record: Row) => Row {
  let byteCount = 0
  return (record) => {
    // Nested twice, for the indentation that it has in the file.
    byteCount += Buffer.byteLength(JSON.stringify([[record]], null, 2)) - WRAPPER_BYTES
    checkExportSize(campaignName, byteCount)
    return record
  }
}
