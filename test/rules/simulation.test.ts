// Compares the exact odds with the success rate of seeded trials through the real commands.
import { expect, it } from 'vitest'
import { DbuTestDriver } from '../support/dbu'
import { GemTestDriver } from '../support/gems'

const TRIAL_COUNT = 1_000

/** Runs and undoes `runTrial` repeatedly. The success rate must be within 3.5 standard errors of `probability`. */
function expectSuccessRate(driver, probability: number, runTrial: () => boolean) {
  const startStep = driver.campaign.store.journal.findNextUndo().step
  let successCount = 0
  for (let trial = 0; trial < TRIAL_COUNT; trial++) {
    successCount += Number(runTrial())
    while (driver.campaign.store.journal.findNextUndo().step > startStep) driver.campaign.undo()
  }
  expect(probability).toBeGreaterThan(0.05)
  expect(probability).toBeLessThan(0.95)
  const standardError = Math.sqrt((probability * (1 - probability)) / TRIAL_COUNT)
  expect(Math.abs(successCount / TRIAL_COUNT - probability)).toBeLessThan(3.5 * standardError)
}
const answerAllPrompts = (driver) => {
  while (driver.campaign.createReader().prompts.length > 0) driver.answerPrompt()
}

it.each([
  ['absorption', false],
  ['possession', true],
] as const)('the odds of %s, with tier dice on saves %s', (kind, tierDiceOnSaves) => {
  const driver = new DbuTestDriver(11)
  driver.updateSettings({ tierDiceOnSaves })
  const [a, b] = [driver.addNpc('A', 10, {}, [9, 8, 8, 2, 8, 4, 5]), driver.addNpc('B', 7, {}, [7, 5, 6, 4, 7, 1, 3])]
  driver.startGridlessEncounter(a, b)
  expectSuccessRate(driver, driver.preview(a, [b], kind).odds[0].maneuver, () => {
    driver.attemptManeuver(a, b, kind)
    answerAllPrompts(driver)
    return driver.getHolderId(b) === a
  })
})

it.each(['suppressed', 'dominant'])('the odds of ending Deeply Suppressed, with the %s Tier', (strugglingTier) => {
  const driver = new DbuTestDriver(12)
  driver.updateSettings({ strugglingTier })
  const [a, b] = [driver.addNpc('A', 10, {}, [5, 5, 5, 5, 12, 5, 5]), driver.addNpc('B', 4, {}, [5, 5, 5, 5, 5, 5, 5])]
  driver.startGridlessEncounter(a, b)
  const { deep } = driver.preview(a, [b], 'absorption', 4).odds[0]
  driver.absorb(a, b)
  expectSuccessRate(driver, deep[4], () => {
    for (let turn = 0; turn < 4 && driver.getHolderId(b); turn++) {
      driver.nextTurn()
      answerAllPrompts(driver)
    }
    driver.run('encounter.end', {})
    answerAllPrompts(driver)
    return Boolean(driver.getBondData(b)?.deep)
  })
})

it('the odds of a gem fusion', () => {
  const driver = new GemTestDriver(13)
  const gems = [driver.addGem('A', 'ruby', 0), driver.addGem('B', 'amethyst', 9), driver.addGem('C', 'jasper', 10)]
  expectSuccessRate(driver, driver.preview(gems).instigators[0].chance, () => {
    driver.attemptFusion(gems)
    return Boolean(driver.answerPrompt())
  })
})
