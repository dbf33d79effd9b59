import { beforeEach, describe, expect, it } from 'vitest'
import { findManeuverViolation } from '@main/rules/dbu/combat/maneuver-costs'
import { addStat } from '../support/attacks'
import { createAutomatic, createPassive } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'
import { ContestTestDriver } from '../support/contests'

let driver: ContestTestDriver
beforeEach(() => void (driver = new ContestTestDriver()))

const getRoles = (...ids: string[]) => ids.map((id) => driver.getState(id).grapple?.role)
const listGuardDown = (...ids: string[]) => ids.map((id) => driver.hasCondition(id, 'guard-down'))

function startGrapple() {
  const [ann, bo, cy] = driver.startSides(['Ann'], ['Bo', 'Cy'])
  driver.grapple(ann, bo)
  return { ann, bo, cy }
}

function startOnGrid(boX = 6, annEffects: object[] = []) {
  const [ann, bo, cy] = [driver.addFighter('Ann', annEffects), driver.addFighter('Bo'), driver.addFighter('Cy')]
  driver.startOnGrid([ann, 5, 5], [bo, boX, 5], [cy, boX, 4])
  driver.setSides([ann], [bo], [cy])
  driver.grapple(ann, bo)
  return { ann, bo, cy }
}

describe('starting a Grapple', () => {
  it('CON-3: a won Check costs 1 Action, gives both Guard Down, and is no attack', () => {
    const { ann, bo } = startGrapple()
    expect(getRoles(ann, bo)).toEqual(['grappler', 'grappled'])
    expect(driver.getActions(ann)).toBe(2)
    for (const id of [ann, bo]) expect([...driver.getStats(id).conditions.keys()]).toEqual(['condition:guard-down'])
    expect(driver.getCombatant(ann).usageCounts.round.attack).toBeUndefined()
    expect(captureFailure(() => driver.run('dbu.grapple', { id: ann, targetId: bo })).message).toMatch(/already in a/)
  })

  it('CON-3: the target resists with the better of Strike and Dodge, unless they pick the other', () => {
    const { ann, bo } = driver.startDuel([], [createPassive(addStat('dodge', 5))])
    driver.run('dbu.grapple', { id: ann, targetId: bo })
    expect(driver.getRollBonuses()).toEqual([7, 10])
    driver.run('prompt.save', { id: driver.prompt.id, answer: { choices: { resistance: 'strike' } } })
    expect(driver.getRollBonuses()).toEqual([7, 7])
  })

  it.each([
    ['medium', 0],
    ['large', 3],
    ['colossal', 9],
  ])('CON-3: a %s grappler adds %i against a Medium target', (size, bonus) => {
    const { ann, bo } = driver.startDuel([], [], { size })
    driver.run('dbu.grapple', { id: ann, targetId: bo })
    expect(driver.getRollBonuses()).toEqual([driver.getStats(ann).strike.total + bonus, 7])
  })

  it('reads the stat `grapple` and the facts of a Grapple, and emits its events with the Maneuver as subject', () => {
    const when = [{ subject: 'maneuver:grapple' }]
    const loseKi = (amount: number) => ({ when, do: [{ op: 'lose', pool: 'ki', amount }] })
    const { ann, bo } = driver.startDuel(
      [
        createPassive(addStat('grapple', 4)),
        { when: [{ is: 'grappler' }], adjust: [addStat('soak', 10)] },
        createAutomatic('maneuverUsed', loseKi(1)),
        createAutomatic('clashWon', loseKi(2)),
      ],
      [createAutomatic('maneuverTargeted', loseKi(4)), createAutomatic('clashLost', loseKi(8))],
    )
    driver.run('dbu.grapple', { id: ann, targetId: bo })
    expect(driver.getRollBonuses()).toEqual([11, 7])
    driver.declareWin()
    expect([driver.getSpentKi(ann), driver.getSpentKi(bo)]).toEqual([3, 12])
    expect(driver.getStats(ann).soak.total).toBe(15)
  })

  it('CON-3: a lost Check provokes the target’s Exploit', () => {
    const { ann, bo } = driver.startDuel()
    driver.run('dbu.grapple', { id: ann, targetId: bo })
    driver.declareLoss()
    expect(driver.prompt.title).toBe('Ann provokes an Exploit')
    expect(getRoles(ann, bo)).toEqual([undefined, undefined])
  })

  it('CON-3: the target has to be within Melee Range', () => {
    expect(captureFailure(() => startOnGrid(8)).message).toBe('Bo is outside Ann’s Melee Range.')
  })

  it('CON-3: Tail Restraint costs 2(T), needs a tail, and bars Tail Attack', () => {
    const { ann, bo } = driver.startDuel([], [createPassive({ grant: 'maneuver:tail-attack' })])
    expect(captureFailure(() => driver.run('dbu.grapple', { id: bo, targetId: ann, grabsTail: true })).message).toBe(
      'Ann has no tail to grab.',
    )
    driver.run('dbu.grapple', { id: ann, targetId: bo, grabsTail: true })
    expect(driver.getRollBonuses()).toEqual([1, 7])
    driver.declareWin()
    const violation = findManeuverViolation(driver.campaign.createReader(), bo, 'maneuver:tail-attack')
    expect(violation?.message).toMatch(/tail is held/)
  })

  it('CON-3: an outsider first has to beat the Grappler’s Might, which ends the first Grapple', () => {
    const { ann, bo, cy } = startGrapple()
    driver.advanceToTurn(cy)
    driver.run('dbu.grapple', { id: cy, targetId: bo })
    expect(driver.prompt.contest.opponents.map(({ who, label }) => [who.id, label])).toEqual([[ann, 'Might']])
    driver.declareLoss()
    expect([driver.prompt, driver.getActions(cy), ...getRoles(bo)]).toEqual([null, 2, 'grappled'])
    driver.advanceToTurn(cy)
    driver.grapple(cy, bo)
    driver.declareWin()
    expect(getRoles(ann, bo, cy)).toEqual([undefined, 'grappled', 'grappler'])
    expect(listGuardDown(ann, bo, cy)).toEqual([false, true, true])
  })
})

