// The form fields that mirror `shared/dbu/technique-parts/entry.ts`.
import { MAGNITUDE_NAMES } from '@shared/dbu/battlefield/area'
import { AREA_SHAPE_NAMES } from '@shared/dbu/effects/constants'
import { AREA_ORIGIN_NAMES, MAX_RANK, PICK_KIND_NAMES, USE_CHECK_NAMES } from '@shared/dbu/technique-parts/constants'
import type { UseCondition } from '@shared/dbu/technique-parts/entry'
import { LIMITS } from '@shared/limits'
import type { Control, FieldDescriptor } from './effects/descriptor'
import {
  CHECKBOX,
  createChildren,
  createChoice,
  createEntryChoice,
  createInteger,
  createList,
  createSingleVariantFamily,
  defineField,
  defineVariant,
  OPTIONAL,
  RARE,
} from './effects/descriptor-builders'
import { WHEN_FIELD } from './effects/descriptor-tables'

const SHAPE = createChoice(AREA_SHAPE_NAMES)
const MAGNITUDE = createChoice(MAGNITUDE_NAMES)
const ADVANTAGES = createList(createEntryChoice('advantage'))

const createRows = (noun: string, initialValue: unknown, ...fields: FieldDescriptor[]): Control =>
  createChildren(createSingleVariantFamily(noun, defineVariant(noun, initialValue, ...fields)))

const USE_CONDITIONS = createRows(
  'condition of use',
  { check: 'outsideMelee' } satisfies UseCondition,
  defineField('check', 'Usable only', createChoice(USE_CHECK_NAMES), OPTIONAL),
  WHEN_FIELD,
  defineField('minRank', 'From rank', createInteger(2, MAX_RANK), RARE),
)
const LINE_LENGTHS = createRows('rank’s length', 8, defineField('', 'Squares', createInteger(1, LIMITS.gridSide)))
const PICK_KINDS = createRows('rank’s pick', 'state', defineField('', 'Pick', createChoice(PICK_KIND_NAMES)))

const COMMON_FIELDS: FieldDescriptor[] = [
  defineField('useConditions', 'Conditions of use', USE_CONDITIONS, OPTIONAL),
  defineField('pickPerRank', 'A technique picks', PICK_KINDS, RARE),
  defineField('areaChange.magnitude', 'Sets the area’s Magnitude to', MAGNITUDE, RARE),
  defineField('areaChange.origin', 'The area starts at', createChoice(AREA_ORIGIN_NAMES), RARE),
  defineField('areaChange.lengthPerRank', 'A Line ends after', LINE_LENGTHS, RARE),
  defineField('areaChange.coversBattlefield', 'The area covers the battlefield', CHECKBOX, RARE),
  defineField('areaChange.shape', 'Changes only the shape', SHAPE, { emptyLabel: 'Any', dependsOn: 'areaChange' }),
  defineField('summary', 'In a line', { type: 'text' }, RARE),
]

export const PROFILE_FIELDS: FieldDescriptor[] = [
  defineField('area.shape', 'Area', SHAPE, { ...OPTIONAL, removesParent: true }),
  defineField('area.magnitude', 'Magnitude', { ...MAGNITUDE, defaultValue: 'standard' }, { dependsOn: 'area' }),
  defineField('area.isRemote', 'Starts at a chosen Square', CHECKBOX, { ...OPTIONAL, dependsOn: 'area' }),
  defineField('isAreaFixed', 'Nothing enlarges or reshapes it', CHECKBOX, { ...RARE, dependsOn: 'area' }),
  ...COMMON_FIELDS,
  defineField('perExtraAction.maxActions', 'Most extra Actions', createInteger(1, 10), {
    ...RARE,
    removesParent: true,
  }),
  ...[
    defineField('perExtraAction.charges', 'Energy Charges for each', createInteger(0, 10), OPTIONAL),
    defineField('perExtraAction.kpPerTier', 'Ki for each, per T', createInteger(0), OPTIONAL),
    defineField('perExtraAction.advantageIds', 'A rank for each of', ADVANTAGES, OPTIONAL),
  ].map((field) => ({ ...field, dependsOn: 'perExtraAction' })),
  defineField(
    'kpByAddedProfile',
    'Ki cost of a second Profile',
    createRows(
      'cost',
      { from: 0, kpPerTier: 1 },
      defineField('from', 'From its own cost, per T', createInteger(0)),
      defineField('kpPerTier', 'Ki, per T', createInteger(0)),
    ),
    { ...RARE, dependsOn: 'pickPerRank' },
  ),
]

export const ADVANTAGE_FIELDS: FieldDescriptor[] = [
  ...COMMON_FIELDS,
  defineField('doubledIds', 'Can double', ADVANTAGES, { ...RARE, dependsOn: 'pickPerRank' }),
  defineField('equivalentPickIds', 'Picks that count as one', createList(createEntryChoice('battlefield')), {
    ...RARE,
    dependsOn: 'pickPerRank',
  }),
  defineField('refreshedCondition.id', 'Condition after the attack', createEntryChoice('condition'), {
    ...RARE,
    removesParent: true,
  }),
  ...[
    defineField('refreshedCondition.turns', 'For your turns', createInteger(1, 100), { emptyLabel: '1' }),
    defineField('refreshedCondition.isOnTarget', 'On each damaged target', CHECKBOX, OPTIONAL),
  ].map((field) => ({ ...field, dependsOn: 'refreshedCondition' })),
]
