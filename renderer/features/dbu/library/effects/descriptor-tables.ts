// The fields of each part of an effect. These tables mirror `shared/dbu/effects/schema.ts`.
import { mapValues } from 'es-toolkit'
import { ATTRIBUTE_NAMES, SAVE_NAMES, SCALE_NAMES, STAT_NAMES } from '@shared/dbu/constants'
import * as names from '@shared/dbu/effects/constants'
import { UNSET_ID } from '@shared/dbu/effects/references'
import type { Adjustment, Cost, Operation, Test } from '@shared/dbu/effects/schema'
import { capitalizeText } from '@shared/text'
import {
  getFieldValue,
  type ChoiceControl,
  type Control,
  type FieldDescriptor,
  type NodeFamily,
  type NodeVariant,
} from './descriptor'
import {
  defineField,
  defineVariant,
  createChoice,
  createEntryChoice,
  createList,
  createInteger,
  createChildren,
  createKeyedFamily,
  createSingleVariantFamily,
  OPTIONAL,
  RARE,
  CHECKBOX,
} from './descriptor-builders'

const STAT = createChoice(STAT_NAMES)
const SCALE: Control = { ...createChoice(SCALE_NAMES), defaultValue: 'flat' }
const COUNTER = createEntryChoice('resource', 'condition')
const QUANTITY: ChoiceControl = {
  ...createEntryChoice('resource', 'condition', 'transformation'),
  names: names.QUANTITY_NAMES,
}
const UNTIL = createChoice(names.UNTIL_NAMES)
const UNSET_EFFECT_ID = `${UNSET_ID}#${UNSET_ID}`

/** With `key`, the expression is an optional object under that key, and `emptyLabel` stands for its absence. */
function listExpressionFields(label: string, key?: string, emptyLabel?: string): FieldDescriptor[] {
  const prefix = key ? `${key}.` : ''
  const rare = { ...RARE, dependsOn: key }
  return [
    defineField(`${prefix}amount`, label, createInteger(), { emptyLabel, removesParent: key !== undefined }),
    defineField(`${prefix}scale`, 'Scale', SCALE, { dependsOn: key, isRare: key !== undefined }),
    defineField(`${prefix}per`, 'For each (the highest counts)', createList(QUANTITY), rare),
    defineField(`${prefix}ofOther`, 'Of the other character', CHECKBOX, { ...rare, dependsOn: `${prefix}per` }),
    defineField(`${prefix}every`, 'In groups of', createInteger(2, 1000), { ...rare, dependsOn: `${prefix}per` }),
    defineField(`${prefix}times`, 'Times', QUANTITY, rare),
    defineField(`${prefix}divisor`, 'Divided by', createInteger(2, 1000), rare),
    defineField(`${prefix}max.amount`, 'At most', createInteger(0), { ...rare, removesParent: true }),
    defineField(`${prefix}max.scale`, 'Scale of the most', SCALE, { dependsOn: `${prefix}max` }),
    defineField(`${prefix}die`, 'Dice of sides', createInteger(2, 100), rare),
    defineField(`${prefix}roundUp`, 'Round up', CHECKBOX, rare),
  ]
}

function listLimitFields(isRare: FieldDescriptor['isRare']): FieldDescriptor[] {
  const count = createInteger(1, 100)
  return [
    defineField('limit.round', 'Uses a round', count, { emptyLabel: 'Any', isRare }),
    defineField('limit.encounter', 'Uses an encounter', count, { emptyLabel: 'Any', isRare }),
    defineField('limit.character', 'Uses in a lifetime', count, { emptyLabel: 'Any', isRare: true }),
    defineField('limit.sharedWith', 'Shares its uses with', { type: 'choice', source: 'effects' }, RARE),
  ]
}

