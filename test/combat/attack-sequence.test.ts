// The steps of an attack, from its declaration to its aftermath.
import { beforeEach, describe, expect, it } from 'vitest'
import { addStat, AttackTestDriver } from '../support/attacks'
import { createPassive } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'
import { createApparel, createTechnique } from '../support/dbu'
import { createWeapon } from '../support/gear'

let driver: AttackTestDriver
beforeEach(() => void (driver = new AttackTestDriver()))

const getRefusal = (action: () => unknown) => captureFailure(action).message
const getActorRoll = () => driver.prompt.contest.actors[0]

/** Ann, who has `effects`, is first of three fighters. */
function startTrio(effects: object[] = [], builds: object[] = []) {
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name, i) => driver.addFighter(name, i ? [] : effects, builds[i]))
  driver.startFirstTurn(ann, bo, cy)
  return { ann, bo, cy }
}

describe('worked examples', () => {
  const BEAM = { profileId: 'profile:beam' }
  let attacker: string, target: string
  beforeEach(() => {
    // Power Level 5: Tier 2 and Capacity 36. Haste 3, Awareness 5 and Force 8, against Soak 8 and Damage Reduction 2.
    attacker = driver.addNpc('Ann', 5, {}, [6, 8, 5, 5, 5, 5, 5])
    const bonuses = [{ stat: 'damage-reduction', amount: 2, scale: 'flat', label: 'Hide', on: true }]
    target = driver.addNpc('Bo', 5, { bonuses }, [5, 5, 8, 5, 5, 5, 5])
  })

  it('ATK-3, ATK-4: a basic Beam costs 16 and allows a wager of 18, or of 14 after 6 Ki', () => {
    driver.startFirstTurn(attacker, target)
    expect(driver.previewAttack(attacker, [target], BEAM)).toMatchObject({ kiCost: 16, maxWager: 18 })
    driver.run('dbu.spendKi', { id: attacker, amount: 6 })
    expect(driver.previewAttack(attacker, [target], BEAM).maxWager).toBe(14)
    expect(getRefusal(() => driver.attack(attacker, target, { ...BEAM, wager: 15 }))).toMatch(/at most 14 Ki/)
    driver.attack(attacker, target, { ...BEAM, wager: 14 })
    expect([driver.getSpentKi(attacker), driver.getStats(attacker).capacity]).toEqual([36, 0])
  })

  it.each([
    [9, 13, 'miss'],
    [8, 17, 'hit'],
  ])('ATK-7: at distance %i, a Strike of 17 counts as %i against a Dodge of 13: %s', (distance, total, label) => {
    driver.startOnGrid([attacker, 0, 0], [target, distance, 0])
    driver.attack(attacker, target, BEAM)
    const answer = { rolls: [{ faces: [7, 2] }, { total: 13 }] }
    const { events } = driver.campaign.runCommand('prompt.answer', { id: driver.prompt.id, answer })
    expect(events[0].clashes).toMatchObject([{ label, totals: [total, 13] }])
  })

  it.each([
    ['dodge', 35, 0],
    ['directHit', 33, 0],
    ['guard', 10, 18],
  ])('ATK-9: a Wound of 41 against %s deals %i, and the defence costs %i Ki', (defence, damage, ki) => {
    driver.startFirstTurn(attacker, target)
    driver.attack(attacker, target, { ...BEAM, wager: 18, defence })
    if (defence === 'dodge') driver.declareWin()
    driver.answerWithFaces([5, 3, 3, 4])
    expect([driver.getLostLife(target), driver.getSpentKi(target)]).toEqual([damage, ki])
  })

  it('ATK-10: the same Wound deals 10 as an Absolute miss', () => {
    driver.editBuild(attacker, { traits: [{ id: addAbsoluteTrait() }] })
    driver.attack(attacker, target, { ...BEAM, wager: 18 })
    driver.declareLoss()
    driver.answerWithFaces([5, 3, 3, 4])
    expect(driver.getLostLife(target)).toBe(10)
  })

  function addAbsoluteTrait() {
    const effects = [{ id: '1', adjust: [{ flag: 'absolute' }] }]
    return driver.run('entry.save', { entry: { kind: 'trait', tier: 'secondary', name: 'Intense', effects } })
  }

  it('ATK-12: two Dodges and a Parry at base Tier 3 leave −4 on the next Dodge of the round', () => {
    const { ann, bo } = driver.startDuel()
    for (const defence of ['dodge', 'parry', 'dodge']) {
      driver.attack(ann, bo, { defence })
      driver.declareLoss()
    }
    expect([driver.getStats(bo).dodge.total, driver.getStats(bo).parry.total]).toEqual([5 - 4, 7])
    driver.advanceToTurn(ann)
    expect(driver.getStats(bo).dodge.total).toBe(5)
  })
})

