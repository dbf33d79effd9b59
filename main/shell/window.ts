import { join } from 'node:path'
import { BrowserWindow, nativeTheme, screen } from 'electron'
import type { MainEvent } from '@shared/ipc'
import { showContextMenu } from './menu'
import { getPreferences, tryUpdatePreferences } from './preferences'
import { ORIGIN } from './protocol'
import { WEB_PREFERENCES } from './security'
import { MIN_WINDOW_SIZE, fitWindowBounds } from './window-bounds'
import { enableZoom } from './zoom'

/** How long an unresponsive renderer may delay closing. */
const FLUSH_TIMEOUT_MS = 3_000

export class MainWindow {
  readonly window: BrowserWindow
  /** The notification to show when the renderer next loads. */
  pendingNotification: string | null = null
  private isFlushed = false
  private flushTimeout: NodeJS.Timeout | undefined

  constructor() {
    const { bounds, maximized, theme } = getPreferences()
    if (theme !== 'system') nativeTheme.themeSource = theme
    const workAreas = screen.getAllDisplays().map(({ workArea }) => workArea)
    const primaryArea = screen.getPrimaryDisplay().workArea
    this.window = new BrowserWindow({
      ...fitWindowBounds(bounds, primaryArea, workAreas),
      minWidth: Math.min(MIN_WINDOW_SIZE.width, primaryArea.width),
      minHeight: Math.min(MIN_WINDOW_SIZE.height, primaryArea.height),
      title: 'Amalgam',
      icon: process.platform === 'linux' ? join(__dirname, '../../build/icons/window.png') : undefined,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#14131b' : '#f6f4f0',
      webPreferences: WEB_PREFERENCES,
    })
    if (maximized) this.window.maximize()
    this.window.on('close', (event) => {
      if (this.isFlushed) return
      // The renderer first saves its pending edits.
      event.preventDefault()
      this.sendEvent({ type: 'flush' })
      this.flushTimeout ??= setTimeout(() => this.finishClosing(), FLUSH_TIMEOUT_MS).unref()
    })
    // Windows sends no quit event on shutdown. It waits while the flush and the final backup run.
    this.window.on('query-session-end', (event) => {
      event.preventDefault()
      this.window.close()
    })
    enableZoom(this.window.webContents)
    this.window.webContents.on('context-menu', (_event, parameters) => showContextMenu(this.window, parameters))
    this.window.webContents.on('render-process-gone', () => {
      this.pendingNotification =
        'The window crashed and has been reopened. Every finished step was saved; check anything that you were still typing.'
      // Reloading from inside this event crashes the main process.
      setTimeout(() => this.window.isDestroyed() || this.window.webContents.reload())
    })
    void this.window.loadURL(`${ORIGIN}/index.html`)
  }

  sendEvent(event: MainEvent): void {
    if (!this.window.isDestroyed()) this.window.webContents.send('signal', event)
  }

  finishClosing(): void {
    if (this.isFlushed) return
    this.isFlushed = true
    const windowState = { bounds: this.window.getNormalBounds(), maximized: this.window.isMaximized() }
    this.window.close()
    tryUpdatePreferences(windowState)
  }

  /** The page has unsaved text, and is asking the user about it. */
  cancelClosing(): void {
    clearTimeout(this.flushTimeout)
    this.flushTimeout = undefined
    this.show()
  }

  show(): void {
    if (this.window.isMinimized()) this.window.restore()
    this.window.focus()
  }
}
