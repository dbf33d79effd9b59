import { join } from 'node:path'
import { beforeEach, describe, expect, it } from 'vitest'
import { Campaign } from '@main/campaign/campaign'
import { runQuery } from '@main/campaign/queries'
import { Store } from '@main/store/store'
import { addStat } from '../support/attacks'
import { createAutomatic, createPassive, FIGHTER } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'
import { ContestTestDriver } from '../support/contests'
import { createTechnique } from '../support/dbu'
import { createSeededEnvironment } from '../support/seeded-environment'
import { createTempDirectory } from '../support/temp-directory'

let driver: ContestTestDriver
beforeEach(() => void (driver = new ContestTestDriver()))

const ATTACK_WINS: [number, number] = [20, 10]
const ANSWER_WINS: [number, number] = [10, 20]
const TIE: [number, number] = [15, 15]

/** Declares an Energy attack with 2 Charges, which `targetId` meets with a Duel. */
function challenge(id: string, targetId: string, fields: object = {}) {
  driver.declare(id, [targetId], { foundation: 'energy', charges: 2, ...fields })
  driver.chooseDefences({ [targetId]: 'duel' })
}

function beginDuel(fields: object = {}, choices: object = {}, annEffects: object[] = []) {
  const { ann, bo } = driver.startDuel(annEffects)
  challenge(ann, bo, fields)
  driver.answerPrompt({ choices })
  return { ann, bo }
}

const getTerms = (index: number = 0) =>
  Object.fromEntries(driver.prompt.contest.actors[index].bonus.terms.map(({ label, amount }) => [label, amount]))

describe('starting a Duel', () => {
  it.each([
    [{ charges: 1, wager: 29 }, false],
    [{ charges: 2 }, true],
    [{ wager: 30 }, true],
  ])('CON-1: against %o at bT 3, a Duel is on offer: %s', (fields, isOffered) => {
    const { ann, bo } = driver.startDuel([createPassive(addStat('wager', 5))])
    driver.declare(ann, [bo], { foundation: 'energy', ...fields })
    expect('duel' in driver.getOptions(`defence:${bo}`)).toBe(isOffered)
  })

  it('CON-1: a declaration cannot name a Duel against a small attack', () => {
    const { ann, bo } = driver.startDuel()
    expect(captureFailure(() => driver.declare(ann, [bo], { defence: 'duel' })).message).toMatch(/A Duel needs/)
  })

  it.each([
    ['physical', ['physical', 'power']],
    ['magic', ['magic', 'energy', 'technique:Wave', 'power']],
  ])('CON-1: a %s attack is answered with %o', (foundation, values) => {
    const { ann, bo } = driver.startDuel()
    driver.editBuild(bo, { techniques: [createTechnique('Wave')] })
    challenge(ann, bo, { foundation })
    expect(Object.keys(driver.getOptions('answer'))).toEqual(values)
  })

  it('CON-1: the defender pays a Counter Action and the answer’s Ki, and the attacker takes back the wager', () => {
    const { ann, bo } = beginDuel({ wager: 20 }, { profile: 'profile:beam' })
    expect([driver.getSpentKi(ann), driver.getStats(ann).capacity]).toEqual([0, FIGHTER.capacity])
    expect([driver.getSpentKi(bo), driver.getActions(bo)]).toEqual([24, 3])
    expect(driver.getCombatant(bo).usageCounts.round.counterAction).toBe(1)
  })

  it('CON-1: a won Duel Escape voids the attack and returns its Action, and a lost one starts the Duel', () => {
    const { ann, bo } = driver.startDuel()
    challenge(ann, bo, { profileId: 'profile:beam' })
    driver.answerPrompt({ choices: { escape: 'yes', profile: 'profile:beam' }, declared: 'won' })
    expect([driver.prompt, driver.getActions(ann), driver.getSpentKi(ann)]).toEqual([null, 3, 24])
    expect([driver.getSpentKi(bo), driver.getLostLife(bo)]).toEqual([0, 0])
    expect(driver.getCombatant(ann).usageCounts.round.counterAction).toBe(1)
    challenge(ann, bo)
    driver.answerPrompt({ choices: { escape: 'yes' }, declared: 'lost' })
    expect(driver.prompt.title).toBe('Duel: Ann wagers in secret')
  })
})

