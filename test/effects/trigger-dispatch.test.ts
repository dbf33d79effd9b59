// Which effects an event runs or offers, and how long an offer lasts. Numbers are those of support/effects.ts.
import { describe, expect, it } from 'vitest'
import { captureFailure } from '../support/campaign-driver'
import { createDuel, createHomebrewDuel, EffectTestDriver } from '../support/effects'

const BIOLOGY = 'trait:namekian:namekian-biology'
const EYES = 'trait:factor:triclops:three-eyes'
const FAIRY = 'trait:factor:monster:fairy'
const REGENERATION = 'trait:majin:majin-regeneration'
const BORN_FOR_BATTLE = 'trait:saiyan:born-for-battle'

/** Three Eyes 5: on a Power Up, regain 4(bT) = 12 Ki. The hero starts at 108 Ki. */
function createPowerUpDuel() {
  const duel = createDuel([EYES])
  duel.driver.editCharacter(duel.hero, ({ state }) => (state.ki = 108))
  return duel
}

describe('dispatch', () => {
  it('EFF-1: a Triggered effect is offered once and opens no prompt, and declining it spends nothing', () => {
    const { driver, hero } = createPowerUpDuel()
    driver.run('dbu.powerUp', { id: hero })
    driver.run('dbu.powerUp', { id: hero })
    expect([driver.listOfferedIds(hero), driver.prompt]).toEqual([[`${EYES}#5`], null])
    driver.run('dbu.dismissOffer', { id: hero, offerId: driver.getState(hero).offers[0].id })
    expect(driver.getState(hero)).toMatchObject({ ki: 108, offers: [] })
    expect(captureFailure(() => driver.useEffect(hero, `${EYES}#5`)).rule).toBe('EFF-1')
  })

  it.each([
    ['always', 120],
    ['never', 108],
  ] as const)('the mode %s leaves %i Ki and no offer', (mode, ki) => {
    const { driver, hero } = createPowerUpDuel()
    driver.run('dbu.setTriggerMode', { id: hero, effectId: `${EYES}#5`, mode })
    driver.run('dbu.powerUp', { id: hero })
    expect(driver.getState(hero)).toMatchObject({ ki, offers: [] })
  })

  it('EFF-1: an Automatic effect runs with no choice, and is logged with its source and its text', () => {
    const { driver, hero, traitId } = createHomebrewDuel([
      { id: '1', on: ['powerUp'], automatic: true, do: [{ op: 'gain', id: 'resource:mass' }], manualText: 'Glow.' },
    ])
    driver.run('dbu.powerUp', { id: hero })
    expect(driver.getState(hero)).toMatchObject({ resources: { 'resource:mass': 1 }, offers: [] })
    expect(driver.getLogLines()).toContain('Knack triggers for Hero. Glow.')
    const setMode = () => driver.run('dbu.setTriggerMode', { id: hero, effectId: `${traitId}#1`, mode: 'never' })
    expect(captureFailure(setMode).rule).toBe('EFF-1')
  })

  it('offers an automatic effect that needs a variant or a target', () => {
    const { driver, hero, traitId } = createHomebrewDuel([
      { id: '1', on: ['powerUp'], automatic: true, do: [{ op: 'surge', kind: 'either' }] },
      { id: '2', on: ['powerUp'], automatic: true, do: [{ op: 'mark', id: 'resource:studied' }] },
    ])
    driver.run('dbu.powerUp', { id: hero })
    expect(driver.listOfferedIds(hero)).toEqual([`${traitId}#1`, `${traitId}#2`])
  })

  it('offers an effect set to always that its owner cannot pay for', () => {
    const trait = 'trait:factor:bio-focus:genetic-focus-majins'
    const { driver, hero } = createDuel([trait])
    driver.run('dbu.setTriggerMode', { id: hero, effectId: `${trait}#5`, mode: 'always' })
    driver.dealDamage(hero, 140)
    driver.resolvePrompts()
    expect(driver.listOffers(hero).find(({ id }) => id === `${trait}#5`)?.blockedReason).toMatch(/1 Adaptation Point/)
  })

  it('EFF-3: a Start of Round effect for even rounds triggers in round 2, not in round 1', () => {
    const { driver, hero } = createDuel([BORN_FOR_BATTLE])
    expect(driver.listOfferedIds(hero)).toEqual([])
    driver.advanceToTurn(hero)
    expect(driver.listOfferedIds(hero)).toEqual([`${BORN_FOR_BATTLE}#1`])
  })

  it('EFF-3: a Start of Turn effect triggers on its owner’s turn alone', () => {
    const { driver, hero } = createHomebrewDuel([
      { id: '1', on: ['turnStart'], automatic: true, do: [{ op: 'gain', id: 'resource:mass' }] },
    ])
    driver.nextTurn()
    expect(driver.getState(hero).resources).toEqual({ 'resource:mass': 1 })
  })

  it('runs the `lost` effect of the State that ends: Surging leaves Fatigued', () => {
    const { driver, hero } = createDuel([])
    driver.inflictCondition(hero, 'surging', 1, 'thisTurn')
    driver.nextTurn()
    expect(driver.getConditions(hero)).toEqual({ Fatigued: 1 })
  })

  it('emits `gained` and `lost` for a resource, and for the resource that it is a part of', () => {
    const subject = [{ subject: 'resource:battle-born' }]
    const { driver, hero } = createHomebrewDuel([
      { id: '1', on: ['gained', 'lost'], automatic: true, when: subject, do: [{ op: 'gain', id: 'resource:mass' }] },
    ])
    driver.setResource(hero, 'battle-born-wound', 2)
    driver.setResource(hero, 'battle-born-wound', 0)
    expect(driver.getState(hero).resources).toEqual({ 'resource:mass': 2 })
  })

  it('emits `critical`, `clashWon` and `clashLost` for the roller concerned', () => {
    const { driver, hero, rival, traitId } = createHomebrewDuel(
      (['critical', 'clashWon', 'clashLost'] as const).map((event) => ({
        id: event,
        on: [event],
        manualText: 'Cheer.',
      })),
    )
    const startClash = () =>
      driver.run('dbu.clash', { id: rival, target: hero, roll: 'might', against: 'might', actions: 0 })
    startClash()
    driver.declareWin()
    expect(driver.listOfferedIds(hero)).toEqual([`${traitId}#clashLost`])
    startClash()
    driver.answerWithFaces([2], [10])
    expect(driver.listOfferedIds(hero).slice(1)).toEqual([`${traitId}#critical`, `${traitId}#clashWon`])
  })

  it('OSF-15: a held character triggers nothing', () => {
    const driver = new EffectTestDriver()
    const [hero, victim] = [driver.addNpc('Hero'), driver.addNpc('Victim', 10, { race: 'namekian' })]
    driver.absorb(hero, victim)
    driver.resolvePrompts()
    driver.startGridlessEncounter(hero)
    expect(driver.listOfferedIds(victim)).toEqual([])
    expect(captureFailure(() => driver.useEffect(victim, `${BIOLOGY}#3`)).rule).toBe('OSF-15')
  })

  it('rejects a loop of triggers whole, and names its effects', () => {
    const [mass, tension] = ['resource:mass', 'resource:tension']
    const { driver, hero } = createHomebrewDuel([
      { id: '1', on: ['gained'], automatic: true, when: [{ subject: mass }], do: [{ op: 'gain', id: mass }] },
      {
        id: '2',
        on: ['powerUp'],
        automatic: true,
        do: [
          { op: 'gain', id: tension },
          { op: 'gain', id: mass },
        ],
      },
    ])
    const records = driver.dumpRecords()
    expect(captureFailure(() => driver.run('dbu.powerUp', { id: hero })).message).toMatch(/100 times.*Knack/)
    expect(driver.dumpRecords()).toEqual(records)
  })

  it('rejects a loop that runs through the task queue', () => {
    const { driver, hero } = createHomebrewDuel([
      { id: '1', on: ['surge'], automatic: true, do: [{ op: 'surge', kind: 'ki' }] },
    ])
    expect(captureFailure(() => driver.run('dbu.surge', { id: hero, pool: 'ki' })).message).toMatch(/loop is in Knack/)
  })
})

