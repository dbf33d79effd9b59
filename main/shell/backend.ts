// The IPC handlers and the services behind them. Loaded in parallel with the page.
import { app, clipboard, nativeTheme } from 'electron'
import type { Result } from '@shared/errors'
import { queries, type Channels, type CommandName, type Handlers, type Queries, type appChannels } from '@shared/ipc'
import { getKeys } from '@shared/text'
import { runQuery } from '../campaign/queries'
import { CampaignRepository } from '../campaign/campaign-repository'
import { runJobInWorker } from '../jobs/run'
import { printInSubprocess } from '../print/subprocess'
import { createBackupHandlers } from './backup-handlers'
import { createExportHandlers } from './export-handlers'
import { createImportHandlers, registerImportSource } from './import-handlers'
import { handleRequest } from './ipc'
import { updatePreferences, getPreferences } from './preferences'
import { createPrintHandlers } from './print-handlers'
import { createPdfRenderer } from './print-window'
import type { MainWindow } from './window'

const FIRST_BACKUP_MS = 30_000
const BACKUP_EVERY_MS = 15 * 60_000
const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE', 'CR', 'GT', 'PA', 'DO', 'SV', 'NI', 'PR', 'BZ']

export interface Backend {
  handleRequest(name: unknown, input: unknown): Promise<Result<unknown>>
  getPortrait(campaign: string, hash: string): Promise<Buffer | undefined>
  openFile(path: string): void
  /** Takes a last backup and closes every campaign. */
  shutDown(): Promise<void>
}

export function startBackend(main: MainWindow): Backend {
  const reportProgress = (label: string, done: number): void => main.sendEvent({ type: 'progress', label, done })
  const repository = new CampaignRepository({
    dataDirectory: app.getPath('userData'),
    runJob: runJobInWorker,
    getSecondBackupDirectory: () => getPreferences().backupFolder,
    notify: (message) => main.sendEvent({ type: 'notice', message }),
    onChange: (campaign, notice) => main.sendEvent({ type: 'changed', campaign, ...notice }),
  })
  const pdfRenderer = createPdfRenderer(repository, reportProgress, printInSubprocess)
  /** Files opened from the desktop before the page could listen. */
  let pendingImports: string[] | null = []

  const appHandlers: Handlers<typeof appChannels> = {
    'app.start'() {
      const { campaign, theme, paper } = getPreferences()
      const start = {
        campaign,
        theme,
        imports: pendingImports ?? [],
        notice: main.pendingNotification ?? repository.shutdownLog.takeNotice(),
      }
      ;[pendingImports, main.pendingNotification] = [null, null]
      return { ...start, paper: paper ?? (LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4') }
    },
    'app.theme': ({ theme }) => updatePreferences({ theme: (nativeTheme.themeSource = theme) }),
    'app.visit': ({ campaign }) => updatePreferences({ campaign }),
    'app.paper': ({ paper }) => updatePreferences({ paper }),
    'app.flushed': ({ canClose }) => (canClose ? void setImmediate(() => main.finishClosing()) : main.cancelClosing()),
    'app.editText': ({ action }) => main.window.webContents[action](),
    'app.copy': ({ text }) => clipboard.writeText(text),
    'portrait.store': ({ campaign, bytes }) =>
      repository.withCampaign(campaign, (openCampaign) => openCampaign.storePortrait(bytes)),
    'campaigns.list': () => repository.list(),
    'campaigns.create': ({ name, game }) => repository.create(name, game),
    async 'campaigns.sample'({ game }) {
      const { name, fill } = (await import('../campaign/samples')).SAMPLES[game]
      return repository.create(name, game, fill)
    },
    run: ({ campaign, command, payload, override }) =>
      repository.withCampaign(campaign, (openCampaign) =>
        openCampaign.runCommand(command as CommandName, payload as never, override),
      ),
    undo: ({ campaign }) => repository.withCampaign(campaign, (openCampaign) => openCampaign.undo()),
    redo: ({ campaign }) => repository.withCampaign(campaign, (openCampaign) => openCampaign.redo()),
    queryBatch: ({ queries: requests }) =>
      Promise.all(
        requests.map(async ({ name, input }) => JSON.stringify(await handleRequest(queryHandlers, name, input))),
      ),
  }
  const queryHandlers = Object.fromEntries(
    getKeys(queries).map((name) => [
      name,
      (input: { campaign: string }) =>
        repository.withCampaign(input.campaign, (openCampaign) => runQuery(openCampaign, name, input as never)),
    ]),
  ) as unknown as Handlers<Queries>
  const handlers: Handlers<Channels> = {
    ...appHandlers,
    ...queryHandlers,
    ...createBackupHandlers(repository, main.window),
    ...createExportHandlers(repository, main.window, reportProgress),
    ...createImportHandlers(repository, main.window, reportProgress),
    ...createPrintHandlers(pdfRenderer, main.window),
  }

  setTimeout(() => void repository.backUpChanged(), FIRST_BACKUP_MS).unref()
  setInterval(() => void repository.backUpChanged(), BACKUP_EVERY_MS).unref()
  return {
    handleRequest: (name, input) => handleRequest(handlers, name, input),
    getPortrait: (campaign, hash) => repository.withCampaign(campaign, ({ store }) => store.getPortrait(hash)),
    openFile(path) {
      const source = registerImportSource({ path })
      if (pendingImports) pendingImports.push(source)
      else main.sendEvent({ type: 'import', source })
    },
    async shutDown() {
      pdfRenderer.cancel()
      await repository.shutDown()
    },
  }
}
