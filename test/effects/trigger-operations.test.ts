// Each operation, worked from a library effect that has it. Numbers are those of support/effects.ts.
import { describe, expect, it } from 'vitest'
import type { Effect } from '@shared/dbu/effects/schema'
import { captureFailure } from '../support/campaign-driver'
import { createDuel, createHomebrewDuel, EffectTestDriver } from '../support/effects'

const BORN_FOR_BATTLE = 'trait:saiyan:born-for-battle'
const FLUID = 'trait:custom-species:fluid-physique'
const HERITAGE = 'trait:saiyan:saiyan-heritage'
const PHYSIQUE = 'trait:saiyan:powerful-physique'
const REGENERATION = 'trait:majin:majin-regeneration'
const SPIKES = 'trait:bestial:treacherous-spikes'

/** Damages character `id` down to 1/`divisor` of their Max Life, and passes the Steadfast Check. */
function reduceLifeTo(driver: EffectTestDriver, id: string, divisor: number) {
  const { life, maxLife } = driver.getStats(id)
  driver.dealDamage(id, life - Math.floor(maxLife.total / divisor))
  while (driver.prompt) driver.declareWin()
}

/** The hero is in a homebrew Enhancement that has `effects`. */
function createTransformedDuel(effects: Effect[]) {
  const driver = new EffectTestDriver()
  const entry = { kind: 'transformation', name: 'Glow', type: 'enhancement-power', requires: { kind: 'any' }, tier: 1 }
  const entryId = driver.run('entry.save', { entry: { ...entry, stress: 1, effects } })
  const duel = createDuel([], { transformations: [{ id: entryId }] }, driver)
  driver.run('dbu.transform', { id: duel.hero, transformation: entryId })
  while (driver.prompt) driver.declareWin()
  return { ...duel, entryId }
}

describe('pools', () => {
  it('regain: Namekian Biology gives 3(bT) Life', () => {
    const { driver, hero } = createDuel(['trait:namekian:namekian-biology'])
    driver.dealDamage(hero, 20)
    driver.takeOffer(hero, 'trait:namekian:namekian-biology#6')
    expect(driver.getState(hero).life).toBe(268 - 20 + 9)
  })

  it('regain: Entrusted refills Capacity', () => {
    const { driver, hero } = createDuel([])
    driver.inflictCondition(hero, 'entrusted')
    driver.run('dbu.spendKi', { id: hero, amount: 30 })
    driver.useEffect(hero, 'condition:entrusted#4')
    expect(driver.getState(hero).capacitySpent).toBe(0)
  })

  it('regain and lose: a Spectator loses all Actions, and 2(bT)d10 Life is rolled and logged', () => {
    const { driver, hero } = createDuel([])
    driver.dealDamage(hero, 100)
    driver.inflictCondition(hero, 'spectator')
    driver.advanceToTurn(hero)
    const offerId = driver.getState(hero).offers.find(({ effectId }) => effectId === 'condition:spectator#3')!.id
    const { events } = driver.campaign.runCommand('dbu.useEffect', {
      id: hero,
      effectId: 'condition:spectator#3',
      offerId,
    })
    const [roll] = events.flatMap(({ rolls = [] }) => rolls)
    expect(roll.dice.map(({ sides }) => sides)).toEqual([10, 10, 10, 10, 10, 10])
    expect([driver.getState(hero).life, driver.getCombatant(hero).actions]).toEqual([168 + roll.total, 0])
    // Effect 2 shares the one use.
    expect(driver.listOfferedIds(hero)).toEqual([])
  })
})