describe('the lifetime of an offer', () => {
  it('ends with the current turn', () => {
    const { driver, hero } = createPowerUpDuel()
    driver.run('dbu.powerUp', { id: hero })
    driver.nextTurn()
    expect(driver.listOfferedIds(hero)).toEqual([])
  })

  it('reaches the end of its owner’s turn if it is for the start of the round', () => {
    const driver = new EffectTestDriver()
    const ids = [
      driver.addNpc('First'),
      driver.addNpc('Hero', 10, { traits: [{ id: BIOLOGY }] }),
      driver.addNpc('Last'),
    ]
    driver.startGridlessEncounter(...ids)
    driver.nextTurn()
    expect(driver.listOfferedIds(ids[1])).toEqual([`${BIOLOGY}#6`])
    driver.nextTurn()
    expect(driver.listOfferedIds(ids[1])).toEqual([])
  })

  it.each(['rest', 'encounter'])('reaches the next %s outside an encounter', (ending) => {
    const driver = new EffectTestDriver()
    const hero = driver.addNpc('Hero', 10, { traits: [{ id: REGENERATION }] })
    driver.dealDamage(hero, Math.ceil(driver.getStats(hero).life / 2))
    driver.resolvePrompts()
    expect(driver.listOfferedIds(hero)).toEqual([`${REGENERATION}#4`])
    if (ending === 'rest') driver.run('character.rest', { ids: [hero], rest: 'hour' })
    else driver.startGridlessEncounter(hero)
    expect(driver.listOfferedIds(hero)).toEqual([])
  })
})

