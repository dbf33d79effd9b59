import { beforeEach, describe, expect, test } from 'vitest'
import { getBaseTier, getLevelGrants } from '@main/rules/dbu/derive/progression'
import { getCategoryDice } from '@main/rules/dbu/derive/rolls'
import { DbuTestDriver, createTransformationPick, createApparel, createTechnique } from '../support/dbu'
import { captureFailure } from '../support/campaign-driver'

let driver: DbuTestDriver
beforeEach(() => void (driver = new DbuTestDriver()))
const getTotals = (id: string, ...keys: string[]) => keys.map((key) => driver.getSheet(id)[key].total)
const listWarnings = (id: string) => driver.getSheet(id).warnings.map(({ text }) => text)

describe('homebrew', () => {
  test('editing homebrew changes every sheet, a switch gates an effect, and deleting loses nothing', () => {
    const entry = {
      kind: 'trait',
      name: 'Stone Skin',
      tier: 'secondary',
      effects: [
        { id: '1', adjust: [{ stats: ['soak'], amount: 2, scale: 'T' }] },
        { id: '2', when: [{ toggle: 'angry' }], adjust: [{ stats: ['strike'], amount: 1, scale: 'PL' }] },
      ],
      toggles: [{ id: 'angry', name: 'Angry' }],
    }
    const trait = driver.run('entry.save', { entry })
    const id = driver.addNpc('Rock', 10, { traits: [{ id: trait }] })
    expect(getTotals(id, 'soak', 'strike')).toEqual([11, 7])
    driver.editCharacter(id, ({ state }) => (state.toggles = [driver.getSheet(id).toggles[0].key]))
    driver.run('entry.save', {
      id: trait,
      entry: { ...entry, effects: entry.effects.with(0, { id: '1', adjust: [{ stats: ['soak'], amount: 1 }] }) },
    })
    driver.run('entry.retire', { id: trait, retired: true })
    expect(getTotals(id, 'soak', 'strike')).toEqual([6, 17])
    expect(captureFailure(() => driver.run('entry.save', { id: 'race:saiyan', entry })).message).toMatch(/built-in/)
  })
})

describe('progression', () => {
  test('base Tiers and Dice Categories', () => {
    expect([1, 4, 5, 9, 10, 29, 30, 37].map(getBaseTier)).toEqual([1, 1, 2, 2, 3, 6, 7, 7])
    expect([0, 1, 2, 3, 4, 5, 6, 8].map(getCategoryDice)).toEqual([[], [4], [6], [8], [10], [10, 4], [10, 6], [10, 10]])
  })

  test('what each level grants', () => {
    const levels = Array.from({ length: 30 }, (_, index) => index + 1)
    const filterLevels = (predicate) => levels.filter((level) => predicate(getLevelGrants(level)))
    expect(filterLevels(({ perks }) => perks.length === 1)).toEqual([1, 2, 4, 6, 8, 11, 13, 16, 18, 21, 23, 26, 28])
    expect(filterLevels(({ talents, points }) => talents === 1 && points === 0)).toEqual([9, 14, 19, 24, 29])
    expect(filterLevels(({ perks, points, ranks }) => !perks.length && points === 2 && !ranks)).toEqual([
      3, 7, 12, 17, 22, 27,
    ])
    expect(filterLevels(({ ranks }) => ranks === 4)).toEqual([5, 10, 15, 20, 25])
    expect(getLevelGrants(1, { perks: ['skill'] })).toMatchObject({ points: 10, talents: 4, ranks: 10, tp: 40 })
    expect(getLevelGrants(30).perks).toHaveLength(5)
  })

  test('lowering the level or changing race flags picks and deletes none', () => {
    const id = driver.run('dbu.create', { name: 'Kid', race: 'race:saiyan', level: 5 })
    driver.editBuild(id, {
      levels: { 1: { points: { TE: 1 } }, 5: { points: { FO: 2 }, talents: ['talent:resilience'] } },
      transformations: [createTransformationPick('super-saiyan-1')],
    })
    const before = driver.getSheet(id)
    driver.editBuild(id, { level: 1 })
    expect(getTotals(id, 'maxLife', 'maxKi', 'maxCapacity')).toEqual([71, 50, 20])
    expect(listWarnings(id)).toEqual(
      expect.arrayContaining([
        'The picks for level 5 are kept, but not in force.',
        'Super Saiyan 1: Needs Tier of Power 2.',
      ]),
    )
    driver.editBuild(id, { race: 'race:android' })
    expect(listWarnings(id)).toContain('Super Saiyan 1: Saiyan only.')
    driver.editBuild(id, { race: 'race:saiyan', level: 5 })
    expect(driver.getSheet(id)).toEqual(before)
  })

  test('a stand-in has the typed totals, and still gains from a victim', () => {
    const scores = { AG: 8, FO: 11, TE: 9, SC: 2, IN: 6, MA: 4, PE: 5 }
    const id = driver.run('dbu.create', {
      name: 'Stand-in',
      race: null,
      level: 10,
      scores,
      totals: { life: 400, strike: 20, cognitive: 1 },
    })
    expect([...getTotals(id, 'maxLife', 'strike'), driver.getSheet(id).saves.cognitive.total]).toEqual([400, 20, 1])
    driver.absorb(id, driver.addExampleCharacters().lio)
    expect(driver.getSheet(id).strike.total).toBe(24)
  })
})

