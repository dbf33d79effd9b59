// DBU-Sheet homebrew. Expected values follow that app's formulas, from its numbers for the Majin sample:
// Power Level 7, Tier 2, Agility Modifier 7, Force Modifier 2, Strike 8, Dodge 9, Soak 12, Impulsive 6 and 251 Life.
import { describe, expect, it } from 'vitest'
import { readSource } from '@main/files/read'
import { createAutomation, createHomebrew, readSample } from '../support/dbu-sheet'
import { importCampaign, getAllSheets } from '../support/files'

function createFileText(homebrew: object[], fields: object) {
  const json = readSample('majin')
  for (const [key, value] of Object.entries(fields))
    json.payload[key] = Array.isArray(value) ? [...json.payload[key], ...value] : value
  return JSON.stringify({ ...json, homebrew })
}
const importSheet = (homebrew: object[], fields: object) =>
  getAllSheets(importCampaign(createFileText(homebrew, fields)))[0]
const importTalent = (...automations: object[]) =>
  importSheet([createHomebrew('talent', 'Hard Candy', { automations })], { talents: [{ name: 'Hard Candy' }] })

describe('an automation of 3(T)', () => {
  it.each([
    ['strike', (sheet) => [sheet.strike], [8 + 6]],
    ['woundPhysical', ({ wounds }) => [wounds.physical, wounds.energy], [2 + 6, 2]],
    ['impulsiveSave', ({ saves }) => [saves.impulsive, saves.cognitive], [6 + 6, 5]],
    ['modForce', ({ modifiers, scores }) => [modifiers.FO, scores.FO], [2 + 6, 1]],
    // The sample's Second Wind adds 1(T), and Majin Regeneration uses its Magic Modifier of 9.
    ['surgency', (sheet) => [sheet.surgency], [9 + 2 + 6]],
    ['speedNormal', (sheet) => [sheet.speed, sheet.boostedSpeed], [2 + 3 + 6, 2 + 7]],
    ['speedBoosted', (sheet) => [sheet.speed, sheet.boostedSpeed], [2 + 3, 2 + 7 + 6]],
  ])('on %s', (stat, select, expected) => {
    const sheet = importTalent(createAutomation(stat, 3, { tierScaling: 'current' }))
    expect(select(sheet).map(({ total }) => total)).toEqual(expected)
  })
})

it('scales an automation by Power Level', () => {
  expect(importTalent(createAutomation('maxLife', 2, { kind: 'perPowerLevel' })).maxLife.total).toBe(251 + 2 * 7)
})

