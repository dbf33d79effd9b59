// The steps that Profiles, Advantages and Disadvantages add to an attack. T and bT are 3, and Soak is 5.
import { describe, expect, it } from 'vitest'
import { createAutomatic } from '../support/battle'
import { pickOption, TECHNIQUE_ID, TechniqueFight, type FightOptions } from '../support/techniques'

const PHYSICAL = { technique: { foundation: 'physical' } }
const ADJACENT: FightOptions = {
  positions: [
    [5, 5],
    [6, 5],
  ],
}
const AT_LEFT_EDGE: FightOptions = {
  positions: [
    [0, 5],
    [1, 5],
  ],
}
const DIMINISHING = 'Diminishing Defense'

describe('PRT-2', () => {
  const listTargetNames = (fight: TechniqueFight, fields?: object): string[] =>
    fight.getAttack(fields).data.targets.map(({ id }) => fight.getStats(id).character.name)

  it('Sweeping spares Allies, and Cataclysmic Attack reaches everyone', () => {
    const fight = new TechniqueFight('sweeping', {
      positions: [
        [5, 5],
        [6, 5],
        [4, 5],
      ],
    })
    expect(listTargetNames(fight)).toEqual(['Bo', 'Cy'])
    fight.setSides([fight.ann, fight.cy])
    expect(listTargetNames(fight)).toEqual(['Bo'])
    expect(listTargetNames(new TechniqueFight('blast cataclysmic-attack', ADJACENT))).toEqual(['Bo', 'Cy'])
  })

  it('Distant Explosion has to start on an Opponent', () => {
    const fight = new TechniqueFight('clearing distant-explosion', ADJACENT)
    expect(fight.getRefusal({ aim: { square: { x: 7, y: 5 } } })).toContain('Square of an Opponent')
    fight.useTechnique({ aim: { square: { x: 6, y: 5 } } })
  })

  it.each([
    [3, 25],
    [4, 0],
  ])('Volatile Explosion, %i Squares away, deals %i to its user', (distance, expectedDamage) => {
    const fight = new TechniqueFight('clearing volatile-explosion', {
      positions: [
        [0, 0],
        [distance, 0],
      ],
    })
    fight.hit()
    expect([fight.getLostLife(fight.ann), fight.getLostLife(fight.bo)]).toEqual([expectedDamage, 25])
  })

  it('Splitting allows 2 or 4 targets, at −1(T) Wound for each after the first', () => {
    const getLimit = (fight: TechniqueFight) =>
      fight.previewAttack(fight.ann, [], { techniqueId: TECHNIQUE_ID }).maxTargetCount
    const fight = new TechniqueFight('splitting')
    expect([getLimit(fight), getLimit(new TechniqueFight('splitting:2'))]).toEqual([2, 4])
    fight.useTechnique({ targetIds: [fight.bo, fight.cy] })
    fight.answerWithTotals(20, 10, 10)
    expect(fight.actorRoll.bonus.total).toBe(5 - 3)
  })

  it('Intense Blast deals half its Wound on a miss', () => {
    const fight = new TechniqueFight('blast intense-blast')
    fight.useTechnique()
    fight.declareLoss()
    fight.answerWithTotals(30)
    expect(fight.getLostLife(fight.bo)).toBe(15 - 5)
  })
})