describe('derived values', () => {
  test('the formulas, at level 10', () => {
    // The Saiyan traits add a quarter of the Force Modifier, rounded up, to Soak, and 1(T) to the Cognitive Save.
    const id = driver.addNpc('Plain', 10, { race: 'saiyan' }, [9, 6, 8, 4, 7, 10, 8])
    expect(
      getTotals(
        id,
        'maxLife',
        'maxKi',
        'maxCapacity',
        'might',
        'haste',
        'strike',
        'dodge',
        'soak',
        'speed',
        'boostedSpeed',
        'initiative',
        'surgency',
        'stress',
      ),
    ).toEqual([358, 158, 56, 10, 4, 11, 9, 10, 6, 11, 4, 6, 12])
    expect(Object.values(driver.getSheet(id).saves).map(({ total }) => total)).toEqual([9, 11, 10, 8])
    driver.run('dbu.roll', { id, roll: 'save.corporeal', ask: true })
    expect(driver.prompt.contest.actors[0]).toMatchObject({
      dice: [10],
      critical: { from: 9, dice: [10] },
      botch: { upTo: 1, penalty: 6 },
    })
  })

  test('size modifies Defense, Soak, Speed and two Skills, but no value below 2', () => {
    const id = driver.addNpc('Big', 10, { size: 'enormous' })
    expect(getTotals(id, 'defense', 'soak', 'speed')).toEqual([2, 11, 7])
    expect(
      ['intimidation', 'stealth'].map(
        (skill) => driver.getSheet(id).skills.find(({ key }) => key === skill).bonus.total,
      ),
    ).toEqual([4, 0])
  })

  test('Super Stacks, Holding Back and Breakthrough', () => {
    const id = driver.addNpc('Strong', 10, { techniques: [createTechnique('Ray')] }, [10, 9, 5, 5, 5, 5, 5])
    driver.editCharacter(id, ({ state }) => (state.superStacks = 3))
    expect([
      ...getTotals(id, 'strike', 'dodge', 'soak'),
      driver.getSheet(id).wounds.physical.total,
      driver.getSheet(id).wounds.magic.total,
    ]).toEqual([-2, -2, 14, 15, 5])
    driver.editCharacter(id, ({ state }) => Object.assign(state, { superStacks: 0, holdingBack: 3 }))
    expect(getTotals(id, 'tier', 'strike')).toEqual([1, 7])
    driver.editCharacter(id, ({ state }) => Object.assign(state, { holdingBack: 0, breakthrough: 2 }))
    expect([driver.getSheet(id).tier.total, driver.getSheet(id).techniques[0].kp.total]).toEqual([5, 30])
  })

  test('conditions change numbers', () => {
    const id = driver.addNpc('Poor soul', 10, {}, [12, 8, 8, 5, 5, 5, 5])
    for (const [name, stacks] of Object.entries({ prone: 1, broken: 1, drained: 1, fatigued: 1, slowed: 2 }))
      driver.inflictCondition(id, name, stacks)
    expect(getTotals(id, 'haste', 'defense', 'soak', 'surgency', 'maxCapacity', 'speed')).toEqual([3, 6, 2, 4, 28, 2])
    expect(captureFailure(() => driver.inflictCondition(id, 'fatigued', 3)).message).toMatch(/at most 2/)
  })

  test('Apparel: only the Top Layer gives its bonus, and extra layers and Weights give penalties', () => {
    const id = driver.addNpc('Dressed', 10, {
      apparel: [
        createApparel('Plate', 'top', 'armor'),
        createApparel('Gi', 'middle', 'combat'),
        createApparel('Cuffs', 'bottom', 'weights'),
      ],
    })
    expect(getTotals(id, 'damageReduction', 'defense', 'strike')).toEqual([6, 5, 7 - 6 - 4])
  })

  test('the costs of techniques and Auras, and the budget', () => {
    const parts = [
      { id: 'advantage:power-shot', rank: 2 },
      { id: 'disadvantage:recoil', rank: 1 },
    ]
    const id = driver.addNpc('Artist', 10, {
      techniques: [
        createTechnique('Ray', { parts, ultimate: true }),
        createTechnique('Poke', { profile: 'profile:simple', free: true }),
      ],
      abilities: [{ id: 'ability:barrier' }],
      auras: [{ id: 'a', name: 'Glow', type: 'aura:shield', parts: [{ name: 'Dim', tp: -9 }], notes: '' }],
    })
    const { techniques, auras } = driver.getSheet(id)
    expect([...techniques, ...auras].map(({ tp, kp }) => [tp.total, kp.total])).toEqual([
      [20, 36],
      [8, 6],
      [10, 36],
    ])
    expect(getTotals(id, 'tpSpent', 'tpEarned')).toEqual([20 + 15 + 10, 55 + 9])
  })
})