describe('ATK-1', () => {
  it('asks for the defence, the Clash and the Wound in that order', () => {
    const { ann, bo } = driver.startDuel()
    driver.declare(ann, [bo])
    const stages = [{}, { declared: 'won' }, { rolls: [{ total: 20 }] }].map((answer) => {
      const { labels, index } = driver.prompt.steps
      driver.answerPrompt(answer)
      return labels[index]
    })
    expect([stages, driver.prompt, driver.getLostLife(bo)]).toEqual([['Defence', 'Clash', 'Wound'], null, 15])
  })

  it('goes from the declaration past the Steadfast Check with one Roll all, though an Ally could Intervene', () => {
    const { ann, bo, cy } = startTrio([createPassive(addStat('strike', 100), addStat('wound', 140))])
    driver.setSides([ann], [bo, cy])
    driver.declare(ann, [bo])
    driver.rollAll()
    expect(driver.prompt).toBeNull()
    expect(driver.getLogLines().join('\n')).toMatch(/Bo’s Steadfast Check at Bruised/)
  })

  it('is undone step by step to the stored records', () => {
    const { ann, bo } = driver.startDuel()
    const steps = [
      () => driver.declare(ann, [bo]),
      () => driver.answerPrompt(),
      () => driver.declareWin(),
      () => driver.rollAll(),
    ]
    const getRecords = () =>
      JSON.stringify([driver.campaign.createReader().prompts, driver.getState(bo), driver.encounter])
    const snapshots = steps.map((step) => {
      const snapshot = JSON.parse(getRecords())
      step()
      return snapshot
    })
    for (const snapshot of snapshots.reverse()) {
      driver.campaign.undo()
      expect(JSON.parse(getRecords())).toEqual(snapshot)
    }
  })

  it('goes on against the other targets when one is absorbed, and is cancelled when all are', () => {
    const { ann, bo, cy } = startTrio([createPassive(addStat('extra-targets', 1))])
    driver.declare(ann, [bo, cy], { defence: 'dodge' })
    driver.absorb(ann, bo)
    expect(driver.prompt.contest.opponents.map(({ who }) => who.name)).toEqual(['Cy'])
    driver.absorb(ann, cy)
    expect(driver.prompt).toBeNull()
  })
})