describe('resources', () => {
  it('gain: each stack of Battle Born goes to a part that is below its maximum of 2', () => {
    const { driver, hero } = createDuel([BORN_FOR_BATTLE])
    const strike = driver.getStats(hero).strike.total
    driver.setResource(hero, 'battle-born-wound', 2)
    driver.advanceToTurn(hero)
    const [{ variants }] = driver.listOffers(hero)
    expect(variants.map(({ label }) => /\((\w+)\)/.exec(label)?.[1])).toEqual(['Strike', 'Dodge'])
    driver.takeOffer(hero, `${BORN_FOR_BATTLE}#1`, { variant: variants[0].value })
    expect(driver.getStats(hero).strike.total).toBe(strike + 3)
  })

  it('EFF-7: a resource stops at its maximum, which `maxOf` raises, and is otherwise uncapped', () => {
    const { driver, hero, traitId } = createHomebrewDuel([
      { id: '1', adjust: [{ maxOf: 'resource:tension', amount: 2 }] },
      {
        id: '2',
        on: ['activate'],
        do: ['tension', 'mass'].map((name) => ({ op: 'gain', id: `resource:${name}`, stacks: { amount: 50 } })),
      },
    ])
    driver.useEffect(hero, `${traitId}#2`)
    expect(driver.getState(hero).resources).toEqual({ 'resource:tension': 7, 'resource:mass': 50 })
    expect(captureFailure(() => driver.setResource(hero, 'tension', 8)).rule).toBe('EFF-7')
  })

  it('EFF-7: resources and marks end with the encounter', () => {
    const { driver, hero, rival } = createDuel([])
    driver.setResource(hero, 'tension', 2)
    driver.run('dbu.setMark', { id: hero, resourceId: 'resource:studied', targetId: rival })
    driver.endEncounter()
    expect([driver.getState(hero).resources, driver.getState(hero).marks]).toEqual([{}, {}])
  })

  it('EFF-7: the stacks that a Transformation gave end with it, and `revert` leaves it', () => {
    const { driver, hero, entryId } = createTransformedDuel([
      { id: '1', on: ['activate'], do: [{ op: 'gain', id: 'resource:mass', stacks: { amount: 3 } }] },
      { id: '2', on: ['activate'], do: [{ op: 'revert' }] },
      { id: '3', on: ['revert'], do: [{ op: 'regain', pool: 'karma', amount: 1 }] },
    ])
    driver.setResource(hero, 'mass', 1)
    driver.useEffect(hero, `${entryId}#1`)
    driver.useEffect(hero, `${entryId}#2`)
    expect(driver.getState(hero)).toMatchObject({ enhancement: null, resources: { 'resource:mass': 1 } })
    // The offer outlasts its source.
    driver.takeOffer(hero, `${entryId}#3`)
    expect(driver.getState(hero).karma).toBe(3)
  })

  it('gain: stacks with a duration end with it', () => {
    const { driver, hero, traitId } = createHomebrewDuel([
      { id: '1', on: ['activate'], do: [{ op: 'gain', id: 'resource:dodging-stance', until: 'nextTurnStart' }] },
    ])
    driver.useEffect(hero, `${traitId}#1`)
    driver.nextTurn()
    expect(driver.getState(hero).resources).toEqual({ 'resource:dodging-stance': 1 })
    driver.nextTurn()
    expect(driver.getState(hero).resources).toEqual({})
  })

  it('choose and remove: Fluid Physique gains or loses 1 Mass', () => {
    const { driver, hero } = createDuel([FLUID])
    driver.setResource(hero, 'mass', 3)
    driver.useEffect(hero, `${FLUID}#2`, { variant: driver.getActivation(hero, `${FLUID}#2`).variants[1].value })
    expect(driver.getState(hero).resources).toEqual({ 'resource:mass': 2 })
  })

  it('mark: needs a target, and moves to the latest', () => {
    const effect = { id: '4', on: ['activate'], do: [{ op: 'mark', id: 'resource:bonded-ally' }] }
    const { driver, hero, rival, traitId: trait } = createHomebrewDuel([effect])
    const bystander = driver.addNpc('Bystander')
    driver.run('dbu.setMark', { id: hero, resourceId: 'resource:bonded-ally', targetId: bystander })
    expect(captureFailure(() => driver.useEffect(hero, `${trait}#4`)).message).toMatch(/needs a target/)
    driver.useEffect(hero, `${trait}#4`, { targetId: rival })
    expect(driver.getState(hero).marks).toEqual({ 'resource:bonded-ally': rival })
  })

  it('TRF-7: a Temporary Awakening applies without entering the build, and ends with the encounter', () => {
    const { driver, hero } = createDuel([BORN_FOR_BATTLE])
    reduceLifeTo(driver, hero, 20)
    driver.takeOffer(hero, `${BORN_FOR_BATTLE}#4a`)
    // Zenkai gives +1 Agility.
    expect([driver.getStats(hero).modifiers.AG.total, driver.getStats(hero).baseStats.transformations]).toEqual([6, []])
    driver.endEncounter()
    expect(driver.getStats(hero).modifiers.AG.total).toBe(5)
  })
})

