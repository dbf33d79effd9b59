// Life, Ki, Capacity and gem hp when their maximums change.
import { beforeEach, describe, expect, it } from 'vitest'
import { DbuTestDriver, createTransformationPick } from '../support/dbu'
import { GemTestDriver } from '../support/gems'

const SCORES_OF_FOUR = [4, 4, 4, 4, 4, 4, 4]
let driver: DbuTestDriver
let id: string

// Life is 48 + 22 a level at Tenacity 5 with no race: 268 at level 10. Ki is 158 and Capacity 56.
beforeEach(() => {
  driver = new DbuTestDriver()
  id = driver.addNpc('Bo')
})

const getLife = (characterId = id) => [driver.getSheet(characterId).life, driver.getSheet(characterId).maxLife.total]
const getKi = (characterId = id) => [driver.getSheet(characterId).ki, driver.getSheet(characterId).maxKi.total]
const setKi = (ki: number, characterId = id) => driver.editCharacter(characterId, ({ state }) => (state.ki = ki))
const setBonus = (stat: string, amount: number, on: boolean) =>
  driver.editBuild(id, { bonuses: [{ label: 'Curse', stat, amount, scale: 'flat', on }] })

describe('CMB-16: a Form’s Ki Multiplier', () => {
  const createSaiyan = () =>
    driver.addNpc(
      'Cy',
      10,
      { race: 'saiyan', transformations: [createTransformationPick('super-saiyan-1')] },
      SCORES_OF_FOUR,
    )

  it('grows a pool that leaving the Form left full', () => {
    const cy = createSaiyan()
    driver.enterTransformation(cy, 'super-saiyan-1')
    driver.run('dbu.spend', { id: cy, label: '', actions: 0, ki: 36 })
    driver.run('dbu.revert', { id: cy, transformation: 'transformation:super-saiyan-1' })
    expect(getKi(cy)).toEqual([158, 158])
    driver.enterTransformation(cy, 'super-saiyan-1')
    expect(getKi(cy)).toEqual([395, 395])
  })

  it.each([
    [158, 395],
    [157, 157],
  ])('turns a typed %i of 158 Ki into %i', (typed, expected) => {
    const cy = createSaiyan()
    setKi(typed, cy)
    driver.enterTransformation(cy, 'super-saiyan-1')
    expect(getKi(cy)).toEqual([expected, 395])
  })

  it('adds no Ki while turns are counted', () => {
    const cy = createSaiyan()
    driver.startGridlessEncounter(cy)
    driver.enterTransformation(cy, 'super-saiyan-1')
    driver.declareWin()
    expect(getKi(cy)).toEqual([158, 395])
  })
})

describe('CMB-16: a changing maximum never heals', () => {
  it.each([
    { damage: 120, healing: 1, expected: 148 },
    { damage: 168, healing: 50, expected: 118 },
    { damage: 0, healing: 1, expected: 268 },
  ])('Life: $damage damage, then $healing healing under −150 Max Life', ({ damage, healing, expected }) => {
    driver.dealDamage(id, damage)
    driver.resolvePrompts()
    setBonus('life', -150, true)
    driver.run('dbu.heal', { id, amount: healing })
    expect(getLife()).toEqual([118, 118])
    setBonus('life', -150, false)
    expect(getLife()).toEqual([expected, 268])
  })

  it('Ki: healing Life and a short rest leave it, and a full rest fills it', () => {
    setKi(100)
    setBonus('ki', -100, true)
    driver.run('dbu.heal', { id, amount: 1 })
    driver.run('character.rest', { ids: [id], rest: 'hour' })
    setBonus('ki', -100, false)
    expect(getKi()).toEqual([100, 158])
    setBonus('ki', -100, true)
    driver.run('character.rest', { ids: [id], rest: 'full' })
    setBonus('ki', -100, false)
    expect(getKi()).toEqual([158, 158])
  })

  it('gem hp: healing under a lowered Base Health', () => {
    const gems = new GemTestDriver()
    const ruby = gems.addGem('Ruby')
    const setBaseHealth = (baseHealth: number) =>
      gems.run('entry.save', {
        id: 'gemstone:ruby',
        entry: { ...gems.campaign.createReader().findEntry('gemstone:ruby'), baseHealth },
      })
    setBaseHealth(40)
    gems.reduceHpTo(ruby, 25)
    setBaseHealth(20)
    gems.run('gem.heal', { id: ruby, amount: 1 })
    setBaseHealth(40)
    expect(gems.getSheet(ruby).hp).toBe(25)
  })
})

describe('CMB-17: a level adds its gain', () => {
  it('by Level up or by an edit, and a lost level takes it back', () => {
    driver.dealDamage(id, 1)
    setKi(150)
    driver.run('dbu.levelUp', { ids: [id] })
    expect([getLife(), getKi()]).toEqual([
      [289, 290],
      [162, 170],
    ])
    driver.editBuild(id, { level: 10 })
    expect([getLife(), getKi()]).toEqual([
      [267, 268],
      [150, 158],
    ])
    driver.editBuild(id, { level: 12 })
    expect(getLife()).toEqual([311, 312])
  })

  it('to a Fusion, whose level follows its members’', () => {
    const fusion = driver.fuse([id, driver.addNpc('Al')])
    driver.dealDamage(fusion, 1)
    const [, before] = getLife(fusion)
    driver.run('dbu.levelUp', { ids: [fusion] })
    const [life, max] = getLife(fusion)
    expect(max).toBeGreaterThan(before)
    expect(life).toBe(max - 1)
  })

  it('but neither ends nor causes a Defeat', () => {
    driver.dealDamage(id, 268)
    driver.run('dbu.levelUp', { ids: [id] })
    expect(getLife()).toEqual([0, 290])
    driver.run('dbu.heal', { id, amount: 5 })
    driver.editBuild(id, { level: 10 })
    expect(getLife()).toEqual([1, 268])
  })
})

it.each(['hour', 'full'])('CMB-12: a rest (%s) refills Capacity', (rest) => {
  driver.editCharacter(id, ({ state }) => (state.capacitySpent = 30))
  expect(driver.getSheet(id).capacity).toBe(26)
  driver.run('character.rest', { ids: [id], rest })
  expect(driver.getSheet(id).capacity).toBe(56)
})