const SIMPLE_TESTS = {
  is: defineVariant<Test>('A fact', { is: 'transformed' }, defineField('is', 'Fact', createChoice(names.FACT_NAMES))),
  value: defineVariant<Test>(
    'A number',
    { value: 'thresholds', min: 1 },
    defineField('value', 'Number', QUANTITY),
    defineField('min', 'At least', createInteger(), OPTIONAL),
    defineField('max', 'At most', createInteger(), OPTIONAL),
  ),
  compare: defineVariant<Test>(
    'A number against a formula',
    { compare: 'wager', atLeast: { amount: 1, per: ['capacity'], divisor: 4 } },
    defineField('compare', 'Number', QUANTITY),
    defineField('margin', 'By a margin of', createInteger(1), RARE),
    ...listExpressionFields('At least', 'atLeast').map((field) => ({
      ...field,
      removesParent: field.removesParent && field.path !== 'atLeast.amount',
    })),
  ),
  toggle: defineVariant<Test>(
    'A switch is on',
    { toggle: UNSET_ID },
    defineField('toggle', 'Switch', { type: 'choice', source: 'toggles' }),
  ),
  has: defineVariant<Test>(
    'Has an entry',
    { has: UNSET_ID },
    defineField('has', 'Entry', createEntryChoice(...names.OWNED_KINDS)),
    defineField('option', 'With the option', { type: 'choice', source: 'options' }, { emptyLabel: 'Any' }),
  ),
  highest: defineVariant<Test>(
    'Highest Score',
    { highest: ['FO'] },
    defineField('highest', 'Attribute', createList(createChoice(ATTRIBUTE_NAMES))),
  ),
  roll: defineVariant<Test>('The roll is', { roll: ['strike'] }, defineField('roll', 'Roll', createList(STAT))),
  subject: defineVariant<Test>(
    'The event is about',
    { subject: UNSET_ID },
    defineField('subject', 'Entry', createEntryChoice(...names.SUBJECT_KINDS)),
  ),
  effect: defineVariant<Test>(
    'The effect used is',
    { effect: UNSET_EFFECT_ID },
    defineField('effect', 'Effect', { type: 'effect' }),
  ),
  marked: defineVariant<Test>(
    'The other is marked',
    { marked: UNSET_ID },
    defineField('marked', 'Mark', createEntryChoice('resource')),
  ),
}

function createTestFamily(depth: number): NodeFamily {
  if (depth === 0) return createKeyedFamily('test', SIMPLE_TESTS)
  const inner = createTestFamily(depth - 1)
  const test: Test = { is: 'transformed' }
  return createKeyedFamily('test', {
    ...SIMPLE_TESTS,
    any: defineVariant<Test>('Any of', { any: [test] }, defineField('any', '', createChildren(inner))),
    all: defineVariant<Test>('All of', { all: [test] }, defineField('all', '', createChildren(inner))),
    not: defineVariant<Test>('Not', { not: test }, defineField('not', '', createChildren(inner, true))),
    other: defineVariant<Test>(
      'For the other character',
      { other: test },
      defineField('other', '', createChildren(inner, true)),
    ),
  })
}
export const WHEN_FIELD = defineField('when', 'If', createChildren(createTestFamily(3)), OPTIONAL)

export const INITIAL_ADJUSTMENT: Adjustment = { stats: ['strike'], amount: 1, scale: 'T' }

