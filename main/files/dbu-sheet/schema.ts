// The keys of DBU-Sheet's format (version 1) that the converter reads. Missing keys get that app's defaults.
import * as z from 'zod'
import { line, createArraySchema, createIntegerSchema } from '@shared/primitive-schemas'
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

const optionChoices = z.record(z.string(), createArraySchema(line)).default({})
const trackedRows = createOptionalList(
  createLooseObject({
    name: optionalLine,
    stacks: createIntegerField(),
    maxStacks: createIntegerField(1),
    replacesTraitName: optionalLine,
  }),
)
const slotShape = {
  resolvedKind: line.default('attributeAddition'),
  attributePoints: integerRecord,
  talentName: optionalLine,
  skillRanks: integerRecord,
  notes: optionalText,
}
const slot = createLooseObject(slotShape)
export type Slot = z.infer<typeof slot>
const rankedRows = createOptionalList(createLooseObject({ name: optionalLine, rank: createIntegerField(1) }))
const qualities = createOptionalList(
  createLooseObject({ name: optionalLine, slots: createIntegerField(1), notes: optionalText }),
)
const itemRow = createLooseObject({
  name: optionalLine,
  category: optionalLine,
  equipped: flag,
  quantity: createIntegerField(1),
  detail: optionalText,
  notes: optionalText,
})
const weaponRow = createLooseObject({
  name: optionalLine,
  type: optionalLine,
  size: optionalLine,
  category: optionalLine,
  craftsmanshipGrade: createIntegerField(1),
  wielded: flag,
  lifePoints: createIntegerSchema().nullish(),
  qualities,
  notes: optionalText,
})

export const sheetCharacter = createLooseObject({
  id: optionalLine,
  name: line,
  player: optionalLine,
  race: line.default('Custom Species'),
  subrace: line.nullish(),
  subspecies: optionalLine,
  size: line.default('medium'),
  powerLevel: createIntegerField(1),
  ...{
    age: optionalText,
    gender: optionalText,
    height: optionalText,
    weight: optionalText,
    hairColor: optionalText,
    eyeColor: optionalText,
    skinTone: optionalText,
  },
  zSoul: createLooseObject({
    quote: optionalText,
    description: optionalText,
    karma: createIntegerField(2),
    alignment: optionalLine,
  }).prefault({}),
  createdAt: optionalLine,
  updatedAt: optionalLine,

  raceAttributeIncreaseChoices: createOptionalList(line.nullable()),
  progressionChoices: z.record(z.string(), slot).default({}),
  bonusPerks: createOptionalList(createLooseObject({ ...slotShape, powerLevel: createIntegerSchema().nullish() })),
  skills: z.record(z.string(), createLooseObject({ ranks: integerRecord })).default({}),
  talents: createOptionalList(
    createLooseObject({ name: optionalLine, notes: optionalText, skillRanks: integerRecord }),
  ),
  bonusTechniquePoints: createIntegerField(),

  inactiveRaceTraitNames: stringList,
  factorSelections: createOptionalList(
    createLooseObject({ factorName: optionalLine, factorTraitName: optionalLine, replacedTraitName: optionalLine }),
  ),
  factorTraits: trackedRows,
  extraRaceTraits: stringList,
  raceTraitOptionChoices: optionChoices,
  beastTraitChoices: optionChoices,
  customRaceTraits: trackedRows,
  customPrimaryTraits: stringList,
  customSavingThrows: stringList,
  customFlawCompensation: z.record(z.string(), line).default({}),

  transformations: createOptionalList(
    createLooseObject({
      name: optionalLine,
      active: flag,
      stacks: createIntegerField(1),
      grade: createIntegerField(1),
      masteryLevel: createIntegerField(),
      grandAwakeningActive: flag,
      transcended: flag,
      customAspects: stringList,
      removedAspects: stringList,
      optionChoices,
      beastTraitChoices: optionChoices,
      customAmb: integerRecord,
      flatAmb: integerRecord,
      notes: optionalText,
      parentForm: line.nullish(),
    }),
  ),
  signatureTechniques: createOptionalList(
    createLooseObject({
      name: optionalLine,
      level: optionalLine,
      foundation: optionalLine,
      profileName: optionalLine,
      superProfileName: optionalLine,
      advantages: rankedRows,
      disadvantages: rankedRows,
      freeTp: createIntegerField(),
      notes: optionalText,
    }),
  ),
  uniqueAbilities: createOptionalList(
    createLooseObject({
      name: optionalLine,
      type: line.nullish(),
      advancements: stringList,
      restrictions: stringList,
      freeAdvancements: stringList,
      freeTechnique: flag,
      notes: optionalText,
    }),
  ),

  apparel: createOptionalList(
    createLooseObject({
      name: optionalLine,
      craftsmanshipGrade: createIntegerField(1),
      category: optionalLine,
      size: optionalLine,
      worn: flag,
      layer: optionalLine,
      breakValue: createIntegerField(3),
      isNaturalArmor: flag,
      qualities,
      notes: optionalText,
    }),
  ),
  ...{
    weapons: createOptionalList(weaponRow),
    accessories: createOptionalList(itemRow),
    basicItems: createOptionalList(itemRow),
    inventory: createOptionalList(itemRow),
  },

  currentLife: createIntegerSchema().nullish(),
  currentKi: createIntegerSchema().nullish(),
  ...{
    capacitySpent: createIntegerField(),
    superStacks: createIntegerField(),
    powerStacks: createIntegerField(),
    holdingBackStacks: createIntegerField(),
  },
  ...{ diminishingOffenseStacks: createIntegerField(), diminishingDefenseStacks: createIntegerField() },
  ...{ bruisedSteadfastPassed: flag, injuredSteadfastPassed: flag, criticalSteadfastPassed: flag },
  ...{ conditions: trackedRows, states: trackedRows, resources: trackedRows },
  customBuffs: createOptionalList(
    createLooseObject({
      name: optionalLine,
      group: optionalLine,
      active: z.boolean().default(true),
      target: optionalLine,
      affectedStat: optionalLine,
      ...{ flat: createIntegerField(), perBaseTier: createIntegerField(), perTier: createIntegerField() },
    }),
  ),
  homebrewSelections: createOptionalList(
    createLooseObject({ name: optionalLine, active: z.boolean().default(true), notes: optionalText }),
  ),
})
export type SheetCharacter = z.infer<typeof sheetCharacter>

export const sheetEnvelope = createLooseObject({
  dbu: createIntegerSchema(1),
  kind: z.enum(['character', 'characters', 'homebrew', 'homebrewSet']),
  app: optionalLine,
  exportedAt: optionalLine,
  payload: z.unknown(),
  homebrew: z.array(z.unknown()).default([]),
})
