// The base rules for weapons, Limb Enhancers and health, and their interaction with fusion.
import { beforeEach, expect, test } from 'vitest'
import { GemTestDriver } from '../support/gems'
import { captureFailure } from '../support/campaign-driver'

let driver: GemTestDriver
beforeEach(() => void (driver = new GemTestDriver()))
const addArmedGem = (name: string, weapon = 'weapon:spear', overrides = {}) =>
  driver.addGem(name, 'ruby', 10, { weapons: [{ id: weapon, abilities: [] }], ...overrides })
const summonWeapon = (id: string, index = 0) =>
  driver.run('gem.summon', { id, weapons: driver.getSheet(id).weapons[index].keys })
const updateEntry = (id: string, fields: object) =>
  driver.run('entry.save', { id, entry: { ...driver.campaign.createReader().findEntry(id), ...fields } })

test('a dismissed weapon can be summoned again 6 turns later', () => {
  const ruby = addArmedGem('Ruby')
  driver.startGridlessEncounter(ruby)
  summonWeapon(ruby)
  driver.run('gem.dismissWeapon', { id: ruby, index: 0 })
  for (let turn = 0; turn < 5; turn++) driver.nextTurn()
  expect(captureFailure(() => summonWeapon(ruby)).message).toMatch(/needs 1 more turn\./)
  driver.nextTurn()
  summonWeapon(ruby)
  expect(driver.getSheet(ruby).summoned).toHaveLength(1)
})

test('GEM-15: a fusion keeps one weapon out once her Multisummoning gem has left, and has only one head', () => {
  const multisummoningId = driver.run('entry.save', {
    entry: { kind: 'ability', name: 'Many', type: 'passive', levels: [], multisummoning: true },
  })
  const helmet = driver.run('entry.save', {
    entry: { kind: 'weapon', name: 'Helm', cost: 0, stats: [], abilities: [], onHead: true },
  })
  const gems = [
    addArmedGem('A'),
    addArmedGem('B', helmet),
    addArmedGem('C', helmet, { abilities: [{ id: multisummoningId, level: 1 }] }),
  ]
  const fusion = driver.fuse(gems)
  summonWeapon(fusion, 0)
  summonWeapon(fusion, 1)
  expect(captureFailure(() => summonWeapon(fusion, 2)).message).toMatch(/no free head/)
  driver.leave(gems[2])
  expect(driver.getSheet(driver.getHolderId(gems[0])).summoned.map(({ name }) => name)).toEqual(['Spear'])
})

test('GEM-12: a gem or fusion that appears while Combat Rolls are pending makes one too', () => {
  const gems = driver.addExampleGems()
  const fusion = driver.fuse(gems)
  const encounter = driver.run('encounter.create', { name: 'Fight', grid: null })
  driver.run('encounter.add', { encounter, id: fusion })
  driver.run('encounter.start', { id: encounter })
  driver.leave(gems[2])
  while (driver.prompt) driver.answerPrompt()
  expect([gems[2], driver.getHolderId(gems[0])].map((id) => driver.getCombatant(id).initiative)).toEqual([
    expect.any(Number),
    expect.any(Number),
  ])
})

test('GEM-4: a gem who is off the grid cannot fuse with those on it', () => {
  const [a, b] = [addArmedGem('A'), addArmedGem('B')]
  driver.startEncounter('Grid', [
    [a, 9, 0, 0],
    [b, 8, 1, 0],
  ])
  driver.run('encounter.move', { encounter: driver.encounter.id, id: b, to: null })
  expect(driver.preview([a, b]).unmet).toMatchObject([{ text: 'B is not on the grid.', rule: 'GEM-4' }])
})

test('GEM-2: a partner with a Limb Enhancer attached has no chance in the ranking', () => {
  const enhancer = driver.campaign.createReader().listEntries('enhancer')[0].id
  const [a] = [
    addArmedGem('A'),
    addArmedGem('B'),
    addArmedGem('C', 'weapon:spear', { enhancers: [{ id: enhancer, attached: true, abilities: [] }] }),
  ]
  // With SPR 10, 16 faces of the 20 beat 14.
  expect(driver.runQuery('gem.rank', { parts: [a], by: 'chance', offset: 0 }).rows).toMatchObject([
    { who: { name: 'B' }, chance: expect.closeTo(0.8) },
    { who: { name: 'C' }, chance: 0 },
  ])
})

test('full hp stays full when Base Health changes, and history keeps a fusion’s type', () => {
  const gems = [addArmedGem('A'), addArmedGem('B')]
  const fusion = driver.fuse(gems)
  updateEntry('gemstone:ruby', { baseHealth: 50 })
  expect(driver.getSheet(fusion).hp).toBe(100)
  driver.run('gem.part', { id: fusion })
  updateEntry('gemstone:ruby', { baseHealth: 600_000 })
  expect(driver.getSheet(gems[0]).hp).toBe(600_000)
  expect(driver.preview(gems).sheet.hp).toBe(1_000_000)
  driver.editCharacter(gems[0], ({ build }) => (build.gemstone = 'gemstone:pearl'))
  expect(driver.runQuery('ledger', { show: 'past', search: '', offset: 0, limit: 9 }).items[0].kindLabel).toBe(
    'Homo-Fusion',
  )
})

test('a gem reforms only after her Poofing Roll, and where she has room', () => {
  updateEntry('gemstone:ruby', { side: 3 })
  const ruby = addArmedGem('Ruby')
  driver.startEncounter('Grid', [[ruby, 9, 0, 0]])
  driver.reduceHpTo(ruby, 0)
  expect(captureFailure(() => driver.run('gem.reform', { id: ruby })).message).toMatch(/Poofing Roll comes first/)
  driver.declareWin()
  driver.run('encounter.move', { encounter: driver.encounter.id, id: ruby, to: { x: 13, y: 9 } })
  driver.run('gem.reform', { id: ruby })
  driver.answerPrompt()
  const { x, y } = driver.getCombatant(ruby).position
  expect([x + 3 <= 14, y + 3 <= 10]).toEqual([true, true])
})
