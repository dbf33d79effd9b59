// Runs the command line as a script does: with no display.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { ROOT } from './app'

const LAUNCHER = join(ROOT, 'build/amalgam.js')

function runProgram(program: string, args: string[]) {
  const { DISPLAY: _, ...env } = process.env
  const { status, stdout, stderr } = spawnSync(program, args, { env, encoding: 'utf8', maxBuffer: 1e9 })
  return { status, stdout, stderr, json: () => JSON.parse(stdout) }
}

export const runAmalgam = (...args: string[]) => runProgram('node', [LAUNCHER, ...args])

/** In `script`, "$@" is the whole amalgam command. */
export const runInShell = (script: string, ...args: string[]) =>
  runProgram('bash', ['-c', script, 'bash', 'node', LAUNCHER, ...args])
