// The entry point of every npm script. Each task installs its dependencies, so a fresh clone needs no other step.
import { readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { findElectron, isFromCondaForge } from './setup/electron.js'
import { AS_NODE, hasDisplay, launchElectron, withDisplay } from './setup/launch.js'
import { RUNTIME_PACKAGES, TEST_PACKAGES, installNpmPackages, installSystemPackages } from './setup/packages.js'
import {
  runNpm,
  captureOutput,
  runAndReportErrors,
  isRoot,
  root,
  runNodeScriptsInParallel,
  runProgram,
} from './setup/shell.js'

const [task = '', ...taskArgs] = process.argv.slice(2)

/** @param {string[]} args */
const runNode = (...args) => runProgram(process.execPath, args)

/** @param {string} path */
const getModifiedTime = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0

function buildIfStale() {
  const directories = ['main', 'renderer', 'shared', 'docs', 'build']
  const sources = directories.flatMap((directory) =>
    readdirSync(join(root, directory), { recursive: true, encoding: 'utf8' }).map((file) => join(directory, file)),
  )
  const builtAt = getModifiedTime('out/renderer/index.html')
  if ([...directories, ...sources, 'package-lock.json'].some((path) => getModifiedTime(path) >= builtAt))
    runNpm(['run', '-s', 'build'])
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [variables]
 */
function runWithDisplay(program, args, variables = {}) {
  runProgram(...withDisplay(program, args), {
    env: { ...process.env, AMALGAM_ELECTRON_PATH: findElectron(), ...variables },
  })
}

function startApp() {
  installSystemPackages(RUNTIME_PACKAGES)
  buildIfStale()
  // npm changes to the project root, but file arguments are relative to the user's working directory.
  process.exitCode = launchElectron(taskArgs, process.env.INIT_CWD)
}

const tasks = {
  start: startApp,
  dev() {
    installSystemPackages(RUNTIME_PACKAGES)
    // This overwrites out/main with a development build, so the next task must rebuild.
    rmSync(join(root, 'out/renderer'), { recursive: true, force: true })
    const args = ['node_modules/electron-vite/bin/electron-vite.js', '--config', 'build/electron.vite.config.ts']
    // A separate data directory keeps unfinished code away from the developer's own campaigns.
    const appArgs = [`--user-data-dir=${join(root, 'out/dev-data')}`, ...(isRoot ? ['--no-sandbox'] : []), ...taskArgs]
    runWithDisplay(process.execPath, [...args, '--watch', '--', ...appArgs], { ELECTRON_EXEC_PATH: findElectron() })
  },
  cli() {
    if (taskArgs.length === 0) taskArgs.push('--help')
    if (taskArgs[0] === 'pdf' && !hasDisplay) installSystemPackages(['xvfb', 'xauth'])
    startApp()
  },
  package() {
    installSystemPackages([...RUNTIME_PACKAGES, '7zip'])
    buildIfStale()
    const electron = findElectron()
    const args = ['node_modules/electron-builder/cli.js', '--publish', 'never', ...taskArgs]
    // Installers need tools that electron-builder downloads, so the default is what can be built anywhere.
    if (taskArgs.length === 0 && process.platform === 'linux') args.push('--linux', 'dir', 'tar.gz')
    if (isFromCondaForge(electron)) args.push(`-c.electronDist=${join(electron, '..')}`, '-c.electronVersion=41.1.0')
    const sevenZip =
      process.platform === 'linux' && captureOutput('sh', ['-c', 'command -v 7zz || command -v 7z']).trim()
    // At 7-Zip's level 9, the default, the archive takes minutes.
    const tools = sevenZip && { ELECTRON_BUILDER_7ZIP_PATH: sevenZip, ELECTRON_BUILDER_COMPRESSION_LEVEL: '3' }
    runProgram(process.execPath, args, { env: { ...process.env, ...tools } })
  },
  check: () =>
    runNodeScriptsInParallel({
      Prettier: ['node_modules/prettier/bin/prettier.cjs', '--check', '--log-level', 'warn', '.'],
      'import cycles': ['build/check-import-cycles.js'],
      knip: ['node_modules/knip/bin/knip.js', '--config', 'build/knip.jsonc', '--no-progress'],
      ESLint: ['node_modules/eslint/bin/eslint.js', '--config', 'build/eslint.config.js', '--max-warnings', '0', '.'],
      'vue-tsc': ['node_modules/vue-tsc/bin/vue-tsc.js', '--noEmit'],
    }),
  unit() {
    installSystemPackages(RUNTIME_PACKAGES)
    const args = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'build/vitest.config.ts', ...taskArgs]
    runProgram(findElectron(), args, { env: { ...process.env, ...AS_NODE } })
  },
  coverage() {
    taskArgs.push('--coverage')
    tasks.unit()
  },
  e2e() {
    installSystemPackages(TEST_PACKAGES)
    buildIfStale()
    const args = ['node_modules/@playwright/test/cli.js', 'test', '--config', 'build/playwright.config.ts', ...taskArgs]
    runWithDisplay(process.execPath, args)
  },
  async test() {
    await tasks.check()
    tasks.unit()
    tasks.e2e()
  },
  bench() {
    installSystemPackages(TEST_PACKAGES)
    buildIfStale()
    runNode('node_modules/vite/bin/vite.js', 'build', '--config', 'build/bench.config.ts')
    runWithDisplay(findElectron(), ['out/bench/index.js', ...taskArgs], AS_NODE)
  },
}

await runAndReportErrors(() => {
  installNpmPackages()
  return tasks[/** @type {keyof typeof tasks} */ (task)]()
})
