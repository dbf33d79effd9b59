import { beforeEach, expect, test } from 'vitest'
import { DbuTestDriver, createTransformationPick, createApparel } from '../support/dbu'
import { captureFailure } from '../support/campaign-driver'

let driver: DbuTestDriver, gorm: string, lio: string, mira: string
beforeEach(() => {
  driver = new DbuTestDriver()
  ;({ gorm, lio, mira } = driver.addExampleCharacters())
})
const listApparelNames = (id: string) => driver.getSheet(id).apparel.map(({ name }) => name)

test('ABS-1: the limit is the base Tier, checked before any roll; a lower limit later only warns', () => {
  const [third, fourth] = [driver.addNpc('Third'), driver.addNpc('Fourth')]
  driver.absorb(gorm, [lio, mira, third])
  expect(captureFailure(() => driver.attemptManeuver(gorm, fourth))).toMatchObject({ rule: 'ABS-1', overridable: true })
  expect(driver.prompt).toBeNull()
  driver.editBuild(gorm, { level: 9 })
  expect([driver.getSheet(gorm).victims.length, driver.getSheet(gorm).warnings[0].rule]).toEqual([3, 'ABS-1'])
})

test('ABS-2: it costs 2 Actions and no Ki, once a round, in Melee Range', () => {
  driver.startEncounter('Grid', [
    [gorm, 9, 5, 5],
    [lio, 8, 6, 6],
    [mira, 7, 7, 5],
  ])
  expect(captureFailure(() => driver.attemptManeuver(gorm, mira)).message).toMatch(/outside Gorm’s Melee Range/)
  driver.attemptManeuver(gorm, lio)
  driver.answerWithTotals(15, 15)
  expect([
    driver.getCombatant(gorm).actions,
    driver.getSheet(gorm).ki,
    driver.getConditions(lio),
    driver.prompt,
  ]).toEqual([1, 158, {}, null])
  driver.run('encounter.actions', { id: gorm, actions: 3 })
  expect(captureFailure(() => driver.attemptManeuver(gorm, lio)).message).toMatch(/already used Absorb this round/)
  driver.advanceToTurn(gorm)
  driver.attemptManeuver(gorm, lio)
  expect(driver.prompt.fields[0].value).toBe('strike')
  expect(
    driver.runQuery('prompt', { id: driver.prompt.id, answer: { choices: { defence: 'dodge' } } }).chance,
  ).toBeCloseTo(0.531062, 5)
  driver.answerWithTotals(16, 15)
  expect(driver.prompt.contest.actors[0].label).toBe('Corporeal')
  driver.answerWithTotals(16, 15)
  expect(driver.getHolderId(lio)).toBe(gorm)
})

test('ABS-2: losing the second Clash, even by a tie, leaves the target Shaken until their next turn ends', () => {
  driver.startGridlessEncounter(lio, gorm, mira)
  driver.nextTurn()
  driver.attemptManeuver(gorm, lio)
  driver.declareWin()
  driver.answerWithTotals(12, 12)
  expect([driver.getConditions(gorm), driver.getConditions(lio), driver.getSheet(lio).strike.total]).toEqual([
    {},
    { Shaken: 1 },
    14 - 4,
  ])
  driver.advanceToTurn(lio)
  expect(driver.getConditions(lio)).toEqual({ Shaken: 1 })
  driver.nextTurn()
  expect(driver.getConditions(lio)).toEqual({})
})

test('ABS-2: a Defeated target is absorbed without a roll, but not possessed', () => {
  driver.dealDamage(lio, 9999)
  expect(captureFailure(() => driver.attemptManeuver(gorm, lio, 'possession')).rule).toBe('POS-2')
  driver.attemptManeuver(gorm, lio)
  expect([driver.prompt, driver.getHolderId(lio)]).toEqual([null, gorm])
})

