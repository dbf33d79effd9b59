// The points at which combat emits each event, and when durations end.
import { beforeEach, describe, expect, it } from 'vitest'
import { BattleTestDriver, createAutomatic } from '../support/battle'
import { createTransformationPick } from '../support/dbu'

let driver: BattleTestDriver
beforeEach(() => void (driver = new BattleTestDriver()))

/** Each emission of `event` that passes `when` adds 1 Karma, which outlasts the encounter. */
const createCounter = (event: string, ...when: object[]) =>
  createAutomatic(event, { do: [{ op: 'regain', pool: 'karma', amount: 1 }], ...(when.length > 0 && { when }) })

/** Starts a duel in which Ann has `effects`. `getCount` returns the Karma that she has gained. */
function startCountedDuel(effects: object[], build = {}) {
  const [ann, bo] = [driver.addFighter('Ann', effects, build), driver.addFighter('Bo')]
  driver.editCharacter(ann, ({ state }) => (state.karma = 0))
  driver.startFirstTurn(ann, bo)
  return { ann, bo, getCount: () => driver.getState(ann).karma }
}

describe('EFF-3: the turn order', () => {
  it.each([
    ['encounterStart', [], [1, 1, 1, 1]],
    ['roundStart', [], [1, 1, 2, 2]],
    ['roundStart', [{ is: 'evenRound' }], [0, 0, 1, 1]],
    ['roundEnd', [], [0, 0, 1, 1]],
    ['turnStart', [{ is: 'ownTurn' }], [1, 1, 2, 2]],
    ['turnEnd', [], [0, 1, 1, 2]],
  ])('emits %s when %j', (event, when, expectedCounts) => {
    const { getCount } = startCountedDuel([createCounter(event, ...when)])
    const counts = expectedCounts.map(() => {
      const count = getCount()
      driver.nextTurn()
      return count
    })
    expect(counts).toEqual(expectedCounts)
  })

  it('emits encounterStart for a late joiner, and encounterEnd when they leave', () => {
    driver.startDuel()
    const id = driver.addFighter('Cy', [createCounter('encounterStart'), createCounter('encounterEnd')])
    driver.editCharacter(id, ({ state }) => (state.karma = 0))
    driver.run('encounter.add', { encounter: driver.encounter.id, id })
    driver.resolvePrompts()
    expect(driver.getState(id).karma).toBe(1)
    driver.run('encounter.remove', { encounter: driver.encounter.id, id })
    expect(driver.getState(id).karma).toBe(2)
  })

  it('emits encounterEnd', () => {
    const { getCount } = startCountedDuel([createCounter('encounterEnd')])
    driver.run('encounter.end', {})
    expect(getCount()).toBe(1)
  })

  it('keeps an Action that is gained as the round starts', () => {
    const { ann } = driver.startDuel([
      createAutomatic('roundStart', { do: [{ op: 'regain', pool: 'actions', amount: 1 }] }),
    ])
    expect(driver.getCombatant(ann).actions).toBe(4)
  })
})