describe('adjustments', () => {
  it('adjust: a Spectator gives another character 1(bT) of their own until their own next turn starts', () => {
    const driver = new EffectTestDriver()
    const [hero, ally] = [driver.addNpc('Hero'), driver.addNpc('Ally', 1)]
    driver.startGridlessEncounter(hero, ally)
    const strike = driver.getStats(ally).strike.total
    driver.inflictCondition(hero, 'spectator')
    driver.useEffect(hero, 'condition:spectator#1', { targetId: ally })
    driver.nextTurn()
    expect(driver.getStats(ally).strike.total).toBe(strike + 3)
    driver.nextTurn()
    expect(driver.getStats(ally).strike.total).toBe(strike)
  })

  it('adjust: the amount is fixed when it is used, and lasts from the Strike to the Wound', () => {
    const trait = 'trait:factor:mutation:speedster'
    const { driver, hero, rival } = createDuel([trait])
    const getAgility = () => driver.getStats(hero).modifiers.AG.total
    const agility = getAgility()
    driver.nextTurn()
    driver.makeAttack(rival, hero)
    driver.takeOffer(hero, `${trait}#6`)
    driver.declareWin()
    expect(getAgility()).toBe(2 * agility)
    driver.answerWithTotals(1)
    expect(getAgility()).toBe(agility)
  })

  it('gain: a State for one Maneuver ends with it', () => {
    const trait = 'trait:factor:alternate-upbringing:glass-tribe-raised'
    const { driver, hero, rival } = createDuel([trait])
    driver.makeAttack(hero, rival)
    driver.takeOffer(hero, `${trait}#3`)
    expect(driver.getConditions(hero)).toEqual({ Surging: 1 })
    driver.declareLoss()
    expect(driver.getConditions(hero)).toEqual({ Fatigued: 1 })
  })

  it('passes the offers of an attack that needs no Strike to its Wound', () => {
    const trait = 'trait:factor:alternate-upbringing:glass-tribe-raised'
    const { driver, hero, rival } = createDuel([trait])
    driver.makeAttack(hero, rival, { defence: 'directHit' })
    expect(driver.prompt.offers.map(({ id }) => id)).toEqual([`${trait}#3`])
  })

  it('a free-form bonus scales with the Tier, and ends by its duration or by hand', () => {
    const { driver, hero } = createDuel([])
    const soak = driver.getStats(hero).soak.total
    for (const until of ['round', 'encounter'] as const)
      driver.run('dbu.addTimedBonus', { id: hero, label: 'Cover', stat: 'soak', amount: 2, scale: 'T', until })
    expect(driver.getStats(hero).soak.total).toBe(soak + 12)
    driver.advanceToTurn(hero)
    expect(driver.getStats(hero).soak.total).toBe(soak + 6)
    driver.run('dbu.endTimedAdjustment', { id: hero, adjustmentId: driver.getState(hero).timedAdjustments[0].id })
    expect(driver.getStats(hero).soak.total).toBe(soak)
  })
})

