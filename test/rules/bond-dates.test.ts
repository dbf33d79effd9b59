// The encounter that the Ledger names for each end of a bond.
import { expect, it } from 'vitest'
import { DbuTestDriver } from '../support/dbu'
import { GemTestDriver } from '../support/gems'

it('names an encounter for a release only if the Dominant is in it', () => {
  const driver = new DbuTestDriver()
  const [gorm, lio, al, bo] = ['Gorm', 'Lio', 'Al', 'Bo'].map((name) => driver.addNpc(name))
  driver.absorb(gorm, lio, { deep: true })
  driver.absorb(al, bo, { deep: true })
  const bondIds = [driver.getHoldingBondId(lio), driver.getHoldingBondId(bo)]
  driver.startGridlessEncounter(al)
  driver.eject(lio)
  driver.eject(bo)
  expect(bondIds.map((id) => driver.campaign.createReader().require('bonds', id).ended.encounter)).toEqual([
    null,
    driver.encounter.id,
  ])
})

it('names the encounter for every bond that ends when a gem leaves a fusion in it', () => {
  const driver = new GemTestDriver()
  const gems = driver.addExampleGems()
  driver.startGridlessEncounter(driver.fuse(gems))
  driver.leave(gems[0])
  const endings = driver.dumpRecords().bonds.flatMap(({ ended }) => ended ?? [])
  expect(endings.map(({ encounter }) => encounter)).toEqual(Array(3).fill(driver.encounter.id))
})

it.each([false, true])('back-dating drops the encounter, and keeps its secrecy (%s)', (secret) => {
  const driver = new DbuTestDriver()
  const { gorm, lio } = driver.addExampleCharacters()
  driver.startSession(0, 'Tonight')
  driver.startGridlessEncounter(gorm, lio)
  driver.run('encounter.edit', { id: driver.encounter.id, edits: [{ path: ['secret'], after: secret }] })
  driver.absorb(gorm, lio)
  const id = driver.getHoldingBondId(lio)
  driver.run('bond.edit', { id, edits: [{ path: ['notes'], after: 'A note' }] })
  expect(driver.campaign.createReader().require('bonds', id).began.encounter).toBe(driver.encounter.id)
  driver.run('bond.edit', { id, edits: [{ path: ['began', 'session'], after: null }] })
  expect(driver.campaign.createReader().require('bonds', id)).toMatchObject({
    began: { session: null, encounter: null },
    secret,
  })
})
