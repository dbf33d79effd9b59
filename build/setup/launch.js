import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { findElectron } from './electron.js'
import { SetupError, isRoot, captureOutput, root } from './shell.js'

// SQLite's binary needs a newer Node than the machine may have, so code that loads it runs on Electron's.
export const AS_NODE = { ELECTRON_RUN_AS_NODE: '1' }

export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/**
 * Returns the command, wrapped in xvfb-run if there is no display.
 * @param {string} program
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function withDisplay(program, args) {
  if (hasDisplay) return [program, args]
  if (!captureOutput('sh', ['-c', 'command -v xvfb-run']))
    throw new SetupError('That needs a display. Install xvfb and xauth, or use a desktop session.')
  // xvfb-run sends standard error to standard output, so the original is passed as descriptor 9.
  return [
    'sh',
    ['-c', `exec xvfb-run -a -s '-screen 0 1920x1200x24' sh -c 'exec "$@" 2>&9' sh "$@" 9>&2`, 'sh', program, ...args],
  ]
}

/**
 * Runs `program` until it exits, and returns its exit status.
 * @param {string} program
 * @param {string[]} args
 * @param {string | undefined} cwd
 * @param {NodeJS.ProcessEnv} variables
 */
function spawnAndWait(program, args, cwd, variables) {
  const env = { ...process.env, ...variables }
  const { status, signal, error } = spawnSync(program, args, { cwd, env, stdio: 'inherit' })
  if (error) throw new SetupError(`${program} could not be started: ${error.message}`)
  if (status === null) throw new SetupError(`${program} was terminated by ${signal}.`)
  return status
}

/**
 * Opens the app or runs a command, and returns its exit status.
 * @param {string[]} args
 * @param {string} [cwd]
 */
export function launchElectron(args, cwd) {
  const electron = findElectron()
  const [command = ''] = args
  if (['sheets', 'preview', 'odds', 'library', '--gm', '--players', '--help', '-h'].includes(command))
    return spawnAndWait(electron, [join(root, 'out/main/cli.cjs'), ...args], cwd, AS_NODE)

  // On Linux the launcher script explains a sandbox failure.
  const [program, ...launcherArgs] =
    process.platform === 'linux' ? ['sh', join(root, 'build/setup/amalgam.sh')] : [electron]
  const appArgs = [...launcherArgs, root, ...(isRoot ? ['--no-sandbox'] : []), ...args]
  const variables = { AMALGAM_EXECUTABLE: electron }
  if (command === 'pdf') return spawnAndWait(...withDisplay(program, [...appArgs, '--log-level=3']), cwd, variables)
  if (hasDisplay) return spawnAndWait(program, appArgs, cwd, variables)
  throw new SetupError(
    'Amalgam needs a display. Start it from a desktop session, or under xvfb-run. For the command line, see --help.',
  )
}
