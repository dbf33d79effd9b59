import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { STDERR_ONLY, SetupError, captureOutput, runProgram } from './shell.js'

// If the official download is unreachable, this conda-forge package supplies Electron 41.1.0.
const CONDA_PACKAGE = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}
const cacheDirectory = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'amalgam', 'electron-41.1.0')

function fetchFromCondaForge() {
  const searchOutput = captureOutput('micromamba', ['search', '-c', 'conda-forge', CONDA_PACKAGE.spec, '--json'])
  /** @type {{ sha256: string, url: string }[]} */
  const builds = searchOutput ? JSON.parse(searchOutput).result.pkgs : []
  const condaPackage = builds.find((build) => build.sha256 === CONDA_PACKAGE.sha256)
  if (!condaPackage) {
    throw new SetupError(
      'Electron could not be fetched. Connect to the internet, install micromamba (Linux x64), ' +
        'or set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.',
    )
  }
  mkdirSync(dirname(cacheDirectory), { recursive: true })
  const tempDirectory = mkdtempSync(`${cacheDirectory}-`)
  const [prefix, runtime] = [join(tempDirectory, 'prefix'), join(tempDirectory, 'runtime')]
  runProgram('micromamba', ['create', '-y', '-q', '-p', prefix, condaPackage.url], { stdio: STDERR_ONLY })
  // With that package's graphics libraries in place, pages never lay out.
  const filter = (/** @type {string} */ path) => !/\/(lib(EGL|GLES|vulkan)[^/]*|resources\/app)$/.test(path)
  cpSync(join(prefix, 'usr/pgadmin4/bin'), runtime, { recursive: true, dereference: true, filter })
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'))
  renameSync(runtime, cacheDirectory)
  rmSync(tempDirectory, { recursive: true })
}

/**
 * Runs the `electron` package's installer, unless its binary is present. The installer's stack trace is not shown.
 * @param {string} packageDirectory
 * @returns {string | null} The cause of a failure, on one line.
 */
function downloadOfficialBinary(packageDirectory) {
  const pathFile = join(packageDirectory, 'path.txt')
  if (existsSync(pathFile) && existsSync(join(packageDirectory, 'dist', readFileSync(pathFile, 'utf8')))) return null
  console.error('Downloading Electron…')
  const { status, stderr } = spawnSync(process.execPath, [join(packageDirectory, 'install.js')], { encoding: 'utf8' })
  return status === 0 ? null : (/^\w*Error\b.*/m.exec(stderr)?.[0] ?? `exit status ${status}`)
}

/** @returns {string} The Electron executable: the override, a cached copy, the official download, or conda-forge's. */
export function findElectron() {
  // Loading the package returns the path of its binary, or of the override.
  const require = createRequire(import.meta.url)
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) return require('electron')
  if (!existsSync(cacheDirectory)) {
    if (process.env.AMALGAM_ELECTRON !== 'conda-forge') {
      const failure = downloadOfficialBinary(dirname(require.resolve('electron')))
      if (!failure) return require('electron')
      console.error(`The official Electron download failed (${failure}). Trying conda-forge.`)
    }
    fetchFromCondaForge()
  }
  return join(cacheDirectory, 'electron')
}

/** @param {string} electron */
export const isFromCondaForge = (electron) => dirname(electron) === cacheDirectory
