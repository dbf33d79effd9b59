import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { getDistanceBetween } from '@main/rules/common/grid'
import { listAreaTargetIds, resolveArea } from '@main/rules/dbu/battlefield/areas'
import { getLongRange, getMeleeRange } from '@main/rules/dbu/combat/range'
import { toAreaTemplate, type Area } from '@shared/dbu/battlefield/area'
import { createAreaPredicate, isAimInRange, type AreaAim } from '@shared/grid/area'
import { listSquares } from '@shared/grid/footprint'
import { createPassive } from '../support/battle'
import { GridTestDriver } from '../support/grid'

const USER = { x: 20, y: 20, side: 1 }
const EAST = { square: { x: 25, y: 20 } }
const listCovered = (area: Area, aim: AreaAim = EAST, user = USER) =>
  listSquares({ x: 0, y: 0, side: 41 }).filter(createAreaPredicate(toAreaTemplate(area), user, aim))

describe('distance', () => {
  it('GRD-1 counts from the nearest Squares, with diagonals adjacent, and adds reach to Melee Range', () => {
    const driver = new GridTestDriver()
    const [ann, bo] = [driver.addFighter('Ann'), driver.addFighter('Bo')]
    const giant = driver.addFighter('Giant', [], { size: 'gigantic' })
    driver.startOnGrid({ [ann]: [0, 0], [bo]: [1, 1], [giant]: [5, 3] })
    const reader = driver.campaign.createReader()
    expect([bo, giant].map((id) => getDistanceBetween(reader, ann, id))).toEqual([1, 5])
    expect([ann, giant].map((id) => getMeleeRange(reader, id))).toEqual([1, 4])
  })

  it('GRD-2 starts Long Range at 9, plus 2 for each size above Large, plus effects', () => {
    const driver = new GridTestDriver()
    const ids = ['small', 'large', 'enormous', 'colossal'].map((size) => driver.addFighter(size, [], { size }))
    ids.push(driver.addFighter('Scout', [createPassive({ stats: ['long-range'], amount: 3 })]))
    expect(ids.map((id) => getLongRange(driver.campaign.createReader(), id))).toEqual([9, 9, 11, 15, 12])
  })

  it('GRD-2 limits the origin of a remote area', () => {
    const template = toAreaTemplate({ shape: 'sphere', isRemote: true }, 8)
    expect([28, 29].map((x) => isAimInRange(template, USER, { square: { x, y: 20 } }))).toEqual([true, false])
  })
})

describe('shapes', () => {
  it('GRD-3 makes a Sphere a block of radius 1, 3, 4, 5 or 6, Standard by default', () => {
    const magnitudes = ['minor', undefined, 'large', 'huge', 'destructive'] as const
    const counts = magnitudes.map((magnitude) => listCovered({ shape: 'sphere', magnitude }).length)
    expect(counts).toEqual([3 ** 2, 7 ** 2, 9 ** 2, 11 ** 2, 13 ** 2])
  })

  it('GRD-3 centres a Sphere on its user’s edge, or on the chosen Square', () => {
    expect(listCovered({ shape: 'sphere' }, EAST, { ...USER, side: 2 })).toEqual(listSquares({ x: 17, y: 17, side: 8 }))
    expect(listCovered({ shape: 'sphere', isRemote: true })).toEqual(listSquares({ x: 22, y: 17, side: 7 }))
  })

  it('GRD-4 runs a Line to the edge, 1, 3, 5 or 7 Squares wide', () => {
    const magnitudes = ['minor', 'standard', 'large', 'huge', 'destructive'] as const
    const counts = magnitudes.map((magnitude) => listCovered({ shape: 'line', magnitude }).length)
    expect(counts).toEqual([20, 20, 60, 100, 140])
    expect(listCovered({ shape: 'line', length: 2 }, { square: { x: 15, y: 15 } })).toEqual([
      { x: 18, y: 18 },
      { x: 19, y: 19 },
    ])
  })

  it('GRD-4 runs a centred Line both ways along a row or a column', () => {
    const squares = listCovered({ shape: 'line', isRemote: true }, { ...EAST, toward: { x: 26, y: 10 } })
    expect(squares).toEqual(Array.from({ length: 41 }, (_, y) => ({ x: 25, y })))
  })

  it('GRD-4 gives a Cone as many Squares as the Sphere has around its user', () => {
    const squares = listCovered({ shape: 'cone' })
    expect(squares.filter(({ x }) => x === 21).map(({ y }) => y)).toEqual([19, 20, 21])
    expect(squares).toHaveLength(48)
    expect(listCovered({ shape: 'cone', magnitude: 'huge' }, { square: { x: 19, y: 19 } })).toHaveLength(120)
  })

  it('GRD-4 always covers the Square that a Line points at, and one Square at each distance', () => {
    const coordinate = fc.integer({ min: 0, max: 40 })
    const property = fc.property(coordinate, coordinate, (x, y) => {
      fc.pre(x !== 20 || y !== 20)
      const squares = listCovered({ shape: 'line' }, { square: { x, y } })
      expect(squares).toContainEqual({ x, y })
      expect(squares).toHaveLength(20)
    })
    fc.assert(property, { seed: 1, numRuns: 60 })
  })
})

describe('targets', () => {
  function listTargetNames(userEffects: object[]) {
    const driver = new GridTestDriver()
    const user = driver.addFighter('User', userEffects)
    const [ally, far] = [driver.addFighter('Ally'), driver.addFighter('Far')]
    const giant = driver.addFighter('Giant', [], { size: 'enormous' })
    driver.startOnGrid({ [user]: [10, 4], [ally]: [13, 7], [far]: [14, 4], [giant]: [6, 0] })
    driver.setSide('third', user, ally)
    const [reader, stats] = [driver.campaign.createReader(), driver.getStats(user)]
    return listAreaTargetIds(reader, stats, resolveArea(stats, { shape: 'sphere' }))!.map((id) => reader.getName(id))
  }

  it('GRD-5 targets everyone inside but the user, Allies too unless they are spared', () => {
    expect(listTargetNames([])).toEqual(['Ally', 'Giant'])
    expect(listTargetNames([createPassive({ flag: 'sparesAllies' })])).toEqual(['Giant'])
    expect(listTargetNames([createPassive({ stats: ['magnitude'], amount: 1 })])).toEqual(['Ally', 'Far', 'Giant'])
  })

  it('GRD-6 adds a Magnitude for each size above Large, up to Destructive', () => {
    const driver = new GridTestDriver()
    const getMagnitude = (size: string, magnitude?: Area['magnitude']) =>
      resolveArea(driver.getStats(driver.addFighter(size, [], { size })), { shape: 'cone', magnitude }).magnitude
    expect([getMagnitude('large'), getMagnitude('enormous'), getMagnitude('gigantic')]).toEqual([
      'standard',
      'large',
      'huge',
    ])
    expect(getMagnitude('colossal', 'huge')).toBe('destructive')
  })
})
