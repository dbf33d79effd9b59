// Intervene, Block, Reflect, Exploit and Energy Charge.
import { beforeEach, describe, expect, it } from 'vitest'
import { addStat, AttackTestDriver } from '../support/attacks'
import { createPassive } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'
import { createWeapon } from '../support/gear'

let driver: AttackTestDriver, ann: string, bo: string, cy: string
beforeEach(() => void (driver = new AttackTestDriver()))

const getRefusal = (action: () => unknown) => captureFailure(action).message

/** Ann, who has `effects`, faces Bo and Cy. With `cyX`, they stand at x = 0, 1 and `cyX` of a grid. */
function startFight(effects: object[] = [], cyX?: number) {
  ;[ann, bo, cy] = [driver.addFighter('Ann', effects), driver.addFighter('Bo'), driver.addFighter('Cy')]
  if (cyX) driver.startOnGrid([ann, 0, 0], [bo, 1, 0], [cy, cyX, 0])
  else driver.startFirstTurn(ann, bo, cy)
  driver.setSides([ann], [bo, cy])
}

function hitAndIntervene(kind: string, fields: object = {}) {
  driver.attack(ann, bo, fields)
  driver.declareWin()
  driver.answerPrompt({ choices: { [`reaction:${bo}`]: cy, [`intervention:${bo}`]: kind } })
}

const listLostLife = () => [ann, bo, cy].map((id) => driver.getLostLife(id))

describe('ATK-8', () => {
  it('lets a Defense Wall take the Wound with half again as much Soak, rounded up', () => {
    startFight()
    hitAndIntervene('wall')
    driver.answerWithTotals(30)
    expect([listLostLife(), driver.getConditions(bo)]).toEqual([[0, 0, 30 - 8], { 'Diminishing Defense': 2 }])
  })

  it('passes what exceeds a Defense Wall’s Life on to the target', () => {
    startFight()
    driver.dealDamage(cy, 258, false)
    driver.resolvePrompts()
    hitAndIntervene('wall')
    driver.answerWithTotals(30)
    expect(listLostLife()).toEqual([0, 12, 268])
  })

  it.each([
    ['deflect', 6, 'won', [0, 0, 0]],
    ['deflect', 6, 'lost', [0, 0, 30 - 2]],
    ['distantDeflect', 24, 'won', [0, 0, 0]],
    ['distantDeflect', 24, 'lost', [0, 25, 0]],
  ])('%s costs %i Ki, and when %s leaves losses of %j', (kind, ki, declared, expectedLosses) => {
    startFight()
    hitAndIntervene(kind, { charges: 1 })
    expect([driver.getRollBonuses(), driver.getSpentKi(cy)]).toEqual([[5 - 3, 5], ki])
    driver.answerPrompt({ declared })
    if (driver.prompt) driver.answerWithTotals(30)
    expect(listLostLife()).toEqual(expectedLosses)
  })

  it.each([
    [9, 'Intervene'],
    [10, 'Wound'],
  ])('with the Ally at x = %i, the step after a hit at x = 1 is %s', (x, expectedStage) => {
    startFight([], x)
    driver.attack(ann, bo)
    driver.declareWin()
    expect(driver.prompt.steps.labels[driver.prompt.steps.index]).toBe(expectedStage)
  })

  it('asks nobody who was a target too, or who has no Counter Action', () => {
    startFight([createPassive(addStat('extra-targets', 1))])
    driver.declare(ann, [bo, cy], { defence: 'dodge' })
    driver.declareWin()
    expect(driver.prompt.title).toBe('Ann wounds Bo and Cy')
    driver.answerWithTotals(0)
    driver.run('encounter.actions', { id: cy, actions: 0 })
    hitAndIntervene('wall')
    driver.answerWithTotals(0)
    driver.attack(ann, bo)
    driver.declareWin()
    expect(driver.prompt.title).toBe('Ann wounds Bo')
  })

  it('moves a Defense Wall beside the target', () => {
    startFight([], 5)
    hitAndIntervene('wall')
    driver.answerPrompt({ square: { x: 1, y: 1 } })
    expect([driver.getCombatant(cy).position, driver.prompt.title]).toEqual([{ x: 1, y: 1 }, 'Ann wounds Cy'])
  })
})

