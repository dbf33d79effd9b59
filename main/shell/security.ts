import { join } from 'node:path'
import { app, session, type IpcMainEvent, type IpcMainInvokeEvent, type WebPreferences } from 'electron'
import type { ChannelName } from '@shared/ipc'
import { DEV_SERVER_URL, DEV_SOCKET_URL } from './dev-server'
import { ORIGIN } from './protocol'

export const WEB_PREFERENCES: WebPreferences = {
  preload: join(__dirname, '../preload/index.cjs'),
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  // The spell checker would download dictionaries.
  spellcheck: false,
}

/** No network, no navigation, no new windows and no permissions. Must be called before the app is ready. */
export function applySecurityPolicy(): void {
  const exclusion = DEV_SERVER_URL ? `, EXCLUDE ${new URL(DEV_SERVER_URL).hostname}` : ''
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${exclusion}`)
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      // Vite reloads the page after a change that it cannot apply in place.
      if (!(DEV_SERVER_URL && event.url === contents.getURL())) event.preventDefault()
    })
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
  })
  app.once('ready', () => {
    const { defaultSession } = session
    defaultSession.setSpellCheckerLanguages([])
    defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false))
    defaultSession.setPermissionCheckHandler(() => false)
    defaultSession.on('will-download', (event) => event.preventDefault())
    const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*']
    defaultSession.webRequest.onBeforeRequest({ urls }, ({ url }, respond) =>
      respond({ cancel: !(DEV_SOCKET_URL && url.startsWith(DEV_SOCKET_URL)) }),
    )
  })
}

export const isTrustedSender = ({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
  senderFrame?.parent === null && senderFrame.url.startsWith(`${ORIGIN}/`)

const PRINT_PAGE_CHANNELS: readonly unknown[] = ['paper.next', 'paper.ready'] satisfies ChannelName[]

/** The web contents with `mainContentsId` may use every channel, and any other only those of the print page. */
export const isAuthorized = (
  event: IpcMainEvent | IpcMainInvokeEvent,
  channelName: unknown,
  mainContentsId: number,
): boolean =>
  isTrustedSender(event) && (event.sender.id === mainContentsId || PRINT_PAGE_CHANNELS.includes(channelName))
