import { beforeEach, expect, it } from 'vitest'
import { AttackTestDriver } from '../support/attacks'

let driver: AttackTestDriver
beforeEach(() => void (driver = new AttackTestDriver()))

/** Ann, at column 0, starts to enter an Enhancement that has the Aspect at `level`. Bo stands at column `boX`. */
function startTransformation(level: number, boX: number) {
  const aspects = level > 0 ? [{ id: 'aspect:long-transformation', level }] : []
  const entry = { kind: 'transformation', name: 'Glow', type: 'enhancement-power', requires: { kind: 'any' }, tier: 1 }
  const transformation = driver.run('entry.save', { entry: { ...entry, stress: 1, aspects } })
  const [ann, bo] = [
    driver.addFighter('Ann', [], { transformations: [{ id: transformation }] }),
    driver.addFighter('Bo'),
  ]
  driver.startOnGrid([ann, 0, 0], [bo, boX, 0])
  driver.run('dbu.transform', { id: ann, transformation })
  return { ann, bo }
}

it.each([
  [0, 1, 2, false],
  [1, 1, 1, true],
  [1, 2, 1, false],
  [2, 8, 0, true],
  [2, 9, 0, false],
])(
  'TRF-8: level %i at distance %i leaves %i Actions, and provokes an Exploit: %s',
  (level, boX, actions, isProvoked) => {
    const { ann } = startTransformation(level, boX)
    expect([driver.getActions(ann), driver.prompt.title.includes('Exploit')]).toEqual([actions, isProvoked])
  },
)

it.each([
  [20, true],
  [150, false],
])('TRF-8: after an Exploit with a Wound of %i, the Stress Test can be passed: %s', (wound, isEntered) => {
  const { ann, bo } = startTransformation(1, 1)
  driver.answerPrompt({ choices: { [`attack:${bo}`]: 'physical' } })
  driver.answerPrompt()
  driver.declareWin()
  driver.answerWithTotals(wound)
  while (driver.prompt) driver.declareWin()
  const { entered, conditions } = driver.getStats(ann)
  expect([entered.length > 0, conditions.has('condition:stress-exhaustion')]).toEqual([isEntered, !isEntered])
})
