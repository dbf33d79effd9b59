// The flags and stats that combat reads. `FIGHTER` gives the numbers that expected values are worked from.
import { beforeEach, describe, expect, it } from 'vitest'
import { BattleTestDriver, FIGHTER, createPassive } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'
import { createTechnique, createTransformationPick } from '../support/dbu'

let driver: BattleTestDriver
beforeEach(() => void (driver = new BattleTestDriver()))

const addTo = (stat: string, amount: number, more = {}) => createPassive({ stats: [stat], amount, ...more })
const multiply = (stat: string, factor: number) => createPassive({ stats: [stat], factor })
const setFlag = (flag: string) => createPassive({ flag })
const getRefusal = (action: () => unknown) => captureFailure(action).message
const createBonus = (stat: string, amount: number, ...when: object[]) => ({ ...addTo(stat, amount), when })

describe('a flag', () => {
  const build = {
    techniques: [createTechnique('Ray')],
    transformations: [createTransformationPick('agile-style')],
  }

  it.each([
    ['noManeuvers', 'use a Maneuver', (id) => driver.run('dbu.surge', { id, pool: 'ki' })],
    ['noAttacks', 'attack', (id, target) => driver.attack(id, target)],
    [
      'physicalOnly',
      'make an Energy or Magic attack',
      (id, target) => driver.attack(id, target, { foundation: 'magic' }),
    ],
    ['noSignatures', 'use a Signature Technique', (id) => driver.run('dbu.use', { id, what: 'Ray' })],
    ['noPowerUp', 'Power Up', (id) => driver.run('dbu.powerUp', { id })],
    ['noTransforming', 'enter Agile Style', (id) => driver.enterTransformation(id, 'agile-style')],
  ])('%s refuses the Maneuver, and names its source', (flag, act, runManeuver) => {
    const { ann, bo } = driver.startDuel([setFlag(flag)], [], build)
    expect(getRefusal(() => runManeuver(ann, bo))).toBe(`Ann cannot ${act}: Ann Trait.`)
  })

  it('noAbilities refuses a Unique Ability, and no attack', () => {
    const what = driver.run('entry.save', { entry: { kind: 'ability', name: 'Flash', kinds: [], tp: 0 } })
    const { ann, bo } = driver.startDuel([setFlag('noAbilities')], [], { abilities: [{ id: what }] })
    expect(getRefusal(() => driver.run('dbu.use', { id: ann, what }))).toBe(
      'Ann cannot use a Unique Ability: Ann Trait.',
    )
    expect(driver.landAttack(ann, bo, 15)).toBe(10)
  })

  it('skipsTurn passes the turn on', () => {
    const { bo } = driver.startDuel([setFlag('skipsTurn')])
    expect(driver.encounter.turn).toBe(bo)
    expect(driver.getLogLines()).toContain('Ann’s turn is skipped: Ann Trait.')
  })

  it.each([
    ['hitsAutomatically', [setFlag('hitsAutomatically')], []],
    ['isHitAutomatically', [], [setFlag('isHitAutomatically')]],
  ])('%s leaves out the Strike Roll', (_, annEffects, boEffects) => {
    const { ann, bo } = driver.startDuel(annEffects, boEffects)
    driver.attack(ann, bo)
    expect(driver.prompt.title).toBe('Ann wounds Bo')
  })

  it('compelled demands a tenth of Max Capacity, and makes only the rolls of an attack Urgent', () => {
    const { ann, bo } = driver.startDuel([setFlag('compelled')], [setFlag('compelled')])
    expect(getRefusal(() => driver.attack(ann, bo, { wager: 5 }))).toMatch(/at least 6 Ki/)
    driver.attack(ann, bo, { wager: 6 })
    const { actors, opponents } = driver.prompt.contest
    expect([actors[0].urgent, opponents[0].urgent]).toEqual([true, false])
  })

  it('soakOverflow adds the Soak that could not be lost to the damage', () => {
    const { ann, bo } = driver.startDuel([], [createPassive({ stats: ['soak'], amount: -8 }, { flag: 'soakOverflow' })])
    expect(driver.landAttack(ann, bo, 20)).toBe(23)
  })
})

