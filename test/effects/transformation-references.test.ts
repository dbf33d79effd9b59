// Effects that read another Transformation, or that end together with a State. A fighter has Tier 3 and 5 Soak.
import { expect, it } from 'vitest'
import { addStat, AttackTestDriver } from '../support/attacks'
import { createPassive } from '../support/battle'

it('reads the stacks of a Manifested Power', () => {
  const driver = new AttackTestDriver()
  const id = 'transformation:unlocked-potential'
  const [withEffect, withoutEffect] = [[createPassive(addStat('reach', 4, { per: [id] }))], []].map((effects) => {
    const fighter = driver.addFighter(`Ann ${effects.length}`, effects, { transformations: [{ id, stacks: 2 }] })
    return driver.getStats(fighter).effects.computeTotal(0, 'reach')
  })
  expect(withEffect - withoutEffect).toBe(8)
})

it('keeps a timed override until the State that ends with it has ended', () => {
  const driver = new AttackTestDriver()
  const operations = [
    { op: 'gain', id: 'condition:surging', until: 'thisTurn' },
    { op: 'adjust', adjust: [{ override: 'condition:surging#2' }], until: 'thisTurn' },
  ]
  const { ann } = driver.startDuel([{ on: ['activate'], do: operations }])
  driver.activateEffect(ann, '#1')
  driver.nextTurn()
  expect(driver.getState(ann)).toMatchObject({ conditions: [], timedAdjustments: [] })
})

it('applies changes of size on top of a size that an effect sets', () => {
  const driver = new AttackTestDriver()
  const effects = [createPassive(addStat('size', 2, { mode: 'set' })), createPassive(addStat('size', -1))]
  expect(driver.getStats(driver.addFighter('Ann', effects)).size).toBe('large')
})

it('CMB-14: Stress Exhaustion ends a Transformation, and does not bar a Natural one', () => {
  const driver = new AttackTestDriver()
  const [oozaru, kaioken] = ['transformation:oozaru', 'transformation:kaioken']
  const id = driver.addFighter('Ann', [], { transformations: [{ id: oozaru }, { id: kaioken }] })
  driver.run('dbu.transform', { id, transformation: kaioken })
  driver.run('dbu.condition', { id, condition: 'condition:stress-exhaustion', stacks: 1, until: 'removed' })
  expect(driver.getLogLines()).toContain('Ann drops out of Kaioken.')
  driver.run('dbu.transform', { id, transformation: oozaru })
  expect(driver.getState(id)).toMatchObject({ form: oozaru, enhancement: null })
})
