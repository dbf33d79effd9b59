import { describe, expect, it } from 'vitest'
import { addStat } from '../support/attacks'
import { createAutomatic, createPassive } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'
import { createTransformationPick } from '../support/dbu'
import { createGrants, ManeuverTestDriver, startManeuverDuel } from '../support/maneuvers'

const createManeuverPassive = (slug: string, ...adjust: object[]) => ({
  when: [{ subject: `maneuver:${slug}` }],
  adjust,
})

describe('access', () => {
  it.each([
    [1, false],
    [2, true],
  ])('MNV-1 with %i ranks in Performance, Hype is available: %s', (rankCount, isAvailable) => {
    const { driver, ann } = startManeuverDuel([], [], { levels: { 0: { ranks: { performance: rankCount } } } })
    expect(driver.findBarItem(ann, 'maneuver:hype') !== undefined).toBe(isAvailable)
    if (isAvailable) driver.useManeuver(ann, 'hype')
    else expect(driver.getManeuverFailure(ann, 'hype')).toMatchObject({ rule: 'MNV-1', overridable: true })
  })

  it('MNV-1 a grant gives a Maneuver only while its predicate holds', () => {
    const grant = { ...createGrants('bite-attack'), when: [{ value: 'condition:raging', min: 1 }] }
    const { driver, ann } = startManeuverDuel([], [grant])
    expect(driver.findBarItem(ann, 'maneuver:bite-attack')).toBeUndefined()
    driver.setCondition(ann, 'raging')
    expect(driver.findBarItem(ann, 'maneuver:bite-attack')).toMatchObject({ cost: '1 Action, 6 Ki' })
  })

  it('MIN-8 a Minion cannot use a Non-Minion Maneuver', () => {
    const { driver, ann, bo } = startManeuverDuel(['talk'], [], { minion: true })
    expect(driver.getManeuverFailure(ann, 'talk', { targetId: bo }).rule).toBe('MIN-8')
    expect(driver.findBarItem(ann, 'maneuver:talk/calm')).toBeUndefined()
  })
})

describe('costs and limits', () => {
  it('MNV-2 effects change the Actions, Ki and uses of the one Maneuver that they name', () => {
    const adjustments = [addStat('action-cost', -1), addStat('ki-cost.maneuver', 4), addStat('maneuver-uses', 1)]
    const { driver, ann } = startManeuverDuel(['soar'], [createManeuverPassive('power-up', ...adjustments)])
    for (let index = 0; index < 3; index++) driver.run('dbu.powerUp', { id: ann })
    expect([driver.getActions(ann), driver.getSpentKi(ann)]).toEqual([3, 12])
    expect(captureFailure(() => driver.run('dbu.powerUp', { id: ann })).message).toMatch(/Power Up 3 times this round/)
    driver.useManeuver(ann, 'soar')
    expect([driver.getActions(ann), driver.getSpentKi(ann)]).toEqual([2, 12])
  })

  it('MNV-2 a limit for the round is reset by the next round, and one for the encounter is not', () => {
    const { driver, ann } = startManeuverDuel(['soar'], [], { levels: { 0: { ranks: { 'craft.weapons': 2 } } } })
    driver.useManeuver(ann, 'soar')
    expect(driver.getManeuverFailure(ann, 'soar').message).toBe('Ann has already used Soar this round.')
    driver.useManeuver(ann, 'repair')
    driver.advanceTurns(2)
    driver.useManeuver(ann, 'soar')
    expect(driver.getManeuverFailure(ann, 'repair').message).toBe('Ann has already used Repair this encounter.')
  })

  it('MNV-2 only a Standard Maneuver and No Effort need their user’s turn', () => {
    const { driver, ann } = startManeuverDuel(['soar', 'liquid-form'])
    driver.nextTurn()
    for (const slug of ['soar', 'no-effort'])
      expect(driver.getManeuverFailure(ann, slug).message).toBe('It is not Ann’s turn.')
    driver.useManeuver(ann, 'liquid-form')
    expect(driver.getConditions(ann)).toEqual({ Liquid: 1 })
  })

  it('MNV-2 a free use gives access, costs no Action and pays its Ki', () => {
    const effect = { on: ['activate'], do: [{ op: 'maneuver', maneuver: 'maneuver:bite-attack' }] }
    const { driver, ann, bo } = startManeuverDuel([], [effect])
    driver.activateEffect(ann, '#1')
    expect(driver.findBarItem(ann, 'maneuver:bite-attack')).toMatchObject({ cost: '6 Ki', freeUses: 1 })
    driver.useManeuver(ann, 'bite-attack', { targetId: bo })
    expect([driver.getActions(ann), driver.getSpentKi(ann)]).toEqual([3, 6])
  })

  it('MNV-2 one Revert leaves both a Form and an Enhancement', () => {
    const driver = new ManeuverTestDriver()
    const transformations = ['super-form', 'kaioken'].map((slug) => createTransformationPick(slug))
    const ann = driver.addFighter('Ann', [], { transformations })
    for (const { id } of transformations) driver.runWithOverride('dbu.transform', { id: ann, transformation: id })
    driver.startFirstTurn(ann, driver.addFighter('Bo'))
    while (driver.prompt) driver.declareWin()
    for (const { id } of transformations) driver.run('dbu.revert', { id: ann, transformation: id })
    expect([driver.getStats(ann).entered.length, driver.getActions(ann)]).toEqual([0, 2])
  })
})