test('ABS-3: only a Majin copies Apparel; a fourth piece destroys the Top Layer, and a new copy the old one', () => {
  driver.editBuild(lio, { apparel: [createApparel('Vest', 'middle'), createApparel('Cape')] })
  driver.editBuild(mira, { apparel: [createApparel('Coat')] })
  expect(driver.preview(gorm, [lio]).fields).toEqual([])
  driver.editBuild(gorm, {
    race: 'race:majin',
    apparel: [createApparel('Robe'), createApparel('Mail', 'middle', 'armor'), createApparel('Shirt', 'bottom')],
  })
  driver.absorb(gorm, lio, { choices: { apparel: lio } })
  expect([listApparelNames(gorm), listApparelNames(lio)]).toEqual([
    ['Cape', 'Mail', 'Shirt'],
    ['Cape', 'Vest'],
  ])
  expect(driver.getSheet(gorm).damageReduction.total).toBe(0)
  driver.absorb(gorm, mira, { choices: { apparel: mira } })
  expect(listApparelNames(gorm)).toEqual(['Coat', 'Mail', 'Shirt'])
  driver.eject(mira)
  driver.answerPrompt()
  expect([listApparelNames(gorm), driver.getSheet(gorm).damageReduction.total]).toEqual([['Mail', 'Shirt'], 6])
})

test('ABS-4: when its source is freed the copy goes, and the next comes from the highest Tier left', () => {
  const [lowTierId, source] = [
    driver.addNpc('Low', 4, { apparel: [createApparel('Rags')] }),
    driver.addNpc('Source', 4, { apparel: [createApparel('Crown')] }),
  ]
  driver.editBuild(gorm, { race: 'race:majin', level: 20 })
  driver.editBuild(lio, { apparel: [createApparel('Cape')] })
  driver.editBuild(mira, { apparel: [createApparel('Coat')] })
  driver.absorb(gorm, [lio, mira, lowTierId, source], { choices: { apparel: source } })
  driver.eject(lowTierId)
  expect([driver.prompt, listApparelNames(gorm)]).toEqual([null, ['Crown']])
  driver.absorb(gorm, lowTierId)
  driver.eject(source)
  expect([listApparelNames(gorm), driver.prompt.fields[0].options.map(({ label }) => label)]).toEqual([
    [],
    ['Copy nothing', 'Lio’s Cape', 'Mira’s Coat'],
  ])
  driver.answerPrompt({ choices: { apparel: mira } })
  expect(driver.getSheet(gorm).apparel).toMatchObject([{ name: 'Coat', from: { name: 'Mira' } }])
})

test('ABS-5: with Mutation on both sides, the absorber gains the Mutation Trait, whatever its race', () => {
  driver.editBuild(lio, {
    transformations: [createTransformationPick('mutation', { mutationTrait: 'mutation-trait:emperor' })],
  })
  driver.absorb(gorm, lio)
  expect(driver.getSheet(gorm).traits).toEqual([])
  driver.editBuild(gorm, {
    transformations: [createTransformationPick('mutation', { mutationTrait: 'mutation-trait:brute' })],
  })
  expect(driver.getSheet(gorm).traits.map(({ name }) => name)).toEqual(['Brute', 'Emperor'])
  driver.eject(lio)
  driver.possess(gorm, lio)
  expect(driver.getSheet(gorm).traits.map(({ name }) => name)).toEqual(['Brute'])
})

// Gorm has 348 Life: Bruised at 174, Injured at 87, Critical at 34.
test.each([
  [175, 87, true, 1],
  [175, 88, true, 2],
  [174, 87, true, 2],
  [174, 34, true, 1],
  [348, 1, true, 1],
  [348, 1, false, 2],
])('ABS-6: from %i Life to %i, by an attack: %s, leaves %i held', (startLife, endLife, isAttack, heldCount) => {
  driver.absorb(gorm, [lio, mira])
  driver.dealDamage(gorm, 348 - startLife, false)
  driver.resolvePrompts()
  driver.dealDamage(gorm, startLife - endLife, isAttack)
  expect(driver.getSheet(gorm).victims.map(({ who }) => who.name)).toEqual(['Lio', 'Mira'].slice(0, heldCount))
  expect(driver.getConditions(mira)).toEqual({})
})

test('ABS-6: the release comes before Defeat, and the Deeply Suppressed come out Sleeping', () => {
  driver.absorb(gorm, [lio, mira], { deep: true })
  driver.dealDamage(gorm, 9999)
  expect([driver.getSheet(mira).defeated, driver.getConditions(mira), driver.getSheet(lio).defeated]).toEqual([
    false,
    { Sleeping: 1 },
    true,
  ])
})

