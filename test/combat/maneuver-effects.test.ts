import { describe, expect, it } from 'vitest'
import { createAutomatic } from '../support/battle'
import { createTechnique, createTransformationPick } from '../support/dbu'
import { createGrants, ManeuverTestDriver, startManeuverDuel } from '../support/maneuvers'

const DIVINE_KI_ID = 'resource:divine-ki-point'

describe('Maneuvers that run from their data', () => {
  it('MNV-4 Hype adds 1(T) and a quarter of the Personality Modifier through the next turn', () => {
    const { driver, ann } = startManeuverDuel(['hype'])
    const getDodge = () => driver.getStats(ann).dodge.total
    driver.useManeuver(ann, 'hype')
    driver.advanceTurns(2)
    expect(getDodge()).toBe(5 + 3 + 2)
    driver.nextTurn()
    expect(getDodge()).toBe(5)
  })

  it('MNV-4 a second Hype renews the first', () => {
    const { driver, ann } = startManeuverDuel(['hype'])
    driver.useManeuver(ann, 'hype')
    driver.advanceTurns(2)
    driver.useManeuver(ann, 'hype')
    driver.nextTurn()
    expect(driver.getStats(ann).dodge.total).toBe(5 + 3 + 2)
  })

  it('MNV-4 Analysis raises Combat Rolls against its target alone', () => {
    const driver = new ManeuverTestDriver()
    const [ann, bo, cy] = [
      driver.addFighter('Ann', [createGrants('analysis')]),
      ...['Bo', 'Cy'].map((name) => driver.addFighter(name)),
    ]
    driver.startFirstTurn(ann, bo, cy)
    driver.useManeuver(ann, 'analysis', { targetId: bo })
    const strikeBonuses = [bo, cy].map((targetId) => {
      driver.declare(ann, [targetId], { defence: 'dodge' })
      const [strikeBonus] = driver.getRollBonuses()
      driver.declareLoss()
      return strikeBonus
    })
    expect(strikeBonuses).toEqual([7 + 3 + 2, 7])
  })

  it.each([
    [false, { Shaken: 1 }],
    [true, { Shaken: 1, Prone: 1 }],
  ])('MNV-4 Terrify on a target who is already Shaken (%s) gives %o', (isShaken, expectedConditions) => {
    const { driver, ann, bo } = startManeuverDuel(['terrify'])
    if (isShaken) driver.setCondition(bo, 'shaken')
    driver.useManeuver(ann, 'terrify', { targetId: bo })
    driver.declareWin()
    expect(driver.getConditions(bo)).toEqual(expectedConditions)
  })

  it.each([
    [10, 0],
    [20, 2],
  ])('MNV-4 Terrify against level %i has a penalty of %i', (level, expectedPenalty) => {
    const driver = new ManeuverTestDriver()
    const [ann, bo] = [driver.addFighter('Ann', [createGrants('terrify')]), driver.addNpc('Bo', level)]
    driver.startFirstTurn(ann, bo)
    driver.useManeuver(ann, 'terrify', { targetId: bo })
    const [terrifyBonus] = driver.getRollBonuses()
    driver.declareLoss()
    driver.run('dbu.roll', { id: ann, roll: 'skill.intimidation', ask: true })
    expect(driver.getRollBonuses()[0] - terrifyBonus).toBe(expectedPenalty)
  })

  it('MNV-4 only the chosen mode runs, and has its own limit', () => {
    const { driver, ann, bo } = startManeuverDuel(['dirty-trick'])
    driver.useManeuver(ann, 'dirty-trick', { targetId: bo, modeId: 'tragedy' })
    driver.declareWin()
    expect(driver.getConditions(bo)).toEqual({ Compelled: 1 })
    driver.advanceTurns(2)
    expect(driver.findBarItem(ann, 'maneuver:dirty-trick/tragedy').blockedReason).toMatch(/this encounter/)
    expect(driver.findBarItem(ann, 'maneuver:dirty-trick/sand').blockedReason).toBeNull()
  })

  it('MNV-4 a Feint gives a free Basic Attack with +1(T) Strike and no Defend', () => {
    const { driver, ann, bo } = startManeuverDuel(['feint'])
    driver.useManeuver(ann, 'feint', { targetId: bo })
    driver.declareWin()
    driver.declare(ann, [bo])
    if (!driver.prompt.contest) {
      expect(driver.getOptions(`defence:${bo}`).parry?.blockedReason ?? 'absent').toBeTruthy()
      driver.chooseDefences({ [bo]: 'dodge' })
    }
    expect([driver.getRollBonuses()[0], driver.getActions(ann), driver.getSpentKi(ann)]).toEqual([7 + 3, 3, 6])
  })

  it('MNV-4 Arrogant Declaration’s penalty starts when Superior ends', () => {
    const { driver, ann } = startManeuverDuel()
    driver.useManeuver(ann, 'arrogant-declaration')
    driver.resolvePrompts()
    expect([driver.getConditions(ann), driver.getStats(ann).dodge.total]).toEqual([{ Superior: 1 }, 5])
    driver.advanceTurns(3)
    expect([driver.getConditions(ann), driver.getStats(ann).dodge.total]).toEqual([{}, 5 - 3])
  })

  it('MNV-4 Power Drain needs a Grapple, and drains half of Might for each Action', () => {
    const { driver, ann, bo } = startManeuverDuel(['power-drain'])
    expect(driver.getManeuverFailure(ann, 'power-drain', { targetId: bo }).rule).toBe('MNV-4')
    driver.run('dbu.grapple', { id: ann, targetId: bo })
    driver.declareWin()
    driver.reducePools(ann, 0, 48)
    driver.useManeuver(ann, 'power-drain', { targetId: bo, actions: 2 })
    expect([driver.getLostLife(bo), driver.getSpentKi(bo), driver.getStats(ann).ki]).toEqual([6, 6, 116])
  })

  it('MNV-4 Holding Back sets its stacks, up to the base Tier', () => {
    const { driver, ann } = startManeuverDuel(['holding-back'])
    const getConcealment = () => driver.getSheet(ann).skills.find(({ key }) => key === 'concealment').bonus.total
    expect(driver.getManeuverFailure(ann, 'holding-back', { stacks: 4 }).message).toMatch(/at most 3 high, not 4/)
    driver.useManeuver(ann, 'holding-back', { stacks: 2 })
    expect([driver.getStats(ann).tier.total, getConcealment()]).toEqual([1, 2 + 2])
  })

  it('MNV-4 Treatment heals 2d10(bT) plus the Medicine bonus', () => {
    const { driver, ann, bo } = startManeuverDuel([], [], { levels: { 0: { ranks: { medicine: 2 } } } })
    driver.setSides([ann, bo])
    driver.reducePools(bo, 118, 0)
    driver.useManeuver(ann, 'treatment', { targetId: bo })
    const rolledTotal = Number(/(\d+)\D*$/.exec(driver.getLogLines().findLast((line) => line.includes('6d10')))[1])
    expect(driver.getStats(bo).life).toBe(150 + rolledTotal + 2 + 4)
  })

  it('MNV-4 the target has to be on the right side and in range', () => {
    const driver = new ManeuverTestDriver()
    const ann = driver.addFighter('Ann', [createGrants('terrify')])
    const [bo, cy, di] = ['Bo', 'Cy', 'Di'].map((name) => driver.addFighter(name))
    driver.startOnGrid([ann, 0, 0], [bo, 5, 0], [cy, 1, 0], [di, 4, 0])
    driver.setSides([ann, cy], [bo, di])
    expect(driver.getManeuverFailure(ann, 'terrify', { targetId: bo }).message).toMatch(/5 Squares away/)
    expect(driver.getManeuverFailure(ann, 'terrify', { targetId: cy }).message).toBe('Cy is not Ann’s Opponent.')
    expect(driver.getManeuverFailure(ann, 'terrify').message).toBe('Terrify needs a target.')
    expect(() => driver.useManeuver(ann, 'terrify', { targetId: di })).not.toThrow()
  })

  it('emits maneuverUsed to the user and maneuverTargeted to the target, with the Maneuver as subject', () => {
    const createTrigger = (event: string) =>
      createAutomatic(event, { when: [{ subject: 'maneuver:intuit' }], do: [{ op: 'lose', pool: 'ki', amount: 7 }] })
    const driver = new ManeuverTestDriver()
    const { ann, bo } = driver.startDuel(
      [createGrants('intuit', 'analysis'), createTrigger('maneuverUsed')],
      [createTrigger('maneuverTargeted')],
    )
    for (const slug of ['analysis', 'intuit']) driver.useManeuver(ann, slug, { targetId: bo })
    expect([driver.getSpentKi(ann), driver.getSpentKi(bo)]).toEqual([7, 7])
  })

  it('runs a homebrew Maneuver with its cost, target and chosen variant', () => {
    const { driver, ann, bo } = startManeuverDuel()
    const options = ['shaken', 'prone'].map((slug) => [{ op: 'gain', id: `condition:${slug}`, onOther: true }])
    const fields = { type: 'standard', access: 'everyone', actions: 2, kp: { amount: 1, scale: 'T' } }
    const effects = [{ id: '1', on: ['activate'], do: [{ op: 'choose', options }] }]
    const maneuverId = driver.run('entry.save', { entry: { kind: 'maneuver', name: 'Glare', ...fields, effects } })
    const { command, target, settings } = driver.findBarItem(ann, maneuverId)
    driver.run(command.name, { ...command.payload, [target.field]: bo, variant: settings[0].options[1].value })
    expect([driver.getConditions(bo), driver.getActions(ann), driver.getSpentKi(ann)]).toEqual([{ Prone: 1 }, 1, 3])
  })
})