describe('CMB-20', () => {
  it.each([
    // A Standard Shield has 2 more Life for each Power Level.
    [21, 0, 112 + 20 - (30 - 18)],
    [20, 25, null],
  ])('a Block of %i against a Strike of 20 leaves %i damage and a Shield with %s Life', (total, damage, life) => {
    ann = driver.addFighter('Ann')
    bo = driver.addFighter('Bo', [], { weapons: [createWeapon('Buckler', [], { category: 'weapon-category:shield' })] })
    driver.startFirstTurn(ann, bo)
    driver.attack(ann, bo)
    driver.answerWithTotals(20, 10)
    driver.answerPrompt({ choices: { [`reaction:${bo}`]: 'shield:Buckler' } })
    driver.answerWithTotals(total)
    const reduction = driver.getStats(bo).damageReduction.total
    driver.answerWithTotals(30)
    const { weapons } = driver.getStats(bo).character.build
    expect([driver.getLostLife(bo), weapons[0].life]).toEqual([damage && damage - reduction, life])
  })

  it('Reflects a Parried attack with the reflector’s Strike and the attacker’s Wound', () => {
    startFight([createPassive(addStat('strike', 20), addStat('wound', 40))])
    driver.attack(ann, bo, { foundation: 'energy', defence: 'parry', wager: 9 })
    driver.declareLoss()
    driver.answerPrompt({ choices: { [`reflect:${bo}`]: ann } })
    driver.answerPrompt()
    expect([driver.prompt.title, driver.getRollBonuses(), driver.getSpentKi(bo)]).toEqual([
      'Bo attacks Ann',
      [7, 5],
      15,
    ])
    driver.declareWin()
    expect(driver.prompt.contest.actors[0]).toMatchObject({ who: { id: ann }, urgent: true, bonus: { total: 54 } })
    driver.answerWithTotals(60)
    expect([listLostLife(), driver.prompt]).toEqual([[55, 0, 0], null])
  })

  it('offers Reflect to an Ally who has Deflected', () => {
    startFight()
    hitAndIntervene('deflect', { foundation: 'magic' })
    driver.declareWin()
    expect(Object.keys(driver.getOptions(`reflect:${cy}`))).toEqual(['nobody', ann])
  })

  it.each([
    ['physical', []],
    ['energy', [createPassive({ area: 'line' })]],
    ['energy', [createPassive({ flag: 'noReflect' })]],
  ])('offers no Reflect of a %s attack with %j', (foundation, effects) => {
    startFight(effects)
    driver.attack(ann, bo, { foundation, defence: 'parry' })
    driver.declareLoss()
    expect(driver.prompt).toBeNull()
  })
})

describe('CMB-19', () => {
  const gatherCharge = (fields: object = {}) => {
    driver.run('dbu.energyCharge', { id: ann, ...fields })
    driver.resolvePrompts()
  }

  it('keeps Charges across rounds with Guard Down, and spends them on the declared attack only', () => {
    startFight()
    gatherCharge({ foundation: 'energy' })
    gatherCharge()
    expect([driver.getActions(ann), driver.getSpentKi(ann)]).toEqual([1, 12])
    driver.advanceToTurn(ann)
    expect(driver.getConditions(ann)).toEqual({ 'Guard Down': 1 })
    expect(getRefusal(() => driver.attack(ann, bo, { foundation: 'magic' }))).toMatch(/for another attack/)
    expect(getRefusal(() => gatherCharge({ foundation: 'magic' }))).toMatch(/for another attack/)
    expect(getRefusal(() => driver.run('dbu.move', { id: ann }))).toMatch(/gathering Energy Charges/)
    driver.attack(ann, bo, { defence: 'directHit' })
    driver.answerPrompt()
    expect(driver.prompt.contest.actors[0]).toMatchObject({ label: 'Energy Wound', dice: [10, ...Array(7).fill(6)] })
    expect([driver.getConditions(ann), driver.getState(ann).energyCharge]).toEqual([{}, undefined])
  })

  it('ATK-5: refuses a Charge that the attack cannot hold', () => {
    startFight([createPassive(addStat('charges', 6))])
    gatherCharge()
    expect(getRefusal(gatherCharge)).toMatch(/no more than 7 Energy Charges/)
  })

  it('allows Energy Cancel on another’s turn only when attacked, where it restores the Dodge', () => {
    startFight()
    gatherCharge()
    driver.nextTurn()
    expect(getRefusal(() => driver.run('dbu.energyCancel', { id: ann }))).toMatch(
      /only on their turn, or when attacked/,
    )
    driver.declare(bo, [ann])
    driver.answerPrompt({ choices: { [`cancel:${ann}`]: 'cancel' } })
    expect([driver.getRollBonuses(), driver.getState(ann).energyCharge]).toEqual([[7, 5], undefined])
  })

  it('loses the Charges on Defeat and when the encounter ends', () => {
    startFight()
    gatherCharge()
    driver.nextTurn()
    driver.run('dbu.energyCharge', { id: bo })
    driver.resolvePrompts()
    driver.dealDamage(ann, 268)
    driver.resolvePrompts()
    expect([ann, bo].map((id) => driver.getState(id).energyCharge?.count)).toEqual([undefined, 1])
    driver.run('encounter.end', {})
    driver.resolvePrompts()
    expect([driver.getState(bo).energyCharge, driver.getConditions(bo)]).toEqual([undefined, {}])
  })
})

describe('CMB-22', () => {
  it('offers an adjacent Opponent a Basic Attack for a Counter Action', () => {
    startFight([], 2)
    driver.run('dbu.energyCharge', { id: ann })
    expect(driver.prompt.fields.map(({ whoId, value }) => [whoId, value])).toEqual([[bo, 'none']])
    driver.answerPrompt({ choices: { [`attack:${bo}`]: 'physical', [`profile:${bo}`]: 'profile:crushing' } })
    driver.answerPrompt()
    driver.declareWin()
    driver.answerWithTotals(20)
    expect([driver.getLostLife(ann), driver.getSpentKi(bo), driver.getActions(bo)]).toEqual([20, 18, 3])
    driver.attack(ann, bo, { defence: 'parry' })
    expect(driver.getActions(bo)).toBe(2)
  })

  it('makes no attack on Roll all, and is not provoked with the flag against it', () => {
    startFight([{ when: [{ value: 'currentKi', max: 150 }], adjust: [{ flag: 'noExploit' }] }])
    driver.run('dbu.energyCharge', { id: ann })
    driver.rollAll()
    expect([driver.prompt, driver.getLostLife(ann)]).toEqual([null, 0])
    driver.run('dbu.energyCharge', { id: ann })
    expect(driver.prompt).toBeNull()
  })
})