describe('transforming', () => {
  function startTransformation(effects: object[]) {
    const duel = startManeuverDuel([], effects, { transformations: [createTransformationPick('super-form')] })
    duel.driver.run('dbu.transform', { id: duel.ann, transformation: 'transformation:super-form' })
    return duel
  }

  it('stress-requirement changes the target of the Stress Test', () => {
    const [usualTarget, changedTarget] = [[], [createPassive(addStat('stress-requirement', -2))]].map(
      (effects) => startTransformation(effects).driver.prompt.contest.target,
    )
    expect(changedTarget).toBe(usualTarget - 2)
  })

  it('legend-realized and a trigger on legendRealized add to that roll', () => {
    const trigger = createAutomatic('legendRealized', { adjust: [addStat('legend-realized', 3)] })
    const [usualBonus, changedBonus] = [[], [createPassive(addStat('legend-realized', 4)), trigger]].map((effects) => {
      const { driver } = startTransformation(effects)
      driver.declareWin()
      return driver.getRollBonuses()[0]
    })
    expect(changedBonus).toBe(usualBonus + 4 + 3)
  })
})

describe('consecutive Instants', () => {
  it('ATK-14 a second Instant is refused, in a later round too, until another kind of Maneuver is used', () => {
    const { driver, ann } = startManeuverDuel()
    const runSurge = () => driver.run('dbu.surge', { id: ann, pool: 'ki' })
    driver.useManeuver(ann, 'no-effort')
    expect(captureFailure(runSurge).rule).toBe('ATK-14')
    driver.advanceTurns(2)
    expect(captureFailure(runSurge).rule).toBe('ATK-14')
    driver.run('dbu.powerUp', { id: ann })
    expect(runSurge).not.toThrow()
  })

  it.each(['feint', 'tail-attack'])('ATK-14 the attack that %s gives does not separate two Instants', (slug) => {
    const { driver, ann, bo } = startManeuverDuel([slug])
    driver.useManeuver(ann, slug, { targetId: bo })
    if (slug === 'feint') {
      driver.declareWin()
      driver.declare(ann, [bo])
    }
    driver.resolvePrompts()
    expect(driver.getManeuverFailure(ann, 'no-effort').rule).toBe('ATK-14')
  })

  it('ATK-14 a free Maneuver from another source separates two Instants', () => {
    const effect = { on: ['activate'], do: [{ op: 'maneuver', maneuver: 'maneuver:soar' }] }
    const { driver, ann } = startManeuverDuel([], [effect])
    driver.run('dbu.surge', { id: ann, pool: 'ki' })
    driver.activateEffect(ann, '#1')
    driver.useManeuver(ann, 'soar')
    expect(() => driver.useManeuver(ann, 'no-effort')).not.toThrow()
  })
})

