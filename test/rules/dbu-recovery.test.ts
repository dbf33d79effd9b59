// Surges, Combat Recovery, Power Up, rest and suspending a rampage.
import { beforeEach, describe, expect, it } from 'vitest'
import { captureFailure } from '../support/campaign-driver'
import { DbuTestDriver, createTransformationPick } from '../support/dbu'

let driver: DbuTestDriver, id: string, opponent: string

// At level 10 with Scores of 5: Tier 3, Max Life 268, Max Ki 158, Max Capacity 56, Surgency 5, Strike 7 and Dodge 5.
beforeEach(() => {
  driver = new DbuTestDriver()
  ;[id, opponent] = [driver.addNpc('Bo'), driver.addNpc('Al')]
})

const setState = (fields: object) => driver.editCharacter(id, ({ state }) => Object.assign(state, fields))
const getRoll = () => driver.prompt.contest.actors[0]
const createD10s = (count: number) => Array(count).fill(10)

describe('CMB-9: a Surge', () => {
  const runSurge = (pool: 'life' | 'ki') => driver.run('dbu.surge', { id, pool })
  beforeEach(() => {
    driver.startGridlessEncounter(opponent, id)
    driver.dealDamage(id, 268 - 150)
    setState({ ki: 50, capacitySpent: 40 })
  })

  it('restores 2d10(T) + Surgency Life, for no Action and on another combatant’s turn', () => {
    runSurge('life')
    expect(getRoll().dice).toEqual(createD10s(6))
    driver.answerWithFaces([1, 2, 3, 4, 5, 10])
    expect(driver.getSheet(id)).toMatchObject({ life: 150 + 25 + 5, ki: 50, capacity: 16 })
    expect(driver.getCombatant(id).actions).toBe(3)
  })

  it('scales with the current Tier, and adds half the Surgency while Drained', () => {
    setState({ breakthrough: 1 })
    driver.inflictCondition(id, 'drained')
    runSurge('life')
    expect(getRoll()).toMatchObject({ dice: createD10s(8), bonus: { total: 2 } })
  })

  it('restores a quarter of Max Ki + Surgency, and a quarter of Max Capacity', () => {
    runSurge('ki')
    expect(driver.getSheet(id)).toMatchObject({ life: 150, ki: 50 + 39 + 5, capacity: 16 + 14 })
  })

  it('stops at the maximums', () => {
    setState({ ki: 150, capacitySpent: 3 })
    runSurge('ki')
    expect(driver.getSheet(id)).toMatchObject({ ki: 158, capacity: 56 })
  })

  it('is used once an encounter, for either pool', () => {
    runSurge('ki')
    driver.advanceToTurn(opponent)
    expect(captureFailure(() => runSurge('life')).message).toMatch(/already used Surge/)
    driver.run('encounter.end', {})
    driver.startGridlessEncounter(id)
    runSurge('life')
    expect(getRoll().label).toBe('Healing Surge')
  })
})

describe('CMB-10: Combat Recovery', () => {
  const runRecovery = (actions: number) => driver.run('dbu.combatRecovery', { id, actions })

  it.each([2, 3])('for %i Actions restores 1d10(bT) Life and Ki an Action, with no Surgency', (actions) => {
    driver.startGridlessEncounter(id, opponent)
    driver.dealDamage(id, 268 - 150)
    setState({ ki: 50, breakthrough: 1 })
    runRecovery(actions)
    driver.answerPrompt({})
    expect(getRoll().dice).toEqual(createD10s(3 * actions))
    driver.answerWithFaces(Array(3 * actions).fill(4))
    expect(driver.getSheet(id)).toMatchObject({ life: 150 + 12 * actions, ki: 50 + 12 * actions })
    expect(driver.getCombatant(id).actions).toBe(3 - actions)
  })

  it('is refused outside an encounter, for 1 Action, and with too few Actions left', () => {
    expect(captureFailure(() => runRecovery(2)).message).toMatch(/needs an encounter/)
    driver.startGridlessEncounter(id, opponent)
    expect(captureFailure(() => runRecovery(1)).kind).toBe('invalid')
    driver.run('encounter.actions', { id, actions: 2 })
    expect(captureFailure(() => runRecovery(3)).message).toMatch(/takes 3 Actions/)
  })
})

