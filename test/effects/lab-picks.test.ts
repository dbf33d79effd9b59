// What the Lab says each pick is worth, and what it suggests.
import { expect, it } from 'vitest'
import { DbuTestDriver, createTransformationPick } from '../support/dbu'

/** Gorm (Tier 3) has a Force Modifier of 12 + 1 once he has absorbed Kale. */
function createLab(dominantBuild = {}, victimBuild: object = { race: 'saiyan' }, kind = 'absorption') {
  const driver = new DbuTestDriver()
  const dominant = driver.addNpc('Gorm', 10, dominantBuild, [5, 12, 5, 5, 5, 5, 5])
  const victim = driver.addNpc('Kale', 5, victimBuild, [4, 4, 4, 4, 4, 4, 4])
  const request = { lab: 'take', kind, dominant, targets: [victim], turns: 2, choices: {} }
  return { driver, dominant, victim, request }
}
const listChanges = ({ options }) => Object.fromEntries(options.map(({ name, changes }) => [name, changes]))

it('values each Secondary trait with the Dominant’s numbers, and stores nothing', () => {
  const { driver, request } = createLab()
  const before = driver.dumpRecords()
  const [traits] = driver.runQuery('dbu.pickValues', { request })
  expect(listChanges(traits)).toEqual({
    'Blood of the Warrior': [],
    'Powerful Physique': [{ label: 'Soak', delta: 4 }],
    "Warrior's Pride": ['Corporeal Save', 'Cognitive Save'].map((label) => ({ label, delta: 3 })),
  })
  expect(traits.options.find(({ name }) => name === 'Powerful Physique').effects[0].text).toContain('+4 Soak')
  expect(driver.dumpRecords()).toEqual(before)
})

it.each([
  ['soak', 'powerful-physique'],
  ['save.cognitive', 'warriors-pride'],
])('suggests for %s the trait %s', (stat, trait) => {
  const { driver, victim, request } = createLab()
  expect(driver.runQuery('dbu.suggestPicks', { request, stat })).toEqual({
    [`${victim} trait0`]: `trait:saiyan:${trait}`,
  })
})

it('values a boost while its Transformation is on, and suggests it', () => {
  const build = { transformations: [createTransformationPick('agile-style')] }
  const { driver, request } = createLab(build, build)
  const [
    {
      options: [boost],
    },
  ] = driver.runQuery('dbu.pickValues', { request })
  expect(boost.assumption).toBe('While in Agile Style')
  expect(boost.changes).toEqual(
    expect.arrayContaining([
      { label: 'Force', delta: 3 },
      { label: 'Magic', delta: 3 },
      { label: 'Might', delta: 3 },
    ]),
  )
  expect(driver.runQuery('dbu.suggestPicks', { request, stat: 'might' })).toMatchObject({
    [boost.key]: 'transformation:agile-style',
  })
})

it('suggests an exchange only where it raises the stat', () => {
  const { driver, victim, request } = createLab({ race: 'saiyan' }, { race: 'majin' }, 'possession')
  const suggestPicks = (stat: string) => driver.runQuery('dbu.suggestPicks', { request, stat })
  expect(suggestPicks('soak')[`${victim} take`]).toBe('trait:majin:rubbery-body')
  expect(suggestPicks('soak')[`${victim} give`]).toMatch(/^trait:saiyan:/)
  expect(suggestPicks('maxKi')).toMatchObject({ [`${victim} take`]: '', [`${victim} give`]: '' })
})

it('suggests a legal set of traits for a Fusion, with the one that raises the stat', () => {
  const driver = new DbuTestDriver()
  const members = ['earthling', 'saiyan'].map((race) => driver.addNpc(race, 10, { race }))
  const request = {
    lab: 'fuse',
    method: 'potara',
    members,
    choices: { 'trait trait:saiyan:powerful-physique': 'leave' },
  }
  const choices = driver.runQuery('dbu.suggestPicks', { request, stat: 'soak' })
  expect(choices['trait trait:saiyan:powerful-physique']).toBe('keep')
  expect(Object.values(choices).filter((value) => value === 'keep')).toHaveLength(7)
  expect(driver.runQuery('dbu.preview', { request: { ...request, choices } }).refusal).toBeNull()
})
