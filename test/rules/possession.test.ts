import { beforeEach, expect, test } from 'vitest'
import { DbuTestDriver, createTransformationPick } from '../support/dbu'
import { captureFailure } from '../support/campaign-driver'

let driver: DbuTestDriver, gorm: string, lio: string, mira: string
beforeEach(() => {
  driver = new DbuTestDriver()
  ;({ gorm, lio, mira } = driver.addExampleCharacters())
})
const listTraitNames = (id: string) =>
  driver
    .getSheet(id)
    .traits.filter(({ lost }) => !lost)
    .map(({ name }) => name)

test('POS-2: the second Clash is Impulsive, and losing it gives the target Guard Down until this turn ends', () => {
  driver.startGridlessEncounter(gorm, mira, lio)
  driver.attemptManeuver(gorm, lio, 'possession')
  driver.declareWin()
  expect(driver.prompt.contest.opponents[0]).toMatchObject({ label: 'Impulsive', bonus: { total: 10 } })
  driver.answerWithTotals(12, 12)
  expect([driver.getConditions(lio), driver.getSheet(lio).dodge.total, driver.getCombatant(gorm).actions]).toEqual([
    { 'Guard Down': 1 },
    6,
    1,
  ])
  driver.nextTurn()
  expect(driver.getConditions(lio)).toEqual({})
})

test('POS-3: the Dominant has both races, and can exchange a Primary trait until release', () => {
  driver.editBuild(gorm, { race: 'race:majin' })
  driver.editBuild(lio, { race: 'race:saiyan', transformations: [createTransformationPick('super-saiyan-1')] })
  driver.possess(gorm, lio, {
    choices: { [`${lio} give`]: 'trait:majin:rubbery-body', [`${lio} take`]: 'trait:saiyan:born-for-battle' },
  })
  expect([
    driver.getSheet(gorm).races,
    driver.findTransformation(gorm, 'Super Saiyan 1').barred,
    driver.getSheet(gorm).boosts,
  ]).toEqual([['Majin', 'Saiyan'], null, []])
  // Without Rubbery Body, Soak is the Tenacity Modifier alone.
  expect([listTraitNames(gorm), driver.getSheet(gorm).soak.total]).toEqual([
    ['Majin Regeneration', 'Born for Battle'],
    9,
  ])
  driver.eject(lio)
  expect(listTraitNames(gorm)).toEqual(['Majin Regeneration', 'Rubbery Body'])
})

test('POS-3: taking a Primary trait without giving one up gives nothing', () => {
  driver.editBuild(lio, { race: 'race:saiyan' })
  driver.possess(gorm, lio, { choices: { [`${lio} take`]: 'trait:saiyan:born-for-battle' } })
  expect(listTraitNames(gorm)).toEqual([])
})

test('POS-4: the size is the Host’s, whatever the Dominant’s own, and Growth enlarges it', () => {
  driver.editBuild(gorm, {
    size: 'large',
    bonuses: [{ label: 'Huge', stat: 'size', amount: 1, scale: 'flat', on: true }],
  })
  driver.editBuild(lio, { race: 'race:saiyan', size: 'small', transformations: [createTransformationPick('oozaru')] })
  expect(driver.getSheet(gorm).size).toBe('enormous')
  driver.possess(gorm, lio)
  expect(driver.getSheet(gorm)).toMatchObject({ size: 'small', defense: { total: 12 + 3 } })
  driver.enterTransformation(gorm, 'oozaru')
  expect(driver.getSheet(gorm)).toMatchObject({ size: 'gigantic', squares: 4, reach: 4 })
})

test('POS-5: the Dominant enters the Host’s Form and Enhancement with one Stress Test and no Action', () => {
  driver.editBuild(lio, {
    race: 'race:saiyan',
    transformations: [createTransformationPick('super-saiyan-1'), createTransformationPick('kaioken')],
  })
  driver.enterTransformation(lio, 'super-saiyan-1')
  driver.enterTransformation(lio, 'kaioken')
  driver.startGridlessEncounter(gorm, lio)
  driver.possess(gorm, lio)
  expect(driver.prompt.contest).toMatchObject({
    target: 12 + 3,
    actors: [{ who: { name: 'Gorm' }, bonus: { total: 12 } }],
  })
  driver.answerWithFaces([3])
  expect([
    driver.getSheet(gorm).transformations.map(({ on }) => on),
    driver.findTransformation(lio, 'Kaioken').on,
    driver.getCombatant(gorm).actions,
  ]).toEqual([[true, true], false, 3])
})

test('POS-5: a Transformation that the Dominant does not qualify for is skipped, with the reason', () => {
  driver.editBuild(gorm, { race: 'race:saiyan', transformations: [createTransformationPick('super-saiyan-2')] })
  driver.enterTransformation(gorm, 'super-saiyan-2')
  driver.possess(lio, gorm)
  expect([driver.prompt, driver.getLogLines().at(-1)]).toEqual([
    null,
    'Lio does not enter Super Saiyan 2: Needs Tier of Power 3.',
  ])
})

