// The Transformation Maneuver and the Aspects that affect it.
import { beforeEach, expect, test } from 'vitest'
import { DbuTestDriver, createTransformationPick } from '../support/dbu'
import { captureFailure } from '../support/campaign-driver'

let driver: DbuTestDriver
beforeEach(() => void (driver = new DbuTestDriver()))

/** Adds a Saiyan of base Tier 7 who is in `forms[0]`, and starts their turn. */
function addTransformedCombatant(...forms) {
  const id = driver.addNpc('Kale', 30, { race: 'saiyan', transformations: forms })
  driver.run('dbu.transform', { id, transformation: forms[0].id })
  driver.startGridlessEncounter(id, driver.addNpc('Foe'))
  while (driver.prompt) driver.declareWin()
  return id
}
const saveTransformation = (name: string, overrides: object) =>
  driver.run('entry.save', {
    entry: { kind: 'transformation', name, type: 'alternate-form', requires: { kind: 'any' }, tier: 1, ...overrides },
  })

test('Exhausting: leaving by choice or by force costs both conditions, and swapping to a weaker Form is refused', () => {
  const id = addTransformedCombatant(
    createTransformationPick('super-saiyan-3'),
    createTransformationPick('super-saiyan-1'),
  )
  expect(captureFailure(() => driver.enterTransformation(id, 'super-saiyan-1'))).toMatchObject({
    overridable: true,
    message: expect.stringMatching(/Exhausting/),
  })
  driver.run('dbu.revert', { id, transformation: 'transformation:super-saiyan-3' })
  expect(driver.getConditions(id)).toEqual({ 'Stress Exhaustion': 1, Impediment: 1 })
  driver.campaign.undo()
  driver.runWithOverride('dbu.spend', { id, label: '', actions: 0, ki: driver.getSheet(id).ki })
  expect(driver.getConditions(id)).toEqual({ 'Stress Exhaustion': 1, Impediment: 1 })
})

test('CMB-15: swapping out of a Rampaging Form is refused, the level sets the target, and attacks need a wager', () => {
  const id = addTransformedCombatant(createTransformationPick('oozaru'), createTransformationPick('super-saiyan-1'))
  expect(driver.getSheet(id).rampaging).toBe('whoever is nearest')
  expect(captureFailure(() => driver.enterTransformation(id, 'super-saiyan-1')).message).toMatch(/Rampaging/)
  // Max Capacity is (20 + 4 × 29) × 1.5 = 204, and a tenth of that rounds up to 21.
  const attack = { attackerId: id, targetIds: [driver.encounter.combatants[1].id] }
  expect(captureFailure(() => driver.run('dbu.attack', { ...attack, wager: 20 })).message).toMatch(/at least 21 Ki/)
  driver = new DbuTestDriver()
  expect(
    driver.getSheet(
      addTransformedCombatant({ id: saveTransformation('Cross', { aspects: [{ id: 'aspect:rampaging' }] }) }),
    ).rampaging,
  ).toBe('the nearest Opponent')
})

test('Draining: an Evolved Stage’s adds to its Form’s, and Mastery can remove it', () => {
  const base = saveTransformation('Base', { tier: 2, aspects: [{ id: 'aspect:draining', level: 2 }] })
  const stage = saveTransformation('Stage', { evolves: base, aspects: [{ id: 'aspect:draining', level: 1 }] })
  const id = addTransformedCombatant({ id: stage }, { id: base })
  const getKiLost = () => driver.getSheet(id).maxKi.total - driver.getSheet(id).ki
  expect(getKiLost()).toBe(3 * (2 + 1) * 2)
  driver.editBuild(id, {
    transformations: [{ id: stage }, { id: base, mastery: 1, removedAspects: ['aspect:draining'] }],
  })
  driver.advanceToTurn(id)
  expect(getKiLost()).toBe(18 + 3 * 1 * 2)
})

test('one’s own Transformation needs the race, but the ARC can allow it', () => {
  const id = driver.addNpc('Human', 10, {
    race: 'earthling',
    transformations: [createTransformationPick('super-saiyan-1')],
  })
  expect(captureFailure(() => driver.enterTransformation(id, 'super-saiyan-1'))).toMatchObject({
    overridable: true,
    message: expect.stringMatching(/Saiyan only/),
  })
  driver.runWithOverride('dbu.transform', { id, transformation: 'transformation:super-saiyan-1' })
  expect(driver.findTransformation(id, 'Super Saiyan 1')).toMatchObject({ on: true, barred: 'Saiyan only' })
})

test('a stand-in with no race keeps their own Forms in a Host', () => {
  const id = driver.addNpc('Stand-in', 15, { transformations: [createTransformationPick('super-saiyan-1')] })
  driver.possess(id, driver.addNpc('Host', 10, { race: 'namekian' }))
  expect(driver.findTransformation(id, 'Super Saiyan 1').barred).toBeNull()
})

test('a borrowed Form is flagged when the Dominant’s Tier falls below it', () => {
  const id = driver.addNpc('Dominant', 30, { race: 'saiyan' })
  driver.absorb(
    id,
    driver.addNpc('Victim', 30, { race: 'saiyan', transformations: [createTransformationPick('super-saiyan-3')] }),
  )
  driver.enterTransformation(id, 'super-saiyan-3')
  driver.editBuild(id, { level: 2 })
  expect(driver.findTransformation(id, 'Super Saiyan 3').barred).toMatch(/Needs Tier of Power/)
})

test('a Stress Test Requirement that varies is the one typed', () => {
  const id = driver.addNpc('Free', 30, {
    transformations: [{ id: saveTransformation('Odd', { stress: 'varies' }), stress: 27 }],
  })
  expect(driver.findTransformation(id, 'Odd').stress).toBe(27)
})

test('LIB-1: a copy counts as its original: under an Evolved Stage, and as a condition', () => {
  const copyEntry = (id: string) =>
    driver.run('entry.save', { entry: { ...driver.campaign.createReader().findEntry(id), name: 'Copy', countsAs: id } })
  const transformations = [
    { id: copyEntry('transformation:super-saiyan-1') },
    createTransformationPick('ascended-super-saiyan'),
  ]
  const id = driver.addNpc('Kale', 20, { race: 'saiyan', transformations })
  expect(driver.findTransformation(id, 'Ascended Super Saiyan').barred).toBeNull()
  driver.run('dbu.condition', { id, condition: copyEntry('condition:fatigued'), stacks: 2, until: 'removed' })
  expect(driver.getSheet(id).maxCapacity.total).toBe((20 + 4 * 19) / 4)
})
