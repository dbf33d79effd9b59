import { beforeEach, expect, it } from 'vitest'
import { addStat } from '../support/attacks'
import { createPassive, FIGHTER } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'
import { ContestTestDriver } from '../support/contests'

let driver: ContestTestDriver
beforeEach(() => void (driver = new ContestTestDriver()))

/** Returns the Ki that the target has afterwards, from none. */
function empower(id: string, targetId: string, fields: object = {}) {
  driver.setKi(targetId, 0)
  driver.run('dbu.empower', { id, targetId, ...fields })
  return driver.getStats(targetId).ki
}

it.each([
  [6, 1, 20],
  [6, 3, 60],
  [7, 3, 30],
])('CON-4: Might 5 at column 5 gives an Ally at column %i, for %i Actions, %i Ki', (x, actions, ki) => {
  const [ann, bo] = [driver.addFighter('Ann'), driver.addFighter('Bo')]
  driver.startOnGrid([ann, 5, 5], [bo, x, 5])
  driver.setSides([ann, bo])
  expect(empower(ann, bo, { actions })).toBe(ki)
  expect([driver.getSpentKi(ann), driver.getActions(ann)]).toEqual([ki, 3 - actions])
  expect(driver.getStats(ann).capacity).toBe(FIGHTER.capacity)
})

it('CON-4: it reads the stat `empower`, and by default gives no more than the Ally lacks', () => {
  const { ann, bo } = driver.startDuel([createPassive(addStat('empower', 7))])
  driver.setSides([ann, bo])
  expect(empower(ann, bo, { isDistant: true })).toBe(17)
  driver.advanceToTurn(ann)
  driver.setKi(bo, FIGHTER.ki - 3)
  driver.run('dbu.empower', { id: ann, targetId: bo })
  expect(driver.getSpentKi(ann)).toBe(20)
})

it('CON-4: it refuses an Opponent and an amount over the limit, and provokes an Exploit', () => {
  const [ann, bo, cy] = driver.startSides(['Ann', 'Bo'], ['Cy'])
  expect(captureFailure(() => empower(ann, cy)).message).toBe('Cy is not Ann’s Ally.')
  expect(captureFailure(() => empower(ann, bo, { ki: 21 })).message).toBe('Ann can transfer at most 20 Ki, not 21.')
  empower(ann, bo)
  expect(driver.prompt.title).toBe('Ann provokes an Exploit')
})

it('MIN-5: a Minion gives at most a fifth of their Ki, and has no Full Empowerment', () => {
  const [imp, bo] = [driver.addFighter('Imp'), driver.addFighter('Bo')]
  driver.run('dbu.setRole', { id: imp, role: { minionKind: 'ordinary', masterId: null } })
  expect(captureFailure(() => empower(imp, bo, { isFull: true })).message).toMatch(/cannot use Full Empowerment/)
  expect(empower(imp, bo, { actions: 2 })).toBe(15)
})

it('CON-4: Full Empowerment has no limit, and is a Miracle once for a side, if it gives all', () => {
  const [ann, bo, cy, di] = driver.startSides(['Ann', 'Bo', 'Cy', 'Di'])
  expect(empower(ann, di, { isFull: true, ki: 100 })).toBe(100)
  expect([...driver.getStats(ann).conditions.keys()]).toEqual(['condition:fatigued', 'condition:impediment'])
  expect([driver.getStats(ann).capacity, driver.hasCondition(di, 'entrusted')]).toEqual([0, false])
  driver.nextTurn()
  expect(empower(bo, di, { isFull: true })).toBe(FIGHTER.ki)
  driver.nextTurn()
  empower(cy, ann, { isFull: true })
  expect([di, ann].map((id) => driver.hasCondition(id, 'entrusted'))).toEqual([true, false])
  driver.advanceToTurn(ann)
  expect(driver.hasCondition(di, 'entrusted')).toBe(false)
})

it.each([
  [{ actions: 3 }, true],
  [{ actions: 2 }, false],
  [{ actions: 3, ki: 59 }, false],
])('CON-4: after three full donors, a fourth with %o makes a Miracle: %s', (fields, isMiracle) => {
  const ids = driver.startSides(['Ann', 'Bo', 'Cy', 'Di', 'Ed'])
  for (const id of ids.slice(0, 3)) {
    empower(id, ids[4], { actions: 3 })
    driver.nextTurn()
  }
  expect(driver.hasCondition(ids[4], 'entrusted')).toBe(false)
  empower(ids[3], ids[4], fields)
  expect(driver.hasCondition(ids[4], 'entrusted')).toBe(isMiracle)
})
