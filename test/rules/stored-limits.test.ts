// Every record that a command stores passes its schema, so every export can be imported.
import { expect, it } from 'vitest'
import { DbuTestDriver } from '../support/dbu'
import { importCampaign, exportText } from '../support/files'
import { CommandGenerator } from '../support/command-generator'
import { captureFailure } from '../support/campaign-driver'

const LIMIT = 1_000_000
const createBonus = (stat: string, amount: number, scale = 'flat') => ({ label: '', stat, amount, scale, on: true })

it('clamps a rolled Initiative to the limit', () => {
  const driver = new DbuTestDriver()
  const id = driver.addNpc('Bo', 10, { bonuses: [createBonus('initiative', 999_999)] })
  const encounter = driver.run('encounter.create', { name: 'Fight', grid: null })
  driver.run('encounter.add', { encounter, id })
  driver.run('encounter.start', { id: encounter })
  driver.answerWithFaces([5])
  driver.run('encounter.end', {})
  const imported = importCampaign(exportText(driver.campaign))
  expect(imported.createReader().require('encounters', encounter).combatants[0].initiative).toBe(LIMIT)
})

it('clamps Struggling and spent Capacity to the limit', () => {
  const driver = new DbuTestDriver()
  const gorm = driver.addNpc('Gorm')
  const lio = driver.addNpc('Lio')
  driver.absorb(gorm, lio, { struggling: LIMIT })
  driver.startGridlessEncounter(gorm)
  while (!driver.prompt.contest.outcomes) driver.answerPrompt()
  driver.declareLoss()
  driver.editCharacter(gorm, ({ state }) => (state.capacitySpent = LIMIT))
  driver.runWithOverride('dbu.spend', { id: gorm, label: '', actions: 0, ki: 5 })
  const reader = importCampaign(exportText(driver.campaign)).createReader()
  expect([reader.findHoldingBond(lio).data.struggling, reader.getCharacter(gorm).state.capacitySpent]).toEqual([
    LIMIT,
    LIMIT,
  ])
})

it('refuses a command whose result fails a schema, and names the field', () => {
  const driver = new DbuTestDriver()
  const gear = Array.from({ length: 600 }, () => ({ name: 'Bean', quantity: 1, notes: '' }))
  const members = ['Al', 'Bo'].map((name) => driver.addNpc(name, 10, { gear }))
  const before = driver.dumpRecords()
  expect(captureFailure(() => driver.fuse(members)).message).toBe('Fused › Gear can have at most 1,000 items.')
  expect(driver.dumpRecords()).toEqual(before)
})

function setExtremeValues(generator: CommandGenerator) {
  const { driver } = generator
  if (generator.game === 'gempire') {
    const entry = { ...generator.reader.findEntry('gemstone:ruby'), baseHealth: LIMIT, meleeDamage: LIMIT }
    driver.run('entry.save', { id: entry.id, entry })
  }
  for (const id of generator.characterIds) {
    driver.editCharacter(id, ({ build }) => {
      if (generator.game === 'gempire')
        return Object.assign(build.ranks, { CPR: LIMIT, SPR: generator.pick([0, LIMIT]) })
      build.typedScores[generator.pick(['AG', 'FO', 'TE', 'IN'])] = LIMIT
      build.bonuses = ['initiative', 'life', 'ki', 'capacity'].map((stat) =>
        createBonus(stat, generator.pick([LIMIT, LIMIT, -LIMIT]), generator.pick(['flat', 'PL'])),
      )
    })
  }
}

it.each(['dbu', 'gempire'] as const)('%s: the result of random commands on extreme values can be imported', (game) => {
  let roundCount = 0
  for (let seed = 1; seed <= 8; seed++) {
    const generator = new CommandGenerator(game, seed)
    setExtremeValues(generator)
    for (let batch = 0; batch < 4; batch++) {
      importCampaign(exportText(generator.runSteps(20).driver.campaign))
      roundCount += generator.reader.encounter?.round ?? 0
    }
  }
  expect(roundCount).toBeGreaterThan(3)
})
