import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { app } from 'electron'
import { runWithTemporaryProfile } from './cli/profile'
import { isCommandLine } from './cli/usage'
import { PROFILE_VARIABLE } from './print/subprocess-options'
import { runDesktop } from './shell/desktop'
import { registerScheme } from './shell/protocol'
import { applySecurityPolicy } from './shell/security'

const ELECTRON_SWITCHES = /^--(no-sandbox|ozone-platform|user-data-dir|inspect|remote-debugging-port|log-level)/
// When unpackaged, the first argument after the switches is the app directory.
const args = process.argv
  .slice(1)
  .filter((arg) => !ELECTRON_SWITCHES.test(arg))
  .slice(app.isPackaged ? 0 : 1)

registerScheme()
applySecurityPolicy()
if (isCommandLine(args)) {
  const profileDirectory = process.env[PROFILE_VARIABLE]
  if (profileDirectory) {
    app.setPath('userData', profileDirectory)
    void import('./cli/electron').then(({ runInElectron }) => runInElectron(args))
  } else app.exit(runWithTemporaryProfile())
} else {
  enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'))
  void runDesktop(args)
}
