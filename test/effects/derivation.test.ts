// Passive effects. Expected values are worked from the rules, for a level-10 character (Tier 3) with Scores of 5.
import { beforeEach, describe, expect, it } from 'vitest'
import { createSaveRoll, createStrikeRoll, createWoundRoll } from '@main/rules/dbu/derive/rolls'
import { getSituationalStats, getStats } from '@main/rules/dbu/derive/stats'
import { DbuTestDriver, createTransformationPick } from '../support/dbu'

let driver: DbuTestDriver
beforeEach(() => void (driver = new DbuTestDriver()))

const readStats = (id: string) => getStats(driver.campaign.createReader(), id)
const saveEntry = (entry: object) => driver.run('entry.save', { entry })
const addSoak = (amount: number, more = {}) => [{ id: `soak${amount}`, adjust: [{ stats: ['soak'], amount }], ...more }]
const saveTrait = (name: string, ...adjust: object[]) =>
  saveEntry({ kind: 'trait', tier: 'secondary', name, effects: [{ id: '1', adjust }] })
const addWithTraits = (...ids: string[]) => driver.addNpc('Bo', 10, { traits: ids.map((id) => ({ id })) })
const saveTransformation = (name: string, type: string, more = {}) =>
  saveEntry({ kind: 'transformation', name, type, requires: { kind: 'any' }, tier: 1, ...more })
const setCondition = (id: string, name: string, stacks = 1) =>
  driver.run('dbu.condition', { id, condition: `condition:${name}`, stacks, until: 'removed' })
const enter = (id: string, transformation: string) => driver.run('dbu.transform', { id, transformation })
const getSoakGain = (id: string) => readStats(id).soak.total - 5

describe('a Saiyan', () => {
  it('has a quarter of her Force Modifier, rounded up, in Soak, and the term names the effect', () => {
    const { soak } = readStats(driver.addNpc('Kale', 8, { race: 'saiyan' }, [5, 9, 7, 2, 5, 1, 3]))
    expect(soak.total).toBe(10)
    expect(soak.terms).toContainEqual({
      label: 'Powerful Physique',
      amount: 3,
      effectId: 'trait:saiyan:powerful-physique#1',
    })
  })

  it('gains 1(T) Soak, Wound and Surgency for each Health Threshold that she is below', () => {
    const id = driver.addNpc('Kale', 10, { race: 'saiyan' })
    const before = readStats(id)
    for (const amount of [0.5, 0.3]) {
      driver.dealDamage(id, Math.ceil(before.maxLife.total * amount))
      if (driver.prompt) driver.declareWin()
    }
    const after = readStats(id)
    expect([after.soak.total - before.soak.total, after.surgency.total - before.surgency.total]).toEqual([6, 6])
    expect(after.wounds.energy.total - before.wounds.energy.total).toBe(6)
  })

  it('reads a Modifier that another effect has raised', () => {
    const id = driver.addNpc('Kale', 10, { race: 'saiyan' }, [5, 8, 5, 5, 5, 5, 5])
    setCondition(id, 'power', 2)
    // Force 8 + 1(T) = 11, of which a quarter rounds up to 3.
    expect([readStats(id).modifiers.FO.total, readStats(id).soak.total]).toEqual([11, 8])
  })

  it('has the racial bonus and Critical Target on Cognitive too', () => {
    const id = driver.addNpc('Kale', 10, { race: 'saiyan' })
    const { bonus, critical } = createSaveRoll(driver.campaign.createReader(), readStats(id), 'cognitive')
    expect([bonus.total, critical.from]).toEqual([8, 9])
  })

  it('EFF-6: gets the effects of the option that she picked, and of no other', () => {
    const build = (option: string) => ({
      race: 'saiyan',
      options: { 'trait:saiyan:saiyan-heritage': { option: [option] } },
    })
    const [tailed, tailless] = ['tailed', 'tailless'].map((option) =>
      readStats(driver.addNpc(option, 10, build(option))),
    )
    expect(tailed.stress.total - tailless.stress.total).toBe(1)
    const listNames = ({ capabilities }) => capabilities.transformations.map(({ entry }) => entry.name)
    expect([listNames(tailed), listNames(tailless)]).toEqual([['Oozaru'], []])
  })

  it('ignores Fatigued while Superior', () => {
    const id = driver.addNpc('Kale', 10, { race: 'saiyan' })
    setCondition(id, 'fatigued')
    expect(readStats(id).maxCapacity.total).toBe(28)
    setCondition(id, 'superior')
    expect(readStats(id).maxCapacity.total).toBe(56)
  })
})