describe('a Maneuver', () => {
  const transformation = 'transformation:agile-style'
  function enterAgileStyle(id: string) {
    driver.enterTransformation(id, 'agile-style')
    driver.declareWin()
  }
  function leaveAgileStyle(id: string) {
    enterAgileStyle(id)
    driver.run('dbu.revert', { id, transformation })
  }
  function attemptAbsorption(id: string, target: string, isWon: boolean) {
    driver.attemptManeuver(id, target)
    driver.declareWin()
    driver.answerPrompt({ declared: isWon ? 'won' : 'lost' })
  }
  function rollCriticalStrike(id: string, target: string) {
    driver.attack(id, target)
    driver.answerWithFaces([10], [10])
  }
  function removeProne(id: string) {
    driver.inflictCondition(id, 'prone')
    driver.inflictCondition(id, 'prone', 0)
  }

  it.each([
    ['powerUp', [], (id) => driver.run('dbu.powerUp', { id })],
    ['transform', [{ subject: transformation }], enterAgileStyle],
    ['revert', [{ subject: transformation }], leaveAgileStyle],
    ['surge', [{ is: 'kiSurge' }], (id) => driver.run('dbu.surge', { id, pool: 'ki' })],
    ['surge', [{ is: 'healingSurge' }], (id) => driver.run('dbu.surge', { id, pool: 'life' })],
    ['combatRecovery', [], (id) => driver.run('dbu.combatRecovery', { id, actions: 2 })],
    ['roll', [{ roll: ['strike'] }, { is: 'attacking' }], (id, target) => driver.attack(id, target)],
    ['critical', [{ roll: ['strike'] }], rollCriticalStrike],
    ['clashWon', [{ roll: ['strike'] }], (id, target) => attemptAbsorption(id, target, false)],
    ['clashLost', [{ roll: ['save.corporeal'] }], (id, target) => attemptAbsorption(id, target, false)],
    ['inflicted', [{ subject: 'condition:shaken' }], (id, target) => attemptAbsorption(id, target, false)],
    ['victimGained', [], (id, target) => attemptAbsorption(id, target, true)],
    ['gained', [{ subject: 'condition:prone' }], (id) => driver.inflictCondition(id, 'prone')],
    ['lost', [{ subject: 'condition:prone' }], removeProne],
    ['lifeLost', [], (id) => driver.dealDamage(id, 1, false)],
  ])('emits %s when %j', (event, when, runManeuver) => {
    const { ann, bo, getCount } = startCountedDuel([createCounter(event, ...when)], {
      transformations: [createTransformationPick('agile-style')],
    })
    expect(getCount()).toBe(0)
    runManeuver(ann, bo)
    expect(getCount()).toBe(1)
  })

  it('emits abilityUsed with the ability as its subject', () => {
    const what = driver.run('entry.save', { entry: { kind: 'ability', name: 'Flash', kinds: [], tp: 0 } })
    const { ann, getCount } = startCountedDuel([createCounter('abilityUsed', { subject: what })], {
      abilities: [{ id: what }],
    })
    driver.run('dbu.use', { id: ann, what })
    expect(getCount()).toBe(1)
  })
})

describe('an attack', () => {
  const EVENTS = [
    'attack',
    'targeted',
    'hit',
    'hitTaken',
    'miss',
    'avoided',
    'damageDealt',
    'damageTaken',
    'thresholdDealt',
    'defeatDealt',
  ]
  const offeredEffects = EVENTS.map((event) => ({ on: [event], manualText: 'Nothing.' }))
  /** The events of the offers of each of `ids`, on the prompt if there is one, and otherwise on their panel. */
  const listOfferedEvents = (...ids: string[]) =>
    ids.map((id) =>
      driver.getState(id).offers.flatMap(({ event, promptId }) => (promptId === driver.prompt?.id ? event : [])),
    )

  it('offers the declaration on the Strike prompt, the hit on the Wound prompt, and the damage afterwards', () => {
    const { ann, bo } = driver.startDuel(offeredEffects, offeredEffects)
    driver.attack(ann, bo)
    expect(listOfferedEvents(ann, bo)).toEqual([['attack'], ['targeted']])
    driver.declareWin()
    expect(listOfferedEvents(ann, bo)).toEqual([['hit'], ['hitTaken']])
    driver.answerWithTotals(6)
    expect(listOfferedEvents(ann, bo)).toEqual([['damageDealt'], ['damageTaken']])
  })

  it('offers both on the Wound prompt if there is no Strike Roll, and no damage event for 0 damage', () => {
    const { ann, bo } = driver.startDuel(offeredEffects, offeredEffects)
    driver.attack(ann, bo, { defence: 'guard' })
    expect(listOfferedEvents(ann, bo)).toEqual([
      ['attack', 'hit'],
      ['targeted', 'hitTaken'],
    ])
    driver.answerWithTotals(5)
    expect(listOfferedEvents(ann, bo)).toEqual([[], []])
  })

  it('emits miss and avoided', () => {
    const { ann, bo } = driver.startDuel(offeredEffects, offeredEffects)
    driver.attack(ann, bo)
    driver.declareLoss()
    expect(listOfferedEvents(ann, bo)).toEqual([['miss'], ['avoided']])
  })

  it('emits thresholdDealt and defeatDealt', () => {
    const { ann, bo } = driver.startDuel(offeredEffects)
    driver.landAttack(ann, bo, 999)
    expect(listOfferedEvents(ann)[0].toSorted()).toEqual(['damageDealt', 'defeatDealt', 'thresholdDealt'])
  })

  it('gives its damage to the effects that read it', () => {
    const drain = { op: 'lose', pool: 'ki', amount: 1, per: ['damage'], onOther: true }
    const { ann, bo } = driver.startDuel([createAutomatic('damageDealt', { do: [drain] })])
    driver.landAttack(ann, bo, 25)
    expect(driver.getStats(bo).ki).toBe(158 - 20)
  })
})

