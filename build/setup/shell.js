import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))
export const isRoot = process.getuid?.() === 0

/** Set-up logs to standard error, so that standard output holds only the command line's result. */
export const STDERR_ONLY = /** @type {['ignore', 2, 2]} */ (['ignore', 2, 2])

/** An expected failure, reported by its message with no stack trace. */
export class SetupError extends Error {}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runProgram(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options })
  if (error) throw new SetupError(`${program} could not be run: ${error.message}`)
  if (status !== 0) throw new SetupError(`The step above exited with status ${status}.`)
}

/**
 * Returns the standard output of `program`, or an empty string if it is not installed.
 * @param {string} program
 * @param {string[]} args
 * @returns {string}
 */
export const captureOutput = (program, args) => spawnSync(program, args, { encoding: 'utf8' }).stdout ?? ''

/** @param {string[]} args */
export function runNpm(args) {
  // On Windows npm is a .cmd file, which only a shell can start.
  runProgram('npm', args, { shell: process.platform === 'win32', stdio: STDERR_ONLY })
}

/**
 * Runs every script to its end, then throws if any failed.
 * @param {Record<string, string[]>} argsByName
 */
export async function runNodeScriptsInParallel(argsByName) {
  const failedNames = await Promise.all(
    Object.entries(argsByName).map(async ([name, args]) => {
      const [status] = await once(spawn(process.execPath, args, { cwd: root, stdio: 'inherit' }), 'exit')
      return status === 0 ? [] : [name]
    }),
  ).then((results) => results.flat())
  if (failedNames.length > 0) throw new SetupError(`Failed: ${failedNames.join(', ')}.`)
}

/** @param {() => unknown} task */
export async function runAndReportErrors(task) {
  try {
    await task()
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    console.error(error.message)
    process.exitCode = 1
  }
}
