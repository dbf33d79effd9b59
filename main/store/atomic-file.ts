// The one way to create or replace a file: the target has either its old contents or all of the new ones.
import { randomBytes } from 'node:crypto'
import { chmodSync, closeSync, fsyncSync, openSync, realpathSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { removeFile, renameFile } from './file-retry'
import { throwStorageError } from './storage-error'

/** Flushes the finished file at `temporaryPath` to the disk, and renames it to `path`. */
export function commitFile(temporaryPath: string, path: string): void {
  const descriptor = openSync(temporaryPath, 'r+')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
  renameFile(temporaryPath, path)
}

/** Follows a symbolic link at `path`, and keeps the permissions of the file that it replaces. */
export function writeFileAtomically(path: string, data: string | Uint8Array): void {
  const existing = statSync(path, { throwIfNoEntry: false })
  if (existing && !existing.isFile()) throwStorageError(`“${path}” is not a regular file, so it was not replaced.`)
  const targetPath = existing ? realpathSync(path) : path
  const temporaryPath = join(dirname(targetPath), `.amalgam-${randomBytes(6).toString('hex')}.partial`)
  try {
    writeFileSync(temporaryPath, data, { flag: 'wx', mode: existing ? 0o600 : 0o666 })
    const [writtenBytes, expectedBytes] = [statSync(temporaryPath).size, Buffer.byteLength(data)]
    if (writtenBytes !== expectedBytes) {
      throwStorageError(
        `“${basename(path)}” was not saved: only ${writtenBytes} of ${expectedBytes} bytes were written.`,
      )
    }
    if (existing && statSync(temporaryPath).mode !== existing.mode) chmodSync(temporaryPath, existing.mode | 0o200)
    commitFile(temporaryPath, targetPath)
  } finally {
    removeFile(temporaryPath)
  }
}