describe('EFF-4: threshold', () => {
  it('is emitted for each line, after the Steadfast Check', () => {
    const { ann, getCount } = startCountedDuel([
      createCounter('threshold'),
      createCounter('threshold', { is: 'injured' }),
    ])
    driver.dealDamage(ann, 201)
    expect(getCount()).toBe(0)
    driver.declareWin()
    expect(getCount()).toBe(3)
  })

  it('is not emitted for Life lost to one’s own effect', () => {
    const sacrifice = { on: ['activate'], do: [{ op: 'lose', pool: 'life', amount: 134 }] }
    const { ann, getCount } = startCountedDuel([createCounter('threshold'), sacrifice])
    driver.activateEffect(ann, '#2')
    driver.declareWin()
    expect([driver.getStats(ann).life, getCount()]).toEqual([134, 0])
  })

  it('is emitted for the damage of Poisoned', () => {
    const { ann, getCount } = startCountedDuel([createCounter('threshold')])
    driver.dealDamage(ann, 133)
    driver.inflictCondition(ann, 'poisoned')
    driver.nextTurn()
    driver.declareWin()
    expect([driver.getStats(ann).life, getCount()]).toEqual([135 - 26, 1])
  })
})

describe('a duration', () => {
  const createTimedEffect = (until: string) => ({
    on: ['activate'],
    do: [
      { op: 'gain', id: 'condition:prone', until },
      { op: 'adjust', adjust: [{ stats: ['might'], amount: 1 }], until },
    ],
  })
  /** 2 while both the condition and the adjustment last, and 0 once both have ended. */
  const countActive = (id: string) => driver.getState(id).conditions.length + driver.getStats(id).might.total - 5

  it.each([
    ['thisTurn', [0, 0, 0, 0]],
    ['round', [2, 0, 0, 0]],
    ['nextTurnStart', [2, 0, 0, 0]],
    ['nextTurnEnd', [2, 2, 0, 0]],
    ['encounter', [2, 2, 2, 2]],
  ])('%s ends a condition and an adjustment together', (until, expectedCounts) => {
    const { ann } = driver.startDuel([createTimedEffect(until)])
    driver.activateEffect(ann, '#1')
    expect(countActive(ann)).toBe(2)
    expect(expectedCounts.map(() => (driver.nextTurn(), countActive(ann)))).toEqual(expectedCounts)
    driver.run('encounter.end', {})
    expect(countActive(ann)).toBe(0)
  })

  it('nextTurnStart, begun on another’s turn, ends as the owner’s turn starts', () => {
    const { bo } = driver.startDuel([], [createTimedEffect('nextTurnStart')])
    driver.activateEffect(bo, '#1')
    expect(driver.getSheet(bo).conditions[0].until).toBe('until Bo’s next turn starts')
    driver.nextTurn()
    expect(countActive(bo)).toBe(0)
  })

  it('maneuver lasts through the Wound Roll', () => {
    const { ann, bo } = driver.startDuel([{ ...createTimedEffect('maneuver'), on: ['attack'], automatic: true }])
    driver.attack(ann, bo)
    driver.declareWin()
    expect(countActive(ann)).toBe(2)
    driver.answerWithTotals(0)
    expect(countActive(ann)).toBe(0)
  })

  it('that a leaver timed ends where their turn would have started', () => {
    const { do: operations } = createTimedEffect('nextTurnStart')
    const effect = { on: ['activate'], do: operations.map((operation) => ({ ...operation, onOther: true })) }
    const [ann, bo, cy] = [driver.addFighter('Ann'), driver.addFighter('Bo'), driver.addFighter('Cy', [effect])]
    driver.startFirstTurn(ann, bo, cy)
    driver.activateEffect(cy, '#1', ann)
    driver.run('encounter.remove', { encounter: driver.encounter.id, id: cy })
    expect([1, 2].map(() => (driver.nextTurn(), countActive(ann)))).toEqual([2, 0])
  })

  it('ends when its bearer leaves', () => {
    const { ann } = driver.startDuel([createTimedEffect('encounter')])
    driver.activateEffect(ann, '#1')
    driver.run('encounter.remove', { encounter: driver.encounter.id, id: ann })
    expect(countActive(ann)).toBe(0)
  })
})
