// The jobs that read or write backups. Only these touch the second backup directory, which may be a slow share.
import { dirname } from 'node:path'
import type { Backup, DamagedRecord, RecordTable } from '@shared/backups'
import type { CampaignSummary } from '@shared/views'
import { listBackups, type BackupFile } from '../store/backup-directory'
import {
  backUpFile,
  copyBackup,
  describeBackups,
  findValidRecord,
  requireBackupRoot,
  type BackupResult,
  type BackupTarget,
} from '../store/backups'
import { deleteCampaign, restoreCampaignFile } from '../store/campaign-file'
import { inspectUpgraded } from '../store/database'
import { listDamagedRecords } from '../store/record-validation'
import { listCampaignIds, summarizeDeleted } from '../store/summary'

export const BACKUP_JOBS = {
  backUp: ({ file, target }: { file: string; target: BackupTarget }): Promise<BackupResult> => backUpFile(file, target),

  copyBackup: ({ backup, directory }: { backup: string; directory: string }): void => copyBackup(backup, directory),

  describeBackups: ({ backups }: { backups: BackupFile[] }): Backup[] => describeBackups(backups),

  listBackups({ directory }: { directory: string }): BackupFile[] {
    requireBackupRoot(dirname(directory))
    return listBackups(directory)
  },

  listBackedUpCampaigns({ root, excludedIds }: { root: string; excludedIds: string[] }): CampaignSummary[] {
    requireBackupRoot(root)
    return listCampaignIds(root)
      .filter((id) => !excludedIds.includes(id))
      .map((id) => summarizeDeleted(root, id))
  },

  listDamagedRecords: ({ file }: { file: string }): DamagedRecord[] => inspectUpgraded(file, listDamagedRecords),

  findValidRecord: (input: {
    backups: BackupFile[]
    table: RecordTable
    id: string
  }): ReturnType<typeof findValidRecord> => findValidRecord(input.backups, input.table, input.id),

  restore: (input: { backup: string; file: string; directory: string }): Promise<BackupResult | null> =>
    restoreCampaignFile(input.backup, input.file, input.directory),

  delete: ({ file, directory }: { file: string; directory: string }): Promise<BackupResult> =>
    deleteCampaign(file, directory),
}
