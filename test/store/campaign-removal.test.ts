// Deleting, restoring and trashing a campaign whose file is locked, in use or damaged.
import { existsSync, readdirSync, renameSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, it, onTestFinished } from 'vitest'
import { runJobInline, type RunJob } from '@main/jobs/jobs'
import { toFailure } from '@main/store/database'
import { getFixturePath, openTestRepository, createTempDirectory } from '../support/temp-directory'

it.each(['delete', 'restore'])(
  'refuses to %s a campaign on which another connection holds an exclusive lock',
  async (operation) => {
    const { repository, directory, addCharacter, listCharacterNames } = openTestRepository()
    const id = repository.create('Saga', 'dbu')
    await repository.backUp(id, 'manual')
    const [backup] = await repository.listBackups(id)
    await addCharacter(id, 'Gorm')
    repository.closeAll()
    const other = new Sqlite(repository.getCampaignPath(id))
    onTestFinished(() => void other.close())
    other.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE')

    const failure = await repository[operation](id, backup.name).catch(toFailure)
    other.close()
    expect(failure?.message).toContain('Another program is using')
    expect(readdirSync(join(directory, 'backups', id))).toEqual([backup.name])
    expect(await listCharacterNames(id)).toEqual(['Gorm'])
  },
)

it('starts a deletion only after a running backup has closed the file, while commands go on', async () => {
  const [events, backupGate] = [[] as string[], Promise.withResolvers<undefined>()]
  const runJob: RunJob = async (name, input) => {
    events.push(`${name} starts`)
    if (name === 'backUp') await backupGate.promise
    return runJobInline(name, input).finally(() => events.push(`${name} ends`))
  }
  const { repository, addCharacter } = openTestRepository(createTempDirectory(), null, runJob)
  const id = repository.create('Saga', 'dbu')
  await addCharacter(id, 'Gorm')
  const backup = repository.backUpChanged()
  await addCharacter(id, 'Lio')
  const deletion = repository.delete(id)
  setImmediate(() => backupGate.resolve(undefined))
  await Promise.all([backup, deletion])
  expect(events).toEqual(['backUp starts', 'backUp ends', 'delete starts', 'delete ends'])
})

it('backs up an imported campaign at once', async () => {
  const { repository, listCharacterNames } = openTestRepository()
  const id = await repository.import({ path: getFixturePath('formats/dbu-1.amalgam') }, null, {
    mode: 'campaign',
    update: [],
    links: {},
  })
  const expectedNames = await listCharacterNames(id)
  repository.closeAll()
  writeFileSync(repository.getCampaignPath(id), 'Damaged')
  const backups = await repository.listBackups(id)
  expect(backups).toMatchObject([{ reason: 'First backup', good: true }])
  await repository.restore(id, backups[0].name)
  expect(await listCharacterNames(id)).toEqual(expectedNames)
})

it('moves a damaged campaign to the trash, and leaves it if the trash refuses', async () => {
  const { repository } = openTestRepository()
  const [id, trash] = [repository.create('Saga', 'dbu'), createTempDirectory()]
  writeFileSync(repository.getCampaignPath(id), 'Damaged')
  await expect(repository.delete(id)).rejects.toThrow()
  await expect(repository.moveToTrash(id, () => Promise.reject(new Error('No trash')))).rejects.toThrow(
    /trash: No trash/,
  )
  expect(existsSync(repository.getCampaignPath(id))).toBe(true)
  await repository.moveToTrash(id, async (path) => renameSync(path, join(trash, basename(path))))
  expect([repository.list(), readdirSync(trash)]).toEqual([[], [`${id}.sqlite`]])
})
