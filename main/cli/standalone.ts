// Printing in a process that has no main window: the command line's `pdf`, and the child of `printInSubprocess`.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { app, ipcMain } from 'electron'
import { throwRuleViolation } from '@shared/errors'
import type { PrintRequest } from '@shared/print'
import { Campaign } from '../campaign/campaign'
import type { Progress } from '../jobs/jobs'
import { runAndPostResult } from '../jobs/messages'
import { createPrintPageHandlers } from '../shell/print-handlers'
import { createPdfRenderer } from '../shell/print-window'
import { handleRequest } from '../shell/ipc'
import { registerProtocolHandler } from '../shell/protocol'
import { isTrustedSender } from '../shell/security'
import { Store } from '../store/store'
import type { SubprocessRequest } from '../print/subprocess'
import type { Pdf } from '../print/print-job'

export async function renderStandalonePdf(
  campaign: Campaign,
  request: PrintRequest,
  progress: Progress = () => undefined,
): Promise<Pdf> {
  if (app.commandLine.getSwitchValue('ozone-platform') === 'headless')
    throwRuleViolation('A PDF needs a display. Run it under xvfb-run.')
  await app.whenReady()
  app.dock?.hide()
  const pdfRenderer = createPdfRenderer({ withCampaign: async (_id, callback) => callback(campaign) }, progress)
  registerProtocolHandler(async (_id, hash) => campaign.store.getPortrait(hash))
  ipcMain.handle('invoke', (event, name: unknown, input: unknown) =>
    isTrustedSender(event) ? handleRequest(createPrintPageHandlers(pdfRenderer), name, input) : null,
  )
  return (await pdfRenderer.renderPdf(randomUUID(), request)) ?? throwRuleViolation('Printing was cancelled.')
}

/** Handles one request, and returns when the parent closes the IPC channel. */
export async function runPrintSubprocess(): Promise<number> {
  if (!process.connected) return 1
  process.once(
    'message',
    ({ file, request }: SubprocessRequest) =>
      void runAndPostResult(
        (message) => process.connected && process.send?.(message),
        (progress) => renderStandalonePdf(new Campaign(new Store(file)), request, progress),
      ),
  )
  await once(process, 'disconnect')
  return 0
}