describe('ending a Grapple', () => {
  it('CON-3: Guard Down cannot be removed until the Grappler lets go, on their own turn', () => {
    const { ann, bo } = startGrapple()
    driver.run('dbu.condition', { id: bo, condition: 'condition:guard-down', stacks: 0, until: 'removed' })
    expect(listGuardDown(bo)).toEqual([true])
    driver.nextTurn()
    expect(captureFailure(() => driver.run('dbu.endGrapple', { id: ann })).message).toBe('It is not Ann’s turn.')
    expect(captureFailure(() => driver.run('dbu.endGrapple', { id: bo })).message).toMatch(/not the Grappler/)
    driver.advanceToTurn(ann)
    driver.run('dbu.endGrapple', { id: ann })
    expect([...listGuardDown(ann, bo), driver.getActions(ann)]).toEqual([false, false, 3])
  })

  it('keeps the Guard Down of Energy Charge when the Grapple ends', () => {
    const { ann } = startGrapple()
    driver.run('dbu.energyCharge', { id: ann })
    driver.answerPrompt({ declined: true })
    driver.run('dbu.endGrapple', { id: ann })
    expect(listGuardDown(ann)).toEqual([true])
  })

  it('CON-3: each Action spent on escaping after the first adds 1(T) for that turn', () => {
    const { ann, bo } = startGrapple()
    driver.nextTurn()
    const attempt = (actions: number) => {
      driver.run('dbu.escapeGrapple', { id: bo, actions })
      return driver.getRollBonuses()[0]
    }
    expect(attempt(1)).toBe(7)
    driver.declareLoss()
    expect(attempt(2)).toBe(13)
    driver.declareLoss()
    expect(driver.getActions(bo)).toBe(0)
    driver.advanceToTurn(bo)
    expect(attempt(1)).toBe(7)
    driver.declareWin()
    expect(getRoles(ann, bo)).toEqual([undefined, undefined])
  })

  type Cast = ReturnType<typeof startGrapple>
  const removeCombatant = (id: string) => driver.run('encounter.remove', { encounter: driver.encounter.id, id })
  it.each<[string, (cast: Cast) => unknown]>([
    ['the Grappled is Defeated', ({ bo }) => driver.dealDamage(bo, 999)],
    ['the Grappler leaves', ({ ann }) => removeCombatant(ann)],
    ['the Grappled is absorbed', ({ bo, cy }) => driver.absorb(cy, bo)],
    ['the two fuse', ({ ann, bo }) => driver.fuse([ann, bo])],
    ['the encounter ends', () => driver.run('encounter.end', {})],
  ])('CON-3: it ends when %s', (_, act) => {
    const cast = startGrapple()
    act(cast)
    while (driver.prompt) driver.answerPrompt()
    expect(getRoles(cast.ann, cast.bo)).toEqual([undefined, undefined])
    expect(listGuardDown(cast.ann, cast.bo)).toEqual([false, false])
  })
})

