// Format 1 used names as keys. The character has Initiative 4.
import { expect, it } from 'vitest'
import { createVersion1Effect, importVersion1 } from '../support/version-1'

const createBonus = (amount: number) => [createVersion1Effect('initiative', amount)]
const createChoice = (name: string, amount: number) => ({ name, effects: createBonus(amount) })
const createTalent = (id: string, name: string, fields: object = {}) => ({ id, kind: 'talent', name, ...fields })
const createRace = (name: string, fields: object = {}) => ({
  ...{ id: 'race', kind: 'race', name, lifeModifier: 0, increases: [], skillRanks: 0 },
  ...{ saves: { pick: 0, from: [] }, ...fields },
})
const awardTalents = (...talents: string[]) => ({ levels: { 0: { talents } } })

function importPicks(options: object[], picks: object) {
  return importVersion1([createTalent('a', 'Knack', { options })], { ...awardTalents('a'), options: { a: picks } })
}

it('applies a pick to each group of its label', () => {
  const options = [
    { label: 'Style', pick: 1, choices: [createChoice('Fast', 1), createChoice('Slow', 10)] },
    { label: 'Style', pick: 1, choices: [createChoice('Fast', 100), createChoice('Calm', 1000)] },
  ]
  expect(importPicks(options, { Style: ['Fast'] }).sheet.initiative.total).toBe(4 + 1 + 100)
  expect(importPicks(options, { Style: ['Slow', 'Calm'] }).sheet.initiative.total).toBe(4 + 10 + 1000)
})

it('applies a pick to each choice of its name, and to no choice that is named like a generated id', () => {
  const choices = [createChoice('Fast', 1), createChoice('Fast', 10), createChoice('#1', 100)]
  expect(importPicks([{ label: 'Style', pick: 1, choices }], { Style: ['Fast'] }).sheet.initiative.total).toBe(4 + 11)
})

it('keeps stale picks, which have no effect', () => {
  const picks = { Style: ['Removed', 'Fast'], 'Old label': ['Slow'] }
  const options = [{ label: 'Style', pick: 2, choices: [createChoice('Fast', 1), createChoice('Slow', 10)] }]
  const { sheet, reader, id } = importPicks(options, picks)
  expect([sheet.initiative.total, reader.getCharacter(id).build.options.a]).toEqual([4 + 1, picks])
})

it('keeps a switch on, and ignores one that no effect has', () => {
  const effects = ['Up / down', 'At night'].map((when, index) =>
    createVersion1Effect('initiative', 10 ** index, 'flat', when),
  )
  const { sheet } = importVersion1([createTalent('a', 'Knack', { effects })], awardTalents('a'), {
    switches: ['a/Up / down', 'a/Removed'],
  })
  expect([sheet.initiative.total, sheet.toggles.map(({ label, on }) => `${label} ${on}`)]).toEqual([
    4 + 1,
    ['Knack: Up / down true', 'Knack: At night false'],
  ])
})

it('counts a Talent that is named like a built-in one as a copy of it', () => {
  const entries = [createTalent('a', 'Resilience', { effects: createBonus(10) })]
  const { sheet } = importVersion1(entries, awardTalents('a', 'talent:resilience'))
  expect([sheet.talents.map(({ id }) => id), sheet.initiative.total, sheet.soak.total]).toEqual([['a'], 4 + 10, 8])
})

it('counts both of two homebrew Talents that share a name', () => {
  const entries = [1, 10].map((amount) => createTalent(`talent-${amount}`, 'Knack', { effects: createBonus(amount) }))
  expect(importVersion1(entries, awardTalents('talent-1', 'talent-10')).sheet.initiative.total).toBe(4 + 11)
})

it('ignores the `countsAs` of a Talent', () => {
  const entries = [createTalent('a', 'Knack', { countsAs: 'talent:resilience' })]
  expect(importVersion1(entries, awardTalents('a', 'talent:resilience')).sheet.talents).toHaveLength(2)
})

it.each([
  ['Animal', 'Animal', true],
  ['Mossfolk', 'Mossfolk', true],
  ['Mossfolk', 'Animal', false],
])('lets a race named %s meet the requirement “%s”: %s', (raceName, label, isMet) => {
  const form = { id: 'form', kind: 'transformation', name: 'Pounce', type: 'alternate-form', tier: 1 }
  const { reader } = importVersion1([createRace(raceName), { ...form, requires: { kind: 'other', label } }])
  expect(reader.findEntry('race').raceGroups).toEqual(raceName === 'Animal' ? ['animal'] : undefined)
  expect(reader.findEntry('form').requires).toEqual({
    kind: 'other',
    label,
    ...(isMet && { races: ['race'] }),
    ...(label === 'Animal' && { raceGroup: 'animal' }),
  })
})

it.each([
  ['Parasite', true],
  ['parasite', false],
])('gives the subrace “%s” of a copied race the built-in subrace’s trait: %s', (subrace, expected) => {
  const race = createRace('Tuffle Kin', { countsAs: 'race:neo-tuffle', subraces: ['Parasite', 'parasite', 'Parasite'] })
  const { sheet } = importVersion1([race], { race: 'race', subrace })
  expect([sheet.subrace, sheet.traits.some(({ tier }) => tier === 'subrace')]).toEqual([subrace, expected])
})

it('gives a character of a homebrew race only the traits that were picked', () => {
  const createTrait = (id: string, amount: number, fields: object) => ({
    ...{ id, kind: 'trait', name: id, race: 'race', tier: 'secondary', effects: createBonus(amount), ...fields },
  })
  const traits = [
    createTrait('picked', 1, {}),
    createTrait('other', 10, {}),
    createTrait('peat', 100, { tier: 'subrace', subrace: 'Peat' }),
  ]
  const build = { race: 'race', subrace: 'Peat', traits: [{ id: 'picked' }] }
  expect(
    importVersion1([createRace('Mossfolk', { subraces: ['Peat'] }), ...traits], build).sheet.initiative.total,
  ).toBe(4 + 1)
})

it('keeps an unknown Aspect by name, and a shed Aspect off', () => {
  const aspects = [{ name: 'Pollen Cloud', level: 2 }, { name: 'Bulky' }, { name: 'Draining', level: 1 }]
  const form = { id: 'form', kind: 'transformation', name: 'Bloom', type: 'alternate-form', tier: 1, aspects }
  const { sheet } = importVersion1(
    [{ ...form, requires: { kind: 'any' } }],
    { transformations: [{ id: 'form', mastery: 1, shed: ['Draining'] }] },
    { form: 'form' },
  )
  expect([sheet.superStacks.total, sheet.transformations[0].aspects]).toEqual([1, ['Pollen Cloud 2', 'Bulky']])
})

it('replaces a typed total when it is typed again, and keeps other bonuses', () => {
  const bonuses = [
    { label: 'Typed total', stat: 'soak', amount: 12, scale: 'flat', on: true },
    { label: 'Shell', stat: 'soak', amount: 1, scale: 'flat', on: true },
  ]
  const { driver, id, sheet } = importVersion1([], { bonuses })
  driver.run('dbu.typeTotals', { id, totals: { soak: 30 } })
  expect(sheet.soak.total).toBe(8 + 12 + 1)
  expect(driver.getSheet(id).freeFormBonuses.map(({ amount }) => amount)).toEqual([1, 30 - 8 - 1])
})