describe('a condition', () => {
  it('is not inflicted on a character who is immune, and setting it is refused', () => {
    const { ann, bo } = driver.startDuel([], [createPassive({ immune: 'condition:shaken' })])
    driver.attemptManeuver(ann, bo)
    driver.declareWin()
    driver.declareLoss()
    expect(driver.getConditions(bo)).toEqual({})
    expect(getRefusal(() => driver.inflictCondition(bo, 'shaken'))).toBe('Bo is immune to Shaken: Bo Trait.')
  })

  it('stacks as high as maxOf allows', () => {
    const { ann, bo } = driver.startDuel([createPassive({ maxOf: 'condition:power', amount: 1 })])
    driver.inflictCondition(ann, 'power', 3)
    expect(driver.getConditions(ann)).toEqual({ Power: 3 })
    expect(getRefusal(() => driver.inflictCondition(bo, 'power', 3))).toMatch(/at most 2/)
  })

  it.each([
    ['slowed', 1],
    ['pinned', 1],
  ])('%s takes Actions from the turn in progress', (condition, expectedActions) => {
    const { ann } = driver.startDuel()
    driver.run('dbu.powerUp', { id: ann })
    driver.inflictCondition(ann, condition)
    expect(driver.getCombatant(ann).actions).toBe(expectedActions)
  })
})