const KEYED_ADJUSTMENTS = createKeyedFamily('change', {
  stats: defineVariant<Adjustment>(
    'Change a number',
    INITIAL_ADJUSTMENT,
    defineField('stats', 'Changes', createList(STAT)),
    ...listExpressionFields('By'),
    defineField('mode', 'Mode', createChoice(names.MODE_NAMES), { ...RARE, emptyLabel: 'Add' }),
    defineField('part', 'Part of the roll', createChoice(names.ROLL_PART_NAMES), { ...RARE, emptyLabel: 'Bonus' }),
  ),
  factor: defineVariant<Adjustment>(
    'Multiply a number',
    { stats: ['soak'], factor: 2 },
    defineField('stats', 'Multiplies', createList(STAT)),
    defineField('factor', 'By', { type: 'decimal', min: 0, max: 100 }),
    defineField('perStack', 'For each stack', CHECKBOX, RARE),
  ),
  flag: defineVariant<Adjustment>(
    'Switch a rule on',
    { flag: 'unnatural' },
    defineField('flag', 'Rule', createChoice(names.FLAG_NAMES)),
  ),
  grant: defineVariant<Adjustment>(
    'Grant an entry',
    { grant: UNSET_ID },
    defineField('grant', 'Entry', createEntryChoice(...names.GRANTED_KINDS)),
  ),
  attach: defineVariant<Adjustment>(
    'Add to the attack',
    { attach: UNSET_ID },
    defineField('attach', 'Entry', createEntryChoice(...names.ATTACHED_KINDS)),
    defineField('ranks', 'Ranks', createInteger(1, 20), { emptyLabel: '1' }),
  ),
  area: defineVariant<Adjustment>(
    'Give the attack an area',
    { area: 'sphere' },
    defineField('area', 'Shape', createChoice(names.AREA_SHAPE_NAMES)),
  ),
  damageAttribute: defineVariant<Adjustment>(
    'Allow another Damage Attribute',
    { damageAttribute: 'AG' },
    defineField('damageAttribute', 'Attribute', createChoice(ATTRIBUTE_NAMES)),
  ),
  favor: defineVariant<Adjustment>(
    'Favor an Element',
    { favor: UNSET_ID },
    defineField('favor', 'Profile', createEntryChoice('profile')),
  ),
  aspect: defineVariant<Adjustment>(
    'Change an Aspect',
    { aspect: UNSET_ID },
    defineField('aspect', 'Aspect', createEntryChoice('aspect')),
    defineField('levels', 'Levels added', createInteger(-10, 10), OPTIONAL),
    defineField('option', 'Of', createChoice(SAVE_NAMES), RARE),
  ),
  racialSave: defineVariant<Adjustment>(
    'Add a racial save',
    { racialSave: 'corporeal' },
    defineField('racialSave', 'Save', createChoice(SAVE_NAMES)),
  ),
  ignore: defineVariant<Adjustment>(
    'Ignore',
    { ignore: UNSET_ID },
    defineField('ignore', 'Condition or Aspect', createEntryChoice('condition', 'aspect', 'battlefield')),
  ),
  immune: defineVariant<Adjustment>(
    'Be immune to',
    { immune: UNSET_ID },
    defineField('immune', 'Condition', createEntryChoice('condition')),
  ),
  maxOf: defineVariant<Adjustment>(
    'Change the most stacks',
    { maxOf: UNSET_ID, amount: 1 },
    defineField('maxOf', 'Of', COUNTER),
    defineField('amount', 'By', createInteger()),
  ),
  override: defineVariant<Adjustment>(
    'Disable or limit an effect',
    { override: UNSET_EFFECT_ID },
    defineField('override', 'Effect', { type: 'effect' }),
    ...listLimitFields(false).map((field) => (field.emptyLabel === 'Any' ? { ...field, ...OPTIONAL } : field)),
  ),
})
const ADJUSTMENTS: NodeFamily = {
  ...KEYED_ADJUSTMENTS,
  // A multiplication has `stats` too.
  getVariantKey: (node) =>
    getFieldValue(node, 'factor') === undefined ? KEYED_ADJUSTMENTS.getVariantKey(node) : 'factor',
  plainVariantKey: 'stats',
}

type OperationVariants<Op extends Operation['op']> = Record<Op, NodeVariant>
type BranchingOp = 'clash' | 'steadfast' | 'choose'

const ON_OTHER_FIELD = defineField('onOther', 'On the other character', CHECKBOX, RARE)
const COUNTER_FIELD = defineField('id', 'Resource or condition', COUNTER)
const POOL_FIELDS = [
  defineField('pool', 'Pool', createChoice(names.POOL_NAMES)),
  ...listExpressionFields('Amount'),
  ON_OTHER_FIELD,
]
const INITIAL_OPERATION = { op: 'regain', pool: 'life', amount: 1, scale: 'T' } satisfies Operation

