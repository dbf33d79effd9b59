// What each Profile, Advantage and Disadvantage does to the numbers of an attack. T and bT are 3.
import { describe, expect, it } from 'vitest'
import { listAllEffects } from '@shared/dbu/entries'
import { formatArea } from '@shared/dbu/battlefield/area'
import { addStat } from '../support/attacks'
import { createPassive } from '../support/battle'
import { DbuTestDriver } from '../support/dbu'
import { pickEntry, pickOption, TechniqueFight, type FightOptions } from '../support/techniques'
import { createVersion1Effect, importVersion1 } from '../support/version-1'

const T = 3
const ULTIMATE = { technique: { ultimate: true } }
const INJURED = { annLife: 60 }
const FAR: FightOptions = {
  positions: [
    [0, 0],
    [9, 0],
  ],
}
const MAGIC = { technique: { foundation: 'magic' } }

interface Case extends FightOptions {
  declaration?: object
  /** The Strike's d10 shows 10. */
  isCritical?: boolean
  boCondition?: string
}

/** Bo has Soak 5 and Damage Reduction 4, so a Wound of 30 deals 21 as Standard, 24 as Direct and 26 as Lethal. */
const BASELINE = { strike: 7, wound: 5, chargeDice: [] as number[], damage: 21 }
const [DIRECT, LETHAL] = [{ damage: 24 }, { damage: 26 }]
const createCharges = (count: number, sides = 8) => ({ chargeDice: Array(count * T).fill(sides) })

function measureAttack(spec: string, options: Case) {
  const fight = new TechniqueFight(spec, { boEffects: [createPassive(addStat('damage-reduction', 4))], ...options })
  if (options.boCondition) fight.inflictCondition(fight.bo, options.boCondition)
  fight.useTechnique(options.declaration)
  const strike = fight.actorRoll.bonus.total
  fight.answerPrompt({ rolls: [options.isCritical ? { faces: [10] } : { total: 20 }, { total: 1 }] })
  // The extra Strike Rolls of Combination all miss.
  if (fight.actorRoll.label === 'Strike') fight.answerWithTotals(...fight.prompt.contest.actors.map(() => 0))
  const { bonus, dice } = fight.actorRoll
  fight.answerWithTotals(30)
  return { strike, wound: bonus.total, chargeDice: dice.slice(2), damage: fight.getLostLife(fight.bo) }
}

