// The builder's budgets and warnings for Factor, Bestial and Monstrous Traits.
import { beforeEach, expect, it } from 'vitest'
import { DbuTestDriver } from '../support/dbu'

const PART_BEAST = 'factor:beast-man:part-beast'
const CYBERNETICS = ['armor-plating', 'cloaking-system', 'life-support', 'rocket-sleeves'].map(
  (name) => `factor:cybernetic-enhancement:${name}`,
)
const MAJIN_PICKS = ['majin:bouncy-physique', 'majin:majin-malice', 'majin:quick-sleep', 'majin:steaming-fury']
const BESTIAL_PICKS = ['alternate-sight', 'arboreal', 'blood-in-the-water', 'claws', 'fangs'].map(
  (name) => `bestial:${name}`,
)
let driver: DbuTestDriver
beforeEach(() => void (driver = new DbuTestDriver()))

function addCharacter(race: string, picks: string[], dropped: string[] = []) {
  const traits = picks.map((name) => ({ id: `trait:${name}` }))
  return driver.addNpc('Ren', 1, { race, traits, droppedTraits: dropped.map((name) => `trait:${name}`) })
}
const getPlan = (id: string) => driver.runQuery('dbu.plan', { id })
const listWarnings = (id: string) =>
  driver.getSheet(id).warnings.flatMap(({ step, text }) => (step === 'traits' ? text : []))

it('a Factor Trait needs a dropped Secondary trait, and a dropped Primary does not count', () => {
  const id = addCharacter('earthling', [PART_BEAST], ['earthling:earthling-resolve'])
  expect(getPlan(id).exchanges).toEqual({ spent: 0, allowed: 1 })
  expect(getPlan(id).exchangeableIds).toEqual(
    ['experienced-fighter', 'eye-of-the-dragon', 'last-resort'].map((name) => `trait:earthling:${name}`),
  )
  expect(listWarnings(id)).toEqual(['Each Factor Trait replaces a Secondary Racial Trait: drop 1 more.'])
  driver.editBuild(id, { droppedTraits: ['trait:earthling:last-resort'] })
  expect(getPlan(id).exchanges).toEqual({ spent: 1, allowed: 1 })
  expect(listWarnings(id)).toEqual([])
})

it('a Factor Trait that names a trait replaces it, and that trait pays for no other', () => {
  const picks = ['factor:alternate-universe-saiyan:alternative-warrior-race', CYBERNETICS[0]]
  const id = addCharacter('saiyan', picks, ['saiyan:powerful-physique'])
  expect(getPlan(id).replacedBy).toEqual({ 'trait:saiyan:powerful-physique': 'Alternative Warrior Race' })
  expect(getPlan(id).exchanges).toEqual({ spent: 0, allowed: 1 })
})

it('two Factor Traits cannot replace one trait', () => {
  const id = addCharacter('majin', ['factor:diluted-majin:traces-of-majin', 'factor:primordial-majin:from-goop'])
  expect(listWarnings(id)).toEqual(['Traces of Majin and From Goop cannot both replace Majin Regeneration.'])
})

it('a Factor Trait takes one of a Majin’s four Secondary picks, unless it replaces a Primary', () => {
  const id = addCharacter('majin', [...MAJIN_PICKS, CYBERNETICS[0]])
  expect(getPlan(id).picks.secondary).toEqual({ spent: 4, allowed: 3 })
  expect(listWarnings(id)).toEqual(['Pick 3 Secondary traits, not 4.'])
  expect(listWarnings(addCharacter('majin', [...MAJIN_PICKS.slice(1), CYBERNETICS[0]]))).toEqual([])
  const { picks } = getPlan(
    addCharacter('majin', [...MAJIN_PICKS, 'factor:primordial-majin:from-goop', BESTIAL_PICKS[0]]),
  )
  expect([picks.primary, picks.secondary]).toEqual([
    { spent: 0, allowed: 0 },
    { spent: 4, allowed: 4 },
  ])
})

