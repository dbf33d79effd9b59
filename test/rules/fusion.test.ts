import { beforeEach, expect, test } from 'vitest'
import { DbuTestDriver, createTransformationPick, createTechnique } from '../support/dbu'
import { captureFailure } from '../support/campaign-driver'

let driver: DbuTestDriver, gorm: string, lio: string, mira: string
beforeEach(() => {
  driver = new DbuTestDriver()
  ;({ gorm, lio, mira } = driver.addExampleCharacters())
})

test('FUS-1: the highest Scores, every race and Transformation, pooled Karma, and a higher level', () => {
  driver.editBuild(gorm, {
    race: 'race:saiyan',
    transformations: [createTransformationPick('super-saiyan-1')],
    raceRanks: { flight: 1 },
  })
  driver.editBuild(lio, {
    race: 'race:namekian',
    transformations: [createTransformationPick('kaioken')],
    raceRanks: { flight: 2 },
  })
  const sheet = driver.getSheet(driver.fuse([gorm, lio], 'ex'))
  expect(Object.values(sheet.scores).map(({ total }) => total)).toEqual([10, 11, 9, 4, 9, 4, 5])
  expect(sheet).toMatchObject({
    level: 13,
    races: ['Saiyan', 'Namekian'],
    karma: 4,
    maxLife: { total: 48 + 13 * (12 + 5 + 18) },
    tpEarned: { total: 45 },
  })
  expect([
    sheet.transformations.length,
    sheet.traits.length,
    sheet.skills.find(({ key }) => key === 'flight').ranks,
  ]).toEqual([2, 7, 2])
})

test.each([
  [5, false, 13],
  [4, false, 10],
  [5, true, 10],
])('FUS-1: with a partner of level %i (Minion: %s), a level 10 makes level %i', (level, minion, expected) => {
  expect(driver.getSheet(driver.fuse([gorm, driver.addNpc('Other', level, { minion })])).level).toBe(expected)
})

test('FUS-1: too many traits are refused, Injured members make a Fusion with just over half Life, and a Fusion cannot fuse', () => {
  driver.editBuild(gorm, { race: 'race:saiyan' })
  driver.editBuild(lio, { race: 'race:namekian' })
  const keepAllChoices = Object.fromEntries(driver.getSheet(lio).traits.map(({ id }) => [`trait ${id}`, 'keep']))
  expect(captureFailure(() => driver.fuse([gorm, lio], 'potara', keepAllChoices)).message).toMatch(/at most 7/)
  for (const id of [gorm, lio]) driver.dealDamage(id, driver.getSheet(id).life - 5, false)
  driver.resolvePrompts()
  const fused = driver.fuse([gorm, lio])
  expect(driver.getSheet(fused).life).toBe(Math.floor(driver.getSheet(fused).maxLife.total / 2) + 1)
  expect(captureFailure(() => driver.fuse([fused, mira])).message).toMatch(/already a Fusion/)
})

test('FUS-1: a Fused Technique is an Ultimate with no Disadvantages, 4(T) cheaper, for 5(bT) Technique Points', () => {
  driver.editBuild(gorm, {
    techniques: [
      createTechnique('Ray', {
        parts: [
          { id: 'advantage:homing', rank: 1 },
          { id: 'disadvantage:recoil', rank: 1 },
        ],
      }),
    ],
  })
  driver.editBuild(lio, { techniques: [createTechnique('Jab', { parts: [{ id: 'advantage:knockback', rank: 1 }] })] })
  const sheet = driver.getSheet(driver.fuse([gorm, lio], 'potara', { technique1: `${gorm}/Ray` }))
  expect(sheet.techniques[0]).toMatchObject({
    name: 'Ray + Jab',
    ultimate: true,
    tp: { total: 8 + 6 + 4 + 4 },
    kp: { total: 3 * (8 + 5 - 4) },
  })
  expect(sheet.tpEarned.total).toBe(30)
})

test.each([
  ['metamorese', 2, 10],
  ['potara', 2, 20],
  ['maxi', 5, 1],
  ['merge', 4, null],
  ['ex', 2, null],
  ['parasitic', 2, null],
])('FUS-2: %s takes %i members and lasts %s rounds', (method, memberCount, rounds) => {
  const members = Array.from({ length: memberCount + 1 }, (_, index) => driver.addNpc(`Member ${index}`))
  expect(captureFailure(() => driver.fuse(members, method)).message).toMatch(/different characters/)
  const sheet = driver.getSheet(driver.fuse(members.slice(1), method, { bare: 'bare' }))
  expect(sheet.fusion.roundsLeft).toBe(rounds)
  expect(sheet.stress.total).toBe(13 + 1 + ({ metamorese: 2, ex: 1 }[method] ?? 0))
  expect(sheet.maxLife.total).toBe(48 + 13 * (22 + (method === 'potara' ? 2 : 0)))
  expect(sheet.damageReduction.total).toBe(method === 'parasitic' ? 6 : 0)
})

