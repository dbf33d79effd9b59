// Effects on thresholds and on Defeat, with the built-in Saiyan and Majin traits.
import { beforeEach, describe, expect, it } from 'vitest'
import { isDefeated } from '@main/rules/dbu/derive/stats'
import { BattleTestDriver } from '../support/battle'

let driver: BattleTestDriver
beforeEach(() => void (driver = new BattleTestDriver()))

const HERITAGE = 'saiyan-heritage#2'
const getDefeated = (id: string) => isDefeated(driver.campaign.createReader(), id)
const reduceLifeTo = (id: string, life: number) => driver.dealDamage(id, driver.getStats(id).life - life)
const countDefeatLines = () => driver.getLogLines().filter((line) => /^\w+ is Defeated\.$/.test(line)).length

function startFight(race: string) {
  const [id, foe] = [driver.addNpc('Kale', 10, { race }), driver.addFighter('Bo')]
  driver.startFirstTurn(id, foe)
  return { id, foe, maxLife: driver.getStats(id).maxLife.total }
}

function becomeUndying(id: string) {
  reduceLifeTo(id, 0)
  driver.takeOffer(id, HERITAGE)
  driver.declareWin()
  while (driver.prompt) driver.declareWin()
}

describe('Saiyan Heritage', () => {
  it('passes the Steadfast Check at Bruised, and not the one at Injured', () => {
    const { id, maxLife } = startFight('saiyan')
    reduceLifeTo(id, Math.floor(maxLife / 2))
    expect(driver.prompt).toBeNull()
    reduceLifeTo(id, Math.floor(maxLife / 4))
    expect(driver.prompt.title).toBe('Kale’s Steadfast Check at Injured')
  })

  it('does not fail Bruised when one hit crosses all three thresholds', () => {
    const { id } = startFight('saiyan')
    reduceLifeTo(id, 1)
    driver.declareWin()
    expect(driver.getState(id).failedThresholds).toEqual(['injured'])
  })

  it.each([
    ['confirmed', () => driver.answerPrompt()],
    ['dismissed', () => driver.run('prompt.dismiss', { id: driver.prompt.id })],
  ])('EFF-5: the Defeat is recorded only when its prompt is %s', (_, closePrompt) => {
    const { id } = startFight('saiyan')
    reduceLifeTo(id, 0)
    expect(driver.prompt).toMatchObject({ title: 'Kale is about to be Defeated', waiting: 0 })
    expect([getDefeated(id), countDefeatLines()]).toEqual([false, 0])
    closePrompt()
    expect([getDefeated(id), countDefeatLines(), driver.prompt]).toEqual([true, 1, null])
  })

  it('EFF-5: a failed check ends in Defeat', () => {
    const { id } = startFight('saiyan')
    reduceLifeTo(id, 0)
    driver.takeOffer(id, HERITAGE)
    driver.declareLoss()
    expect([getDefeated(id), countDefeatLines(), driver.prompt]).toEqual([true, 1, null])
  })

  it('EFF-5: Undying lets Life fall below 0, and its end brings the Defeat, with no second effect', () => {
    const { id, foe } = startFight('saiyan')
    becomeUndying(id)
    expect([driver.getStats(id).life, driver.getConditions(id)]).toEqual([1, { Undying: 1 }])
    driver.dealDamage(id, 31)
    driver.run('dbu.heal', { id, amount: 10 })
    expect(driver.getState(id)).toMatchObject({ life: 0, lifeDeficit: 20 })
    driver.advanceToTurn(id)
    expect([getDefeated(id), countDefeatLines()]).toEqual([false, 0])
    driver.nextTurn()
    expect([getDefeated(id), countDefeatLines(), driver.getState(id).lifeDeficit]).toEqual([true, 1, 0])
    expect([driver.encounter.turn, driver.prompt]).toEqual([foe, null])
  })

  it('EFF-5: healing above 0 before Undying ends prevents the Defeat', () => {
    const { id } = startFight('saiyan')
    becomeUndying(id)
    driver.dealDamage(id, 31)
    driver.run('dbu.heal', { id, amount: 35 })
    driver.inflictCondition(id, 'undying', 0)
    expect([driver.getStats(id).life, getDefeated(id)]).toEqual([5, false])
  })

  it('an Undying character can still be made dead', () => {
    const { id } = startFight('saiyan')
    becomeUndying(id)
    driver.run('dbu.setDead', { id, dead: true })
    expect([getDefeated(id), driver.getConditions(id), countDefeatLines()]).toEqual([true, {}, 1])
  })
})

