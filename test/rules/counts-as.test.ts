// Homebrew that counts as another entry, and the traits of a homebrew race.
import { beforeEach, expect, it } from 'vitest'
import { DbuTestDriver, createTransformationPick } from '../support/dbu'
import { importCampaign, exportText, getAllSheets } from '../support/files'
import { captureFailure } from '../support/campaign-driver'

const SCORES_OF_FOUR = [4, 4, 4, 4, 4, 4, 4]
let driver: DbuTestDriver
beforeEach(() => void (driver = new DbuTestDriver()))

const getEntry = (id: string) => driver.campaign.createReader().findEntry(id)
const copyEntry = (id: string, name: string) =>
  driver.run('entry.save', { entry: { ...getEntry(id), name, countsAs: id } })
const createFlatEffects = (stat: string, amount: number) => [{ id: '1', adjust: [{ stats: [stat], amount }] }]
const listTraitNames = (id: string) => driver.getSheet(id).traits.map(({ name }) => name)
const savePower = (name: string, overrides: object = {}) =>
  driver.run('entry.save', {
    entry: {
      kind: 'transformation',
      name,
      type: 'manifested-power',
      requires: { kind: 'any' },
      tier: 1,
      effects: createFlatEffects('life', 10),
      ...overrides,
    },
  })
const saveRace = (name: string, overrides: object = {}) =>
  driver.run('entry.save', {
    entry: {
      kind: 'race',
      name,
      lifeModifier: 0,
      increases: [],
      saves: { pick: 0, from: [] },
      skillRanks: 0,
      ...overrides,
    },
  })
function addNpcOfRace(race: string, build: object = {}) {
  const id = driver.addNpc('Bo')
  driver.editBuild(id, { race, ...build })
  return id
}

it('LIB-1: a condition, its copy and a copy of the copy count once', () => {
  const id = driver.addNpc('Cy', 10, {}, SCORES_OF_FOUR)
  const base = driver.getSheet(id).strike.total
  driver.inflictCondition(id, 'shaken')
  const shaken = driver.getSheet(id).strike.total
  expect(shaken).toBe(base - 6)
  const copy = copyEntry('condition:shaken', 'Rattled')
  for (const condition of [copy, copyEntry(copy, 'Jolted')]) {
    driver.run('dbu.condition', { id, condition, stacks: 1, until: 'removed' })
    expect(driver.getSheet(id).strike.total).toBe(shaken)
  }
  driver.inflictCondition(id, 'shaken', 0)
  expect(driver.getSheet(id).strike.total).toBe(shaken)
})

it('LIB-1: a Manifested Power and its copy count once', () => {
  const original = savePower('Gift')
  const id = driver.addNpc('Bo', 10, { transformations: [{ id: original }, { id: copyEntry(original, 'Boon') }] })
  expect(driver.getSheet(id).maxLife.total).toBe(268 + 10)
})

it('LIB-1: a lower Stage and its copy give their traits once', () => {
  const first = savePower('Stage 1', { type: 'alternate-form', line: 'Line', stage: 1 })
  const second = savePower('Stage 2', { type: 'alternate-form', line: 'Line', stage: 2, effects: [] })
  const id = driver.addNpc('Bo', 10, {
    transformations: [first, copyEntry(first, 'Variant'), second].map((each) => ({ id: each })),
  })
  driver.run('dbu.transform', { id, transformation: second })
  expect(driver.getSheet(id).maxLife.total).toBe(268 + 10)
})

it('OSF-5, LIB-1: a victim’s copy of the Dominant’s Transformation gives a boost', () => {
  const original = savePower('Gift')
  const dominant = driver.addNpc('Bo', 10, { transformations: [{ id: original }] })
  driver.absorb(dominant, driver.addNpc('Al', 10, { transformations: [{ id: copyEntry(original, 'Boon') }] }))
  expect(driver.getSheet(dominant).maxLife.total).toBe(268 + 10)
  expect(driver.getSheet(dominant).boosts.map(({ source }) => source)).toEqual(['Boon'])
})

it('LIB-1: a race that counts as one that counts as Saiyan has Saiyan traits and Forms', () => {
  const race = saveRace('Quarter', { countsAs: saveRace('Half', { countsAs: 'race:saiyan' }) })
  const id = addNpcOfRace(race, { transformations: [createTransformationPick('super-saiyan-1')] })
  const saiyanTraits = listTraitNames(driver.addNpc('Cy', 10, { race: 'saiyan' }))
  expect(saiyanTraits.length).toBeGreaterThan(1)
  expect(listTraitNames(id)).toEqual(saiyanTraits)
  expect(driver.findTransformation(id, 'Super Saiyan 1').barred).toBeNull()
})

it('LIB-1: refuses a cycle of countsAs, and reads a stored one', () => {
  const first = saveRace('First')
  const third = saveRace('Third', { countsAs: saveRace('Second', { countsAs: first }) })
  const saveFirst = (countsAs: string) =>
    driver.run('entry.save', { id: first, entry: { ...getEntry(first), countsAs } })
  expect(captureFailure(() => saveFirst(third)).message).toMatch(/First cannot count as Third.*cycle/)
  expect(captureFailure(() => saveFirst(first)).message).toBe('First cannot count as itself.')

  addNpcOfRace(third)
  const file = JSON.parse(exportText(driver.campaign))
  file.entries.find(({ id }) => id === first).countsAs = third
  expect(getAllSheets(importCampaign(JSON.stringify(file)))[0].races).toEqual(['Third'])
})

it('grants a homebrew race its homebrew traits, by subrace, and grants a built-in race none', () => {
  const race = saveRace('Golem', {
    subraces: [
      { id: 'clay', name: 'Clay' },
      { id: 'iron', name: 'Iron' },
    ],
  })
  const saveTrait = (name: string, overrides: object) =>
    driver.run('entry.save', { entry: { kind: 'trait', name, race, ...overrides } })
  const primary = saveTrait('Sturdy', { tier: 'primary', effects: createFlatEffects('life', 7) })
  saveTrait('Soft', { tier: 'subrace', subrace: 'clay' })
  saveTrait('Hard', { tier: 'subrace', subrace: 'iron' })
  saveTrait('Extra tail', { tier: 'primary', race: 'race:saiyan' })
  const id = addNpcOfRace(race, { subrace: 'iron' })
  expect(listTraitNames(id).sort()).toEqual(['Hard', 'Sturdy'])
  expect(driver.getSheet(id).maxLife.total).toBe(268 + 7)
  driver.editBuild(id, { droppedTraits: [primary] })
  expect(listTraitNames(id)).toEqual(['Hard'])
  expect(listTraitNames(driver.addNpc('Cy', 10, { race: 'saiyan' }))).not.toContain('Extra tail')
})
