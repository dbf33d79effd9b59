import { beforeEach, describe, expect, it } from 'vitest'
import { ATTRIBUTES } from '@shared/dbu/constants'
import { createAutomatic } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'
import { createTechnique } from '../support/dbu'
import { RoleTestDriver } from '../support/roles'

let driver: RoleTestDriver
beforeEach(() => void (driver = new RoleTestDriver()))

const getStamina = (id: string) => driver.getRoleView(id).resources.stamina
const getScores = (id: string) => ATTRIBUTES.map((key) => driver.getStats(id).scores[key].total)

function startFight(category = 'villain', playerCount = 4) {
  const [id, hero] = [driver.addAdversary('Vex', category, playerCount), driver.addFighter('Hero')]
  driver.startFirstTurn(id, hero)
  return { id, hero }
}

it('ADV-1, ADV-3, ADV-5, ADV-6: worked example 10', () => {
  const race = driver.run('entry.save', {
    entry: { kind: 'race', name: 'Plain', lifeModifier: 3, increases: [], saves: { pick: 0, from: [] }, skillRanks: 0 },
  })
  const id = driver.run('dbu.create', {
    name: 'Vex',
    race,
    level: 12,
    scores: { AG: 4, FO: 5, TE: 2, SC: 1, IN: 3, MA: 1, PE: 1 },
    role: { adversary: { category: 'villain', playerCount: 4 } },
    quickplay: true,
  })
  expect(getScores(id)).toEqual([10, 14, 7, 1, 10, 1, 1])
  driver.editCharacter(id, ({ build }) => (build.adversary.points = { TE: 1 }))
  const { maxLife, maxKi } = driver.getStats(id)
  expect([maxLife.total, maxKi.total]).toEqual([516, 374])
  expect(driver.getRoleView(id).budgets).toEqual({
    points: { spent: 1, allowed: 24 },
    talents: { spent: 0, allowed: 9 },
  })
  driver.startFirstTurn(id)
  expect([getStamina(id), driver.getState(id).karma]).toEqual([144, 4])
})

it.each([
  ['standard', 5, { life: 10, ki: 10, points: 0, stamina: undefined, karma: 0 }],
  ['elite', 1, { life: 10, ki: 20, points: 3, stamina: 18, karma: 1 }],
  ['elite', 5, { life: 50, ki: 100, points: 15, stamina: 90, karma: 2 }],
  ['villain', 5, { life: 100, ki: 200, points: 30, stamina: 180, karma: 5 }],
])('ADV-1: the row of the category %s with P = %i', (category, playerCount, expected) => {
  const { id } = startFight(category, playerCount)
  const [{ maxLife, maxKi }, { budgets, resources }] = [driver.getStats(id), driver.getRoleView(id)]
  expect({
    life: maxLife.total - 268,
    ki: maxKi.total - 158,
    points: budgets.points.allowed,
    stamina: resources?.stamina,
    karma: driver.getState(id).karma,
  }).toEqual(expected)
})

it('ADV-1: points over the budget get a warning', () => {
  const id = driver.addAdversary('Vex', 'elite', 1, { points: { FO: 4 } })
  expect(driver.getWarningTexts(id)).toContain('The category gives 3 Attribute points, not 4.')
})

it('ADV-2: an Adversary has no Score cap, rank cap or Technique Point budget', () => {
  const id = driver.run('dbu.create', { name: 'Vex', race: null, level: 1 })
  const techniques = ['A', 'B', 'C', 'D', 'E'].map((name) => createTechnique(name))
  driver.editBuild(id, { levels: { 1: { points: { FO: 12 }, ranks: { stealth: 9 } } }, techniques })
  const listBudgetWarnings = () =>
    driver.getWarningTexts(id).filter((text) => /cap|Skill ranks|Technique Points/.test(text))
  expect(listBudgetWarnings()).toHaveLength(4)
  driver.run('dbu.setRole', { id, role: { adversary: { category: 'standard', playerCount: 1 } } })
  expect(listBudgetWarnings()).toEqual([])
})

