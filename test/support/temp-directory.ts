import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { onTestFinished } from 'vitest'
import { CampaignRepository } from '@main/campaign/campaign-repository'
import { runJobInline, type RunJob } from '@main/jobs/jobs'

export const getFixturePath = (name: string) => resolve(import.meta.dirname, '../fixtures', name)

/** Creates a directory that is deleted when the test finishes. */
export function createTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'amalgam-test-'))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }))
  return directory
}

export function openTestRepository(
  directory = createTempDirectory(),
  secondBackupDirectory: string | null = null,
  runJob: RunJob = runJobInline,
) {
  const notifications: string[] = []
  const repository = new CampaignRepository({
    dataDirectory: directory,
    runJob,
    getSecondBackupDirectory: () => secondBackupDirectory,
    notify: (message) => notifications.push(message),
  })
  onTestFinished(() => repository.closeAll())
  const addCharacter = (id: string, name: string) =>
    repository.withCampaign(id, (campaign) => campaign.runCommand('dbu.create', { name, race: null, level: 1 }))
  const listCharacterNames = (id: string) =>
    repository.withCampaign(id, ({ store }) =>
      store.rows
        .listRecords('characters')
        .map(({ name }) => name)
        .sort(),
    )
  return { repository, directory, notifications, addCharacter, listCharacterNames }
}