describe('the stat', () => {
  it('actions sets the Actions of a round', () => {
    const { ann, bo } = driver.startDuel([addTo('actions', 2)], [addTo('actions', 1, { mode: 'atMost' })])
    expect([ann, bo].map((id) => driver.getCombatant(id).actions)).toEqual([5, 1])
  })

  it('counter-actions pays for a second Defend Maneuver', () => {
    const { ann, bo } = driver.startDuel([], [addTo('counter-actions', 1)])
    const remainingActions = [1, 2, 3].map(() => {
      driver.landAttack(ann, bo, 0, { defence: 'directHit' })
      return driver.getCombatant(bo).actions
    })
    expect(remainingActions).toEqual([3, 3, 2])
  })

  function startOnGrid(effect: object, distance: number) {
    const [ann, bo] = [driver.addFighter('Ann', [effect]), driver.addFighter('Bo')]
    driver.startEncounter('Fight', [
      [ann, 20, 0, 0],
      [bo, 10, distance, 0],
    ])
    if (driver.encounter.round === 0) driver.nextTurn()
    return () => driver.attack(ann, bo)
  }

  it('reach extends Melee Range', () => {
    startOnGrid(addTo('reach', 2), 3)()
    expect(driver.prompt.title).toBe('Ann attacks Bo')
    driver = new BattleTestDriver()
    expect(getRefusal(startOnGrid(addTo('reach', 2), 4))).toMatch(/outside Ann’s Melee Range/)
  })

  it('reach of a trigger is needed by the time that the Strike is rolled', () => {
    startOnGrid({ on: ['attack'], ...addTo('reach', 3) }, 4)()
    expect(getRefusal(() => driver.declareWin())).toMatch(/outside Ann’s Melee Range/)
    driver.takeOffer(driver.encounter.turn)
    driver.declareWin()
    expect(driver.prompt.title).toBe('Ann wounds Bo')
  })

  it('wager changes the limit of half of Max Capacity', () => {
    const { ann, bo } = driver.startDuel([addTo('wager', 2)])
    expect(getRefusal(() => driver.attack(ann, bo, { wager: 31 }))).toBe('Ann can wager at most 30 Ki.')
  })

  it.each([
    ['charges adds Tier d6 each', addTo('charges', 1), 1, Array(6).fill(6)],
    ['charges stops at 7', addTo('charges', 3), 6, Array(21).fill(6)],
    ['charge-category makes each d6 a d8', addTo('charge-category', 1), 1, [8, 8, 8]],
  ])('%s', (_, effect, charges, expectedDice) => {
    const { ann, bo } = driver.startDuel([effect])
    driver.attack(ann, bo, { charges, defence: 'directHit' })
    expect(driver.prompt.contest.actors[0].dice).toEqual([10, 6, ...expectedDice])
  })

  it.each([
    ['category-dealt halves Soak', [addTo('category-dealt', 1)], [], 18],
    ['category-taken can leave no Soak', [], [addTo('category-taken', 2)], 20],
    ['category-taken offsets category-dealt', [addTo('category-dealt', 1)], [addTo('category-taken', -1)], 15],
    [
      'damage-taken adds, then multiplies, after Soak',
      [],
      [addTo('damage-taken', 6), multiply('damage-taken', 0.5)],
      10,
    ],
  ])('%s', (_, annEffects, boEffects, expectedDamage) => {
    const { ann, bo } = driver.startDuel(annEffects, boEffects)
    expect(driver.landAttack(ann, bo, 20)).toBe(expectedDamage)
  })

  it('damage-taken does not raise a damage of 0', () => {
    const { ann, bo } = driver.startDuel([], [addTo('damage-taken', 6)])
    expect(driver.landAttack(ann, bo, 5)).toBe(0)
  })

  it('diminishing-dealt changes the stacks that a miss inflicts', () => {
    const { ann, bo } = driver.startDuel([addTo('diminishing-dealt', 1)])
    driver.attack(ann, bo)
    driver.declareLoss()
    expect(driver.getConditions(bo)).toEqual({ 'Diminishing Defense': 3 })
  })

  it('diminishing-dealt also counts when it is taken on the hit', () => {
    const { ann, bo } = driver.startDuel([{ on: ['hit'], ...multiply('diminishing-dealt', 2) }])
    driver.attack(ann, bo)
    driver.declareWin()
    driver.takeOffer(ann)
    driver.answerWithTotals(0)
    expect(driver.getConditions(bo)).toEqual({ 'Diminishing Defense': 4 })
  })

  it('undiminished-attacks delays Diminishing Offense', () => {
    const { ann, bo } = driver.startDuel([addTo('undiminished-attacks', 1), addTo('actions', 2)])
    const stacks = [1, 2, 3, 4, 5].map(() => {
      driver.landAttack(ann, bo, 0)
      return driver.getConditions(ann)['Diminishing Offense'] ?? 0
    })
    expect(stacks).toEqual([0, 0, 0, 0, 1])
  })

  it('ki-cost.attack and ki-cost.guard change what is paid', () => {
    const { ann, bo } = driver.startDuel([addTo('ki-cost.attack', 4)], [multiply('ki-cost.guard', 0.5)])
    driver.attack(ann, bo, { defence: 'guard' })
    expect([ann, bo].map((id) => FIGHTER.ki - driver.getStats(id).ki)).toEqual([4, 12])
  })

  it('ki-cost.attack, taken on the Strike prompt, refunds Ki and Capacity but not the wager', () => {
    const { ann, bo } = driver.startDuel([
      addTo('ki-cost.attack', 4),
      { on: ['attack'], ...addTo('ki-cost.attack', -9) },
    ])
    driver.attack(ann, bo, { wager: 10 })
    driver.takeOffer(ann)
    driver.declareWin()
    driver.answerWithTotals(0)
    expect(driver.getStats(ann)).toMatchObject({ ki: FIGHTER.ki - 10, capacity: FIGHTER.capacity - 10 })
  })

  it('ki-cost.guard and a free Defend, taken once targeted, refund the Ki and the Counter Action', () => {
    const freeGuard = {
      on: ['targeted'],
      ...addTo('ki-cost.guard', -18),
      do: [{ op: 'maneuver', maneuver: 'maneuver:defend' }],
    }
    const { ann, bo } = driver.startDuel([], [{ ...freeGuard, limit: { round: 1 } }])
    driver.attack(ann, bo, { defence: 'guard' })
    driver.takeOffer(bo)
    driver.answerWithTotals(0)
    driver.landAttack(ann, bo, 0, { defence: 'directHit' })
    expect([driver.getStats(bo).ki, driver.getCombatant(bo).actions]).toEqual([FIGHTER.ki - 6, 3])
  })

  it('surge.life adds its bonus and dice to the roll, and multiplies the total', () => {
    const { ann } = driver.startDuel([
      addTo('surge.life', 4),
      addTo('surge.life', 1, { die: 4 }),
      multiply('surge.life', 2),
    ])
    driver.dealDamage(ann, 100)
    driver.run('dbu.surge', { id: ann, pool: 'life' })
    expect(driver.prompt.detail).toBe('The total counts ×2 (Ann Trait).')
    driver.answerWithFaces([1, 1, 1, 1, 1, 1, 4])
    // (10 from the dice + Surgency 5 + 4) × 2.
    expect(driver.getStats(ann).life).toBe(FIGHTER.life - 100 + 38)
  })

  it.each([
    ['adds with no prompt', addTo('surge.ki', 6), () => expect(driver.prompt).toBeNull()],
    ['prompts for its dice', addTo('surge.ki', 1, { die: 6 }), () => driver.answerWithFaces([6])],
    ['prompts for its trigger', { on: ['surge'], ...addTo('surge.ki', 6) }, (id) => driver.takeOffer(id)],
  ])('surge.ki %s', (_, effect, answerPrompt) => {
    const { ann } = driver.startDuel([effect])
    driver.editCharacter(ann, ({ state }) => (state.ki = 10))
    driver.run('dbu.surge', { id: ann, pool: 'ki' })
    answerPrompt(ann)
    // A quarter of 158, Surgency 5, and 6.
    expect([driver.getStats(ann).ki, driver.prompt]).toEqual([10 + 39 + 5 + 6, null])
  })

  it('surges allows more Surges in an encounter', () => {
    const { ann } = driver.startDuel([addTo('surges', 1)])
    const runSurge = () => driver.run('dbu.surge', { id: ann, pool: 'ki' })
    for (let count = 0; count < 2; count++) {
      runSurge()
      // ATK-14: another kind of Maneuver has to come between two Instants.
      driver.run('dbu.powerUp', { id: ann })
    }
    expect(getRefusal(runSurge)).toBe('Ann has already used Surge 2 times this encounter.')
  })

  it('recovery adds to Combat Recovery', () => {
    const { ann } = driver.startDuel([addTo('recovery', 1, { die: 6 }), addTo('recovery', 2)])
    driver.run('dbu.combatRecovery', { id: ann, actions: 2 })
    // Bo makes no Exploit.
    driver.answerPrompt({})
    expect(driver.prompt.contest.actors[0]).toMatchObject({ dice: [10, 10, 10, 10, 10, 10, 6], bonus: { total: 2 } })
  })

  it('clash adds to the Clashes of an Absorption and its escape, and not to an attack', () => {
    const { ann, bo } = driver.startDuel([addTo('clash', 4)])
    driver.attack(ann, bo)
    expect(driver.getRollBonuses()).toEqual([7, 5])
    driver.declareLoss()
    const [{ clashes }] = driver.preview(ann, [bo]).odds
    driver.attemptManeuver(ann, bo)
    expect([driver.getRollBonuses(), driver.prompt.chance]).toEqual([[11, 7], clashes.strike])
    driver.declareWin()
    expect([driver.getRollBonuses(), driver.prompt.chance]).toEqual([[9, 5], clashes.second])
    driver.declareWin()
    driver.advanceToTurn(ann)
    expect(driver.prompt.contest.opponents[0].bonus.terms).toContainEqual(
      expect.objectContaining({ label: 'Ann Trait', amount: 4 }),
    )
  })
})

