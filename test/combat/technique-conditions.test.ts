// When a technique can be used, and what it has to pay. T and bT are 3, Ki is 158 and Capacity 56.
import { describe, expect, it } from 'vitest'
import { createTechnique, createTransformationPick } from '../support/dbu'
import { createWeapon } from '../support/gear'
import { pickEntry, pickOption, TECHNIQUE_ID, TechniqueFight, type FightOptions } from '../support/techniques'

type Step = (fight: TechniqueFight) => unknown

const setLife =
  (life: number): Step =>
  (fight) =>
    fight.lowerLife(life)
const moveBo =
  (x: number): Step =>
  (fight) =>
    fight.run('encounter.move', { encounter: fight.encounter.id, id: fight.bo, to: { x, y: 0 } })
const setBattlefield =
  (id: string, tier?: number): Step =>
  (fight) =>
    fight.run('dbu.setBattlefield', { encounter: fight.encounter.id, entries: [{ id: `battlefield:${id}`, tier }] })
const enterForm =
  (slug: string): Step =>
  (fight) => {
    fight.runWithOverride('dbu.transform', { id: fight.ann, transformation: `transformation:${slug}` })
    while (fight.prompt) fight.answerPrompt(fight.prompt.contest?.outcomes ? { declared: 'won' } : {})
  }
const gatherCharge: Step = (fight) => {
  fight.run('dbu.energyCharge', { id: fight.ann, techniqueId: TECHNIQUE_ID })
  fight.resolvePrompts()
}

const SAIYAN = {
  annBuild: {
    race: 'saiyan',
    transformations: ['super-saiyan-1', 'super-saiyan-2'].map((slug) => createTransformationPick(slug)),
  },
}
const ADJACENT: FightOptions = {
  positions: [
    [0, 0],
    [1, 0],
  ],
}