describe('an automation’s condition', () => {
  const laterHomebrew = createHomebrew('state', 'Boiling', { stateData: { maxLevel: 2 } })
  const importBonus = (condition: object, fields: object) => {
    const automations = [createAutomation('initiative', 100, condition)]
    const { initiative, toggles } = importSheet([createHomebrew('talent', 'Pop', { automations }), laterHomebrew], {
      talents: [{ name: 'Pop' }],
      ...fields,
    })
    expect(toggles.filter(({ label }) => label.startsWith('Pop'))).toEqual([])
    return initiative.terms.find(({ label }) => label === 'Pop')?.amount ?? 0
  }
  const IN_FORM = { transformations: [{ name: 'Super Saiyan', active: true }] }
  const IN_ENHANCEMENT = { transformations: [{ name: 'Kaioken', active: true }] }
  const createRows = (key: string, name: string, stacks: number) => ({ [key]: [{ name, stacks }] })

  it.each([
    ['whileInForm', {}, IN_FORM, IN_ENHANCEMENT],
    ['whileNotInForm', {}, IN_ENHANCEMENT, IN_FORM],
    ['whileInFormOrEnhancement', {}, IN_ENHANCEMENT, {}],
    ['whileHealthyThreshold', {}, { currentLife: 126 }, { currentLife: 125 }],
    ['whileBelowBruisedThreshold', {}, { currentLife: 125 }, { currentLife: 126 }],
    ['whileBelowInjuredThreshold', {}, { currentLife: 62 }, { currentLife: 63 }],
    ['whileMaxSuperStacks', {}, { superStacks: 3 }, { superStacks: 2 }],
    ['whileAnyPowerStack', { conditionAmount: 2 }, { powerStacks: 2 }, { powerStacks: 1 }],
    ['whileNamedStateActive', { conditionStateName: 'raging' }, createRows('states', 'Raging', 1), {}],
    ['whileNamedStateActive', { conditionStateName: 'Boiling' }, createRows('states', 'Boiling', 1), {}],
    ['whileNamedConditionActive', { conditionStateName: 'Prone' }, createRows('conditions', 'Prone', 1), {}],
    ['whileNamedTransformationActive', { conditionTransformationName: 'Kaioken' }, IN_ENHANCEMENT, IN_FORM],
    ['whileFormWithAspectActive', { conditionAspectName: 'Super Saiyan Form' }, IN_FORM, IN_ENHANCEMENT],
    ['whileNamedResourceAtLeast', { conditionResourceName: 'Holding Back' }, { holdingBackStacks: 1 }, {}],
    [
      'whileNamedResourceAtLeast',
      { conditionResourceName: 'Sugar', conditionAmount: 3 },
      createRows('resources', 'sugar', 3),
      createRows('resources', 'sugar', 2),
    ],
  ])('%s %o is a test of the sheet', (condition, parameters, metFields, unmetFields) => {
    const bonuses = [metFields, unmetFields].map((fields) => importBonus({ condition, ...parameters }, fields))
    expect(bonuses).toEqual([100, 0])
  })

  it.each([
    [
      'names an unknown State',
      'strike',
      { condition: 'whileNamedStateActive', conditionStateName: 'Awe' },
      'While Awe',
    ],
    ['reads a value that depends on the stat', 'maxLife', { condition: 'whileHealthyThreshold' }, 'Healthy'],
  ])('is a switch if it %s', (_, stat, condition, toggleName) => {
    const { strike, maxLife, toggles } = importTalent(createAutomation(stat, 3, condition))
    expect([strike.total, maxLife.total]).toEqual([8, 251])
    expect(toggles).toContainEqual(expect.objectContaining({ label: `Hard Candy: ${toggleName}`, on: false }))
  })
})

it.each([
  [{ kind: 'perPowerLevel' }, {}, 7],
  [{ kind: 'perHealthThresholdBelow' }, { currentLife: 62 }, 2],
  [{ kind: 'perPowerStack' }, { powerStacks: 2 }, 2],
  [{ kind: 'fractionOfAttribute', attribute: 'agility', fractionDenominator: 4 }, {}, 1],
  [
    { kind: 'perNamedResourceStack', resourceName: 'Tension', fractionDenominator: 2 },
    { resources: [{ name: 'Tension', stacks: 5 }] },
    2,
  ],
])('multiplies 3(T) by %o', (magnitude, fields, multiplier) => {
  const automations = [createAutomation('initiative', 3, { tierScaling: 'current', ...magnitude })]
  const { initiative } = importSheet([createHomebrew('talent', 'Pop', { automations })], {
    talents: [{ name: 'Pop' }],
    ...fields,
  })
  expect(initiative.total).toBe(3 + 3 * 2 * multiplier)
})

it('rounds a fraction of a Modifier up', () => {
  const fraction = { kind: 'fractionOfAttribute', attribute: 'agility', fractionDenominator: 4, roundUp: true }
  expect(importTalent(createAutomation('strike', 1, fraction)).strike.total).toBe(8 + 2)
})

it('changes Scores, Skill groups and quarters of a pool', () => {
  const { scores, skills, maxKi } = importTalent(
    createAutomation('scoreInsight', 2),
    createAutomation('skillGroupMagic', 3),
    createAutomation('maxKiQuarter', 2),
  )
  const useMagic = skills.find(({ key }) => key === 'use-magic')
  expect([scores.IN.total, useMagic.bonus.total, maxKi.total]).toEqual([5 + 2, 10 + 3, 122 * 1.5])
})