describe('Surges and Maneuvers', () => {
  it('surge: either kind can be chosen, and the encounter’s own Surge stays unspent', () => {
    const effect = { id: '3', on: ['activate'], do: [{ op: 'surge', kind: 'either' }] }
    const { driver, hero, traitId: trait } = createHomebrewDuel([effect])
    driver.editCharacter(hero, ({ state }) => (state.ki = 10))
    driver.useEffect(hero, `${trait}#3`, { variant: driver.getActivation(hero, `${trait}#3`).variants[1].value })
    driver.run('dbu.surge', { id: hero, pool: 'ki' })
    // Each is a quarter of 158 Ki, plus Surgency 5.
    expect(driver.getState(hero).ki).toBe(10 + 2 * 44)
  })

  it('surge: the effect’s own adjustment reaches the Surge that it starts, and not the next', () => {
    const trait = 'trait:factor:primordial-majin:from-goop'
    const { driver, hero } = createDuel([trait])
    const getBonus = () => driver.prompt.contest.actors[0].bonus.total
    reduceLifeTo(driver, hero, 2)
    driver.takeOffer(hero, `${trait}#4`)
    const adjustedBonus = getBonus()
    driver.answerWithTotals(0)
    driver.run('dbu.surge', { id: hero, pool: 'life' })
    // 2(bT) for one threshold.
    expect(adjustedBonus - getBonus()).toBe(6)
  })

  it('maneuver: Powerful Physique’s Basic Attack costs no Action, and alone gains the Force Modifier', () => {
    const { driver, hero, rival } = createDuel([PHYSIQUE])
    const getWound = () => driver.getStats(hero).wounds.physical.total
    const wound = getWound()
    driver.nextTurn()
    driver.makeAttack(rival, hero)
    driver.declareWin()
    driver.takeOffer(hero, `${PHYSIQUE}#4`)
    driver.answerWithTotals(1)
    expect(getWound()).toBe(wound)
    driver.makeAttack(hero, rival)
    driver.declareWin()
    expect([driver.prompt.contest.actors[0].bonus.total, driver.getCombatant(hero).actions]).toEqual([wound + 5, 3])
    driver.answerWithTotals(1)
    expect(getWound()).toBe(wound)
  })

  it('maneuver: a free Power Up happens at once', () => {
    const trait = 'trait:bio-android:uncanny-monster'
    const { driver, hero } = createDuel([trait])
    driver.useEffect(hero, `${trait}#4`)
    expect([driver.getConditions(hero), driver.getCombatant(hero).actions]).toEqual([{ Power: 1 }, 3])
  })

  it('stressTest and exhaust: a Stress Test is asked for, and Stress Exhaustion ends the Transformation', () => {
    const { driver, hero, entryId } = createTransformedDuel([{ id: '1', on: ['activate'], do: [{ op: 'stressTest' }] }])
    driver.useEffect(hero, `${entryId}#1`)
    expect(driver.prompt.contest.actors[0].label).toBe('Stress Test')
    driver.declareWin()
    expect(driver.getState(hero).enhancement).toBe(entryId)
    driver.inflictCondition(hero, 'stress-exhaustion')
    expect(driver.getState(hero).enhancement).toBeNull()
  })
})

describe('rolls', () => {
  it.each([
    ['won', 27],
    ['lost', 0],
  ] as const)('clash: Treacherous Spikes, %s against the better save, takes %i Life', (declared, damage) => {
    const driver = new EffectTestDriver()
    const hero = driver.addNpc('Hero', 10, { traits: [{ id: SPIKES }] })
    const rival = driver.addNpc('Rival', 10, {}, [9, 5, 5, 5, 5, 5, 5])
    driver.startGridlessEncounter(hero, rival)
    driver.useEffect(hero, `${SPIKES}#4`, { targetId: rival })
    expect(driver.prompt.contest.opponents[0].label).toMatch(/Impulsive/)
    driver.answerPrompt({ declared })
    expect(driver.getStats(rival).life).toBe(268 - damage)
  })

  it('steadfast and raiseTo: Saiyan Heritage at −2 gives Undying, and Born for Battle then 3 stacks in each part', () => {
    const { driver, hero } = createDuel([HERITAGE, BORN_FOR_BATTLE])
    driver.setResource(hero, 'battle-born-wound', 1)
    driver.dealDamage(hero, 268)
    driver.takeOffer(hero, `${HERITAGE}#2`)
    expect(driver.prompt.contest.actors[0].bonus.terms).toContainEqual({ label: 'Saiyan Heritage', amount: -2 })
    driver.declareWin()
    driver.resolvePrompts()
    expect(driver.getConditions(hero)).toEqual({ Undying: 1 })
    driver.takeOffer(hero, `${BORN_FOR_BATTLE}#3`)
    expect(Object.values(driver.getState(hero).resources)).toEqual([3, 3, 3])
  })

  it('OSF-9: a victim is offered their own Defeated effect when their Dominant is Defeated', () => {
    const driver = new EffectTestDriver()
    const [hero, victim] = [driver.addNpc('Hero'), driver.addNpc('Victim', 10, { traits: [{ id: REGENERATION }] })]
    driver.absorb(hero, victim)
    driver.resolvePrompts()
    driver.startGridlessEncounter(hero)
    driver.dealDamage(hero, 999, false)
    while (!driver.prompt.offers.some(({ owner }) => owner.id === victim)) driver.answerPrompt()
    driver.takeOffer(victim, `${REGENERATION}#5`)
    driver.resolvePrompts()
    expect([driver.getState(victim).life > 0, driver.getHolderId(victim)]).toEqual([true, undefined])
  })
})
