import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { runJobInline, type RunJob } from '@main/jobs/jobs'
import { openTestRepository, createTempDirectory } from '../support/temp-directory'

async function createCampaign(runJob?: RunJob) {
  const mountPoint = createTempDirectory()
  const second = join(mountPoint, 'Amalgam backups')
  mkdirSync(second)
  const context = openTestRepository(createTempDirectory(), second, runJob)
  const id = context.repository.create('Saga', 'dbu')
  await context.addCharacter(id, 'Gorm')
  return { ...context, id, second }
}

it('lists the campaigns and notifies if the second directory cannot be listed', async () => {
  const { repository, notifications, second } = await createCampaign()
  rmSync(second, { recursive: true })
  writeFileSync(second, 'Not a directory')
  expect(repository.list()).toMatchObject([{ name: 'Saga', problem: null }])
  expect(await repository.listInSecondDirectory()).toEqual([])
  expect(notifications).toEqual([expect.stringContaining('second backup directory cannot be listed')])
})

it('copies the backups made before a restore and a deletion', async () => {
  const { repository, directory, id, second } = await createCampaign()
  await repository.backUp(id, 'manual')
  await repository.restore(id, (await repository.listBackups(id))[0].name)
  await repository.delete(id)
  const listReasons = (root: string) => readdirSync(join(root, id)).map((name) => /(\w+)\.sqlite$/.exec(name)?.[1])
  await expect.poll(() => listReasons(second)).toEqual(['manual', 'restore', 'delete'])
  expect(listReasons(join(directory, 'backups'))).toEqual(['manual', 'restore', 'delete'])
})

it('does not recreate the directory of an unmounted disk, and notifies', async () => {
  const { repository, notifications, id, second } = await createCampaign()
  rmSync(second, { recursive: true })
  await repository.backUp(id, 'manual')
  await expect.poll(() => notifications).toEqual([expect.stringMatching(/copy .* failed.*Connect its disk/)])
  expect(existsSync(second)).toBe(false)
})

it('reports a failure on quitting at the next launch, once', async () => {
  const { repository, directory, second } = await createCampaign()
  rmSync(second, { recursive: true })
  await repository.shutDown()
  const next = openTestRepository(directory).repository
  expect(next.shutdownLog.takeNotice()).toMatch(/last quit: The copy to the second backup directory failed/)
  expect(next.shutdownLog.takeNotice()).toBeNull()
  await next.shutDown()
  expect(openTestRepository(directory).repository.shutdownLog.takeNotice()).toBeNull()
})

it('edits, restores, deletes and quits while the second directory does not respond', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const runJob: RunJob = (name, input) =>
    JSON.stringify(input).includes('Amalgam backups') ? new Promise(() => undefined) : runJobInline(name, input)
  const { repository, directory, notifications, id, addCharacter, listCharacterNames } = await createCampaign(runJob)
  await repository.backUp(id, 'manual')
  await addCharacter(id, 'Lio')
  await repository.restore(id, readdirSync(join(directory, 'backups', id))[0])
  expect(await listCharacterNames(id)).toEqual(['Gorm'])
  await repository.delete(id)
  expect(repository.list()).toMatchObject([{ deleted: true }])

  const [backups] = await Promise.all([repository.listBackups(id), vi.advanceTimersByTimeAsync(10_000)])
  expect([backups.length, notifications]).toEqual([3, [expect.stringContaining('did not respond within 10 s')]])
  await Promise.all([repository.shutDown(), vi.advanceTimersByTimeAsync(10_000)])
  expect(repository.shutdownLog.takeNotice()).toContain('did not respond')
})

it('restores from the second directory on a new computer, and continues its sequence', async () => {
  const old = await createCampaign()
  const { id, second } = old
  for (let index = 0; index < 5; index++) await old.repository.backUp(id, 'manual')
  await old.repository.secondDirectory.waitForCopies()

  const { repository, addCharacter, listCharacterNames } = openTestRepository(createTempDirectory(), second)
  expect(await repository.listInSecondDirectory()).toMatchObject([{ id, name: 'Saga', deleted: true }])
  await repository.restore(id, (await repository.listBackups(id)).at(-1).name)
  expect(await listCharacterNames(id)).toEqual(['Gorm'])
  await addCharacter(id, 'Lio')
  await repository.backUp(id, 'manual')
  expect((await repository.listBackups(id))[0].lastStep).toContain('Lio')
})