it('converts dice, Critical Targets and bonuses to Signature Techniques', () => {
  const automations = [
    { affectedStats: ['flatD4Strike', 'flatD4Dodge'], coefficient: 2 },
    createAutomation('woundMagicCriticalTarget', -1),
    createAutomation('signatureWoundFlat', 1, { tierScaling: 'base' }),
  ]
  const { file } = readSource({ text: createFileText([createHomebrew('talent', 'Pop', { automations })], {}) })
  expect(file.entries[0]).toHaveProperty('effects', [
    { id: '1', adjust: [{ stats: ['strike', 'dodge'], amount: 2, die: 4 }] },
    { id: '2', adjust: [{ stats: ['wound.magic'], amount: -1, part: 'critical' }] },
    { id: '3', when: [{ is: 'signature' }], adjust: [{ stats: ['wound'], amount: 1, scale: 'bT' }] },
  ])
})

it('applies the stats that it has, and lists the others with their amount', () => {
  const automations = [{ affectedStats: ['strike', 'hypeManeuver'], coefficient: 3 }]
  const { file, remarks } = readSource({ text: createFileText([createHomebrew('talent', 'Pop', { automations })], {}) })
  expect(file.entries[0]).toMatchObject({ effects: [{ adjust: [{ stats: ['strike'], amount: 3 }] }] })
  expect(remarks).toEqual(['Homebrew Pop: Effect 1 — applies to: hype maneuver; amount: 3'])
})

describe('a Transformation', () => {
  const importSoak = (category: string, fields: object, pick: object) =>
    importSheet([createHomebrew(category, 'Sugar Rush', fields)], {
      transformations: [{ name: 'Sugar Rush', ...pick }],
    }).soak.total

  it('multiplies by its stacks, up to its maximum', () => {
    const fields = {
      automations: [createAutomation('soak', 1, { tierScaling: 'base', perTransformationStack: true })],
      transformationData: { maxStacks: 3 },
    }
    expect([1, 3, 5].map((stacks) => importSoak('transformation', fields, { stacks }))).toEqual([
      12 + 2,
      12 + 6,
      12 + 6,
    ])
  })

  it.each([
    [{}, [1, 2, 3, 4, 5]],
    [{ fractionDenominator: 2 }, [0, 1, 1, 2, 2]],
    [{ fractionDenominator: 2, roundUp: true }, [1, 1, 2, 2, 3]],
  ])('multiplies by its grade with %o', (division, multipliers) => {
    const fields = {
      automations: [createAutomation('soak', 3, { perTransformationGrade: true, ...division })],
      transformationData: { maxGrade: 5 },
    }
    expect([1, 2, 3, 4, 5].map((grade) => importSoak('enhancement', fields, { grade, active: true }))).toEqual(
      multipliers.map((multiplier) => 12 + 3 * multiplier),
    )
    expect(importSoak('enhancement', fields, { grade: 5, active: false })).toBe(12)
  })

  it('multiplies by its stacks and its grade together', () => {
    const multipliers = { perTransformationStack: true, perTransformationGrade: true, fractionDenominator: 2 }
    const fields = {
      automations: [createAutomation('soak', 1, multipliers)],
      transformationData: { maxStacks: 3, maxGrade: 5 },
    }
    expect(importSoak('transformation', fields, { stacks: 3, grade: 5 })).toBe(12 + 3 * 2)
  })

  it.each([
    [{ stacks: 1 }, 1],
    [{ stacks: 2 }, 1 + 2 * 10],
    [{ stacks: 3 }, 1 + 3 * 10],
    [{ stacks: 1, masteryLevel: 1 }, 1 + 100],
    [{ stacks: 1, masteryLevel: 2 }, 1 + 100 + 1000],
  ])('has the extra traits that %o unlocks', (pick, expectedBonus) => {
    const extraTraits = [
      { name: 'Always', automations: [createAutomation('soak', 1)] },
      { name: 'Second', minStacks: 2, automations: [createAutomation('soak', 10, { perTransformationStack: true })] },
      { name: 'Mastered', isMastery: true, automations: [createAutomation('soak', 100)] },
      { name: 'Perfected', isMastery: true, automations: [createAutomation('soak', 1000)] },
    ]
    expect(importSoak('transformation', { transformationData: { maxStacks: 3, extraTraits } }, pick)).toBe(
      12 + expectedBonus,
    )
  })

  it.each(['form', 'transformation'])('of category %s has Enhanced Save (All)', (category) => {
    const homebrew = createHomebrew(category, 'Shell', { transformationData: { aspects: ['Enhanced Save (All)'] } })
    const { saves } = importSheet([homebrew], { transformations: [{ name: 'Shell', active: true }] })
    expect([saves.impulsive.total, saves.morale.total]).toEqual([6 + 2, 7 + 2])
  })
})

