// The costs, modifiers and limits of attacks, defences and Signature Techniques.
import { beforeEach, expect, it } from 'vitest'
import { captureFailure } from '../support/campaign-driver'
import { DbuTestDriver, createTechnique, createTransformationPick } from '../support/dbu'

let driver: DbuTestDriver, attacker: string, target: string

// At level 10 with Scores of 5: Tier 3, Max Life 268, Max Ki 158, Max Capacity 56, Strike 7, and 5 Dodge, Wound and Soak.
beforeEach(() => {
  driver = new DbuTestDriver()
  const techniques = [
    createTechnique('Ray', { profile: 'profile:simple' }),
    createTechnique('Nova', { ultimate: true }),
  ]
  ;[attacker, target] = [driver.addNpc('Bo', 10, { techniques }), driver.addNpc('Al')]
})

const makeAttack = (overrides = {}) =>
  driver.run('dbu.attack', {
    attackerId: attacker,
    targetIds: [target],
    foundation: 'energy',
    defence: 'dodge',
    ...overrides,
  })
const getAttackerRoll = () => driver.prompt.contest.actors[0]
const getActionCount = (id: string) => driver.getCombatant(id).actions

it('CMB-3, CMB-6: a Parry rolls Strike and uses the Counter Action, and further defences cost Actions', () => {
  driver.startGridlessEncounter(attacker, target)
  driver.run('encounter.actions', { id: target, actions: 1 })
  for (const expectedActionCount of [1, 0]) {
    makeAttack({ defence: 'parry' })
    expect([driver.prompt.contest.opponents[0].bonus.total, getActionCount(target)]).toEqual([7, expectedActionCount])
    driver.declareLoss()
  }
  expect(captureFailure(() => makeAttack({ defence: 'parry' })).message).toMatch(/no Counter Action/)
})

it('CMB-4: reaching 0 Ki ends an Enhancement, with Stress Exhaustion', () => {
  driver.editBuild(attacker, { transformations: [createTransformationPick('kaioken')] })
  driver.enterTransformation(attacker, 'kaioken')
  driver.startGridlessEncounter(attacker, target)
  driver.editCharacter(attacker, ({ state }) => (state.ki = 10))
  driver.run('dbu.spendKi', { id: attacker, amount: 9 })
  expect(driver.findTransformation(attacker, 'Kaioken').on).toBe(true)
  driver.run('dbu.spendKi', { id: attacker, amount: 1 })
  expect(driver.findTransformation(attacker, 'Kaioken').on).toBe(false)
  expect(driver.getConditions(attacker)).toMatchObject({ 'Stress Exhaustion': 1 })
})

it.each([
  [8, 7],
  [9, 7 - 2 * 3],
])('CMB-5: from %i Squares away, Strike is %i', (distance, expectedStrike) => {
  driver.startEncounter('Grid', [
    [attacker, 9, 0, 0],
    [target, 8, distance, 0],
  ])
  makeAttack()
  expect([getAttackerRoll().bonus.total, getActionCount(attacker)]).toEqual([expectedStrike, 2])
})

it('CMB-5: a wager of up to half Max Capacity costs that Ki and adds it to the Wound', () => {
  expect(captureFailure(() => makeAttack({ wager: 29 })).message).toMatch(/at most 28 Ki/)
  makeAttack({ wager: 28 })
  driver.declareWin()
  expect([getAttackerRoll().bonus.total, driver.getSheet(attacker).ki]).toEqual([5 + 28, 158 - 28])
})

it.each([
  [undefined, 6],
  ['Ray', 8],
])('CMB-5: with technique %s, each Energy Charge adds 1d%i(T) to the Wound', (technique, sides) => {
  makeAttack({ techniqueId: technique, charges: 2 })
  driver.declareWin()
  // The Base Die and the d6 of Tier 3 come first.
  expect(getAttackerRoll().dice).toEqual([10, 6, ...Array(2 * 3).fill(sides)])
})

it('CMB-7: knocking a target through a threshold gives 1 Action, once a round', () => {
  driver.startGridlessEncounter(attacker, target)
  // Life falls to 135, to Bruised at 134, and to Injured at 67.
  const actionCounts = [133, 1, 67].map((wound) => {
    makeAttack({ category: 'lethal' })
    driver.declareWin()
    driver.answerWithTotals(wound)
    driver.resolvePrompts()
    return getActionCount(attacker)
  })
  expect(actionCounts).toEqual([2, 2, 1])
})

it.each([
  [5, true],
  [6, false],
])('CMB-7: on a face of %i, the Steadfast Check fails: %s', (face, failed) => {
  driver.dealDamage(target, 134)
  driver.answerWithFaces([face])
  expect(driver.getSheet(target).thresholds[0]).toEqual({ key: 'bruised', at: 134, failed })
})

it('CMB-8: healing ends a Defeat once an encounter', () => {
  driver.startGridlessEncounter(attacker, target)
  const healTarget = () => driver.run('dbu.heal', { id: target, amount: 5 })
  driver.dealDamage(target, 268)
  healTarget()
  expect(driver.getSheet(target)).toMatchObject({ life: 5, defeated: false })
  driver.dealDamage(target, 5)
  expect(captureFailure(healTarget).message).toMatch(/Will to Survive/)
})

it('CMB-18: one Signature Technique a round, and each Ultimate once an encounter', () => {
  const useTechnique = (what: string) => driver.run('dbu.use', { id: attacker, what })
  driver.startGridlessEncounter(attacker, target)
  useTechnique('Nova')
  // A Beam costs 8(T), and 12 Technique Points add 3(T).
  expect([getActionCount(attacker), driver.getSheet(attacker).ki]).toEqual([2, 158 - 3 * (8 + 3)])
  expect(captureFailure(() => useTechnique('Ray')).message).toMatch(/Signature Technique this round/)
  driver.advanceToTurn(attacker)
  expect(captureFailure(() => useTechnique('Nova')).message).toMatch(/Nova this encounter/)
  useTechnique('Ray')
  expect(getActionCount(attacker)).toBe(2)
})
