// Damaged files, full disks and backups.
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, it, vi } from 'vitest'
import { FORMAT_VERSION } from '@main/format/upgraders'
import { listBackups } from '@main/store/backup-directory'
import { toFailure } from '@main/store/database'
import { openTestRepository } from '../support/temp-directory'

const failure = (work: Promise<unknown>) => work.then(() => expect.unreachable('It did not fail.'), toFailure)

it.each([
  ['empty', () => Buffer.alloc(0)],
  ['cut off', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['zeroed', (bytes) => Buffer.alloc(bytes.length)],
  ['overwritten in the middle', (bytes) => bytes.fill(0x55, 4096 * 12, 4096 * 20)],
])('names a file that is %s, leaves it alone, opens the rest and restores it', async (_, corrupt) => {
  const { repository, directory, addCharacter, listCharacterNames } = openTestRepository()
  const [damagedId, whole] = [repository.create('Hurt', 'dbu'), repository.create('Whole', 'dbu')]
  await addCharacter(damagedId, 'Gorm')
  await repository.backUp(damagedId, 'manual')
  repository.closeAll()
  const damaged = corrupt(readFileSync(repository.getCampaignPath(damagedId)))
  writeFileSync(repository.getCampaignPath(damagedId), damaged)

  expect((await failure(addCharacter(damagedId, 'Lio'))).message).toMatch(/damaged/)
  expect(repository.list().find(({ id }) => id === damagedId)).toMatchObject({
    name: 'Hurt',
    problem: expect.stringMatching(/damaged/),
  })
  expect(readFileSync(repository.getCampaignPath(damagedId)).equals(damaged)).toBe(true)
  expect(await listCharacterNames(whole)).toEqual([])

  await repository.restore(damagedId, (await repository.listBackups(damagedId))[0].name)
  expect(await listCharacterNames(damagedId)).toEqual(['Gorm'])
  const aside = readdirSync(join(directory, 'backups', damagedId)).find((name) => name.endsWith('unreadable.sqlite'))
  expect(readFileSync(join(directory, 'backups', damagedId, aside)).equals(damaged)).toBe(true)
})

it('refuses a database from a newer version, untouched', async () => {
  const { repository, listCharacterNames } = openTestRepository()
  const id = repository.create('Future', 'dbu')
  const db = new Sqlite(repository.getCampaignPath(id))
  db.pragma(`user_version = ${FORMAT_VERSION + 1}`)
  db.close()
  const before = readFileSync(repository.getCampaignPath(id))
  expect((await failure(listCharacterNames(id))).message).toMatch(/newer version/)
  expect(readFileSync(repository.getCampaignPath(id)).equals(before)).toBe(true)
})

it.each([
  ['max_page_count = 1', 'max_page_count = 100000', /disk is full/],
  ['query_only = ON', 'query_only = OFF', /read-only/],
])('says so when SQLite cannot write (%s), and carries on afterwards', async (corrupt, repair, message) => {
  const { repository, addCharacter, listCharacterNames } = openTestRepository()
  const id = repository.create('Tight', 'dbu')
  const gorm = (await addCharacter(id, 'Gorm')).created
  const pragma = (text) => repository.withCampaign(id, ({ store }) => store['db'].pragma(text))
  await pragma(corrupt)
  const edits = [{ path: ['notes'], after: 'x'.repeat(100_000) }]
  const failed = await failure(
    repository.withCampaign(id, (campaign) => campaign.runCommand('character.edit', { id: gorm, edits })),
  )
  expect(failed.message).toMatch(message)
  expect(await repository.withCampaign(id, (campaign) => campaign.createReader().getCharacter(gorm).notes)).toBe('')
  await pragma(repair)
  await addCharacter(id, 'Lio')
  expect(await listCharacterNames(id)).toEqual(['Gorm', 'Lio'])
})

it.skipIf(process.platform === 'win32')('never says saved once the file is deleted, and rescues it', async () => {
  const { repository, addCharacter, listCharacterNames } = openTestRepository()
  const id = repository.create('Gone', 'dbu')
  await addCharacter(id, 'Gorm')
  for (const suffix of ['', '-wal', '-shm']) rmSync(repository.getCampaignPath(id) + suffix)
  expect((await failure(addCharacter(id, 'Lio'))).message).toMatch(/deleted or replaced, so that was not saved/)
  const [rescued] = await repository.listBackups(id)
  await repository.restore(id, rescued.name)
  expect(await listCharacterNames(id)).toEqual(['Gorm'])
})

it('makes a restore reversible, and a deleted campaign restorable', async () => {
  const { repository, addCharacter, listCharacterNames } = openTestRepository()
  const id = repository.create('Saga', 'dbu')
  await addCharacter(id, 'Gorm')
  await repository.backUp(id, 'manual')
  await addCharacter(id, 'Lio')
  const restoreNewest = async () => repository.restore(id, (await repository.listBackups(id))[0].name)
  await restoreNewest()
  expect(await listCharacterNames(id)).toEqual(['Gorm'])
  await restoreNewest()
  expect(await listCharacterNames(id)).toEqual(['Gorm', 'Lio'])
  await repository.delete(id)
  expect(repository.list()).toMatchObject([{ name: 'Saga', deleted: true }])
  await restoreNewest()
  expect(await listCharacterNames(id)).toEqual(['Gorm', 'Lio'])
})

it('rotates backups, but never for a bad one', async () => {
  const { repository, directory, addCharacter } = openTestRepository()
  const id = repository.create('Saga', 'dbu')
  await addCharacter(id, 'Gorm')
  for (let made = 0; made < 13; made++) await repository.backUp(id, 'automatic')
  const kept = listBackups(join(directory, 'backups', id))
  expect(kept).toHaveLength(10)
  repository.closeAll()
  writeFileSync(
    repository.getCampaignPath(id),
    readFileSync(repository.getCampaignPath(id)).fill(0x55, 4096 * 12, 4096 * 20),
  )
  for (let made = 0; made < 13; made++) await failure(repository.backUp(id, 'automatic'))
  expect(readdirSync(join(directory, 'backups', id)).sort()).toEqual(kept.map(({ name }) => name).sort())
})

it('backs up only what has changed, an undo and a redo included', async () => {
  const { repository, addCharacter } = openTestRepository()
  const id = repository.create('Saga', 'dbu')
  const countAfterBackup = async () => {
    await repository.backUpChanged()
    return (await repository.listBackups(id)).length
  }
  await addCharacter(id, 'Gorm')
  expect([await countAfterBackup(), await countAfterBackup()]).toEqual([1, 1])
  await addCharacter(id, 'Lio')
  expect(await countAfterBackup()).toBe(2)
  await repository.withCampaign(id, (campaign) => campaign.undo())
  expect(await countAfterBackup()).toBe(3)
  await repository.withCampaign(id, (campaign) => campaign.redo())
  repository.closeAll()
  await repository.getOpenFile(id)
  expect([await countAfterBackup(), await countAfterBackup()]).toEqual([4, 4])
})

it('clears away what a killed backup left, once it is a day old, and nothing else', async () => {
  const { repository, directory } = openTestRepository()
  const id = repository.create('Untidy', 'dbu')
  const backups = join(directory, 'backups', id)
  mkdirSync(backups, { recursive: true })
  const strays = ['a.sqlite.partial', 'a.sqlite.partial-journal', 'b-unreadable.sqlite', 'notes.partial']
  for (const name of strays) writeFileSync(join(backups, name), '')
  const left = () => strays.filter((name) => existsSync(join(backups, name)))
  await repository.backUp(id, 'manual')
  expect(left()).toEqual(strays)
  vi.setSystemTime(Date.now() + 25 * 60 * 60_000)
  await repository.backUp(id, 'manual').finally(() => vi.useRealTimers())
  expect(left()).toEqual(['b-unreadable.sqlite', 'notes.partial'])
})