it('subtracts a condition’s penalty for each stack', () => {
  const conditionData = { maxStacks: 3, penaltyPerStack: 1, tierScaling: 'base', affectedStats: ['strike', 'dodge'] }
  const { strike, dodge } = importSheet([createHomebrew('condition', 'Sticky', { conditionData })], {
    conditions: [{ name: 'Sticky', stacks: 2 }],
  })
  expect([strike.total, dodge.total]).toEqual([8 - 2 * 2, 9 - 2 * 2])
})

it.each([
  [1, 8 + 1, 12],
  [2, 8 + 2, 12 + 3 * 2 * 2],
  [3, 8 + 3, 12 + 3 * 3 * 2],
])('multiplies each unlocked trait of a state by level %i', (stacks, expectedStrike, expectedSoak) => {
  const traits = [
    { level: 1, coefficientPerLevel: 1, tierScaling: 'none', affectedStats: ['strike'] },
    { level: 2, coefficientPerLevel: 3, tierScaling: 'current', affectedStats: ['soak'] },
  ]
  const { strike, soak } = importSheet([createHomebrew('state', 'Boiling', { stateData: { maxLevel: 3, traits } })], {
    states: [{ name: 'Boiling', stacks }],
  })
  expect([strike.total, soak.total]).toEqual([expectedStrike, expectedSoak])
})

it.each([
  [{}, 6, 6 * 2],
  [{ advancements: ['Thin Coat'] }, 6 + 3, 5 * 2],
  // The Ki cost never falls below half.
  [{ advancements: ['Thin Coat', 'Mist'], freeAdvancements: ['Mist'] }, 6 + 3, 3 * 2],
])('prices a Unique Ability with %o', (fields, expectedTp, expectedKp) => {
  const advancements = [
    { name: 'Thin Coat', tpCost: 3, kpReductionPerTier: 1 },
    { name: 'Mist', tpCost: 5, kpReductionPerTier: 4 },
  ]
  const uniqueAbilityData = { types: ['magical'], baseTpCost: 6, kpPerTier: 6, advancements }
  const { abilities } = importSheet([createHomebrew('uniqueAbility', 'Glaze', { uniqueAbilityData })], {
    uniqueAbilities: [{ name: 'Glaze', ...fields }],
  })
  expect(abilities.find(({ name }) => name === 'Glaze')).toMatchObject({
    tp: { total: expectedTp },
    kp: { total: expectedKp },
  })
})

