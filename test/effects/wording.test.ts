// The formatter's text for each primitive.
import { describe, expect, it } from 'vitest'
import { DBU_CORE_PACK, loadDbuEntries } from '@main/library/dbu'
import { formatEffect, formatOffer, getAutomation } from '@main/rules/dbu/effects/format/effect'
import { Library } from '@main/rules/engine/library'
import { effect as effectSchema } from '@shared/dbu/effects/schema'
import { listAllEffects } from '@shared/dbu/entries'

const library = new Library([DBU_CORE_PACK])
const lookup = { library, findEntry: (id: string) => library.get(id) }
const ENTRY = {
  id: 'homebrew',
  kind: 'talent' as const,
  name: 'Drill',
  toggles: [{ id: 'rain', name: 'In the rain' }],
  effects: [{ id: 'first', adjust: [{ stats: ['dodge' as const], amount: 1 }] }],
}
const SOAK = [{ stats: ['soak'], amount: 1 }]
const VALUES = { level: 8, tier: 2, baseTier: 2, 'mod.FO': 11, might: 9, thresholds: 2, 'resource:overwhelm': 3 }

function createOwner(situationValues?: object) {
  const situation = situationValues && { facts: [], values: situationValues }
  const scope = {
    values: new Map(Object.entries(VALUES)),
    entries: new Map(),
    toggles: [],
    marks: {},
    ranks: {},
    situation,
  }
  return { scope, source: { label: '' } } as never
}
const formatFields = (fields: object, owner?: never) =>
  formatEffect(lookup, effectSchema.parse({ id: '1', ...fields }), ENTRY, owner)
const toConditionIds = (names: string) => names.split(' ').map((name) => `condition:${name}`)
const COMBAT_CONDITION_IDS = toConditionIds(
  'blinded branded broken compelled drained fatigued guard-down impaired impediment pinned poisoned prone shaken sleeping slowed staggered stress-exhaustion suffocating transfigured',
)

describe('an expression', () => {
  it.each([
    [{ amount: -2 }, '−2 Soak', '−2 Soak'],
    [{ amount: 1, scale: 'T' }, '+1(T) Soak', '+2 Soak (1 × Tier 2)'],
    [{ amount: -3, scale: 'bT' }, '−3(bT) Soak', '−6 Soak (3 × base Tier 2)'],
    [{ amount: 2, scale: 'PL' }, '+2 Soak per Power Level', '+16 Soak (2 × Power Level 8)'],
    [
      { amount: 1, per: ['mod.FO'], divisor: 4, roundUp: true },
      '+¼ of your Force Modifier to Soak (rounded up)',
      '+3 Soak (¼ of Force Modifier 11, rounded up)',
    ],
    [
      { amount: 1, per: ['mod.FO', 'might'] },
      'Adds the higher of your Force Modifier and your Might to Soak',
      '+11 Soak (the higher of Force Modifier 11 and Might 9)',
    ],
    [{ amount: -1, per: ['might'] }, 'Subtracts your Might from Soak', '−9 Soak (your Might)'],
    [
      { amount: 1, scale: 'T', per: ['thresholds'] },
      '+1(T) Soak for each Health Threshold you are below',
      '+4 Soak (1 × Tier 2 for each Health Threshold you are below, now 2)',
    ],
    [
      { amount: 5, per: ['resource:overwhelm'], every: 2 },
      '+5 Soak for every 2 stacks of Overwhelm',
      '+5 Soak (5 for every 2 stacks of Overwhelm, now 3)',
    ],
    [
      { amount: 2, per: ['might'], max: { amount: 3, scale: 'T' } },
      '+2 × your Might to Soak (at most 3(T))',
      '+6 Soak (2 × Might 9, at most 3 × Tier 2)',
    ],
    [
      { amount: 1, per: ['might'], times: 'tier' },
      'Adds your Might × your Tier of Power to Soak',
      '+18 Soak (Might 9 × Tier of Power 2)',
    ],
    [
      { amount: 1, scale: 'T', per: ['victims'] },
      '+1(T) Soak for each Absorbed character',
      '+2 Soak (1 × Tier 2) for each Absorbed character (now 0)',
    ],
    [{ amount: 1, scale: 'T', die: 6 }, '+1d6(T) Soak', '+2d6 Soak (1 × Tier 2)'],
    [
      { amount: 1, scale: 'T', per: ['charges'] },
      '+1(T) Soak for each Energy Charge',
      '+2 Soak (1 × Tier 2) for each Energy Charge',
    ],
  ])('%j', (expression, expectedGeneral, expectedOwned) => {
    const fields = { adjust: [{ stats: ['soak'], ...expression }] }
    expect([formatFields(fields), formatFields(fields, createOwner())]).toEqual([expectedGeneral, expectedOwned])
  })

  it('has the value of the roll in progress, once there is one', () => {
    const fields = { adjust: [{ stats: ['wound'], amount: 1, scale: 'T', per: ['charges'] }] }
    expect(formatFields(fields, createOwner({ charges: 3 }))).toBe(
      '+6 Wound (1 × Tier 2 for each Energy Charge, now 3)',
    )
  })

  it('follows its test', () => {
    const fields = { when: [{ value: 'thresholds', min: 2 }], adjust: [{ stats: ['soak'], amount: 1, scale: 'T' }] }
    expect(formatFields(fields)).toBe('While below Injured: +1(T) Soak')
    expect(formatFields(fields, createOwner())).toBe('Below Injured: +2 Soak (1 × Tier 2)')
  })
})

