// DBU-Sheet's Factors, beast traits, resources and States. The Saiyan sample has Tier 3 and Strike 18.
import { describe, expect, it } from 'vitest'
import { readSource } from '@main/files/read'
import { createHomebrew, readSample } from '../support/dbu-sheet'
import { getAllSheets, importCampaign } from '../support/files'

function importSample(name: string, fields: object, homebrew: object[] = []) {
  const json = readSample(name)
  const text = JSON.stringify({ ...json, payload: { ...json.payload, ...fields }, homebrew })
  const { remarks, file } = readSource({ text })
  const [sheet] = getAllSheets(importCampaign(text))
  const findTrait = (traitName: string) => sheet.traits.find((trait) => trait.name === traitName)
  return { sheet, file, findTrait, remarks: remarks.join('\n') }
}
const createSwap = (factorName: string, factorTraitName: string, replacedTraitName: string) => ({
  factorSelections: [{ factorName, factorTraitName, replacedTraitName }],
})

describe('a Factor Trait', () => {
  it.each([
    ['Powerful Physique', 'secondary'],
    ['Born for Battle', 'primary'],
  ])('replaces %s, and is %s', (replacedName, expectedTier) => {
    const { findTrait, remarks } = importSample('saiyan', createSwap('Beast-Man', 'Part Beast', replacedName))
    expect([findTrait(replacedName), findTrait('Part Beast').tier]).toEqual([undefined, expectedTier])
    expect(remarks).not.toContain('Factor')
  })

  it('is not confused with an older trait of the race that has its name', () => {
    const { sheet } = importSample('majin', createSwap('Primordial Majin', 'From Goop', 'Majin Regeneration'))
    const traitIds = sheet.traits.map(({ id }) => id)
    expect(traitIds).toContain('trait:factor:primordial-majin:from-goop')
    expect(traitIds).not.toContain('trait:majin:majin-regeneration')
  })

  it('replaces a trait that was picked, and has its own option', () => {
    const { findTrait } = importSample('majin', {
      race: 'Custom Species',
      customRaceTraits: [{ name: 'Big Personality' }],
      customPrimaryTraits: ['Big Personality'],
      factorSelections: [{ factorTraitName: 'Custom Monstrosity', replacedTraitName: 'Big Personality' }],
      raceTraitOptionChoices: { 'Custom Monstrosity::Bonus': ['Dodge'] },
    })
    expect(findTrait('Big Personality')).toBeUndefined()
    expect(findTrait('Custom Monstrosity')).toMatchObject({ tier: 'primary', options: ['Dodge'] })
  })

  it('that is homebrew has a Factor, and the trait that it must replace', () => {
    const factorData = { mustReplaceTraitName: 'Saiyan Heritage', racialRequirement: 'Saiyan', maxFactor: 2 }
    const { file, findTrait } = importSample('saiyan', createSwap('Tailspin', 'Tailspin', 'Saiyan Heritage'), [
      createHomebrew('factorTrait', 'Tailspin', { factorData }),
    ])
    expect(file.entries).toMatchObject([
      { kind: 'trait', replaces: 'trait:saiyan:saiyan-heritage', factor: file.entries[1].id },
      { kind: 'factor', requires: { kind: 'only', races: ['race:saiyan'] }, maxTraits: 2 },
    ])
    expect([findTrait('Saiyan Heritage'), findTrait('Tailspin').tier]).toEqual([undefined, 'primary'])
  })
})

describe('a beast trait', () => {
  it('is imported with its option', () => {
    const { findTrait, remarks } = importSample('saiyan', {
      ...createSwap('Beast-Man', 'Part Beast', 'Powerful Physique'),
      beastTraitChoices: { 'Part Beast::_::bestial#0': ['Claws', 'Elemental Adaptation'] },
      raceTraitOptionChoices: { 'Elemental Adaptation::Element': ['Ice'] },
    })
    expect(findTrait('Claws').tier).toBe('bestial')
    expect(findTrait('Elemental Adaptation').options).toEqual(['Ice'])
    expect(remarks).not.toMatch(/beast/i)
  })

  it('picks the option that allows it', () => {
    const { findTrait } = importSample('saiyan', {
      race: 'Bio Android',
      beastTraitChoices: { 'Uncanny Monster::_::monstrous#1': ['Extension Attack'] },
    })
    expect(findTrait('Extension Attack').tier).toBe('monstrous')
    expect(findTrait('Uncanny Monster').options).toEqual(['One Monstrous Trait'])
  })

  it('is only listed if the character lacks the trait that gives it', () => {
    const { findTrait, remarks } = importSample('saiyan', {
      beastTraitChoices: { 'Part Beast::_::bestial#0': ['Claws'] },
    })
    expect(findTrait('Claws')).toBeUndefined()
    expect(remarks).toMatch(/lacks the trait or option for “Part Beast”.*Claws/)
  })
})

it('imports the stacks of Battle Born, and an unknown resource as homebrew', () => {
  const resources = [
    { name: 'Battle Born (Strike)', stacks: 2, maxStacks: 2 },
    { name: 'Spite', stacks: 4 },
  ]
  const { sheet } = importSample('saiyan', { resources })
  expect(sheet.strike.total).toBe(18 + 2 * 3)
  expect(sheet.resources).toContainEqual(expect.objectContaining({ name: 'Spite', stacks: 4 }))
})

it('imports the States that are active', () => {
  const states = [
    { name: 'Raging', stacks: 2, maxStacks: 3 },
    { name: 'Mindful', stacks: 0, maxStacks: 3 },
  ]
  expect(importSample('saiyan', { states }).sheet.conditions).toMatchObject([
    { name: 'Raging', stacks: 2, isState: true },
  ])
})

describe('a value that a trait now gives', () => {
  it.each([
    ['Powerful Physique (1)', 'soak', false],
    ['Powerful Physique (1)', 'dodge', true],
    ['Training weights', 'soak', true],
  ])('in the buff “%s” on %s is on: %s', (name, target, expectedIsOn) => {
    const { sheet, remarks } = importSample('saiyan', { customBuffs: [{ name, target, flat: 5 }] })
    expect(sheet.freeFormBonuses).toMatchObject([{ label: name, amount: 5, on: expectedIsOn }])
    expect(remarks.includes('because Amalgam applies Powerful Physique')).toBe(!expectedIsOn)
  })

  it('in the list of Talents goes with the trait, and is not also an award', () => {
    const { sheet, file } = importSample('majin', {})
    expect(sheet.talents.filter(({ name }) => name === 'Quick Learner')).toHaveLength(1)
    expect(JSON.stringify(file.characters[0].build)).not.toContain('talent:quick-learner')
  })
})