it('a borrowed trait uses the Dominant’s numbers, under its owner’s name', () => {
  const dominant = driver.addNpc('Gorm', 10, {}, [5, 12, 5, 5, 5, 5, 5])
  const victim = driver.addNpc('Kale', 5, { race: 'saiyan' }, [4, 4, 4, 4, 4, 4, 4])
  driver.absorb(dominant, victim, { choices: { [`${victim} trait0`]: 'trait:saiyan:powerful-physique' } })
  // Force 12 + 1 = 13.
  expect(readStats(dominant).soak.terms).toContainEqual(
    expect.objectContaining({
      label: 'Powerful Physique',
      amount: 4,
      from: { id: victim, name: 'Kale' },
      rule: 'OSF-6',
    }),
  )
})

it('OSF-8: a borrowed trait’s discount on Technique Points is ignored, and its abilities are lent', () => {
  const traits = [{ id: 'trait:majin:magical-being' }]
  const abilities = [{ id: 'ability:atmospheric-bubble' }]
  const owner = driver.addNpc('Pim', 5, { traits, abilities })
  const dominant = driver.addNpc('Gorm', 10, { abilities })
  expect(driver.getSheet(owner).tpSpent.total).toBe(7)
  driver.absorb(dominant, owner, { choices: { [`${owner} trait0`]: traits[0].id } })
  const sheet = driver.getSheet(dominant)
  expect(sheet.tpSpent.total).toBe(10)
  expect(sheet.abilities.map(({ name }) => name)).toContain('Telekinesis')
})

it('a passive that depends on the roll joins that roll, and not the sheet', () => {
  const when = [{ is: 'signature' }, { other: { value: 'condition:prone', min: 1 } }]
  const effects = [{ id: '1', when, adjust: [{ stats: ['wound'], amount: 2, scale: 'T' }] }]
  const id = addWithTraits(saveEntry({ kind: 'trait', tier: 'secondary', name: 'Finisher', effects }))
  const otherId = driver.addNpc('Cy')
  const getBonus = (facts) =>
    createWoundRoll(getSituationalStats(driver.campaign.createReader(), id, { facts, otherId }), 'energy').bonus.total
  expect(getBonus(['signature'])).toBe(5)
  setCondition(otherId, 'prone')
  expect([getBonus(['signature']), getBonus(['basicAttack']), readStats(id).wounds.energy.total]).toEqual([11, 5, 5])
})

it('EFF-8: a Twinned effect needs a Primary trait, and a Mastery effect a Mastered Transformation', () => {
  const id = saveEntry({
    kind: 'trait',
    tier: 'secondary',
    name: 'Hide',
    effects: addSoak(2, { when: [{ is: 'primaryTrait' }] }),
  })
  const power = saveTransformation('Calm', 'manifested-power', { effects: addSoak(3, { when: [{ is: 'mastered' }] }) })
  const builds = [
    { traits: [{ id }] },
    { traits: [{ id, primary: true }] },
    { transformations: [{ id: power }] },
    { transformations: [{ id: power, mastery: 1 }] },
  ]
  expect(builds.map((build) => getSoakGain(driver.addNpc('Bo', 10, build)))).toEqual([0, 2, 0, 3])
})

it.each([
  ['grade', 6],
  ['stacks', 12],
  ['mastery', 3],
  ['stage', 15],
])('EFF-9: an effect scales with its %s', (quantity, expected) => {
  const effects = [{ id: '1', adjust: [{ stats: ['soak'], amount: 1, scale: 'T', per: [quantity] }] }]
  const id = saveTransformation('Calm', 'manifested-power', { effects, stage: 5, maxStacks: 4 })
  expect(getSoakGain(driver.addNpc('Bo', 10, { transformations: [{ id, grade: 2, stacks: 4, mastery: 1 }] }))).toBe(
    expected,
  )
})

