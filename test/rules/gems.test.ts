import { beforeEach, describe, expect, test } from 'vitest'
import { GemTestDriver } from '../support/gems'

let driver: GemTestDriver
beforeEach(() => void (driver = new GemTestDriver()))
const addRubies = (count: number) => Array.from({ length: count }, (_, index) => driver.addGem(`Ruby ${index}`))

describe('social rolls and building', () => {
  test('SOC-1: 1d20 + SPR, at 2 pp a rank', () => {
    const [unrankedId, rankedId] = [driver.addGem('Plain'), driver.addGem('Smooth', 'ruby', 4)]
    expect(driver.getSheet(rankedId).pp.spent.total - driver.getSheet(unrankedId).pp.spent.total).toBe(8)
    driver.run('gem.roll', { id: rankedId, rank: 'SPR', ask: true })
    expect(driver.prompt.contest.actors).toMatchObject([{ dice: [20], bonus: { total: 4 } }])
  })

  test('SOC-2: the target wins a tie', () => {
    const [actor, target] = addRubies(2)
    for (const [face, expected] of [
      [10, 'fails'],
      [11, 'succeeds'],
    ] as const) {
      driver.run('gem.social', { actor, target })
      expect(driver.prompt.chance).toBeCloseTo(0.475, 9)
      driver.answerWithFaces([face], [10])
      expect(driver.getLogLines().at(-1)).toContain(expected)
    }
  })

  test('SOC-3: the higher caste adds the difference, unless it is switched off, and never when fusing', () => {
    const [low, high] = [driver.addGem('Low', 'ruby', 0, { caste: 2 }), driver.addGem('High', 'ruby', 0, { caste: 7 })]
    driver.run('gem.social', { actor: low, target: high })
    const getBonusTotals = ({ contest }) => [contest.actors[0].bonus.total, contest.opponents[0].bonus.total]
    expect(getBonusTotals(driver.prompt)).toEqual([0, 5])
    expect(
      getBonusTotals(driver.runQuery('prompt', { id: driver.prompt.id, answer: { choices: { caste: 'off' } } })),
    ).toEqual([0, 0])
    expect(driver.preview([low, high]).instigators[0].chance).toBeCloseTo(0.3, 9)
  })

  test('the budget is itemised, and invalid picks get warnings', () => {
    const certifications = ['Engineering', 'Operational', 'Bureaucratic'].map((field) => ({ field, name: '' }))
    const id = driver.addGem('Greedy', 'ruby', 9, {
      era: 2,
      certifications,
      abilities: [{ id: 'ability:heat', level: 3 }],
      enhancers: [{ id: 'enhancer:leg-enhancer', attached: true, abilities: [] }],
    })
    // Gemstone 2, era 2, ranks 18, Certifications 3, ability 3, enhancer 1, unlocks 2 and 4.
    expect(driver.getSheet(id)).toMatchObject({
      pp: { earned: { total: 32 }, spent: { total: 35 } },
      speed: { total: 3 },
    })
    expect(driver.getSheet(id).warnings).toEqual([
      expect.stringContaining('3 pp over'),
      expect.stringContaining('Era 1 ability'),
      expect.stringContaining('at most 2 fields'),
    ])
  })

  test('a gem poofs at 0 hp, loses her enhancers, cracks on 5 or less, and reforms weaker', () => {
    const id = driver.addGem('Unlucky', 'ruby', 0, {
      enhancers: [{ id: 'enhancer:arm-enhancer', attached: true, abilities: [] }],
    })
    for (const [face, cracked] of [
      [6, false],
      [5, true],
    ] as const) {
      driver.reduceHpTo(id, 0)
      driver.answerWithFaces([face])
      expect(driver.getSheet(id)).toMatchObject({ body: 'poofed', cracked, enhancers: [{ attached: false }] })
      driver.run('gem.reform', { id })
    }
    driver.answerWithFaces([12])
    expect(driver.getSheet(id)).toMatchObject({ body: 'formed', hp: 18, baseHealth: { total: 18 } })
  })
})
