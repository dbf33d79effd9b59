// The game master's manual commands in an encounter: overrides, free Clashes, timed conditions and combatant changes.
import { beforeEach, expect, test } from 'vitest'
import { buildCampaignExport } from '@main/files/export'
import { DbuTestDriver } from '../support/dbu'
import { GemTestDriver } from '../support/gems'
import { captureFailure } from '../support/campaign-driver'

let driver: DbuTestDriver, gorm: string, lio: string, mira: string
beforeEach(() => {
  driver = new DbuTestDriver()
  ;({ gorm, lio, mira } = driver.addExampleCharacters())
})

test('a refusal lists every rule that "do it anyway" would waive', () => {
  driver.startGridlessEncounter(gorm, lio)
  const { message, also } = captureFailure(() => driver.run('dbu.spend', { id: lio, label: '', actions: 4, ki: 999 }))
  expect([message, ...also.map((each) => each.message)]).toEqual(
    [/not Lio’s turn/, /takes 4 Actions/, /Lio has 122\./, /Capacity/].map((text) => expect.stringMatching(text)),
  )
})

test('CMB-1: a Might Clash costs its Action, the defender wins a tie, and Karma wins outright', () => {
  driver.startGridlessEncounter(gorm, lio)
  const startClash = () =>
    driver.run('dbu.clash', { id: gorm, target: lio, roll: 'might', against: 'might', actions: 1 })
  startClash()
  driver.answerWithTotals(12, 12)
  startClash()
  driver.answerPrompt({ rolls: [{ total: 1, trump: true }, { total: 20 }] })
  expect(
    driver
      .getLogLines()
      .filter((line) => line.includes('against'))
      .map((line) => line.split(': ')[1]),
  ).toEqual(['Lio wins.', 'Gorm wins.'])
  expect([driver.getCombatant(gorm).actions, driver.campaign.createReader().getCharacter(gorm).state.karma]).toEqual([
    1, 1,
  ])
})

test('ABS-2: Diminishing Offense does not lower the Clash', () => {
  driver.startGridlessEncounter(gorm, lio)
  const strike = driver.getSheet(gorm).strike.total
  driver.inflictCondition(gorm, 'diminishing-offense', 2)
  driver.attemptManeuver(gorm, lio)
  expect([driver.getSheet(gorm).strike.total, driver.prompt.contest.actors[0].bonus.total]).toEqual([
    strike - 2 * 3,
    strike,
  ])
})

test('CMB-13: a condition of 2 rounds ends with the same turn 2 rounds on, unless it has a longer source', () => {
  driver.startGridlessEncounter(gorm, lio)
  for (const name of ['shaken', 'prone']) driver.inflictCondition(lio, name, 1, 2)
  driver.inflictCondition(lio, 'prone', 1, 'removed')
  for (let round = 0; round < 2; round++) driver.advanceToTurn(gorm)
  expect(driver.getConditions(lio)).toEqual({ Shaken: 1, Prone: 1 })
  driver.nextTurn()
  expect(driver.getConditions(lio)).toEqual({ Prone: 1 })
})

test('CMB-3, CMB-7: Pinned leaves 1 Action at once, and Poisoned doubles the Stress penalty of a failed threshold', () => {
  driver.startGridlessEncounter(gorm, lio)
  driver.inflictCondition(lio, 'pinned')
  expect(driver.getCombatant(lio).actions).toBe(1)
  driver.dealDamage(gorm, driver.getSheet(gorm).life / 2)
  driver.declareLoss()
  driver.inflictCondition(gorm, 'poisoned')
  // Power Level 10, and 1 for Personality 5.
  expect(driver.getSheet(gorm).stress.total).toBe(11 - 2)
})

test('OSF-12: a Dominant who leaves the fight faces the last Clash first', () => {
  driver.startGridlessEncounter(gorm, lio, mira)
  driver.absorb(gorm, lio)
  driver.run('encounter.remove', { encounter: driver.encounter.id, id: gorm })
  expect(driver.prompt.title).toBe('Lio’s last Clash against Gorm')
  driver.declareLoss()
  expect([
    driver.getBondData(lio).deep,
    driver.encounter.combatants.map(({ id }) => id),
    driver.encounter.turn,
  ]).toEqual([true, [mira], mira])
  driver.campaign.undo()
  driver.declareWin()
  expect([driver.getHolderId(lio), driver.encounter.combatants.map(({ id }) => id)]).toEqual([undefined, [lio, mira]])
})

test('OSF-9: the victims of a Defeated Dominant who is taken out of the fight can recover and go free', () => {
  driver.startGridlessEncounter(gorm, lio, mira)
  driver.absorb(gorm, lio, { deep: true })
  driver.dealDamage(gorm, 9_999, false)
  driver.resolvePrompts()
  driver.run('encounter.remove', { encounter: driver.encounter.id, id: gorm })
  driver.answerPrompt({ choices: { fate: 'free' } })
  expect([driver.getHolderId(lio), driver.getSheet(lio).life]).toEqual([
    undefined,
    Math.floor(driver.getSheet(lio).maxLife.total / 10),
  ])
})

