import { statSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Campaign } from '@main/campaign/campaign'
import { DbuTestDriver } from '../support/dbu'
import { createTempDirectory } from '../support/temp-directory'

const setField = (campaign: Campaign, id: string, field: string, after: unknown) =>
  campaign.runCommand('character.edit', { id, edits: [{ path: [field], after }] })

it('stores 1,000 one-letter edits of a 20 kB note in under 1 MB, and undoes each', () => {
  const file = join(createTempDirectory(), 'campaign.sqlite')
  const driver = new DbuTestDriver(1, file)
  const { campaign } = driver
  campaign.store['db'].pragma('synchronous = OFF')
  const id = driver.addNpc('Gorm')
  const original = 'Lorem ipsum dolor sit. '.repeat(900)
  let notes = original
  setField(campaign, id, 'notes', notes)
  for (let index = 0; index < 1_000; index++) {
    notes = `${notes.slice(0, index * 20)}x${notes.slice(index * 20)}`
    setField(campaign, id, 'notes', notes)
  }
  while (campaign.undo());
  expect(campaign.createReader().getCharacter(id).notes).toBe(original)
  campaign.store.close()
  expect(statSync(file).size).toBeLessThan(1_000_000)
})

it('undoes and redoes any sequence of edits to a string or an array', () => {
  // The two emoji share their first UTF-16 code unit, so a changed range can split a surrogate pair.
  const notes = fc.string({ unit: fc.constantFrom('a', 'b', '😀', '😁'), maxLength: 6 })
  const tags = fc.subarray(['a', 'b', 'c', 'd'])
  const edits = fc.array(fc.oneof(fc.tuple(fc.constant('notes'), notes), fc.tuple(fc.constant('tags'), tags)))
  const property = fc.property(edits, (sequence) => {
    const driver = new DbuTestDriver()
    const { campaign } = driver
    const id = driver.addNpc('Gorm')
    const getCharacter = () => campaign.createReader().getCharacter(id)
    const states = [getCharacter()]
    for (const [field, value] of sequence) {
      if (JSON.stringify(getCharacter()[field]) === JSON.stringify(value)) continue
      setField(campaign, id, field, value)
      states.push(getCharacter())
    }
    for (const expected of states.toReversed().slice(1)) expect(campaign.undo() && getCharacter()).toEqual(expected)
    for (const expected of states.slice(1)) expect(campaign.redo() && getCharacter()).toEqual(expected)
  })
  fc.assert(property, { seed: 1, numRuns: 40 })
})

it.each([-3_600_000, -59_000])('keeps edits a minute apart as two steps if the clock moves by %i ms', (shiftMs) => {
  const driver = new DbuTestDriver()
  const id = driver.addNpc('Gorm')
  let [wallClockMs, monotonicMs] = [Date.UTC(2028, 0), Date.UTC(2028, 0)]
  const clocks = { now: () => new Date(wallClockMs).toISOString(), getMonotonicMs: () => monotonicMs }
  const campaign = new Campaign(driver.campaign.store, { ...driver.campaign.environment, ...clocks })
  setField(campaign, id, 'notes', 'First')
  monotonicMs += 60_000
  wallClockMs += 60_000 + shiftMs
  setField(campaign, id, 'notes', 'Second')
  campaign.undo()
  expect(campaign.createReader().getCharacter(id).notes).toBe('First')
})