it('a Factor gives at most its number of traits', () => {
  expect(listWarnings(addCharacter('majin', CYBERNETICS.slice(1)))).toEqual([])
  const id = addCharacter('majin', CYBERNETICS)
  expect(getPlan(id).factors).toMatchObject([{ name: 'Cybernetic Enhancement', spent: 4, allowed: 3 }])
  expect(listWarnings(id)).toEqual(['Cybernetic Enhancement gives at most 3 Factor Traits, not 4.'])
})

it('both the Factor’s and the trait’s Racial Requirements apply', () => {
  const id = addCharacter('majin', ['factor:half-saiyan:warrior-of-two-worlds', 'factor:mutation:emperor'])
  expect(listWarnings(id)).toEqual(['Warrior of Two Worlds: Saiyan only.', 'Emperor: Arcosian only.'])
  const { fittingFactorTraitIds } = getPlan(addCharacter('saiyan', []))
  expect(fittingFactorTraitIds).toContain('trait:factor:half-saiyan:warrior-of-two-worlds')
  expect(fittingFactorTraitIds).not.toContain('trait:factor:mutation:emperor')
  expect(fittingFactorTraitIds).not.toContain(`trait:${PART_BEAST}`)
})

it('effects set the Bestial and Monstrous budgets', () => {
  const picks = [PART_BEAST, ...BESTIAL_PICKS.slice(0, 2), 'monstrous:bloodlust']
  const id = addCharacter('earthling', picks, ['earthling:last-resort'])
  expect(getPlan(id).picks).toMatchObject({ bestial: { spent: 2, allowed: 2 }, monstrous: { spent: 1, allowed: 0 } })
  expect(listWarnings(id)).toEqual(['Pick 0 Monstrous traits, not 1.'])
})

it('at most four Bestial Traits work at once', () => {
  const bonuses = [{ stat: 'bestial-traits', amount: 5, scale: 'flat', label: '', on: true }]
  const id = addCharacter('earthling', BESTIAL_PICKS)
  driver.editBuild(id, { bonuses })
  expect(listWarnings(id)).toEqual(['At most 4 Bestial Traits work at once, not 5.'])
})

it('a borrowed trait does not change the Dominant’s Bestial budget', () => {
  const dominant = driver.addNpc('Buu', 10, { race: 'majin' })
  const victim = addCharacter('earthling', [PART_BEAST, ...BESTIAL_PICKS.slice(0, 2)], ['earthling:last-resort'])
  driver.absorb(dominant, victim)
  const field = driver
    .runQuery('dbu.picks', { id: dominant, choices: {} })
    .find(({ options }) => options.some(({ value }) => value === `trait:${PART_BEAST}`))
  driver.run('dbu.picks', { id: dominant, choices: { [field.key]: `trait:${PART_BEAST}` } })
  expect(driver.getSheet(dominant).traits.map(({ name }) => name)).toContain('Part Beast')
  expect(getPlan(dominant).picks.bestial).toEqual({ spent: 0, allowed: 0 })
})

it('adds effects to the race’s Skill ranks', () => {
  const id = addCharacter('majin', [])
  driver.editBuild(id, { bonuses: [{ stat: 'racial-ranks', amount: 1, scale: 'flat', label: '', on: true }] })
  expect(getPlan(id).raceRanks.allowed).toBe(2 + 1)
})

it('offers the options of a granted Talent, and warns until they are picked', () => {
  const talentId = 'talent:analytic-fighter'
  const effects = [{ id: 'a', adjust: [{ grant: talentId }] }]
  const traitId = driver.run('entry.save', { entry: { kind: 'trait', name: 'Scholar', tier: 'secondary', effects } })
  const id = driver.addNpc('Ren', 1, { traits: [{ id: traitId }], typedScores: null })
  expect(getPlan(id).grantedFeatures).toEqual([{ id: talentId, kind: 'talent', sourceName: 'Scholar' }])
  expect(listWarnings(id)).toEqual(['Analytic Fighter: choose 1 for “Option”.'])
  driver.editBuild(id, { options: { [talentId]: { option: ['counter-tactics'] } } })
  expect(listWarnings(id)).toEqual([])
})
