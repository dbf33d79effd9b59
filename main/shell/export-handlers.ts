import { basename } from 'node:path'
import type { BrowserWindow } from 'electron'
import type { exportChannels } from '@shared/export'
import type { Handlers } from '@shared/ipc'
import type { CampaignRepository } from '../campaign/campaign-repository'
import type { Progress } from '../jobs/jobs'
import { runJobInWorker } from '../jobs/run'
import { chooseSavePath } from './file-dialogs'

export const createExportHandlers = (
  repository: CampaignRepository,
  window: BrowserWindow,
  progress: Progress,
): Handlers<typeof exportChannels> => ({
  'files.planExport': async ({ campaign, ...request }) =>
    runJobInWorker('planExport', { file: await repository.getOpenFile(campaign), request }),
  async 'files.export'({ campaign, ...request }) {
    const title = await repository.withCampaign(campaign, (openCampaign) =>
      request.ids?.length === 1
        ? openCampaign.createReader().getName(request.ids[0] ?? '')
        : openCampaign.createReader().campaign.name,
    )
    const suffix = request.forPlayers ? 'for players' : 'game master'
    const outputPath = await chooseSavePath(window, title, 'Amalgam file', 'amalgam', suffix)
    if (outputPath)
      await runJobInWorker(
        'export',
        { file: await repository.getOpenFile(campaign), request, to: outputPath },
        progress,
      )
    return outputPath && basename(outputPath)
  },
})