describe('a test', () => {
  it.each([
    ['While in a Form', { is: 'inForm' }],
    ['While not a Minion', { not: { is: 'minion' } }],
    ['While Healthy', { value: 'thresholds', max: 0 }],
    ['While above Injured', { value: 'thresholds', max: 1 }],
    ['While between Injured and Critical', { value: 'thresholds', min: 2, max: 2 }],
    ['While your Size is at least Large', { value: 'size', min: 1 }],
    ['While your base Tier is 3 to 4', { value: 'baseTier', min: 3, max: 4 }],
    ['While you have at least 2 stacks of Power', { value: 'condition:power', min: 2 }],
    ['While you have no Adaptation Points', { value: 'resource:adaptation-point', max: 0 }],
    ['While not in the Superior State', { value: 'condition:superior', max: 0 }],
    ['While your race is Saiyan', { has: 'race:saiyan' }],
    ['While in Kaioken', { has: 'transformation:kaioken' }],
    ['While you have the Tailed option of Saiyan Heritage', { has: 'trait:saiyan:saiyan-heritage', option: 'tailed' }],
    ['While your highest Score is Scholarship or Personality', { highest: ['SC', 'PE'] }],
    ['While “In the rain” is off', { not: { toggle: 'rain' } }],
    ['On a Save or Might', { roll: ['save', 'might'] }],
    ['For a Beam attack', { subject: 'profile:beam' }],
    ['Against anyone who is marked as “Studied”', { marked: 'resource:studied' }],
    ['Against anyone who is below Bruised', { other: { value: 'thresholds', min: 1 } }],
    [
      'While in the Raging or Mindful State',
      { any: toConditionIds('raging mindful').map((value) => ({ value, min: 1 })) },
    ],
    ['While you have any Combat Condition', { any: COMBAT_CONDITION_IDS.map((value) => ({ value, min: 1 })) }],
    [
      'While you have any Combat Condition except Blinded',
      { any: COMBAT_CONDITION_IDS.slice(1).map((value) => ({ value, min: 1 })) },
    ],
    ['While not in a Form and not a Fusion', { not: { any: [{ is: 'inForm' }, { is: 'fusion' }] } }],
    ['While not in a Form or you are not a Fusion', { not: { all: [{ is: 'inForm' }, { is: 'fusion' }] } }],
    ['With an Unarmed Physical attack', { is: 'attacking' }, { is: 'physical' }, { is: 'unarmed' }],
    ['Against an Energy or Magic attack', { is: 'attacked' }, { any: [{ is: 'energy' }, { is: 'magic' }] }],
    ['When attacking, while the target is a Minion', { is: 'attacking' }, { other: { is: 'minion' } }],
  ] as [string, ...object[]][])('%s', (expected, ...when) => {
    expect(formatFields({ when, adjust: SOAK })).toBe(`${expected}: +1 Soak`)
  })
})