it.each<[string, Partial<typeof BASELINE>, Case?]>([
  ['simple', {}],
  ['mega-flare', { wound: 5 + 6 * T, ...createCharges(6) }, { declaration: { charges: 6 } }],
  ['mega-flare', { wound: 5 + 7 * T, ...createCharges(7), ...DIRECT }, { declaration: { charges: 7 } }],
  [
    'mega-flare giga-flare',
    { wound: 5 + 10 * T, ...createCharges(10), ...DIRECT },
    { declaration: { charges: 7, choices: { extraActions: '2' } } },
  ],
  [
    'mega-flare giga-flare',
    { wound: 5 + 2 * T, ...createCharges(2) },
    { declaration: { choices: { extraActions: '1' } } },
  ],
  ['combination super-combination', createCharges(2), { declaration: { choices: { extraActions: '2' } } }],
  ['crushing', { strike: 1 + 5, ...LETHAL }],
  ['crushing low-power-crush', { strike: 6, wound: 2, ...LETHAL }],
  ['crushing shattering-blow:4', { strike: 6, damage: 26 + 5 }],
  ['pinpoint', LETHAL],
  ['pinpoint armor-piercing', { damage: 26 + 2 }],
  ['pinpoint armor-piercing', { damage: 30 }, { isCritical: true }],
  ['pinpoint', { damage: 30 - (12 - 5) }, { boEffects: [createPassive(addStat('soak', 7))] }],
  ['pinpoint', { damage: 30 - (12 - 10) }, { boEffects: [createPassive(addStat('soak', 7))], isCritical: true }],
  ['powered', { wound: 10, ...createCharges(1) }],
  ['beam', { ...createCharges(1), ...DIRECT }],
  ['beam', { ...createCharges(8), ...DIRECT }, { declaration: { charges: 7 } }],
  ['beam super-beam', { ...createCharges(1, 10), ...DIRECT }],
  ['beam maximum-charge', { ...createCharges(1, 10), ...DIRECT }, ULTIMATE],
  ['concentrated', { damage: 30 - 2 }],
  ['cutting', DIRECT],
  ['cutting', LETHAL, { isCritical: true }],
  ['elemental-earth', { damage: 24 + 2 }],
  ['elemental-wind', { wound: 5 + 2 * T, ...DIRECT }],
  ['elemental-metal', LETHAL],
  [
    'elemental-dark multi-profile',
    { strike: 7 + T, wound: 5 + 2 * T },
    pickEntry('multi-profile', 'profile:elemental-light'),
  ],
  ['simple multi-profile', { ...createCharges(1), ...DIRECT }, pickEntry('multi-profile', 'profile:beam')],
  ['complete-annihilation', { wound: 10, ...createCharges(3) }, { declaration: { charges: 3 } }],
  ['powered complete-annihilation', { wound: 15, ...createCharges(3) }, { declaration: { charges: 2 } }],
  [
    'complete-annihilation',
    { wound: 10, ...createCharges(3), damage: 31 },
    { declaration: { charges: 3 }, boCondition: 'undying' },
  ],
  ['karmic', {}, { annBuild: { alignment: 1 }, boBuild: { alignment: 2 } }],
  ['karmic', DIRECT, { annBuild: { alignment: 1 }, boBuild: { alignment: -1 } }],
  ['karmic', LETHAL, { annBuild: { alignment: -1 }, boBuild: { alignment: 2 } }],
  ['blitz', { wound: 5 + 1 }, { declaration: { choices: { charge: '4' } } }],
  ['blitz', { wound: 5 + 2 + 2 }, { declaration: { choices: { charge: '5' } } }],
  ['accurate:3', { strike: 7 + 3 * T }],
  ['inaccurate:2', { strike: 7 - 2 * T }],
  ['power-shot:2', { wound: 5 + 4 * T }],
  ['low-penetration:3', { wound: 5 - 3 * T }],
  [
    'power-shot:2 accurate super-advantage',
    { strike: 7 + T, wound: 5 + 8 * T },
    pickEntry('super-advantage', 'advantage:power-shot'),
  ],
  ['accurate super-advantage', { strike: 7 + T }, pickEntry('super-advantage', 'advantage:power-shot')],
  ['long-shot:2', { strike: 7 - 2 * T + 2 * T, wound: 5 + 2 * T }, FAR],
  [
    'long-shot:2',
    {},
    {
      positions: [
        [0, 0],
        [8, 0],
      ],
    },
  ],
  [
    'short-range',
    { strike: 7 - 2 * T, wound: 5 - 2 * T },
    {
      positions: [
        [0, 0],
        [2, 0],
      ],
    },
  ],
  [
    'short-range',
    {},
    {
      positions: [
        [0, 0],
        [1, 0],
      ],
    },
  ],
  ['splitting:2', {}],
  ['blast concentrated-strike', { ...createCharges(1), ...DIRECT }],
  ['last-legs', { strike: 7 + 2 * T, wound: 5 + 2 * T, ...createCharges(2) }, { ...ULTIMATE, ...INJURED }],
  ['power-burst:2', { wound: 5 + 2 * Math.floor(5 / 4) }, ULTIMATE],
  ['transformation-boost', {}, ULTIMATE],
  ['overwhelming-terror', {}],
  ['overwhelming-terror', createCharges(1), { boCondition: 'shaken' }],
  ['minion-destroyer', {}],
  ['minion-destroyer', { damage: 21 + 5 }, { boBuild: { minion: true }, ...MAGIC }],
  ['condition', { wound: 5 + 3 * T }, { ...pickOption('condition', 'shaken'), boCondition: 'shaken' }],
  ['condition', {}, { ...pickOption('condition', 'drained'), boCondition: 'shaken' }],
  ['consolidated-strike', { strike: 7 - 2 * T, ...DIRECT }],
  ['ascended-signature', createCharges(2), { ...INJURED, declaration: { choices: { ascension: 'ultimate' } } }],
])('PRT-1: %s changes an attack by %j', (spec, expected, options = {}) => {
  expect(measureAttack(spec, options)).toEqual({ ...BASELINE, ...expected })
})

it.each<[string, number, FightOptions?]>([
  ['simple', 2],
  ['beam', 8 + 2],
  // The worked example: 25 TP.
  ['beam accurate power-shot:2', 8 + 5, ULTIMATE],
  ['beam inefficiency:2', 8 + 2 + 8],
  ['beam efficiency power-shot:2', 8 + 6 - 4],
  // 23 TP cost 5(T), which is all that 8(T) of Efficiency can save.
  ['beam efficiency:2', 8],
  ['blitz', 4 + 2 - 2],
  ['blitz hit-and-run back-flip', 4 + 4 - 2 - 1],
  // Half of 4(T) is the minimum.
  ['blitz efficiency back-flip', 2],
  ['beam super-beam', 8 + 2 + 2],
  ['beam multi-profile', 8 + 1 + 2, pickEntry('multi-profile', 'profile:mega-flare')],
  ['beam multi-profile', 8 + 2 + 2, pickEntry('multi-profile', 'profile:blast')],
  ['beam multi-profile', 8 + 3 + 2, pickEntry('multi-profile', 'profile:concentrated')],
])('PRT-4: %s costs %i(T) Ki, on the sheet and in an attack', (spec, kiPerTier, options) => {
  const fight = new TechniqueFight(spec, options)
  const sheetCost = fight.getSheet(fight.ann).techniques[0].kp.total
  fight.useTechnique()
  expect([sheetCost, fight.getSpentKi(fight.ann)]).toEqual([kiPerTier * T, kiPerTier * T])
})

