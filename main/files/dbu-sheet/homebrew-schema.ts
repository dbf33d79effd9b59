// The keys of a DBU-Sheet homebrew definition that the converter reads. Missing keys get that app's defaults.
import * as z from 'zod'
import { line, createIntegerSchema } from '@shared/primitive-schemas'
import {
  createLooseObject,
  flag,
  createIntegerField,
  integerRecord,
  optionalLine,
  createOptionalList,
  optionalText,
  stringList,
} from './fields'

const tierScaling = line.nullish()
const automation = createLooseObject({
  affectedStats: stringList,
  coefficient: createIntegerField(),
  tierScaling,
  kind: line.nullish(),
  attribute: line.nullish(),
  resourceName: line.nullish(),
  condition: line.nullish(),
  conditionAmount: createIntegerField(1),
  conditionStateName: line.nullish(),
  conditionResourceName: line.nullish(),
  conditionTransformationName: line.nullish(),
  conditionAspectName: line.nullish(),
  perTransformationStack: flag,
  perTransformationGrade: flag,
  fractionDenominator: createIntegerField(1),
  roundUp: flag,
})
export type Automation = z.infer<typeof automation>

const traitShape = { name: optionalLine, description: optionalText, automations: createOptionalList(automation) }

/** The block of one category. An absent or null block has every default. */
const createDataBlock = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((value) => value ?? {}, createLooseObject(shape))

const qualityFields = {
  minSlots: createIntegerField(1),
  maxSlots: createIntegerField(1),
  prerequisites: optionalText,
  unbreakable: flag,
}
const wearerEffects = createOptionalList(
  createLooseObject({ stats: stringList, coefficient: createIntegerField(1), basis: line.default('perBaseTier') }),
)

export const sheetHomebrew = createLooseObject({
  id: optionalLine,
  category: optionalLine,
  name: line.min(1),
  flavor: optionalText,
  effectText: optionalText,
  automations: createOptionalList(automation),
  createdAt: optionalLine,
  updatedAt: optionalLine,

  talentData: createDataBlock({ category: optionalLine, prerequisitesText: optionalText }),
  factorData: createDataBlock({
    mustReplaceTraitName: optionalLine,
    racialRequirement: line.nullish(),
    prerequisiteText: optionalText,
    maxFactor: createIntegerField(1),
  }),
  raceData: createDataBlock({
    racialLifeModifier: createIntegerField(),
    fixedAttributeIncreases: integerRecord,
    choiceAmounts: createOptionalList(createIntegerSchema()),
    savingThrows: stringList,
    skillRanks: createIntegerField(),
    traits: createOptionalList(createLooseObject({ ...traitShape, tier: line.default('secondary') })),
  }),
  transformationData: createDataBlock({
    awakeningType: line.nullish(),
    formType: line.nullish(),
    tierOfPowerRequirement: createIntegerField(1),
    racialRequirement: line.nullish(),
    prerequisiteText: optionalText,
    maxStacks: createIntegerField(1),
    maxGrade: createIntegerField(1),
    amb: z.record(z.string(), createLooseObject({ coefficient: createIntegerField(1), tierScaled: flag })).default({}),
    aspects: stringList,
    extraTraits: createOptionalList(
      createLooseObject({ ...traitShape, minStacks: createIntegerField(1), isMastery: flag }),
    ),
  }),
  conditionData: createDataBlock({
    maxStacks: createIntegerField(1),
    penaltyPerStack: createIntegerField(),
    tierScaling,
    affectedStats: stringList,
  }),
  stateData: createDataBlock({
    maxLevel: createIntegerField(1),
    traits: createOptionalList(
      createLooseObject({
        level: createIntegerField(1),
        coefficientPerLevel: createIntegerField(),
        ignoresHealthThresholdPenalties: flag,
        tierScaling,
        affectedStats: stringList,
      }),
    ),
  }),
  weaponQualityData: createDataBlock({
    ...qualityFields,
    types: stringList,
    lifePointsPerLevel: createIntegerField(),
    lifePointsPerLevelPerSlot: flag,
    damageReductionPerBaseTier: createIntegerField(),
    statEffects: createOptionalList(
      createLooseObject({
        target: line.default('wound'),
        coefficient: createIntegerField(1),
        basis: line.default('perTier'),
        perSlot: flag,
      }),
    ),
  }),
  apparelQualityData: createDataBlock({
    ...qualityFields,
    categories: stringList,
    apparelBonusPerBaseTier: createIntegerField(),
    breakValueBonus: createIntegerField(),
    excludedFromApparelPenalty: flag,
    halvesArmorDamageReduction: flag,
    statEffects: wearerEffects,
  }),
  accessoryData: createDataBlock({
    craftDc: optionalText,
    damageReductionPerBaseTier: createIntegerField(),
    statEffects: wearerEffects,
  }),
  basicItemData: createDataBlock({ craftDc: optionalText }),
  sigModifierData: createDataBlock({
    isDisadvantage: flag,
    tpCostsPerRank: createOptionalList(createIntegerSchema()),
    requirement: optionalText,
    kpPerTierPerRank: createIntegerField(),
    statEffects: createOptionalList(
      createLooseObject({
        target: line.default('wound'),
        coefficientPerRank: createIntegerField(1),
        basis: line.default('perTier'),
      }),
    ),
  }),
  uniqueAbilityData: createDataBlock({
    types: stringList,
    prerequisites: optionalText,
    baseTpCost: createIntegerField(4),
    kpPerTier: createIntegerSchema().nullish(),
    kpUsesBaseTier: flag,
    kpCostText: optionalText,
    advancements: createOptionalList(
      createLooseObject({
        name: optionalLine,
        tpCost: createIntegerField(2),
        kpReductionPerTier: createIntegerField(),
        prerequisites: optionalText,
      }),
    ),
  }),
})
export type SheetHomebrew = z.infer<typeof sheetHomebrew>