describe('PRT-5', () => {
  // Normal Speed is 4, and Boosted Speed 7.
  it.each([
    ['charging-assault', 4, 3, 5],
    ['charging-assault', 8, 7, 5 + 4],
    ['blitz', 8, 7, 5 + 4 + 2],
  ])('%s at distance %i moves %i Squares, for a Wound of +%i', (spec, distance, squares, wound) => {
    const fight = new TechniqueFight(spec, {
      ...PHYSICAL,
      positions: [
        [0, 0],
        [distance, 0],
      ],
    })
    fight.useTechnique()
    fight.declareWin()
    expect([fight.getPosition(fight.ann), fight.actorRoll.bonus.total]).toEqual([[squares, 0], wound])
  })

  it('a charge is limited to Boosted Speed, and its bonus to 2(T)', () => {
    const farFight = new TechniqueFight('blitz', {
      positions: [
        [0, 0],
        [9, 0],
      ],
    })
    expect(farFight.getRefusal()).toContain('Melee Range')
    const typedScores = { AG: 12, FO: 5, TE: 5, SC: 5, IN: 5, MA: 5, PE: 5 }
    const fight = new TechniqueFight('blitz brutal-blitz', { annBuild: { typedScores } })
    fight.useTechnique({ choices: { charge: '14' } })
    fight.declareWin()
    expect(fight.actorRoll.bonus.total).toBe(12 + 6 + 12 / 2)
  })

  it.each([
    ['hit-and-run', 4, true],
    ['hit-and-run high-speed-dash', 7, false],
  ])('%s moves up to %i Squares afterwards, provoking an Exploit: %s', (spec, squares, isExploited) => {
    const fight = new TechniqueFight(spec, {
      positions: [
        [10, 5],
        [11, 5],
      ],
    })
    fight.hit()
    expect(Math.min(...fight.prompt.place.options.map(({ x }) => x))).toBe(10 - squares)
    fight.answerPrompt({ square: { x: 10 - squares, y: 5 } })
    expect(fight.prompt?.title).toBe(isExploited ? 'Ann provokes an Exploit' : undefined)
  })

  it('Back Flip moves first, so that the charge has room', () => {
    const fight = new TechniqueFight('blitz hit-and-run high-speed-dash back-flip', {
      positions: [
        [10, 5],
        [11, 5],
      ],
    })
    fight.useTechnique()
    fight.answerPrompt({ square: { x: 6, y: 5 } })
    fight.declareWin()
    expect([fight.getPosition(fight.ann), fight.actorRoll.bonus.total]).toEqual([[10, 5], 5 + 1])
    fight.answerWithTotals(10)
    expect(fight.prompt).toBeNull()
  })

  it('Recoil pushes its user their whole Normal Speed', () => {
    const fight = new TechniqueFight('hit-and-run recoil', ADJACENT)
    fight.hit()
    fight.rollAll()
    expect(fight.getPosition(fight.ann)).toEqual([1, 5])
  })

  it.each([
    ['knockback', 5, 5],
    ['launching', 5, 5],
    ['launching forceful-launch:2', 5 + 6, 5 + 6],
  ])('%s has a Might Clash at +%i, and pushes %i Squares', (spec, bonus, squares) => {
    const fight = new TechniqueFight(spec, AT_LEFT_EDGE)
    fight.hit()
    expect(fight.getRollBonuses()).toEqual([bonus, 5])
    fight.declareWin()
    fight.rollAll()
    expect(fight.getPosition(fight.bo)).toEqual([1 + squares, 5])
  })

  it('Super Launch needs no Clash and costs Life for its distance, which Precise Strike raises by half', () => {
    const fight = new TechniqueFight('launching super-launch precise-strike', ADJACENT)
    fight.useTechnique()
    fight.answerPrompt({ rolls: [{ faces: [10] }, { total: 1 }] })
    fight.answerWithTotals(30)
    fight.rollAll()
    expect([fight.getLostLife(fight.bo), fight.getPosition(fight.bo)]).toEqual([25 + 7, [6 + 7, 5]])
  })
})

