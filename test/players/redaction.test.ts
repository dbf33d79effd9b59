// What is made for players gives nothing secret away.
import { expect, it } from 'vitest'
import { buildCampaignExport } from '@main/files/export'
import { DbuTestDriver, createTransformationPick, createApparel } from '../support/dbu'
import { GemTestDriver } from '../support/gems'

const forPlayers = (driver) => buildCampaignExport(driver.campaign, { ids: null, forPlayers: true })
const exported = (driver) => JSON.stringify(forPlayers(driver))
const recap = (driver, forPlayers = true) =>
  driver.runQuery('recap', { id: driver.campaign.createReader().campaign.session, previously: false, forPlayers })
const hideBond = (driver, held) =>
  driver.run('bond.edit', { id: driver.getHoldingBondId(held), edits: [{ path: ['secret'], after: true }] })
const hide = (driver, id) => driver.editCharacter(id, (character) => (character.secret = true))
function inSession<T extends DbuTestDriver | GemTestDriver>(driver: T) {
  driver.startSession(0, 'Tonight')
  return driver
}

it('leaves a secret possession, what it lends and private notes out of the players’ copy', () => {
  const driver = inSession(new DbuTestDriver())
  const { gorm, lio } = driver.addExampleCharacters()
  driver.editCharacter(gorm, (character) => (character.gmNotes = 'A traitor'))
  driver.possess(gorm, lio, { secret: true })
  expect(forPlayers(driver).bonds).toEqual([])
  expect(exported(driver)).not.toMatch(/traitor|possess/i)
  expect(recap(driver)).toMatchObject({ held: [], happened: [] })
  expect(recap(driver, false).happened).toEqual(['Gorm possesses Lio.'])
  expect([recap(driver).secrets, recap(driver, false).secrets]).toEqual([
    [],
    expect.arrayContaining(['Gorm possesses Lio.']),
  ])
})

it('hides what a bond did once it is marked secret, even after it has ended', () => {
  const driver = inSession(new DbuTestDriver())
  const { gorm, lio } = driver.addExampleCharacters()
  driver.possess(gorm, lio)
  hideBond(driver, lio)
  driver.eject(lio)
  expect(recap(driver).happened).toEqual([])
})

it('does not let an old secret hide a later, open bond between the same two', () => {
  const driver = inSession(new DbuTestDriver())
  const { gorm, lio } = driver.addExampleCharacters()
  driver.possess(gorm, lio, { secret: true })
  driver.eject(lio)
  driver.absorb(gorm, lio)
  expect(recap(driver).happened).toEqual(['Gorm absorbs Lio.'])
})

it('says nothing of a secret Host’s fall', () => {
  const driver = inSession(new DbuTestDriver())
  const [strong, weak] = [driver.addNpc('Strong', 20), driver.addNpc('Weak', 1)]
  driver.possess(strong, weak, { secret: true })
  driver.dealDamage(strong, 100)
  driver.resolvePrompts()
  expect(recap(driver, false).happened).toContain('Weak is Defeated.')
  expect(recap(driver).happened).toEqual([])
})

it('keeps a Fusion with a secret member secret after it splits', () => {
  const driver = inSession(new DbuTestDriver())
  const [a, b] = [driver.addNpc('A'), driver.addNpc('B')]
  const fused = driver.fuse([a, b])
  hideBond(driver, b)
  driver.run('dbu.split', { id: fused })
  expect(exported(driver)).not.toContain('Fused')
  expect(recap(driver).happened).toEqual([])
})

it('leaves no trace of a Form or a switch borrowed in secret', () => {
  const driver = inSession(new DbuTestDriver())
  const effects = [{ id: '1', when: [{ toggle: 'moon' }], adjust: [{ stats: ['soak'], amount: 1 }] }]
  const toggles = [{ id: 'moon', name: 'Moonlit' }]
  const original = driver.campaign.createReader().findEntry('transformation:super-form')
  const id = driver.run('entry.save', { entry: { ...original, name: 'Hidden Form', effects, toggles } })
  const [a, b] = [
    driver.addNpc('A'),
    driver.addNpc('B', 10, { transformations: [{ id }, createTransformationPick('super-form')] }),
  ]
  hide(driver, b)
  driver.startGridlessEncounter(a, b)
  driver.possess(a, b)
  driver.run('dbu.transform', { id: a, transformation: id })
  driver.declareWin()
  driver.resolvePrompts()
  driver.editCharacter(a, ({ state }) => (state.toggles = driver.getSheet(a).toggles.map(({ key }) => key)))
  expect(JSON.stringify(driver.dumpRecords())).toContain(`${id}/moon`)
  expect(exported(driver)).not.toMatch(/Hidden Form|Moonlit/)
})

