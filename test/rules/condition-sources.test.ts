import { expect, it } from 'vitest'
import { captureFailure } from '../support/campaign-driver'
import { DbuTestDriver } from '../support/dbu'

function createScenario() {
  const driver = new DbuTestDriver()
  const { gorm, lio } = driver.addExampleCharacters()
  driver.startGridlessEncounter(gorm, lio)
  const inflict = (name: string, stacks: number, until: number | 'thisTurn' | 'removed') =>
    driver.run('dbu.condition', { id: lio, condition: `condition:${name}`, stacks, until })
  return { driver, gorm, lio, inflict }
}

it('counts a condition once, and keeps it until its longest source ends', () => {
  const { driver, gorm, lio, inflict } = createScenario()
  const getStrike = () => driver.getSheet(lio).strike
  inflict('shaken', 1, 5)
  const shakenStrike = getStrike()
  inflict('shaken', 1, 'thisTurn')
  expect(driver.getConditions(lio)).toEqual({ Shaken: 1 })
  expect(shakenStrike).toBeDefined()
  expect(getStrike()).toEqual(shakenStrike)

  for (let round = 1; round <= 5; round++) driver.advanceToTurn(gorm)
  expect(driver.getConditions(lio)).toEqual({ Shaken: 1 })
  driver.nextTurn()
  expect(driver.getConditions(lio)).toEqual({})
  expect(driver.getLogLines().filter((line) => line.endsWith('Shaken ends.'))).toEqual([
    'One source of Lio’s Shaken ends.',
    'Lio’s Shaken ends.',
  ])
})

it('ends only the stacks of the source that has run out', () => {
  const { driver, lio, inflict } = createScenario()
  inflict('fatigued', 1, 'removed')
  inflict('fatigued', 2, 'thisTurn')
  expect(driver.getConditions(lio)).toEqual({ Fatigued: 2 })
  driver.nextTurn()
  expect(driver.getConditions(lio)).toEqual({ Fatigued: 1 })
})

it('ends one source by hand, and rejects an index that has no source', () => {
  const { driver, lio, inflict } = createScenario()
  const endSource = (sourceIndex: number) =>
    driver.run('dbu.endConditionSource', { id: lio, condition: 'condition:shaken', sourceIndex })
  inflict('prone', 1, 'removed')
  inflict('shaken', 1, 5)
  inflict('shaken', 1, 'thisTurn')
  endSource(0)
  expect(driver.getSheet(lio).conditions).toMatchObject([
    { name: 'Prone', until: null },
    { name: 'Shaken', until: 'until this turn ends' },
  ])
  expect(captureFailure(() => endSource(1)).message).toBe('Shaken on Lio has no source number 2.')
})