const SIMPLE_OPERATIONS: OperationVariants<Exclude<Operation['op'], BranchingOp>> = {
  regain: defineVariant<Operation>('Regain', INITIAL_OPERATION, ...POOL_FIELDS),
  lose: defineVariant<Operation>('Lose', { ...INITIAL_OPERATION, op: 'lose' }, ...POOL_FIELDS),
  gain: defineVariant<Operation>(
    'Gain stacks',
    { op: 'gain', id: UNSET_ID },
    COUNTER_FIELD,
    ...listExpressionFields('Stacks', 'stacks', '1'),
    defineField('until', 'Duration', UNTIL, { emptyLabel: 'Until removed' }),
    defineField('raiseTo', 'Raise to this many', CHECKBOX, RARE),
    ON_OTHER_FIELD,
  ),
  remove: defineVariant<Operation>(
    'Remove stacks',
    { op: 'remove', id: UNSET_ID },
    COUNTER_FIELD,
    ...listExpressionFields('Stacks', 'stacks', 'All'),
    ON_OTHER_FIELD,
  ),
  adjust: defineVariant<Operation>(
    'Change for a time',
    { op: 'adjust', adjust: [INITIAL_ADJUSTMENT], until: 'nextTurnEnd' },
    defineField('until', 'Duration', UNTIL),
    ON_OTHER_FIELD,
    WHEN_FIELD,
    defineField('adjust', 'Change', createChildren(ADJUSTMENTS)),
  ),
  surge: defineVariant<Operation>(
    'Free Surge',
    { op: 'surge', kind: 'life' },
    defineField('kind', 'Surge', createChoice(names.SURGE_NAMES)),
  ),
  maneuver: defineVariant<Operation>(
    'Free Maneuver',
    { op: 'maneuver', maneuver: 'maneuver:basic-attack' },
    defineField('maneuver', 'Maneuver', {
      ...createEntryChoice('maneuver', 'ability'),
      names: names.FREE_MANEUVER_NAMES,
    }),
    ON_OTHER_FIELD,
  ),
  move: defineVariant<Operation>('Move', { op: 'move', amount: 1 }, ...listExpressionFields('Squares'), ON_OTHER_FIELD),
  mark: defineVariant<Operation>(
    'Mark the other character',
    { op: 'mark', id: UNSET_ID },
    defineField('id', 'Mark', createEntryChoice('resource')),
    defineField('until', 'Duration', UNTIL, { emptyLabel: 'Until removed' }),
  ),
  awaken: defineVariant<Operation>(
    'Temporary Awakening',
    { op: 'awaken', id: UNSET_ID, level: 1 },
    defineField('id', 'Awakening', createEntryChoice('transformation')),
    defineField('level', 'Level', createInteger(1, 2)),
  ),
  revert: defineVariant<Operation>('Leave this Transformation', { op: 'revert' }),
  stressTest: defineVariant<Operation>('Stress Test', { op: 'stressTest' }),
  exhaust: defineVariant<Operation>('Stress Exhaustion', { op: 'exhaust' }),
}

const createOperationFamily = (variants: NodeFamily['variants']): NodeFamily => ({
  noun: 'operation',
  variants,
  getVariantKey: (node) => (node as Operation).op,
})
const RESULTS = createChildren(createOperationFamily(SIMPLE_OPERATIONS))
const OUTCOME_FIELDS = [defineField('won', 'Won', RESULTS, OPTIONAL), defineField('lost', 'Lost', RESULTS, OPTIONAL)]
const ALTERNATIVES = createSingleVariantFamily(
  'alternative',
  defineVariant('Alternative', [INITIAL_OPERATION], defineField('', '', RESULTS)),
)

