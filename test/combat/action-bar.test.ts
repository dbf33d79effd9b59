import { describe, expect, it } from 'vitest'
import { captureFailure } from '../support/campaign-driver'
import { createTechnique, createTransformationPick } from '../support/dbu'
import { startManeuverDuel } from '../support/maneuvers'

const BUILD = {
  techniques: [createTechnique('Ray')],
  transformations: [createTransformationPick('super-form')],
  levels: { 0: { ranks: { performance: 2, bluff: 2 } } },
}

describe('dbu.actionBar', () => {
  it('lists attacks first, with unique keys and at most 9 primary items', () => {
    const { driver, ann } = startManeuverDuel(['absorb', 'possess'], [], BUILD)
    const { items, actions, counterActions } = driver.getActionBar(ann)
    const primaryLabels = items.filter(({ isPrimary }) => isPrimary).map(({ label }) => label)
    expect([actions, counterActions]).toEqual([3, 1])
    expect(primaryLabels.slice(0, 5)).toEqual(['Physical attack', 'Energy attack', 'Ray', 'Absorb', 'Possess'])
    expect(primaryLabels).toHaveLength(9)
    expect(new Set(items.map(({ key }) => key)).size).toBe(items.length)
  })

  it('gives the cost, the uses left and the reason for which an item is blocked', () => {
    const { driver, ann, bo } = startManeuverDuel([], [], BUILD)
    expect(driver.findBarItem(ann, 'technique:Ray')).toMatchObject({ cost: '1 Action, 30 Ki', usesLeft: 1 })
    driver.run('dbu.powerUp', { id: ann })
    expect(driver.findBarItem(ann, 'maneuver:power-up')).toMatchObject({ usesLeft: 1, blockedReason: null })
    expect(driver.findBarItem(bo, 'maneuver:power-up').blockedReason).toBe('It is not Bo’s turn.')
  })

  it('follows the selection of an encounter', () => {
    const { driver, ann, bo } = startManeuverDuel()
    const getSelectedId = (picked?: object) =>
      driver.runQuery('dbu.actionBar', { encounter: driver.encounter.id, picked }).id
    expect([getSelectedId(), getSelectedId({ id: bo, turn: ann })]).toEqual([ann, bo])
  })

  it('OSF-15 has no items for a held character', () => {
    const { driver, ann, bo } = startManeuverDuel()
    driver.absorb(ann, bo)
    expect(driver.getActionBar(bo).items).toEqual([])
  })

  it.each([0, 1])('after %i turns, the command of each item is refused only if the item is blocked', (turnCount) => {
    const { driver, ann, bo } = startManeuverDuel(['absorb', 'possess', 'tail-attack', 'divine-flame'], [], BUILD)
    driver.advanceTurns(turnCount)
    // These depend on their target or their settings, which the bar does not know.
    const excludedKeys = ['maneuver:blockade', 'maneuver:disarm', 'clash', 'spend']
    for (const { key, command, target, blockedReason } of driver.getActionBar(ann).items) {
      if (excludedKeys.includes(key) || key.includes('empower')) continue
      const targetFields = target && { [target.field]: target.kind === 'character' ? bo : [bo] }
      const runCommand = () => driver.run(command.name, { ...command.payload, ...targetFields })
      if (blockedReason) expect(captureFailure(runCommand).kind, key).toBe('refused')
      else {
        expect(runCommand, key).not.toThrow()
        driver.campaign.undo()
      }
    }
  })
})