test('FUS-2: Fusion Modifiers are offered only to those who qualify, and a Lasting Fusion has one', () => {
  const [a, b] = ['A', 'B'].map((name) =>
    driver.addNpc(name, 10, { race: 'saiyan', transformations: [createTransformationPick('super-saiyan-1')] }),
  )
  const getModifierFields = (method: string) =>
    driver
      .runQuery('dbu.preview', { request: { lab: 'fuse', method, members: [a, b], choices: {} } })
      .fields.filter(({ key }) => key.startsWith('modifier'))
  expect([getModifierFields('ex').length, getModifierFields('potara').length]).toEqual([1, 2])
  expect(getModifierFields('ex')[0].options.map(({ value }) => value)).toEqual([
    '',
    'balanced',
    'transformation',
    'heritage',
    'friendship',
    'mightiest',
  ])
  const fused = driver.fuse([a, b], 'metamorese', { modifier1: 'heritage', modifier2: 'transformation' })
  expect([driver.getSheet(fused).maxLife.total, driver.getModifiers(fused)[0]]).toEqual([
    48 + 13 * (12 + 6 + 10),
    5 + 3,
  ])
  driver.enterTransformation(fused, 'super-saiyan-1')
  expect(driver.getModifiers(fused)[0]).toBe(5 + 3 + 3 + 3)
})

test.each([
  [[22, 22], null, [5, 5]],
  [[22, 21, 2], 'Plump', [2, 5]],
  [[21, 22, 1], 'Frail', [2, 2]],
])('FUS-3: dancing %j makes a Fusion that is %s', (totals, flaw, [agility, force]) => {
  const members = ['A', 'B'].map((name) =>
    driver.addNpc(name, 10, { transformations: [createTransformationPick('kaioken')] }),
  )
  driver.run('dbu.fuse', { method: 'metamorese', members, choices: {}, name: 'Dancer', dance: true })
  for (const total of totals) driver.answerWithTotals(total)
  const sheet = driver.getSheet(driver.getHolderId(members[0]))
  expect([sheet.fusion.flaw, sheet.modifiers.AG.total, sheet.modifiers.FO.total, sheet.transformations.length]).toEqual(
    [flaw, agility, force, flaw ? 0 : 1],
  )
})

test('FUS-3: unequal sizes need 26, unequal levels are refused, and two misses make nothing', () => {
  const members = [driver.addNpc('A'), driver.addNpc('B', 10, { size: 'large' })]
  expect(captureFailure(() => driver.fuse([gorm, lio], 'metamorese')).message).toMatch(/same Power Level/)
  driver.run('dbu.fuse', { method: 'metamorese', members, choices: {}, name: 'Dancer', dance: true })
  driver.answerWithTotals(25)
  driver.answerWithTotals(25)
  expect([driver.prompt, driver.getHolderId(members[0])]).toEqual([null, undefined])
})

test('FUS-4: it acts at once; a split restores the members, who miss the round, have Stress Exhaustion for 2 rounds and cannot fuse for 5', () => {
  driver.startGridlessEncounter(gorm, mira, lio)
  driver.dealDamage(lio, 16)
  const fused = driver.fuse([gorm, lio])
  driver.answerWithTotals(50)
  expect([driver.encounter.turn, driver.getCombatant(fused).actions]).toEqual([fused, 3])
  driver.run('dbu.split', { id: fused })
  driver.answerWithTotals(3)
  driver.answerWithTotals(2)
  expect([driver.encounter.turn, driver.getSheet(lio).life]).toEqual([mira, 200])
  driver.nextTurn()
  expect([driver.encounter.round, driver.encounter.turn]).toEqual([2, mira])
  driver.advanceToTurn(lio)
  driver.advanceToTurn(lio)
  expect([driver.getConditions(lio), driver.getConditions(gorm)]).toEqual([{ 'Stress Exhaustion': 1 }, {}])
  driver.advanceToTurn(gorm)
  driver.advanceToTurn(gorm)
  expect([driver.encounter.round, captureFailure(() => driver.fuse([gorm, lio])).message]).toEqual([
    5,
    expect.stringMatching(/5 rounds/),
  ])
  driver.advanceToTurn(gorm)
  expect(driver.fuse([gorm, lio])).toBeTruthy()
})