it('EFF-9: Raging adds its level in Tiers to Wound, and from level 2 to Soak', () => {
  const id = driver.addNpc('Bo')
  const totals = [1, 2, 3].map(
    (level) => (setCondition(id, 'raging', level), [readStats(id).wounds.physical.total, readStats(id).soak.total]),
  )
  expect(totals).toEqual([
    [8, 5],
    [11, 11],
    [14, 14],
  ])
})

it('EFF-10: adds, then multiplies, then rounds down once, in any order of entries', () => {
  const ids = [{ factor: 1.5 }, { amount: 2 }, { factor: 1.5 }].map((change, index) =>
    saveTrait(`Trait ${index}`, { stats: ['might'], ...change }),
  )
  // (5 + 2) × 2.25 = 15.75.
  expect([ids, ids.toReversed()].map((order) => readStats(addWithTraits(...order)).might.total)).toEqual([15, 15])
  expect(readStats(addWithTraits(ids[0], ids[2])).might.total).toBe(11)
})

it('EFF-10: a fraction divides the whole product, and a cap comes last', () => {
  const expressions = [
    { amount: 3, scale: 'T', divisor: 2 },
    { amount: 1, per: ['level'], every: 4 },
    { amount: 1, per: ['level'], max: { amount: 2, scale: 'T' } },
    { amount: -1, per: ['mod.FO'], divisor: 2 },
  ]
  expect(
    expressions.map(
      (each) => readStats(addWithTraits(saveTrait('Hide', { stats: ['might'], ...each }))).might.total - 5,
    ),
  ).toEqual([4, 2, 6, -2])
})

it('EFF-11: different entries add, and one entry counts once however it is gained', () => {
  const talent = saveEntry({ kind: 'talent', name: 'Tough', effects: addSoak(2) })
  const id = addWithTraits(saveTrait('Trained', { grant: talent }, { stats: ['soak'], amount: 1 }))
  expect(getSoakGain(id)).toBe(3)
  driver.editBuild(id, { levels: { 1: { talents: [talent] } } })
  expect(getSoakGain(id)).toBe(3)
})

it('EFF-12: a Talent’s limit wins over a trait’s, and a condition’s over both', () => {
  const createLimit = (amount: number, mode: string) => [{ id: '1', adjust: [{ stats: ['might'], amount, mode }] }]
  const trait = saveEntry({ kind: 'trait', tier: 'secondary', name: 'Strong', effects: createLimit(20, 'atLeast') })
  const talent = saveEntry({ kind: 'talent', name: 'Steady', effects: createLimit(12, 'atLeast') })
  const condition = saveEntry({ kind: 'condition', name: 'Weak', maxStacks: 1, effects: createLimit(3, 'atMost') })
  const id = addWithTraits(trait)
  expect(readStats(id).might.total).toBe(20)
  driver.editBuild(id, { levels: { 1: { talents: [talent] } } })
  expect(readStats(id).might.total).toBe(12)
  driver.run('dbu.condition', { id, condition, stacks: 1, until: 'removed' })
  expect(readStats(id).might.total).toBe(3)
})

it('EFF-13: limits the Dice Category, the repeats of Tier dice and the Critical Target', () => {
  const createRoll = (part: string, amount: number) =>
    createStrikeRoll(readStats(addWithTraits(saveTrait(part, { stats: ['combat'], part, amount }))))
  // Tier 3 has a d6. Four categories up from that is a d10 and a d6.
  expect(createRoll('diceCategory', 9).dice).toEqual([10, 10, 6])
  expect(createRoll('tierDice', 3).dice).toEqual([10, 6, 6])
  expect(createRoll('critical', -9).critical.from).toBe(7)
})

it('a rank from an effect adds 2, and allows a Skill that needs one', () => {
  const { skills } = driver.getSheet(
    addWithTraits(saveTrait('Third Eye', { stats: ['ranks.clairvoyance'], amount: 1 })),
  )
  expect(skills.find(({ key }) => key === 'clairvoyance')).toMatchObject({
    ranks: 1,
    untrained: false,
    bonus: { total: 4 },
  })
})

it('an effect can disable another, and raise a maximum of stacks', () => {
  const id = addWithTraits(
    saveTrait('Poise', { override: 'condition:undying#3' }, { maxOf: 'condition:power', amount: 1 }),
  )
  const { strike } = readStats(id)
  setCondition(id, 'undying')
  expect(readStats(id).strike.total).toBe(strike.total)
  expect(readStats(id).effects.getMaxStacksBonus('condition:power')).toBe(1)
})

