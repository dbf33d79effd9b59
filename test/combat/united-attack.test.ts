import { beforeEach, expect, it } from 'vitest'
import { captureFailure } from '../support/campaign-driver'
import { ContestTestDriver } from '../support/contests'
import { createTechnique } from '../support/dbu'

let driver: ContestTestDriver
beforeEach(() => void (driver = new ContestTestDriver()))

const UNITED = { choices: { unitedAttack: 'yes' } }

/** Ann and Cy, whose Force is 12, against Bo. */
function startFight(cyX = 4) {
  const [ann, bo] = [driver.addFighter('Ann'), driver.addFighter('Bo')]
  const cy = driver.addNpc('Cy', 10, {}, [5, 12, 5, 5, 5, 5, 5])
  driver.startOnGrid([ann, 5, 5], [bo, 6, 5], [cy, cyX, 5])
  driver.setSides([ann, cy], [bo])
  return { ann, bo, cy }
}

it.each([
  [4, ['unitedAttack']],
  [3, []],
])('CON-2: with an Ally at column %i, an attack from column 5 has the options %o, and no extra prompt', (x, keys) => {
  const { ann, bo } = startFight(x)
  expect(driver.previewAttack(ann, [bo]).fields.map(({ key }) => key)).toEqual(keys)
  driver.declare(ann, [bo])
  expect(driver.prompt.rule).toBe('ATK-6')
})

it('CON-2: an Ally pays 1 Action and the Profile, and adds half their Modifier and a wager, once a round', () => {
  const { ann, bo, cy } = startFight()
  driver.declare(ann, [bo], { ...UNITED, profileId: 'profile:beam', defence: 'directHit' })
  const join = (wager: number) =>
    driver.answerPrompt({ choices: { [`join:${cy}`]: 'profile' }, numbers: { [`unitedWager:${cy}`]: wager } })
  expect(captureFailure(() => join(15)).message).toMatch(/from 0 to 14, not 15/)
  join(14)
  expect([driver.getActions(cy), driver.getSpentKi(cy)]).toEqual([2, 24 + 14])
  expect(driver.getRollBonuses()).toEqual([5 + 6 + 14])
  driver.resolvePrompts()
  expect(driver.previewAttack(ann, [bo]).fields).toEqual([])
})

it('CON-2: an Ally’s technique lends at most 1(bT) ranks of Advantages', () => {
  const { ann, bo, cy } = startFight()
  const parts = [
    { id: 'advantage:accurate', rank: 2 },
    { id: 'advantage:power-shot', rank: 3 },
  ]
  driver.editBuild(cy, { techniques: [createTechnique('Shot', { profile: 'profile:simple', parts })] })
  driver.declare(ann, [bo], { ...UNITED, foundation: 'energy', defence: 'dodge' })
  driver.answerPrompt({ choices: { [`join:${cy}`]: 'technique:Shot' } })
  expect(driver.getRollBonuses()[0]).toBe(7 + 2 * 3)
  driver.declareWin()
  expect(driver.getRollBonuses()).toEqual([5 + 6 + 2 * 3])
})

it.each([
  ['won', 'Ann wounds Bo', 5 + 3 + 5],
  ['lost', 'Bo wounds Ann and Cy', 5 + 5],
] as const)(
  'CON-2: in a Duel an Ally adds 1(T), a tenth of their Capacity and a quarter (%s)',
  (declared, title, bonus) => {
    const { ann, bo, cy } = startFight()
    driver.declare(ann, [bo], { foundation: 'energy', charges: 2, defence: 'duel' })
    driver.answerPrompt({ choices: { [`join:${cy}`]: 'profile' } })
    expect(driver.prompt.numbers.map(({ max }) => max)).toEqual([28, 5])
    driver.enterWagers({ [cy]: 5 }, {})
    expect(driver.prompt.contest.actors.map(({ bonus }) => bonus.total)).toEqual([5 + 12 + 3 + 5])
    driver.answerPrompt({ declared })
    driver.enterWagers({}, {})
    driver.answerPrompt({ declared })
    expect([driver.prompt.title, ...driver.getRollBonuses()]).toEqual([title, bonus])
    expect(driver.getStats(cy).capacity).toBe(0)
  },
)

it('CON-2: an Ally who has joined the attack takes back their wager when a Duel starts', () => {
  const { ann, bo, cy } = startFight()
  driver.declare(ann, [bo], { ...UNITED, wager: 20 })
  driver.answerPrompt({ choices: { [`join:${cy}`]: 'profile' }, numbers: { [`unitedWager:${cy}`]: 10 } })
  driver.chooseDefences({ [bo]: 'duel' })
  driver.answerPrompt()
  expect([driver.getSpentKi(cy), driver.prompt.numbers.length]).toEqual([0, 2])
})