describe('a Duel Clash', () => {
  it('CON-1, example 6: Tier 2, Force 10, 2 Charges, 1 Power and a wager of 12 add 32 to the Wound’s dice', () => {
    const [ann, bo] = [driver.addNpc('Ann', 5, {}, [5, 10, 5, 5, 5, 5, 5]), driver.addNpc('Bo', 5)]
    driver.startFirstTurn(ann, bo)
    driver.inflictCondition(ann, 'power')
    challenge(ann, bo)
    driver.answerPrompt()
    driver.enterWagers({ [ann]: 12 }, {})
    expect(driver.getRollBonuses()).toEqual([32, 5])
    expect(driver.prompt.contest.actors[0].dice).toEqual([10, 4])
  })

  it('CON-1: Power Shot, Super Stacks, Raging, Mindful, resources and the stat `duel` count, and other Wound bonuses do not', () => {
    const resourceId = driver.run('entry.save', { entry: { kind: 'resource', name: 'Fury' } })
    const parts = [{ id: 'advantage:power-shot', rank: 2 }]
    const { ann, bo } = driver.startDuel(
      [createPassive(addStat('duel', 7), addStat('wound', 50), addStat('wound', 5, { per: [resourceId] }))],
      [],
      { techniques: [createTechnique('Shot', { profile: 'profile:simple', parts })] },
    )
    driver.editCharacter(ann, ({ state }) => (state.superStacks = 1))
    driver.run('dbu.setResource', { id: ann, resourceId, stacks: 4 })
    driver.inflictCondition(ann, 'raging', 2)
    driver.inflictCondition(ann, 'mindful')
    challenge(ann, bo, { techniqueId: 'Shot' })
    driver.answerPrompt()
    driver.enterWagers({}, {})
    expect(getTerms()).toEqual({
      'Force Modifier': 5,
      'Energy Charges': 12,
      'Power Shot': 6,
      'Super Stacks': 3,
      Raging: 3,
      Mindful: 3,
      'Power and resources': 12,
      'Ann Trait': 7,
    })
  })

  it('CON-1: a wager is at most half of Max Capacity, whatever Capacity is left', () => {
    const { ann } = beginDuel({ profileId: 'profile:beam' })
    driver.editCharacter(ann, ({ state }) => (state.capacitySpent = 50))
    expect(driver.prompt.numbers).toMatchObject([{ key: ann, max: 28, isSecret: true }])
    expect(captureFailure(() => driver.enterWagers({ [ann]: 29 })).message).toMatch(/from 0 to 28, not 29/)
  })

  it('CON-1: no view or log depends on a wager until both are in', () => {
    const listViews = (wager: number) => {
      driver = new ContestTestDriver()
      const { ann } = beginDuel()
      driver.enterWagers({ [ann]: wager })
      const encounter = driver.runQuery('encounter', { id: driver.encounter.id })
      const history = [...driver.campaign.store.journal.iterateHistory()]
      return [
        driver.runQuery('overview', {}),
        encounter,
        driver.getSheet(ann),
        history.map(({ label, events }) => [label, events]),
      ]
    }
    expect(listViews(27)).toEqual(listViews(3))
  })

  it('CON-1: a secret wager survives a restart, and Roll all does not skip the other', () => {
    const file = join(createTempDirectory(), 'duel.db')
    driver = new ContestTestDriver(1, file)
    const { ann, bo } = beginDuel()
    driver.enterWagers({ [ann]: 27 })
    driver.rollAll()
    const { id } = driver.prompt
    driver.campaign.store.close()
    const reopened = new Campaign(new Store(file), createSeededEnvironment(2))
    reopened.runCommand('prompt.answer', { id, answer: { numbers: { [bo]: 4 } } })
    expect(runQuery(reopened, 'overview', {}).prompt?.detail).toBe('Wagers: Ann 27 Ki, Bo 4 Ki.')
    reopened.store.close()
  })

  it('CON-1: a tie returns its wagers, triggers no win or loss, and is made again', () => {
    const loseKi = { when: [{ subject: 'maneuver:duel' }], do: [{ op: 'lose', pool: 'ki', amount: 1 }] }
    const { ann, bo } = beginDuel({}, {}, [createAutomatic('clashLost', loseKi)])
    driver.playClash(TIE, [{ [ann]: 10 }, { [bo]: 6 }])
    expect([driver.getSpentKi(ann), driver.getSpentKi(bo), driver.prompt.steps.index]).toEqual([0, 0, 0])
    expect(driver.getLogLines()).toContain('Duel Clash 1: a tie.')
    driver.playClash(ANSWER_WINS)
    expect(driver.getSpentKi(ann)).toBe(1)
    expect(driver.prompt).toMatchObject({ steps: { index: 1 }, struggle: { actorWins: 0, opponentWins: 1 } })
  })
})