describe('a passive that reads the roll', () => {
  it('sees the attack’s facts on both sides, and its own side', () => {
    const effects = [
      createBonus('combat', 1, { is: 'energy' }),
      createBonus('combat', 10, { is: 'attacking' }, { is: 'ownTurn' }),
      createBonus('combat', 100, { is: 'attacked' }, { is: 'basicAttack' }),
      createBonus('combat', 1000, { any: [{ is: 'signature' }, { is: 'evenRound' }, { is: 'defend' }] }),
    ]
    const { ann, bo } = driver.startDuel(effects, effects)
    driver.attack(ann, bo, { foundation: 'energy' })
    expect(driver.getRollBonuses()).toEqual([7 + 11, 5 + 101])
  })

  it('reads the Profile, the other character and the wager', () => {
    const effects = [
      createBonus('wound', 100, { subject: 'profile:beam' }),
      createBonus('wound', 1000, { other: { value: 'condition:prone', min: 1 } }),
      addTo('wound', 1, { per: ['wager'] }),
    ]
    const { ann, bo } = driver.startDuel(effects, [], { techniques: [createTechnique('Ray')] })
    driver.inflictCondition(bo, 'prone')
    driver.attack(ann, bo, { techniqueId: 'Ray', wager: 3, defence: 'directHit' })
    expect(driver.getRollBonuses()).toEqual([5 + 3 + 1103])
  })

  it('reads the threshold of a Steadfast Check', () => {
    const { ann } = driver.startDuel([createBonus('steadfast', 2, { is: 'injured' })])
    const bonuses = [134, 67].flatMap((amount) => {
      driver.dealDamage(ann, amount)
      const rollBonuses = driver.getRollBonuses()
      driver.declareWin()
      return rollBonuses
    })
    expect(bonuses).toEqual([0, 2])
  })
})

it('a trigger that is taken on the Strike prompt changes its odds', () => {
  const { ann, bo } = driver.startDuel([{ on: ['attack'], ...addTo('strike', 100) }])
  driver.attack(ann, bo)
  expect(driver.prompt.chance).toBeLessThan(0.7)
  driver.takeOffer(ann)
  expect(driver.prompt.chance).toBe(1)
})

it('a free Maneuver pays for one Maneuver of its kind, on any turn', () => {
  const { ann, bo } = driver.startDuel(
    [],
    [{ on: ['activate'], do: [{ op: 'maneuver', maneuver: 'maneuver:basic-attack' }] }],
  )
  driver.activateEffect(bo, '#1')
  expect(getRefusal(() => driver.run('dbu.powerUp', { id: bo }))).toBe('It is not Bo’s turn.')
  driver.landAttack(bo, ann, 0)
  expect(driver.getCombatant(bo).actions).toBe(3)
  expect(getRefusal(() => driver.attack(bo, ann))).toBe('It is not Bo’s turn.')
})
