import { describe, expect, it } from 'vitest'
import { countCounterActions } from '@main/rules/dbu/combat/action-economy'
import { createAutomatic, createPassive } from '../support/battle'
import { GridTestDriver } from '../support/grid'

const SHOVE = { id: 'shove', on: ['activate'], do: [{ op: 'move', amount: 4, onOther: true }] }

/** Ann, at (0, 5), can push Bo, at (1, 5), up to 4 Squares. Cy stands at `cyPosition`. */
function createFight({ annEffects = [], boEffects = [], cyPosition = [0, 0], hasGrid = true } = {}) {
  const driver = new GridTestDriver()
  const [ann, bo] = [driver.addFighter('Ann', [SHOVE, ...annEffects]), driver.addFighter('Bo', boEffects)]
  const cy = driver.addNpc('Cy', 5)
  if (hasGrid) driver.startOnGrid({ [ann]: [0, 5], [bo]: [1, 5], [cy]: cyPosition })
  else driver.startFirstTurn(ann, bo, cy)
  function pushBo(choices = {}) {
    driver.activateEffect(ann, 'shove', bo)
    driver.answerPrompt({ choices })
  }
  const getCounterActions = (id: string) => countCounterActions(driver.campaign.createReader(), id)
  return { driver, ann, bo, cy, pushBo, getCounterActions }
}

describe('pushes', () => {
  it('GRD-8 moves the target straight away, over difficult ground, and adds push-distance', () => {
    const { driver, bo, pushBo } = createFight({ annEffects: [createPassive({ stats: ['push-distance'], amount: 2 })] })
    driver.paintTerrain('~', [2, 5], [3, 5])
    pushBo()
    expect([driver.getPosition(bo), driver.getLifeLost(bo), driver.prompt]).toEqual([[7, 5], 0, null])
  })

  it('GRD-8 lets the pusher pick another direction and a shorter distance', () => {
    const { driver, ann, bo } = createFight()
    driver.activateEffect(ann, 'shove', bo)
    driver.answerPrompt({ choices: { direction: 'southEast', distance: '2' } })
    expect(driver.getPosition(bo)).toEqual([3, 7])
  })

  it('GRD-8 offers only directions that lead away, unless any is allowed', () => {
    const { driver, ann, bo } = createFight()
    driver.startPush({ id: bo, pusherId: ann, squares: 4, isUpTo: true })
    expect(driver.listOptionValues('direction')).toEqual(['away', 'northEast', 'southEast'])
  })

  it('GRD-8 ends at the edge of the grid without a Collision', () => {
    const { driver, bo, pushBo } = createFight({
      annEffects: [createPassive({ stats: ['push-distance'], amount: 90 })],
    })
    pushBo()
    expect([driver.getPosition(bo), driver.getLifeLost(bo)]).toEqual([[29, 5], 0])
  })

  it('GRD-8 leaves an immovable target where it is', () => {
    const { driver, ann, bo } = createFight({ boEffects: [createPassive({ flag: 'immovable' })] })
    driver.activateEffect(ann, 'shove', bo)
    expect([driver.getPosition(bo), driver.prompt]).toEqual([[1, 5], null])
  })

  it('GRD-8 is answered by “Roll all”, and undone exactly', () => {
    const { driver, ann, bo } = createFight()
    driver.paintTerrain('1', [4, 5])
    driver.activateEffect(ann, 'shove', bo)
    const before = driver.dumpRecords()
    driver.run('prompt.rollAll', { id: driver.prompt.id })
    expect([driver.getLifeLost(bo), driver.prompt]).toEqual([6, null])
    driver.campaign.undo()
    expect(driver.dumpRecords()).toEqual(before)
  })
})

describe('Collision with a Feature', () => {
  it.each([
    ['0', 3],
    ['1', 6],
    ['2', 12],
    ['5', 30],
  ] as const)('GRD-8 at Rank %s takes %i Life from a bT 3 target, and ends the push', (code, damage) => {
    const { driver, bo, pushBo } = createFight()
    driver.paintTerrain(code, [4, 5])
    pushBo()
    expect([driver.getPosition(bo), driver.getLifeLost(bo)]).toEqual([[3, 5], damage])
  })

  it('GRD-8 does not slip between two diagonal Features', () => {
    const { driver, bo, pushBo } = createFight()
    driver.paintTerrain('2', [3, 6], [2, 7])
    pushBo({ direction: 'southEast' })
    expect([driver.getPosition(bo), driver.getLifeLost(bo)]).toEqual([[2, 6], 12])
  })

  it('GRD-8 applies collision-dealt, then collision-taken, and emits both events', () => {
    const loseKi = { do: [{ op: 'lose', pool: 'ki', amount: 1 }] }
    const { driver, ann, bo, pushBo } = createFight({
      annEffects: [createPassive({ stats: ['collision-dealt'], factor: 2 }), createAutomatic('collisionDealt', loseKi)],
      boEffects: [createPassive({ stats: ['collision-taken'], amount: -5 }), createAutomatic('collided', loseKi)],
    })
    driver.paintTerrain('2', [4, 5])
    pushBo()
    expect([driver.getLifeLost(bo), driver.getStats(ann).ki, driver.getStats(bo).ki]).toEqual([19, 157, 157])
  })

  it('GRD-8 waits for an optional trigger that changes the damage', () => {
    const brace = { on: ['collided'], adjust: [{ stats: ['collision-taken'], factor: 0.5 }] }
    const { driver, bo, pushBo } = createFight({ boEffects: [brace] })
    driver.paintTerrain('2', [4, 5])
    pushBo()
    expect(driver.prompt.detail).toBe('Bo will lose 12 Life.')
    driver.takeOffer(bo)
    expect(driver.getLifeLost(bo)).toBe(6)
  })

  it('GRD-9 takes half the pusher’s Tier, rounded up, off the Feature, and removes it at 0 Life', () => {
    const { driver, pushBo } = createFight()
    driver.paintTerrain('3', [2, 5])
    pushBo()
    expect(driver.encounter).toMatchObject({ featureDamage: { '2,5': 2 }, terrain: ['', '', '', '', '', '..3'] })
    pushBo()
    expect([driver.encounter.terrain, driver.encounter.featureDamage]).toEqual([undefined, undefined])
  })
})

