import { beforeEach, describe, expect, test } from 'vitest'
import { DbuTestDriver } from '../support/dbu'
import { captureFailure } from '../support/campaign-driver'

let driver: DbuTestDriver, gorm: string, lio: string, mira: string
beforeEach(() => {
  driver = new DbuTestDriver()
  ;({ gorm, lio, mira } = driver.addExampleCharacters())
})

describe('escaping', () => {
  test('OSF-10: the Clash comes as the Dominant’s turn starts; a tie is lost, and declining adds nothing', () => {
    driver.startGridlessEncounter(mira, gorm, lio)
    driver.absorb(gorm, lio)
    expect(driver.prompt).toBeNull()
    driver.nextTurn()
    driver.answerWithTotals(12, 12)
    expect(driver.getBondData(lio).struggling).toBe(1)
    driver.advanceToTurn(gorm)
    driver.answerPrompt({ declined: true })
    expect(driver.getBondData(lio).struggling).toBe(1)
  })

  test('OSF-10: a win frees them with one free Maneuver, and Fatigues the Dominant through their next turn', () => {
    driver.startGridlessEncounter(mira, gorm, lio)
    driver.absorb(gorm, lio)
    driver.nextTurn()
    driver.answerWithTotals(13, 12)
    driver.answerPrompt({ choices: { take: 'yes' } })
    const movePayload = { id: lio, label: 'Movement', actions: 1, ki: 0 }
    expect(captureFailure(() => driver.run('dbu.spend', { ...movePayload, actions: 2 })).message).toMatch(
      /not Lio’s turn/,
    )
    driver.run('dbu.spend', movePayload)
    expect(captureFailure(() => driver.run('dbu.spend', movePayload)).message).toMatch(/not Lio’s turn/)
    expect([
      driver.getHolderId(lio),
      driver.getCombatant(lio).actions,
      driver.getConditions(lio),
      driver.getSheet(gorm).maxCapacity.total,
    ]).toEqual([undefined, 3, {}, 14])
    driver.nextTurn()
    expect(driver.encounter.turn).toBe(lio)
    driver.advanceToTurn(gorm)
    expect(driver.getConditions(gorm)).toEqual({ Fatigued: 2 })
    driver.nextTurn()
    expect(driver.getConditions(gorm)).toEqual({})
  })

  test('OSF-10: several try in Initiative order, and the Defeated do not try', () => {
    const defeatedId = driver.addNpc('Fallen')
    driver.startGridlessEncounter(mira, defeatedId, lio, gorm)
    driver.dealDamage(defeatedId, 9999)
    driver.absorb(gorm, [lio, defeatedId, mira])
    const promptTitles = []
    while (driver.prompt) promptTitles.push(driver.prompt.title, void driver.declareLoss())
    expect(promptTitles.filter(Boolean)).toEqual(['Mira tries to escape Gorm', 'Lio tries to escape Gorm'])
  })

  test.each([
    [2, 0, 0],
    [3, 2, 3],
    [5, 2, 3],
    [6, 4, 6],
    [30, 20, 30],
  ])(
    'OSF-11: %i Struggling give +%i, or +%i by the Dominant’s Tier',
    (struggling, victimTierBonus, dominantTierBonus) => {
      driver.absorb(gorm, lio, { struggling })
      driver.startGridlessEncounter(gorm)
      expect(driver.prompt.contest.actors[0].bonus.total).toBe(9 + victimTierBonus)
      driver.updateSettings({ strugglingTier: 'dominant' })
      expect(driver.prompt.contest.actors[0].bonus.total).toBe(9 + dominantTierBonus)
    },
  )

  test('OSF-11: ejecting and retaking wipes Struggling', () => {
    driver.absorb(gorm, lio, { struggling: 5 })
    driver.eject(lio)
    driver.absorb(gorm, lio)
    expect(driver.getBondData(lio).struggling).toBe(0)
  })

  test('tier dice on saves change the roll and its odds alike', () => {
    const baselineOdds = driver.preview(gorm, [lio]).odds[0].escapeFirstTurn
    driver.updateSettings({ tierDiceOnSaves: true })
    const odds = driver.preview(gorm, [lio]).odds[0].escapeFirstTurn
    driver.absorb(gorm, lio)
    driver.startGridlessEncounter(gorm)
    expect([
      driver.prompt.contest.actors[0].dice,
      driver.prompt.contest.opponents[0].dice,
      driver.prompt.chance,
    ]).toEqual([[10, 4], [10, 6], odds])
    expect(odds).toBeLessThan(baselineOdds)
  })

  test('OSF-12: all must Clash with +2(bT) before the ARC decides, and recovery comes last', () => {
    driver.startGridlessEncounter(mira, lio, gorm)
    driver.absorb(gorm, [lio, mira], { struggling: 3 })
    driver.resolvePrompts()
    driver.dealDamage(gorm, 100, false)
    driver.run('encounter.end', {})
    expect(driver.prompt.contest.actors[0]).toMatchObject({ who: { name: 'Mira' }, bonus: { total: 5 + 2 + 4 } })
    expect(captureFailure(() => driver.answerPrompt({ declined: true })).message).toMatch(/cannot be declined/)
    driver.answerWithTotals(10, 9)
    driver.updateSettings({ strugglingTier: 'dominant' })
    expect(driver.prompt.contest.actors[0]).toMatchObject({ who: { name: 'Lio' }, bonus: { total: 9 + 3 + 6 } })
    driver.answerWithTotals(9, 9)
    expect([driver.prompt.title, driver.getSheet(gorm).life]).toEqual(['Does the fight go on?', 248])
    driver.answerPrompt({ choices: { fight: 'ends' } })
    expect([
      driver.getHolderId(mira),
      driver.getBondData(lio).deep,
      driver.getConditions(gorm),
      driver.getSheet(gorm).life,
      driver.encounter,
    ]).toEqual([undefined, true, {}, 248 + 34, null])
  })

  test('OSF-12: the fight can go on, and only this encounter’s bonds roll', () => {
    const [otherDominant, otherVictim] = [driver.addNpc('Far'), driver.addNpc('Away')]
    driver.absorb(otherDominant, otherVictim)
    driver.startGridlessEncounter(gorm, lio)
    driver.absorb(gorm, lio)
    driver.run('encounter.end', {})
    driver.declareWin()
    driver.answerPrompt({ choices: { fight: 'goesOn' } })
    driver.nextTurn()
    expect([driver.encounter.status, driver.encounter.turn, driver.getBondData(otherVictim).deep]).toEqual([
      'running',
      lio,
      false,
    ])
  })

  test('OSF-13: the Deeply Suppressed make no Clash, lend everything, and stay across encounters and sessions', () => {
    driver.absorb(gorm, lio, { fight: true })
    driver.run('encounter.end', {})
    driver.declareLoss()
    driver.startSession(0, 'Later')
    driver.startGridlessEncounter(gorm, mira)
    expect(driver.prompt).toBeNull()
    driver.run('encounter.end', {})
    expect([driver.prompt, driver.getHolderId(lio), driver.getModifiers(gorm)]).toEqual([
      null,
      gorm,
      [11, 13, 11, 3, 9, 5, 6],
    ])
  })

  test('EJE-1: one Action and no roll frees anyone, Slowed until their next turn ends', () => {
    driver.startGridlessEncounter(gorm, lio, mira)
    driver.absorb(gorm, [lio, mira], { deep: true })
    driver.eject(lio)
    driver.eject(mira)
    expect([
      driver.prompt,
      driver.getCombatant(gorm).actions,
      driver.getConditions(gorm),
      driver.getSheet(gorm).ki,
    ]).toEqual([null, 1, {}, 158])
    driver.nextTurn()
    expect([driver.getConditions(lio), driver.getCombatant(lio).actions]).toEqual([{ Slowed: 1 }, 2])
    driver.nextTurn()
    expect([driver.getConditions(lio), driver.getConditions(mira)]).toEqual([{}, { Slowed: 1 }])
  })

  test('the ARC’s release costs nothing, and the bond stays in the history', () => {
    driver.startGridlessEncounter(gorm, lio)
    driver.absorb(gorm, lio, { deep: true })
    driver.run('bond.release', { id: driver.getHoldingBondId(lio) })
    expect([driver.getConditions(lio), driver.getConditions(gorm), driver.getCombatant(gorm).actions]).toEqual([
      {},
      {},
      3,
    ])
    expect(driver.runQuery('ledger', { show: 'past', search: '', offset: 0, limit: 5 }).items).toMatchObject([
      { held: { name: 'Lio' }, ended: { cause: 'Released by the ARC' } },
    ])
  })
})
