// State that changes between two steps of a rule.
import { describe, expect, it } from 'vitest'
import { DbuTestDriver, createTransformationPick } from '../support/dbu'
import { GemTestDriver } from '../support/gems'
import { captureFailure } from '../support/campaign-driver'

const getState = (driver, id) => driver.campaign.createReader().getCharacter(id).state
const addNpcs = (driver, count, build = {}) =>
  Array.from({ length: count }, (_, index) => driver.addNpc(`N${index}`, 10, build))
function prepareEncounter(driver, ids, grid = null) {
  const encounter = driver.run('encounter.create', { name: 'Later', grid })
  ids.forEach((id, index) => {
    driver.run('encounter.add', { encounter, id })
    driver.run('encounter.initiative', { encounter, id, initiative: 50 - index })
  })
  return () => driver.run('encounter.start', { id: encounter })
}

describe('a prepared encounter', () => {
  it('OSF-15: clears the position of a combatant who was absorbed after it was prepared', () => {
    const driver = new DbuTestDriver()
    const [a, b] = addNpcs(driver, 2)
    const startEncounter = prepareEncounter(driver, [a, b], { width: 10, height: 10 })
    driver.absorb(a, b, { deep: true })
    startEncounter()
    expect(driver.getCombatant(b).position).toBeNull()
    driver.eject(b)
    expect(driver.prompt.title).toBe('Where does N1 appear?')
  })

  it('brings the fusion that its combatants have become, and the members of one that has split', () => {
    const driver = new DbuTestDriver()
    const [a, b, c, d] = addNpcs(driver, 4)
    const splitFusion = driver.fuse([c, d], 'ex')
    const startEncounter = prepareEncounter(driver, [a, b, splitFusion])
    const newFusion = driver.fuse([a, b], 'ex')
    driver.run('dbu.split', { id: splitFusion })
    startEncounter()
    expect(driver.encounter.combatants.map(({ id }) => id).sort()).toEqual([a, b, c, d, newFusion].sort())
  })

  it('CMB-2: prompts for the Initiative of a combatant added while the others roll theirs', () => {
    const driver = new DbuTestDriver()
    const [a, b] = addNpcs(driver, 2)
    const encounter = driver.run('encounter.create', { name: 'Now', grid: null })
    driver.run('encounter.add', { encounter, id: a })
    driver.run('encounter.start', { id: encounter })
    driver.run('encounter.add', { encounter, id: b })
    driver.answerWithTotals(20)
    driver.answerWithTotals(3)
    expect([driver.encounter.turn, driver.getCombatant(b).initiative, driver.getCombatant(a).initiative]).toEqual([
      b,
      20,
      3,
    ])
  })
})

describe('rounds', () => {
  it('CMB-3: restores all Actions when Slowed ended with the round', () => {
    const driver = new DbuTestDriver()
    const [a, b] = addNpcs(driver, 2)
    driver.startGridlessEncounter(a, b)
    driver.inflictCondition(a, 'slowed', 2, 'round')
    driver.advanceToTurn(a)
    expect(driver.getCombatant(a).actions).toBe(3)
  })

  it('FUS-4: a Maxi Fusion that formed before the fight has its one round', () => {
    const driver = new DbuTestDriver()
    const maxi = driver.fuse(addNpcs(driver, 5), 'maxi')
    driver.startGridlessEncounter(maxi)
    expect([driver.encounter.turn, driver.getCombatant(maxi).actions]).toEqual([maxi, 5])
    driver.nextTurn()
    expect(driver.getLogLines()).toContain('Fused splits. The Round Limit ran out.')
  })

  it('FUS-4: one that formed with an Initiative above the current turn’s acts in the next round', () => {
    const driver = new DbuTestDriver()
    const [other, ...members] = addNpcs(driver, 6)
    driver.startGridlessEncounter(other, ...members)
    const maxi = driver.fuse(members, 'maxi')
    driver.answerWithTotals(200)
    driver.nextTurn()
    expect([driver.encounter.round, driver.encounter.turn]).toEqual([2, maxi])
  })

  it('FUS-4: a Lasting Fusion that has acted cannot split to gain turns', () => {
    const driver = new DbuTestDriver()
    const [a, b, other] = addNpcs(driver, 3)
    const fused = driver.fuse([a, b], 'ex')
    driver.startGridlessEncounter(fused, other)
    driver.run('dbu.spend', { id: fused, label: '', actions: 1, ki: 0 })
    driver.run('dbu.split', { id: fused })
    driver.resolvePrompts()
    expect([driver.getCombatant(a).acted, driver.getCombatant(b).acted, driver.encounter.turn]).toEqual([
      true,
      true,
      other,
    ])
  })

  it('ends Limited Transformations and Breakthrough with the encounter', () => {
    const driver = new DbuTestDriver()
    const [a] = addNpcs(driver, 1, { transformations: [createTransformationPick('burst-attack')] })
    driver.startGridlessEncounter(a)
    driver.enterTransformation(a, 'burst-attack')
    if (driver.prompt) driver.declareWin()
    driver.editCharacter(a, ({ state }) => (state.breakthrough = 1))
    expect(getState(driver, a).enhancement).toBe('transformation:burst-attack')
    driver.run('encounter.end', {})
    expect(getState(driver, a)).toMatchObject({ enhancement: null, limited: {}, breakthrough: 0 })
  })
})

