import { randomUUID } from 'node:crypto'
import type { BrowserWindow } from 'electron'
import { throwRuleViolation } from '@shared/errors'
import type { importChannels } from '@shared/import'
import type { Handlers } from '@shared/ipc'
import type { CampaignRepository } from '../campaign/campaign-repository'
import type { FileSource } from '../files/read'
import type { Progress } from '../jobs/jobs'
import { runJobInWorker } from '../jobs/run'
import { chooseFile } from './file-dialogs'

const sources = new Map<string, FileSource>()

/** Returns an opaque token for `source`, so that the renderer never handles a file path. */
export function registerImportSource(source: FileSource): string {
  const token = randomUUID()
  sources.set(token, source)
  return token
}

const requireImportSource = (token: string): FileSource =>
  sources.get(token) ?? throwRuleViolation('Choose the file again.')

export const createImportHandlers = (
  repository: CampaignRepository,
  window: BrowserWindow,
  progress: Progress,
): Handlers<typeof importChannels> => ({
  async 'files.choose'() {
    const filters = [
      { name: 'Amalgam and DBU-Sheet files', extensions: ['amalgam', 'json'] },
      { name: 'All files', extensions: ['*'] },
    ]
    const path = await chooseFile(window, filters)
    return path ? registerImportSource({ path }) : null
  },
  'files.paste': ({ text }) => registerImportSource({ text }),
  'files.planImport': async ({ source, campaign }) =>
    runJobInWorker(
      'planImport',
      { source: requireImportSource(source), file: campaign && (await repository.getOpenFile(campaign)) },
      progress,
    ),
  'files.import': ({ source, campaign, ...choice }) =>
    repository.import(requireImportSource(source), campaign, choice, progress),
})