describe('Transformations', () => {
  test('CMB-14: one Form and one Enhancement stack with Manifested Powers, by grade and by stacks', () => {
    const id = driver.addNpc('Gold', 10, {
      race: 'saiyan',
      transformations: [
        createTransformationPick('zenkai', { stacks: 2 }),
        createTransformationPick('kaioken', { grade: 3 }),
        createTransformationPick('super-saiyan-1'),
        createTransformationPick('super-saiyan-2'),
      ],
    })
    for (const name of ['super-saiyan-2', 'kaioken', 'super-saiyan-1']) driver.enterTransformation(id, name)
    expect(driver.getModifiers(id)).toEqual([16, 16, 10, 5, 8, 16, 5])
    expect(getTotals(id, 'maxKi', 'maxCapacity')).toEqual([395, 105])
  })

  test('an Evolved Stage needs its Form, and adds to it', () => {
    const id = driver.addNpc('Rage', 20, {
      race: 'saiyan',
      transformations: [createTransformationPick('super-saiyan-rage')],
    })
    expect(driver.findTransformation(id, 'Super Saiyan Rage').barred).toBe('Needs Super Saiyan 2')
    driver.editBuild(id, {
      transformations: [createTransformationPick('super-saiyan-rage'), createTransformationPick('super-saiyan-2')],
    })
    expect(driver.findTransformation(id, 'Super Saiyan Rage')).toMatchObject({ barred: null, stress: 25 })
  })

  test('CMB-14: in an encounter it takes an Action and a Stress Test; failing exhausts, and Draining costs Ki each turn', () => {
    const id = driver.addNpc('Gold', 5, {
      race: 'saiyan',
      transformations: [createTransformationPick('super-saiyan-1')],
    })
    driver.startGridlessEncounter(id)
    driver.enterTransformation(id, 'super-saiyan-1')
    driver.answerWithFaces([4])
    expect([
      driver.getCombatant(id).actions,
      driver.getConditions(id),
      captureFailure(() => driver.enterTransformation(id, 'super-saiyan-1')).overridable,
    ]).toEqual([2, { 'Stress Exhaustion': 1 }, true])
    driver.nextTurn()
    driver.nextTurn()
    driver.enterTransformation(id, 'super-saiyan-1')
    driver.answerWithFaces([5])
    driver.answerWithTotals(20)
    expect(driver.getSheet(id).ki).toBe(98 + 20)
    driver.nextTurn()
    expect(driver.getSheet(id).ki).toBe(118 - 6)
  })

  test('Straining tests each turn, and Weakening halves the bonus at low Ki', () => {
    const entry = {
      kind: 'transformation',
      name: 'Flicker',
      type: 'enhancement-power',
      requires: { kind: 'any' },
      tier: 1,
      stress: 5,
      amb: { FO: { amount: 1, scale: 'T' } },
      aspects: [{ id: 'aspect:weakening' }, { id: 'aspect:straining' }, { id: 'aspect:limited', level: 1 }],
    }
    const transformation = driver.run('entry.save', { entry })
    const id = driver.addNpc('Spent', 10, { transformations: [{ id: transformation }] })
    driver.startGridlessEncounter(id)
    driver.run('dbu.transform', { id, transformation })
    driver.declareWin()
    for (const [ki, force] of [
      [40, 8],
      [39, 6],
    ]) {
      driver.editCharacter(id, ({ state }) => (state.ki = ki))
      expect(driver.getModifiers(id)[1]).toBe(force)
    }
    driver.nextTurn()
    expect(driver.prompt.title).toMatch(/Stress Test/)
    driver.declareWin()
    driver.nextTurn()
    expect(driver.findTransformation(id, 'Flicker').on).toBe(false)
  })
})

test('the sheet shows what a Stress Test and a Skill Check add beyond their Bonus', () => {
  const driver = new DbuTestDriver()
  const { stress, stressTest, giftedStudent } = driver.getSheet(driver.addNpc('Sage', 7, {}, [1, 1, 1, 8, 1, 1, 4]))
  expect([stress.total, stressTest.total, giftedStudent]).toEqual([7 + 1, 1 + 7 + 1, 2])
})
