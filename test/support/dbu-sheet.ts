// DBU-Sheet files for tests. The homebrew has the keys that its exporter writes, and invented text.
import { readFileSync } from 'node:fs'
import { pick } from 'es-toolkit'
import { getFixturePath } from './temp-directory'

export const readSample = (name: string) => JSON.parse(readFileSync(getFixturePath(`dbu-sheet/${name}.json`), 'utf8'))

export const createHomebrew = (category: string, name: string, fields = {}) => ({
  id: `id of ${name}`,
  category,
  name,
  flavor: `About ${name}.`,
  effectText: `Rules of ${name}.`,
  automations: [],
  createdAt: '2026-07-25T18:30:00.000',
  updatedAt: '2026-07-25T18:30:00.000',
  ...fields,
})

export const createAutomation = (stat: string, coefficient: number, fields = {}) => ({
  affectedStats: [stat],
  coefficient,
  ...fields,
})

const createTrackedRow = (name: string, stacks: number, notes: string) => ({
  name,
  stacks,
  maxStacks: 3,
  notes,
  replacesTraitName: '',
})

/** The Parasite sample, with a hand-typed entry in each list. */
export function createHandTypedFile() {
  const json = readSample('neo-tuffle-parasite')
  const { payload } = json
  payload.imageUrl = 'https://example.com/vael.png'
  payload.talents.push({ name: 'Tea Ceremony', prerequisites: 'A teapot', description: 'Calms a rival.', notes: '' })
  payload.customRaceTraits = [createTrackedRow('Rubbery Body', 0, 'Only when warm')]
  payload.factorTraits = [createTrackedRow('Borrowed Eyes', 0, 'Sees heat')]
  payload.conditions[0].notes = 'Since the roar'
  payload.resources[0].notes = 'Spent at the dam'
  payload.weapons[0] = { ...payload.weapons[0], lifePoints: 17, craftsmanshipGrade: 4, wielded: true }
  payload.weapons[0].qualities = [{ name: 'Barbed', slots: 2, notes: 'Rusty hooks' }]
  payload.accessories = [{ name: 'Monocle', equipped: true, notes: 'Cracked' }]
  payload.apparel = readSample('saiyan').payload.apparel
  payload.inventory = readSample('majin').payload.inventory
  payload.beastTraitChoices = { 'Wild Side::_::bestial#1': ['Night Vision'] }
  payload.bonusPerks = readSample('saiyan').payload.bonusPerks
  payload.customFlawCompensation = { Brittle: 'skillRank', Slow: 'racialLifeModifier' }
  payload.extraRaceTraits = ['Saiyan::Saiyan Heritage']
  payload.raceTraitOptionChoices = { 'Saiyan Heritage::Option': ['Tailed'] }
  payload.inactiveRaceTraitNames = ['Liquid Form']
  payload.signatureTechniques[0].foundation = 'multi'
  payload.transformations = [
    { name: 'Toffee Overdrive', active: true, stacks: 3, grade: 1, customAmb: { force: 2 }, notes: '' },
    { ...readSample('majin').payload.transformations[0], beastTraitChoices: { 'Maw::_::monstrous#1': ['Acid Spit'] } },
  ]
  return json
}

