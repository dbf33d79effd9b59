// The user's campaigns: one SQLite file each, with their backups beside them.
import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { attempt } from 'es-toolkit'
import type { Backup, DamagedRecord, RecordRestoration } from '@shared/backups'
import { getErrorMessage, throwRuleViolation } from '@shared/errors'
import type { ImportChoice } from '@shared/import'
import { TABLE_NAMES, type ChangeNotice, type GameId, type TableName } from '@shared/records'
import type { CampaignSummary } from '@shared/views'
import type { FileSource } from '../files/read'
import type { Progress, RunJob } from '../jobs/jobs'
import type { Reason } from '../store/backup-directory'
import { buildCampaignFile } from '../store/campaign-file'
import { toFailure, requiresMigration } from '../store/database'
import { removeFile } from '../store/file-retry'
import { describeDamage } from '../store/record-validation'
import { throwStorageError } from '../store/storage-error'
import { Store } from '../store/store'
import { listCampaignIds, summarizeCampaign, summarizeDeleted, summarizeFromBackups } from '../store/summary'
import { BackupService } from './backup-service'
import { Campaign } from './campaign'
import { KeyedQueue } from './keyed-queue'
import { restoreRecord } from './restore-record'
import { SecondBackupDirectory } from './second-directory'
import { ShutdownLog } from './shutdown-log'

export interface RepositoryOptions {
  dataDirectory: string
  runJob: RunJob
  getSecondBackupDirectory(): string | null
  /** Tells the user of a failure in a background job. */
  notify(message: string): void
  onChange?(campaignId: string, notice: ChangeNotice): void
}

export class CampaignRepository {
  readonly secondDirectory: SecondBackupDirectory
  readonly shutdownLog: ShutdownLog
  private readonly backupRoot: string
  private readonly backupService: BackupService
  private readonly openCampaigns = new Map<string, Campaign>()
  /** The error message of each campaign that failed to open. */
  private readonly openErrors = new Map<string, string>()
  private readonly commandQueue = new KeyedQueue()
  private revision = 0
  private notify: (message: string) => void

  constructor(private readonly options: RepositoryOptions) {
    const { dataDirectory, runJob, getSecondBackupDirectory, notify } = options
    mkdirSync(join(dataDirectory, 'campaigns'), { recursive: true })
    this.notify = notify
    this.shutdownLog = new ShutdownLog(join(dataDirectory, 'shutdown.log'))
    this.backupRoot = join(dataDirectory, 'backups')
    this.secondDirectory = new SecondBackupDirectory(getSecondBackupDirectory, runJob, (message) =>
      this.notify(message),
    )
    this.backupService = new BackupService({
      root: this.backupRoot,
      runJob,
      secondDirectory: this.secondDirectory,
      getCampaignFile: (id) => this.getCampaignPath(id),
    })
  }

  getCampaignPath(id: string): string {
    return join(this.options.dataDirectory, 'campaigns', `${id}.sqlite`)
  }

  /** Reads the data directory alone. */
  list(): CampaignSummary[] {
    return this.listLocalIds()
      .map((id) => this.getSummary(id))
      .sort((a, b) => (b.playedAt ?? '~').localeCompare(a.playedAt ?? '~'))
  }

  listInSecondDirectory(): Promise<CampaignSummary[]> {
    return this.secondDirectory.listCampaigns(this.listLocalIds())
  }

  create(name: string, game: GameId, populate?: (campaign: Campaign) => void): string {
    const id = randomUUID()
    buildCampaignFile(this.getCampaignPath(id), (partialFile) => {
      const store = new Store(partialFile)
      try {
        const campaign = Campaign.create(store, name, game)
        populate?.(campaign)
      } finally {
        store.close()
      }
    })
    return id
  }

  /** Actions on one campaign run in request order, and never during an import or a restore of it. */
  withCampaign<T>(id: string, action: (campaign: Campaign) => T | Promise<T>): Promise<T> {
    return this.commandQueue.enqueue(id, async () => {
      const campaign = this.openCampaigns.get(id) ?? (await this.open(id))
      try {
        return await action(campaign)
      } catch (error) {
        if (!campaign.store.isOnDisk) await this.rescue(id, campaign)
        throw error
      }
    })
  }

  /** Resolves with the campaign's path, after opening has checked and migrated the file. */
  getOpenFile(id: string): Promise<string> {
    return this.withCampaign(id, ({ store }) => store.file)
  }

  /** Resolves once the local backup is verified. The copy to the second directory follows. */
  async backUp(id: string, reason: Reason): Promise<void> {
    await this.backupService.backUp(id, reason)
  }

  /** Backs up each open campaign that has changed since its last backup. */
  async backUpChanged(): Promise<void> {
    for (const [id, campaign] of this.openCampaigns) {
      if (!campaign.store.isOnDisk) await this.commandQueue.enqueue(id, () => this.rescue(id, campaign))
      else if (!this.backupService.isBackedUp(id)) await this.backUpOrNotify(id, 'automatic')
    }
  }

  listBackups(id: string): Promise<Backup[]> {
    return this.backupService.list(id)
  }

  restore(id: string, name: string): Promise<void> {
    return this.commandQueue.enqueue(id, async () => {
      await this.backupService.restore(id, name, () => this.close(id))
      this.openErrors.delete(id)
      this.emitChange(id, TABLE_NAMES)
    })
  }