describe('ATK-2', () => {
  it('allows each Profile once a round, and Simple any number of times', () => {
    const { ann, bo } = driver.startDuel()
    const attackWith = (slug: string) => {
      driver.attack(ann, bo, { profileId: `profile:${slug}` })
      driver.declareLoss()
    }
    attackWith('crushing')
    expect(getRefusal(() => attackWith('crushing'))).toMatch(/already used the Crushing Profile/)
    attackWith('simple')
    attackWith('simple')
    driver.advanceToTurn(ann)
    attackWith('crushing')
    expect(driver.getActions(ann)).toBe(2)
  })

  it.each([
    [{ profileId: 'profile:beam', foundation: 'physical' }, /Physical attacks cannot have the Beam Profile/],
    [{ profileId: 'profile:multi-profile' }, /Super Profile/],
    [{ profileId: 'profile:absent' }, /no Profile “profile:absent”/],
    [{ targetIds: [] }, /needs a target/],
    [{ defence: 'duck' }, /no defence “duck”/],
    [{ weaponId: 'Sword' }, /not wielding/],
    [{ calledShot: 'apparel' }, /wears no Apparel/],
  ])('refuses %j', (fields, expectedMessage) => {
    const { ann, bo } = driver.startDuel()
    expect(getRefusal(() => driver.attack(ann, bo, fields))).toMatch(expectedMessage)
  })

  it('needs Melee Range for a Physical attack only, and one target without an effect', () => {
    const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => driver.addFighter(name))
    driver.startOnGrid([ann, 0, 0], [bo, 2, 0], [cy, 1, 1])
    const { targets } = driver.previewAttack(ann, [], {}, [bo, cy])
    expect(targets.map(({ blockedReason }) => blockedReason)).toEqual(['Bo is outside Ann’s Melee Range.', null])
    expect(getRefusal(() => driver.attack(ann, bo))).toMatch(/outside Ann’s Melee Range/)
    expect(getRefusal(() => driver.declare(ann, [bo, cy], { foundation: 'energy' }))).toMatch(/at most 1 target/)
    driver.attack(ann, bo, { foundation: 'energy' })
  })

  it('GRD-5: targets everyone inside an area, Allies too, whoever was picked', () => {
    const ann = driver.addFighter('Ann', [createPassive({ area: 'line' })])
    const [bo, cy, di] = ['Bo', 'Cy', 'Di'].map((name) => driver.addFighter(name))
    driver.startOnGrid([ann, 0, 0], [bo, 5, 0], [cy, 2, 0], [di, 0, 3])
    driver.setSides([ann, cy], [bo, di])
    expect(driver.previewAttack(ann, [di], { aim: { square: { x: 9, y: 0 } } }).targetIds).toEqual([bo, cy])
    expect(getRefusal(() => driver.declare(ann, [], { aim: { square: { x: 9, y: 9 } } }))).toMatch(/Nobody is inside/)
    driver.declare(ann, [bo])
    expect(driver.prompt.fields.map(({ whoId }) => whoId)).toEqual([bo, cy])
  })

  it('lets the table pick an area’s targets without a grid', () => {
    const { ann, bo, cy } = startTrio([createPassive({ area: 'cone' })])
    expect(driver.previewAttack(ann, [])).toMatchObject({ maxTargetCount: null, areaLabel: 'Standard Cone' })
    driver.declare(ann, [bo, cy], { defence: 'dodge' })
    expect(driver.prompt.chances).toHaveLength(2)
  })

  it('adds the targets of an area, or the extra target, that a trigger gives after the declaration', () => {
    const ann = driver.addFighter('Ann', [
      { on: ['attack'], adjust: [{ area: 'sphere' }] },
      { on: ['attack'], adjust: [addStat('extra-targets', 1)] },
    ])
    const [bo, cy] = ['Bo', 'Cy'].map((name) => driver.addFighter(name))
    driver.startOnGrid([ann, 0, 0], [bo, 1, 0], [cy, 0, 1])
    for (const [effectId, choices] of [
      ['#1', {}],
      ['#2', { 'target:0': cy }],
    ] as const) {
      driver.declare(ann, [bo])
      driver.takeOffer(ann, effectId)
      driver.answerPrompt({ choices })
      expect(driver.prompt.contest.opponents.map(({ who }) => who.name)).toEqual(['Bo', 'Cy'])
      driver.declareLoss()
    }
  })

  it('makes a Favored Element need no Score, and meet the effects that test for one', () => {
    const effects = [
      createPassive({ favor: 'profile:elemental-fire' }, addStat('score.MA', -4)),
      { when: [{ is: 'favored' }], adjust: [addStat('strike', 9)] },
    ]
    const { ann, bo } = driver.startDuel(effects)
    expect(getRefusal(() => driver.attack(ann, bo, { profileId: 'profile:elemental-ice' }))).toMatch(/Magic Score/)
    driver.attack(ann, bo, { profileId: 'profile:elemental-fire' })
    expect(getActorRoll().bonus.total).toBe(7 + 9)
  })

  it('makes an attack with a Weapon Armed, with its Category as a subject', () => {
    const effects = [{ when: [{ is: 'armed' }, { subject: 'weapon-category:shield' }], adjust: [addStat('wound', 20)] }]
    const { ann, bo } = driver.startDuel(effects, [], {
      weapons: [createWeapon('Club', [], { category: 'weapon-category:shield' })],
    })
    const bonuses = [{}, { weaponId: 'Club' }].map((fields) => {
      driver.attack(ann, bo, fields)
      driver.declareWin()
      const { total } = getActorRoll().bonus
      driver.answerWithTotals(0)
      return total
    })
    expect(bonuses[1] - bonuses[0]).toBe(20)
  })
})

it('ATK-3: no reduction takes a cost below half of the Profile’s, rounded down', () => {
  const { ann, bo } = driver.startDuel([createPassive(addStat('ki-cost.attack', -100))])
  // Soaring lists 5(T), which is 15.
  driver.attack(ann, bo, { profileId: 'profile:soaring' })
  expect(driver.getSpentKi(ann)).toBe(7)
})