describe('PRT-3', () => {
  // Max Life is 268: Bruised at 134, Injured at 67 and Critical at 26.
  it.each<[spec: string, label: string, options: FightOptions, allow: Step, prepare?: Step]>([
    ['climax-attack', 'Climax Attack', { annLife: 135 }, setLife(134)],
    ['climax-attack:2', 'Climax Attack', { annLife: 68 }, setLife(67)],
    ['climax-attack:3', 'Climax Attack', { annLife: 27 }, setLife(26)],
    ['all-out', 'All Out', { annLife: 68 }, setLife(67)],
    ['concentration', 'Concentration', ADJACENT, moveBo(2)],
    [
      'short-range:2',
      'Short Range',
      {
        positions: [
          [0, 0],
          [2, 0],
        ],
      },
      moveBo(1),
    ],
    ['mandatory-charge', 'Mandatory Charge', {}, gatherCharge, gatherCharge],
    [
      'restricted-state',
      'Restricted – State (Raging)',
      pickEntry('restricted-state', 'condition:raging'),
      (fight) => fight.inflictCondition(fight.ann, 'raging'),
      (fight) => fight.inflictCondition(fight.ann, 'superior'),
    ],
    [
      'restricted-transformation',
      'Restricted – Transformation',
      { ...SAIYAN, ...pickOption('restricted-transformation', 'form') },
      enterForm('super-saiyan-1'),
    ],
    [
      'restricted-transformation:2',
      'Restricted – Transformation (Super Saiyan 2)',
      { ...SAIYAN, ...pickEntry('restricted-transformation', 'transformation:super-saiyan-2') },
      enterForm('super-saiyan-2'),
      enterForm('super-saiyan-1'),
    ],
    [
      'restricted-transformation:2',
      'Restricted – Transformation (Super Saiyan 2)',
      {
        ...SAIYAN,
        picks: { 'restricted-transformation': { entryId: 'transformation:super-saiyan-2', optionIds: ['line'] } },
      },
      enterForm('super-saiyan-1'),
    ],
    [
      'restricted-untransformed',
      'Restricted – Untransformed',
      SAIYAN,
      (fight) =>
        fight.runWithOverride('dbu.revert', { id: fight.ann, transformation: 'transformation:super-saiyan-1' }),
      enterForm('super-saiyan-1'),
    ],
    [
      'restricted-weather',
      'Restricted – Weather (Hot Weather)',
      pickEntry('restricted-weather', 'battlefield:hot-weather'),
      setBattlefield('hot-weather', 1),
      setBattlefield('cold-weather', 1),
    ],
    [
      'restricted-environment',
      'Restricted – Environment (Low Sky Environment)',
      pickEntry('restricted-environment', 'battlefield:low-sky-environment'),
      setBattlefield('high-sky-environment'),
      setBattlefield('bog-environment'),
    ],
    [
      'weapon-assisted restricted-weapon',
      'Restricted – Weapon (Piercing)',
      {
        ...pickEntry('restricted-weapon', 'weapon-category:piercing'),
        technique: { foundation: 'physical' },
        annBuild: { weapons: [createWeapon('Sword')] },
      },
      (fight) =>
        fight.editBuild(fight.ann, {
          weapons: [createWeapon('Sword'), createWeapon('Spear', [], { category: 'weapon-category:piercing' })],
        }),
    ],
    [
      'weapon-assisted restricted-weapon:2',
      'Restricted – Weapon',
      {
        picks: { 'restricted-weapon': { itemId: 'Heirloom' } },
        technique: { foundation: 'physical' },
        annBuild: { weapons: [createWeapon('Sword')] },
      },
      (fight) => fight.editBuild(fight.ann, { weapons: [createWeapon('Sword'), createWeapon('Heirloom')] }),
    ],
    [
      'lead-up',
      'Lead Up (Simple)',
      pickEntry('lead-up', 'profile:simple'),
      (fight) => fight.landAttack(fight.ann, fight.bo, 10),
      (fight) => fight.landAttack(fight.ann, fight.cy, 10),
    ],
    [
      'special-set-up',
      'Special Set Up (Power Up)',
      pickEntry('special-set-up', 'maneuver:power-up'),
      (fight) => fight.run('dbu.powerUp', { id: fight.ann }),
      (fight) => {
        fight.run('dbu.powerUp', { id: fight.ann })
        fight.endRound()
      },
    ],
    [
      'united-attack',
      'United Attack',
      {},
      (fight) => fight.editBuild(fight.cy, { techniques: [fight.parseTechnique('united-attack')] }),
      (fight) => {
        fight.setSides([fight.ann, fight.cy])
        fight.editBuild(fight.cy, { techniques: [createTechnique(TECHNIQUE_ID)] })
      },
    ],
  ])('%s is refused until its condition holds', (spec, label, options, allow, prepare) => {
    const fight = new TechniqueFight(spec, options)
    prepare?.(fight)
    expect(fight.getRefusal()).toContain(`${label}: usable only`)
    allow(fight)
    fight.useTechnique()
    expect(fight.getLogLines()).toContainEqual(expect.stringContaining('Ann attacks Bo with Technique'))
  })

  it('Complete Annihilation needs 3 Energy Charges, and Grappling a Grapple', () => {
    expect(new TechniqueFight('complete-annihilation').getRefusal({ charges: 2 })).toContain('3')
    expect(new TechniqueFight('grappling').getRefusal()).toContain('Grappling one of its targets')
  })

  it('another Maneuver breaks a Lead Up, and so does a miss', () => {
    const fight = new TechniqueFight('lead-up', pickEntry('lead-up', 'profile:simple'))
    fight.landAttack(fight.ann, fight.bo, 10)
    fight.run('dbu.powerUp', { id: fight.ann })
    expect(fight.getRefusal()).toContain('Lead Up')
    fight.endRound()
    fight.attack(fight.ann, fight.bo)
    fight.declareLoss()
    expect(fight.getRefusal()).toContain('Lead Up')
  })

  it('a part without its pick restricts nothing, and the game master can waive a condition', () => {
    new TechniqueFight('restricted-state lead-up').useTechnique()
    const fight = new TechniqueFight('climax-attack')
    fight.runWithOverride('dbu.attack', fight.createDeclaration())
    expect(fight.prompt.title).toBe('Ann attacks Bo')
  })
})

