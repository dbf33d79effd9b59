import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { dialog, shell, type BrowserWindow } from 'electron'
import type { backupChannels } from '@shared/backups'
import type { Handlers } from '@shared/ipc'
import type { CampaignRepository } from '../campaign/campaign-repository'
import { updatePreferences, getPreferences } from './preferences'

/** Only choosing creates the directory: when it is missing later, its disk is absent. */
async function chooseSecondDirectory(window: BrowserWindow): Promise<void> {
  const [parent] = (await dialog.showOpenDialog(window, { properties: ['openDirectory', 'createDirectory'] })).filePaths
  if (!parent) return
  const directory = join(parent, 'Amalgam backups')
  await mkdir(directory, { recursive: true })
  updatePreferences({ backupFolder: directory })
}

export const createBackupHandlers = (
  repository: CampaignRepository,
  window: BrowserWindow,
): Handlers<typeof backupChannels> => ({
  'backups.list': ({ campaign }) => repository.listBackups(campaign),
  'backups.make': ({ campaign }) => repository.backUp(campaign, 'manual'),
  'backups.restore': ({ campaign, name }) => repository.restore(campaign, name),
  'backups.listDamagedRecords': ({ campaign }) => repository.listDamagedRecords(campaign),
  'backups.restoreRecord': ({ campaign, table, id }) => repository.restoreRecord(campaign, table, id),
  async 'backups.secondDirectory'({ change }) {
    if (change === 'clear') updatePreferences({ backupFolder: null })
    if (change === 'choose') await chooseSecondDirectory(window)
    return getPreferences().backupFolder
  },
  'campaigns.listInSecondDirectory': () => repository.listInSecondDirectory(),
  'campaigns.delete': ({ campaign }) => repository.delete(campaign),
  'campaigns.moveToTrash': ({ campaign }) => repository.moveToTrash(campaign, (path) => shell.trashItem(path)),
})
