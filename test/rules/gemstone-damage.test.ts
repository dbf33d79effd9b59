// Shattering a gemstone, and mending one.
import { beforeEach, expect, it } from 'vitest'
import { captureFailure } from '../support/campaign-driver'
import { GemTestDriver } from '../support/gems'

let driver: GemTestDriver, id: string

// The example Ruby has 30 Base Health.
beforeEach(() => {
  driver = new GemTestDriver()
  id = driver.addGem('Ruby')
})

/** A `poofingRoll` of 5 or less cracks the gemstone. */
function poofGem(poofingRoll: number) {
  driver.reduceHpTo(id, 0)
  driver.answerWithFaces([poofingRoll])
}
const shatterGem = () => driver.run('gem.shatter', { id })
const mendGem = () => driver.run('gem.mend', { id })
const reformGem = () => driver.run('gem.reform', { id })

it('shatters only a poofed gem, with no roll', () => {
  expect(captureFailure(shatterGem).message).toMatch(/Only a poofed gem.*is formed/)
  poofGem(6)
  shatterGem()
  expect(driver.prompt).toBeNull()
  expect(driver.getSheet(id)).toMatchObject({ body: 'shattered', hp: 0 })
  expect(captureFailure(shatterGem).message).toMatch(/is shattered/)
})

it('cancels the pending Poofing Roll of a gem who is shattered', () => {
  driver.reduceHpTo(id, 0)
  shatterGem()
  expect(driver.prompt).toBeNull()
})

it('refuses to reform, heal or fuse a shattered gem, and skips her turn', () => {
  const other = driver.addGem('Doc')
  driver.startGridlessEncounter(other, id)
  poofGem(6)
  shatterGem()
  expect(captureFailure(reformGem).kind).toBe('refused')
  expect(captureFailure(() => driver.run('gem.heal', { id, amount: 5 })).message).toMatch(/shattered/)
  expect(captureFailure(() => driver.attemptFusion([other, id])).message).toMatch(/shattered/)
  driver.nextTurn()
  expect(driver.encounter).toMatchObject({ round: 2, turn: other })
})

it('mends a cracked gem: the lost Base Health returns, and she next reforms with no Cracking Roll', () => {
  poofGem(5)
  reformGem()
  driver.answerWithFaces([12])
  driver.reduceHpTo(id, 10)
  expect(driver.getSheet(id)).toMatchObject({ cracked: true, baseHealth: { total: 30 - 12 } })
  mendGem()
  expect(driver.getSheet(id)).toMatchObject({ body: 'formed', cracked: false, hp: 10, baseHealth: { total: 30 } })
  poofGem(6)
  reformGem()
  expect([driver.prompt, driver.getSheet(id).hp]).toEqual([null, 30])
})

it('mends a shattered gem to poofed, from which she can reform', () => {
  poofGem(5)
  shatterGem()
  mendGem()
  expect(driver.getSheet(id)).toMatchObject({ body: 'poofed', cracked: false, hp: 0 })
  reformGem()
  expect(driver.getSheet(id)).toMatchObject({ body: 'formed', hp: 30 })
})
