import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { runJobInline } from '@main/jobs/jobs'
import { toFailure } from '@main/store/database'
import { openTestRepository, createTempDirectory } from '../support/temp-directory'

afterEach(() => {
  vi.restoreAllMocks()
  syncBuiltinESMExports()
})

/** Returns a function that exports a campaign of over 100 kB over an existing file, and resolves with the failure, if any. */
function prepareExport() {
  const { repository } = openTestRepository()
  const file = repository.getCampaignPath(
    repository.create('Saga', 'dbu', (campaign) => {
      const { created: id } = campaign.runCommand('dbu.create', { name: 'Gorm', race: null, level: 1 })
      campaign.runCommand('character.edit', { id, edits: [{ path: ['notes'], after: 'x'.repeat(100_000) }] })
    }),
  )
  const directory = createTempDirectory()
  const path = join(directory, 'saga.amalgam')
  fs.writeFileSync(path, 'Old contents')
  const runExport = (to = path) =>
    runJobInline('export', { file, request: { ids: null, forPlayers: false }, to }).then(() => undefined, toFailure)
  const readDirectory = () => fs.readdirSync(directory).map((name) => fs.readFileSync(join(directory, name), 'utf8'))
  return { path, runExport, readDirectory }
}

/** Makes the first `failureCount` calls on `path` fail as they do on Windows while another program has it open. */
function injectFailure(method: 'renameSync' | 'rmSync', path: string, code: string, failureCount: number) {
  const original = fs[method] as (...args: unknown[]) => void
  vi.spyOn(fs, method).mockImplementation((...args: unknown[]) => {
    if (args.includes(path) && failureCount-- > 0) throw Object.assign(new Error(code), { code })
    original(...args)
  })
  syncBuiltinESMExports()
}

it.runIf(process.platform === 'linux')('keeps the old file if a file size limit cuts the write short', async () => {
  const { runExport, readDirectory } = prepareExport()
  const setLimit = (limit: string) => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${limit}:`])
  setLimit('40000')
  const failure = await runExport().finally(() => setLimit('unlimited'))
  expect(readDirectory()).toEqual(['Old contents'])
  expect(failure?.message).toContain('file size limit')
})

it.skipIf(process.platform === 'win32')('writes through a symbolic link, and keeps the permissions', async () => {
  const { path, runExport } = prepareExport()
  const link = join(createTempDirectory(), 'link.amalgam')
  fs.symlinkSync(path, link)
  fs.chmodSync(path, 0o640)
  await runExport(link)
  expect([fs.lstatSync(link).isSymbolicLink(), fs.statSync(path).mode & 0o777]).toEqual([true, 0o640])
  expect(fs.readFileSync(path, 'utf8')).toContain('"amalgam"')
})

it.each(['EPERM', 'EBUSY'])('retries a rename that fails with %s', async (code) => {
  const { path, runExport, readDirectory } = prepareExport()
  injectFailure('renameSync', path, code, 3)
  expect(await runExport()).toBeUndefined()
  expect(readDirectory()).toEqual([expect.stringContaining('"amalgam"')])
})

it('names a file that another program keeps open, and leaves it as it was', async () => {
  const { path, runExport, readDirectory } = prepareExport()
  injectFailure('renameSync', path, 'EPERM', Infinity)
  expect((await runExport())?.message).toContain('Another program has “saga.amalgam” open')
  expect(readDirectory()).toEqual(['Old contents'])
})

it('retries the deletion of a campaign that another program has open', async () => {
  const { repository } = openTestRepository()
  const id = repository.create('Saga', 'dbu')
  injectFailure('rmSync', repository.getCampaignPath(id), 'EBUSY', 3)
  await repository.delete(id)
  expect(repository.list()).toMatchObject([{ deleted: true }])
})
