// Long jobs print in a second Electron process. Chromium tags a PDF on the main thread, about 2 ms a sheet, and
// cannot be interrupted. A subprocess blocks no window, and exits on cancellation.
import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { app } from 'electron'
import type { PrintRequest } from '@shared/print'
import type { Progress } from '../jobs/jobs'
import { waitForWorkerResult } from '../jobs/messages'
import type { Pdf } from './print-job'
import { PRINT_SUBPROCESS_COMMAND, PROFILE_VARIABLE } from './subprocess-options'

export interface SubprocessRequest {
  file: string
  request: PrintRequest
}

/** Resolves with null if `cancelled` resolves first. */
export function printInSubprocess(
  subprocessRequest: SubprocessRequest,
  progress: Progress,
  cancelled: Promise<null>,
): Promise<Pdf | null> {
  const args = [
    ...(app.isPackaged ? [] : [app.getAppPath()]),
    ...(app.commandLine.hasSwitch('no-sandbox') ? ['--no-sandbox'] : []),
    PRINT_SUBPROCESS_COMMAND,
  ]
  const subprocess = spawn(process.execPath, args, {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
    // The subprocess can outlive the app, so it reuses one profile: nobody could delete a temporary one.
    env: { ...process.env, [PROFILE_VARIABLE]: join(app.getPath('userData'), 'Print Profile') },
  })
  const disconnected = new Promise<never>((_, reject) =>
    subprocess.on('disconnect', () => reject(new Error('The print subprocess exited before it returned a PDF.'))),
  )
  const result = waitForWorkerResult<Pdf>(subprocess, progress)
  subprocess.send(subprocessRequest)
  // It quits when the channel closes, and so also if this process dies.
  return Promise.race([cancelled, result, disconnected]).finally(() => subprocess.connected && subprocess.disconnect())
}
