import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { createPrintJob } from '@main/print/print-job'
import { DbuTestDriver } from '../support/dbu'
import { createTempDirectory } from '../support/temp-directory'

function runJob({ campaign }: DbuTestDriver, subject, forPlayers = false) {
  const job = createPrintJob(campaign, { subject, paper: 'A4', forPlayers })
  const parts = job.parts.flatMap((getPart) => getPart() ?? [])
  return { parts, skipped: [...job.skipped] }
}

const formatTree = (rows): string =>
  rows
    .map(({ held, holder, inner }) => `${held.name} in ${holder.name}${inner[0] ? ` (${formatTree(inner)})` : ''}`)
    .join(', ')

const printLedger = (driver: DbuTestDriver, filter = {}, forPlayers = false) =>
  formatTree(runJob(driver, { kind: 'ledger', ...filter }, forPlayers).parts[0]['rows'])

test.each([false, true])('a damaged record is skipped and named, and the rest print (forPlayers: %s)', (forPlayers) => {
  const path = join(createTempDirectory(), 'campaign.sqlite')
  const driver = new DbuTestDriver(1, path)
  onTestFinished(() => driver.campaign.store.close())
  const [ash, bel, cy, dee] = ['Ash', 'Bel', 'Cy', 'Dee'].map((name) => driver.addNpc(name))
  driver.absorb(cy, dee)
  const database = new Sqlite(path)
  database.prepare(`UPDATE characters SET data = replace(data, '"build":{', '#########') WHERE id = ?`).run(bel)
  database.close()

  const { parts, skipped } = runJob(driver, { kind: 'roster' }, forPlayers)
  expect(parts.map(({ title }) => title)).toEqual(['Ash', 'Cy', 'Dee'])
  expect(skipped).toEqual([expect.stringMatching(/Bel.*damaged/)])
  expect(runJob(driver, { kind: 'sheets', ids: [ash, bel] }, forPlayers).parts).toHaveLength(1)
  expect(() => runJob(driver, { kind: 'sheets', ids: [bel] }, forPlayers)).toThrow(/Bel.*damaged/)
  expect(printLedger(driver, {}, forPlayers)).toBe('Dee in Cy')
})

test('the Ledger prints with the filter and nesting of the screen', () => {
  const driver = new DbuTestDriver()
  const [ash, bel, cy, dee] = ['Ash', 'Bel', 'Cy', 'Dee'].map((name) => driver.addNpc(name))
  driver.absorb(bel, dee)
  driver.run('dbu.eject', { bond: driver.campaign.createReader().findHoldingBond(dee)!.id })
  driver.absorb(bel, cy)
  driver.absorb(ash, bel, { kind: 'possession' })

  expect(printLedger(driver)).toBe('Bel in Ash (Cy in Bel), Dee in Bel')
  expect(printLedger(driver, { show: 'present' })).toBe('Bel in Ash (Cy in Bel)')
  expect(printLedger(driver, { show: 'past' })).toBe('Dee in Bel')
  expect(printLedger(driver, { bondKind: 'possession' })).toBe('Bel in Ash')
  expect(printLedger(driver, { search: 'cy' })).toBe('Cy in Bel')
})

test('the players’ Ledger keeps a public bond inside a secret one, and omits the search text', () => {
  const driver = new DbuTestDriver()
  const [spy, bel, cy] = ['Spy', 'Bel', 'Cy'].map((name) => driver.addNpc(name))
  driver.absorb(bel, cy)
  driver.editCharacter(spy, (character) => (character.secret = true))
  driver.absorb(spy, bel, { kind: 'possession', secret: true })

  expect(printLedger(driver, {}, true)).toBe('Cy in Bel')
  expect(JSON.stringify(runJob(driver, { kind: 'ledger', search: 'Spy' }, true))).not.toMatch(/spy/i)
})

test('a roster of secret characters is refused for players exactly as an empty one is', () => {
  const driver = new DbuTestDriver()
  const printRoster = () => runJob(driver, { kind: 'roster' }, true)
  expect(printRoster).toThrow(/^There is nobody to print for players\.$/)
  driver.editCharacter(driver.addNpc('Spy'), (character) => (character.secret = true))
  expect(printRoster).toThrow(/^There is nobody to print for players\.$/)
})
