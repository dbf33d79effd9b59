import { expect, it } from 'vitest'
import { formatDeepPeriods } from '@shared/bond-depth'
import { DbuTestDriver } from '../support/dbu'
import { exportText, importCampaign } from '../support/files'

function createScenario() {
  const driver = new DbuTestDriver()
  const startSession = () => driver.run('session.start', { date: '2026-03-01' })
  if (!driver.campaign.createReader().campaign.session) startSession()
  const getRecapLines = (number: number, forPlayers = false) => {
    const id = driver.campaign.store.lists.findSessionId(number)
    return driver.runQuery('recap', { id, previously: false, forPlayers }).held
  }
  const setDepth = (id: string, deep: boolean) =>
    driver.run('dbu.adjustBond', { bond: driver.getHoldingBondId(id), deep, struggling: 0 })
  const getLedgerRow = () => driver.runQuery('ledger', { show: 'all', search: '', offset: 0, limit: 25 }).items[0]
  return { driver, ...driver.addExampleCharacters(), startSession, getRecapLines, setDepth, getLedgerRow }
}

it.each([false, true])('keeps past recaps when the depth changes (forPlayers: %s)', (forPlayers) => {
  const { driver, gorm, lio, startSession, getRecapLines, setDepth, getLedgerRow } = createScenario()
  const getPastLines = () => [1, 2].flatMap((number) => getRecapLines(number, forPlayers))
  const expected = Array(2).fill('Lio is Deeply Suppressed inside Gorm, since session 1.')
  driver.absorb(gorm, lio)
  setDepth(lio, true)
  startSession()
  startSession()

  setDepth(lio, false)
  expect(getPastLines()).toEqual(expected)
  expect(getRecapLines(3, forPlayers)).toEqual(['Lio is absorbed by Gorm, since session 1.'])
  setDepth(lio, true)
  expect(getPastLines()).toEqual(expected)
  expect(getLedgerRow().deepPeriods).toEqual([
    { from: 1, to: 3 },
    { from: 3, to: null },
  ])
})

it('dates the depth from the lost last Clash, and the bond from its start', () => {
  const { driver, gorm, lio, startSession, getRecapLines, getLedgerRow } = createScenario()
  startSession()
  driver.absorb(gorm, lio)
  startSession()
  driver.startGridlessEncounter(gorm)
  driver.resolvePrompts()
  driver.run('encounter.end', {})
  driver.declareLoss()

  expect([1, 2, 3].map((number) => getRecapLines(number))).toEqual([
    [],
    ['Lio is absorbed by Gorm, since session 2.'],
    ['Lio is Deeply Suppressed inside Gorm, held since session 2, deep since session 3.'],
  ])
  expect(getLedgerRow().deepPeriods).toEqual([{ from: 3, to: null }])
  const imported = importCampaign(exportText(driver.campaign)).createReader()
  expect(imported.findHoldingBond(lio)!.data).toEqual(driver.getBondData(lio))
})

it('counts a change of depth before a later start date as made at the start', () => {
  const { driver, gorm, lio, startSession, setDepth, getLedgerRow } = createScenario()
  driver.absorb(gorm, lio)
  setDepth(lio, true)
  startSession()
  const edits = [{ path: ['began', 'session'], after: driver.campaign.createReader().campaign.session }]
  driver.run('bond.edit', { id: driver.getHoldingBondId(lio), edits })
  expect(getLedgerRow().deepPeriods).toEqual([{ from: 2, to: null }])
})

it('keeps a past recap when a Fusion splits inside its absorber', () => {
  const { driver, gorm, lio, mira, startSession, getRecapLines } = createScenario()
  const fusion = driver.fuse([lio, mira])
  driver.absorb(gorm, fusion, { deep: true })
  const expected = getRecapLines(1)
  startSession()
  driver.run('dbu.split', { id: fusion })
  driver.resolvePrompts()

  expect(expected).toHaveLength(3)
  expect(getRecapLines(1).toSorted()).toEqual(expected.toSorted())
  expect(getRecapLines(2)).toEqual(
    ['Lio', 'Mira'].map((name) => `${name} is Deeply Suppressed inside Gorm, since session 1.`),
  )
})

it.each([
  [[], ''],
  [[{ from: 2, to: null }], ''],
  [[{ from: 3, to: null }], 'deep since session 3'],
  [[{ from: 3, to: 3 }], 'deep for part of session 3'],
  [
    [
      { from: 2, to: 3 },
      { from: 5, to: null },
    ],
    'deep from session 2 to session 3, deep since session 5',
  ],
])('formats the periods %j of a bond from session 2', (periods, expected) => {
  expect(formatDeepPeriods(periods, 2, false)).toBe(expected)
})
