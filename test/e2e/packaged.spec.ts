// The packaged and installed app, outside this checkout.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { chromium, expect, test } from '@playwright/test'
import { ROOT, getFixturePath } from './app'
import { runCoreWorkflow } from './core-workflow'
import { expectValidLayout, readPdf } from './pdf'
import { AS_ROOT, AppDriver } from './app-driver'

test.skip(process.platform !== 'linux', 'Only the Linux package can be built without downloads.')
test.setTimeout(900_000)

let directory: string
let appProcess: ChildProcess | undefined
test.beforeEach(() => void (directory = mkdtempSync(join(tmpdir(), 'amalgam-package-'))))
test.afterEach(() => {
  if (appProcess?.exitCode === null) process.kill(-appProcess.pid!, 'SIGKILL')
  rmSync(directory, { recursive: true, force: true, maxRetries: 3 })
})

const runProgram = (cwd: string, program: string, ...args: string[]) =>
  stripVTControlCharacters(execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' }))

/** With the inspect fuse off, the app can be driven only through the remote debugging port. */
async function verifyInstalledApp(cwd: string, program: string, ...args: string[]) {
  const driver = new AppDriver()
  async function launch() {
    const switches = [`--user-data-dir=${join(directory, 'data')}`, '--remote-debugging-port=0']
    const child = spawn(program, [...args, ...switches], { cwd, detached: true, stdio: ['ignore', 'ignore', 'pipe'] })
    appProcess = child
    let stderr = ''
    child.stderr.on('data', (text) => (stderr += text))
    await expect.poll(() => stderr, { timeout: 60_000 }).toMatch(/ws:\S+\n/)
    const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(stderr)![0])).contexts()
    driver.attach(context.pages()[0] ?? (await context.waitForEvent('page')))
  }
  async function quit() {
    const exited = once(appProcess!, 'exit')
    await driver.page.evaluate(() => void window.amalgam.invoke('app.flushed', { canClose: true }))
    await exited
  }

  await launch()
  await runCoreWorkflow(driver, () => quit().then(launch))
  await driver.page.keyboard.press('ControlOrMeta+p')
  await driver.field('What').selectOption({ label: 'A blank sheet' })
  await expect(driver.dialog).toContainText('Page 1 of 1', { timeout: 30_000 })
  // This many sheets are rendered in a subprocess.
  for (let index = 0; index < 28; index++) await driver.createNpc(`Extra ${index}`, null, 1, [1, 1, 1, 1, 1, 1, 1])
  await driver.field('What').selectOption({ label: 'Everyone' })
  // 30 sheets, of which the two with Racial Traits can take a second page.
  await expect(driver.dialog).toContainText(/Page 1 of 3[0-2]\b/, { timeout: 60_000 })
  await quit()
  // The backup on closing is made by the worker, from inside the archive.
  expect(readdirSync(join(directory, 'data/backups'), { recursive: true }).join()).toContain('automatic.sqlite')

  runProgram(cwd, program, ...args, 'pdf', getFixturePath('formats/gempire-1.amalgam'), join(directory, 'gems.pdf'))
  const pdf = readPdf(join(directory, 'gems.pdf'))
  expectValidLayout(pdf, 'A4')
  expect(pdf.text).toContain('Rhodochrosite')
  expect(driver.errors).toEqual([])
}

test('the archive, unpacked elsewhere, runs the core workflow and prints', async () => {
  runProgram(ROOT, 'npm', 'run', 'package')
  expect(existsSync(join(ROOT, 'dist/linux-unpacked/amalgam'))).toBe(true)
  const archive = readdirSync(join(ROOT, 'dist')).find((name) => name.endsWith('.tar.gz'))!
  runProgram(directory, 'tar', 'xzf', join(ROOT, 'dist', archive), '--strip-components=1')

  const fuses = runProgram(ROOT, 'npx', '--no', '--', 'electron-fuses', 'read', '--app', join(directory, 'amalgam'))
  expect(fuses).toMatch(
    /RunAsNode is Disabled.*EnableNodeCliInspectArguments is Disabled.*OnlyLoadAppFromAsar is Enabled/s,
  )
  const packed = runProgram(ROOT, 'npx', '--no', '--', 'asar', 'list', join(directory, 'resources/app.asar'))
  expect(packed.match(/^\/node_modules\/[^/\n]+$/gm)).toEqual(['/node_modules/better-sqlite3'])
  expect(packed).not.toMatch(/\.(ts|vue|map)$/m)
  await verifyInstalledApp(directory, join(directory, 'amalgam.sh'), ...AS_ROOT)
})

test('an install from a git URL runs the core workflow and prints', async () => {
  // A repository of the files as they are now, committed or not.
  const [source, user] = [join(directory, 'source'), join(directory, 'user')]
  for (const file of runProgram(ROOT, 'git', 'ls-files', '-z', '-co', '--exclude-standard').split('\0'))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(source, file))
  runProgram(source, 'git', 'init')
  runProgram(source, 'git', 'add', '.')
  runProgram(source, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test')
  mkdirSync(user)
  writeFileSync(join(user, 'package.json'), '{}')
  runProgram(user, 'npm', 'install', `git+file://${source}`)
  rmSync(source, { recursive: true })
  await verifyInstalledApp(user, 'npx', '--no', '--', 'amalgam')
})
