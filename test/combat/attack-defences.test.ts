// Dodge and the options of the Defend Maneuver.
import { beforeEach, describe, expect, it } from 'vitest'
import { addStat, AttackTestDriver } from '../support/attacks'
import { createPassive } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'

let driver: AttackTestDriver
beforeEach(() => void (driver = new AttackTestDriver()))

const createKiDrain = (event: string, fields: object = {}) => ({
  ...{ on: [event], automatic: true, do: [{ op: 'lose', pool: 'ki', amount: 1 }] },
  ...fields,
})

describe('ATK-6', () => {
  it('offers Dodge and five options, each with its cost and odds', () => {
    const { ann, bo } = driver.startDuel()
    driver.declare(ann, [bo], { charges: 1 })
    const options = driver.getOptions(`defence:${bo}`)
    expect(Object.keys(options)).toEqual(['dodge', 'parry', 'directHit', 'guard', 'powerFlare', 'crossCounter'])
    expect([options.dodge.cost, options.parry.cost, options.guard.cost]).toEqual([
      'Free',
      '1 Counter Action',
      '1 Counter Action, 27 Ki',
    ])
    // The Wound averages 5.5 + 3.5 + 3 × 3.5 + 5, with 5.5 more on a 10 and 6 less on a 1. Soak 7 is never above it by much.
    expect(options.directHit.chance).toBe(1)
    expect(options.directHit.expectedDamage).toBeCloseTo(24.5 + 0.55 - 0.6 - 7, 2)
  })

  it('pays with the Counter Action, then with Actions, and then asks nothing', () => {
    const { ann, bo } = driver.startDuel()
    driver.run('encounter.actions', { id: bo, actions: 1 })
    const costs = [1, 2].map(() => {
      driver.declare(ann, [bo])
      const { cost } = driver.getOptions(`defence:${bo}`).parry
      driver.chooseDefences({ [bo]: 'parry' })
      driver.declareLoss()
      return cost
    })
    driver.declare(ann, [bo])
    expect([costs, driver.prompt.contest.opponents[0].label]).toEqual([['1 Counter Action', '1 Action'], 'Dodge'])
  })

  it('refuses Defend against an attack that forbids it, and a Guard that the target cannot pay for', () => {
    const { ann, bo } = driver.startDuel([{ when: [{ is: 'energy' }], adjust: [{ flag: 'noDefend' }] }])
    expect(captureFailure(() => driver.attack(ann, bo, { foundation: 'energy', defence: 'parry' })).message).toMatch(
      /cannot Defend against this attack: Ann Trait/,
    )
    driver.editCharacter(bo, ({ state }) => (state.ki = 23))
    driver.declare(ann, [bo])
    expect(driver.getOptions(`defence:${bo}`).guard.blockedReason).toBe('That costs 24 Ki, and Bo has 23.')
    expect(captureFailure(() => driver.chooseDefences({ [bo]: 'guard' })).message).toMatch(/costs 24 Ki/)
  })

  it('lowers a Parry by 1(bT) for each Energy Charge, and raises Guard’s cost for at most 4', () => {
    const { ann, bo } = driver.startDuel()
    driver.attack(ann, bo, { defence: 'parry', charges: 2 })
    expect(driver.getRollBonuses()).toEqual([7, 7 - 6])
    driver.declareLoss()
    driver.attack(ann, bo, { defence: 'guard', charges: 6 })
    expect(driver.getSpentKi(bo)).toBe(3 * (8 + 4))
  })

  it.each([
    [{ charges: 2 }, 7, true],
    [{ wager: 14 }, 7, true],
    [{ charges: 1, wager: 13 }, 7, false],
    [{ charges: 2 }, 8, false],
  ])('against Direct Hit, %j and a Wound of %i leave the attacker Shaken: %s', (fields, wound, isShaken) => {
    const { ann, bo } = driver.startDuel()
    driver.landAttack(ann, bo, wound, { ...fields, defence: 'directHit' })
    expect('Shaken' in driver.getConditions(ann)).toBe(isShaken)
  })

  it.each([
    [31, 0, 0],
    [30, 25, 1],
  ])('with a Power Flare of %i against a Wound of 30, deals %i and fires %i hit effects', (flare, damage, count) => {
    const { ann, bo } = driver.startDuel([
      createKiDrain('hit'),
      { on: ['hit'], automatic: true, adjust: [addStat('wound', 4)] },
    ])
    driver.declare(ann, [bo])
    driver.chooseDefences({ [bo]: 'powerFlare' }, { numbers: { [`wager:${bo}`]: 10 } })
    expect([driver.getRollBonuses(), driver.getSpentKi(bo)]).toEqual([[5 + 4, 5 + 10], 10])
    driver.answerWithTotals(30, flare)
    expect([driver.getLostLife(bo), driver.getSpentKi(ann)]).toEqual([damage, count])
  })

  it('refuses a Power Flare’s wager above half of Max Capacity', () => {
    const { ann, bo } = driver.startDuel()
    driver.declare(ann, [bo])
    const choose = () => driver.chooseDefences({ [bo]: 'powerFlare' }, { numbers: { [`wager:${bo}`]: 29 } })
    expect(captureFailure(choose).message).toBe('Ki Wager (Bo) must be from 0 to 28, not 29.')
  })

  it('halves the Defense Value for a Cross Counter, whose attack comes between the Clash and the Wound', () => {
    const { ann, bo } = driver.startDuel([{ on: ['attack'], automatic: true, adjust: [addStat('wound', 50)] }])
    driver.declare(ann, [bo])
    driver.chooseDefences(
      { [bo]: 'crossCounter' },
      { choices: { [`attack:${bo}`]: 'energy' }, numbers: { [`wager:${bo}`]: 3 } },
    )
    expect(driver.getRollBonuses()).toEqual([7, 2])
    driver.declareWin()
    expect(driver.prompt.title).toBe('Bo attacks Ann')
    driver.answerPrompt()
    driver.declareWin()
    expect(driver.prompt.contest.actors[0]).toMatchObject({ label: 'Energy Wound', bonus: { total: 5 + 3 } })
    driver.answerWithTotals(12)
    expect([driver.prompt.title, driver.getRollBonuses()]).toEqual(['Ann wounds Bo', [55]])
    driver.answerWithTotals(20)
    expect([driver.getLostLife(ann), driver.getLostLife(bo), driver.getActions(bo)]).toEqual([7, 15, 3])
    expect(driver.getConditions(bo)).toEqual({})
  })
})

