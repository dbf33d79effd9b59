import { throwValidationError, getErrorMessage } from '@shared/errors'
import { isContainer } from '@shared/patch'
import type { RecordKind, StoredRecord, UpgradeContext, Upgrader } from './upgrader'
import { UPGRADERS } from './upgraders'

const LIST_KINDS = [
  'sessions',
  'encounters',
  'entries',
  'entryNotes',
  'characters',
  'bonds',
  'prompts',
  'journal',
] as const

function applyUpgrader(file: StoredRecord, upgrader: Upgrader): StoredRecord {
  const listKinds = LIST_KINDS.filter((kind) => Array.isArray(file[kind]))
  const records = new Map<string, StoredRecord>([['campaign/campaign', file.campaign]])
  for (const kind of listKinds) for (const record of file[kind]) records.set(`${kind}/${record?.id}`, record)
  const context: UpgradeContext = {
    gameId: file.campaign?.game,
    getRecord: (kind, id) => records.get(`${kind}/${id}`),
    listRecords: (kind) => (Array.isArray(file[kind]) ? file[kind].filter(isContainer) : []),
  }

  // A malformed record passes through unchanged, so that validation names its location.
  function upgradeRecord(kind: RecordKind, record: unknown): unknown {
    if (!isContainer(record)) return record
    try {
      return upgrader.upgradeRecord(kind, record, context)
    } catch (error) {
      if (!upgrader.isValidInput(kind, record, context.gameId)) return record
      return throwValidationError(
        `The file cannot be upgraded to version ${upgrader.version}: ${getErrorMessage(error)}`,
      )
    }
  }
  const lists = listKinds.map((kind) => [kind, file[kind].map((record: unknown) => upgradeRecord(kind, record))])
  return {
    ...file,
    ...Object.fromEntries(lists),
    amalgam: upgrader.version,
    campaign: upgradeRecord('campaign', file.campaign),
  }
}

/** Brings the unvalidated JSON of an .amalgam file to the current version. */
export const upgradeFile = (file: StoredRecord): StoredRecord =>
  UPGRADERS.reduce(
    (each, upgrader) => (each.amalgam === upgrader.version - 1 ? applyUpgrader(each, upgrader) : each),
    file,
  )
