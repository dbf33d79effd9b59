// Players' outputs show no effect of a secret bond or encounter, by name or by number.
import { describe, expect, it } from 'vitest'
import { buildCampaignExport } from '@main/files/export'
import { createPrintJob } from '@main/print/print-job'
import { DbuTestDriver, createTransformationPick } from '../support/dbu'
import { importCampaign, exportText } from '../support/files'
import { GemTestDriver } from '../support/gems'

const exportForPlayers = (driver) => buildCampaignExport(driver.campaign, { ids: null, forPlayers: true })
const printForPlayers = (driver, subject) =>
  createPrintJob(driver.campaign, { subject, paper: 'A4', forPlayers: true }).parts.map((getPart) => getPart())
const printSheet = (driver, id) => printForPlayers(driver, { kind: 'sheets', ids: [id] })[0].sheet
const getRecap = (driver) =>
  driver.runQuery('recap', { id: driver.campaign.createReader().campaign.session, previously: false, forPlayers: true })
const markSecret = (driver, command, id) => driver.run(command, { id, edits: [{ path: ['secret'], after: true }] })
const findRow = (file, id) => file.encounters[0].combatants.find((combatant) => combatant.id === id)

/** A level-10 character has 158 Ki; with Tenacity 5 and no race, 268 Life. */
function createFight() {
  const driver = new DbuTestDriver()
  driver.startSession(0, 'Tonight')
  const dominant = driver.addNpc('Dominant')
  const host = driver.addNpc('Host', 10, { transformations: [createTransformationPick('super-form')] })
  driver.startEncounter('Brawl', [
    [dominant, 20, 1, 1],
    [host, 10, 2, 1],
  ])
  return { driver, dominant, host }
}

/** Removes the `prior` records, which version 1 did not store. */
function stripPriorRecords(driver) {
  const file = JSON.parse(exportText(driver.campaign))
  for (const bond of file.bonds) delete bond.prior
  for (const encounter of file.encounters) delete encounter.priorRows
  return { campaign: importCampaign(JSON.stringify(file)) }
}

describe('a secret Possession in a public fight', () => {
  it('shows the Host as they were, and no pool past its public maximum', () => {
    const { driver, dominant, host } = createFight()
    driver.dealDamage(host, 8)
    driver.possess(dominant, host, { secret: true })
    driver.enterTransformation(dominant, 'super-form')
    driver.declareWin()
    driver.resolvePrompts()
    driver.editCharacter(dominant, ({ state }) => (state.ki = 177))
    driver.dealDamage(dominant, 61)
    expect([driver.getSheet(host).life, driver.getSheet(dominant).ki]).toEqual([199, 177])

    expect(printSheet(driver, host).life).toBe(260)
    expect(printSheet(driver, dominant)).toMatchObject({ life: 207, ki: 158, maxKi: { total: 158 } })
    const file = exportForPlayers(driver)
    expect(file.characters.find(({ id }) => id === dominant).state).toMatchObject({ ki: null, form: null })
    expect(findRow(file, host).position).toEqual({ x: 2, y: 1 })
  })

  it('is hidden from its beginning when it is marked secret later', () => {
    const { driver, dominant, host } = createFight()
    driver.possess(dominant, host)
    driver.dealDamage(dominant, 61)
    expect(printSheet(driver, host).life).toBe(207)
    markSecret(driver, 'bond.edit', driver.getHoldingBondId(host))
    expect(printSheet(driver, host).life).toBe(268)
    expect(findRow(exportForPlayers(driver), host).position).toEqual({ x: 2, y: 1 })
  })

  it('shows the Host’s real state after the release', () => {
    const { driver, dominant, host } = createFight()
    driver.possess(dominant, host, { secret: true })
    driver.dealDamage(dominant, 61)
    driver.run('bond.release', { id: driver.getHoldingBondId(host) })
    expect(printSheet(driver, host).life).toBe(207)
  })

  it('ends the Host’s timed conditions with the encounter', () => {
    const { driver, dominant, host } = createFight()
    driver.inflictCondition(host, 'shaken', 1, 'nextTurn')
    driver.possess(dominant, host, { secret: true, deep: true })
    expect(printSheet(driver, host).conditions).toMatchObject([{ name: 'Shaken' }])
    driver.run('encounter.end', {})
    driver.resolvePrompts()
    expect([driver.encounter, driver.getHolderId(host)]).toEqual([null, dominant])
    expect(printSheet(driver, host).conditions).toEqual([])
    expect(findRow(exportForPlayers(driver), host).position).toEqual({ x: 2, y: 1 })
  })

  it('hides the damage and the Defeat of the Host’s own Host', () => {
    const { driver, dominant, host } = createFight()
    const innerHost = driver.addNpc('Inner')
    driver.possess(host, innerHost)
    driver.possess(dominant, host, { secret: true })
    driver.dealDamage(dominant, 999)
    expect([driver.getSheet(innerHost).life, printSheet(driver, innerHost).life]).toEqual([0, 268])
    expect(getRecap(driver).text).not.toContain('Inner is Defeated')
  })

  it('with no prior record, shows the Host unhurt and outside the turn order', () => {
    const { driver, dominant, host } = createFight()
    driver.possess(dominant, host, { secret: true })
    driver.dealDamage(dominant, 61)
    const stripped = stripPriorRecords(driver)
    expect(printSheet(stripped, host).life).toBe(268)
    expect(findRow(exportForPlayers(stripped), host)).toBeUndefined()
  })
})

