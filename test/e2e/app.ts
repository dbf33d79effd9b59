// Drives the real app (Electron, IPC and SQLite) with a temporary data directory for each test.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { _electron, expect, test as base, type ElectronApplication } from '@playwright/test'
import { AppDriver } from './app-driver'

export const ROOT = resolve(import.meta.dirname, '../..')
export const ELECTRON = process.env.AMALGAM_ELECTRON_PATH!
export const getFixturePath = (name: string) => join(ROOT, 'test/fixtures', name)

export class App extends AppDriver {
  electron!: ElectronApplication
  readonly directory = mkdtempSync(join(tmpdir(), 'amalgam-test-'))
  readonly dataDirectory = join(this.directory, 'data')

  async launch(...files: string[]) {
    this.electron = await _electron.launch({
      executablePath: ELECTRON,
      args: [ROOT, `--user-data-dir=${this.dataDirectory}`, ...files],
      colorScheme: null,
    })
    this.attach(await this.electron.firstWindow())
    await this.page.locator('main').waitFor()
  }

  /** Closes the window as a user does, agrees to discard any unsaved input, and waits for the process to end. */
  async quit() {
    const closed = this.electron.waitForEvent('close')
    await this.electron.evaluate(({ app }) => void setTimeout(() => app.quit()))
    const question = this.page.getByRole('dialog', { name: 'Discard your changes?' })
    // This rejects when the window closes with no question.
    await this.click('Discard', question).catch(() => undefined)
    await closed
  }

  async restart() {
    await this.quit()
    await this.launch()
  }

  async resize(width: number, height: number) {
    await this.electron.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]!.setSize(size.width, size.height),
      { width, height },
    )
    await this.page.waitForFunction((expected) => innerWidth === expected, width)
  }

  /** Makes the native file dialogs, which Playwright cannot drive, return `path`. */
  async stubFileDialogs(path: string) {
    const installStubs = () =>
      this.electron.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async (...args: unknown[]) => {
          Object.assign(globalThis, { suggested: (args.at(-1) as { defaultPath: string }).defaultPath })
          return { canceled: false, filePath: filePath }
        }
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
      }, path)
    // The inspector's result promise can be garbage collected before Playwright reads it. The call is idempotent.
    await expect(installStubs).toPass({ timeout: 10_000 })
    return path
  }

  /** Writes `name`.png if KEEP_SCREENSHOTS names a directory. Playwright's own screenshot crops a zoomed page. */
  async saveScreenshot(name: string) {
    const outputDirectory = process.env.KEEP_SCREENSHOTS
    if (!outputDirectory) return
    await this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    )
    const base64 = await this.electron.evaluate(async ({ BrowserWindow }) => {
      const window = BrowserWindow.getAllWindows().find((each) => each.isVisible())!
      return (await window.webContents.capturePage()).toPNG().toString('base64')
    })
    writeFileSync(join(outputDirectory, `${name}.png`), base64, 'base64')
  }

  /** The default file name of the last save dialog. */
  async getSuggestedName() {
    return basename(await this.electron.evaluate(() => globalThis['suggested']))
  }
}

export const test = base.extend<{ app: App }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures that it needs from this pattern.
  app: async ({}, use, info) => {
    const app = new App()
    await app.launch()
    await use(app)
    if (info.status !== info.expectedStatus)
      await app.page.screenshot({ path: info.outputPath('failure.png') }).catch(() => undefined)
    await app.quit()
    rmSync(app.directory, { recursive: true, force: true })
    expect(app.errors).toEqual([])
  },
})

export { expect }
