import { beforeEach, expect, it } from 'vitest'
import { addStat } from '../support/attacks'
import { createPassive } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'
import { ContestTestDriver } from '../support/contests'

let driver: ContestTestDriver
beforeEach(() => void (driver = new ContestTestDriver()))

function landThrust(id: string, targetId: string) {
  driver.run('dbu.thrust', { id, targetId })
  driver.declareWin()
}

it.each([
  ['no', 9, 24],
  ['yes', 7, 12],
])('CON-3, example 7: Might 9 Thrusts a bT 3 target into stone (Sudden Stop: %s)', (suddenStop, wallX, damage) => {
  const [ann, bo] = [driver.addFighter('Ann', [createPassive(addStat('might', 4))]), driver.addFighter('Bo')]
  driver.startOnGrid([ann, 4, 5], [bo, 5, 5])
  driver.setSides([ann], [bo])
  driver.run('encounter.paint', { encounter: driver.encounter.id, code: '2', squares: [{ x: wallX, y: 5 }] })
  landThrust(ann, bo)
  expect(driver.getOptions('effect').push.note).toMatch(/^4 Squares/)
  driver.answerPrompt()
  driver.answerPrompt({ choices: { suddenStop } })
  expect([driver.getPosition(bo), driver.getLostLife(bo)]).toEqual([[wallX - 1, 5], damage])
})

it('CON-3: a Thrust that loses does nothing, and is used up for the round', () => {
  const { ann, bo } = driver.startDuel()
  driver.run('dbu.thrust', { id: ann, targetId: bo })
  driver.declareLoss()
  expect([driver.prompt, driver.getActions(ann), driver.getStats(bo).conditions.size]).toEqual([null, 2, 0])
  expect(captureFailure(() => landThrust(ann, bo)).message).toBe('Ann has already used Thrust this round.')
})

it.each([
  ['won', 'prone', true],
  ['lost', 'guard-down', false],
] as const)('CON-3: a %s Knock Prone Clash gives %s', (declared, condition, outlastsTurn) => {
  const { ann, bo } = driver.startDuel()
  landThrust(ann, bo)
  driver.answerPrompt({ choices: { effect: 'prone', save: 'corporeal' }, declared })
  expect([...driver.getStats(bo).conditions.keys()]).toEqual([`condition:${condition}`])
  driver.nextTurn()
  expect(driver.hasCondition(bo, condition)).toBe(outlastsTurn)
})
