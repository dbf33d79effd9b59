// Attachments, and the effects that concern other combatants. Level 10: Tier 3, 5 in each Modifier, 268 Life.
import { describe, expect, it } from 'vitest'
import { getStatsInSituation } from '@main/rules/dbu/combat/situation'
import { listAttachments } from '@main/rules/dbu/derive/attachments'
import { formatEffect } from '@main/rules/dbu/effects/format/effect'
import type { Effect } from '@shared/dbu/effects/schema'
import { createHomebrewDuel, EffectTestDriver } from '../support/effects'

/** Hero, who has `effects`, and Friend are on one side. They stand 1 and 6 Squares from Rival and Friend. */
function createSkirmish(effects: Effect[]) {
  const driver = new EffectTestDriver()
  const traitId = driver.addHomebrewTrait('Knack', effects)
  const hero = driver.addNpc('Hero', 10, { traits: [{ id: traitId }] })
  const [friend, rival] = [driver.addNpc('Friend'), driver.addNpc('Rival')]
  const encounter = driver.run('encounter.create', { name: 'Skirmish', grid: { width: 12, height: 12 } })
  const rows = [
    [hero, 'party', 1],
    [rival, 'enemies', 0],
    [friend, 'party', 7],
  ] as const
  rows.forEach(([id, sideId, x], index) => {
    driver.run('encounter.add', { encounter, id })
    driver.run('encounter.move', { encounter, id, to: { x, y: 11 } })
    driver.run('encounter.initiative', { encounter, id, initiative: 30 - index })
    driver.run('encounter.setSide', { encounter, id, sideId })
  })
  driver.run('encounter.start', { id: encounter })
  driver.resolvePrompts()
  const getWound = (id: string) => getStatsInSituation(driver.reader, id, { facts: [] }).wounds.physical.total
  return { driver, hero, friend, rival, traitId, encounter, getWound }
}

describe('attachments', () => {
  it('adds an attached rank to the declared ones, up to the top rank, for the attacker only', () => {
    const { driver, hero } = createHomebrewDuel([{ id: '1', adjust: [{ attach: 'advantage:power-shot', ranks: 2 }] }])
    const listRanks = (stacks: number, fact: 'attacking' | 'attacked') =>
      listAttachments(
        getStatsInSituation(driver.reader, hero, {
          facts: [fact],
          attachments: [{ id: 'advantage:power-shot', stacks }],
        }),
      ).map((each) => each.stacks)
    expect([listRanks(1, 'attacking'), listRanks(2, 'attacking'), listRanks(1, 'attacked')]).toEqual([[3], [3], [1]])
  })

  it('reads the other character for `ofOther`, and compares Tiers', () => {
    const { driver, hero } = createHomebrewDuel([
      { id: '1', adjust: [{ stats: ['wound'], amount: 1, per: ['level'], ofOther: true }] },
      { id: '2', when: [{ value: 'tierDifference', min: 2 }], adjust: [{ stats: ['wound'], amount: 100 }] },
    ])
    const getWoundAgainst = (level: number) =>
      getStatsInSituation(driver.reader, hero, { facts: [], otherId: driver.addNpc('Other', level) }).wounds.physical
        .total
    expect([getWoundAgainst(4), getWoundAgainst(5)]).toEqual([5 + 4 + 100, 5 + 5])
    expect(driver.getStats(hero).wounds.physical.total).toBe(5)
  })
})

describe('groups', () => {
  const createAura = (range: number): Effect[] => [
    { id: '1', affects: { group: 'allies', range }, adjust: [{ stats: ['wound'], amount: 2, scale: 'T' }] },
  ]

  it('applies a passive to the Allies in range, and not to its owner or an Opponent', () => {
    const { hero, friend, rival, getWound } = createSkirmish(createAura(6))
    expect([hero, friend, rival].map(getWound)).toEqual([5, 5 + 6, 5])
    const distant = createSkirmish(createAura(5))
    expect(distant.getWound(distant.friend)).toBe(5)
  })

  it('ends the passive when its owner is Defeated', () => {
    const { driver, hero, friend, getWound } = createSkirmish(createAura(6))
    driver.run('dbu.damage', { id: hero, amount: 268, attack: false })
    expect(getWound(friend)).toBe(5)
  })

  it('repeats an operation for each member of the group, with no target', () => {
    const { driver, hero, friend, rival, traitId } = createSkirmish([
      {
        id: '1',
        on: ['activate'],
        affects: { group: 'everyone' },
        do: [{ op: 'lose', pool: 'ki', amount: 8, onOther: true }],
      },
    ])
    driver.useEffect(hero, `${traitId}#1`)
    expect([hero, friend, rival].map((id) => driver.getStats(id).ki)).toEqual([158, 150, 150])
  })

  it('triggers on an Ally’s event, and not on its owner’s or an Opponent’s', () => {
    const { driver, hero, friend, rival } = createSkirmish([
      {
        id: '1',
        on: ['lifeLost'],
        watches: 'allies',
        automatic: true,
        do: [{ op: 'lose', pool: 'ki', amount: 1, per: ['damage'] }],
      },
    ])
    for (const [id, amount] of [
      [hero, 1],
      [rival, 2],
      [friend, 4],
    ] as const)
      driver.run('dbu.damage', { id, amount, attack: false })
    expect(driver.getStats(hero).ki).toBe(158 - 4)
  })

  it('ends a mark with its duration', () => {
    const { driver, hero, rival, traitId } = createHomebrewDuel([
      { id: '1', on: ['activate'], do: [{ op: 'mark', id: 'resource:enemy', until: 'thisTurn' }] },
    ])
    driver.useEffect(hero, `${traitId}#1`, { targetId: rival })
    expect(driver.getState(hero).marks).toEqual({ 'resource:enemy': rival })
    driver.run('encounter.next', { round: 1, turn: hero })
    expect(driver.getState(hero).marks).toEqual({})
  })
})

const WOUND: Effect['adjust'] = [{ stats: ['wound'], amount: 1 }]
it.each<[string, Omit<Effect, 'id'>]>([
  ['For your Allies within 4 Squares: +1 Wound', { affects: { group: 'allies', range: 4 }, adjust: WOUND }],
  [
    'When an Ally is hit (optional): that Ally regains 1 Ki',
    { on: ['hitTaken'], watches: 'allies', do: [{ op: 'regain', pool: 'ki', amount: 1, onOther: true }] },
  ],
  [
    'When you use the Hype Maneuver (optional): move up to 2 Squares',
    { on: ['maneuverUsed'], when: [{ subject: 'maneuver:hype' }], do: [{ op: 'move', amount: 2 }] },
  ],
  ['Against anyone who is smaller than you: +1 Wound', { when: [{ value: 'sizeDifference', min: 1 }], adjust: WOUND }],
  ['Against an Ally: +1 Wound', { when: [{ is: 'ally' }], adjust: WOUND }],
  [
    'For an Armed attack: the attack gains the Knockback Advantage',
    { when: [{ is: 'armed' }], adjust: [{ attach: 'advantage:knockback' }] },
  ],
  [
    '+½ of the other character’s Soak to the Soak that the attack ignores',
    { adjust: [{ stats: ['soak-ignored'], amount: 1, per: ['soak'], ofOther: true, divisor: 2 }] },
  ],
])('is formatted as “%s”', (expected, fields) => {
  expect(formatEffect(new EffectTestDriver().reader, { id: '1', ...fields })).toBe(expected)
})