const BRANCHING_OPERATIONS: OperationVariants<BranchingOp> = {
  clash: defineVariant<Operation>(
    'Clash',
    { op: 'clash', roll: 'might', against: ['might'] },
    defineField('roll', 'Roll', STAT),
    defineField('against', 'Against their best of', createList(STAT)),
    ...OUTCOME_FIELDS,
  ),
  steadfast: defineVariant<Operation>(
    'Steadfast Check',
    { op: 'steadfast' },
    defineField('bonus', 'Bonus', createInteger(), OPTIONAL),
    ...OUTCOME_FIELDS,
  ),
  choose: defineVariant<Operation>(
    'Choose one of',
    { op: 'choose', options: [[INITIAL_OPERATION], [{ ...INITIAL_OPERATION, pool: 'ki' }]] },
    defineField('options', '', createChildren(ALTERNATIVES)),
  ),
}
const OPERATIONS = createOperationFamily({ ...SIMPLE_OPERATIONS, ...BRANCHING_OPERATIONS })

const COSTS = createSingleVariantFamily(
  'cost',
  defineVariant<Cost>(
    'Cost',
    { pay: 'ki', amount: 1, scale: 'T' },
    defineField('pay', 'Pay', { ...COUNTER, names: names.POOL_NAMES }),
    ...listExpressionFields('Amount').filter(({ path }) => path !== 'die'),
    defineField('upTo', 'Up to (times)', createInteger(2, 10), RARE),
  ),
)

const EVENTS: NodeFamily = {
  noun: 'event',
  variants: mapValues(names.EVENT_NAMES, (label, event) => defineVariant(capitalizeText(label), event)),
  getVariantKey: String,
}

const isPassive = (effect: unknown): boolean => getFieldValue(effect, 'on') === undefined

export const EFFECT_FIELDS: FieldDescriptor[] = [
  defineField('on', 'When', createChildren(EVENTS), OPTIONAL),
  WHEN_FIELD,
  defineField('cost', 'Cost', createChildren(COSTS), OPTIONAL),
  defineField('adjust', 'Change', createChildren(ADJUSTMENTS), OPTIONAL),
  defineField('do', 'Do', createChildren(OPERATIONS), OPTIONAL),
  ...listLimitFields(isPassive),
  defineField('watches', 'The event happens to', createChoice(names.GROUP_NAMES), {
    ...RARE,
    emptyLabel: 'You',
    dependsOn: 'on',
  }),
  defineField('affects.group', 'Applies to each of', createChoice(names.GROUP_NAMES), { ...RARE, removesParent: true }),
  defineField('affects.range', 'Within Squares', createInteger(1, 200), { emptyLabel: 'Any', dependsOn: 'affects' }),
  defineField('automatic', 'Happens without asking', CHECKBOX, { ...OPTIONAL, isRare: isPassive }),
  defineField('usesAbility', 'This is a use of the ability', CHECKBOX, { ...OPTIONAL, entryKind: 'ability' }),
  defineField('permanent', 'Also while it is off', CHECKBOX, { ...RARE, entryKind: 'transformation' }),
  defineField('manualText', 'For the table to apply', { type: 'text' }, RARE),
  defineField('shownWith', 'Shown beside', createList(STAT), { ...RARE, dependsOn: 'manualText' }),
]

export const RESOURCE_FIELDS: FieldDescriptor[] = [
  ...listExpressionFields('Most stacks', 'maxStacks', 'No limit').filter(({ path }) => path !== 'maxStacks.die'),
  defineField('parts', 'Divided among', createList(createEntryChoice('resource')), RARE),
  defineField('isMark', 'A mark on another character, without stacks', CHECKBOX, OPTIONAL),
]

export const FACTOR_TRAIT_FIELDS: FieldDescriptor[] = [
  defineField('factor', 'Factor', createEntryChoice('factor'), OPTIONAL),
  defineField('replaces', 'Replaces', createEntryChoice('trait'), {
    emptyLabel: 'Any Secondary trait',
    dependsOn: 'factor',
  }),
]
