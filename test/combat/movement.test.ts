import { describe, expect, it } from 'vitest'
import { createAutomatic, createPassive, FIGHTER } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'
import { GridTestDriver } from '../support/grid'

/** It is the turn of Ann, who is at (5, 5). */
function createFight(boPosition: [number, number] = [20, 15], annEffects: object[] = []) {
  const driver = new GridTestDriver()
  const [ann, bo] = [driver.addFighter('Ann', annEffects), driver.addFighter('Bo')]
  driver.startOnGrid({ [ann]: [5, 5], [bo]: boPosition })
  const getKiSpent = () => FIGHTER.ki - driver.getStats(ann).ki
  const getRefusal = (x: number, y: number, fields = {}) =>
    captureFailure(() => driver.moveTo(ann, x, y, fields)).message
  return { driver, ann, bo, getKiSpent, getRefusal }
}

describe('costs', () => {
  it.each([
    [4, false, 0],
    [5, false, 9],
    [4, true, 6],
    [7, true, 15],
  ])('GRD-7 a move of %i Squares (Rapid: %s) costs 1 Action and %i Ki at Tier 3', (squares, isRapid, kiCost) => {
    const { driver, ann, getKiSpent } = createFight()
    const { ranges } = driver.runQuery('dbu.movement', { id: ann, isRapid })
    expect(ranges.find((range) => range.squares >= squares).kiCost).toBe(kiCost)
    driver.moveTo(ann, 5 + squares, 6, { isRapid })
    expect([driver.getPosition(ann), driver.getCombatant(ann).actions]).toEqual([[5 + squares, 6], 2])
    expect(getKiSpent()).toBe(kiCost)
  })

  it('GRD-7 rejects a distance beyond the Speed, a third move, and a character who cannot move', () => {
    const { driver, ann, getRefusal } = createFight()
    expect(getRefusal(13, 5)).toBe('That takes 8 Squares, and Ann’s Boosted Speed is 7.')
    expect(getRefusal(10, 5, { speed: 'normal' })).toBe('That takes 5 Squares, and Ann’s Normal Speed is 4.')
    for (const x of [6, 7]) driver.moveTo(ann, x, 5)
    expect(getRefusal(8, 5)).toContain('already used Movement')
    expect(createFight([20, 15], [createPassive({ flag: 'noMovement' })]).getRefusal(6, 5)).toContain('cannot move')
  })

  it('GRD-7 Rapid Movement gives +1(T) Strike until the turn ends', () => {
    const { driver, ann } = createFight()
    const getBonuses = () =>
      (['strike', 'dodge'] as const).map((stat) => driver.getStats(ann).effects.compute([], stat).total)
    driver.moveTo(ann, 6, 5, { isRapid: true })
    expect(getBonuses()).toEqual([3, 0])
    driver.nextTurn()
    expect(getBonuses()).toEqual([0, 0])
  })

  it('GRD-7 dragging a token costs nothing, provokes nobody and ignores terrain', () => {
    const { driver, ann } = createFight([6, 5])
    driver.paintTerrain('5', [25, 5])
    driver.run('encounter.move', { encounter: driver.encounter.id, id: ann, to: { x: 25, y: 5 } })
    expect([driver.getPosition(ann), driver.getCombatant(ann).actions, driver.prompt]).toEqual([[25, 5], 3, null])
  })

  it('GRD-7 emits `moved` with the distance', () => {
    const drain = createAutomatic('moved', { do: [{ op: 'lose', pool: 'ki', amount: 1, per: ['squaresMoved'] }] })
    const { driver, ann, getKiSpent } = createFight([20, 15], [drain])
    driver.moveTo(ann, 8, 6)
    expect(getKiSpent()).toBe(3)
  })
})

describe('paths', () => {
  const listColumn = (x: number, fromY: number, toY: number) =>
    Array.from({ length: toY - fromY + 1 }, (_, index): [number, number] => [x, fromY + index])

  it('GRD-7 counts difficult ground twice', () => {
    const { driver, getRefusal } = createFight()
    driver.paintTerrain('~', ...listColumn(6, 0, 19), ...listColumn(7, 0, 19))
    expect(getRefusal(8, 5, { speed: 'normal' })).toContain('That takes 5 Squares')
  })

  it('GRD-7 goes around a wall, and cannot end in it or cross a closed one', () => {
    const { driver, getRefusal } = createFight()
    driver.paintTerrain('2', ...listColumn(6, 0, 7))
    expect(getRefusal(7, 5, { speed: 'normal' })).toContain('That takes 6 Squares')
    expect(getRefusal(6, 5)).toContain('No path')
    // The second half touches the first only at a corner.
    driver.paintTerrain('2', ...listColumn(7, 8, 19))
    expect(getRefusal(7, 5)).toContain('No path')
  })

  it('GRD-7 crosses an Ally but not an Opponent, and ends on neither', () => {
    const { driver, ann, bo, getRefusal } = createFight([6, 5])
    driver.paintTerrain('2', ...listColumn(6, 0, 4), ...listColumn(6, 6, 19))
    expect(getRefusal(7, 5)).toContain('No path')
    driver.setSide('party', ann, bo)
    expect(getRefusal(6, 5)).toContain('No path')
    driver.moveTo(ann, 9, 5)
    expect([driver.getPosition(ann), driver.prompt]).toEqual([[9, 5], null])
  })
})