describe('an adjustment', () => {
  it.each([
    ['+1 Force and Magic Modifiers and Soak', { stats: ['mod.FO', 'mod.MA', 'soak'], amount: 1 }],
    ['+1 Action each round', { stats: ['actions'], amount: 1 }],
    ['+2 Actions each round', { stats: ['actions'], amount: 2 }],
    ['−1 to the Ki cost of attacks and of Guard', { stats: ['ki-cost.attack', 'ki-cost.guard'], amount: -1 }],
    ['Sets Speed to 3', { stats: ['speed'], amount: 3, mode: 'set' }],
    ['Raises Size to at least Gigantic', { stats: ['size'], amount: 3, mode: 'atLeast' }],
    ['Limits Super Stacks to 1', { stats: ['super-stacks'], amount: 1, mode: 'atMost' }],
    ['−1 to the Critical Target of Strike', { stats: ['strike'], amount: -1, part: 'critical' }],
    ['+1 to the Botch Range of Dodge', { stats: ['dodge'], amount: 1, part: 'botch' }],
    ['+2 to the Natural Result of Wound', { stats: ['wound'], amount: 2, part: 'natural' }],
    ['+1 set of Greater Dice on Wound', { stats: ['wound'], amount: 1, part: 'greaterDice' }],
    ['−2 sets of Tier dice on Combat Rolls', { stats: ['combat'], amount: -2, part: 'tierDice' }],
    ['+1 to the Dice Category of the Tier dice for Strike', { stats: ['strike'], amount: 1, part: 'diceCategory' }],
    ['Roll Dodge twice and keep the lower', { stats: ['dodge'], amount: 1, part: 'keepLower' }],
    ['Halves Speed', { stats: ['speed'], factor: 0.5 }],
    ['−25% Speed for each stack', { stats: ['speed'], factor: 0.75, perStack: true }],
    ['Cannot attack', { flag: 'noAttacks' }],
    [
      'Grants the Unique Abilities Telepathy and Telekinesis',
      { grant: 'ability:telepathy' },
      { grant: 'ability:telekinesis' },
    ],
    ['Adds the racial bonus to the Morale Save', { racialSave: 'morale' }],
    ['Ignores the effects of Prone; immune to Pinned', { ignore: 'condition:prone' }, { immune: 'condition:pinned' }],
    ['Can have 1 more stack of Power', { maxOf: 'condition:power', amount: 1 }],
    ['Turns off the Shaken effect “−2(T) Strike”', { override: 'condition:shaken#1' }],
    ['The effect “+1 Dodge” can be used twice per round', { override: 'homebrew#first', limit: { round: 2 } }],
    ['Grants a deleted entry', { grant: 'talent:absent' }],
  ] as [string, ...object[]][])('%s', (expected, ...adjust) => {
    expect(formatFields({ adjust })).toBe(expected)
  })
})

describe('an operation', () => {
  const regainKi = { op: 'regain', pool: 'ki', amount: 2 }
  it.each([
    ['regain 2 Ki and 1 Life', regainKi, { op: 'regain', pool: 'life', amount: 1 }],
    [
      'the target loses Life equal to your Might',
      { op: 'lose', pool: 'life', amount: 1, per: ['might'], onOther: true },
    ],
    ['gain 2 Counter Actions', { op: 'regain', pool: 'counterActions', amount: 2 }],
    ['gain 1 stack of Overwhelm', { op: 'gain', id: 'resource:overwhelm' }],
    ['rise to 3 stacks of Power', { op: 'gain', id: 'condition:power', stacks: { amount: 3 }, raiseTo: true }],
    [
      'enter the Superior State until your next turn ends',
      { op: 'gain', id: 'condition:superior', until: 'nextTurnEnd' },
    ],
    ['the target gains the Prone condition', { op: 'gain', id: 'condition:prone', onOther: true }],
    ['lose all Adaptation Points', { op: 'remove', id: 'resource:adaptation-point' }],
    ['lose every Combat Condition', ...COMBAT_CONDITION_IDS.map((id) => ({ op: 'remove', id }))],
    ['+1 Soak until the round ends', { op: 'adjust', adjust: SOAK, until: 'round' }],
    ['the target gets +1 Soak until this turn ends', { op: 'adjust', adjust: SOAK, until: 'thisTurn', onOther: true }],
    ['raise stacks of Overwhelm to the maximum', { op: 'gain', id: 'resource:overwhelm', stacks: { amount: 10 } }],
    [
      'regain Life equal to 1/10 of your Max Life for each stack of Overwhelm',
      { op: 'regain', pool: 'life', amount: 1, per: ['life'], every: 10, times: 'resource:overwhelm' },
    ],
    ['use a Ki Surge for free', { op: 'surge', kind: 'ki' }],
    ['use a Basic Attack without spending an Action', { op: 'maneuver', maneuver: 'maneuver:basic-attack' }],
    ['mark the target as “Studied”', { op: 'mark', id: 'resource:studied' }],
    [
      'gain a stack of Zenkai as a Level 1 Temporary Awakening',
      { op: 'awaken', id: 'transformation:zenkai', level: 1 },
    ],
    ['leave this Transformation; make a Stress Test', { op: 'revert' }, { op: 'stressTest' }],
    ['leave every Transformation that needs a Stress Test', { op: 'exhaust' }],
    [
      'Clash your Might against the target’s Cognitive or Morale Save; if you lose, regain 2 Ki',
      { op: 'clash', roll: 'might', against: ['save.cognitive', 'save.morale'], lost: [regainKi] },
    ],
    [
      'make a Steadfast Check at −2; if you pass, regain 2 Ki; either way, make a Stress Test',
      { op: 'steadfast', bonus: -2, won: [regainKi] },
      { op: 'stressTest' },
    ],
    ['either regain 2 Ki, or make a Stress Test', { op: 'choose', options: [[regainKi], [{ op: 'stressTest' }]] }],
  ] as [string, ...object[]][])('%s', (expected, ...operations) => {
    expect(formatFields({ on: ['activate'], do: operations })).toBe(`At will: ${expected}`)
  })
})

