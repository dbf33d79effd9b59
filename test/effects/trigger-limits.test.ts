// Usage limits and costs. Numbers are those of support/effects.ts.
import { describe, expect, it } from 'vitest'
import { captureFailure } from '../support/campaign-driver'
import { createDuel, createHomebrewDuel, EffectTestDriver } from '../support/effects'

const BIOLOGY = 'trait:namekian:namekian-biology'
const BROOD = 'trait:monstrous:brood-parent'
const FLUID = 'trait:custom-species:fluid-physique'
const HERITAGE = 'trait:saiyan:saiyan-heritage'
const MAJIN_STYLE = 'trait:majin:majin-style'
const NEGATIVE_KI = 'trait:shadow-dragon:negative-ki'
const RABBIT = 'trait:factor:usagi-majin:greedy-rabbit'
const REGENERATION = 'trait:majin:majin-regeneration'
const TENSION = 'trait:konatsian:battle-tension'

const FREE_ATTACK = { op: 'maneuver', maneuver: 'maneuver:basic-attack' }
const addCounterTrait = (driver: EffectTestDriver) =>
  driver.addHomebrewTrait('Riposte', [
    { id: '3', on: ['activate'], cost: [{ pay: 'counterActions', amount: 1 }], do: [FREE_ATTACK] },
    { id: '4', on: ['activate'], limit: { round: 1 }, do: [{ op: 'regain', pool: 'counterActions', amount: 1 }] },
  ])

