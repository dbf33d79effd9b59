// Triggers are offered when they can change something, and only then. Every character has Tier 3.
import { expect, it } from 'vitest'
import { createDuel, createHomebrewDuel, EffectTestDriver } from '../support/effects'

const ARTIFICIAL_WARRIOR = 'trait:bio-android:artificial-warrior'
const listPromptOfferIds = (driver: EffectTestDriver) => driver.prompt!.offers!.map(({ id }) => id)

it.each([
  ['dodge', 0],
  ['parry', 0],
  ['guard', 1],
  ['directHit', 1],
])('a Strike bonus set to Always, against the defence %s, leaves %i Adaptation Points', (defence, expectedStacks) => {
  const { driver, hero, rival } = createDuel([ARTIFICIAL_WARRIOR])
  driver.setResource(hero, 'adaptation-point', 1)
  driver.run('dbu.setTriggerMode', { id: hero, effectId: `${ARTIFICIAL_WARRIOR}#2a`, mode: 'always' })
  driver.makeAttack(hero, rival, { defence })
  expect(driver.getState(hero).resources['resource:adaptation-point'] ?? 0).toBe(expectedStacks)
})

it.each([
  ['dodge', ['dodge']],
  ['parry', ['parry']],
  ['guard', []],
])('the defence %s is offered bonuses to the rolls %j', (defence, expectedRolls) => {
  const { driver, hero, rival, traitId } = createHomebrewDuel(
    (['dodge', 'parry'] as const).map((id) => ({ id, on: ['targeted'], adjust: [{ stats: [id], amount: 1 }] })),
  )
  driver.nextTurn()
  driver.makeAttack(rival, hero, { defence })
  expect(driver.listOfferedIds(hero)).toEqual(expectedRolls.map((roll) => `${traitId}#${roll}`))
})

it('a prompt lists an offer that costs a resource only while its owner has a stack', () => {
  const { driver, hero, rival } = createDuel([ARTIFICIAL_WARRIOR])
  driver.makeAttack(hero, rival)
  expect(listPromptOfferIds(driver)).toEqual([])
  driver.setResource(hero, 'adaptation-point', 1)
  expect(listPromptOfferIds(driver)).toContain(`${ARTIFICIAL_WARRIOR}#2a`)
})

it('an automatic removal of a mark is logged only if the mark is set', () => {
  const { driver, hero, rival } = createDuel(['trait:android:lock-on'])
  expect(driver.getLogLines()).not.toContain('Lock On triggers for Hero.')
  driver.takeOffer(hero, 'trait:android:lock-on#1b', { targetId: rival })
  driver.advanceToTurn(hero)
  expect(driver.getLogLines()).toContain('Lock On triggers for Hero.')
  expect(driver.getState(hero).marks).toEqual({})
})

it('a free Maneuver that is triggered at the end of a turn and set to Always can still be used', () => {
  const { driver, hero, rival, traitId } = createHomebrewDuel([
    { id: '1', on: ['turnEnd'], do: [{ op: 'maneuver', maneuver: 'maneuver:basic-attack' }] },
  ])
  driver.run('dbu.setTriggerMode', { id: hero, effectId: `${traitId}#1`, mode: 'always' })
  driver.nextTurn()
  driver.takeOffer(hero, `${traitId}#1`)
  driver.makeAttack(hero, rival)
  expect(driver.prompt?.title).toBe('Hero attacks Rival')
})

it('OSF-9: a victim’s on-Defeat effect triggers the effects that follow from it', () => {
  const driver = new EffectTestDriver()
  const dominant = driver.addNpc('Dominant')
  const saiyan = driver.addNpc('Saiyan', 10, { race: 'saiyan' })
  driver.startGridlessEncounter(dominant, saiyan)
  driver.absorb(dominant, saiyan)
  driver.dealDamage(dominant, 900, false)
  driver.takeOffer(saiyan, 'trait:saiyan:saiyan-heritage#2')
  driver.declareWin()
  driver.takeOffer(saiyan, 'trait:saiyan:born-for-battle#3')
  driver.takeOffer(saiyan, 'trait:saiyan:born-for-battle#4b')
  const { resources, temporaryAwakenings } = driver.getState(saiyan)
  expect(Object.values(resources)).toEqual([3, 3, 3])
  expect(temporaryAwakenings).toEqual([{ id: 'transformation:zenkai', level: 1 }])
})

it('OSF-9: so does a Host’s, who stays held', () => {
  const driver = new EffectTestDriver()
  const dominant = driver.addNpc('Dominant', 15)
  const saiyan = driver.addNpc('Saiyan', 10, { race: 'saiyan' })
  driver.startGridlessEncounter(dominant, saiyan)
  driver.possess(dominant, saiyan)
  driver.resolvePrompts()
  driver.dealDamage(dominant, driver.getStats(saiyan).life)
  driver.takeOffer(saiyan, 'trait:saiyan:saiyan-heritage#2')
  driver.declareWin()
  driver.takeOffer(saiyan, 'trait:saiyan:born-for-battle#3')
  expect(driver.getHolderId(saiyan)).toBe(dominant)
  expect(Object.values(driver.getState(saiyan).resources)).toEqual([3, 3, 3])
})

it('two costs in one pool are logged as their total', () => {
  const biology = 'trait:namekian:namekian-biology'
  const { driver, hero } = createDuel([biology])
  driver.setResource(hero, 'regeneration-use', 1)
  driver.useEffect(hero, `${biology}#3`)
  // 4(bT), and 2(bT) for the earlier use.
  expect(driver.getLogLines()).toContain('Hero uses Namekian Biology (1 Action, 18 Ki).')
})