describe('Defeated and dead characters', () => {
  it('POS-6: a Dominant who recovers does not stay in a dead Host', () => {
    const driver = new DbuTestDriver()
    const [a, b] = addNpcs(driver, 2)
    driver.startGridlessEncounter(a, b)
    driver.possess(a, b)
    driver.run('dbu.setDead', { id: b, dead: true })
    driver.answerPrompt({ choices: { choice: 'fall' } })
    driver.run('encounter.end', {})
    driver.resolvePrompts()
    expect(driver.getHolderId(b)).toBeUndefined()
  })

  it('POS-6: the next hit asks again if the prompt for the Host’s Defeat was dismissed', () => {
    const driver = new DbuTestDriver()
    const [strong, weak] = [driver.addNpc('Strong', 20), driver.addNpc('Weak', 1)]
    driver.possess(strong, weak)
    driver.dealDamage(strong, 100)
    driver.run('prompt.dismiss', { id: driver.prompt.id })
    driver.dealDamage(strong, 1)
    expect(driver.prompt.title).toBe('Strong’s Host, Weak, is Defeated')
  })

  it('CMB-8: a killing blow can kill a character who is already Defeated', () => {
    const driver = new DbuTestDriver()
    const [a] = addNpcs(driver, 1)
    driver.dealDamage(a, 9999)
    driver.run('dbu.damage', { id: a, amount: 1, attack: true, kill: true })
    driver.answerPrompt({ choices: { fate: 'die' } })
    expect(getState(driver, a).dead).toBe(true)
  })

  it('refuses a dead Dominant, and the death of one member of a Fusion', () => {
    const driver = new DbuTestDriver()
    const [a, b, c] = addNpcs(driver, 3)
    driver.run('dbu.setDead', { id: a, dead: true })
    expect(captureFailure(() => driver.absorb(a, b)).message).toBe('N0 is dead.')
    driver.fuse([b, c])
    expect(captureFailure(() => driver.run('dbu.setDead', { id: b, dead: true })).message).toMatch(
      /Split the Fusion first/,
    )
  })
})

describe('merging with a character outside the encounter', () => {
  it('removes inner victims from the encounter, and ends their timed conditions', () => {
    const driver = new DbuTestDriver()
    const [a, b, outsider, other] = addNpcs(driver, 4)
    driver.startGridlessEncounter(a, b, other)
    driver.inflictCondition(b, 'shaken', 1, 'nextTurn')
    driver.absorb(a, b)
    driver.absorb(outsider, a)
    expect([driver.encounter.combatants.map(({ id }) => id), driver.getConditions(b)]).toEqual([[other], {}])
  })

  it('UNI-1: passes the turn of whoever is Unified', () => {
    const driver = new DbuTestDriver()
    const [survivor, taken, other] = addNpcs(driver, 3, { race: 'namekian' })
    driver.startGridlessEncounter(taken, other)
    driver.run('dbu.unify', { survivor, other: taken })
    driver.resolvePrompts()
    expect(driver.encounter.turn).toBe(other)
  })
})

describe('stale prompts', () => {
  it('cancels a Stress Test once Stress Exhaustion sets in', () => {
    const driver = new DbuTestDriver()
    const [a] = addNpcs(driver, 1, { transformations: [createTransformationPick('super-form')] })
    driver.startGridlessEncounter(a)
    driver.enterTransformation(a, 'super-form')
    driver.inflictCondition(a, 'stress-exhaustion')
    expect([driver.prompt, driver.getLogLines().at(-1)]).toEqual([
      null,
      'A prompt is cancelled: N0 cannot transform: Stress Exhaustion.',
    ])
  })

  it('GEM-4: cancels a fusion roll when a gem moves out of range', () => {
    const driver = new GemTestDriver()
    const [ruby, amethyst] = driver.addExampleGems()
    driver.startEncounter('Here', [
      [ruby, 20, 0, 0],
      [amethyst, 10, 1, 0],
    ])
    driver.attemptFusion([ruby, amethyst])
    driver.run('encounter.move', { encounter: driver.encounter.id, id: amethyst, to: { x: 9, y: 9 } })
    expect([driver.prompt, driver.getLogLines().at(-1)]).toEqual([
      null,
      'A prompt is cancelled: Amethyst is not on a connected tile.',
    ])
  })
})

it('OSF-12: the deepest chain makes one last Clash a bond, innermost first', () => {
  const driver = new DbuTestDriver()
  const chain = addNpcs(driver, 17)
  for (let index = 15; index >= 0; index--) driver.absorb(chain[index], chain[index + 1])
  driver.startGridlessEncounter(chain[0])
  driver.resolvePrompts()
  driver.run('encounter.end', {})
  driver.resolvePrompts()
  const suppressionLines = driver.getLogLines().filter((line) => line.includes('is Deeply Suppressed'))
  expect(suppressionLines.map((line) => line.split(' ')[0])).toEqual(
    Array.from({ length: 16 }, (_, index) => `N${16 - index}`),
  )
})