describe('a condition timed in a secret encounter', () => {
  it.each([
    ['the foe’s', true],
    ['the character’s own', false],
  ])('on %s turn names no foe and has the same count', (_, isFoeFirst) => {
    const driver = new DbuTestDriver()
    const [foe, hero] = [driver.addNpc('Foe'), driver.addNpc('Hero')]
    driver.startGridlessEncounter(...(isFoeFirst ? [foe, hero] : [hero, foe]))
    markSecret(driver, 'encounter.edit', driver.encounter.id)
    driver.run('dbu.condition', { id: hero, condition: 'condition:shaken', stacks: 1, until: 3 })
    driver.inflictCondition(hero, 'prone', 1, 'thisTurn')
    expect(driver.getSheet(hero).conditions[0].until).toMatch(/^for 3 more of/)
    expect(printSheet(driver, hero).conditions.map(({ until }) => until)).toEqual([
      'for 3 more of Hero’s turns',
      'until this turn ends',
    ])
    expect(() => importCampaign(exportText(driver.campaign, null, true))).not.toThrow()
  })
})

describe('a gem fusion in a secret encounter', () => {
  function createSecretFight() {
    const driver = new GemTestDriver()
    driver.startSession(0, 'Tonight')
    const startSecretFight = (...ids: string[]) => {
      driver.startGridlessEncounter(...ids)
      markSecret(driver, 'encounter.edit', driver.encounter.id)
    }
    return { driver, gems: driver.addExampleGems(), startSecretFight }
  }

  it('is in neither the recap, the Ledger nor the export', () => {
    const { driver, gems, startSecretFight } = createSecretFight()
    startSecretFight(...gems)
    driver.fuse(gems, { name: 'Triad' })
    expect(getRecap(driver)).toMatchObject({ held: [], happened: [] })
    expect(printForPlayers(driver, { kind: 'ledger' })[0].rows).toEqual([])
    expect(exportText(driver.campaign, null, true)).not.toContain('Triad')
  })

  it('neither erases her public past nor hides a later public formation', () => {
    const { driver, gems, startSecretFight } = createSecretFight()
    const fusion = driver.fuse(gems, { name: 'Triad' })
    driver.reduceHpTo(fusion, 0)
    driver.run('character.rest', { ids: gems, rest: 'bandages' })
    const publicText = exportText(driver.campaign, null, true)
    const publicEvents = getRecap(driver).happened
    expect(publicEvents).toContain('Triad is poofed.')

    startSecretFight(...gems)
    driver.fuse(gems)
    driver.answerPrompt()
    expect(exportText(driver.campaign, null, true)).toBe(publicText)
    expect(printForPlayers(driver, { kind: 'roster' }).map(({ title }) => title)).toEqual([
      'Amethyst',
      'Jasper',
      'Ruby',
    ])

    driver.run('encounter.end', {})
    driver.reduceHpTo(fusion, 0)
    expect(getRecap(driver).happened).toEqual(publicEvents)
    driver.fuse(gems)
    driver.leave(gems[2])
    expect(getRecap(driver).held).toHaveLength(2)
  })

  it('is secret too when she is what remains of a public fusion', () => {
    const { driver, gems, startSecretFight } = createSecretFight()
    startSecretFight(driver.fuse(gems, { name: 'Triad' }))
    const secretEncounterId = driver.encounter.id
    driver.leave(gems[2])
    expect(exportText(driver.campaign, null, true)).not.toMatch(new RegExp(`Ruby \\+ Amethyst|${secretEncounterId}`))
  })
})

it('numbers the players’ encounters and bonds without gaps', () => {
  const driver = new DbuTestDriver()
  const [dominant, first, second] = [driver.addNpc('Dominant'), driver.addNpc('First'), driver.addNpc('Second')]
  driver.run('encounter.create', { name: 'Ambush', grid: null })
  driver.absorb(dominant, first, { secret: true })
  driver.absorb(dominant, second, { fight: true })
  expect(exportForPlayers(driver)).toMatchObject({
    bonds: [{ order: 1 }],
    encounters: [{ number: 1, name: 'Encounter 1' }],
  })
})