describe('PRT-4', () => {
  const readPools = (fight: TechniqueFight) => {
    const { ki, capacity, life } = fight.getStats(fight.ann)
    return { ki, capacity, life }
  }

  // Each of these techniques costs 2(T) for its TP, apart from the 3(T) of Full Wager and of Perfect Strike.
  it.each<[spec: string, min: number, max: number, options?: FightOptions]>([
    ['simple', 0, 28],
    ['full-wager', 0, 56 - 9],
    ['elemental-light', 0, 56 - 6 - 6],
    ['all-or-nothing', 28, 28],
    ['all-or-nothing full-wager', 56 - 6, 56 - 6],
    ['all-out', 56, 56, { annLife: 60 }],
  ])('%s wagers from %i to %i', (spec, min, max, options) => {
    const fight = new TechniqueFight(spec, options)
    const { minWager, maxWager } = fight.previewAttack(fight.ann, [fight.bo], { techniqueId: TECHNIQUE_ID })
    expect([minWager, maxWager]).toEqual([min, max])
  })

  it('All or Nothing wagers the most by default, and leaves no Capacity', () => {
    const fight = new TechniqueFight('all-or-nothing')
    fight.hit()
    expect(readPools(fight)).toMatchObject({ ki: 158 - 6 - 28, capacity: 0 })
  })

  it('All Out ignores Capacity, and fails the thresholds that its user is below', () => {
    const fight = new TechniqueFight('all-out', { annLife: 60 })
    fight.hit()
    expect(readPools(fight)).toEqual({ ki: 158 - 12 - 56, capacity: 0, life: 60 })
    expect(fight.getState(fight.ann).failedThresholds).toEqual(['bruised', 'injured'])
  })

  it('Elemental (Dark) can pay its wager in Life', () => {
    const fight = new TechniqueFight('elemental-dark')
    fight.useTechnique({ wager: 20, choices: { wagerPool: 'life' } })
    expect(readPools(fight)).toEqual({ ki: 158 - 12, capacity: 56 - 12 - 20, life: 268 - 20 })
  })

  it('Perfect Strike halves the Capacity of the cost, and not of the wager', () => {
    const fight = new TechniqueFight('perfect-strike', { technique: { ultimate: true } })
    fight.useTechnique({ wager: 10 })
    // 4 + 8 + 4 TP cost 4(T).
    expect(readPools(fight)).toMatchObject({ ki: 158 - 12 - 10, capacity: 56 - 6 - 10 })
  })

  it('Giga Flare takes 1 Action and 2(T) Ki for each use, at most twice', () => {
    const fight = new TechniqueFight('mega-flare giga-flare')
    const actionCount = fight.getActions(fight.ann)
    fight.useTechnique({ choices: { extraActions: '9' } })
    expect([actionCount - fight.getActions(fight.ann), fight.getSpentKi(fight.ann)]).toEqual([3, (4 + 2 + 4) * 3])
  })

  it('Final Chance stakes all Life, and the Defeat waits for the end of the attack', () => {
    const fight = new TechniqueFight('final-chance', { technique: { ultimate: true }, annLife: 20 })
    fight.useTechnique()
    fight.takeOffer(fight.ann, 'final-chance#1')
    fight.declareWin()
    expect([fight.actorRoll.bonus.total, fight.getLogLines().includes('Ann is Defeated.')]).toEqual([5 + 20, false])
    fight.answerWithTotals(30)
    fight.resolvePrompts()
    expect([fight.getLostLife(fight.bo), fight.getLogLines().includes('Ann is Defeated.')]).toEqual([25, true])
  })
})

describe('PRT-8', () => {
  it('Ascended Signature spends the technique only when it ascends', () => {
    const fight = new TechniqueFight('ascended-signature')
    fight.hit()
    fight.endRound()
    fight.hit(30, { choices: { ascension: 'ultimate' } })
    fight.endRound()
    expect(fight.getRefusal()).toContain('already used Technique this encounter')
  })

  it('Counter makes the technique a Cross Counter, with the whole Defense Value, and Required Counter nothing else', () => {
    const fight = new TechniqueFight('counter required-counter')
    expect(fight.getRefusal()).toContain('Cross Counter')
    fight.nextTurn()
    fight.declare(fight.bo, [fight.ann])
    fight.chooseDefences(
      { [fight.ann]: 'crossCounter' },
      { choices: { [`attack:${fight.ann}`]: `technique:${TECHNIQUE_ID}` } },
    )
    expect(fight.getRollBonuses()).toEqual([7, 5])
    fight.declareLoss()
    expect(fight.getLogLines()).toContainEqual(expect.stringContaining('Ann attacks Bo with Technique'))
  })

  it.each([
    ['exploiting-technique', true],
    ['counter', false],
  ])('%s is on offer for an Exploit: %s', (spec, isOffered) => {
    const fight = new TechniqueFight(spec, ADJACENT)
    fight.nextTurn()
    fight.run('dbu.move', { id: fight.bo, to: { x: 4, y: 0 } })
    expect(`technique:${TECHNIQUE_ID}` in fight.getOptions(`attack:${fight.ann}`)).toBe(isOffered)
  })

  it('Low Stakes Attack leaves the round’s Signature Technique unspent', () => {
    const fight = new TechniqueFight('low-stakes-attack', { annBuild: { techniques: [createTechnique('Other')] } })
    fight.hit()
    fight.hit(30, { techniqueId: 'Other' })
    expect(fight.getRefusal({ techniqueId: 'Other' })).toContain('Signature Technique')
  })

  it('Combo Attack gives a second technique for no Action, at +2(T) Strike', () => {
    const fight = new TechniqueFight('combo-attack', { annBuild: { techniques: [createTechnique('Other')] } })
    fight.useTechnique()
    fight.declareWin()
    fight.takeOffer(fight.ann, 'combo-attack#1')
    fight.answerWithTotals(10)
    const actionCount = fight.getActions(fight.ann)
    fight.useTechnique({ techniqueId: 'Other' })
    expect([fight.actorRoll.bonus.total, fight.getActions(fight.ann)]).toEqual([7 + 6, actionCount])
  })

  it('Pinpoint Precision allows an area’s Called Shot at one target, who is then Broken', () => {
    expect(new TechniqueFight('blast').getRefusal({ calledShot: 'body' })).toContain('Called Shot')
    const fight = new TechniqueFight('blast pinpoint-precision')
    expect(fight.getRefusal({ calledShot: 'body', targetIds: [fight.bo, fight.cy] })).toContain('Called Shot')
    fight.hit(10, { calledShot: 'body' })
    expect(fight.getConditions(fight.bo).Broken).toBe(1)
  })
})
