// A directory of one campaign's backups: their file names, their order and their rotation.
import { readdirSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { attempt } from 'es-toolkit'
import { removeFile } from './file-retry'

export const REASONS = {
  first: 'First backup',
  automatic: 'Automatic',
  manual: 'Made by you',
  migration: 'Before an upgrade',
  import: 'Before an import',
  restore: 'Before a restore',
  delete: 'Before deleting',
  rescue: 'Rescued from a deleted file',
} as const
export type Reason = keyof typeof REASONS

export interface BackupFile {
  file: string
  name: string
  /** Orders the backups. It is 0 for those of version 0.1.0, whose names have none. */
  sequenceNumber: number
  /** The wall clock's time, for display. */
  at: string
  reason: Reason
  /** The campaign had damaged records when this backup was made. */
  hasDamagedSource: boolean
}

const RETAINED_PER_REASON = 10
const RETAINED_DAYS = 14
/** No job runs this long, so an older unfinished file was left by one that was killed. */
const ABANDONED_MS = 24 * 60 * 60_000
const FILE_NAME_PATTERN = new RegExp(
  `^(?:(\\d+)-)?(\\d{4}-\\d\\d-\\d\\d)T(\\d\\d)(\\d\\d)(\\d\\d\\.\\d{3})Z-(${Object.keys(REASONS).join('|')})(-damaged)?\\.sqlite$`,
)

export const formatTimestamp = (): string => new Date().toISOString().replaceAll(':', '')

export const formatBackupName = (sequenceNumber: number, reason: Reason, hasDamagedSource: boolean): string =>
  `${String(sequenceNumber).padStart(6, '0')}-${formatTimestamp()}-${reason}${hasDamagedSource ? '-damaged' : ''}.sqlite`

/** The one ordering of backups, newest first. The time only breaks ties. */
export const compareBackups = (a: BackupFile, b: BackupFile): number =>
  b.sequenceNumber - a.sequenceNumber || b.at.localeCompare(a.at)

/** Newest first. A directory that does not exist has none. */
export function listBackups(directory: string): BackupFile[] {
  const names = statSync(directory, { throwIfNoEntry: false }) ? readdirSync(directory) : []
  return names
    .flatMap((name): BackupFile[] => {
      const [, sequence = 0, day, hour, minute, second, reason, damaged] = FILE_NAME_PATTERN.exec(name) ?? []
      if (!reason) return []
      const [file, at] = [join(directory, name), `${day}T${hour}:${minute}:${second}Z`]
      const sequenceNumber = Number(sequence)
      return [{ file, name, sequenceNumber, at, reason: reason as Reason, hasDamagedSource: Boolean(damaged) }]
    })
    .sort(compareBackups)
}

export const getLastSequenceNumber = (directory: string): number => listBackups(directory)[0]?.sequenceNumber ?? 0

function listAbandonedFiles(directory: string): string[] {
  return readdirSync(directory)
    .filter((name) => /\.sqlite\.partial(-\w+)?$/.test(name))
    .map((name) => join(directory, name))
    .filter((file) => Date.now() - (statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? Infinity) > ABANDONED_MS)
}

/** A file that cannot be removed now is tried again by the next call. */
const removeIfPossible = (file: string): void => void attempt(() => removeFile(file))

export const removeAbandonedFiles = (directory: string): void => listAbandonedFiles(directory).forEach(removeIfPossible)

/** Call it once `newFile` is verified. Backups of a damaged campaign rotate apart, so they displace no good one. */
export function rotateBackups(newFile: string): void {
  const backups = listBackups(dirname(newFile))
  const hasDamagedSource = backups.find(({ file }) => file === newFile)?.hasDamagedSource
  const peers = backups.filter((backup) => backup.hasDamagedSource === hasDamagedSource)
  const groupBy = (getKey: (backup: BackupFile) => string): BackupFile[][] => [...Map.groupBy(peers, getKey).values()]
  const retainedBackups = new Set([
    ...groupBy(({ reason }) => reason).flatMap((group) => group.slice(0, RETAINED_PER_REASON)),
    ...groupBy(({ at }) => at.slice(0, 10))
      .slice(0, RETAINED_DAYS)
      .map(([newest]) => newest),
  ])
  for (const backup of peers) if (backup.file !== newFile && !retainedBackups.has(backup)) removeIfPossible(backup.file)
  removeAbandonedFiles(dirname(newFile))
}
