// The cases in which the rules of attacks, contests, gear and roles meet.
import { beforeEach, describe, expect, it } from 'vitest'
import { collectPlayerOutputs } from '../players/outputs'
import { createPassive, FIGHTER } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'
import { ContestTestDriver } from '../support/contests'
import { createTechnique } from '../support/dbu'

let driver: ContestTestDriver
beforeEach(() => void (driver = new ContestTestDriver()))

const removeCombatant = (id: string) => driver.run('encounter.remove', { encounter: driver.encounter.id, id })
const getStamina = (id: string) => driver.runQuery('dbu.role', { id }).resources.stamina

/** At bT 3, a Villain has 36 Stamina for each player. */
const makeVillain = (id: string, playerCount = 1) =>
  driver.run('dbu.setRole', { id, role: { adversary: { category: 'villain', playerCount } } })

describe('a combatant who is removed while a prompt is open', () => {
  it.each([0, 1])('ATK-1: cancels the attack if they are its side %i, and undo restores it', (index) => {
    const ids = driver.startSides(['Ann'], ['Bo'], ['Cy'])
    driver.attack(ids[0], ids[1])
    driver.declareWin()
    const records = driver.dumpRecords()
    removeCombatant(ids[index])
    expect([driver.prompt, driver.getLostLife(ids[1])]).toEqual([null, 0])
    driver.campaign.undo()
    expect(driver.dumpRecords()).toEqual(records)
  })

  it('ATK-1: takes no Wound from an area attack, which goes on against its other target', () => {
    const [ann, bo, cy] = driver.startSides(['Ann'], ['Bo', 'Cy'])
    driver.declare(ann, [bo, cy], { foundation: 'energy', profileId: 'profile:clearing', defence: 'dodge' })
    driver.answerWithTotals(30, 1, 1)
    removeCombatant(bo)
    driver.answerWithTotals(25)
    expect([driver.getLostLife(bo), driver.getLostLife(cy), driver.prompt]).toEqual([0, 20, null])
  })

  it('CON-1: ends their Duel', () => {
    const [ann, bo] = driver.startSides(['Ann'], ['Bo'])
    driver.declare(ann, [bo], { foundation: 'energy', charges: 2, defence: 'duel' })
    driver.answerPrompt()
    removeCombatant(bo)
    expect(driver.prompt).toBeNull()
  })

  it('GRD-8: is not pushed, and can be attacked again once the queue is empty', () => {
    const [ann, bo] = driver.startSides(['Ann'], ['Bo'])
    driver.run('dbu.thrust', { id: ann, targetId: bo })
    driver.declareWin()
    driver.answerPrompt()
    expect(driver.prompt.title).toBe('Ann pushes Bo')
    removeCombatant(bo)
    expect(driver.prompt).toBeNull()
    expect(driver.landAttack(ann, bo, 25)).toBe(20)
  })
})

it('GRD-5: an area damages a hidden combatant, whom no output for players names', () => {
  driver.run('session.start', { date: '2027-01-01' })
  const [ann, bo, template] = ['Ann', 'Bo', 'Lurker'].map((name) => driver.addFighter(name))
  driver.startOnGrid([ann, 5, 5], [bo, 6, 5])
  const encounter = driver.encounter.id
  driver.run('encounter.add', { encounter, id: template, copies: 2, hidden: true })
  driver.resolvePrompts()
  const hiddenIds = driver.encounter.hiddenCharacters.map(({ id }) => id)
  for (const id of hiddenIds) driver.run('encounter.move', { encounter, id, to: null })
  hiddenIds.forEach((id, index) => driver.run('encounter.move', { encounter, id, to: { x: 4, y: 4 + index } }))
  driver.attack(ann, bo, { foundation: 'energy', profileId: 'profile:clearing' })
  driver.answerWithTotals(30, 1, 1, 1)
  driver.answerWithTotals(25)
  expect([bo, ...hiddenIds].map((id) => driver.getLostLife(id))).toEqual([20, 20, 20])
  expect(JSON.stringify(collectPlayerOutputs(driver.campaign, [ann, bo]))).not.toMatch(/Lurker \d/)
})