describe('ATK-4', () => {
  it('limits a wager by the Ki that is left, and with Full Wager no longer by half of Max Capacity', () => {
    const { ann, bo } = driver.startDuel([createPassive({ flag: 'fullWager' })])
    driver.editCharacter(bo, ({ state }) => (state.ki = 11))
    expect([ann, bo].map((id) => driver.previewAttack(id, []).maxWager)).toEqual([56, 11])
  })

  it('takes the part of a forced wager that is unaffordable from Life', () => {
    const { ann, bo } = driver.startDuel([createPassive({ flag: 'compelled' })])
    driver.editCharacter(ann, ({ state }) => (state.ki = 2))
    driver.attack(ann, bo)
    driver.declareWin()
    // A tenth of 56 rounds up to 6.
    expect([driver.getStats(ann).ki, driver.getLostLife(ann), getActorRoll().bonus.total]).toEqual([0, 4, 5 + 6])
  })
})

it('ATK-5: caps Energy Charges from all sources at 7, or at 8 for an Ultimate, which gains one for each threshold', () => {
  const techniques = [createTechnique('Nova', { ultimate: true, profile: 'profile:simple' })]
  const { ann, bo } = driver.startDuel([createPassive(addStat('charges', 1))], [], { techniques })
  driver.dealDamage(ann, 210, false)
  driver.resolvePrompts()
  const countCharges = (fields: object) => driver.previewAttack(ann, [bo], fields).charges
  expect([{}, { charges: 7 }].map(countCharges)).toEqual([1, 7])
  expect([{ techniqueId: 'Nova' }, { techniqueId: 'Nova', charges: 7 }].map(countCharges)).toEqual([3, 8])
})

describe('ATK-7', () => {
  it('rolls one Strike for all targets, with Long Range against the far one only, and a tie misses', () => {
    const ann = driver.addFighter('Ann', [createPassive(addStat('extra-targets', 2))])
    const [bo, cy, di] = ['Bo', 'Cy', 'Di'].map((name) => driver.addFighter(name))
    driver.startOnGrid([ann, 0, 0], [bo, 9, 0], [cy, 2, 0], [di, 3, 0])
    driver.declare(ann, [bo, cy, di], { foundation: 'energy', defence: 'dodge' })
    expect(driver.prompt.contest.actorTerms).toEqual([[{ label: 'Long Range', amount: -6 }], [], []])
    const [farChance, nearChance] = driver.prompt.chances
    expect(farChance).toBeLessThan(nearChance)
    driver.answerWithTotals(20, 15, 15, 20)
    driver.answerWithTotals(30)
    expect([bo, cy, di].map((id) => driver.getLostLife(id))).toEqual([0, 25, 0])
  })

  it('repeats a missed Strike against the same total, 1(T) higher for each miss', () => {
    const { ann, bo } = driver.startDuel([createPassive(addStat('strike-retries', 2))])
    driver.attack(ann, bo)
    driver.answerWithTotals(10, 18)
    const bonuses = [18, 19].map((total) => {
      const bonus = getActorRoll().bonus.total
      driver.answerWithTotals(total)
      return bonus
    })
    driver.answerWithTotals(9)
    expect([bonuses, driver.getLostLife(bo), driver.getConditions(bo)]).toEqual([
      [10, 13],
      4,
      { 'Diminishing Defense': 2 },
    ])
  })

  it('adds 2(T) to the Wound for each additional Strike that beats the target’s total', () => {
    const { ann, bo } = driver.startDuel([createPassive(addStat('extra-strikes', 3))])
    driver.attack(ann, bo)
    driver.answerWithTotals(20, 15)
    driver.answerWithTotals(16, 15, 30)
    expect(getActorRoll().bonus.total).toBe(5 + 2 * 6)
  })
})