test('OSF-10: "Roll all" on Initiative stops at an attempt to escape', () => {
  driver.absorb(gorm, lio, { fight: true })
  driver.nextTurn()
  driver.run('prompt.rollAll', { id: driver.prompt.id })
  expect(driver.prompt.title).toBe('Lio tries to escape Gorm')
})

test('ABS-6: a back-dated victim is not the latest', () => {
  driver.startSession(1, 'First')
  const since = driver.campaign.createReader().campaign.session
  driver.startSession(0, 'Second')
  driver.absorb(gorm, lio)
  driver.absorb(gorm, mira, { since })
  const { bonds } = buildCampaignExport(driver.campaign, { ids: [gorm], forPlayers: false })
  expect(bonds.map(({ held, order }) => [held, order])).toEqual([
    [mira, 1],
    [lio, 2],
  ])
  driver.dealDamage(gorm, driver.getSheet(gorm).life - Math.floor(driver.getSheet(gorm).life / 4))
  expect([driver.getHolderId(lio), driver.getHolderId(mira)]).toEqual([undefined, gorm])
})

test('an old recap keeps the depth that a bond had then', () => {
  driver.startSession(1, 'First')
  driver.absorb(gorm, lio)
  driver.startSession(0, 'Second')
  driver.run('dbu.adjustBond', { bond: driver.getHoldingBondId(lio), deep: true, struggling: 0 })
  const getHeldLine = (previously: boolean) =>
    driver.runQuery('recap', { id: driver.campaign.createReader().campaign.session, previously, forPlayers: true })
      .held[0]
  expect([getHeldLine(true), getHeldLine(false)]).toEqual([
    expect.stringMatching(/is absorbed by/),
    expect.stringMatching(/Deeply/),
  ])
})

test('a copy keeps its Super Stacks, and stays active when a second encounter that lists it is deleted', () => {
  driver.editCharacter(lio, ({ state }) => (state.superStacks = 2))
  driver.startGridlessEncounter(gorm)
  driver.run('encounter.add', { encounter: driver.encounter.id, id: lio, copies: 1 })
  const { id } = driver.encounter.combatants[1]
  const preparedEncounter = driver.run('encounter.create', { name: 'Later', grid: null })
  driver.run('encounter.add', { encounter: preparedEncounter, id })
  driver.run('encounter.delete', { id: preparedEncounter })
  expect(driver.campaign.createReader().getCharacter(id)).toMatchObject({ status: 'active', state: { superStacks: 2 } })
})

test('CMB-2: a newcomer who ranks above the current turn waits a round, however their Initiative is entered', () => {
  driver.startGridlessEncounter(gorm, lio)
  driver.run('encounter.add', { encounter: driver.encounter.id, id: mira })
  driver.run('encounter.initiative', { encounter: driver.encounter.id, id: mira, initiative: 500 })
  driver.nextTurn()
  expect(driver.encounter.turn).toBe(lio)
})

test('shrinking the grid moves the tokens that are out of bounds', () => {
  driver.startEncounter('Wide', [
    [gorm, 9, 1, 1],
    [lio, 8, 13, 9],
  ])
  driver.run('encounter.edit', { id: driver.encounter.id, edits: [{ path: ['grid'], after: { width: 4, height: 4 } }] })
  expect(driver.getCombatant(gorm).position).toEqual({ x: 1, y: 1 })
  expect(Math.max(driver.getCombatant(lio).position.x, driver.getCombatant(lio).position.y)).toBeLessThan(4)
})

test('a typed total is exact where the derived one is at its minimum, and Life is clamped to the limit', () => {
  const id = driver.addNpc('Frail', 20, { size: 'small' }, [1, 1, 1, 1, 1, 1, 1])
  driver.run('dbu.typeTotals', { id, totals: { soak: 12, life: 1_000_000 } })
  driver.run('dbu.levelUp', { ids: [id] })
  expect([driver.getSheet(id).soak.total, driver.getSheet(id).maxLife.total]).toEqual([12, 1_000_000])
})

test('GEM-1: in a fight, the Lab says that an instigator lacks the Action Slots', () => {
  const gems = new GemTestDriver()
  const [ruby, amethyst] = gems.addExampleGems()
  gems.startGridlessEncounter(ruby, amethyst)
  expect(gems.preview([ruby, amethyst]).unmet).toEqual([])
  gems.run('gem.spend', { id: ruby, label: '', slots: 1 })
  expect(gems.preview([ruby, amethyst]).unmet).toMatchObject([
    { rule: 'GEM-1', text: expect.stringMatching(/takes 2 Action Slots/) },
  ])
})
