import { expect, it } from 'vitest'
import { SAMPLES } from '@main/campaign/samples'
import { damageCharacter, runSql } from '../support/damage'
import { openTestRepository } from '../support/temp-directory'

async function createCampaign() {
  const context = openTestRepository()
  const { repository, addCharacter } = context
  const id = repository.create('Saga', 'dbu')
  const [gorm, lio] = [(await addCharacter(id, 'Gorm')).created, (await addCharacter(id, 'Lio')).created]
  const setNotes = (character: string, after: string) =>
    repository.withCampaign(id, (campaign) =>
      campaign.runCommand('character.edit', { id: character, edits: [{ path: ['notes'], after }] }),
    )
  const getNotes = (character: string) =>
    repository.withCampaign(id, (campaign) => campaign.createReader().getCharacter(character).notes)
  return { ...context, id, gorm, lio, setNotes, getNotes, file: repository.getCampaignPath(id) }
}

it('keeps the last good backup through twelve runs with a damaged record, and restores that record alone', async () => {
  const { repository, notifications, id, gorm, lio, setNotes, getNotes, file } = await createCampaign()
  for (const notes of ['Older', 'Newest valid']) {
    await setNotes(lio, notes)
    await repository.backUp(id, 'automatic')
  }
  const goodNames = (await repository.listBackups(id)).map(({ name }) => name)
  repository.closeAll()
  damageCharacter(file, lio)
  expect(runSql(file, 'PRAGMA quick_check')).toBe('ok')
  for (let run = 1; run <= 12; run++) {
    await setNotes(gorm, `Run ${run}`)
    await repository.backUpChanged()
    repository.closeAll()
  }
  const backups = await repository.listBackups(id)
  expect(backups.filter(({ good }) => good).map(({ name }) => name)).toEqual(goodNames)
  expect(backups.filter(({ damagedRecordCount }) => damagedRecordCount === 1)).toHaveLength(10)
  expect(notifications.at(-1)).toContain('1 damaged record: the character “Lio”')

  await repository.restoreRecord(id, 'characters', lio)
  expect([await getNotes(lio), await getNotes(gorm)]).toEqual(['Newest valid', 'Run 12'])
  expect(await repository.withCampaign(id, (campaign) => campaign.undo())).toBeNull()
  await repository.backUpChanged()
  expect((await repository.listBackups(id))[0].good).toBe(true)
})

it.each([
  ['characters', `json_remove(data, '$.build')`],
  ['characters', `json_set(data, '$.id', 'another')`],
  ['bonds', `json_set(data, '$.secret', 3)`],
  ['sessions', `json_set(data, '$.date', 'never')`],
  ['encounters', `'{'`],
  ['task_queue', `'null'`],
  ['campaign', `json_remove(data, '$.settings')`],
  ['journal', `'[{'`],
])('finds a row of %s set to %s, and restores it', async (table, value) => {
  const { repository } = openTestRepository()
  const id = repository.create('Saga', 'dbu', SAMPLES.dbu.fill)
  const file = repository.getCampaignPath(id)
  await repository.backUp(id, 'manual')
  const column = table === 'journal' ? 'events' : 'data'
  const rowId = runSql(file, `SELECT min(id) FROM ${table}`)
  const getRow = () => JSON.parse(runSql(file, `SELECT ${column} FROM ${table} WHERE id = ?`, rowId) as string)
  const original = getRow()
  runSql(file, `UPDATE ${table} SET ${column} = ${value} WHERE id = ?`, rowId)
  await repository.backUp(id, 'manual')
  expect((await repository.listBackups(id)).map(({ good }) => good)).toEqual([false, true])
  expect(await repository.listDamagedRecords(id)).toMatchObject([{ table, id: String(rowId) }])
  await repository.restoreRecord(id, table, String(rowId))
  expect(getRow()).toEqual(original)
})

it('finds and restores a damaged portrait', async () => {
  const { repository, id, file } = await createCampaign()
  const bytes = Buffer.from('RIFF0000WEBP pixels')
  const hash = await repository.withCampaign(id, (campaign) => campaign.storePortrait(bytes))
  await repository.backUp(id, 'manual')
  runSql(file, 'UPDATE portraits SET bytes = zeroblob(19)')
  await repository.restoreRecord(id, 'portraits', hash)
  expect(await repository.withCampaign(id, ({ store }) => store.getPortrait(hash))).toEqual(bytes)
})

it('keeps the current status of a restored character', async () => {
  const { repository, id, lio, file } = await createCampaign()
  await repository.backUp(id, 'manual')
  await repository.withCampaign(id, (campaign) => campaign.runCommand('character.trash', { id: lio }))
  repository.closeAll()
  damageCharacter(file, lio)
  await repository.restoreRecord(id, 'characters', lio)
  expect(await repository.withCampaign(id, (campaign) => campaign.createReader().getCharacter(lio).status)).toBe(
    'trashed',
  )
})

it('resets the state of a restored character if it refers to a bond that has ended', async () => {
  const { repository, id, gorm, lio, file } = await createCampaign()
  const sample = repository.create('Sample', 'dbu', SAMPLES.dbu.fill)
  const select = `SELECT data -> '$.state.absorbedApparel' FROM characters WHERE data ->> '$.state.absorbedApparel' NOTNULL`
  const apparel = JSON.stringify({
    ...JSON.parse(runSql(repository.getCampaignPath(sample), select) as string),
    source: lio,
  })
  runSql(
    file,
    `UPDATE characters SET data = json_set(data, '$.state.absorbedApparel', json(?)) WHERE id = ?`,
    apparel,
    gorm,
  )
  await repository.backUp(id, 'manual')
  repository.closeAll()
  damageCharacter(file, gorm)
  expect(await repository.restoreRecord(id, 'characters', gorm)).toMatchObject({ wasStateReset: true })
  expect(
    await repository.withCampaign(id, (campaign) => campaign.createReader().getCharacter(gorm).state),
  ).toMatchObject({
    absorbedApparel: null,
  })
})

it('refuses to restore a record that is valid, or that no backup has', async () => {
  const { repository, id, gorm, lio, file } = await createCampaign()
  repository.closeAll()
  damageCharacter(file, lio)
  await repository.backUp(id, 'manual')
  await expect(repository.restoreRecord(id, 'characters', gorm)).rejects.toThrow('not damaged')
  await expect(repository.restoreRecord(id, 'characters', lio)).rejects.toThrow(/No backup has .*Lio/)
})

it('can delete and restore a campaign that has a damaged record', async () => {
  const { repository, id, gorm, lio, setNotes, getNotes, file } = await createCampaign()
  await setNotes(gorm, 'Kept')
  repository.closeAll()
  damageCharacter(file, lio)
  await repository.delete(id)
  const [backup] = await repository.listBackups(id)
  expect(backup).toMatchObject({ good: false, isRestorable: true })
  await repository.restore(id, backup.name)
  expect(await getNotes(gorm)).toBe('Kept')
})
