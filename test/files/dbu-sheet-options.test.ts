// DBU-Sheet's options, Masteries and Advancements, and the hand-typed bonuses that stand in for effects.
// The Saiyan sample has Tier 3.
import { describe, expect, it } from 'vitest'
import { readSource } from '@main/files/read'
import { readSample } from '../support/dbu-sheet'
import { getAllSheets, importCampaign } from '../support/files'

function importSample(fields: object, sampleName = 'saiyan') {
  const json = readSample(sampleName)
  const text = JSON.stringify({ ...json, payload: { ...json.payload, ...fields } })
  const { remarks, file } = readSource({ text })
  const [{ build, state, notes }] = file.characters
  return { sheet: getAllSheets(importCampaign(text))[0], build, state, notes, remarks: remarks.join('\n') }
}
const importTransformation = (name: string, fields: object) => importSample({ transformations: [{ name, ...fields }] })

describe('a Transformation’s option', () => {
  it('goes to the group of its own trait, where two groups have the same choices', () => {
    const { build, remarks } = importTransformation('Sparking Aura', {
      optionChoices: {
        'Powerful Aura::Aura Trait': ['Burst Aura'],
        'Strong Aura::Aura Trait': ['Boosting Aura'],
      },
    })
    expect(build.options['transformation:sparking-aura']).toEqual({
      'aura-trait': ['boosting-aura'],
      'aura-trait-2': ['burst-aura'],
    })
    expect(remarks).not.toContain('Sparking Aura')
  })

  it.each([
    ['Strengthen', ['strengthen-force-and-magic']],
    ['Adjust', undefined],
  ])('that is nested counts only under its parent (chosen: %s)', (parentName, expectedIds) => {
    const key = "Super Warriors Can't Rest::Effect"
    const { build } = importTransformation('Super Incredible Guy', {
      optionChoices: { [key]: [parentName], [`${key}::Strengthen::Strengthen Attribute`]: ['Force / Magic'] },
    })
    expect(build.options['transformation:super-incredible-guy']?.['mastery-option']).toEqual(expectedIds)
  })

  it('is found without its qualifier, beside an unknown one that is listed', () => {
    const { build, remarks } = importTransformation('All-Consuming Appetite', {
      optionChoices: { 'Rampaging Hunger::Rampage Design': ['Combat Hunger (Combat Blueprint)', 'Second Helping'] },
    })
    expect(build.options['transformation:all-consuming-appetite']).toEqual({ 'rampage-design': ['combat-hunger'] })
    expect(remarks).toMatch(/Rampage Design: Second Helping$/m)
  })

  it('with several variants is left to the builder', () => {
    const optionChoices = { 'S-Cells::Option': ['Super Specialist'] }
    const { build, remarks } = importTransformation('Super Saiyan', { optionChoices })
    expect(build.options['transformation:super-saiyan-1']).toBeUndefined()
    expect(remarks).toContain('“Super Specialist” has several variants')
  })

  it('that is a mode becomes the active mode', () => {
    const optionChoices = { 'Transformation!::Active Mode': ['Speed Mode (Agility)'] }
    const { state } = importTransformation('Mode Change', { active: true, optionChoices })
    expect(state.resources).toEqual({ 'resource:speed-mode': 1 })
  })
})

it('gives a Transcended Enhancement one Mastery beyond Full, and the Form slot', () => {
  const { build, state } = importTransformation('Martial Focus', { active: true, masteryLevel: 1, transcended: true })
  expect(build.transformations).toEqual([{ id: 'transformation:martial-focus', mastery: 2 }])
  expect(state).toMatchObject({ form: 'transformation:martial-focus', enhancement: null })
})

it('keeps a Grand Awakening on', () => {
  const getAgility = (grandAwakeningActive: boolean): number =>
    importTransformation('Bottomless Potential', { grandAwakeningActive }).sheet.modifiers.AG.total
  expect(getAgility(true) - getAgility(false)).toBe(3)
})

it.each([
  [{ masteryLevel: 1 }, ['aspect:draining']],
  [{ masteryLevel: 0 }, undefined],
  [{ masteryLevel: 1, customAspects: ['Draining (LV1)'] }, undefined],
])('removes an Aspect only if it is Mastered and gone (%o)', (fields, expectedIds) => {
  const { build } = importTransformation('Super Saiyan 2', { removedAspects: ['Draining (LV2)'], ...fields })
  expect(build.transformations[0].removedAspects).toEqual(expectedIds)
})