describe('PRT-6', () => {
  it.each<[string, number, object?]>([
    ['combination', 3],
    ['combination alotta-lotta-attacks:2', 5],
    ['combination alotta-lotta-attacks:3 super-combination', 8, { choices: { extraActions: '2' } }],
  ])('%s rolls %i more Strikes, and each that hits adds 2(T) Wound', (spec, count, declaration) => {
    const fight = new TechniqueFight(spec)
    fight.useTechnique(declaration)
    fight.answerWithTotals(20, 10)
    expect(fight.prompt.contest.actors).toHaveLength(count)
    fight.answerWithTotals(11, 11, ...Array(count - 2).fill(10))
    expect(fight.actorRoll.bonus.total).toBe(5 + 2 * 6)
  })

  it('Homing repeats a miss once for each rank, at +1(T) more each time', () => {
    const fight = new TechniqueFight('homing:2')
    fight.useTechnique()
    fight.answerWithTotals(5, 10)
    const bonuses = [1, 2].map(() => {
      const { total } = fight.actorRoll.bonus
      fight.answerWithTotals(10)
      return total
    })
    expect([bonuses, fight.prompt, fight.getConditions(fight.bo)]).toEqual([[10, 13], null, { [DIMINISHING]: 2 }])
  })

  it('Rebound sends the repeat at another target, who gains no Diminishing Defense', () => {
    const fight = new TechniqueFight('homing rebound')
    fight.useTechnique()
    fight.answerWithTotals(5, 10)
    fight.answerPrompt({ choices: { target: fight.cy } })
    fight.chooseDefences({ [fight.cy]: 'dodge' })
    expect(fight.getRollBonuses()).toEqual([7 + 3, 5])
    fight.declareWin()
    fight.answerWithTotals(30)
    expect([fight.bo, fight.cy].map((id) => [fight.getLostLife(id), fight.getConditions(id)])).toEqual([
      [0, { [DIMINISHING]: 2 }],
      [25, {}],
    ])
  })

  it.each([
    [1, 5, 25],
    [5, 10, 25],
    [5, 5, 0],
  ])('Hostile Chase, with a Strike die of %i and a Dodge die of %i, deals %i to its user', (strike, dodge, damage) => {
    const fight = new TechniqueFight('hostile-chase')
    fight.useTechnique()
    fight.answerPrompt({ rolls: [{ faces: [strike] }, { faces: [dodge] }] })
    if (fight.prompt) fight.answerWithTotals(30)
    expect(fight.getLostLife(fight.ann)).toBe(damage)
  })

  it.each<[spec: string, strike: object, wound: object, options?: FightOptions]>([
    ['simple', {}, {}],
    ['clearing', { minFace: 5 }, {}],
    ['cutting', { botch: 10 }, { critical: 5 }],
    ['twin-linked', { keep: 'higher' }, {}, pickOption('twin-linked', 'strike')],
    ['twin-linked', {}, { keep: 'higher' }, pickOption('twin-linked', 'wound')],
    ['dead-link', { keep: 'lower' }, {}, pickOption('dead-link', 'strike')],
    ['dead-link', {}, { keep: 'lower' }, pickOption('dead-link', 'wound')],
  ])('%s changes the Strike’s dice by %j and the Wound’s by %j', (spec, strike, wound, options) => {
    const fight = new TechniqueFight(spec, options)
    const readDice = () => {
      const { keep, minFace, botch, critical } = fight.actorRoll
      return { keep, minFace, botch: botch.upTo, critical: critical.from }
    }
    fight.useTechnique()
    expect(readDice()).toEqual({ botch: 1, critical: 10, ...strike })
    fight.declareWin()
    expect(readDice()).toEqual({ botch: 1, critical: 10, ...wound })
  })

  it('Twin-Linked does not reach the extra Strikes of Combination', () => {
    const fight = new TechniqueFight('combination twin-linked', pickOption('twin-linked', 'strike'))
    fight.useTechnique()
    fight.answerWithTotals(20, 10)
    expect(fight.actorRoll.keep).toBeUndefined()
  })

  it('Trick Attack adds 2(bT) Strike for a won Clash', () => {
    const fight = new TechniqueFight('trick-attack', pickOption('trick-attack', 'acrobatics'))
    fight.useTechnique()
    fight.declareWin()
    expect(fight.getRollBonuses()).toEqual([7 + 6, 5])
  })

  it('Fake Out leaves the loser only Dodge and Guard, and offers a second attack', () => {
    const fight = new TechniqueFight('fake-out')
    fight.useTechnique({ defence: undefined })
    fight.declareWin()
    const options = Object.values<{ value: string; blockedReason?: string }>(fight.getOptions(`defence:${fight.bo}`))
    expect(options.filter(({ blockedReason }) => !blockedReason).map(({ value }) => value)).toEqual(['dodge', 'guard'])
    fight.chooseDefences({ [fight.bo]: 'dodge' })
    fight.declareLoss()
    expect(fight.getState(fight.ann).offers).toMatchObject([{ effectId: 'advantage:fake-out#2' }])
  })
})