it.each<[string, string | null, object?, Case?]>([
  ['beam', null],
  ['soaring', 'Standard Line'],
  ['soaring limited-line', 'Standard Line', { length: 8 }],
  ['soaring limited-line:2', 'Standard Line', { length: 4 }],
  ['sweeping', 'Minor Sphere'],
  ['sweeping hurricane-assault terrain-destruction', 'Large Sphere'],
  ['blast', 'Standard Cone'],
  ['blast controlled-blast terrain-destruction:2', 'Huge Cone', { isRemote: true }],
  ['clearing', 'Standard Sphere', { isRemote: true }],
  ['clearing small-scale-blast self-explosion', 'Minor Sphere', { isRemote: false }],
  ['wave', 'Standard Line', { isRemote: true }],
  [
    'concentrated terrain-destruction:3 widespread-assault',
    'Standard Line',
    {},
    pickOption('widespread-assault', 'cone'),
  ],
  ['widespread-assault', 'Standard Cone', {}, pickOption('widespread-assault', 'cone')],
  ['widespread-assault', 'Standard Sphere', { isRemote: true }, pickOption('widespread-assault', 'sphere')],
  ['beam super-beam', 'Huge Line', {}, { declaration: { charges: 3 } }],
])('PRT-2: %s has the area %s', (spec, expectedLabel, expectedFields = {}, options = {}) => {
  const { area } = new TechniqueFight(spec, options).getAttack(options.declaration)
  expect([area && formatArea(area), area?.isRemote, area?.length]).toEqual([
    expectedLabel,
    expectedFields['isRemote'],
    expectedFields['length'],
  ])
})

describe('the sheet', () => {
  it('shows what each part does at its rank, under its name and pick', () => {
    const picks = { 'twin-linked': { optionIds: ['wound'] }, 'super-advantage': { entryId: 'advantage:accurate' } }
    const spec = 'blast accurate:2 super-advantage splitting:2 twin-linked climax-attack restricted-state'
    const fight = new TechniqueFight(spec, { picks })
    const { effects, options } = fight.getSheet(fight.ann).techniques[0]
    const getTexts = (heading: string) => effects.filter((each) => each.heading === heading).map(({ text }) => text)
    expect(options).toEqual([
      'Accurate 2',
      'Super Advantage: Accurate',
      'Splitting 2',
      'Twin-Linked: Wound',
      'Climax Attack',
      'Restricted – State: no State picked',
    ])
    expect(getTexts('Blast')).toEqual(['A Standard Cone'])
    expect(getTexts('Accurate 2')).toEqual([expect.stringContaining('+6 Strike')])
    expect(getTexts('Super Advantage: Accurate')).toContainEqual(expect.stringContaining('+6 Strike'))
    expect(getTexts('Splitting 2')).toEqual([expect.stringContaining('+3'), expect.stringContaining('Wound')])
    expect(getTexts('Climax Attack')).toEqual([expect.stringMatching(/^Usable only .*Bruised/)])
  })

  it('has a valid description for every built-in part but the Simple Profile', () => {
    const driver = new DbuTestDriver()
    const reader = driver.campaign.createReader()
    const entries = (['profile', 'advantage', 'disadvantage'] as const).flatMap((kind) => reader.listEntries(kind))
    const undescribedIds = entries.flatMap((entry) => {
      const { details } = driver.runQuery('dbu.describeEntry', { id: entry.id })
      const ruleDetails = details.filter((text) => !/^(Prerequisites|Costs|The Ki cost|TP for|\w+ damage$)/.test(text))
      return listAllEffects(entry).length + ruleDetails.length > 0 ? [] : entry.id
    })
    expect([entries.length, undescribedIds]).toEqual([39 + 63 + 41, ['profile:simple']])
  })
})

it('upgrades a format-1 Advantage to the same Strike, Wound and Ki cost, and leaves its unread effects off', () => {
  const entry = {
    ...{ id: 'homebrew', kind: 'advantage', name: 'Shards', tpPerRank: [1, 1] },
    perRank: { strike: -1, wound: 2, kp: -2 },
    effects: [createVersion1Effect('strike', 100)],
  }
  const technique = {
    id: 'old',
    name: 'Old',
    ultimate: false,
    foundation: 'energy',
    profile: 'profile:beam',
    notes: '',
  }
  const { driver, id, sheet } = importVersion1([entry], {
    techniques: [{ ...technique, parts: [{ id: entry.id, rank: 2 }] }],
  })
  driver.run('dbu.attack', { attackerId: id, targetIds: [driver.addNpc('Bo')], techniqueId: 'old', defence: 'dodge' })
  const strike = driver.prompt.contest.actors[0].bonus.total
  driver.declareWin()
  // Every Score is 8, and the technique has 10 TP.
  expect([strike, driver.prompt.contest.actors[0].bonus.total, sheet.techniques[0].kp.total]).toEqual([
    12 - 2 * T,
    8 + 4 * T,
    (8 + 2 - 4) * T,
  ])
})
