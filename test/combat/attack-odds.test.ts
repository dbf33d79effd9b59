// The exact odds of an attack, against an enumeration of the dice and against a simulation through the real commands.
import { describe, expect, it } from 'vitest'
import { range, sum } from 'es-toolkit'
import { computeAttackOdds } from '@main/rules/dbu/attacks/odds'
import { getRollDistribution, makeRoll, splitByCritical } from '@main/rules/dice/roll'
import type { Roll } from '@shared/rolls'
import { addStat, AttackTestDriver } from '../support/attacks'
import { createPassive } from '../support/battle'

it('ATK-7: gives the odds of Tier 1, where each roll is a d10, a d6 more on a 10 and 2 less on a 1', () => {
  const driver = new AttackTestDriver()
  const [ann, bo] = ['Ann', 'Bo'].map((name) => driver.addNpc(name, 1))
  // 60 equally likely results.
  const dice = range(1, 11).flatMap((face) => range(1, 7).map((extra) => ({ 1: -1, 10: 10 + extra })[face] ?? face))
  const hitChance = sum(dice.flatMap((strike) => dice.map((dodge) => Number(strike + 7 > dodge + 5)))) / 3600
  const meanDamage = sum(dice.map((wound) => Math.max(0, wound + 5 - 5))) / 60
  const odds = computeAttackOdds(driver.campaign.createReader(), { attackerId: ann, targetIds: [bo] })
  expect(odds.hitChance).toBeCloseTo(hitChance, 12)
  expect(odds.expectedDamage).toBeCloseTo(hitChance * meanDamage, 12)
  expect(sum(odds.damage.chances)).toBeCloseTo(1, 12)
})

it.each([undefined, 'higher', 'lower'] as const)('splits a roll that keeps the %s by its Critical mark', (keep) => {
  const roll: Roll = {
    ...{ who: { id: 'a', name: 'A' }, label: 'Strike', dice: [4], bonus: { terms: [], total: 0 }, keep, minFace: 2 },
    critical: { from: 4, dice: [2] },
  }
  const attempts = range(1, 5).flatMap((face) => [1, 2].map((extra) => (face === 4 ? [face, extra] : [face])))
  const entries = keep ? attempts.flatMap((first) => attempts.map((second) => [...first, ...second])) : attempts
  const results = entries.map((faces) => makeRoll(roll, { faces }, () => 1))
  const [normal, critical] = splitByCritical(roll)
  expect(normal.min).toBe(getRollDistribution(roll).min)
  for (const [{ min, chances }, isCritical] of [
    [normal, false],
    [critical, true],
  ] as const)
    chances.forEach((chance, index) => {
      const matches = results.filter(({ total, mark }) => total === min + index && (mark === 'critical') === isCritical)
      expect(chance).toBeCloseTo(matches.length / results.length, 12)
    })
})

describe('a seeded simulation', () => {
  const TRIAL_COUNT = 250
  const repeats = createPassive(addStat('strike-retries', 1), addStat('extra-strikes', 2), addStat('strike', -6))
  const criticals = [
    createPassive(addStat('strike', -3, { part: 'critical' })),
    { when: [{ is: 'criticalStrike' }], adjust: [addStat('wound', 40)] },
  ]

  it.each([
    ['dodge', [createPassive({ flag: 'absolute' }, addStat('wound', 20))]],
    ['parry', [repeats]],
    ['crossCounter', criticals],
    ['powerFlare', []],
  ])(
    'ATK-6: agrees with the odds that the prompt shows for %s',
    (defence, effects) => {
      const driver = new AttackTestDriver()
      const ann = driver.addFighter('Ann', [...effects, createPassive(addStat('life', 100_000))])
      const bo = driver.addFighter('Bo', [createPassive(addStat('life', 100_000))])
      driver.declare(ann, [bo])
      const { expectedDamage } = driver.getOptions(`defence:${bo}`)[defence]
      const odds = computeAttackOdds(driver.campaign.createReader(), { attackerId: ann, targetIds: [bo] }, defence)
      expect(odds.expectedDamage).toBeCloseTo(expectedDamage, 12)
      for (let trial = 0; trial < TRIAL_COUNT; trial++) {
        if (trial > 0) driver.declare(ann, [bo])
        const { id } = driver.campaign.createReader().prompts[0]
        driver.run('prompt.rollAll', { id, answer: { choices: { [`defence:${bo}`]: defence } } })
      }
      const variance = sum(odds.damage.chances.map((chance, damage) => chance * (damage - expectedDamage) ** 2))
      const error = Math.abs(driver.getLostLife(bo) / TRIAL_COUNT - expectedDamage)
      expect(error).toBeLessThan(3.5 * Math.sqrt(variance / TRIAL_COUNT))
    },
    60_000,
  )
})
