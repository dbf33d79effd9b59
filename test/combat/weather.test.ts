import { describe, expect, it } from 'vitest'
import { createPassive } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'
import { GridTestDriver } from '../support/grid'

function createFight(slugs: Record<string, number | undefined>, annEffects: object[] = []) {
  const driver = new GridTestDriver()
  const { ann, bo } = driver.startDuel(annEffects)
  const entries = Object.entries(slugs).map(([slug, tier]) => ({ id: `battlefield:${slug}`, tier }))
  driver.run('dbu.setBattlefield', { encounter: driver.encounter.id, entries })
  const startNextRound = () => [ann, bo].forEach(() => driver.nextTurn())
  return { driver, ann, bo, startNextRound }
}

// Half of Soak 5 is raised to the minimum of 1(bT), which is 3.
describe('weather and environments', () => {
  it.each([
    [1, { steadfast: -1, soak: 5, lifeLost: 0 }],
    [2, { steadfast: -2, soak: 3, lifeLost: 0 }],
    [3, { steadfast: -3, soak: 3, lifeLost: 30 }],
  ])('GRD-10 Hot Weather at Tier %i has the effects of that Tier and the lower ones', (tier, expected) => {
    const { driver, ann, startNextRound } = createFight({ 'hot-weather': tier })
    startNextRound()
    const { effects, soak } = driver.getStats(ann)
    const steadfast = effects.compute([], 'steadfast').total
    expect({ steadfast, soak: soak.total, lifeLost: driver.getLifeLost(ann) }).toEqual(expected)
  })

  it('GRD-10 acts only on combatants, and only while the encounter runs', () => {
    const { driver, ann } = createFight({ 'bog-environment': undefined })
    const bystander = driver.addFighter('Cy')
    expect([ann, bystander].map((id) => driver.getStats(id).speed.total)).toEqual([2, 4])
    driver.run('encounter.end', {})
    driver.resolvePrompts()
    expect(driver.getStats(ann).speed.total).toBe(4)
  })

  it.each([
    [{ flag: 'ignoresWeather' }, [5, 2]],
    [{ flag: 'ignoresEnvironment' }, [3, 4]],
    [{ ignore: 'battlefield:hot-weather' }, [5, 2]],
    [{ ignore: 'battlefield:cold-weather' }, [3, 2]],
  ])('GRD-10 is ignored by %o, while a test of it still holds', (adjustment, expected) => {
    const heatBonus = { when: [{ has: 'battlefield:hot-weather' }], adjust: [{ stats: ['might'], amount: 1 }] }
    const slugs = { 'hot-weather': 2, 'bog-environment': undefined }
    const { driver, ann } = createFight(slugs, [createPassive(adjustment), heatBonus])
    const { soak, speed, might } = driver.getStats(ann)
    expect([soak.total, speed.total, might.total]).toEqual([...expected, 6])
  })

  it('GRD-10 an Earthquake knocks Prone, except in a High Environment', () => {
    const conditions = [{}, { 'low-sky-environment': undefined }].map((environment) => {
      const { driver, ann, startNextRound } = createFight({ 'earthquake-weather': 3, ...environment })
      startNextRound()
      return driver.getConditions(ann)
    })
    expect(conditions).toEqual([{ Prone: 1 }, {}])
  })

  it('GRD-10 Magma gives 2 stacks of Broken from the end of a turn to the start of the next', () => {
    const { driver, ann } = createFight({ 'magma-environment': undefined })
    driver.nextTurn()
    expect(driver.getConditions(ann)).toEqual({ Broken: 2 })
    driver.nextTurn()
    expect(driver.getConditions(ann)).toEqual({})
  })

  it.each([
    [{ 'bog-environment': undefined, 'lava-environment': undefined }, 'one Battle Environment, not 2'],
    [{ 'deep-space-environment': undefined, 'hot-weather': 1 }, 'no Battle Weather in Deep Space Environment'],
    [{ fog: 1 }, '“battlefield:fog” is not in the library'],
  ])('GRD-10 rejects %o', (slugs, message) => {
    expect(captureFailure(() => createFight(slugs)).message).toContain(message)
  })
})