/** The hand-typed file, with one homebrew definition of each shape, which the character uses. */
export function createHomebrewFile() {
  const json = createHandTypedFile()
  const automations = [createAutomation('strike', 1, { tierScaling: 'current' })]
  json.homebrew = [
    createHomebrew('talent', 'Hard Candy', {
      automations: [
        ...automations,
        createAutomation('soak', 2, { condition: 'whileAnyPowerStack', conditionAmount: 2 }),
        createAutomation('dodge', 1, {
          kind: 'perNamedResourceStack',
          resourceName: 'Sugar',
          fractionDenominator: 2,
          condition: 'whileNamedStateActive',
          conditionStateName: 'Boiling',
        }),
      ],
      talentData: { category: 'miscellaneous', prerequisitesText: 'A sweet tooth' },
    }),
    createHomebrew('race', 'Mochi', {
      raceData: {
        ...{ racialLifeModifier: 4, fixedAttributeIncreases: { force: 2 }, choiceAmounts: [1] },
        ...{ savingThrows: ['morale'], skillRanks: 2 },
        traits: [{ name: 'Chewy', tier: 'primary', category: 'body', description: 'Springs back.', automations }],
      },
    }),
    createHomebrew('transformation', 'Sugar Rush', {
      automations: [
        createAutomation('soak', 1, { perTransformationStack: true }),
        createAutomation('dodge', 1, { perTransformationGrade: true, fractionDenominator: 2, roundUp: true }),
      ],
      transformationData: {
        ...{ awakeningType: 'greater', formType: 'alternate', tierOfPowerRequirement: 1, racialRequirement: 'Any' },
        ...{ prerequisiteText: 'Dessert', maxStacks: 3, maxGrade: 3, aspects: ['Growth (LV2)'] },
        amb: { agility: { coefficient: 1, tierScaled: true } },
        extraTraits: [{ name: 'Crash', description: 'Then sleep.', minStacks: 2, isMastery: false, automations }],
      },
    }),
    createHomebrew('condition', 'Sticky', {
      conditionData: { maxStacks: 3, penaltyPerStack: 1, tierScaling: 'base', affectedStats: ['dodge'] },
    }),
    createHomebrew('state', 'Boiling', {
      stateData: {
        maxLevel: 3,
        traits: [
          {
            ...{ level: 2, coefficientPerLevel: 1, tierScaling: 'none', affectedStats: ['might'] },
            ignoresHealthThresholdPenalties: true,
          },
        ],
      },
    }),
    createHomebrew('uniqueAbility', 'Glaze', {
      uniqueAbilityData: {
        ...{ types: ['magical'], prerequisites: 'An oven', baseTpCost: 6, kpPerTier: 6, kpUsesBaseTier: false },
        ...{ kpCostText: '', maneuverType: 'Standard', actionCost: '1 Action', passiveBonus: '' },
        advancements: [{ name: 'Thin Coat', tpCost: 3, kpReductionPerTier: 1, prerequisites: '', effect: 'Cheaper.' }],
      },
    }),
    createHomebrew('signatureModifier', 'Sharp Shards', {
      sigModifierData: {
        ...{ isDisadvantage: false, tpCostsPerRank: [3, 4], requirement: 'Glass', ultimateOnly: true },
        ...{ kpPerTierPerRank: 1, statEffects: [{ target: 'wound', coefficientPerRank: 2, basis: 'perTier' }] },
      },
    }),
    createHomebrew('accessory', 'Monocle', {
      accessoryData: {
        ...{ craftDc: 'Expert', isTech: true, damageReductionPerBaseTier: 1 },
        statEffects: [{ stats: ['initiative'], coefficient: 2, basis: 'perTier' }],
      },
    }),
    createHomebrew('factorTrait', 'Gummy Core', {
      automations,
      factorData: { mustReplaceTraitName: '', racialRequirement: 'Majin', prerequisiteText: 'None', maxFactor: 1 },
    }),
    createHomebrew('weaponQuality', 'Barbed', {
      weaponQualityData: { types: ['physical'], minSlots: 1, statEffects: [{ target: 'wound', coefficient: 1 }] },
    }),
  ]
  const { payload } = json
  payload.progressionChoices = pick(payload.progressionChoices, ['1:0', '1:1', '1:10', '5:0'])
  payload.skills = pick(payload.skills, ['Bluff', 'Knowledge', 'Pilot'])
  payload.homebrewSelections = [{ name: 'Hard Candy', active: true, notes: 'From the fair' }]
  payload.factorSelections = [{ factorName: 'Gummy Core', factorTraitName: 'Gummy Core', replacedTraitName: 'Chewy' }]
  payload.transformations.push({ name: 'Sugar Rush', stacks: 2, grade: 3, masteryLevel: 1, flatAmb: { magic: 1 } })
  payload.conditions.push(createTrackedRow('Sticky', 2, ''))
  payload.states.push(createTrackedRow('Boiling', 2, ''))
  payload.uniqueAbilities.push({ name: 'Glaze', type: 'magical', advancements: ['Thin Coat'], freeTechnique: false })
  payload.signatureTechniques[0].advantages.push({ name: 'Sharp Shards', rank: 2, free: true })
  // Through JSON, so that no two paths share an object.
  return JSON.parse(JSON.stringify(json))
}