it('OSF-16: Absorbed Apparel does not pass up a chain', () => {
  const driver = inSession(new DbuTestDriver())
  const outer = driver.addNpc('Outer', 10, { race: 'majin' })
  const inner = driver.addNpc('Inner', 10, { race: 'majin', apparel: [createApparel('Vest')] })
  const spy = driver.addNpc('Spy', 10, { apparel: [createApparel('Telltale cape')] })
  hide(driver, spy)
  driver.absorb(inner, spy, { choices: { apparel: spy } })
  driver.absorb(outer, inner, { choices: { apparel: inner } })
  expect(driver.campaign.createReader().getCharacter(outer).state.absorbedApparel.piece.name).toBe('Vest')
  expect(exported(driver)).not.toContain('Telltale')
})

it.each([
  ['a gem leaves', (driver, _fusion, gems) => driver.leave(gems[2])],
  ['she is poofed', (driver, fusion) => driver.reduceHpTo(fusion, 0)],
  ['a gem joins', (driver, fusion) => driver.fuse([fusion, driver.addGem('Pearl', 'pearl')])],
])('keeps a secret gem fusion secret when %s', (_, change) => {
  const driver = inSession(new GemTestDriver())
  const gems = driver.addExampleGems()
  const fusion = driver.fuse(gems)
  hideBond(driver, gems[0])
  change(driver, fusion, gems)
  expect(recap(driver)).toMatchObject({ held: [], happened: [] })
  expect(exported(driver)).not.toContain(' + ')
})

it('shows the game master that a Fusion is secret through a member', () => {
  const driver = new DbuTestDriver()
  const [a, b] = [driver.addNpc('A'), driver.addNpc('B')]
  const fused = driver.fuse([a, b])
  hide(driver, b)
  expect(driver.runQuery('cards', { ids: [fused, a, b] })).toMatchObject([
    { secret: true, markedSecret: false },
    { secret: false, markedSecret: false },
    { secret: true, markedSecret: true },
  ])
  const { items } = driver.runQuery('ledger', { show: 'present', search: '', offset: 0, limit: 10 })
  expect(items).toMatchObject(Array(2).fill({ secret: false, hidden: true }))
})

it('keeps an open gem fusion open when a secret gem passes through, and gives no hint of her', () => {
  const driver = inSession(new GemTestDriver())
  const [ruby, amethyst, jasper] = driver.addExampleGems()
  const pair = driver.fuse([ruby, amethyst], { name: 'Pair' })
  hide(driver, jasper)
  driver.fuse([pair, jasper])
  expect(forPlayers(driver).bonds.map(({ ended }) => ended.cause)).toEqual(['It ended', 'It ended'])
  driver.leave(jasper)
  expect(recap(driver).happened).toEqual(['Ruby and Amethyst fuse into Pair.'])
  expect(recap(driver).held).toHaveLength(2)
  expect(exported(driver)).not.toContain('Jasper')
})

it('gives players no copy that waits in a prepared encounter, and nobody who was binned unseen', () => {
  const driver = inSession(new DbuTestDriver())
  const [ninja, draft, veteran] = ['Ninja', 'Draft', 'Veteran'].map((name) => driver.addNpc(name))
  const encounter = driver.run('encounter.create', { name: 'Ambush', grid: null })
  driver.run('encounter.add', { encounter, id: ninja, copies: 2 })
  driver.run('dbu.levelUp', { ids: [veteran] })
  for (const id of [draft, veteran]) driver.run('character.trash', { id })
  const names = () => forPlayers(driver).characters.map(({ name }) => name)
  expect(names().sort()).toEqual(['Ninja', 'Veteran'])
  driver.run('encounter.start', { id: encounter })
  expect(names().sort()).toEqual(['Ninja', 'Ninja 1', 'Ninja 2', 'Veteran'])
})

it('makes the encounter that a secret bond starts a secret too, until the game master says otherwise', () => {
  const driver = inSession(new DbuTestDriver())
  const { gorm, lio } = driver.addExampleCharacters()
  driver.possess(gorm, lio, { secret: true, fight: true })
  expect(forPlayers(driver)).toMatchObject({ encounters: [], campaign: { encounter: null }, journal: [] })
  expect(recap(driver).happened).toEqual([])
  driver.run('encounter.edit', { id: driver.encounter.id, edits: [{ path: ['secret'], after: false }] })
  expect(recap(driver).happened).toEqual(['Encounter 1 begins.'])
})

it('hides the bonds of a secret encounter, such as one that a secret character starts', () => {
  const driver = inSession(new DbuTestDriver())
  const { gorm, lio, mira } = driver.addExampleCharacters()
  hide(driver, gorm)
  driver.run('dbu.take', {
    kind: 'absorption',
    dominant: gorm,
    targets: [driver.addNpc('Snack')],
    choices: {},
    fight: true,
  })
  driver.absorb(lio, mira, { fight: true })
  expect(recap(driver)).toMatchObject({ held: [], happened: [] })
  expect(forPlayers(driver)).toMatchObject({ bonds: [], encounters: [] })
  expect(buildCampaignExport(driver.campaign, { ids: [lio], forPlayers: false }).bonds).toMatchObject([
    { secret: true },
  ])
})
