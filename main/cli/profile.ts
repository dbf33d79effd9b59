import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { app } from 'electron'
import { PROFILE_VARIABLE } from '../print/subprocess-options'

/**
 * Runs this command again in a subprocess, and returns its exit status. A temporary Chromium profile keeps it away
 * from the user's campaigns. Chromium writes to its profile while it exits, so only a parent can delete that.
 */
export function runWithTemporaryProfile(): number {
  const profileDirectory = mkdtempSync(join(tmpdir(), 'amalgam-'))
  app.setPath('userData', profileDirectory)
  // Ctrl+C reaches the subprocess too, and this process must outlive it.
  process.on('SIGINT', () => undefined)
  const { status, signal, error } = spawnSync(process.execPath, process.argv.slice(1), {
    stdio: 'inherit',
    env: { ...process.env, [PROFILE_VARIABLE]: profileDirectory },
  })
  rmSync(profileDirectory, { recursive: true, force: true, maxRetries: 10 })
  if (status === null) console.error(`amalgam: The subprocess failed (${error?.message ?? signal}).`)
  return status ?? 1
}