describe('Pin and Launch', () => {
  it('CON-3: Pin costs 2 Actions, is at −1(bT), needs two wins, and lasts as long as the Grapple', () => {
    const { ann, bo } = startGrapple()
    driver.run('dbu.pin', { id: ann })
    expect([driver.getActions(ann), ...driver.getRollBonuses()]).toEqual([0, 4, 7])
    driver.declareWin()
    expect([driver.hasCondition(bo, 'pinned'), ...driver.getRollBonuses()]).toEqual([false, 5, 5])
    driver.declareWin()
    expect(driver.hasCondition(bo, 'pinned')).toBe(true)
    driver.run('dbu.endGrapple', { id: ann })
    expect(driver.hasCondition(bo, 'pinned')).toBe(false)
  })

  it.each([
    ['dbu.pin', 0],
    ['dbu.pin', 1],
    ['dbu.launch', 0],
  ] as const)('CON-3: a loss in %s after %i wins frees the Grappled', (command, winCount) => {
    const { ann, bo } = startGrapple()
    driver.run(command, { id: ann })
    if (winCount > 0) driver.declareWin()
    driver.declareLoss()
    expect([driver.prompt, ...getRoles(ann, bo)]).toEqual([null, undefined, undefined])
  })

  it('CON-3: Launch ends the Grapple, and pushes up to Might in any direction', () => {
    const { ann, bo } = startOnGrid()
    driver.run('dbu.launch', { id: ann })
    driver.declareWin()
    driver.answerPrompt({ choices: { direction: 'southWest', distance: '4' } })
    expect([driver.getPosition(ann), driver.getPosition(bo), ...getRoles(bo)]).toEqual([[5, 5], [2, 9], undefined])
  })
})

describe('movement in a Grapple', () => {
  it('CON-3: a move needs a won Might Clash, takes the other along, and gives them no Exploit', () => {
    const { ann, bo, cy } = startOnGrid()
    driver.run('encounter.remove', { encounter: driver.encounter.id, id: cy })
    driver.run('dbu.move', { id: ann, to: { x: 2, y: 5 } })
    driver.declareLoss()
    expect([driver.getPosition(ann), driver.getActions(ann), driver.prompt]).toEqual([[5, 5], 1, null])
    driver.run('dbu.move', { id: ann, to: { x: 2, y: 5 } })
    driver.declareWin()
    expect([driver.getPosition(ann), driver.getPosition(bo), driver.prompt]).toEqual([[2, 5], [3, 5], null])
  })

  it('CON-3: without a grid, a lost Clash also cancels the Exploit that the move would provoke', () => {
    const { ann, cy } = startGrapple()
    driver.run('dbu.move', { id: ann, leftOpponentIds: [cy] })
    driver.declareLoss()
    expect(driver.prompt).toBeNull()
  })

  it.each([
    ['won', [6, 7], undefined],
    ['lost', [6, 5], 'grappled'],
  ] as const)('CON-3: an outsider’s push needs a Might Clash against the Grappler (%s)', (declared, position, role) => {
    const { ann, bo, cy } = startOnGrid()
    driver.advanceToTurn(cy)
    driver.run('dbu.thrust', { id: cy, targetId: bo })
    driver.declareWin()
    driver.answerPrompt()
    expect(driver.prompt.contest.opponents[0].who.id).toBe(ann)
    driver.answerPrompt({ declared })
    if (driver.prompt) driver.answerPrompt()
    expect([driver.getPosition(ann), driver.getPosition(bo), ...getRoles(bo)]).toEqual([[5, 5], position, role])
  })

  it('CON-3: Pulled In is an Instant Might Clash that brings the Grappled to the nearest adjacent Square', () => {
    const { ann, bo } = startOnGrid(8, [createPassive(addStat('reach', 2))])
    expect(driver.listBarItems(ann).map(({ label }) => label)).toContain('Pull in')
    driver.run('dbu.pullIn', { id: ann })
    driver.declareWin()
    expect([driver.getPosition(bo), driver.getActions(ann)]).toEqual([[6, 5], 2])
    expect(captureFailure(() => driver.run('dbu.endGrapple', { id: ann })).rule).toBe('ATK-14')
  })
})

it('the action bar offers each side of a Grapple its own moves', () => {
  const { ann, bo, cy } = startGrapple()
  const listLabels = (id: string) => driver.listBarItems(id).map(({ label }) => label)
  expect(listLabels(ann)).toEqual(['Launch', 'Pin', 'End the Grapple', 'Thrust', 'Empower'])
  expect(listLabels(bo)).toEqual(['Escape the Grapple', 'Thrust', 'Empower'])
  expect(listLabels(cy)).toEqual(['Grapple', 'Thrust', 'Empower'])
})