describe('Transformations', () => {
  it('TRF-1: a Form’s effects need it to be on, but for permanent ones and its Legendary Trait', () => {
    const form = saveTransformation('Golden', 'legendary-form', {
      effects: [...addSoak(1), ...addSoak(10, { permanent: true })],
      traits: [{ name: 'Legend', by: 'legendary', effects: addSoak(100) }],
    })
    const power = saveTransformation('Calm', 'manifested-power', { effects: addSoak(1000) })
    const id = driver.addNpc('Bo', 10, { transformations: [{ id: form }, { id: power }] })
    expect(getSoakGain(id)).toBe(1110)
    enter(id, form)
    expect(getSoakGain(id)).toBe(1111)
  })

  it('TRF-2: stacks repeat the Attribute Modifier Bonus and unlock traits, but repeat no trait', () => {
    const id = saveTransformation('Calm', 'manifested-power', {
      ...{ maxStacks: 3, amb: { FO: { amount: 2, scale: 'flat' } }, effects: addSoak(1) },
      traits: [{ name: 'Deep Calm', by: 'stacks', at: 3, effects: addSoak(10) }],
    })
    const [two, three] = [2, 3].map((stacks) =>
      readStats(driver.addNpc('Bo', 10, { transformations: [{ id, stacks }] })),
    )
    expect([two, three].map(({ modifiers, soak }) => [modifiers.FO.total, soak.total])).toEqual([
      [9, 6],
      [11, 16],
    ])
  })

  describe('a line of Stages', () => {
    const saveStage = (stage: number, more = {}) =>
      saveTransformation(`Stage ${stage}`, 'alternate-form', { line: 'Ascent', stage, ...more })

    it('TRF-3: a Stage has the lower Stage’s traits, without its bonus or Aspects', () => {
      const first = saveStage(1, {
        effects: addSoak(1),
        amb: { FO: { amount: 4, scale: 'flat' } },
        aspects: [{ id: 'aspect:growth', level: 1 }],
      })
      const second = saveStage(2)
      const id = driver.addNpc('Bo', 10, { transformations: [{ id: first }, { id: second }] })
      enter(id, second)
      expect([getSoakGain(id), readStats(id).modifiers.FO.total, readStats(id).size]).toEqual([1, 5, 'medium'])
    })

    it('TRF-3: Stage 0 has no Ki Multiplier, and does not count as a Form', () => {
      const form = saveStage(0)
      const trait = saveEntry({
        kind: 'trait',
        tier: 'secondary',
        name: 'Hide',
        effects: addSoak(1, { when: [{ is: 'inForm' }] }),
      })
      const id = driver.addNpc('Bo', 10, { transformations: [{ id: form }], traits: [{ id: trait }] })
      enter(id, form)
      expect([readStats(id).maxKi.total, getSoakGain(id)]).toEqual([158, 0])
    })

    it('TRF-4: a lower Stage’s Mastery Trait reaches only a higher Stage that has a Mastery', () => {
      const first = saveStage(1, { traits: [{ name: 'Ease', by: 'mastery', at: 1, effects: addSoak(1) }] })
      const second = saveStage(2)
      const gains = [
        [0, 1],
        [1, 0],
        [1, 1],
      ].map(([lower, higher]) => {
        const id = driver.addNpc('Bo', 10, {
          transformations: [
            { id: first, mastery: lower },
            { id: second, mastery: higher },
          ],
        })
        enter(id, second)
        return getSoakGain(id)
      })
      expect(gains).toEqual([0, 0, 1])
    })
  })

  it('High Speed adds the Agility bonus to Speed, and Super Saiyan Form repeats the Tier dice', () => {
    const form = saveTransformation('Swift', 'alternate-form', {
      amb: { AG: { amount: 1, scale: 'T' } },
      aspects: [{ id: 'aspect:high-speed' }],
    })
    const id = driver.addNpc('Bo', 10, { transformations: [{ id: form }, createTransformationPick('super-saiyan-1')] })
    enter(id, form)
    // 2 + half of Agility 8 + 3.
    expect(readStats(id).speed.total).toBe(9)
    enter(id, 'transformation:super-saiyan-1')
    expect(createStrikeRoll(readStats(id)).dice).toEqual([10, 6, 6])
  })
})