describe('Exploit', () => {
  it('GRD-7 is not provoked within Melee Range, nor by an Ally', () => {
    const { driver, ann, bo } = createFight([6, 5])
    driver.moveTo(ann, 6, 4)
    expect(driver.prompt).toBeNull()
    driver.setSide('party', ann, bo)
    driver.moveTo(ann, 3, 4)
    expect([driver.getPosition(ann), driver.prompt]).toEqual([[3, 4], null])
  })

  /** Ann's path along row 5 passes Bo, and leaves his Melee Range after (8, 5). */
  function passBo(fields = {}) {
    const fight = createFight([7, 6])
    fight.driver.moveTo(fight.ann, 11, 5, fields)
    expect([fight.driver.prompt.title, fight.driver.getPosition(fight.ann)]).toEqual([
      'Ann provokes an Exploit',
      [8, 5],
    ])
    return fight
  }

  /** Picks the first attack on offer, and goes on to its Clash. */
  function startExploit(driver: GridTestDriver) {
    const [{ key, options }] = driver.prompt.fields
    driver.answerPrompt({ choices: { [key]: options[1].value } })
    while (!driver.prompt.contest) driver.answerPrompt({})
  }

  it('GRD-7 lets the move go on if it is declined', () => {
    const { driver, ann } = passBo()
    driver.answerPrompt({ declined: true })
    expect([driver.getPosition(ann), driver.prompt]).toEqual([[11, 5], null])
  })

  it.each([
    [20, [8, 5]],
    [1, [11, 5]],
  ])('GRD-7 with a Wound of %i against Soak 5 leaves the mover at %o', (wound, position) => {
    const { driver, ann } = passBo()
    startExploit(driver)
    driver.declareWin()
    driver.answerWithTotals(wound)
    expect([driver.getPosition(ann), driver.prompt]).toEqual([position, null])
  })

  it('GRD-7 meets +1(T) Dodge from Rapid Movement', () => {
    const dodgeBonuses = [false, true].map((isRapid) => {
      const { driver } = passBo({ isRapid })
      startExploit(driver)
      return driver.getRollBonuses()[1]
    })
    expect(dodgeBonuses).toEqual([5, 8])
  })

  it('GRD-7 without a grid is provoked by the Opponents whom the table names', () => {
    const driver = new GridTestDriver()
    const { ann, bo } = driver.startDuel()
    driver.setSide('party', ann)
    driver.setSide('enemies', bo)
    driver.run('dbu.move', { id: ann, speed: 'boosted' })
    expect([driver.getLogLines().at(-1), driver.getStats(ann).ki]).toEqual(['Ann moves 7 Squares.', FIGHTER.ki - 9])
    driver.run('dbu.move', { id: ann, leftOpponentIds: [bo] })
    expect(driver.prompt.title).toBe('Ann provokes an Exploit')
  })
})

describe('free moves', () => {
  const DASH = { id: 'dash', on: ['activate'], do: [{ op: 'move', amount: 2 }] }

  it('GRD-7 offers the reachable Squares, for no cost and with no Exploit', () => {
    const { driver, ann } = createFight([6, 5], [DASH])
    driver.activateEffect(ann, 'dash')
    expect(driver.prompt.place.options).toHaveLength(5 * 5 - 1)
    driver.answerPrompt({ square: { x: 3, y: 5 } })
    expect([driver.getPosition(ann), driver.getCombatant(ann).actions, driver.prompt]).toEqual([[3, 5], 3, null])
  })

  it('GRD-7 asks nothing of a character who cannot move', () => {
    const { driver, ann } = createFight([6, 5], [DASH, createPassive({ flag: 'noMovement' })])
    driver.activateEffect(ann, 'dash')
    expect([driver.prompt, driver.getLogLines().at(-1)]).toEqual([null, 'Ann cannot move: Ann Trait.'])
  })
})

describe('Blockade', () => {
  it('GRD-11 on a win moves next to the mover, who cannot move again this turn', () => {
    const { driver, ann, bo, getRefusal } = createFight([9, 5])
    driver.run('dbu.blockade', { id: bo, targetId: ann })
    driver.declareWin()
    driver.answerPrompt({ square: { x: 6, y: 5 } })
    expect([driver.getPosition(bo), FIGHTER.ki - driver.getStats(bo).ki]).toEqual([[6, 5], 6])
    expect([getRefusal(4, 5), driver.getCombatant(ann).actions]).toEqual(['Ann cannot move: Blockade.', 3])
  })

  it('GRD-11 on a loss provokes the mover’s Exploit', () => {
    const { driver, ann, bo } = createFight([6, 5])
    driver.run('dbu.blockade', { id: bo, targetId: ann })
    driver.declareLoss()
    expect(driver.prompt.title).toBe('Bo provokes an Exploit')
  })

  it('GRD-11 needs the mover within Normal Speed', () => {
    const { driver, ann, bo } = createFight([10, 5])
    expect(captureFailure(() => driver.run('dbu.blockade', { id: bo, targetId: ann })).rule).toBe('GRD-11')
  })
})
