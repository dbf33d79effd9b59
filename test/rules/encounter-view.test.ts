// The view model of the encounter screen.
import { expect, it } from 'vitest'
import { buildEncounterView } from '@main/rules/common/encounter-view'
import { DbuTestDriver } from '../support/dbu'
import { CommandGenerator } from '../support/command-generator'

it('selects the current combatant, or a manual selection until the next turn starts', () => {
  const driver = new DbuTestDriver()
  const [a, b, c] = ['A', 'B', 'C'].map((name) => driver.addNpc(name))
  driver.startGridlessEncounter(a, b, c)
  const getSelectedName = (picked?) =>
    driver.runQuery('selection', { encounter: driver.encounter.id, picked }).sheet.name
  expect([getSelectedName(), getSelectedName({ id: c, turn: a })]).toEqual(['A', 'C'])
  driver.nextTurn()
  expect([getSelectedName(), getSelectedName({ id: c, turn: a })]).toEqual(['B', 'B'])
})

it.each(['dbu', 'gempire'] as const)('%s: cached encounter views equal fresh ones', (game) => {
  let comparisonCount = 0
  for (let seed = 1; seed <= 12; seed++) {
    const generator = new CommandGenerator(game, seed)
    for (let step = 0; step < 60; step++) {
      if (step > 0 && generator.isOneIn(8)) generator.driver.campaign.undo()
      else generator.runStep()
      const { encounter } = generator.reader
      if (!encounter) continue
      expect(generator.driver.runQuery('encounter', { id: encounter.id })).toEqual(
        buildEncounterView(generator.reader, encounter.id),
      )
      const selection = generator.driver.runQuery('selection', { encounter: encounter.id })
      if (selection) expect(selection.sheet).toEqual(generator.driver.getSheet(selection.id))
      comparisonCount++
    }
  }
  expect(comparisonCount).toBeGreaterThan(100)
})
