import { basename } from 'node:path'
import type { BrowserWindow } from 'electron'
import { throwRuleViolation } from '@shared/errors'
import type { Handlers } from '@shared/ipc'
import type { printChannels } from '@shared/print'
import type { Pdf } from '../print/print-job'
import { writePdfFile } from '../print/pdf-file'
import type { PdfRenderer } from '../print/pdf-renderer'
import { chooseSavePath } from './file-dialogs'

type PrintHandlers = Handlers<typeof printChannels>

export const createPrintPageHandlers = (
  pdfRenderer: PdfRenderer,
): Pick<PrintHandlers, 'paper.next' | 'paper.ready'> => ({
  'paper.next': ({ ticket }) => pdfRenderer.getNextParts(ticket),
  'paper.ready': ({ ticket, problem }) => pdfRenderer.markPageReady(ticket, problem),
})

export function createPrintHandlers(pdfRenderer: PdfRenderer, window: BrowserWindow): PrintHandlers {
  let lastPdf: (Pdf & { forPlayers: boolean }) | null = null
  return {
    ...createPrintPageHandlers(pdfRenderer),
    async 'print.make'({ campaign, ...request }) {
      // A failed job must not leave the previous PDF, which may contain secrets, available to save.
      lastPdf = null
      const pdf = await pdfRenderer.renderPdf(campaign, request)
      if (pdf) lastPdf = { ...pdf, forPlayers: request.forPlayers }
      return pdf && { bytes: pdf.bytes, skipped: pdf.skipped }
    },
    'print.cancel': () => pdfRenderer.cancel(),
    async 'print.save'() {
      const { title, bytes, forPlayers } = lastPdf ?? throwRuleViolation('Wait for the preview first.')
      const outputPath = await chooseSavePath(window, title, 'PDF', 'pdf', forPlayers ? '' : 'game master')
      if (outputPath) writePdfFile(outputPath, bytes)
      return outputPath && basename(outputPath)
    },
    'print.send': ({ campaign, ...request }) => pdfRenderer.sendToPrinter(campaign, request),
  }
}