describe('limits', () => {
  it('EFF-2: x/Round refills when a round starts, not on its owner’s turn', () => {
    const driver = new EffectTestDriver()
    const traitId = addCounterTrait(driver)
    const [first, hero] = [driver.addNpc('First'), driver.addNpc('Hero', 10, { traits: [{ id: traitId }] })]
    driver.startGridlessEncounter(first, hero)
    driver.useEffect(hero, `${traitId}#4`)
    driver.nextTurn()
    expect(captureFailure(() => driver.useEffect(hero, `${traitId}#4`))).toMatchObject({
      rule: 'EFF-2',
      overridable: true,
    })
    driver.nextTurn()
    expect(driver.listUsage(hero, `${traitId}#4`)).toEqual([{ scope: 'round', left: 1, max: 1 }])
  })

  it('EFF-2: x/Encounter is shared by `sharedWith`, and refills with the next encounter', () => {
    const { driver, hero, rival } = createDuel([RABBIT])
    driver.useEffect(hero, `${RABBIT}#6b`, { targetId: rival })
    driver.advanceToTurn(hero)
    expect(driver.getActivation(hero, `${RABBIT}#6a`).blockedReason).toMatch(/this encounter/)
    driver.endEncounter()
    driver.startGridlessEncounter(hero, rival)
    expect(driver.getActivation(hero, `${RABBIT}#6a`).blockedReason).toBeNull()
  })

  it('EFF-2: x/Character never refills, and a Fusion cannot use it', () => {
    const driver = new EffectTestDriver()
    const traitId = driver.addHomebrewTrait('Wish', [
      { id: '1', on: ['activate'], limit: { character: 1 }, manualText: 'Wish.' },
    ])
    const [hero, partner] = ['Hero', 'Partner'].map((name) =>
      driver.addNpc(name, 20, { traits: [{ id: MAJIN_STYLE }] }),
    )
    driver.useEffect(hero, `${MAJIN_STYLE}#4`)
    driver.run('character.rest', { ids: [hero], rest: 'full' })
    driver.startGridlessEncounter(hero, partner)
    expect(captureFailure(() => driver.useEffect(hero, `${MAJIN_STYLE}#4`)).rule).toBe('EFF-2')
    for (const id of [hero, partner]) driver.editBuild(id, { traits: [{ id: traitId }] })
    const fusion = driver.fuse([hero, partner])
    expect(captureFailure(() => driver.useEffect(fusion, `${traitId}#1`)).message).toMatch(/Fusion cannot use Wish/)
  })

  it('takes an overridden limit: Many Minions makes 1/Round 3/Round', () => {
    const group = new EffectTestDriver().reader.findEntry(BROOD)!.options![0]
    const { driver, hero } = createDuel([BROOD], { options: { [BROOD]: { [group.id]: ['many-minions'] } } })
    driver.useEffect(hero, `${BROOD}#1`)
    expect(driver.listUsage(hero, `${BROOD}#1`)).toEqual([{ scope: 'round', left: 2, max: 3 }])
  })

  it('counts no limit outside an encounter, and refuses what lasts for turns', () => {
    const driver = new EffectTestDriver()
    const traitId = addCounterTrait(driver)
    const hero = driver.addNpc('Hero', 10, { traits: [{ id: FLUID }, { id: traitId }] })
    const [gain] = driver.getActivation(hero, `${FLUID}#2`).variants
    for (let count = 0; count < 2; count++) driver.useEffect(hero, `${FLUID}#2`, { variant: gain.value })
    expect(driver.getState(hero).resources).toEqual({ 'resource:mass': 2 })
    expect(captureFailure(() => driver.useEffect(hero, `${traitId}#3`)).message).toMatch(/only an encounter/)
  })

  it('EFF-4: a Threshold effect is used once for each threshold in an encounter', () => {
    const { driver, hero } = createDuel([TENSION])
    driver.run('dbu.setTriggerMode', { id: hero, effectId: `${TENSION}#1`, mode: 'always' })
    const countTensionAfter = (damage: number) => {
      driver.run('dbu.heal', { id: hero, amount: 999 })
      driver.dealDamage(hero, damage)
      driver.resolvePrompts()
      return driver.getState(hero).resources['resource:tension']
    }
    // Bruised is at 134 Life, and Injured at 67.
    expect([140, 140, 210].map(countTensionAfter)).toEqual([1, 1, 2])
  })

  it('EFF-4: Life lost to an own effect triggers no Threshold effect, but Life lost to Poisoned does', () => {
    const { driver, hero, traitId } = createHomebrewDuel([
      { id: '1', on: ['activate'], do: [{ op: 'lose', pool: 'life', amount: 190 }] },
      { id: '2', on: ['threshold'], manualText: 'Wince.' },
    ])
    driver.useEffect(hero, `${traitId}#1`)
    driver.resolvePrompts()
    expect(driver.getState(hero)).toMatchObject({ life: 78, offers: [] })
    driver.inflictCondition(hero, 'poisoned')
    driver.nextTurn()
    driver.resolvePrompts()
    expect(driver.getState(hero)).toMatchObject({ life: 52, offers: [{ effectId: `${traitId}#2` }] })
  })

  it('EFF-5: a Defeated effect averts the Defeat, and only one is used in an encounter', () => {
    const { driver, hero } = createDuel([REGENERATION, HERITAGE])
    driver.dealDamage(hero, 999)
    expect(driver.prompt.offers.map(({ id }) => id)).toEqual([`${REGENERATION}#5`, `${HERITAGE}#2`])
    driver.takeOffer(hero, `${REGENERATION}#5`)
    expect(driver.listOfferedIds(hero)).not.toContain(`${HERITAGE}#2`)
    driver.resolvePrompts()
    expect(driver.getState(hero).life).toBeGreaterThan(0)
    expect(driver.getLogLines()).not.toContain('Hero is Defeated.')
    driver.dealDamage(hero, 999)
    expect(driver.getLogLines()).toContain('Hero is Defeated.')
  })
})