  listDamagedRecords(id: string): Promise<DamagedRecord[]> {
    return this.backupService.listDamagedRecords(id)
  }

  /** Replaces one damaged record with its version in the newest backup that has it valid. */
  async restoreRecord(campaignId: string, table: string, id: string): Promise<RecordRestoration> {
    const damaged =
      (await this.listDamagedRecords(campaignId)).find((each) => each.table === table && each.id === id) ??
      throwRuleViolation('That record is not damaged.')
    const { record, at } =
      (await this.backupService.findValidRecord(campaignId, damaged.table, id)) ??
      throwRuleViolation(`No backup has a valid version of ${damaged.description}.`)
    return this.withCampaign(campaignId, async (campaign) => {
      await this.backUp(campaignId, 'restore')
      return { at, wasStateReset: restoreRecord(campaign, damaged, record) }
    })
  }

  /** A last backup stays, from which the campaign can be restored. */
  delete(id: string): Promise<void> {
    return this.commandQueue.enqueue(id, async () => {
      this.close(id)
      await this.backupService.deleteCampaign(id)
    })
  }

  /** Removes a campaign that cannot be backed up. `trashFile` moves one file to the system's trash. */
  moveToTrash(id: string, trashFile: (path: string) => Promise<void>): Promise<void> {
    const file = this.getCampaignPath(id)
    return this.commandQueue.enqueue(id, () => {
      this.close(id)
      return this.backupService.fileQueue.enqueue(id, async () => {
        for (const path of [file, `${file}-wal`].filter(existsSync)) {
          await trashFile(path).catch((error: unknown) =>
            throwStorageError(`“${path}” cannot be moved to the trash: ${getErrorMessage(error)}`),
          )
        }
        removeFile(`${file}-shm`)
        this.openErrors.delete(id)
      })
    })
  }

  async import(
    source: FileSource,
    targetId: string | null,
    choice: ImportChoice,
    progress?: Progress,
  ): Promise<string> {
    const id =
      choice.mode === 'campaign' ? randomUUID() : (targetId ?? throwRuleViolation('Open a campaign to import into.'))
    const runImportJob = (): Promise<void> =>
      this.options.runJob('import', { source, file: this.getCampaignPath(id), choice }, progress)
    if (choice.mode === 'campaign') await runImportJob().then(() => this.backUpOrNotify(id, 'first'))
    else await this.withCampaign(id, () => this.backUp(id, 'import').then(runImportJob))
    this.emitChange(id, TABLE_NAMES)
    return id
  }

  /** Takes the last backups and closes every campaign. Failures are reported at the next launch. */
  async shutDown(): Promise<void> {
    this.shutdownLog.open()
    this.notify = (message) => this.shutdownLog.append(message)
    await this.backUpChanged()
    this.closeAll()
    await this.secondDirectory.waitForCopies()
    this.shutdownLog.close()
  }

  closeAll(): void {
    for (const id of [...this.openCampaigns.keys()]) this.close(id)
  }

  private emitChange(id: string, changedTables: readonly TableName[]): void {
    this.options.onChange?.(id, { revision: ++this.revision, changedTables: [...changedTables] })
  }

  private close(id: string): void {
    this.openCampaigns.get(id)?.store.close()
    this.openCampaigns.delete(id)
  }

  private async open(id: string): Promise<Campaign> {
    const file = this.getCampaignPath(id)
    if (!existsSync(file)) throwStorageError('The campaign’s file is gone. Restore it from its backups.')
    try {
      if (requiresMigration(file)) await this.backUp(id, 'migration')
      const campaign = new Campaign(new Store(file))
      campaign.store.onCommit = (changedTables) => this.emitChange(id, changedTables)
      this.openCampaigns.set(id, campaign)
      this.openErrors.delete(id)
      return campaign
    } catch (error) {
      this.openErrors.set(id, toFailure(error).message)
      throw error
    }
  }

  private async backUpOrNotify(id: string, reason: Reason): Promise<void> {
    try {
      const { damagedRecords } = await this.backupService.backUp(id, reason)
      if (damagedRecords.length === 0) return
      this.notify(`The backup found ${describeDamage(damagedRecords)}. The good backups are kept: see Backups.`)
    } catch (error) {
      this.notify(`The automatic backup failed. ${toFailure(error).message}`)
    }
  }

  private async rescue(id: string, { store }: Campaign): Promise<void> {
    await this.backupService.rescue(id, store).catch(() => undefined)
    this.close(id)
  }

  private listLocalIds(): string[] {
    const [error, backedUpIds] = attempt(() => listCampaignIds(this.backupRoot))
    if (error) this.notify(`The backup directory cannot be listed. ${toFailure(error).message}`)
    return [...new Set([...listCampaignIds(join(this.options.dataDirectory, 'campaigns')), ...(backedUpIds ?? [])])]
  }

  private getSummary(id: string): CampaignSummary {
    const file = this.getCampaignPath(id)
    if (!existsSync(file)) return summarizeDeleted(this.backupRoot, id)
    try {
      return { id, ...summarizeCampaign(file), problem: this.openErrors.get(id) ?? null, deleted: false }
    } catch (error) {
      return { id, ...summarizeFromBackups(this.backupRoot, id), problem: toFailure(error).message, deleted: false }
    }
  }
}