describe('Exploit', () => {
  it('MNV-3 only the Opponents within the entry’s range can Exploit', () => {
    const driver = new ManeuverTestDriver()
    const [ann, bo, cy, di] = ['Ann', 'Bo', 'Cy', 'Di'].map((name) => driver.addFighter(name))
    driver.startOnGrid([ann, 0, 0], [bo, 1, 1], [cy, 2, 0], [di, 0, 1])
    driver.setSides([ann, di], [bo, cy])
    driver.useManeuver(ann, 'terrain-lift')
    expect(driver.prompt.fields.map(({ whoId }) => whoId)).toEqual([bo])
  })

  it.each([true, false])('MNV-3 Magic Trick provokes its target only after a lost Clash (won: %s)', (hasWon) => {
    const { driver, ann, bo } = startManeuverDuel([], [], { levels: { 0: { ranks: { 'use-magic': 2 } } } })
    driver.useManeuver(ann, 'magic-trick', { targetId: bo })
    driver.answerPrompt({ declared: hasWon ? 'won' : 'lost' })
    expect(driver.prompt?.fields.map(({ whoId }) => whoId)).toEqual(hasWon ? undefined : [bo])
  })
})

describe('Maneuvers that attack', () => {
  function landManeuverAttack(driver: ManeuverTestDriver, targetId: string, wound: number): void {
    driver.chooseDefences({ [targetId]: 'dodge' })
    driver.declareWin()
    driver.answerWithTotals(wound)
  }

  it('MNV-5 Bite Attack costs 1 Action and 2(T) Ki, and deals Direct damage', () => {
    const { driver, ann, bo } = startManeuverDuel(['bite-attack'])
    driver.useManeuver(ann, 'bite-attack', { targetId: bo })
    landManeuverAttack(driver, bo, 20)
    expect([driver.getLostLife(bo), driver.getActions(ann), driver.getSpentKi(ann)]).toEqual([20 - 2, 2, 6])
  })

  it('MNV-5 a mode of Tail Attack costs its own Ki in place of the Profile’s, and is not counted as an attack', () => {
    const { driver, ann, bo } = startManeuverDuel(['tail-attack'])
    driver.useManeuver(ann, 'tail-attack', { targetId: bo, modeId: 'spiked', wager: 5 })
    expect([driver.getActions(ann), driver.getSpentKi(ann)]).toEqual([3, 18 + 5])
    expect(driver.getCombatant(ann).usageCounts.round.attack).toBeUndefined()
  })

  it('MNV-5 Draining Attack is paid on top of the Basic Attack, and restores Life and half as much Ki', () => {
    const { driver, ann, bo } = startManeuverDuel(['draining-attack'])
    driver.reducePools(ann, 68, 48)
    expect(driver.getManeuverFailure(ann, 'draining-attack', { targetId: bo, wager: 1 }).rule).toBe('ATK-4')
    driver.useManeuver(ann, 'draining-attack', { targetId: bo })
    landManeuverAttack(driver, bo, 22)
    const { life, ki } = driver.getStats(ann)
    expect([life, ki, driver.getActions(ann)]).toEqual([200 + 20, 110 - 6 + 10, 1])
  })
})