describe('PRT-7', () => {
  const release = (fight: TechniqueFight) => fight.activateEffect(fight.ann, 'imminent#1')

  it('Delayed stores the Wound, blocks the technique, and applies the Soak of the release', () => {
    const fight = new TechniqueFight('delayed backlash sustained')
    fight.hit()
    fight.endRound()
    expect([fight.getLostLife(fight.bo), fight.getRefusal()]).toEqual([0, 'Technique is still Imminent.'])
    fight.run('dbu.addTimedBonus', { id: fight.bo, label: '', stat: 'soak', amount: 4, scale: 'flat', until: 'round' })
    release(fight)
    // Backlash came with the attack, and does not come again.
    expect([fight.getLostLife(fight.bo), fight.getLostLife(fight.ann)]).toEqual([30 - 9, 6])
    expect([fight.getConditions(fight.bo), fight.getState(fight.ann).resources]).toEqual([
      { 'Damage Over Time': 1 },
      {},
    ])
    fight.useTechnique()
  })

  it('Short Delay releases at the end of the second round after the hit', () => {
    const fight = new TechniqueFight('delayed short-delay')
    fight.hit()
    const lostLife = [1, 2, 3].map(() => {
      fight.endRound()
      return fight.getLostLife(fight.bo)
    })
    expect(lostLife).toEqual([0, 0, 25])
  })

  it('Personal Bomb hits one target, and then attacks those around them with the same Wound', () => {
    const fight = new TechniqueFight('clearing delayed personal-bomb', {
      positions: [
        [0, 0],
        [5, 0],
        [7, 0],
      ],
    })
    fight.hit()
    release(fight)
    fight.chooseDefences({ [fight.cy]: 'dodge' })
    fight.declareWin()
    expect([fight.prompt, fight.getLostLife(fight.bo), fight.getLostLife(fight.cy)]).toEqual([null, 25, 25])
  })

  it('a stored Wound survives the removal of its target, and ends with the encounter', () => {
    const fight = new TechniqueFight('delayed')
    fight.hit()
    fight.run('encounter.remove', { encounter: fight.encounter.id, id: fight.bo })
    release(fight)
    expect(fight.getLogLines()).toContain('Ann releases Technique on nobody who is still in the fight.')
    fight.endRound()
    fight.hit(30, { targetIds: [fight.cy] })
    fight.run('encounter.end', {})
    fight.resolvePrompts()
    expect(fight.getState(fight.ann).delayedAttacks).toBeUndefined()
  })
})

