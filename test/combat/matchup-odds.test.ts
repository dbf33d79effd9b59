// The odds of a matchup, in the Lab and between an encounter's sides.
import { range, sum } from 'es-toolkit'
import { expect, it } from 'vitest'
import { computeOdds } from '@main/cli/odds'
import { AttackTestDriver } from '../support/attacks'

/** The 60 equally likely results of a Tier 1 roll: a d10, a d6 more on a 10, and 2 less on a 1. */
const DICE = range(1, 11).flatMap((face) => range(1, 7).map((extra) => ({ 1: -1, 10: 10 + extra })[face] ?? face))
const getChance = (isCounted: (result: number) => boolean) => DICE.filter(isCounted).length / DICE.length
// With Scores of 5, Strike is +7, Dodge is +5, and the Wound's +5 cancels the Soak.
const HIT_CHANCE = sum(DICE.map((strike) => getChance((dodge) => strike + 7 > dodge + 5))) / DICE.length
const EXPECTED_DAMAGE = (HIT_CHANCE * sum(DICE.map((wound) => Math.max(0, wound)))) / DICE.length

function createFighters(...names: string[]) {
  const driver = new AttackTestDriver()
  return { driver, ids: names.map((name) => driver.addNpc(name, 1)) }
}

it('gives the chance to cross each line that the target is still above', () => {
  const { driver, ids } = createFighters('Ann', 'Bo')
  const [attackerId, targetId] = ids
  // Of 70 Life, Bruised is at 35, Injured at 17 and Critical at 7.
  expect(driver.getStats(targetId).maxLife.total).toBe(70)
  driver.dealDamage(targetId, 70 - 20)
  while (driver.prompt) driver.answerPrompt({ declared: 'won' })
  const { crossings } = driver.runQuery('dbu.matchup', { attackerId, targetId })
  expect(crossings).toEqual([
    { line: 'injured', chance: expect.closeTo(HIT_CHANCE * getChance((wound) => wound >= 3), 12) },
    { line: 'critical', chance: expect.closeTo(HIT_CHANCE * getChance((wound) => wound >= 13), 12) },
    { line: 'defeated', chance: 0 },
  ])
})

it('prints the odds of a basic Physical attack against Dodge, and names a missing option', () => {
  const reader = createFighters('Ann', 'Bo').driver.campaign.createReader()
  expect(computeOdds(reader, { attacker: ['Ann'], target: ['Bo'] })).toEqual({
    hit: expect.closeTo(HIT_CHANCE, 12),
    expectedDamage: expect.closeTo(EXPECTED_DAMAGE, 12),
  })
  expect(() => computeOdds(reader, { attacker: ['Ann'] })).toThrow('exactly one --target')
  expect(() => computeOdds(reader, { attacker: ['Ann'], target: ['Ann'] })).toThrow('cannot attack themself')
})

it('estimates each side’s damage in a round from three attacks for each member', () => {
  const { driver, ids } = createFighters('Ann', 'Bo', 'Cy')
  driver.startFirstTurn(...ids)
  driver.setSides(ids.slice(0, 2), ids.slice(2))
  const { sides } = driver.runQuery('dbu.encounterEstimate', { id: driver.encounter.id })
  expect(sides).toMatchObject([
    { memberCount: 2, life: 140, opposingLife: 70, damagePerRound: expect.closeTo(6 * EXPECTED_DAMAGE, 9) },
    { memberCount: 1, life: 70, opposingLife: 140, damagePerRound: expect.closeTo(3 * EXPECTED_DAMAGE, 9) },
  ])
  expect(sides[1].roundsToWin).toBe(Math.ceil(140 / (3 * EXPECTED_DAMAGE)))
})

it('previews in the Lab the odds that the committed Absorption then has, against a side', () => {
  const { driver, ids } = createFighters('Ann', 'Bo', 'Cy')
  const [dominant, victim, opponent] = ids
  driver.startFirstTurn(...ids)
  driver.setSides([dominant], [victim, opponent])
  const side = driver.runQuery('dbu.sides', {})[1].value
  const bond = { kind: 'absorption', dominant, targets: [victim], choices: {} }
  const request = { lab: 'take', ...bond, turns: 3 }
  const [matchup, ...others] = driver.runQuery('dbu.labMatchups', { request, opposition: { side } })
  expect([matchup.opponent.name, others]).toEqual(['Cy', []])
  expect(matchup.dealt.before.hitChance).toBeCloseTo(HIT_CHANCE, 12)
  expect(matchup.dealt.after.expectedDamage).toBeGreaterThan(EXPECTED_DAMAGE)
  driver.campaign.runCommand('dbu.take', { ...bond, fight: false }, true)
  expect(driver.runQuery('dbu.matchup', { attackerId: dominant, targetId: opponent })).toMatchObject(
    matchup.dealt.after,
  )
  expect(driver.runQuery('dbu.matchup', { attackerId: opponent, targetId: dominant })).toMatchObject(
    matchup.taken.after,
  )
})