describe.each([true, false])('worked example 7 (grid: %s)', (hasGrid) => {
  it.each([
    ['no', 24],
    ['yes', 12],
  ])(
    'GRD-8 a Thrust of 4 Squares into stone, with Sudden Stop “%s”, costs a bT 3 target %i Life',
    (suddenStop, damage) => {
      const { driver, ann, bo } = createFight({ hasGrid })
      if (hasGrid) driver.paintTerrain('2', [3, 5])
      driver.startPush({ id: bo, pusherId: ann, squares: 4, doublesCollision: true })
      driver.answerPrompt({ choices: { suddenStop, ...(!hasGrid && { obstacle: 'rank:2' }) } })
      expect(driver.getLifeLost(bo)).toBe(damage)
    },
  )
})

describe('Sudden Stop', () => {
  it('GRD-8 takes half Might off the distance, and halves the damage', () => {
    const { driver, bo, pushBo, getCounterActions } = createFight()
    driver.paintTerrain('2', [3, 5])
    pushBo({ suddenStop: 'yes' })
    expect([driver.getLifeLost(bo), getCounterActions(bo)]).toEqual([6, 0])
  })

  it('GRD-8 grants the Movement Maneuver if nothing is hit', () => {
    const { driver, bo, pushBo } = createFight()
    driver.paintTerrain('2', [4, 5])
    pushBo({ suddenStop: 'yes' })
    expect([driver.getPosition(bo), driver.getLifeLost(bo)]).toEqual([[3, 5], 0])
    driver.moveTo(bo, 3, 8)
    expect([driver.getPosition(bo), driver.getCombatant(bo).actions]).toEqual([[3, 8], 3])
  })

  it('GRD-8 is not offered to a target who cannot use Counter Maneuvers', () => {
    const { driver, ann, bo } = createFight({ boEffects: [createPassive({ flag: 'noCounters' })] })
    driver.activateEffect(ann, 'shove', bo)
    expect(driver.listOptionValues('suddenStop')).toBeUndefined()
  })
})

describe('Collision with a character', () => {
  function pushBoAtCy(reaction: string, declared?: 'won' | 'lost') {
    const fight = createFight({ cyPosition: [4, 5] })
    fight.pushBo()
    fight.driver.answerPrompt({ choices: { reaction }, ...(declared && { declared }) })
    const { driver, bo, cy, getCounterActions } = fight
    return {
      positions: [bo, cy].map((id) => driver.getPosition(id).join()),
      damage: [bo, cy].map((id) => driver.getLifeLost(id)),
      prone: [bo, cy].map((id) => 'Prone' in driver.getConditions(id)),
      counterActions: getCounterActions(cy),
    }
  }
  // Bo has bT 3, and Cy bT 2.
  const COLLIDED = { positions: ['3,5', '4,5'], damage: [12, 8], prone: [true, true] }
  const UNHARMED = { damage: [0, 0], prone: [false, false], counterActions: 0 }

  it('GRD-9 deals Rank 2 damage to both, each at their own bT, and knocks both Prone', () => {
    expect(pushBoAtCy('none')).toEqual({ ...COLLIDED, counterActions: 1 })
  })

  it('GRD-9 lets the one in the way step aside for a Counter Action', () => {
    expect(pushBoAtCy('stepAside')).toEqual({ ...UNHARMED, positions: ['5,5', '4,4'] })
  })

  it('GRD-9 lets the one in the way stop the body by winning a Might Clash', () => {
    expect(pushBoAtCy('catch', 'won')).toEqual({ ...UNHARMED, positions: ['3,5', '4,5'] })
    expect(pushBoAtCy('catch', 'lost')).toEqual({ ...COLLIDED, counterActions: 0 })
  })
})

describe('without a grid', () => {
  it('GRD-8 lets the table name the obstacle, which is nothing by default', () => {
    const { driver, bo, pushBo } = createFight({ hasGrid: false })
    pushBo()
    expect(driver.getLifeLost(bo)).toBe(0)
    pushBo({ obstacle: 'rank:3' })
    expect(driver.getLifeLost(bo)).toBe(18)
  })

  it('GRD-9 lets the table name a character', () => {
    const { driver, bo, cy, pushBo } = createFight({ hasGrid: false })
    pushBo({ obstacle: cy })
    driver.answerPrompt({})
    expect([bo, cy].map((id) => driver.getLifeLost(id))).toEqual([12, 8])
  })
})