describe('God Maneuvers', () => {
  function startGodDuel(slug: string, build: object = {}) {
    const duel = startManeuverDuel([slug], [], build)
    duel.driver.enterGodKiState(duel.ann)
    return { ...duel, getDivineKi: () => duel.driver.getState(duel.ann).resources[DIVINE_KI_ID] }
  }

  it('MNV-6 a God Maneuver needs the God Ki State, which fills the pool once', () => {
    const { driver, ann } = startManeuverDuel(['divine-flame'])
    driver.run('dbu.setResource', { id: ann, resourceId: DIVINE_KI_ID, stacks: 10 })
    expect(driver.getManeuverFailure(ann, 'divine-flame').message).toBe('Ann is not in the God Ki State.')
    driver.enterGodKiState(ann)
    driver.useManeuver(ann, 'divine-flame')
    driver.setCondition(ann, 'god-ki', 0)
    driver.enterGodKiState(ann)
    expect(driver.getState(ann)).toMatchObject({ resources: { [DIVINE_KI_ID]: 60 - 6 }, capacitySpent: 3 })
    expect([driver.getConditions(ann).Power, driver.getSpentKi(ann)]).toEqual([2, 0])
  })

  it('MNV-6 too little Divine Ki is refused', () => {
    const { driver, ann } = startGodDuel('divine-breathing')
    driver.run('dbu.setResource', { id: ann, resourceId: DIVINE_KI_ID, stacks: 14 })
    expect(driver.getManeuverFailure(ann, 'divine-breathing').message).toBe('That costs 15 Divine Ki, and Ann has 14.')
  })

  it.each([
    ['divine-attack', 24],
    ['god-strike', 6],
  ])('MNV-6 %s with the Beam Profile costs %i Divine Ki and no Ki', (slug, expectedCost) => {
    const { driver, ann, bo, getDivineKi } = startGodDuel(slug)
    driver.useManeuver(ann, slug, { targetId: bo, profileId: 'profile:beam' })
    expect([getDivineKi(), driver.getSpentKi(ann), driver.getActions(ann)]).toEqual([60 - expectedCost, 0, 2])
  })

  describe('with a Transformation that has the God Ki Aspect', () => {
    const build = { level: 15, transformations: [createTransformationPick('god-aura')] }
    const fields = { transformationId: 'transformation:god-aura' }

    it('MNV-6 the encounter starts with 6 Divine Ki for each Power Level', () => {
      const { driver, ann, bo } = startManeuverDuel([], [], build)
      expect([ann, bo].map((id) => driver.getState(id).resources[DIVINE_KI_ID])).toEqual([90, undefined])
    })

    it('MNV-6 Holy Transformation enters it with no Stress Test', () => {
      const { driver, ann } = startGodDuel('holy-transformation', build)
      driver.useManeuver(ann, 'holy-transformation', fields)
      expect(driver.getState(ann).enhancement).toBe(fields.transformationId)
    })

    it('MNV-6 Divine Pulse costs 1(bT) Divine Ki and 1 Stress Bonus for each Action', () => {
      const { driver, ann, getDivineKi } = startGodDuel('divine-pulse', build)
      driver.run('dbu.transform', { id: ann, transformation: fields.transformationId })
      const [usualBonus] = driver.getRollBonuses()
      driver.campaign.undo()
      driver.useManeuver(ann, 'divine-pulse', { ...fields, actions: 2 })
      expect([driver.getRollBonuses()[0], getDivineKi()]).toEqual([usualBonus - 2, 90 - 2 * 4])
    })
  })

  it('MNV-6 Divine Flex is a Direct Hit of 1 Damage Category less, for one Counter Action', () => {
    const { driver, ann, bo } = startGodDuel('divine-flex')
    driver.nextTurn()
    driver.declare(bo, [ann], { category: 'direct' })
    driver.useManeuver(ann, 'divine-flex')
    driver.chooseDefences({ [ann]: 'directHit' })
    driver.answerWithTotals(20)
    expect([driver.getLostLife(ann), driver.getActions(ann)]).toEqual([20 - 7, 3])
  })

  it('MNV-6 God Finisher pays for a technique in Divine Ki', () => {
    const { driver, ann, bo, getDivineKi } = startGodDuel('god-finisher', { techniques: [createTechnique('Ray')] })
    driver.useManeuver(ann, 'god-finisher', { targetId: bo, techniqueId: 'Ray' })
    expect([getDivineKi(), driver.getSpentKi(ann)]).toEqual([60 - (8 + 2) * 3, 0])
  })
})
