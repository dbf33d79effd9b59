// The launcher, in a copy of the package whose Electron, installer and sysctl are scripts that inject a failure.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createTempDirectory } from '../support/temp-directory'

const ROOT = resolve(import.meta.dirname, '../..')
const ABORTING_SCRIPT = '#!/bin/sh\nulimit -c 0\nkill -TRAP $$'

function createPackage(files: Record<string, string>) {
  const directory = join(createTempDirectory(), "Bo's apps")
  for (const path of ['build/amalgam.js', 'build/setup', 'package.json', 'node_modules/electron/index.js'])
    cpSync(join(ROOT, path), join(directory, path), { recursive: true, dereference: true })
  const defaults = {
    'node_modules/electron/package.json': '{}',
    'bin/micromamba': '#!/bin/sh\nexit 1',
    'non-root.cjs': 'process.getuid = () => 1000',
  }
  for (const [path, text] of Object.entries({ ...defaults, ...files })) {
    mkdirSync(dirname(join(directory, path)), { recursive: true })
    writeFileSync(join(directory, path), text, { mode: 0o755 })
  }
  const env = { PATH: `${directory}/bin:${process.env.PATH}`, XDG_CACHE_HOME: directory, DISPLAY: ':unused' }
  const runProgram = (program: string, args: string[], variables = {}) =>
    spawnSync(program, args, { cwd: directory, encoding: 'utf8', env: { ...env, ...variables } })
  const runLauncher = (args: string[], variables: object = { ELECTRON_OVERRIDE_DIST_PATH: join(directory, 'dist') }) =>
    runProgram('node', ['-r', './non-root.cjs', 'build/amalgam.js', ...args], variables)
  return { directory, runProgram, runLauncher }
}

describe.runIf(process.platform === 'linux')('the launcher', () => {
  test('prints the chrome-sandbox fix when Electron aborts under the AppArmor restriction', () => {
    const { directory, runProgram, runLauncher } = createPackage({
      'dist/electron': ABORTING_SCRIPT,
      'dist/chrome-sandbox': '',
      'bin/sysctl': '#!/bin/sh\necho 1',
      'bin/sudo': '#!/bin/sh\nprintf "%s|" "$@"',
    })
    const { status, stderr } = runLauncher([])
    expect([status, stderr]).toEqual([133, expect.stringContaining('AppArmor restricts user namespaces')])
    const helperPath = join(directory, 'dist/chrome-sandbox')
    const fixCommand = /sudo .*/.exec(stderr)![0]
    expect(runProgram('sh', ['-c', fixCommand]).stdout).toBe(`chown|root:root|${helperPath}|chmod|4755|${helperPath}|`)
  })

  test('prints that fix in the archive too', () => {
    const { directory, runProgram } = createPackage({ amalgam: ABORTING_SCRIPT, 'bin/sysctl': '#!/bin/sh\necho 1' })
    cpSync(join(ROOT, 'build/setup/amalgam.sh'), join(directory, 'amalgam.sh'))
    expect(runProgram('./amalgam.sh', []).stderr).toMatch(/chmod 4755 .*apps\/chrome-sandbox/)
  })

  test.each([
    { restriction: 0, script: ABORTING_SCRIPT, expectedStatus: 133 },
    { restriction: 1, script: '#!/bin/sh\nexit 1', expectedStatus: 1 },
  ])('does not blame AppArmor with restriction $restriction and status $expectedStatus', (example) => {
    const files = { 'dist/electron': example.script, 'bin/sysctl': `#!/bin/sh\necho ${example.restriction}` }
    expect(createPackage(files).runLauncher([])).toMatchObject({
      status: example.expectedStatus,
      stderr: expect.not.stringContaining('AppArmor'),
    })
  })

  test.each([[[]], [['--help']]])('names an executable that cannot be started, with arguments %j', (args) => {
    const { status, stderr } = createPackage({}).runLauncher(args)
    expect(status).not.toBe(0)
    expect(stderr).toMatch(/dist\/electron.*(ENOENT|not found|No such file)/)
  })

  test('reports a failed download on one line, with no stack trace', () => {
    const installer = `console.error(new TypeError('fetch failed').stack); process.exit(1)`
    const { stderr } = createPackage({ 'node_modules/electron/install.js': installer }).runLauncher(['--help'], {})
    expect(stderr).not.toMatch(/^\s+at /m)
    expect(stderr).toContain('download failed (TypeError: fetch failed). Trying conda-forge.')
  })
})
