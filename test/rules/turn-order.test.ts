// Combatants who leave or join in the middle of a round.
import { beforeEach, describe, expect, it } from 'vitest'
import { DbuTestDriver } from '../support/dbu'

let driver: DbuTestDriver
let ids: Record<string, string>
beforeEach(() => {
  driver = new DbuTestDriver()
  ids = Object.fromEntries(['Al', 'Bo', 'Cy', 'Di'].map((name) => [name, driver.addNpc(name)]))
})

function advanceTurn() {
  driver.nextTurn()
  return driver.campaign.createReader().getName(driver.encounter.turn)
}
const setInitiative = (id: string, initiative: number) =>
  driver.run('encounter.initiative', { encounter: driver.encounter.id, id, initiative })

describe('CMB-13: a condition timed by a combatant who leaves', () => {
  /** The turns that start while Di is still Shaken. */
  function listShakenTurns() {
    const names = [driver.campaign.createReader().getName(driver.encounter.turn)]
    for (let name = advanceTurn(); driver.getConditions(ids.Di).Shaken && names.length < 20; name = advanceTurn())
      names.push(name)
    return names
  }

  it.each([
    { order: ['Al', 'Bo', 'Cy', 'Di'], removedOn: 'Bo', expected: ['Cy', 'Di', 'Al'] },
    { order: ['Al', 'Bo', 'Cy', 'Di'], removedOn: 'Di', expected: ['Di', 'Al'] },
    { order: ['Al', 'Bo', 'Cy', 'Di'], removedOn: 'Al', expected: ['Al'] },
    { order: ['Bo', 'Di', 'Cy', 'Al'], removedOn: 'Bo', expected: ['Di', 'Cy', 'Al'] },
  ])('ends where that turn would have been: $order, removed on $removedOn’s turn', ({ order, removedOn, expected }) => {
    driver.startGridlessEncounter(...order.map((name) => ids[name]))
    if (driver.encounter.turn !== ids.Bo) driver.advanceToTurn(ids.Bo)
    driver.run('dbu.condition', { id: ids.Di, condition: 'condition:shaken', stacks: 1, until: 1 })
    if (removedOn !== 'Bo') driver.advanceToTurn(ids[removedOn])
    driver.run('encounter.remove', { encounter: driver.encounter.id, id: ids.Bo })
    expect(JSON.stringify(driver.getSheet(ids.Di).conditions)).not.toContain('Bo’s')
    expect(listShakenTurns()).toEqual(expected)
  })
})

describe('CMB-2: a newcomer', () => {
  beforeEach(() => {
    driver.startGridlessEncounter(ids.Al, ids.Bo, ids.Cy)
    setInitiative(ids.Cy, 10)
    setInitiative(ids.Bo, 20)
    driver.advanceToTurn(ids.Bo)
    driver.run('encounter.add', { encounter: driver.encounter.id, id: ids.Di })
  })

  it('acts this round when 51 is corrected to 15', () => {
    driver.answerWithTotals(51)
    setInitiative(ids.Di, 15)
    expect([advanceTurn(), advanceTurn(), advanceTurn()]).toEqual(['Di', 'Cy', 'Al'])
  })

  it('acts this round when dragged below the current turn', () => {
    driver.answerWithTotals(51)
    driver.run('encounter.reorder', { encounter: driver.encounter.id, id: ids.Di, to: 3 })
    expect([advanceTurn(), advanceTurn(), advanceTurn()]).toEqual(['Cy', 'Di', 'Al'])
  })

  it('waits when 15 is corrected to 51', () => {
    driver.answerWithTotals(15)
    setInitiative(ids.Di, 51)
    expect([advanceTurn(), advanceTurn(), advanceTurn()]).toEqual(['Cy', 'Al', 'Di'])
  })

  it('gets no second turn from a correction after acting', () => {
    driver.answerWithTotals(15)
    driver.advanceToTurn(ids.Cy)
    setInitiative(ids.Di, 5)
    expect(advanceTurn()).toBe('Al')
  })
})
