import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { STDERR_ONLY, SetupError, isRoot, runNpm, captureOutput, root, runProgram } from './shell.js'

export function installNpmPackages() {
  const stampPath = join(root, 'node_modules', '.installed-lock')
  const lockHash = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex')
  if (existsSync(stampPath) && readFileSync(stampPath, 'utf8') === lockHash) return
  // No package needs its install script, and better-sqlite3's would ask for a compiler.
  runNpm(['ci', '--ignore-scripts', '--include=dev', '--loglevel=error'])
  writeFileSync(stampPath, lockHash)
}

export const RUNTIME_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core']
export const TEST_PACKAGES = [...RUNTIME_PACKAGES, 'xvfb', 'xauth', 'poppler-utils', 'fonts-noto-cjk', '7zip']

/** @param {string[]} names Debian's names; other systems come with these libraries or name them differently. */
export function installSystemPackages(names) {
  if (!existsSync('/etc/debian_version')) return
  const status = captureOutput('dpkg-query', [
    '-W',
    '-f=${db:Status-Abbrev}${Package}\n',
    ...names.flatMap((name) => [name, `${name}t64`]),
  ])
  const missing = names.filter((name) => !new RegExp(`^ii ${name}(t64)?$`, 'm').test(status))
  if (missing.length === 0) return
  if (isRoot) runProgram('apt-get', ['update', '-qq'], { stdio: STDERR_ONLY })
  // Debian 13 and Ubuntu 24.04 renamed some libraries.
  const packageNames = missing.map((name) => (captureOutput('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name))
  if (!isRoot) {
    throw new SetupError(`Some system packages are missing. Run:\n  sudo apt-get install ${packageNames.join(' ')}`)
  }
  runProgram('apt-get', ['install', '-y', '-qq', ...packageNames], {
    stdio: STDERR_ONLY,
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  })
}
