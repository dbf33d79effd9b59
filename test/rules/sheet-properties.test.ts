// Sheets in random states, compared with the rules' formulas applied to the stored records.
import { mapValues, pick, sum } from 'es-toolkit'
import { expect, it } from 'vitest'
import { ATTRIBUTES } from '@shared/dbu/constants'
import { RANKS } from '@shared/gempire/constants'
import { checkSeeds } from '../support/check-seeds'
import { CommandGenerator } from '../support/command-generator'

/** Calls `checkState` after each of 4 batches of 12 random commands, for each of 15 seeds. */
const checkRandomStates = (game: 'dbu' | 'gempire', checkState: (generator: CommandGenerator) => void) =>
  checkSeeds(15, (seed) => {
    const generator = new CommandGenerator(game, seed)
    for (let batch = 0; batch < 4; batch++) checkState(generator.runSteps(12))
  })

const sumActiveTerms = (terms) => sum(terms.filter(({ cancelled }) => !cancelled).map(({ amount }) => amount))

it('CMB-7, CMB-8: pools and Tier stay in range, and the threshold and Defeat follow from Life', () => {
  const bands = new Set()
  checkRandomStates('dbu', ({ driver, roster }) => {
    for (const sheet of roster.map((id) => driver.getSheet(id))) {
      const { life, ki, capacity, maxLife, maxKi, maxCapacity, level, baseTier, tier } = sheet
      expect(baseTier).toBe(Math.min(7, Math.floor(level / 5) + 1))
      for (const [value, min, max] of [
        [life, 0, maxLife.total],
        [ki, 0, maxKi.total],
        [capacity, 0, maxCapacity.total],
        [tier.total, 1, baseTier + 2],
      ])
        expect(value).toSatisfy(() => Number.isInteger(value) && value >= min && value <= max)
      const divisors = Object.entries({ critical: 10, injured: 4, bruised: 2 })
      const expectedBand = divisors.find(([, divisor]) => life <= maxLife.total / divisor)?.[0] ?? null
      expect([sheet.band, sheet.defeated]).toEqual([expectedBand, life === 0])
      bands.add(sheet.band)
    }
  })
  expect(bands.size).toBeGreaterThanOrEqual(3)
})

it('OSF-2, ABS-1: the Absorbed add a quarter of their highest Score to each Modifier, rounded up', () => {
  let absorberCount = 0
  checkRandomStates('dbu', ({ driver, reader, roster }) => {
    for (const id of roster) {
      const victims = reader.getHeldBonds(id).filter(({ kind }) => kind === 'absorption')
      if (victims.length === 0) continue
      const victimScores = victims.map(({ held }) => driver.getSheet(held).scores)
      const { modifiers } = driver.getSheet(id)
      for (const attribute of ATTRIBUTES) {
        const lentTerms = modifiers[attribute].terms.filter(({ rule }) => rule === 'OSF-2' || rule === 'ABS-1')
        const highestScore = Math.max(...victimScores.map((scores) => scores[attribute].total))
        expect(sumActiveTerms(lentTerms)).toBe(Math.ceil(highestScore / 4))
      }
      absorberCount++
    }
  })
  expect(absorberCount).toBeGreaterThan(10)
})

it('a free-form Strike bonus adds its scaled amount to Strike, and changes no other total on the roster', () =>
  checkRandomStates('dbu', (generator) => {
    const { driver, roster } = generator
    const statNames = ['strike', 'dodge', 'soak', 'might', 'initiative', 'maxLife', 'maxKi', 'maxCapacity']
    const getTotals = () => roster.map((id) => mapValues(pick(driver.getSheet(id), statNames), ({ total }) => total))
    const id = generator.pick(roster)
    const { tier, baseTier, level } = driver.getSheet(id)
    const [scale, factor] = generator.pick(Object.entries({ flat: 1, T: tier.total, bT: baseTier, PL: level }))
    const expected = getTotals()
    expected[roster.indexOf(id)].strike += 3 * factor
    driver.editCharacter(id, ({ build }) =>
      build.bonuses.push({ label: '', stat: 'strike', amount: 3, scale, on: true }),
    )
    expect(getTotals()).toEqual(expected)
    driver.campaign.undo()
  }))

it('GEM-6, GEM-7: hp stays in range, and a fusion’s Base Health, ranks and size follow from her gems', () => {
  let fusionCount = 0
  checkRandomStates('gempire', ({ driver, reader, roster }) => {
    for (const id of roster) {
      const { hp, body, baseHealth, ranks, size } = driver.getSheet(id)
      const gems = reader.getHeldBonds(id).map(({ held }) => driver.getSheet(held))
      // GEM-15: a gem leaves a fusion with at least 9 hp, whatever her Base Health.
      expect(hp).toBeLessThanOrEqual(Math.max(baseHealth.total, 9 * Math.max(1, gems.length)))
      expect(hp > 0).toBe(body === 'formed')
      if (gems.length === 0) continue
      expect(baseHealth.total).toBe(sum(gems.map((gem) => gem.baseHealth.total)))
      for (const rank of RANKS) expect(ranks[rank].total).toBe(Math.max(...gems.map((gem) => gem.ranks[rank].total)))
      expect(size.total).toBe(Math.round(Math.sqrt(gems.length)) ** 2)
      fusionCount++
    }
  })
  expect(fusionCount).toBeGreaterThan(10)
})
