// Launches and drives the app and the baseline window.
import { _electron, type Page } from '@playwright/test'
import type { InputOf, OutputOf } from '@shared/channel'
import type { Bridge, ChannelName, Channels, CommandName, Commands } from '@shared/ipc'

export type IpcRequest = { [Name in ChannelName]: [Name, InputOf<Channels[Name]>] }[ChannelName]

async function launchElectron(appDirectory: string, dataDirectory: string, readySelector: string, args: string[] = []) {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env as Record<string, string>
  const rootArgs = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const startTime = performance.now()
  const electron = await _electron.launch({
    executablePath: process.env.AMALGAM_ELECTRON_PATH,
    args: [appDirectory, `--user-data-dir=${dataDirectory}`, ...rootArgs, ...args],
    env,
  })
  const page = await electron.firstWindow()
  await page.waitForFunction((selector) => document.querySelector(selector), readySelector)
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
  return { electron, page, launchMs: performance.now() - startTime }
}
export type RunningApp = Awaited<ReturnType<typeof launchElectron>>

export const launchApp = (dataDirectory: string) => launchElectron('.', dataDirectory, '[aria-label="Characters"] a')
export const launchBaseline = (dataDirectory: string, args: string[] = []) =>
  launchElectron('test/bench/baseline', dataDirectory, 'button', args)

/** Sends `requests` in sequence from the renderer. Returns their total milliseconds and the last result. */
const sendRequests = ({ page }: RunningApp, requests: [string, unknown][]) =>
  page.evaluate(async (requests) => {
    const { amalgam } = window as unknown as { amalgam: Bridge }
    const startTime = performance.now()
    let lastValue: unknown
    for (const [name, input] of requests) {
      const result = await amalgam.invoke(name as ChannelName, input as never)
      if (!result.ok) throw new Error(`Request "${name}" failed: ${result.error.message}`)
      lastValue = result.value
    }
    // Copying a PDF to this process would be slow.
    return {
      durationMs: performance.now() - startTime,
      lastValue: requests[0]?.[0] === 'print.make' ? null : lastValue,
    }
  }, requests)

export const measureRequests = async (app: RunningApp, ...requests: IpcRequest[]) =>
  (await sendRequests(app, requests)).durationMs

export const invokeChannel = async <Name extends ChannelName>(
  app: RunningApp,
  name: Name,
  input: InputOf<Channels[Name]>,
) => (await sendRequests(app, [[name, input]])).lastValue as OutputOf<Channels[Name]>

export const createCommandRequest = <Name extends CommandName>(
  campaign: string,
  command: Name,
  payload: Commands[Name],
): IpcRequest => ['run', { campaign, command, payload }]

/** Makes the system's open and save dialogs return `path`. */
export const stubFileDialogs = ({ electron }: RunningApp, path: string) =>
  electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
  }, path)

export async function openScreen(page: Page, name: string) {
  await page.getByRole('navigation', { name: 'Campaign' }).getByRole('link', { name, exact: true }).click()
  await page.locator('nav [aria-current=page]', { hasText: name }).waitFor()
}

export async function pickCharacter(page: Page, pickerName: string, name: string) {
  // Two clicks at one point would count as a double click.
  await page.mouse.move(0, 0)
  await page.getByRole('button', { name: pickerName, exact: true }).click()
  await page.getByLabel(/^Search: /).fill(name)
  await page
    .getByRole('option')
    .filter({ has: page.getByText(name, { exact: true }) })
    .first()
    .click()
}
