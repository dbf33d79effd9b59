import type { CampaignRepository } from '../campaign/campaign-repository'
import type { Progress } from '../jobs/jobs'
import type { printInSubprocess } from '../print/subprocess'
import { PdfRenderer } from '../print/pdf-renderer'
import { ORIGIN } from './protocol'
import { WEB_PREFERENCES } from './security'

export const createPdfRenderer = (
  repository: Pick<CampaignRepository, 'withCampaign'>,
  progress: Progress,
  subprocessPrinter?: typeof printInSubprocess,
): PdfRenderer =>
  new PdfRenderer(
    repository,
    progress,
    { url: `${ORIGIN}/print.html`, webPreferences: WEB_PREFERENCES },
    subprocessPrinter,
  )