describe('PRT-9', () => {
  // A hit inflicts 2 stacks of Diminishing Defense. A Wound of 150 crosses Bruised, and one of 5 deals no damage.
  it.each<[spec: string, wound: number, expected: object, options?: FightOptions]>([
    ['elemental-fire', 30, {}],
    ['elemental-fire', 150, { Broken: 1 }],
    ['elemental-ice', 150, { Slowed: 1 }],
    ['elemental-lightning', 150, { Impediment: 1 }],
    ['elemental-poison', 150, { Poisoned: 1 }],
    ['elemental-water', 150, { Prone: 1 }],
    ['elemental-earth', 150, { Prone: 1 }],
    ['elemental-plantlife', 30, { Staggered: 1 }],
    ['staggering-attack', 30, { Staggered: 1 }],
    ['staggering-attack', 5, {}],
    ['penetration:2', 5, { Broken: 2 }],
    ['sustained:3', 30, { 'Damage Over Time': 3 }],
    ['sustained:3', 5, {}],
    ['sweeping', 30, { [DIMINISHING]: 4 }],
    ['sweeping', 5, {}],
    ['peppering-blows:2', 30, { [DIMINISHING]: 6 }],
    ['condition', 30, { 'Guard Down': 1 }, pickOption('condition', 'guard-down')],
    ['condition', 30, { Drained: 1 }, pickOption('condition', 'drained')],
    ['condition', 30, { Shaken: 1 }, pickOption('condition', 'shaken')],
    ['condition', 30, { Poisoned: 1 }, pickOption('condition', 'poisoned')],
    ['condition', 5, {}, pickOption('condition', 'poisoned')],
  ])('%s with a Wound of %i leaves the target with %j', (spec, wound, expected, options) => {
    const fight = new TechniqueFight(spec, options)
    fight.hit(wound)
    while (fight.prompt) fight.declareWin()
    expect(fight.getConditions(fight.bo)).toEqual({ [DIMINISHING]: 2, ...expected })
  })

  it('Genki turns each stack of Lifeforce into 4(bT) Wound', () => {
    const fight = new TechniqueFight('genki')
    fight.run('dbu.setResource', { id: fight.ann, resourceId: 'resource:lifeforce', stacks: 2 })
    fight.useTechnique()
    fight.declareWin()
    expect([fight.actorRoll.bonus.total, fight.getState(fight.ann).resources]).toEqual([5 + 2 * 12, {}])
  })

  it('Hefty Stagger adds 1(T) a rank to the one Clash of Staggering Attack', () => {
    const fight = new TechniqueFight('staggering-attack hefty-stagger:2')
    fight.hit()
    expect(fight.getRollBonuses()).toEqual([5 + 6, 5])
    fight.declareWin()
    expect([fight.prompt, fight.getConditions(fight.bo).Staggered]).toEqual([null, 1])
  })

  it('Sustained lasts 3 rounds, which another hit restarts without adding stacks', () => {
    const fight = new TechniqueFight('sustained:2')
    fight.hit()
    fight.endRound()
    fight.hit()
    const stacks = [1, 2, 3, 4].map(() => {
      fight.endRound()
      return fight.getConditions(fight.bo)['Damage Over Time']
    })
    expect(stacks).toEqual([2, 2, 2, undefined])
  })

  it('Backlash, Exhaustive and Stat Drain follow a miss too, and end with the next turn', () => {
    const fight = new TechniqueFight('backlash:2 exhaustive stat-drain')
    const getDrain = () => fight.getStats(fight.ann).dodge.terms.find(({ label }) => label === 'Stat Drain')?.amount
    fight.useTechnique()
    fight.declareLoss()
    fight.endRound()
    expect([fight.getLostLife(fight.ann), fight.getConditions(fight.ann), getDrain()]).toEqual([
      12,
      { Fatigued: 1 },
      -3,
    ])
    fight.nextTurn()
    expect([fight.getConditions(fight.ann), getDrain()]).toEqual([{}, undefined])
  })

  it('Shoot and Pray counts as more attacks for Diminishing Offense', () => {
    const fight = new TechniqueFight('shoot-and-pray:2')
    fight.hit()
    fight.attack(fight.ann, fight.cy)
    expect(fight.getConditions(fight.ann)).toEqual({ 'Diminishing Offense': 1 })
  })

  it.each([
    ['simple', 10],
    ['complete-annihilation', 0],
  ])('after a Defeat by %s, an effect on Defeat leaves %i Life', (spec, life) => {
    const boEffects = [createAutomatic('defeated', { do: [{ op: 'regain', pool: 'life', amount: 10 }] })]
    const fight = new TechniqueFight(spec, { boEffects })
    fight.hit(400, { charges: 3 })
    expect(fight.getStats(fight.bo).life).toBe(life)
  })

  it.each<[spec: string, text: string, isLogged: boolean]>([
    ['elemental-fire', 'Aflame', true],
    ['elemental-fire compressed-element', 'Aflame', false],
    ['elemental-ice weather-calling', 'Battle Weather', true],
    ['instant-assault', 'Instant Maneuver', true],
    ['sneak-attack', 'Hidden', true],
  ])('%s tells the table about “%s”: %s', (spec, text, isLogged) => {
    const fight = new TechniqueFight(spec)
    fight.hit()
    expect(fight.getLogLines().some((line) => line.includes(text))).toBe(isLogged)
  })
})