describe('the end of a Duel', () => {
  it('CON-1: the attacker’s Wound has every wager, and both are left without Capacity', () => {
    const { ann, bo } = beginDuel({ wager: 20 })
    driver.playClash(ATTACK_WINS, [{ [ann]: 10 }, { [bo]: 6 }])
    driver.playClash(ANSWER_WINS, [{ [ann]: 1 }, { [bo]: 20 }])
    driver.playClash(ATTACK_WINS, [{ [ann]: 28 }, {}])
    expect([driver.prompt.title, getTerms()['Ki Wager']]).toEqual(['Ann wounds Bo', 65])
    driver.answerWithTotals(80)
    expect([driver.getLostLife(bo), driver.getSpentKi(ann), driver.getSpentKi(bo)]).toEqual([75, 39, 26])
    expect([ann, bo].map((id) => driver.getStats(id).capacity)).toEqual([0, 0])
    expect([driver.prompt, driver.hasCondition(bo, 'diminishing-defense')]).toEqual([null, false])
  })

  it('CON-1: a defender who wins twice wounds the attacker with their own attack', () => {
    const { ann, bo } = beginDuel({}, { profile: 'profile:beam' })
    driver.playClash(ANSWER_WINS, [{ [ann]: 10 }, { [bo]: 6 }])
    driver.playClash(ANSWER_WINS)
    expect([driver.prompt.title, ...driver.getRollBonuses()]).toEqual(['Bo wounds Ann', 5 + 16])
    driver.answerWithTotals(40)
    // A Beam is Direct, which halves the Soak of 5.
    expect([driver.getLostLife(ann), driver.getLostLife(bo), driver.prompt]).toEqual([38, 0, null])
  })

  it('CON-1: a Power Duel is free, and its Wound is Might plus the wagers', () => {
    const { ann, bo } = beginDuel({}, { answer: 'power' })
    driver.playClash(ANSWER_WINS, [{ [ann]: 10 }, { [bo]: 6 }])
    driver.playClash(ANSWER_WINS, [{ [ann]: 4 }, {}])
    expect([driver.getLostLife(ann), driver.getSpentKi(bo), driver.prompt]).toEqual([5 + 20 - 5, 6, null])
  })

  it('CON-1: a tie in the third Clash costs everyone half of all the wagers in Life', () => {
    const { ann, bo } = beginDuel()
    driver.playClash(ATTACK_WINS, [{ [ann]: 10 }, { [bo]: 6 }])
    driver.playClash(ANSWER_WINS)
    driver.playClash(TIE, [{ [ann]: 5 }, { [bo]: 20 }])
    expect([driver.getLostLife(ann), driver.getLostLife(bo), driver.prompt]).toEqual([20, 20, null])
  })

  it.each([
    [ATTACK_WINS, 'Ann attacks Di'],
    [ANSWER_WINS, 'Bo wounds Ann'],
  ])('CON-1: other targets join the Duel, or are attacked only if it is lost (%o)', (totals, title) => {
    const [ann, bo, cy, di] = driver.startSides(['Ann'], ['Bo', 'Cy', 'Di'])
    driver.declare(ann, [bo, cy, di], { profileId: 'profile:blast', charges: 2 })
    driver.chooseDefences({ [bo]: 'duel', [cy]: 'duel' })
    driver.answerPrompt()
    driver.enterWagers({}, { [cy]: 5 })
    expect(driver.getRollBonuses()[1]).toBe(5 + 3 + 5)
    driver.answerWithTotals(...totals)
    driver.playClash(totals)
    expect(driver.prompt.title).toBe(title)
  })

  it('is cancelled if a leader is absorbed', () => {
    const { bo } = beginDuel()
    driver.absorb(driver.addFighter('Cy'), bo)
    expect(driver.getLogLines()).toContain('A prompt is cancelled: Bo has left the fight.')
  })
})
