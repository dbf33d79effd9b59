// The desktop lifecycle: the single-instance lock, the main window and file-open events.
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Menu, app, dialog, ipcMain } from 'electron'
import { getErrorMessage } from '@shared/errors'
import type { Backend } from './backend'
import { DEV_SERVER_URL } from './dev-server'
import { setMenu } from './menu'
import { registerProtocolHandler } from './protocol'
import { isAuthorized } from './security'
import { MainWindow } from './window'
import { changeZoom } from './zoom'

export async function runDesktop(args: string[]): Promise<void> {
  const fileArguments = args.filter((arg) => !arg.startsWith('-'))
  const files = fileArguments.map((arg) => (arg.startsWith('file:') ? fileURLToPath(arg) : resolve(arg)))
  // `npm run dev` starts the rebuilt app while the previous one is still closing.
  if (!DEV_SERVER_URL && !app.requestSingleInstanceLock({ files })) return app.quit()

  const backend = Promise.withResolvers<Backend>()
  const openFile = (path: string): void => void backend.promise.then((ready) => ready.openFile(path))
  let isClosing = false
  /** Set when a launch arrives during the final backup: the files to open after a restart. */
  let relaunchFiles: string[] | undefined
  function handleLaunch(paths: string[]): void {
    if (isClosing) return void (relaunchFiles = [...(relaunchFiles ?? []), ...paths])
    void backend.promise.then(() => main.show())
    paths.forEach(openFile)
  }
  files.forEach(openFile)
  app.on('second-instance', (_event, _argv, _directory, data) =>
    handleLaunch((data as { files?: string[] } | null)?.files ?? []),
  )
  app.on('open-file', (event, path) => {
    event.preventDefault()
    handleLaunch([path])
  })
  Menu.setApplicationMenu(null)
  await app.whenReady()

  registerProtocolHandler(async (campaign, hash) => (await backend.promise).getPortrait(campaign, hash))
  setMenu(
    (action) => main.sendEvent({ type: 'action', action }),
    (change) => changeZoom(main.window.webContents, change),
  )
  const main = new MainWindow()
  const mainContentsId = main.window.webContents.id
  ipcMain.handle('invoke', async (event, name: unknown, input: unknown) =>
    isAuthorized(event, name, mainContentsId) ? (await backend.promise).handleRequest(name, input) : null,
  )
  ipcMain.on('drop', (event, path: unknown) => {
    if (isAuthorized(event, 'drop', mainContentsId) && typeof path === 'string' && path) openFile(path)
  })

  function exitApp(): void {
    const switches = process.argv.slice(1).filter((arg) => !fileArguments.includes(arg))
    if (relaunchFiles) app.relaunch({ args: [...switches, ...relaunchFiles] })
    app.exit()
  }
  // The final backup must run first, so neither Quit nor the last window may end the process.
  app.on('window-all-closed', () => undefined)
  app.on('will-quit', (event) => event.preventDefault())
  main.window.on('closed', () => {
    isClosing = true
    void backend.promise.then((ready) => ready.shutDown()).finally(exitApp)
  })

  try {
    backend.resolve((await import('./backend')).startBackend(main))
  } catch (error) {
    dialog.showErrorBox(
      'Amalgam cannot start',
      `Its data directory, ${app.getPath('userData')}, cannot be used. ${getErrorMessage(error)}`,
    )
    app.exit(1)
  }
}