describe('an offer on a prompt', () => {
  /** Fairy 6: +1(T) = +3 to a Saving Throw in a Clash, once a round. */
  function createSaveClash() {
    const duel = createDuel([FAIRY])
    const { driver, hero, rival } = duel
    const startClash = () =>
      driver.run('dbu.clash', { id: hero, target: rival, roll: 'save.morale', against: 'save.morale', actions: 0 })
    startClash()
    return { ...duel, startClash, getBonus: () => driver.prompt.contest.actors[0].bonus.total }
  }

  it('changes the roll and the odds, keeps typed dice, and does not reach the next roll', () => {
    const { driver, hero, startClash, getBonus } = createSaveClash()
    const answer = { rolls: [{}, { faces: [4] }] }
    driver.run('prompt.save', { id: driver.prompt.id, answer })
    const [{ id, chance, offers }, bonus] = [driver.prompt, getBonus()]
    expect(offers.map((offer) => offer.id)).toEqual([`${FAIRY}#6`])
    driver.takeOffer(hero, `${FAIRY}#6`)
    expect(driver.prompt).toMatchObject({ id, offers: [], partial: answer })
    expect(getBonus()).toBe(bonus + 3)
    expect(driver.prompt.chance).toBeGreaterThan(chance)
    driver.declareWin()
    startClash()
    expect([getBonus(), driver.prompt.offers]).toEqual([bonus, []])
  })

  it('does not reach a roll that interrupts its prompt', () => {
    const { driver, hero, startClash, getBonus } = createSaveClash()
    const bonus = getBonus()
    driver.takeOffer(hero, `${FAIRY}#6`)
    startClash()
    expect(getBonus()).toBe(bonus)
    driver.declareWin()
    expect(getBonus()).toBe(bonus + 3)
  })

  it.each(['prompt.rollAll', 'prompt.dismiss'] as const)('ends with %s', (command) => {
    const { driver, hero } = createSaveClash()
    driver.run(command, { id: driver.prompt.id })
    expect(driver.listOfferedIds(hero)).toEqual([])
  })

  it('applies an effect set to always to a roll that has no prompt, and offers none', () => {
    const { driver, hero, traitId } = createHomebrewDuel(
      ['1', '2'].map((id) => ({ id, on: ['roll'], adjust: [{ stats: ['save'], amount: 100 }] })),
    )
    driver.run('dbu.setTriggerMode', { id: hero, effectId: `${traitId}#1`, mode: 'always' })
    const { events } = driver.campaign.runCommand('dbu.roll', { id: hero, roll: 'save.morale', ask: false })
    expect(events.at(-1)?.rolls?.[0].terms).toContainEqual(expect.objectContaining({ label: 'Knack', amount: 100 }))
    expect(driver.getState(hero)).toMatchObject({ offers: [], timedAdjustments: [] })
  })
})