describe('ADV-3: Narrative Stamina', () => {
  it('pays Ki and cancels damage until it runs out, and is full again next round', () => {
    const { id } = startFight()
    driver.run('dbu.spendKi', { id, amount: 100 })
    driver.dealDamage(id, 50)
    expect(driver.getStats(id)).toMatchObject({ life: 348 - 6, ki: 318 })
    expect(driver.getCombatantViews()[0].stamina).toEqual({ label: 'Stamina', value: 0, max: 144 })
    driver.advanceToTurn(id)
    expect(getStamina(id)).toBe(144)
    driver.advanceToTurn(id)
    expect(getStamina(id)).toBe(144)
  })

  it.each([
    ['ki', 338, 318],
    ['damage', 348, 298],
    ['none', 338, 298],
  ])('can be set to “%s”', (use, life, ki) => {
    const { id } = startFight()
    driver.run('dbu.setStamina', { id, use })
    driver.run('dbu.spendKi', { id, amount: 20 })
    driver.dealDamage(id, 10)
    expect(driver.getStats(id)).toMatchObject({ life, ki })
  })

  it('can be corrected, up to its maximum', () => {
    const { id } = startFight()
    driver.run('dbu.setStamina', { id, points: 7 })
    expect(getStamina(id)).toBe(7)
    expect(captureFailure(() => driver.run('dbu.setStamina', { id, points: 145 })).rule).toBe('ADV-3')
  })

  it('does not cancel a loss of Life, and does not exist outside a fight', () => {
    const id = driver.addFighter('Vex', [
      createAutomatic('turnStart', { do: [{ op: 'lose', pool: 'life', amount: 9 }] }),
    ])
    driver.run('dbu.setRole', { id, role: { adversary: { category: 'villain', playerCount: 4 } } })
    driver.dealDamage(id, 1)
    driver.startFirstTurn(id)
    expect([driver.getStats(id).life, getStamina(id)]).toEqual([348 - 10, 144])
  })

  it('lets an Elite, and not a Standard Adversary, spend past Capacity', () => {
    const [elite, standard] = [driver.addAdversary('Elite', 'elite', 1), driver.addAdversary('Grunt', 'standard')]
    driver.startFirstTurn(elite, standard)
    const spendKi = (id: string) => driver.run('dbu.spend', { id, label: 'Blast', actions: 0, ki: 100 })
    spendKi(elite)
    expect(driver.getStats(elite).ki).toBe(178 - (100 - 18))
    expect(captureFailure(() => spendKi(standard)).message).toContain('Capacity')
  })
})

it('ADV-4: P Adversary Actions replace the Counter Action, and two buy a Maneuver on any turn', () => {
  const { id } = startFight('elite', 3)
  driver.nextTurn()
  expect(driver.countCounterActions(id)).toBe(3)
  expect(captureFailure(() => driver.run('dbu.powerUp', { id })).message).toContain('not Vex’s turn')
  driver.run('dbu.buyManeuver', { id })
  driver.run('dbu.powerUp', { id })
  expect([driver.countCounterActions(id), driver.getCombatant(id).actions]).toEqual([1, 3])
  expect(captureFailure(() => driver.run('dbu.buyManeuver', { id })).rule).toBe('ADV-4')
  driver.run('dbu.setAdversaryActions', { id, actions: 2 })
  expect(driver.countCounterActions(id)).toBe(2)
})

describe('ADV-5: Karma', () => {
  it('arrives uncapped when the encounter starts, and is lost when it ends', () => {
    const id = driver.addAdversary('Vex', 'villain', 6)
    expect(driver.getState(id).karma).toBe(0)
    driver.startFirstTurn(id)
    expect([driver.getState(id).karma, driver.getWarningTexts(id)]).toEqual([6, []])
    driver.run('encounter.end', {})
    expect(driver.getState(id).karma).toBe(0)
  })

  it('restores a quarter of Life and Ki when it runs out, once an encounter', () => {
    const { id, hero } = startFight('villain', 2)
    driver.run('dbu.setStamina', { id, use: 'none' })
    driver.dealDamage(id, 150)
    driver.run('dbu.spendKi', { id, amount: 150 })
    const spendKarma = () => {
      driver.run('dbu.clash', { id, target: hero, roll: 'might', against: 'might', actions: 0 })
      driver.answerPrompt({ rolls: [{ trump: true }, {}] })
      const { life, ki } = driver.getStats(id)
      return [life, ki]
    }
    expect(spendKarma()).toEqual([158, 88])
    expect(spendKarma()).toEqual([158 + 77, 88 + 59])
    driver.editCharacter(id, ({ state }) => (state.karma = 1))
    expect(spendKarma()).toEqual([158 + 77, 88 + 59])
  })
})

it('ADV-6: Quickplay ranks the present Scores, leaving out the extra points', () => {
  const id = driver.addNpc('Vex', 5, {}, [1, 2, 3, 4, 5, 6, 7])
  driver.run('dbu.setRole', { id, role: { adversary: { category: 'elite', playerCount: 5, points: { AG: 10 } } } })
  driver.run('dbu.quickplay', { id })
  expect(getScores(id)).toEqual([11, 1, 1, 5, 8, 8, 11])
})

describe('ADV-7', () => {
  it('Statstick doubles the category’s Life and Ki', () => {
    const { maxLife, maxKi } = driver.getStats(driver.addAdversary('Vex', 'villain', 4, { hasStatstick: true }))
    expect([maxLife.total, maxKi.total]).toEqual([268 + 160, 158 + 320])
  })

  it('a 1-on-1 Duel suspends Stamina and Adversary Actions until it or the encounter ends', () => {
    const { id } = startFight()
    driver.run('dbu.setOneOnOneDuel', { id, isActive: true })
    driver.dealDamage(id, 10)
    expect([driver.getStats(id).life, driver.countCounterActions(id)]).toEqual([338, 1])
    driver.run('dbu.setOneOnOneDuel', { id, isActive: false })
    driver.dealDamage(id, 10)
    expect([driver.getStats(id).life, driver.countCounterActions(id)]).toEqual([338, 4])
    driver.run('dbu.setOneOnOneDuel', { id, isActive: true })
    driver.run('encounter.end', {})
    expect(driver.getState(id).isInOneOnOneDuel).toBeUndefined()
  })
})
