import { beforeEach, describe, expect, test } from 'vitest'
import { DbuTestDriver, createTransformationPick, createTechnique } from '../support/dbu'
import { captureFailure } from '../support/campaign-driver'

let driver: DbuTestDriver, gorm: string, lio: string, mira: string
beforeEach(() => {
  driver = new DbuTestDriver()
  ;({ gorm, lio, mira } = driver.addExampleCharacters())
})

describe('borrowed features', () => {
  const aura = { id: 'glow', name: 'Glow', type: 'aura:burning', parts: [], notes: '' }

  test('OSF-3: techniques, abilities and Auras can be used, whatever their prerequisites, until release', () => {
    const dominant = driver.addNpc('Weakling', 10, {}, [5, 1, 5, 5, 5, 1, 5])
    driver.editBuild(lio, {
      techniques: [createTechnique('Ray')],
      abilities: [{ id: 'ability:barrier' }],
      auras: [aura],
    })
    driver.absorb(dominant, lio)
    const { techniques, auras, ki, tpSpent } = driver.getSheet(dominant)
    expect([techniques[0].from.name, tpSpent.total]).toEqual(['Lio', 0])
    const attack = { attackerId: dominant, targetIds: [mira], foundation: 'energy', defence: 'dodge' }
    expect(captureFailure(() => driver.run('dbu.attack', attack)).message).toMatch(/Force Score of 3/)
    driver.run('dbu.attack', { ...attack, techniqueId: techniques[0].id })
    driver.declareLoss()
    driver.run('dbu.use', { id: dominant, what: 'ability:barrier' })
    driver.run('dbu.aura', { id: dominant, aura: auras[0].id })
    // At Tier 3: the Beam is 8 + 2, Barrier 10, and the Aura 6 + 3.
    expect(driver.getSheet(dominant).ki).toBe(ki - 3 * (10 + 10 + 9))
    driver.eject(lio)
    expect(driver.getSheet(dominant)).toMatchObject({ techniques: [], abilities: [], auras: [] })
    expect(driver.campaign.createReader().getCharacter(dominant).state.aura).toBeNull()
  })

  test('OSF-4: Transformations are lent if race and Tier allow, and go off on release', () => {
    driver.editBuild(lio, {
      race: 'race:saiyan',
      transformations: [
        createTransformationPick('kaioken', { mastery: 1 }),
        createTransformationPick('super-saiyan-1'),
        createTransformationPick('adjusted-armor'),
        createTransformationPick('super-mutation'),
        createTransformationPick('mutation'),
      ],
    })
    driver.absorb(gorm, lio)
    expect(driver.findTransformation(gorm, 'Kaioken')).toMatchObject({
      barred: null,
      from: { name: 'Lio' },
      details: ['Mastered'].map((text) => ({ text })),
    })
    expect(driver.findTransformation(gorm, 'Super Saiyan 1').barred).toBe('Saiyan only')
    expect(driver.findTransformation(gorm, 'Super Mutation')).toMatchObject({
      on: false,
      barred: 'Needs Tier of Power 4',
    })
    expect(driver.findTransformation(gorm, 'Mutation')).toBeUndefined()
    // Adjusted Armor is always on: +1 Agility and Tenacity.
    expect(driver.getModifiers(gorm)).toEqual([12, 13, 12, 3, 9, 5, 6])
    expect(
      captureFailure(() =>
        driver.runWithOverride('dbu.transform', { id: gorm, transformation: 'transformation:super-saiyan-1' }),
      ).rule,
    ).toBe('OSF-4')
    driver.enterTransformation(gorm, 'kaioken')
    expect(driver.getModifiers(gorm)[0]).toBe(15)
    driver.eject(lio)
    expect(driver.campaign.createReader().getCharacter(gorm).state.enhancement).toBeNull()
    expect(driver.getModifiers(gorm)).toEqual([8, 11, 9, 2, 6, 4, 5])
  })

  test('OSF-4: for a Transformation that both have, the higher Mastery counts and Power Improvements are pooled', () => {
    driver.editBuild(gorm, {
      race: 'race:saiyan',
      transformations: [
        createTransformationPick('kaioken', { improvement: 'surpass' }),
        createTransformationPick('super-saiyan-2'),
      ],
    })
    driver.editBuild(lio, {
      transformations: [
        createTransformationPick('kaioken', { improvement: 'control' }),
        createTransformationPick('super-saiyan-2', { mastery: 1 }),
      ],
    })
    driver.absorb(gorm, lio)
    expect(driver.findTransformation(gorm, 'Kaioken')).toMatchObject({
      details: ['Mastered', 'Surpass', 'Control'].map((text) => ({ text })),
      stress: 4,
      from: null,
    })
    driver.enterTransformation(gorm, 'super-saiyan-2')
    expect(driver.getSheet(gorm).steadfast.total).toBe(1)
  })

  test('OSF-5: each barred or duplicate name gives one boost, on an own Transformation of its type, while that is on', () => {
    driver.editBuild(gorm, {
      transformations: [createTransformationPick('kaioken'), createTransformationPick('absorbed-power')],
    })
    const victimTransformations = [
      createTransformationPick('kaioken'),
      createTransformationPick('absorbed-power'),
      createTransformationPick('super-saiyan-1'),
      createTransformationPick('agile-style'),
    ]
    for (const id of [lio, mira]) driver.editBuild(id, { transformations: victimTransformations })
    driver.absorb(gorm, [lio, mira], {
      choices: {
        [`${lio} boost transformation:kaioken`]: 'transformation:kaioken',
        [`${lio} boost transformation:absorbed-power`]: 'transformation:kaioken',
        [`${lio} boost transformation:super-saiyan-1`]: 'transformation:kaioken',
      },
    })
    expect(driver.getSheet(gorm).boosts.map(({ source, target }) => [source, target])).toEqual([
      ['Kaioken', 'Kaioken'],
      ['Absorbed Power', 'Kaioken'],
      ['Super Saiyan 1', null],
    ])
    expect(driver.runQuery('dbu.picks', { id: gorm, choices: {} })[0].options.map(({ label }) => label)).toEqual([
      'None',
      'Kaioken',
      'Absorbed Power',
    ])
    expect(driver.getModifiers(gorm)).toEqual([11, 14, 11, 4, 9, 6, 6])
    driver.enterTransformation(gorm, 'kaioken')
    // Kaioken is +1(T); two boosts add 2(T) more to Force and Magic.
    expect(driver.getModifiers(gorm)).toEqual([14, 23, 11, 4, 9, 15, 6])
  })

  test('OSF-6: one Secondary or Subrace trait for each victim, never a Primary, and no name twice', () => {
    driver.editBuild(lio, { race: 'race:android' })
    driver.editBuild(mira, { race: 'race:android' })
    const yardrat = driver.addNpc('Yardrat', 5, { race: 'yardrat', subrace: 'tall-yardrat' })
    const inhibitor = 'trait:android:damage-inhibitor'
    driver.absorb(gorm, [lio, mira, yardrat], {
      choices: {
        [`${lio} trait0`]: inhibitor,
        [`${mira} trait0`]: inhibitor,
        [`${yardrat} trait0`]: 'trait:yardrat:spiritual-warrior',
      },
    })
    expect(driver.getSheet(gorm).traits.map(({ name }) => name)).toEqual(['Damage Inhibitor', 'Spiritual Warrior'])
    expect(driver.getSheet(gorm).damageReduction.total).toBe(6)
    expect(driver.runQuery('dbu.picks', { id: gorm, choices: {} })[1].options.map(({ label }) => label)).toEqual([
      'None',
      'Functional Purpose',
      'Lock On',
    ])
  })

  test('OSF-6: picks are fixed until the bonds change, and an invalid pick gets a warning', () => {
    driver.editBuild(lio, { race: 'race:android' })
    const createPicksPayload = (name: string) => ({ id: gorm, choices: { [`${lio} trait0`]: `trait:android:${name}` } })
    driver.absorb(gorm, lio, { choices: createPicksPayload('lock-on').choices })
    expect(captureFailure(() => driver.run('dbu.picks', createPicksPayload('damage-inhibitor')))).toMatchObject({
      rule: 'OSF-6',
      overridable: true,
    })
    driver.absorb(gorm, mira)
    driver.run('dbu.picks', createPicksPayload('damage-inhibitor'))
    driver.editBuild(lio, { race: null })
    expect(driver.getSheet(gorm).damageReduction.total).toBe(0)
    expect(driver.getSheet(gorm).warnings).toContainEqual(
      expect.objectContaining({ rule: 'OSF-6', text: expect.stringMatching(/no longer holds/) }),
    )
  })

  test('OSF-7: a borrowed trait has the victim’s options, whatever the Dominant has stored', () => {
    const trait = 'trait:demon:denizen-of-the-demon-realm'
    driver.editBuild(lio, {
      race: 'race:demon',
      subrace: 'demon-person',
      options: { [trait]: { option: ['transforming-demon'] } },
    })
    driver.editBuild(gorm, { options: { [trait]: { option: ['gigantic-demon'] } } })
    const { maxLife, stress } = driver.getSheet(gorm)
    driver.absorb(gorm, lio, { choices: { [`${lio} trait0`]: trait } })
    expect(driver.getSheet(gorm)).toMatchObject({
      maxLife,
      stress: { total: stress.total + 1 },
      traits: [{ options: ['Transforming Demon'] }],
    })
  })

  test('OSF-8: a borrowed trait’s Technique Points are shown, and ignored', () => {
    driver.editBuild(lio, { race: 'race:namekian' })
    // Two Skill Improvements by level 7: 25 + 15, and 3 more for each from the trait and from Scholarship 4.
    expect(driver.getSheet(lio).tpEarned.total).toBe(52)
    driver.absorb(gorm, lio, { choices: { [`${lio} trait0`]: 'trait:namekian:namekian-techniques' } })
    expect(driver.getSheet(gorm).tpEarned).toMatchObject({
      total: 55,
      terms: [{}, { label: 'Namekian Techniques', rule: 'OSF-8', cancelled: expect.any(String) }],
    })
  })

  test('changing a victim changes the Dominant at once', () => {
    driver.absorb(gorm, lio)
    driver.editCharacter(lio, ({ build }) => (build.typedScores.SC = 5))
    expect(driver.getModifiers(gorm)[3]).toBe(4)
  })
})
