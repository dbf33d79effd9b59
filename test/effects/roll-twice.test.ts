// EFF-13: rolling twice, in the dice, in typed faces and in the odds.
import { describe, expect, it } from 'vitest'
import { computeWinChance } from '@main/rules/dice/contest'
import { getRollDistribution, makeRoll } from '@main/rules/dice/roll'
import { BattleTestDriver, createPassive } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'

const createRoll = (keep: string, more = {}) => ({
  who: { id: 'ann', name: 'Ann' },
  label: 'Check',
  dice: [10],
  bonus: { total: 2, terms: [{ label: 'Bonus', amount: 2 }] },
  keep,
  ...more,
})
const CRITICAL_RULES = { critical: { from: 10, dice: [4] }, botch: { upTo: 1, penalty: 2 } }
const createDice =
  (...faces: number[]) =>
  () =>
    faces.shift()

describe('EFF-13', () => {
  it.each([
    ['higher', 10],
    ['lower', 5],
  ])('keeps the %s of two rolls, whether rolled or typed', (keep, expectedTotal) => {
    const rolled = makeRoll(createRoll(keep), {}, createDice(3, 8))
    expect([rolled.total, rolled.dice.map(({ face }) => face)]).toEqual([expectedTotal, [3, 8]])
    expect(makeRoll(createRoll(keep), { faces: [3, 8] }, createDice())).toEqual(rolled)
    expect(makeRoll(createRoll(keep), { faces: [3] }, createDice(8))).toEqual(rolled)
  })

  it('counts the Critical or Botch of the kept roll only', () => {
    const entry = { faces: [10, 3, 1] }
    expect(makeRoll(createRoll('higher', CRITICAL_RULES), entry, createDice())).toMatchObject({
      total: 15,
      mark: 'critical',
    })
    expect(makeRoll(createRoll('lower', CRITICAL_RULES), entry, createDice())).toMatchObject({
      total: 1,
      mark: 'botch',
    })
  })

  it('rejects a third face, and a face that the second roll’s die lacks', () => {
    const getError = (faces: number[]) =>
      captureFailure(() => makeRoll(createRoll('higher'), { faces }, createDice())).message
    expect(getError([1, 2, 3])).toBe('Ann’s Check has 2 dice, not 3.')
    expect(getError([1, 11])).toBe('A d10 has no face 11 (Ann’s Check).')
  })

  it.each([
    ['higher', [], 0.75],
    ['lower', [], 0.25],
    ['higher', [2], 0.5],
    ['lower', [2], 0],
  ])('gives the exact odds of a 6 or more for the %s roll, with the faces %j', (keep, faces, expectedChance) => {
    const contest = { actors: [createRoll(keep)], opponents: [], target: 8, actorsWinTies: true }
    expect(computeWinChance(contest, { rolls: [{ faces }] })).toBeCloseTo(expectedChance, 12)
  })

  it.each(['higher', 'lower'])('has the distribution of every possible pair of rolls, keeping the %s', (keep) => {
    const roll = createRoll(keep, CRITICAL_RULES)
    const attempts = [...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((face) => [face]), ...[1, 2, 3, 4].map((face) => [10, face])]
    const getChance = (faces: number[]) => (faces.length === 1 ? 1 / 10 : 1 / 40)
    const { min, chances } = getRollDistribution(roll)
    const remainders = [...chances]
    for (const first of attempts)
      for (const second of attempts)
        remainders[makeRoll(roll, { faces: [...first, ...second] }, createDice()).total - min] -=
          getChance(first) * getChance(second)
    for (const remainder of remainders) expect(remainder).toBeCloseTo(0, 12)
  })

  it('keeps both rolls on the prompt when one side rolls first', () => {
    const driver = new BattleTestDriver()
    const { ann } = driver.startDuel([createPassive({ stats: ['steadfast'], amount: 1, part: 'keepHigher' })])
    driver.dealDamage(ann, 134)
    expect(driver.prompt.chance).toBeCloseTo(0.75, 12)
    driver.run('prompt.roll', { id: driver.prompt.id, answer: {}, index: 0 })
    const { faces } = driver.prompt.partial.rolls[0]
    expect(faces).toHaveLength(2)
    driver.answerPrompt(driver.prompt.partial)
    expect(driver.getState(ann).failedThresholds).toEqual(Math.max(...faces) >= 6 ? [] : ['bruised'])
  })
})