it('prices a technique with a homebrew Advantage and Disadvantage', () => {
  const statEffects = [{ target: 'wound', coefficientPerRank: 2, basis: 'perTier' }]
  const homebrew = [
    createHomebrew('signatureModifier', 'Shards', {
      sigModifierData: { tpCostsPerRank: [4, 6], kpPerTierPerRank: 1, statEffects },
    }),
    createHomebrew('signatureModifier', 'Messy', { sigModifierData: { isDisadvantage: true, tpCostsPerRank: [3] } }),
  ]
  const technique = {
    ...readSample('majin').payload.signatureTechniques[0],
    advantages: [{ name: 'Shards', rank: 2 }],
    disadvantages: [{ name: 'Messy', rank: 1 }],
  }
  const { tp, kp, effects } = importSheet(homebrew, { signatureTechniques: [technique] }).techniques[1]
  // The Profile costs 8(T), each 5 TP 1(T), and each rank 1(T).
  expect([tp.total, kp.total]).toEqual([8 + 4 + 6 - 3, (8 + 3 + 2) * 2])
  expect(effects.filter(({ heading }) => heading === 'Shards 2')).toMatchObject([
    { text: expect.stringContaining(`+${2 * 2 * 2} Wound`) },
  ])
})

it('grants a race’s own traits, except those that are switched off or swapped', () => {
  const traits = [
    { name: 'Chewy', tier: 'primary', automations: [createAutomation('strike', 1)] },
    { name: 'Sweet', tier: 'secondary', automations: [createAutomation('strike', 10)] },
    { name: 'Stale', tier: 'secondary', automations: [createAutomation('strike', 100)] },
    { name: 'Plain', tier: 'secondary', automations: [createAutomation('strike', 1000)] },
  ]
  const homebrew = [
    createHomebrew('race', 'Mochi', { raceData: { traits } }),
    createHomebrew('factorTrait', 'Gummy', { automations: [createAutomation('strike', 10_000)] }),
  ]
  const { strike } = importSheet(homebrew, {
    race: 'Mochi',
    inactiveRaceTraitNames: ['Stale'],
    factorSelections: [{ factorName: 'Gummy', factorTraitName: 'Gummy', replacedTraitName: 'Plain' }],
  })
  expect(strike.total).toBe(8 + 1 + 10 + 10_000)
})

it('applies an accessory only while it is equipped', () => {
  const accessoryData = { statEffects: [{ stats: ['strike'], coefficient: 2, basis: 'perTier' }] }
  const importStrike = (equipped: boolean) =>
    importSheet([createHomebrew('accessory', 'Monocle', { accessoryData })], {
      accessories: [{ name: 'Monocle', equipped }],
    }).strike.total
  expect([importStrike(true), importStrike(false)]).toEqual([8 + 2 * 2, 8])
})

it('applies buffs on a Foundation’s Wound and on Speed', () => {
  const customBuffs = [
    { name: 'Heat', target: 'woundEnergy', flat: 1, perTier: 1 },
    { name: 'Skates', target: 'normalSpeed', flat: 4 },
  ]
  const { wounds, speed, boostedSpeed } = importSheet([], { customBuffs })
  expect([wounds.energy.total, speed.total, boostedSpeed.total]).toEqual([2 + 1 + 2, 5 + 4, 9])
})

it.each([true, false])('gives a buff of dice a switch (active: %s)', (active) => {
  const { dice, toggles } = importSheet([], {
    customBuffs: [{ name: 'Luck', target: 'extraD6Combat', flat: 1, active }],
  })
  expect(toggles).toContainEqual(expect.objectContaining({ label: 'Luck: Active', on: active }))
  expect(dice.combat.includes('d6')).toBe(active)
})

it('imports a homebrew State that ignores Health Threshold penalties from its level', () => {
  const stateData = { maxLevel: 2, traits: [{ level: 2, ignoresHealthThresholdPenalties: true }] }
  const [first, second] = [1, 2].map((stacks) =>
    importSheet([createHomebrew('state', 'Numb', { stateData })], {
      currentLife: 100,
      states: [{ name: 'Numb', stacks }],
    }),
  )
  expect(second.conditions).toMatchObject([{ name: 'Numb', isState: true }])
  expect([first.strike.total, second.strike.total]).toEqual([8 - 2, 8])
})