it('CON-3: a Grapple does not resume when its two characters fuse and split', () => {
  const [ann, bo] = driver.startSides(['Ann', 'Bo'], ['Cy'])
  driver.grapple(ann, bo)
  const fusion = driver.fuse([ann, bo])
  driver.runWithOverride('dbu.split', { id: fusion })
  driver.resolvePrompts()
  for (const id of [ann, bo])
    expect([driver.getState(id).grapple, driver.hasCondition(id, 'guard-down')]).toEqual([undefined, false])
})

describe('Narrative Stamina', () => {
  it.each([
    [36, 20],
    [8, 20],
    [0, 20],
  ])('ADV-3, CON-1: with %i points, a Duel returns a wager of %i to the pools that paid it', (points, wager) => {
    const [ann, bo] = driver.startSides(['Ann'], ['Bo'])
    makeVillain(ann)
    driver.setKi(ann, 100)
    driver.run('dbu.setStamina', { id: ann, points })
    driver.declare(ann, [bo], { foundation: 'energy', charges: 2, wager, defence: 'duel' })
    driver.answerPrompt()
    expect([getStamina(ann), driver.getStats(ann).ki]).toEqual([points, 100])
  })

  it.each([
    [41, false],
    [42, true],
  ])('ADV-3, ATK-11: against Soak 5 and 36 points, a Wound of %i allows Knockback: %s', (wound, hasKnockback) => {
    const { ann, bo } = driver.startDuel([createPassive({ flag: 'knockback' })])
    makeVillain(bo)
    driver.landAttack(ann, bo, wound)
    expect(driver.prompt?.title.includes('Knockback') ?? false).toBe(hasKnockback)
  })

  it('ADV-3, ATK-8: what it cancels for a Defense Wall does not reach the Ally', () => {
    const [ann, bo, cy] = driver.startSides(['Ann'], ['Bo', 'Cy'])
    makeVillain(cy)
    driver.run('dbu.setStamina', { id: cy, use: 'ki' })
    driver.dealDamage(cy, driver.getStats(cy).life - 10, false)
    driver.resolvePrompts()
    driver.run('dbu.setStamina', { id: cy, use: 'both' })
    driver.attack(ann, bo)
    driver.declareWin()
    driver.answerPrompt({ choices: { [`reaction:${bo}`]: cy, [`intervention:${bo}`]: 'wall' } })
    driver.answerWithTotals(60)
    // A Wound of 60, less Soak 8, Stamina 36 and Life 10.
    expect(driver.getStats(bo).life).toBe(FIGHTER.life - 6)
  })

  it('ADV-3, GRD-8: does not cancel a Collision', () => {
    const [ann, bo] = driver.startSides(['Ann'], ['Bo'])
    makeVillain(bo)
    driver.run('dbu.thrust', { id: ann, targetId: bo })
    driver.declareWin()
    driver.answerPrompt()
    driver.answerPrompt({ choices: { obstacle: 'rank:2' } })
    expect([driver.getLostLife(bo), getStamina(bo)]).toEqual([24, 36])
  })
})

it('ADV-4, ATK-14: a bought Maneuver is an Instant, so another kind has to come before the next', () => {
  const [ann, bo] = driver.startSides(['Ann'], ['Bo'])
  makeVillain(bo, 5)
  driver.run('dbu.buyManeuver', { id: bo })
  driver.run('dbu.powerUp', { id: bo })
  expect(captureFailure(() => driver.run('dbu.buyManeuver', { id: bo })).rule).toBe('ATK-14')
  driver.attack(ann, bo, { defence: 'parry' })
  driver.declareLoss()
  driver.run('dbu.buyManeuver', { id: bo })
  expect(driver.runQuery('dbu.role', { id: bo }).resources.adversaryActions).toBe(0)
})

