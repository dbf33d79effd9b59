// Paths come from system dialogs and drops, never from the renderer.
import { dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron'
import { attempt } from 'es-toolkit'
import sanitize from 'sanitize-filename'
import { getPreferences, tryUpdatePreferences } from './preferences'

const MAX_TITLE_LENGTH = 60
/** File systems allow 255 bytes, and the suffix, the extension and a temporary name need some of them. */
const MAX_TITLE_BYTES = 180

function formatFileName(title: string, suffix: string, extension: string): string {
  const truncated = [...title.replaceAll(' · ', ' - ')].slice(0, MAX_TITLE_LENGTH)
  while (Buffer.byteLength(truncated.join('')) > MAX_TITLE_BYTES) truncated.pop()
  const stem = sanitize(truncated.join(''), { replacement: ' ' })
    .replace(/^[. ]+/, '')
    .trim()
  return `${stem || 'Amalgam'}${suffix && ` (${suffix})`}.${extension}`
}

/** `getPath` throws on Windows when Documents is redirected to an unavailable share. */
const getDefaultDirectory = (): string =>
  getPreferences().lastDirectory ?? attempt(() => app.getPath('documents'))[1] ?? ''

function recordDirectory(path: string | undefined): string | null {
  if (path) tryUpdatePreferences({ lastDirectory: dirname(path) })
  return path || null
}

/** `suffix` goes in brackets after `title`, and is never truncated. Resolves with null if the user cancels. */
export async function chooseSavePath(
  window: BrowserWindow,
  title: string,
  typeName: string,
  extension: string,
  suffix: string = '',
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(getDefaultDirectory(), formatFileName(title, suffix, extension)),
    filters: [{ name: typeName, extensions: [extension] }],
  })
  return canceled ? null : recordDirectory(filePath)
}

export async function chooseFile(window: BrowserWindow, filters: FileFilter[]): Promise<string | null> {
  const defaultPath = getDefaultDirectory()
  const { filePaths } = await dialog.showOpenDialog(window, { defaultPath, filters, properties: ['openFile'] })
  return recordDirectory(filePaths[0])
}
