// Dice expressions as amounts, and a prompt's unconfirmed answer.
import { expect, it } from 'vitest'
import { DbuTestDriver } from '../support/dbu'
import { GemTestDriver } from '../support/gems'
import { captureFailure } from '../support/campaign-driver'

it('rolls, logs and applies an amount in one undo step', () => {
  const driver = new DbuTestDriver()
  const id = driver.addNpc('Bo')
  driver.campaign.environment.dice = (sides) => sides - 1
  const { events } = driver.campaign.runCommand('dbu.damage', { id, amount: '2d6+3', attack: true })
  expect(events[0].rolls).toMatchObject([{ label: '2d6+3', dice: [{ face: 5 }, { face: 5 }], total: 13 }])
  expect(driver.getSheet(id).life).toBe(268 - 13)
  driver.run('dbu.heal', { id, amount: '1d4' })
  driver.run('dbu.heal', { id, amount: '1d4-6' })
  driver.run('dbu.spendKi', { id, amount: '1d10*2' })
  expect(driver.getSheet(id)).toMatchObject({ life: 268 - 13 + 3, ki: 158 - 18 })
  for (let step = 0; step < 4; step++) driver.campaign.undo()
  expect([driver.getSheet(id).life, driver.getLogLines()]).toEqual([268, []])
  expect(captureFailure(() => driver.run('dbu.heal', { id, amount: '1,5' })).message).toMatch(/comma/)
})

it('rolls a gem’s damage and healing', () => {
  const driver = new GemTestDriver()
  const id = driver.addGem('Ruby')
  const { hp } = driver.getSheet(id)
  driver.campaign.environment.dice = (sides) => sides
  driver.run('gem.damage', { id, amount: '2d4' })
  driver.run('gem.heal', { id, amount: 'd6' })
  expect(driver.getSheet(id).hp).toBe(hp - 8 + 6)
})

it('stores successive partial answers as one undo step, and ignores one for an answered prompt', () => {
  const driver = new DbuTestDriver()
  driver.campaign.environment.getMonotonicMs = () => 0
  driver.run('dbu.roll', { id: driver.addNpc('Bo'), roll: 'might', ask: true })
  const { id } = driver.prompt
  for (const face of [1, 10]) driver.run('prompt.save', { id, answer: { rolls: [{ faces: [face] }] } })
  expect(driver.dumpRecords().task_queue[0].prompts[0].partial).toEqual({ rolls: [{ faces: [10] }] })
  driver.campaign.undo()
  expect(driver.prompt).toMatchObject({ id })
  expect(driver.prompt.partial).toEqual({})
  driver.answerPrompt()
  const { step } = driver.campaign.store.journal.findNextUndo()
  driver.run('prompt.save', { id, answer: { amount: 1 } })
  expect(driver.campaign.store.journal.findNextUndo().step).toBe(step)
})