it('EFF-5: with no on-Defeat effect, the Defeat is recorded at once', () => {
  const { foe } = startFight('saiyan')
  reduceLifeTo(foe, 0)
  expect([getDefeated(foe), countDefeatLines(), driver.prompt]).toEqual([true, 1, null])
})

describe('Majin Regeneration', () => {
  const SIX_ONES = [1, 1, 1, 1, 1, 1]

  it('EFF-4: offers a Healing Surge at a threshold, with 2(bT) for each threshold, and keeps the Surge Maneuver', () => {
    const { id, maxLife } = startFight('majin')
    const bruisedLife = Math.floor(maxLife / 2)
    reduceLifeTo(id, bruisedLife)
    driver.declareWin()
    driver.takeOffer(id, 'majin-regeneration#4')
    driver.answerWithFaces(SIX_ONES)
    expect(driver.getStats(id).life).toBe(bruisedLife + 6 + 5 + 6)
    driver.run('dbu.surge', { id, pool: 'life' })
    expect(driver.getRollBonuses()).toEqual([5])
  })

  it('EFF-5: a doubled Healing Surge prevents the Defeat, and the thresholds still need their check', () => {
    const { id } = startFight('majin')
    reduceLifeTo(id, 0)
    driver.takeOffer(id, 'majin-regeneration#5')
    driver.answerWithFaces(SIX_ONES)
    // (6 + Surgency 5 + 3 thresholds × 6) × 2, which is still Injured.
    expect([driver.getStats(id).life, countDefeatLines()]).toEqual([58, 0])
    expect(driver.prompt.title).toBe('Kale’s Steadfast Check at Injured')
  })

  it('POS-6: a Dominant who prevents their Defeat still loses a Host whom the same damage Defeated', () => {
    const { id, foe } = startFight('majin')
    driver.possess(id, foe)
    driver.dealDamage(id, 999)
    driver.takeOffer(id, 'majin-regeneration#5')
    driver.answerWithFaces(SIX_ONES)
    expect([getDefeated(id), getDefeated(foe), driver.getHolderId(foe)]).toEqual([false, true, undefined])
    expect(driver.getLogLines()).toContain('Bo is Defeated.')
  })
})

describe('OSF-9', () => {
  function defeatDominant(race: string) {
    const { id, foe } = startFight(race)
    driver.absorb(foe, id)
    // Not an attack, which would knock the victim loose first (ABS-6).
    driver.dealDamage(foe, 999, false)
    expect(driver.prompt.title).toBe('Kale is Defeated inside Bo')
    return { id, foe }
  }

  it.each([
    ['majin', 'majin-regeneration#5', () => driver.answerPrompt()],
    ['saiyan', HERITAGE, () => driver.declareWin()],
  ])('an Absorbed %s who uses %s breaks free', (race, effectId, answerRoll) => {
    const { id, foe } = defeatDominant(race)
    driver.takeOffer(id, effectId)
    answerRoll()
    expect([getDefeated(id), getDefeated(foe), driver.getHolderId(id)]).toEqual([false, true, undefined])
    expect(driver.prompt?.title ?? '').not.toMatch(/Defeated/)
  })

  it('a victim who passes stays held and Defeated', () => {
    const { id, foe } = defeatDominant('majin')
    driver.answerPrompt()
    expect([getDefeated(id), driver.getHolderId(id), driver.getState(id).offers]).toEqual([true, foe, []])
  })

  it('Life can be typed for an effect that is not encoded', () => {
    const { id } = defeatDominant('saiyan')
    driver.answerPrompt({ amount: 7 })
    expect([driver.getStats(id).life, driver.getHolderId(id)]).toEqual([7, undefined])
  })

  it('the victims are not Defeated while their Dominant’s Defeat is pending', () => {
    const { id, foe } = startFight('majin')
    driver.absorb(id, foe)
    reduceLifeTo(id, 0)
    expect(getDefeated(foe)).toBe(false)
    driver.answerPrompt()
    expect([getDefeated(foe), driver.prompt.title]).toEqual([true, 'Bo is Defeated inside Kale'])
  })
})
