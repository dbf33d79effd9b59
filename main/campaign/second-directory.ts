// The second backup directory. It may be a slow or missing share, so only jobs touch it, and no command waits for it.
import { join } from 'node:path'
import { TimeoutError, withTimeout } from 'es-toolkit'
import type { CampaignSummary } from '@shared/views'
import type { RunJob } from '../jobs/jobs'
import type { BackupFile } from '../store/backup-directory'
import { toFailure } from '../store/database'
import { KeyedQueue } from './keyed-queue'

const TIMEOUT_MS = 10_000
const LIST_FAILURE = 'The second backup directory cannot be listed.'
const COPY_FAILURE = 'The copy to the second backup directory failed.'

export class SecondBackupDirectory {
  private readonly copyQueue = new KeyedQueue()

  constructor(
    private readonly getRoot: () => string | null,
    private readonly runJob: RunJob,
    private readonly notify: (message: string) => void,
  ) {}

  enqueueCopy(id: string, backup: string): void {
    const root = this.getRoot()
    if (!root) return
    void this.copyQueue.enqueue(id, () =>
      this.runJob('copyBackup', { backup, directory: join(root, id) }).catch((error: unknown) =>
        this.reportFailure(COPY_FAILURE, error),
      ),
    )
  }

  waitForCopies(): Promise<void> {
    return withTimeout(() => this.copyQueue.waitUntilIdle(), TIMEOUT_MS).catch((error: unknown) =>
      this.reportFailure(COPY_FAILURE, error),
    )
  }

  listBackups(id: string): Promise<BackupFile[]> {
    return this.listOrReport((root) => this.runJob('listBackups', { directory: join(root, id) }))
  }

  listCampaigns(excludedIds: string[]): Promise<CampaignSummary[]> {
    return this.listOrReport((root) => this.runJob('listBackedUpCampaigns', { root, excludedIds }))
  }

  private async listOrReport<T>(list: (root: string) => Promise<T[]>): Promise<T[]> {
    const root = this.getRoot()
    try {
      return root ? await withTimeout(() => list(root), TIMEOUT_MS) : []
    } catch (error) {
      this.reportFailure(LIST_FAILURE, error)
      return []
    }
  }

  private reportFailure(summary: string, error: unknown): void {
    const cause =
      error instanceof TimeoutError ? `It did not respond within ${TIMEOUT_MS / 1000} s.` : toFailure(error).message
    this.notify(`${summary} ${cause}`)
  }
}