describe('granted Surges and Power', () => {
  it('ATK-15 a granted Surge leaves the Surge Maneuver unspent', () => {
    const { driver, ann } = startManeuverDuel([], [{ on: ['activate'], do: [{ op: 'surge', kind: 'ki' }] }])
    driver.activateEffect(ann, '#1')
    expect(driver.findBarItem(ann, 'maneuver:surge/ki')).toMatchObject({ usesLeft: 1, blockedReason: null })
    driver.run('dbu.surge', { id: ann, pool: 'ki' })
    expect(driver.findBarItem(ann, 'maneuver:surge/life')).toMatchObject({ usesLeft: 0 })
  })

  it('ATK-15 Power Up at 2 stacks replaces one with a stack that lasts a turn longer', () => {
    const { driver, ann } = startManeuverDuel()
    for (let index = 0; index < 2; index++) driver.run('dbu.powerUp', { id: ann })
    driver.advanceTurns(2)
    driver.run('dbu.powerUp', { id: ann })
    expect(driver.getConditions(ann)).toEqual({ Power: 2 })
    driver.nextTurn()
    expect(driver.getConditions(ann)).toEqual({ Power: 1 })
  })
})

describe('Combat Recovery', () => {
  function startRecovery(command: string, conditions: Record<string, number> = {}) {
    const { driver, ann, bo } = startManeuverDuel([], [createPassive(addStat('defense', 10))])
    driver.reducePools(ann, 68, 48)
    for (const [slug, stacks] of Object.entries(conditions)) driver.setCondition(ann, slug, stacks)
    driver.run(command, { id: ann, actions: 2 })
    const declineExploit = () => driver.answerPrompt({})
    const landExploit = () => {
      driver.answerPrompt({ choices: { [`attack:${bo}`]: 'physical' } })
      driver.chooseDefences({ [ann]: 'dodge' })
      driver.declareWin()
      driver.answerWithTotals(15)
    }
    const getPools = () => [driver.getStats(ann).life, driver.getStats(ann).ki]
    return { driver, ann, declineExploit, landExploit, getPools }
  }

  it('MNV-7 each Action lowers the Defense Value by 1(T) until the next turn starts', () => {
    const { driver, ann, declineExploit, getPools } = startRecovery('dbu.combatRecovery')
    declineExploit()
    driver.answerWithTotals(30)
    expect(getPools()).toEqual([230, 140])
    expect(driver.getStats(ann).defense.total).toBe(15 - 6)
    driver.advanceTurns(2)
    expect(driver.getStats(ann).defense.total).toBe(15)
  })

  it('MNV-7 MNV-3 damage from the Exploit leaves only the Ki', () => {
    const { driver, landExploit, getPools } = startRecovery('dbu.combatRecovery')
    landExploit()
    driver.answerWithTotals(30)
    expect(getPools()).toEqual([200 - (15 - 5), 140])
  })

  it('MNV-7 Condition Recovery removes one stack or all Damage Over Time for each Action, and no Life', () => {
    const conditions = { impaired: 2, 'damage-over-time': 3, suffocating: 1 }
    const { driver, ann, declineExploit, getPools } = startRecovery('dbu.conditionRecovery', conditions)
    declineExploit()
    expect(Object.keys(driver.getOptions('condition1'))).toEqual(['condition:impaired', 'condition:damage-over-time'])
    driver.answerPrompt({ declared: 'won', choices: { condition1: 'condition:damage-over-time' } })
    driver.answerWithTotals(30)
    expect(driver.getConditions(ann)).toEqual({ Impaired: 1, Suffocating: 1 })
    expect(getPools()).toEqual([200, 140])
  })

  it('MNV-7 damage from the Exploit fails the Steadfast Check with no roll', () => {
    const { driver, ann, landExploit } = startRecovery('dbu.conditionRecovery', { shaken: 1 })
    landExploit()
    expect(driver.prompt.title).toBe('Ann’s Combat Recovery')
    expect(driver.getConditions(ann)).toMatchObject({ Shaken: 1 })
  })
})