test('ABS-6: a Majin, or a Fusion with a Majin in it, loses nobody', () => {
  const fused = driver.fuse([driver.addNpc('Pink', 10, { race: 'majin' }), gorm])
  driver.absorb(fused, lio)
  driver.dealDamage(fused, driver.getSheet(fused).life - 1)
  expect(driver.getHolderId(lio)).toBe(fused)
})

test('ABS-7: a Skill Check uses the best Absorbed Skill Bonus, but not a Host’s', () => {
  driver.editBuild(mira, { raceRanks: { medicine: 2 } })
  driver.absorb(gorm, [lio, mira])
  const skill = (key: string) => driver.getSheet(gorm).skills.find((each) => each.key === key)
  expect([skill('stealth').best, skill('medicine').best, skill('bluff').best]).toMatchObject([
    { from: { name: 'Lio' }, bonus: { total: 5 } },
    { from: { name: 'Mira' }, bonus: { total: 8 } },
    null,
  ])
  driver.run('dbu.roll', { id: gorm, roll: 'skill.medicine', ask: true })
  expect(driver.prompt.contest.actors[0].bonus.total).toBe(8)
  for (const id of [lio, mira]) driver.eject(id)
  driver.possess(gorm, lio)
  expect(skill('stealth').best).toBeNull()
})

test('ABS-8: a Fusion counts once for each member, but rolls once and is freed whole', () => {
  for (const id of [lio, mira]) driver.editBuild(id, { race: 'race:android' })
  const fused = driver.fuse([lio, mira])
  driver.absorb(gorm, [fused, driver.addNpc('Third')])
  expect(captureFailure(() => driver.absorb(gorm, driver.addNpc('Fourth'))).rule).toBe('ABS-1')
  expect(driver.runQuery('dbu.picks', { id: gorm, choices: {} })).toHaveLength(2)
  driver.eject(fused)
  expect([driver.getHolderId(fused), driver.getHolderId(lio)]).toEqual([undefined, fused])
})

test('ABS-8: the Round Limit runs on inside, and the members inherit its order, depth, Struggling and Initiative', () => {
  const laterVictim = driver.addNpc('Later')
  driver.editBuild(gorm, { race: 'race:majin' })
  driver.editBuild(lio, { apparel: [createApparel('Cape')] })
  const fused = driver.fuse([lio, mira])
  driver.startGridlessEncounter(gorm, fused)
  driver.absorb(gorm, [fused, laterVictim], { deep: true, struggling: 4, choices: { apparel: fused } })
  driver.editCharacter(fused, ({ state }) => (state.roundsLeft = 2))
  driver.nextTurn()
  expect([driver.prompt, driver.getSheet(fused).fusion.roundsLeft]).toEqual([null, 1])
  driver.nextTurn()
  expect(driver.prompt.rule).toBe('ABS-8')
  driver.answerPrompt({ choices: { place1: mira, source: lio } })
  expect(driver.getSheet(gorm).victims).toMatchObject(
    ['Mira', 'Lio', 'Later'].map((name) => ({ who: { name }, deep: true, struggling: 4 })),
  )
  expect([
    driver.getCombatant(lio).initiative,
    driver.getCombatant(mira).initiative,
    driver.getSheet(gorm).apparel[0].from.name,
    driver.encounter.turn,
  ]).toEqual([99, 99, 'Lio', gorm])
})

test('ABS-8: members inherit the Fusion’s Defeat', () => {
  driver.absorb(gorm, driver.fuse([lio, mira]))
  driver.dealDamage(gorm, 9999, false)
  driver.resolvePrompts()
  expect([lio, mira].map((id) => [driver.getHolderId(id), driver.getSheet(id).life])).toEqual([
    [gorm, 0],
    [gorm, 0],
  ])
})

test('warns that the Absorption Manifested Power may count a victim twice', () => {
  const hasWarning = () =>
    driver.getSheet(gorm).warnings.some(({ text }) => text.includes('counts on top of those held'))
  driver.editBuild(gorm, { transformations: [createTransformationPick('absorption')] })
  expect(hasWarning()).toBe(false)
  driver.absorb(gorm, lio)
  expect(hasWarning()).toBe(true)
})
