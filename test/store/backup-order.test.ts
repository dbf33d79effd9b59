import { mkdirSync, copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { getFixturePath, openTestRepository } from '../support/temp-directory'

const HOUR_MS = 3_600_000
afterEach(() => vi.useRealTimers())

it('backs up and rotates in the order made after the clock is set back', async () => {
  const { repository, addCharacter } = openTestRepository()
  const id = repository.create('Saga', 'dbu')
  const now = Date.now()
  for (let index = 0; index < 10; index++) {
    vi.setSystemTime(now + 3 * HOUR_MS + index)
    await repository.backUp(id, 'manual')
  }
  vi.useRealTimers()
  for (const name of ['Gorm', 'Lio']) {
    await addCharacter(id, name)
    await repository.backUp(id, 'manual')
  }
  await addCharacter(id, 'Mira')
  await repository.backUpChanged()
  const newest = (await repository.listBackups(id)).slice(0, 3).map(({ lastStep }) => lastStep)
  expect(newest).toEqual(['Mira', 'Lio', 'Gorm'].map((name) => expect.stringContaining(name)))
})

it('lists and restores backups named by version 0.1.0, behind every newer one', async () => {
  const { repository, directory, addCharacter, listCharacterNames } = openTestRepository()
  const id = repository.create('Saga', 'dbu')
  const oldNames = ['2999-01-02T000000.000Z-automatic.sqlite', '2026-01-01T120000.000Z-manual.sqlite']
  mkdirSync(join(directory, 'backups', id), { recursive: true })
  for (const name of oldNames)
    copyFileSync(getFixturePath('formats/dbu-1.sqlite'), join(directory, 'backups', id, name))
  await addCharacter(id, 'Newcomer')
  await repository.backUpChanged()
  expect(await repository.listBackups(id)).toMatchObject([
    { lastStep: expect.stringContaining('Newcomer') },
    { name: oldNames[0], good: true },
    { name: oldNames[1], good: true, at: '2026-01-01T12:00:00.000Z', reason: 'Made by you' },
  ])
  await repository.restore(id, oldNames[1])
  expect((await listCharacterNames(id)).length).toBeGreaterThan(1)
  expect(await listCharacterNames(id)).not.toContain('Newcomer')
})