describe('ATK-9', () => {
  it('rolls one Wound, and works out each target’s defence, Soak and size bonus', () => {
    const { ann, bo, cy } = startTrio([createPassive(addStat('extra-targets', 1))], [{}, {}, { size: 'tiny' }])
    driver.declare(ann, [bo, cy])
    driver.chooseDefences({ [bo]: 'guard', [cy]: 'dodge' })
    driver.declareWin()
    expect(driver.prompt.contest.actors.map(({ dice }) => dice)).toEqual([
      [10, 6],
      [6, 6, 6],
    ])
    driver.answerWithTotals(40, 9)
    expect([driver.getLostLife(bo), driver.getLostLife(cy)]).toEqual([20 - 5, 49 - driver.getStats(cy).soak.total])
  })

  it('takes the highest Damage Category of several Profiles', () => {
    const { ann, bo } = driver.startDuel([createPassive({ attach: 'profile:crushing' })])
    expect(driver.landAttack(ann, bo, 30)).toBe(30)
  })

  it.each([
    ['soak-ignored', 3, 30 - 2 - 4],
    ['soak-ignored', 50, 30 - 4],
    ['reduction-ignored', 3, 30 - 5 - 1],
    ['damage-dealt', 7, 30 - 5 - 4 + 7],
  ])('with %s of %i, a Wound of 30 against Soak 5 and Damage Reduction 4 deals %i', (stat, amount, expected) => {
    const { ann, bo } = driver.startDuel(
      [createPassive(addStat(stat, amount))],
      [createPassive(addStat('damage-reduction', 4))],
    )
    expect(driver.landAttack(ann, bo, 30)).toBe(expected)
  })

  it('multiplies the Damage Attribute after a higher Modifier has replaced it', () => {
    const effect = createPassive(
      addStat('mod.AG', 4),
      { damageAttribute: 'AG' },
      { stats: ['damage-attribute'], factor: 2 },
    )
    const { ann, bo } = driver.startDuel([effect])
    driver.attack(ann, bo, { defence: 'directHit' })
    expect(getActorRoll().bonus.total).toBe(2 * 9)
  })

  it.each([
    ['small', [], 2, 5],
    ['tiny', [], 5, 5],
    ['tiny', [createPassive({ flag: 'noSizeBonusAgainst' })], 2, 5],
    ['large', [], 2, 5],
    ['gigantic', [], 2, 5 + 3 * 3],
  ])('GRD-6: against a %s target with %j, the Wound has %i dice and +%i', (size, effects, diceCount, bonus) => {
    const [ann, bo] = [driver.addFighter('Ann'), driver.addFighter('Bo', effects, { size })]
    driver.attack(ann, bo, { defence: 'directHit' })
    expect([getActorRoll().dice.length, getActorRoll().bonus.total]).toEqual([diceCount, bonus])
  })
})

it('ATK-10: two attacks a round are Absolute, and their misses trigger no effect of a hit or of damage', () => {
  const drainKi = (event: string) => ({ on: [event], automatic: true, do: [{ op: 'lose', pool: 'ki', amount: 1 }] })
  const { ann, bo } = driver.startDuel(
    [createPassive({ flag: 'absolute' }), drainKi('hit'), drainKi('damageDealt')],
    [drainKi('damageTaken')],
  )
  for (let count = 0; count < 3; count++) {
    driver.attack(ann, bo)
    driver.declareLoss()
    if (driver.prompt) driver.answerWithTotals(31)
  }
  expect([driver.getLostLife(bo), driver.getSpentKi(ann), driver.getSpentKi(bo)]).toEqual([2 * (15 - 5), 0, 0])
})

describe('ATK-11', () => {
  function startKnockback() {
    const [ann, bo] = [driver.addFighter('Ann', [createPassive({ flag: 'knockback' })]), driver.addFighter('Bo')]
    driver.startOnGrid([ann, 0, 0], [bo, 1, 0])
    return { ann, bo }
  }

  it('pushes by the attacker’s Might after a won Clash, before the Steadfast Check', () => {
    const { ann, bo } = startKnockback()
    driver.landAttack(ann, bo, 150)
    expect(driver.prompt.title).toBe('Ann’s Knockback on Bo')
    driver.declareWin()
    driver.answerPrompt()
    expect([driver.getCombatant(bo).position.x, driver.prompt.title]).toEqual([6, 'Bo’s Steadfast Check at Bruised'])
  })

  it('keeps a trigger’s adjustment for the attack in force during the push', () => {
    const trigger = { on: ['attack'], automatic: true, adjust: [{ flag: 'knockback' }, addStat('push-distance', 2)] }
    const [ann, bo] = [driver.addFighter('Ann', [trigger]), driver.addFighter('Bo')]
    driver.startOnGrid([ann, 0, 0], [bo, 1, 0])
    driver.landAttack(ann, bo, 10)
    driver.declareWin()
    driver.answerPrompt()
    expect(driver.getCombatant(bo).position.x).toBe(1 + 5 + 2)
  })

  it('has no Knockback without damage, after a tied Clash, or if it is declined', () => {
    const { ann, bo } = startKnockback()
    driver.landAttack(ann, bo, 5)
    expect(driver.prompt).toBeNull()
    for (const answer of [{ rolls: [{ total: 9 }, { total: 9 }] }, { declined: true }]) {
      driver.landAttack(ann, bo, 6)
      driver.answerPrompt(answer)
      expect([driver.prompt, driver.getCombatant(bo).position.x]).toEqual([null, 1])
    }
  })
})