describe('costs', () => {
  it('takes Actions, Ki and Capacity, and one undo returns them with the use', () => {
    const { driver, hero } = createDuel([BIOLOGY])
    const records = driver.dumpRecords()
    // 1 Action and 4(bT) Ki.
    driver.useEffect(hero, `${BIOLOGY}#3`)
    expect(driver.getState(hero)).toMatchObject({ ki: 146, capacitySpent: 12 })
    expect([driver.getCombatant(hero).actions, driver.listUsage(hero, `${BIOLOGY}#3`)[0].left]).toEqual([2, 0])
    driver.campaign.undo()
    expect(driver.dumpRecords()).toEqual(records)
  })

  it('refuses costs in one pool whose sum is too high, and an Action outside its owner’s turn', () => {
    const { driver, hero } = createDuel([BIOLOGY])
    // After one use, it costs 4(bT) + 2(bT) Ki.
    driver.setResource(hero, 'regeneration-use', 1)
    driver.editCharacter(hero, ({ state }) => (state.ki = 17))
    expect(driver.getActivation(hero, `${BIOLOGY}#3`).blockedReason).toBe('That costs 18 Ki, and Hero can spend 17.')
    driver.nextTurn()
    expect(driver.getActivation(hero, `${BIOLOGY}#3`).blockedReason).toBe('It is not Hero’s turn.')
  })

  it('lists the affordable multiples of an “up to” cost, which `spent` reads', () => {
    // 2(bT) = 6 Life for each stack, up to 4 times. The last Life Point cannot be spent.
    const { driver, hero } = createDuel([NEGATIVE_KI])
    driver.dealDamage(hero, 268 - 24)
    driver.resolvePrompts()
    const { variants } = driver.listOffers(hero).find(({ id }) => id === `${NEGATIVE_KI}#1`)!
    expect(variants.map(({ label }) => label)).toEqual(['6 Life', '12 Life', '18 Life'])
    expect(captureFailure(() => driver.takeOffer(hero, `${NEGATIVE_KI}#1`)).message).toMatch(/Choose how/)
    driver.takeOffer(hero, `${NEGATIVE_KI}#1`, { variant: variants[2].value })
    expect(driver.getState(hero)).toMatchObject({ life: 6, resources: { 'resource:negative-energy': 3 } })
  })

  it('takes the stacks of a resource', () => {
    const { driver, hero } = createDuel([NEGATIVE_KI])
    driver.setResource(hero, 'negative-energy', 3)
    driver.useEffect(hero, `${NEGATIVE_KI}#3`, {
      variant: driver.getActivation(hero, `${NEGATIVE_KI}#3`).variants[1].value,
    })
    expect(driver.getState(hero).resources).toEqual({ 'resource:negative-energy': 1 })
  })

  it('takes the stacks of a condition: 1 Power for 2(bT) Life', () => {
    const trait = 'trait:bio-android:combat-blueprint'
    const { driver, hero } = createDuel([trait])
    driver.dealDamage(hero, 20)
    driver.run('dbu.powerUp', { id: hero })
    driver.useEffect(hero, `${trait}#1`)
    expect([driver.getState(hero).life, driver.getConditions(hero)]).toEqual([254, {}])
  })

  it('takes the Counter Action, then an Action in its place', () => {
    const driver = new EffectTestDriver()
    const traitId = addCounterTrait(driver)
    const { hero } = createDuel([traitId], {}, driver)
    const countActionsAfterUse = () => {
      driver.useEffect(hero, `${traitId}#3`)
      return driver.getCombatant(hero).actions
    }
    expect([countActionsAfterUse(), countActionsAfterUse()]).toEqual([3, 2])
    // Effect 4 regains a Counter Action.
    driver.useEffect(hero, `${traitId}#4`)
    expect(countActionsAfterUse()).toBe(2)
  })

  it('takes Karma', () => {
    const trait = 'trait:neko-majin:neko-majin-dama'
    const { driver, hero } = createDuel([trait])
    expect(driver.getActivation(hero, `${trait}#5b`).blockedReason).toMatch(/requirements/)
    driver.editCharacter(hero, ({ state }) => state.toggles.push(`${trait}/no-dama`))
    driver.useEffect(hero, `${trait}#5b`)
    expect(driver.getState(hero).karma).toBe(0)
  })
})