it('MIN-5: a Minion cannot charge an Ultimate, pay for one, or join an attack with one', () => {
  const techniques = [createTechnique('Finale', { ultimate: true, profile: 'profile:simple' })]
  const [ann, imp, bo] = [
    driver.addFighter('Ann'),
    driver.addFighter('Imp', [], { techniques }),
    driver.addFighter('Bo'),
  ]
  driver.run('dbu.setRole', { id: imp, role: { minionKind: 'special', masterId: null } })
  driver.startFirstTurn(ann, imp, bo)
  driver.setSides([ann, imp], [bo])
  driver.declare(ann, [bo], { foundation: 'energy', choices: { unitedAttack: 'yes' } })
  expect(Object.keys(driver.getOptions(`join:${imp}`))).toEqual(['no', 'profile'])
  driver.resolvePrompts()
  driver.advanceToTurn(imp)
  expect(captureFailure(() => driver.run('dbu.energyCharge', { id: imp, techniqueId: 'Finale' })).rule).toBe('MIN-5')
  expect(captureFailure(() => driver.run('dbu.use', { id: imp, what: 'Finale' })).rule).toBe('MIN-5')
})

it('MIN-11, APP-6: a Duplicate has its Master’s Natural Armor', () => {
  const piece = { id: 'hide', name: 'Hide', category: 'armor', craftsmanship: 1, layer: null, breakValue: null }
  const { ann } = driver.startDuel([], [], { apparel: [{ ...piece, notes: '', natural: 'innate' }] })
  const duplicate = driver.run('dbu.createDuplicate', { id: ann })
  // Craftsmanship 3 gives 2(bT).
  expect(driver.getStats(duplicate).damageReduction.total).toBe(6)
})

it('APP-5: a Bursting Transformation breaks the Top Layer, which stays in the build, and the next becomes the top', () => {
  const entry = { kind: 'transformation', name: 'Bulk', type: 'enhancement-power', requires: { kind: 'any' }, tier: 1 }
  const transformation = driver.run('entry.save', { entry: { ...entry, aspects: [{ id: 'aspect:bursting' }] } })
  const piece = { category: 'standard', craftsmanship: 1, breakValue: null, notes: '' }
  const apparel = ['top', 'middle'].map((layer) => ({ ...piece, id: layer, name: layer, layer }))
  const { ann } = driver.startDuel([], [], { apparel, transformations: [{ id: transformation }] })
  driver.run('dbu.transform', { id: ann, transformation })
  while (driver.prompt) driver.declareWin()
  expect(driver.getStats(ann).character.build.apparel).toMatchObject([
    { id: 'top', layer: null, breakValue: 0 },
    { id: 'middle', layer: 'top', breakValue: null },
  ])
})

it('CON-2, CMB-20: a Reflected United Attack keeps its Ally’s bonus and wager', () => {
  const [ann, cy, bo] = driver.startSides(['Ann', 'Cy'], ['Bo'])
  driver.attack(ann, bo, { foundation: 'energy', defence: 'parry', choices: { unitedAttack: 'yes' } })
  driver.answerPrompt({ choices: { [`join:${cy}`]: 'profile' }, numbers: { [`unitedWager:${cy}`]: 10 } })
  driver.declareLoss()
  driver.answerPrompt({ choices: { [`reflect:${bo}`]: ann } })
  driver.answerPrompt()
  driver.declareWin()
  driver.answerPrompt()
  // Force 5, half of the Ally's Force 5, and the wager.
  expect(driver.getRollBonuses()).toEqual([5 + 2 + 10])
})

it('CON-1, CMB-21: a won Duel Escape also returns the Action of a Called Shot', () => {
  const { ann, bo } = driver.startDuel()
  driver.declare(ann, [bo], { foundation: 'energy', charges: 2, calledShot: 'body', defence: 'duel' })
  expect(driver.getActions(ann)).toBe(1)
  driver.answerPrompt({ choices: { escape: 'yes' }, declared: 'won' })
  expect(driver.getActions(ann)).toBe(3)
})

it.each([
  ['saiyan', false],
  ['majin', true],
])('warns that the Undead Factor is not for the Unnatural, for the race %s: %s', (race, isWarned) => {
  const [trait] = driver.campaign
    .createReader()
    .listEntries('trait')
    .filter(({ factor }) => factor === 'factor:undead')
  const id = driver.addNpc('Ann', 10, { race, traits: [{ id: trait.id }] })
  expect(driver.getSheet(id).warnings.some(({ text }) => text.includes('already Unnatural'))).toBe(isWarned)
})