describe('ATK-12', () => {
  it('inflicts Diminishing Defense only once the attack is over', () => {
    const { ann, bo } = driver.startDuel()
    driver.attack(ann, bo)
    driver.declareWin()
    expect(driver.getConditions(bo)).toEqual({})
    driver.answerWithTotals(0)
    expect(driver.getConditions(bo)).toEqual({ 'Diminishing Defense': 2 })
  })

  it('still inflicts it if the Wound is dismissed', () => {
    const { ann, bo } = driver.startDuel()
    driver.attack(ann, bo)
    driver.declareWin()
    driver.run('prompt.dismiss', { id: driver.prompt.id })
    expect([driver.prompt, driver.getConditions(bo)]).toEqual([null, { 'Diminishing Defense': 2 }])
  })

  it('shows an attack’s own Diminishing Offense in its preview', () => {
    const { ann, bo } = driver.startDuel([createPassive(addStat('attack-count', 4))])
    const [{ hitChance }] = driver.previewAttack(ann, [bo]).targets
    driver.attack(ann, bo)
    expect(driver.getRollBonuses()).toEqual([7 - 6, 5])
    expect(hitChance).toBeCloseTo(driver.prompt.chance, 12)
  })

  it('lowers the Strike from the fourth attack counted', () => {
    const { ann, bo } = driver.startDuel([createPassive(addStat('attack-count', 1))])
    const strikes = [1, 2, 3].map(() => {
      driver.attack(ann, bo)
      const { total } = getActorRoll().bonus
      driver.declareLoss()
      return total
    })
    expect(strikes).toEqual([7, 7 - 3, 7 - 9])
  })
})

it('ATK-13: gives no Action for an Ally’s threshold, and one for Defeating a Minion who was already Injured', () => {
  const { ann, bo, cy } = startTrio([], [{}, {}, { minion: true }])
  driver.setSides([ann, bo], [cy])
  driver.landAttack(ann, bo, 150)
  driver.resolvePrompts()
  expect(driver.getActions(ann)).toBe(2)
  driver.dealDamage(cy, driver.getStats(cy).life - 1, false)
  driver.resolvePrompts()
  driver.landAttack(ann, cy, 50)
  expect(driver.getActions(ann)).toBe(2)
})

describe('CMB-21', () => {
  it('costs an Action and 2(T) Ki once a round, for one Category more and 2(T) less Strike', () => {
    const { ann, bo } = driver.startDuel()
    driver.attack(ann, bo, { calledShot: 'body' })
    expect([getActorRoll().bonus.total, driver.getActions(ann), driver.getSpentKi(ann)]).toEqual([1, 1, 6])
    driver.declareWin()
    driver.answerWithTotals(60)
    expect([driver.getLostLife(bo), driver.getLogLines().some((line) => /severe/.test(line))]).toEqual([58, true])
    driver.run('encounter.actions', { id: ann, actions: 3 })
    expect(getRefusal(() => driver.attack(ann, bo, { calledShot: 'body' }))).toMatch(/already used Called Shot/)
  })

  it('GRD-6: has no penalty against a target two sizes larger, and is refused for an area', () => {
    const { ann, bo, cy } = startTrio(
      [{ when: [{ is: 'energy' }], adjust: [{ area: 'cone' }] }],
      [{}, { size: 'enormous' }],
    )
    expect(getRefusal(() => driver.attack(ann, cy, { calledShot: 'body', foundation: 'energy' }))).toMatch(/area/)
    driver.attack(ann, bo, { calledShot: 'body' })
    expect(getActorRoll().bonus.total).toBe(7)
  })

  it('WPN-4, APP-4: strikes a Weapon in place of its wielder, or Apparel for half the damage', () => {
    const gear = { weapons: [createWeapon('Club', [], { category: null })], apparel: [createApparel('Gi')] }
    const { ann, bo } = startTrio([], [{}, gear])
    const getBuild = () => driver.getStats(bo).character.build
    expect(driver.previewAttack(ann, [bo]).calledShots.map(({ value }) => value)).toEqual([
      'body',
      'apparel',
      'weapon:Club',
    ])
    expect([driver.landAttack(ann, bo, 30, { calledShot: 'weapon:Club' }), getBuild().weapons[0].life]).toEqual([
      0, 100,
    ])
    driver.advanceToTurn(ann)
    expect([driver.landAttack(ann, bo, 30, { calledShot: 'apparel' }), getBuild().apparel[0].breakValue]).toEqual([
      14, 2,
    ])
  })
})