test('POS-6: the Host takes the same damage, and no healing', () => {
  driver.possess(gorm, lio)
  driver.dealDamage(gorm, 50, false)
  driver.run('dbu.heal', { id: gorm, amount: 30 })
  expect([driver.getSheet(gorm).life, driver.getSheet(lio).life]).toEqual([328, 166])
})

test.each([
  ['leave', 132, undefined],
  ['fall', 0, 'held'],
])('POS-6: when the Host is Defeated, the Dominant may %s', (choice, life, isHeld) => {
  driver.startGridlessEncounter(gorm, lio)
  driver.possess(gorm, lio)
  driver.dealDamage(gorm, 216)
  driver.declareWin()
  driver.answerPrompt({ choices: { choice } })
  expect([
    driver.getSheet(gorm).life,
    driver.getHolderId(lio),
    driver.getSheet(lio).life,
    driver.getConditions(lio),
  ]).toEqual([life, isHeld && gorm, 0, {}])
})

test('POS-6: if one hit Defeats both, there is no choice', () => {
  driver.possess(gorm, lio)
  driver.dealDamage(gorm, 348)
  expect(driver.prompt).toMatchObject({ rule: 'OSF-9', waiting: 0 })
  expect(driver.getHolderId(lio)).toBe(gorm)
})

test('POS-6: the choice comes before a Fusion Host splits', () => {
  const giant = driver.addNpc('Giant', 30)
  const fused = driver.fuse([lio, mira])
  driver.possess(giant, fused)
  driver.dealDamage(giant, driver.getSheet(fused).life)
  expect(driver.prompt.rule).toBe('POS-6')
  driver.answerPrompt({ choices: { choice: 'leave' } })
  expect([driver.prompt, driver.getHolderId(lio), driver.getSheet(fused).status, driver.getSheet(lio).life]).toEqual([
    null,
    undefined,
    'archived',
    216,
  ])
})

test('POS-7: a Parasite loses Liquid Form, and picks one more trait of either tier', () => {
  driver.editBuild(gorm, { race: 'race:neo-tuffle', subrace: 'parasite' })
  driver.editBuild(lio, { race: 'race:saiyan' })
  expect(listTraitNames(gorm)).toContain('Liquid Form')
  driver.possess(gorm, lio, {
    choices: {
      [`${lio} parasite`]: 'trait:saiyan:born-for-battle',
      [`${lio} trait0`]: 'trait:saiyan:powerful-physique',
    },
  })
  expect(listTraitNames(gorm)).toEqual(expect.arrayContaining(['Born for Battle', 'Powerful Physique']))
  expect(listTraitNames(gorm)).not.toContain('Liquid Form')
  driver.editBuild(gorm, { subrace: 'hatred-embodiment' })
  expect(listTraitNames(gorm)).not.toContain('Born for Battle')
})

test('POS-8: Rampaging is ignored in a Transformation that the Host has, though the Dominant has it too', () => {
  for (const id of [gorm, lio])
    driver.editBuild(id, { race: 'race:saiyan', transformations: [createTransformationPick('oozaru')] })
  driver.enterTransformation(gorm, 'oozaru')
  driver.startGridlessEncounter(gorm)
  driver.possess(gorm, mira)
  const revertOozaru = () => driver.run('dbu.revert', { id: gorm, transformation: 'transformation:oozaru' })
  expect(captureFailure(revertOozaru).message).toMatch(/Rampaging/)
  driver.run('bond.release', { id: driver.getHoldingBondId(mira) })
  driver.possess(gorm, lio)
  expect(driver.getSheet(gorm).rampaging).toBeNull()
  revertOozaru()
  expect(driver.findTransformation(gorm, 'Oozaru').on).toBe(false)
})

test('POS-9: when a Fusion Host splits, one member stays with its Struggling and depth, and the rest go free', () => {
  const fused = driver.fuse([lio, mira])
  driver.startGridlessEncounter(gorm, fused)
  driver.possess(gorm, fused, { deep: true, struggling: 2 })
  driver.editCharacter(fused, ({ state }) => (state.roundsLeft = 1))
  driver.nextTurn()
  expect(driver.prompt.rule).toBe('POS-9')
  driver.answerPrompt({ choices: { keep: mira } })
  driver.answerWithTotals(5)
  expect([
    driver.getHolderId(mira),
    driver.getBondData(mira),
    driver.getHolderId(lio),
    driver.getConditions(lio),
  ]).toMatchObject([gorm, { deep: true, struggling: 2 }, undefined, { 'Stress Exhaustion': 1 }])
  expect(driver.getCombatant(lio)).toMatchObject({ initiative: 5, acted: true })
})