test('FUS-4: a failed Steadfast Check splits it at Injured, but not at Bruised', () => {
  const fused = driver.fuse([gorm, lio])
  const [bruised, injured] = driver.getSheet(fused).thresholds.map(({ at }) => at)
  driver.dealDamage(fused, driver.getSheet(fused).life - bruised)
  driver.declareLoss()
  expect(driver.getHolderId(gorm)).toBe(fused)
  driver.dealDamage(fused, bruised - injured)
  driver.declareLoss()
  expect(driver.getHolderId(gorm)).toBeUndefined()
})

test('FUS-4: the first Transformation of Tier 4 or more reduces the Round Limit, and the Potara pass one Stress Test', () => {
  const fused = driver.fuse(
    ['A', 'B'].map((name) =>
      driver.addNpc(name, 15, { race: 'saiyan', transformations: [createTransformationPick('super-saiyan-3')] }),
    ),
  )
  driver.startGridlessEncounter(fused)
  driver.enterTransformation(fused, 'super-saiyan-3')
  driver.declareLoss()
  expect([driver.findTransformation(fused, 'Super Saiyan 3').on, driver.getSheet(fused).fusion.roundsLeft]).toEqual([
    true,
    20 - 2,
  ])
})

test('UNI-1: the survivor gains a stack of Unified and the other’s powers, and regains Life', () => {
  for (const id of [gorm, lio]) driver.editBuild(id, { race: 'race:namekian' })
  driver.editBuild(lio, { techniques: [createTechnique('Ray')], raceRanks: { medicine: 2 } })
  expect(captureFailure(() => driver.run('dbu.unify', { survivor: gorm, other: mira })).message).toMatch(
    /not of Gorm’s race/,
  )
  driver.dealDamage(gorm, 100)
  driver.run('dbu.unify', { survivor: gorm, other: lio })
  expect(driver.prompt.contest.actors[0]).toMatchObject({ dice: [10, 10, 10, 10], bonus: { total: 5 } })
  driver.answerWithTotals(30)
  const sheet = driver.getSheet(gorm)
  expect([driver.getModifiers(gorm), sheet.surgency.total, sheet.maxLife.total - sheet.life]).toEqual([
    [9, 12, 10, 2, 6, 5, 5],
    12 + 3,
    70,
  ])
  expect([sheet.techniques[0].from.name, sheet.skills.find(({ key }) => key === 'medicine').ranks]).toEqual(['Lio', 2])
})

test('FUS-1: Technique Points use the highest member’s base Tier, and typed totals and the higher grade carry over', () => {
  const members = [1, 3].map((grade) =>
    driver.addNpc(`Grade ${grade}`, 9, { transformations: [createTransformationPick('kaioken', { grade })] }),
  )
  // Haste 2 and Awareness 5 make a Strike of 7.
  driver.run('dbu.typeTotals', { id: members[1], totals: { strike: 30 } })
  const sheet = driver.getSheet(driver.fuse(members))
  expect([sheet.baseTier, sheet.tpEarned.total, sheet.strike.total]).toEqual([3, 15 * 2, 30])
  expect(sheet.transformations[0].details).toContainEqual({ kind: 'grade', text: 'Grade 3' })
})

test('FUS-4: the Karma that a Fusion spent is deducted from its members', () => {
  const members = [driver.addNpc('A'), driver.addNpc('B')]
  const id = driver.fuse(members)
  driver.editCharacter(id, ({ state }) => (state.karma = 1))
  driver.editCharacter(members[1], ({ state }) => (state.karma = 4))
  driver.run('dbu.split', { id })
  // It spent 3 of the 4 that were pooled, and the members have 6 between them by now.
  expect(members.map((member) => driver.campaign.createReader().getCharacter(member).state.karma)).toEqual([1, 2])
})

test('UNI-1: the Lab refuses a survivor who is held', () => {
  const [survivor, other] = ['A', 'B'].map((name) => driver.addNpc(name, 10, { race: 'namekian' }))
  driver.absorb(driver.addNpc('Holder'), survivor)
  expect(driver.runQuery('dbu.preview', { request: { lab: 'unify', survivor, other } }).refusal.rule).toBe('OSF-15')
})
