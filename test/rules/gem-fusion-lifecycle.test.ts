import { beforeEach, describe, expect, test } from 'vitest'
import { GemTestDriver } from '../support/gems'
import { captureFailure } from '../support/campaign-driver'

let driver: GemTestDriver
beforeEach(() => void (driver = new GemTestDriver()))
const getStatTotals = (id: string) =>
  ['baseHealth', 'size', 'baseArms', 'meleeDamage'].map((key) => driver.getSheet(id)[key].total)
const addRubies = (count: number) => Array.from({ length: count }, (_, index) => driver.addGem(`Ruby ${index}`))

describe('the lifecycle of a fusion', () => {
  test('GEM-11: an act is overruled only by a higher sum, of those who choose to counter, once a turn', () => {
    const [a, b, c] = [driver.addGem('A', 'ruby', 2), driver.addGem('B', 'ruby', 1), driver.addGem('C', 'ruby', 9)]
    const id = driver.fuse([a, b, c])
    const attemptAction = () => driver.run('gem.act', { id, actor: a, what: '' })
    for (const [face, expected] of [
      [1, 'goes through'],
      [2, 'overruled'],
    ] as const) {
      attemptAction()
      driver.answerWithFaces([10], [1], [face])
      expect(driver.getLogLines().at(-1)).toContain(expected)
    }
    driver.startGridlessEncounter(id)
    attemptAction()
    driver.answerPrompt({ choices: { [c]: 'allows' }, rolls: [{ faces: [10] }, { faces: [11] }] })
    expect([driver.getLogLines().at(-1), driver.getCombatant(id).actions, captureFailure(attemptAction).rule]).toEqual([
      expect.stringContaining('goes through'),
      2,
      'GEM-11',
    ])
  })

  test('GEM-12: she makes a new Combat Roll, and first acts in the next round', () => {
    const [a, b, other] = addRubies(3)
    driver.startGridlessEncounter(a, other, b)
    const id = driver.fuse([a, b])
    expect(driver.prompt.contest.actors[0]).toMatchObject({ who: { id }, label: 'Combat Roll' })
    driver.answerWithTotals(1)
    expect(driver.encounter.turn).toBe(other)
    driver.nextTurn()
    expect([driver.encounter.round, driver.encounter.turn]).toEqual([2, other])
    driver.nextTurn()
    expect(driver.encounter.turn).toBe(id)
  })

  test('GEM-13: joining is tested as the whole; failure changes nothing, and success adds the newcomer’s hp', () => {
    const [a, b, jasper] = [...addRubies(2), driver.addGem('Jasper', 'jasper')]
    const id = driver.fuse([a, b])
    driver.reduceHpTo(id, 41)
    const before = driver.dumpRecords()
    driver.attemptFusion([id, jasper], { instigator: jasper })
    expect(driver.prompt.contest).toMatchObject({ target: 42, actors: [{ who: { id: a } }, { who: { id: b } }] })
    driver.declareLoss()
    expect(driver.dumpRecords()).toEqual(before)
    const joinedFusion = driver.fuse([id, jasper])
    expect(driver.getSheet(joinedFusion)).toMatchObject({ hp: 91, fusion: { type: 'hetero' } })
    expect(driver.getSheet(driver.fuse([joinedFusion, driver.fuse(addRubies(2))])).fusion.components).toHaveLength(5)
  })

  test('GEM-14: against resistance she needs more than their sum; a tie keeps her in', () => {
    const [a, b, c] = driver.addExampleGems()
    driver.fuse([a, b, c])
    for (const [face, isStillFused] of [
      [10, true],
      [11, false],
    ] as const) {
      driver.leave(a, false)
      driver.answerWithFaces([face], [4], [6])
      expect(Boolean(driver.getHolderId(a))).toBe(isStillFused)
    }
  })

  test.each([
    [100, 25, 75],
    [20, 9, 11],
    [120, 30, 90],
  ])('GEM-15: from %i hp she takes %i and leaves %i', (hp, share, remainingHp) => {
    const [a, b, c] = driver.addExampleGems()
    const id = driver.fuse([a, b, c])
    if (hp < 120) driver.reduceHpTo(id, hp)
    driver.leave(a)
    expect([
      driver.getSheet(a).hp,
      driver.getSheet(driver.getHolderId(b)).hp,
      getStatTotals(driver.getHolderId(c)),
    ]).toEqual([share, remainingHp, [90, 1, 4, 8]])
  })

  test('GEM-15: a remainder under 1 hp poofs; a last gem has at least 9; equal shares stop at Base Health', () => {
    const [a, b, c] = driver.addExampleGems()
    driver.reduceHpTo(driver.fuse([a, b, c]), 9)
    driver.startGridlessEncounter(driver.getHolderId(a))
    driver.leave(a)
    expect(
      [a, b, c].map((id) => [driver.getHolderId(id), driver.getSheet(id).hp, driver.getSheet(id).owesTurn]),
    ).toEqual([
      [undefined, 9, false],
      [undefined, 9, true],
      [undefined, 9, true],
    ])

    const [d, e] = addRubies(2)
    driver.reduceHpTo(driver.fuse([d, e]), 12)
    driver.leave(d)
    expect([driver.getSheet(e).hp, driver.getSheet(e).owesTurn]).toEqual([9, false])

    driver.updateSettings({ hpShare: 'equal' })
    const trio = driver.addExampleGems()
    driver.run('gem.part', { id: driver.fuse(trio) })
    expect(trio.map((id) => driver.getSheet(id).hp)).toEqual([30, 40, 40])
  })

  test('GEM-15: those who stay keep the turn; her weapon dissolves, and she does not act twice', () => {
    const [a, b, c] = ['A', 'B', 'C'].map((name) =>
      driver.addGem(name, 'ruby', 0, { weapons: [{ id: 'weapon:spear', abilities: [] }] }),
    )
    const id = driver.fuse([a, b, c])
    driver.startEncounter('Grid', [[id, 10, 4, 4]])
    driver.run('gem.summon', { id, weapons: [a, b].map((gem) => `${gem}/weapon:spear`) })
    driver.leave(a)
    expect(driver.prompt.place.options).toHaveLength(16)
    driver.answerPrompt()
    driver.answerWithTotals(1)
    const remainingFusion = driver.getHolderId(b)
    expect([
      driver.encounter.turn,
      driver.getCombatant(remainingFusion).actions,
      driver.getSheet(remainingFusion).summoned,
    ]).toEqual([remainingFusion, 1, []])
    driver.nextTurn()
    expect([driver.encounter.round, driver.encounter.turn]).toEqual([2, remainingFusion])
  })

  test('GEM-16: each lands on a tile that she covered, with 9 hp and no Poofing Roll, and skips a turn', () => {
    const [a, b, c, other] = addRubies(4)
    driver.startEncounter('Grid', [
      [other, 20, 9, 9],
      [a, 9, 3, 3],
      [b, 8, 4, 3],
      [c, 7, 3, 4],
    ])
    driver.nextTurn()
    driver.attemptFusion([a, b, c])
    const id = driver.answerPrompt({ declared: 'won', square: { x: 3, y: 3 } })
    driver.answerWithTotals(5)
    driver.reduceHpTo(id, 0)
    expect(driver.prompt).toBeNull()
    for (const gem of [a, b, c])
      expect([driver.getSheet(gem).hp, driver.getCombatant(gem).position]).toEqual([
        9,
        { x: expect.toBeOneOf([3, 4]), y: expect.toBeOneOf([3, 4]) },
      ])
    driver.nextTurn()
    expect([driver.encounter.round, driver.encounter.turn]).toEqual([3, other])
    driver.nextTurn()
    expect(driver.encounter.turn).toBe(a)
  })

  test('GEM-16: a tile takes two, the rest land on the nearest, and an owed turn carries into a fusion', () => {
    const [a, b, other] = addRubies(3)
    const id = driver.fuse([a, b])
    driver.startEncounter('Grid', [
      [other, 20, 3, 3],
      [id, 9, 3, 3],
    ])
    driver.reduceHpTo(id, 0)
    driver.run('prompt.rollAll', { id: driver.prompt.id })
    expect(
      [a, b].map((gem) =>
        Math.max(Math.abs(driver.getCombatant(gem).position.x - 3), Math.abs(driver.getCombatant(gem).position.y - 3)),
      ),
    ).toEqual([0, 1])
    expect(driver.getSheet(driver.fuse([other, a])).owesTurn).toBe(true)
  })

  test('GEM-17: she comes out with her Base Number of Arms', () => {
    const [a, b] = addRubies(2)
    driver.editCharacter(a, ({ state }) => (state.arms = 1))
    driver.run('gem.part', { id: driver.fuse([a, b]) })
    expect(driver.getSheet(a).arms).toBe(2)
  })

  test('GEM-18: each component gets the whole award, once, and the fusion none', () => {
    const [a, b] = addRubies(2)
    const id = driver.fuse([a, b])
    driver.run('gem.award', { ids: [id, a], label: '', pp: 5 })
    expect([driver.getSheet(a).pp.earned.total, driver.getSheet(b).pp.earned.total, driver.getSheet(id).pp]).toEqual([
      37,
      37,
      null,
    ])
  })

  test('partners are ranked by their chance', () => {
    const [leader] = [
      driver.addGem('Leader'),
      driver.addGem('Shy', 'ruby', 1),
      driver.addGem('Bold', 'ruby', 3),
      driver.addGem('Other', 'jasper', 9),
    ]
    expect(
      driver
        .runQuery('gem.rank', { parts: [leader], by: 'chance', offset: 0 })
        .rows.map(({ who, value }) => [who.name, value]),
    ).toEqual([
      ['Bold', expect.closeTo(0.45)],
      ['Shy', expect.closeTo(0.35)],
      ['Other', expect.closeTo(0.05)],
    ])
  })
})