describe('the events of an attack', () => {
  it('fires a trigger that depends on the defence once that is chosen, and any other at the declaration', () => {
    const { ann, bo } = driver.startDuel(
      [],
      [createKiDrain('targeted'), createKiDrain('targeted', { when: [{ is: 'parry' }] })],
    )
    driver.declare(ann, [bo])
    expect(driver.getSpentKi(bo)).toBe(1)
    driver.chooseDefences({ [bo]: 'parry' })
    expect(driver.getSpentKi(bo)).toBe(2)
  })

  it('keeps an offer of the declaration until the Strike, and shows it in the odds once taken', () => {
    const { ann, bo } = driver.startDuel([{ on: ['attack'], adjust: [addStat('strike', 100)] }])
    driver.declare(ann, [bo])
    driver.answerPrompt()
    expect(driver.prompt.offers).toHaveLength(1)
    driver.declareLoss()
    driver.declare(ann, [bo])
    driver.takeOffer(ann)
    expect(driver.getOptions(`defence:${bo}`).dodge.chance).toBeCloseTo(1, 10)
  })

  it('fires the attacker’s hit once for several targets, or once for each if it acts on them', () => {
    const drainOther = { on: ['hit'], automatic: true, do: [{ op: 'lose', pool: 'ki', amount: 1, onOther: true }] }
    const bonus = { on: ['hit'], automatic: true, adjust: [addStat('wound', 4)] }
    const ann = driver.addFighter('Ann', [createPassive(addStat('extra-targets', 1)), bonus, drainOther])
    const [bo, cy] = ['Bo', 'Cy'].map((name) => driver.addFighter(name))
    driver.startFirstTurn(ann, bo, cy)
    driver.declare(ann, [bo, cy], { defence: 'dodge' })
    driver.declareWin()
    expect([driver.getRollBonuses(), driver.getSpentKi(bo), driver.getSpentKi(cy)]).toEqual([[9], 1, 1])
  })

  it.each([
    ['attackEnded', 'attacker', [1, 1, 1]],
    ['miss', 'attacker', [1, 0, 0]],
    ['damageDealt', 'attacker', [0, 0, 1]],
    ['avoided', 'target', [1, 0, 0]],
    ['hitTaken', 'target', [0, 1, 1]],
    ['unharmed', 'target', [0, 1, 0]],
    ['damageTaken', 'target', [0, 0, 1]],
  ])('ATK-10: emits %s to the %s on a miss, a harmless hit and a damaging one: %j', (event, side, expectedCounts) => {
    const effects = [createKiDrain(event)]
    const { ann, bo } = driver.startDuel(side === 'attacker' ? effects : [], side === 'target' ? effects : [])
    const ownerId = side === 'attacker' ? ann : bo
    const counts = [null, 5, 6].map((wound) => {
      const spentKi = driver.getSpentKi(ownerId)
      driver.attack(ann, bo)
      driver.answerPrompt({ declared: wound ? 'won' : 'lost' })
      if (wound) driver.answerWithTotals(wound)
      return driver.getSpentKi(ownerId) - spentKi
    })
    expect(counts).toEqual(expectedCounts)
  })

  it('emits maneuverUsed for Defend, and not for Dodge', () => {
    const { ann, bo } = driver.startDuel(
      [],
      [createKiDrain('maneuverUsed', { when: [{ subject: 'maneuver:defend' }] })],
    )
    const spentKi = ['dodge', 'parry'].map((defence) => {
      driver.attack(ann, bo, { defence })
      driver.declareLoss()
      return driver.getSpentKi(bo)
    })
    expect(spentKi).toEqual([0, 1])
  })
})
