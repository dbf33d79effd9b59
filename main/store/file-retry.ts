// On Windows, rename and delete fail while a virus scanner, sync client or viewer has the file open.
import { renameSync, rmSync } from 'node:fs'
import { basename } from 'node:path'
import { throwStorageError } from './storage-error'

const RETRY_COUNT = 20
const RETRY_DELAY_MS = 100
const FILE_IN_USE_CODES = ['EPERM', 'EBUSY']

function retryWhileInUse(path: string, operation: () => void): void {
  for (let retryIndex = 0; retryIndex <= RETRY_COUNT; retryIndex++) {
    if (retryIndex > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_DELAY_MS)
    try {
      return operation()
    } catch (error) {
      if (!FILE_IN_USE_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error
    }
  }
  throwStorageError(`Another program has “${basename(path)}” open. Close it there and try again.`)
}

/** `reportedPath` is the path that the error names if the file stays in use. */
export function renameFile(sourcePath: string, targetPath: string, reportedPath: string = targetPath): void {
  retryWhileInUse(reportedPath, () => renameSync(sourcePath, targetPath))
}

/** Does nothing if `path` does not exist. */
export function removeFile(path: string): void {
  retryWhileInUse(path, () => rmSync(path, { force: true }))
}

/** The database goes first: if it is in use, its write-ahead log must stay with it. */
export function removeDatabase(file: string): void {
  for (const suffix of ['', '-wal', '-shm', '-journal']) removeFile(file + suffix)
}
