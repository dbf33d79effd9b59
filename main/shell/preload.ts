import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge, MainEvent } from '@shared/ipc'

const bridge: Bridge = {
  invoke: (name, input) => ipcRenderer.invoke('invoke', name, input),
  listen: (listener) => void ipcRenderer.on('signal', (_event, mainEvent: MainEvent) => listener(mainEvent)),
  // A File constructed by a script has no path; only a dropped one does.
  drop: (file) => ipcRenderer.send('drop', webUtils.getPathForFile(file)),
}

contextBridge.exposeInMainWorld('amalgam', bridge)
