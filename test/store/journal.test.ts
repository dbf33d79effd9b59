import { join } from 'node:path'
import { expect, it } from 'vitest'
import { Campaign } from '@main/campaign/campaign'
import { runQuery } from '@main/campaign/queries'
import { Store } from '@main/store/store'
import { DbuTestDriver } from '../support/dbu'
import { createTempDirectory } from '../support/temp-directory'
import { captureFailure } from '../support/campaign-driver'

const typing = (id: string, notes: string) => ({ id, edits: [{ path: ['notes'], after: notes }] })

it('undoes and redoes named steps after a restart', () => {
  const file = join(createTempDirectory(), 'campaign.sqlite')
  const driver = new DbuTestDriver(1, file)
  const { gorm, lio } = driver.addExampleCharacters()
  driver.startGridlessEncounter(gorm, lio)
  const sheets = (campaign) => [gorm, lio].map((id) => runQuery(campaign, 'dbu.sheet', { id }))
  const before = sheets(driver.campaign)
  driver.dealDamage(lio, 30)
  driver.absorb(gorm, lio)
  const after = sheets(driver.campaign)
  driver.campaign.store.close()

  const reopened = new Campaign(new Store(file))
  expect([reopened.undo(), reopened.undo()]).toEqual(['Gorm absorbs Lio', '30 damage to Lio'])
  expect(sheets(reopened)).toEqual(before)
  expect([reopened.redo(), reopened.redo(), reopened.redo()]).toEqual(['30 damage to Lio', 'Gorm absorbs Lio', null])
  expect(sheets(reopened)).toEqual(after)
  reopened.store.close()
})

it('makes a burst of typing one step, and starts another after a pause', () => {
  const driver = new DbuTestDriver()
  const id = driver.addNpc('Gorm')
  let clock = Date.UTC(2028, 0)
  const campaign = new Campaign(driver.campaign.store, { ...driver.campaign.environment, getMonotonicMs: () => clock })
  for (const [text, pause] of [
    ['H', 0],
    ['Hi', 300],
    ['Hi!', 300],
    ['Hi! Bye', 5_000],
  ] as const) {
    clock += pause
    campaign.runCommand('character.edit', typing(id, text))
  }
  const undone = [1, 2].map(() => campaign.undo() && campaign.createReader().getCharacter(id).notes)
  expect(undone).toEqual(['Hi!', ''])
})

it('drops what was undone from history once something else happens', () => {
  const driver = new DbuTestDriver()
  const id = driver.addNpc('Gorm')
  driver.dealDamage(id, 1)
  driver.campaign.undo()
  driver.dealDamage(id, 2)
  expect(driver.campaign.redo()).toBeNull()
  expect(driver.getLogLines()).toEqual([expect.stringContaining('takes 2 damage')])
})

it('keeps 1,000 steps of undo and all of history, and turns go on with both full', () => {
  const driver = new DbuTestDriver()
  const [a, b] = [driver.addNpc('A'), driver.addNpc('B')]
  driver.startGridlessEncounter(a, b)
  for (let turn = 0; turn < 1_100; turn++) driver.nextTurn()
  expect(driver.encounter.round).toBe(551)
  expect(driver.getLogLines().filter((line) => line.endsWith('’s turn.'))).toHaveLength(1_101)
  let undone = 0
  while (driver.campaign.undo()) undone++
  expect([undone, driver.encounter.round]).toEqual([1_000, 51])
})

it('keeps Life and bonds across encounters, with two characters of one name', () => {
  const driver = new DbuTestDriver()
  const [boss, first, second] = [driver.addNpc('Boss'), driver.addNpc('Goon'), driver.addNpc('Goon')]
  driver.dealDamage(first, 7)
  driver.absorb(boss, second, { deep: true })
  const { life } = driver.getSheet(first)
  driver.startGridlessEncounter(boss, first)
  expect([driver.getSheet(first).life, driver.getHolderId(first), driver.getHolderId(second)]).toEqual([
    life,
    undefined,
    boss,
  ])
})

it('notices what another connection has written', () => {
  const file = join(createTempDirectory(), 'campaign.sqlite')
  const driver = new DbuTestDriver(1, file)
  const id = driver.addNpc('Gorm')
  const other = new Campaign(new Store(file))
  other.runCommand('character.edit', typing(id, 'From elsewhere'))
  driver.editCharacter(id, (character) => (character.player = 'Sam'))
  expect(other.createReader().getCharacter(id)).toMatchObject({ notes: 'From elsewhere', player: 'Sam' })
  other.store.close()
  driver.campaign.store.close()
})

it.each([
  [['name'], ' ', /name/i],
  [['name'], 'x'.repeat(201), /200/],
  [['notes'], 'x'.repeat(1_000_001), /1,?000,?000/],
  [['build', 'level'], 31, /30/],
  [['build', 'extraTp'], 1.5, /whole/],
  [['build', 'extraTp'], 1_000_001, /1,?000,?000/],
  [['status'], 'trashed', /cannot be edited/],
  [['build', '__proto__', 'polluted'], true, /./],
])('refuses a bad value for %j and changes nothing', (path, after, message) => {
  const driver = new DbuTestDriver()
  const id = driver.addNpc('Gorm')
  const before = driver.dumpRecords()
  expect(captureFailure(() => driver.run('character.edit', { id, edits: [{ path, after }] })).message).toMatch(message)
  expect([driver.dumpRecords(), {}['polluted']]).toEqual([before, undefined])
})

it('flags one unreadable character and lists the rest', () => {
  const driver = new DbuTestDriver()
  const { lio } = driver.addExampleCharacters()
  driver.campaign.store['db'].prepare(`UPDATE characters SET data = json_remove(data, '$.build') WHERE id = ?`).run(lio)
  driver.campaign.store.rows.clearCache()
  const { items } = driver.runQuery('roster', { search: '', offset: 0, limit: 10 })
  expect(items.map(({ name, badges }) => [name, badges[0]?.label])).toEqual([
    ['Gorm', undefined],
    ['Lio', 'Needs attention'],
    ['Mira', undefined],
  ])
})

it('lists the roster and the Ledger when the unreadable character is in a bond', () => {
  const driver = new DbuTestDriver()
  const { gorm, lio } = driver.addExampleCharacters()
  driver.absorb(gorm, lio)
  driver.campaign.store['db'].prepare(`UPDATE characters SET data = json_remove(data, '$.build') WHERE id = ?`).run(lio)
  driver.campaign.store.rows.clearCache()
  const page = { search: '', offset: 0, limit: 10 }
  expect(driver.runQuery('roster', page).items.map(({ name }) => name)).toEqual(['Gorm', 'Lio', 'Mira'])
  expect(driver.runQuery('ledger', { ...page, show: 'present' }).items).toMatchObject([
    { badges: [{ label: 'Needs attention' }] },
  ])
})

it('searches for text as text', () => {
  const driver = new DbuTestDriver()
  for (const name of ['100% Zoë', `x' OR 1=1 --`, 'a_b', 'Goon 10', 'Goon 2']) driver.addNpc(name)
  const found = (search) => driver.runQuery('roster', { search, offset: 0, limit: 10 }).items.map(({ name }) => name)
  expect(['%', `' or`, '_', 'ZOE', 'goon'].map(found)).toEqual([
    ['100% Zoë'],
    [`x' OR 1=1 --`],
    ['a_b'],
    ['100% Zoë'],
    ['Goon 2', 'Goon 10'],
  ])
})
