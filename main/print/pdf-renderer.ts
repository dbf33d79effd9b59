// Lays out a job's parts in a hidden window, and prints that window.
import { BrowserWindow, type WebContents, type WebPreferences } from 'electron'
import { throwRuleViolation } from '@shared/errors'
import type { OutputOf } from '@shared/channel'
import type { PrintPart, PrintRequest, printChannels } from '@shared/print'
import type { CampaignRepository } from '../campaign/campaign-repository'
import type { Progress } from '../jobs/jobs'
import type { printInSubprocess } from './subprocess'
import { createPrintJob, type Pdf, type PrintJob } from './print-job'

const PARTS_PER_BATCH = 10
/** A job of this size finishes sooner than a subprocess starts. */
const MAX_IN_PROCESS_PARTS = 25

/** How to load the page that lays out the parts. */
export interface PrintPage {
  url: string
  webPreferences: WebPreferences
}

interface ActiveJob {
  /** Identifies the job in each request, since a cancelled page's requests can arrive after the next job starts. */
  ticket: number
  campaign: string
  file: string
  request: PrintRequest
  job: PrintJob
  sentPartCount: number
  laidOut: PromiseWithResolvers<void>
  cancelled: PromiseWithResolvers<null>
}

export class PdfRenderer {
  private activeJob: ActiveJob | null = null
  private lastTicket = 0

  constructor(
    private readonly repository: Pick<CampaignRepository, 'withCampaign'>,
    private readonly progress: Progress,
    private readonly page: PrintPage,
    private readonly subprocessPrinter?: typeof printInSubprocess,
  ) {}

  /** Resolves with null if the job is cancelled, or superseded by a later one. */
  async renderPdf(campaign: string, request: PrintRequest): Promise<Pdf | null> {
    const activeJob = await this.beginJob(campaign, request)
    const options = {
      pageSize: request.paper,
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    }
    if (this.subprocessPrinter && activeJob.job.parts.length > MAX_IN_PROCESS_PARTS)
      return this.subprocessPrinter({ file: activeJob.file, request }, this.progress, activeJob.cancelled.promise)
    const bytes = await this.printInHiddenWindow(activeJob, (contents) => contents.printToPDF(options))
    return bytes && { title: activeJob.job.title, bytes, skipped: [...activeJob.job.skipped] }
  }

  /** Resolves with false if the user cancels. */
  async sendToPrinter(campaign: string, request: PrintRequest): Promise<boolean> {
    const failure = await this.printInHiddenWindow(
      await this.beginJob(campaign, request),
      (contents) =>
        new Promise<string>((resolve) =>
          contents.print({ pageSize: request.paper, printBackground: true }, (ok, reason) => resolve(ok ? '' : reason)),
        ),
    )
    if (failure && !/cancel/i.test(failure))
      throwRuleViolation(`It could not be sent to a printer (${failure}). Save it as a PDF instead.`)
    return failure === ''
  }

  cancel(): void {
    this.activeJob?.cancelled.resolve(null)
    this.activeJob = null
  }

  getNextParts(ticket: number): Promise<OutputOf<(typeof printChannels)['paper.next']>> {
    const activeJob =
      this.activeJob?.ticket === ticket ? this.activeJob : throwRuleViolation(`Print job ${ticket} has ended.`)
    const { campaign, request, job } = activeJob
    return this.repository.withCampaign(campaign, (openCampaign) => {
      // An empty batch ends the job, so a batch of skipped parts is followed by the next one.
      let parts: PrintPart[] = []
      while (parts.length === 0 && activeJob.sentPartCount < job.parts.length)
        parts = job.parts
          .slice(activeJob.sentPartCount, (activeJob.sentPartCount += PARTS_PER_BATCH))
          .flatMap((getPart) => getPart() ?? [])
      this.progress(
        parts.length > 0 ? 'Laying out' : 'Making the pages',
        0.6 * Math.min(1, activeJob.sentPartCount / job.parts.length),
      )
      return { campaign, campaignName: openCampaign.createReader().campaign.name, paper: request.paper, parts }
    })
  }

  markPageReady(ticket: number, problem: string | null): void {
    if (this.activeJob?.ticket !== ticket) return
    if (problem) this.activeJob.laidOut.reject(new Error(problem))
    else this.activeJob.laidOut.resolve()
  }

  /** A new job cancels the previous one. */
  private async beginJob(campaign: string, request: PrintRequest): Promise<ActiveJob> {
    const { job, file } = await this.repository.withCampaign(campaign, (openCampaign) => ({
      job: createPrintJob(openCampaign, request),
      file: openCampaign.store.file,
    }))
    this.cancel()
    return (this.activeJob = {
      ticket: ++this.lastTicket,
      campaign,
      file,
      request,
      job,
      sentPartCount: 0,
      laidOut: Promise.withResolvers(),
      cancelled: Promise.withResolvers(),
    })
  }

  private printInHiddenWindow<T>(
    activeJob: ActiveJob,
    print: (contents: WebContents) => Promise<T>,
  ): Promise<T | null> {
    const window = new BrowserWindow({
      show: false,
      webPreferences: { ...this.page.webPreferences, backgroundThrottling: false },
    })
    const crashed = new Promise<never>((_, reject) =>
      window.webContents.once('render-process-gone', () =>
        reject(new Error('The print window crashed during layout.')),
      ),
    )
    const laidOut = Promise.all([window.loadURL(`${this.page.url}#${activeJob.ticket}`), activeJob.laidOut.promise])
    const printed = Promise.race([activeJob.cancelled.promise, laidOut]).then(
      (ready) => ready && print(window.webContents),
    )
    // Electron serialises printToPDF calls, so destroying the window during one would fail every later call.
    const finished = Promise.race([printed, crashed]).finally(() => window.destroy())
    return Promise.race([activeJob.cancelled.promise, finished])
  }
}
