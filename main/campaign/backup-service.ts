// Schedules the backup jobs of each campaign, over the local backup directory and the second one.
import { join } from 'node:path'
import { attempt } from 'es-toolkit'
import type { Backup, DamagedRecord, RecordTable } from '@shared/backups'
import { throwRuleViolation } from '@shared/errors'
import type { StoredRecord } from '../format/upgrader'
import type { RunJob } from '../jobs/jobs'
import {
  compareBackups,
  getLastSequenceNumber,
  listBackups,
  type BackupFile,
  type Reason,
} from '../store/backup-directory'
import { getRevision, type BackupResult } from '../store/backups'
import type { Store } from '../store/store'
import { KeyedQueue } from './keyed-queue'
import type { SecondBackupDirectory } from './second-directory'

interface BackupServiceOptions {
  root: string
  runJob: RunJob
  secondDirectory: SecondBackupDirectory
  getCampaignFile(id: string): string
}

export class BackupService {
  /** Windows cannot delete or replace a file that a job has open. Commands do not wait for this queue. */
  readonly fileQueue = new KeyedQueue()

  constructor(private readonly options: BackupServiceOptions) {}

  backUp(id: string, reason: Reason, afterSequenceNumber?: number): Promise<BackupResult> {
    const target = { directory: this.getDirectory(id), reason, afterSequenceNumber }
    return this.enqueueBackup(id, (file) => this.options.runJob('backUp', { file, target }))
  }

  /** The open handle still reads a file that has been deleted under it. */
  rescue(id: string, store: Store): Promise<BackupResult> {
    return this.enqueueBackup(id, () => store.backUp({ directory: this.getDirectory(id), reason: 'rescue' }))
  }

  deleteCampaign(id: string): Promise<BackupResult> {
    return this.enqueueBackup(id, (file) => this.options.runJob('delete', { file, directory: this.getDirectory(id) }))
  }

  isBackedUp(id: string): boolean {
    const [, isEqual] = attempt(() => {
      const [newest] = listBackups(this.getDirectory(id))
      return newest && getRevision(newest.file) === getRevision(this.options.getCampaignFile(id))
    })
    return Boolean(isEqual)
  }

  /** A backup that is in both directories is listed once. Its second copy is read only if the local one is not good. */
  async list(id: string): Promise<Backup[]> {
    const secondFiles = await this.options.secondDirectory.listBackups(id)
    const { localFiles, local } = await this.fileQueue.enqueue(id, async () => {
      const files = listBackups(this.getDirectory(id))
      return { localFiles: files, local: await this.describe(files) }
    })
    const byName = new Map(local.map((backup) => [backup.name, backup]))
    for (const backup of await this.describe(secondFiles.filter(({ name }) => !byName.get(name)?.good))) {
      if (backup.good || !byName.get(backup.name)?.isRestorable) byName.set(backup.name, backup)
    }
    const names = new Set([...localFiles, ...secondFiles].sort(compareBackups).map(({ name }) => name))
    return [...names].flatMap((name) => byName.get(name) ?? [])
  }

  /** `closeCampaign` is called once the backup is known to be restorable. */
  async restore(id: string, name: string, closeCampaign: () => void): Promise<void> {
    const { runJob, secondDirectory } = this.options
    const directory = this.getDirectory(id)
    const describeCopy = async (files: BackupFile[]): Promise<(Backup & { file: string })[]> => {
      const copy = files.find((backup) => backup.name === name)
      return copy ? (await this.describe([copy])).map((backup) => ({ ...backup, file: copy.file })) : []
    }
    const local = await describeCopy(listBackups(directory))
    const secondFiles = local[0]?.good ? [] : await secondDirectory.listBackups(id)
    const copies = [...local, ...(await describeCopy(secondFiles))]
    const chosen = copies.find(({ good }) => good) ?? copies.find(({ isRestorable }) => isRestorable)
    if (!chosen) throwRuleViolation('That backup is gone or damaged.')
    closeCampaign()
    await this.enqueueBackup(id, (file) => runJob('restore', { backup: chosen.file, file, directory }))
    // On a new computer, the local sequence has to continue from that of the second directory.
    const lastSecondNumber = secondFiles[0]?.sequenceNumber ?? 0
    if (lastSecondNumber > getLastSequenceNumber(directory)) await this.backUp(id, 'first', lastSecondNumber)
  }

  listDamagedRecords(id: string): Promise<DamagedRecord[]> {
    const { runJob, getCampaignFile } = this.options
    return this.fileQueue.enqueue(id, () => runJob('listDamagedRecords', { file: getCampaignFile(id) }))
  }

  /** Returns the record from the newest backup in which it validates. */
  async findValidRecord(
    campaignId: string,
    table: RecordTable,
    id: string,
  ): Promise<{ record: StoredRecord; at: string } | null> {
    const secondFiles = await this.options.secondDirectory.listBackups(campaignId)
    const backups = [...listBackups(this.getDirectory(campaignId)), ...secondFiles].sort(compareBackups)
    return this.options.runJob('findValidRecord', { backups, table, id })
  }

  private async describe(backups: BackupFile[]): Promise<Backup[]> {
    return backups.length > 0 ? this.options.runJob('describeBackups', { backups }) : []
  }

  /** Every backup is made through here, so each is copied to the second directory. */
  private enqueueBackup<T extends BackupResult | null>(
    id: string,
    makeBackup: (file: string) => Promise<T>,
  ): Promise<T> {
    return this.fileQueue.enqueue(id, async () => {
      const result = await makeBackup(this.options.getCampaignFile(id))
      if (result) this.options.secondDirectory.enqueueCopy(id, result.file)
      return result
    })
  }

  private getDirectory(id: string): string {
    return join(this.options.root, id)
  }
}
