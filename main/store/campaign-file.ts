// Creating, replacing and deleting the file of a closed campaign.
import { copyFileSync, existsSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { commitFile } from './atomic-file'
import { formatTimestamp, removeAbandonedFiles } from './backup-directory'
import { backUpFile, makeSelfContained, verifyCampaignFile, type BackupResult } from './backups'
import { IN_USE, toFailure } from './database'
import { removeDatabase, renameFile } from './file-retry'
import { clearUndoData } from './migrations'

/** Builds a campaign at a temporary path and renames it, so that `file` is created atomically. */
export function buildCampaignFile(file: string, build: (partialFile: string) => void): void {
  const partialFile = `${file}.partial`
  try {
    build(partialFile)
    commitFile(partialFile, file)
    removeAbandonedFiles(dirname(file))
  } finally {
    removeDatabase(partialFile)
  }
}

function isIntact(file: string): boolean {
  try {
    verifyCampaignFile(file)
    return true
  } catch (error) {
    // A locked file is not a damaged one.
    if (toFailure(error).message === IN_USE) throw error
    return false
  }
}

function moveAside(file: string, directory: string): void {
  mkdirSync(directory, { recursive: true })
  const target = join(directory, `${formatTimestamp()}-unreadable.sqlite`)
  for (const suffix of ['', '-wal', '-shm']) {
    if (existsSync(file + suffix)) renameFile(file + suffix, target + suffix, file)
  }
}

/** Replaces `file`. Returns the backup of what it replaced, or null if that was missing or was moved aside as damaged. */
export async function restoreCampaignFile(
  backup: string,
  file: string,
  directory: string,
): Promise<BackupResult | null> {
  const partialFile = `${file}.partial`
  removeDatabase(partialFile)
  try {
    copyFileSync(backup, partialFile)
    makeSelfContained(partialFile, clearUndoData)
    verifyCampaignFile(partialFile)
    const replaced = isIntact(file) ? await backUpFile(file, { directory, reason: 'restore' }) : null
    // A write-ahead log left beside the restored file would corrupt it.
    if (replaced) makeSelfContained(file)
    else moveAside(file, directory)
    commitFile(partialFile, file)
    return replaced
  } finally {
    removeDatabase(partialFile)
  }
}

export async function deleteCampaign(file: string, directory: string): Promise<BackupResult> {
  const backup = await backUpFile(file, { directory, reason: 'delete' })
  removeDatabase(file)
  return backup
}
