import { randomUUID } from 'node:crypto'
import { copyFileSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { FORMAT_VERSION } from '@main/format/upgraders'
import { openDatabase } from '@main/store/database'
import { damageCharacter, runSql } from '../support/damage'
import { getFixturePath, openTestRepository } from '../support/temp-directory'
import { createSqlUpgraders } from './upgraders'

function openVersion1Campaign() {
  const { repository } = openTestRepository()
  const id = randomUUID()
  copyFileSync(getFixturePath('formats/dbu-1.sqlite'), repository.getCampaignPath(id))
  return { repository, id, file: repository.getCampaignPath(id) }
}

it('leaves the file untouched if an upgrade fails, and can try again', () => {
  const { file } = openVersion1Campaign()
  runSql(file, 'PRAGMA journal_mode = WAL')
  const original = readFileSync(file)
  const update = `UPDATE characters SET data = json_set(data, '$.player', 'Upgraded');`
  expect(() => openDatabase(file, createSqlUpgraders(`${update} SELECT * FROM missing`))).toThrow(/missing/)
  expect(readFileSync(file).equals(original)).toBe(true)

  openDatabase(file, createSqlUpgraders(update)).close()
  const selects = ['PRAGMA user_version', `SELECT data ->> 'player' FROM characters`, 'SELECT count(*) FROM undo']
  expect(selects.map((select) => runSql(file, select))).toEqual([FORMAT_VERSION + 1, 'Upgraded', 0])
})

it('lists a version-1 campaign without upgrading it, and backs it up before the upgrade', async () => {
  const { repository, id, file } = openVersion1Campaign()
  expect(repository.list()).toMatchObject([{ id, game: 'dbu', problem: null }])
  expect(runSql(file, 'PRAGMA user_version')).toBe(1)
  await repository.getOpenFile(id)
  const backups = await repository.listBackups(id)
  expect(backups).toMatchObject([{ reason: 'Before an upgrade', good: true }])
  await repository.restore(id, backups[0].name)
  expect(runSql(file, 'PRAGMA user_version')).toBe(1)
})

it('opens a version-1 campaign with a damaged character, and restores it from a version-1 backup', async () => {
  const { repository, id, file } = openVersion1Campaign()
  const characterId = runSql(file, `SELECT id FROM roster WHERE status = 'active'`) as string
  const name = runSql(file, `SELECT data ->> 'name' FROM characters WHERE id = ?`, characterId)
  await repository.backUp(id, 'manual')
  damageCharacter(file, characterId)
  await repository.getOpenFile(id)
  expect(await repository.listDamagedRecords(id)).toMatchObject([{ description: `the character “${name}”` }])
  expect(await repository.restoreRecord(id, 'characters', characterId)).toMatchObject({ wasStateReset: false })
  expect(await repository.withCampaign(id, (campaign) => campaign.createReader().getName(characterId))).toBe(name)
  expect(await repository.listDamagedRecords(id)).toEqual([])
})