describe('CMB-11: Power Up', () => {
  const runPowerUp = () => driver.run('dbu.powerUp', { id })
  function getPoweredTotals() {
    const { strike, dodge, wounds, maxCapacity } = driver.getSheet(id)
    return [strike, dodge, wounds.physical, maxCapacity].map(({ total }) => total)
  }
  beforeEach(() => driver.startGridlessEncounter(id, opponent))

  it('adds 1(T) to Combat Rolls and a quarter to Max Capacity, for 1 Action, twice a round', () => {
    runPowerUp()
    expect(getPoweredTotals()).toEqual([7 + 3, 5 + 3, 5 + 3, 56 + 14])
    runPowerUp()
    expect(getPoweredTotals()).toEqual([7 + 6, 5 + 6, 5 + 6, 56 + 28])
    expect(driver.getCombatant(id).actions).toBe(1)
    expect(captureFailure(runPowerUp).message).toMatch(/already used Power Up/)
  })

  it('counts at most 2 stacks, each until the end of the next turn', () => {
    runPowerUp()
    runPowerUp()
    driver.advanceToTurn(id)
    runPowerUp()
    expect(getPoweredTotals()).toEqual([7 + 6, 5 + 6, 5 + 6, 56 + 28])
    driver.nextTurn()
    expect(driver.getConditions(id)).toEqual({ Power: 1 })
    driver.advanceToTurn(opponent)
    expect(getPoweredTotals()).toEqual([7, 5, 5, 56])
  })
})

it.each([
  ['hour', 10 + 26, 10 + 15],
  ['night', 10 + 134, 10 + 79],
  ['full', 268, 158],
])('CMB-12: from 10 Life and Ki, a rest (%s) gives %i Life and %i Ki', (rest, life, ki) => {
  driver.dealDamage(id, 268 - 10)
  driver.resolvePrompts()
  setState({ ki: 10 })
  driver.run('character.rest', { ids: [id], rest })
  expect(driver.getSheet(id)).toMatchObject({ life, ki })
})

describe('CMB-15: suspending a rampage', () => {
  const suspendRampage = () => driver.run('dbu.suspendRampage', { id })
  const revertOozaru = () => driver.run('dbu.revert', { id, transformation: 'transformation:oozaru' })
  beforeEach(() => {
    driver.editBuild(id, { race: 'race:saiyan', transformations: [createTransformationPick('oozaru')] })
    driver.enterTransformation(id, 'oozaru')
    driver.startGridlessEncounter(id, opponent)
  })

  it('costs 1 Karma and no Action, and lasts until the next turn starts', () => {
    suspendRampage()
    expect(driver.getCombatant(id).actions).toBe(3)
    driver.nextTurn()
    expect(driver.getSheet(id)).toMatchObject({ karma: 1, rampaging: null })
    driver.nextTurn()
    expect(driver.getSheet(id)).toMatchObject({ karma: 1, rampaging: 'whoever is nearest' })
  })

  it('lets the character leave the Form', () => {
    expect(captureFailure(revertOozaru).message).toMatch(/Rampaging/)
    suspendRampage()
    revertOozaru()
    expect(driver.findTransformation(id, 'Oozaru').on).toBe(false)
  })

  it('is refused with no Karma, and when the rampage is already suspended', () => {
    setState({ karma: 0 })
    expect(captureFailure(suspendRampage).message).toMatch(/no Karma/)
    setState({ karma: 2 })
    suspendRampage()
    expect(captureFailure(suspendRampage).message).toMatch(/not Rampaging/)
  })
})