describe('a Talent’s option', () => {
  it('holds the Skill ranks of Practiced, which are not also an award', () => {
    const { build } = importSample({}, 'neo-tuffle-parasite')
    expect(build.options['talent:practiced']).toEqual({ skills: ['intuition', 'perception'] })
    expect(build.levels[0]?.ranks).toBeUndefined()
  })

  it('is picked by a note that is only its name', () => {
    const { build } = importSample({ talents: [{ name: 'Analytic Fighter', notes: 'counter tactics' }] })
    expect(Object.values(build.options['talent:analytic-fighter'])).toEqual([['counter-tactics']])
  })
})

describe('Magical Materialization, which costs 10 TP', () => {
  // Weapon Summoner costs 5, Power Builder 2, and Limited Creation takes off 5.
  const advancements = ['Weapon Summoner', 'Power Builder']
  it.each([
    [{ advancements }, 10 + 5 + 2],
    [{ advancements, restrictions: ['Limited Creation'] }, 10 + 5 + 2 - 5],
    [{ advancements, freeAdvancements: ['Weapon Summoner'] }, 10 + 2],
    [{ advancements, freeTechnique: true }, 5 + 2],
    [{ advancements, freeTechnique: true, freeAdvancements: ['Power Builder'] }, 5],
  ])('with %o costs %i', (fields, expectedTp) => {
    const uniqueAbilities = [{ name: 'Magical Materialization', ...fields }]
    const { sheet, remarks } = importSample({ signatureTechniques: [], uniqueAbilities })
    expect(sheet.tpSpent.total).toBe(expectedTp)
    expect(remarks).not.toContain('Unique Ability')
  })
})

describe('a hand-typed bonus', () => {
  it.each([
    [{ name: 'Super Saiyan bonus', target: 'damageReduction' }, 'Super Saiyan'],
    [{ name: 'S-Cells (1)', target: 'damageReduction' }, 'S-Cells'],
    [{ name: 'Super Sturdy', target: 'soak' }, 'Super Sturdy'],
    [{ name: 'Six stacks', group: 'Zenkai', target: 'strikeAll' }, 'Zenkai'],
    [{ name: 'Footwork', target: 'defenseValue' }, 'Footwork'],
    // The option is not chosen, the trait needs a third stack, and the trait changes another number.
    [{ name: 'Super Speed', target: 'defenseValue' }, undefined],
    [{ name: 'On the Brink', target: 'dodge' }, undefined],
    [{ name: 'S-Cells', target: 'haste' }, undefined],
  ])('in the buff %o duplicates %s', (buff, expectedSourceName) => {
    const { build, remarks } = importSample({ customBuffs: [{ ...buff, perTier: 1 }] })
    expect(build.bonuses).toMatchObject([{ label: buff.name, on: !expectedSourceName }])
    expect(/because Amalgam applies (.+)\)/.exec(remarks)?.[1]).toBe(expectedSourceName)
  })

  it('in a buff that is named after an Advancement is switched off', () => {
    const { build } = importSample({
      uniqueAbilities: [{ name: 'Barrier', advancements: ['Efficient Barrier'] }],
      customBuffs: [{ name: 'Efficient Barrier', target: 'kiCostUniqueAbilities', perTier: -2 }],
    })
    expect(build.bonuses).toMatchObject([{ on: false }])
  })

  it.each(['flatAmb', 'customAmb'])('in %s is left out for the Attribute that an option raises', (key) => {
    const optionChoices = { 'Swapping Expert::AMB Attribute': ['Agility'] }
    const plain = importTransformation('Body Swapper', {}).sheet.modifiers
    const { sheet, remarks, notes } = importTransformation('Body Swapper', {
      optionChoices,
      [key]: { agility: 1, tenacity: 2 },
    })
    const { AG, TE } = sheet.modifiers
    expect([AG.total - plain.AG.total, TE.total - plain.TE.total]).toEqual([1, 2])
    for (const text of [remarks, notes]) expect(text).toMatch(/Agility left out, because Amalgam applies .*agility: 1/)
  })
})
