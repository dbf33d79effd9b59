// The commands that need Chromium: `pdf` and the print subprocess.
import { app } from 'electron'
import { PRINT_SUBPROCESS_COMMAND } from '../print/subprocess-options'
import { runCommandLine } from './commands'
import { renderStandalonePdf, runPrintSubprocess } from './standalone'

export async function runInElectron(args: string[]): Promise<void> {
  app.on('window-all-closed', () => undefined)
  // Chromium turns SIGINT and SIGTERM into a normal quit, whose exit status is 0.
  app.on('will-quit', () => app.exit(1))
  app.exit(
    await (args[0] === PRINT_SUBPROCESS_COMMAND ? runPrintSubprocess() : runCommandLine(args, renderStandalonePdf)),
  )
}
