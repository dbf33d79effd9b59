import { expect, test } from 'vitest'
import * as z from 'zod'
import { validateInput } from '@shared/parse'
import { DbuTestDriver } from '../support/dbu'
import { GemTestDriver } from '../support/gems'
import { captureFailure } from '../support/campaign-driver'

const SCORES_OF_FOUR = [4, 4, 4, 4, 4, 4, 4]

test('a total that is left blank is derived again', () => {
  const driver = new DbuTestDriver()
  const id = driver.addNpc('Cy', 5, { race: 'saiyan' }, SCORES_OF_FOUR)
  driver.run('dbu.typeTotals', { id, totals: { life: 321, ki: 50 } })
  driver.run('dbu.typeTotals', { id, totals: { ki: 50 } })
  expect([driver.getSheet(id).maxLife.total, driver.getSheet(id).maxKi.total]).toEqual([163, 50])
  expect(driver.runQuery('dbu.typedTotals', { id })).toEqual({ ki: 50 })
})

test('a Possession of two targets is refused for its number of targets', () => {
  const driver = new DbuTestDriver()
  const { gorm, lio, mira } = driver.addExampleCharacters()
  const command = { kind: 'possession' as const, dominant: gorm, targets: [lio, mira], choices: {}, fight: false }
  expect(captureFailure(() => driver.run('dbu.take', command)).message).toContain('takes one Host')
})

test('a Host with no race offers no trait exchange', () => {
  const driver = new DbuTestDriver()
  const dominant = driver.addNpc('Gorm', 10, { race: 'majin' })
  const getFieldLabels = (host: string) =>
    driver
      .runQuery('dbu.preview', {
        request: { lab: 'take', kind: 'possession', dominant, targets: [host], choices: {}, turns: 1 },
      })
      .fields.map(({ label }) => label)
  expect(getFieldLabels(driver.addNpc('Mira'))).toEqual([])
  expect(getFieldLabels(driver.addNpc('Lio', 5, { race: 'saiyan' }))).toContain('Primary trait to give up')
})

test('a gemstone that lists one ability twice is refused', () => {
  const driver = new GemTestDriver()
  const id = 'gemstone:ruby'
  const [{ entry: ability }] = driver.runQuery('library', { kind: 'ability' })
  const entry = {
    ...driver.campaign.createReader().findEntry(id),
    abilities: [1, 2].map((era) => ({ id: ability.id, era })),
  }
  expect(captureFailure(() => driver.run('entry.save', { id, entry })).message).toContain(`${ability.name} twice`)
})

test.each([
  [z.array(z.number()), undefined, 'Field cannot be empty.'],
  [z.array(z.number()), 'text', 'Field must be a list.'],
  [z.array(z.number()).min(1), [], 'Field must have at least 1 item.'],
  [z.string().max(2), 'abc', 'Field must have at most 2 characters.'],
  [z.enum(['arm', 'leg']), 'head', 'Field must be one of: arm, leg.'],
  [z.strictObject({}), { colour: 1 }, 'Field has an unknown field, “colour”.'],
])('a schema with no message of its own gets a readable default message (%#)', (field, value, expected) => {
  expect(captureFailure(() => validateInput(z.object({ field }), { field: value })).message).toBe(expected)
})