describe('a trigger', () => {
  it.each([
    ['When your turn starts', { on: ['turnStart'], automatic: true }],
    ['When you hit (optional)', { on: ['hit'] }],
    ['When you are hit by a Physical attack (optional)', { on: ['hitTaken'], when: [{ is: 'physical' }] }],
    [
      'When you hit or miss, if you are Healthy (optional)',
      { on: ['hit', 'miss'], when: [{ value: 'thresholds', max: 0 }] },
    ],
    ['When you enter the Raging State (optional)', { on: ['gained'], when: [{ subject: 'condition:raging' }] }],
    ['When you are knocked through Injured (optional)', { on: ['threshold'], when: [{ is: 'injured' }] }],
    ['When you roll a Critical on Dodge (optional)', { on: ['critical'], when: [{ roll: ['dodge'] }] }],
    ['When you use the effect “+1 Dodge” (optional)', { on: ['effectUsed'], when: [{ effect: 'homebrew#first' }] }],
    ['Once per round and 3 times per encounter', { on: ['activate'], limit: { round: 1, encounter: 3 } }],
    ['Once in the character’s life, at will or when you hit', { on: ['activate', 'hit'], limit: { character: 1 } }],
    [
      'At will, pay 1 Action and 2(bT) Ki',
      {
        on: ['activate'],
        cost: [
          { pay: 'actions', amount: 1 },
          { pay: 'ki', amount: 2, scale: 'bT' },
        ],
      },
    ],
    [
      'When you hit, you may pay up to 3 stacks of Overwhelm',
      { on: ['hit'], cost: [{ pay: 'resource:overwhelm', amount: 1, upTo: 3 }] },
    ],
    ['At will, pay 2 Life up to 4 times', { on: ['activate'], cost: [{ pay: 'life', amount: 2, upTo: 4 }] }],
    ['Even while this Transformation is off', { permanent: true }],
  ])('%s', (expected, fields) => {
    expect(formatFields({ ...fields, adjust: SOAK })).toBe(`${expected}: +1 Soak`)
  })

  it('ends with the text for the table, and the effect that it shares its uses with', () => {
    const fields = { on: ['activate'], limit: { round: 1, sharedWith: 'first' }, adjust: SOAK, manualText: 'Kneel' }
    expect(formatFields(fields)).toBe('Once per round: +1 Soak. Kneel. Shares its uses with the effect “+1 Dodge”.')
  })

  it('is reduced to its cost and result on an offer', () => {
    const fields = {
      on: ['hit'],
      limit: { round: 1 },
      cost: [{ pay: 'ki', amount: 2, scale: 'T' }],
      do: [{ op: 'surge', kind: 'life' }],
    }
    const owned = { id: 'homebrew#1', effect: effectSchema.parse({ id: '1', ...fields }), source: { label: '' } }
    expect(formatOffer(lookup, { effects: createOwner() }, owned)).toBe('Pay 4 Ki (2 × Tier 2): use a Healing Surge')
  })

  it('can refer to itself', () => {
    const effect = { id: '1', adjust: [{ override: 'homebrew#1' }] }
    expect(formatEffect(lookup, effect, { ...ENTRY, effects: [effect] })).toBe(
      'Turns off the effect “Turns off an effect of Drill”',
    )
  })
})

it.each([
  ['automated', { adjust: SOAK }],
  ['assisted', { adjust: SOAK, manualText: 'Kneel.' }],
  ['assisted', { on: ['hit'], manualText: 'Kneel.' }],
  ['assisted', { shownWith: ['soak'], manualText: 'Kneel.' }],
  ['manual', { when: [{ is: 'inForm' }], manualText: 'Kneel.' }],
])('the automation level is %s for %j', (expected, fields) => {
  expect(getAutomation(effectSchema.parse({ id: '1', ...fields }))).toBe(expected)
})

it('no built-in effect’s text has an id, a missing value or a doubled word', () => {
  const defect =
    /[a-z]:[a-z]|#|[a-z]\.[a-zA-Z]{2}|\b[a-z]+[A-Z]|undefined|NaN|Infinity|\[object|deleted|\b(\w+) \1\b| {2}|[,:] ?[,:.]|\(\)|^\W?$| $/
  const texts = loadDbuEntries().flatMap((entry) =>
    listAllEffects(entry).flatMap((effect) => {
      const generated = { ...effect, manualText: effect.manualText && 'Text.' }
      return [undefined, createOwner()].map((owner) => formatEffect(lookup, generated, entry, owner))
    }),
  )
  expect(texts.length).toBeGreaterThan(4000)
  expect(texts.filter((text) => defect.test(text.replaceAll('(bT)', '(T)')))).toEqual([])
})
