// An export skips and names damaged records, and is refused by name when it is too large.
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, it, onTestFinished } from 'vitest'
import { planExport } from '@main/files/export'
import { LIMITS } from '@shared/limits'
import { DbuTestDriver, createApparel } from '../support/dbu'
import { importCampaign, exportText, getAllSheets } from '../support/files'
import { createTempDirectory } from '../support/temp-directory'
import { captureFailure } from '../support/campaign-driver'

const WHOLE_CAMPAIGN = { ids: null, forPlayers: false }

function createFileBackedDriver() {
  const driver = new DbuTestDriver(1, join(createTempDirectory(), 'campaign.sqlite'))
  onTestFinished(() => driver.campaign.store.close())
  driver.startSession(0, 'Tonight')
  return driver
}

function executeSql(driver, sql: string, ...values: string[]) {
  const database = new Sqlite(driver.campaign.store.file)
  database.prepare(sql).run(...values)
  database.close()
}

const overwriteBytes = (driver, tableName: string, id: string) =>
  executeSql(
    driver,
    `UPDATE ${tableName} SET data = substr(data, 1, 90) || '#"#{#"#{#"#{' || substr(data, 103) WHERE id = ?`,
    id,
  )

const importNames = (text: string) => getAllSheets(importCampaign(text)).map(({ name }) => name)

it.each([false, true])('skips and names a damaged victim in mid-prompt (forPlayers: %s)', (forPlayers) => {
  const driver = createFileBackedDriver()
  const majin = driver.addNpc('Majin', 10, { race: 'majin' })
  const [victim, target] = [driver.addNpc('Victim', 10, { apparel: [createApparel('Cape')] }), driver.addNpc('Target')]
  driver.startGridlessEncounter(majin, victim, target)
  driver.absorb(majin, victim, { choices: { apparel: victim } })
  driver.attemptManeuver(majin, target)
  overwriteBytes(driver, 'characters', victim)

  expect(planExport(driver.campaign, { ids: null, forPlayers }).skipped).toEqual([expect.stringContaining('“Victim”')])
  const text = exportText(driver.campaign, null, forPlayers)
  expect(importNames(text)).toEqual(['Majin', 'Target'])
  expect(JSON.parse(text).prompts).toHaveLength(forPlayers ? 0 : 1)
  expect(importNames(exportText(driver.campaign, [majin, victim], forPlayers))).toEqual(['Majin'])
  expect(captureFailure(() => exportText(driver.campaign, [victim], forPlayers)).message).toContain(
    '“Victim” is damaged',
  )
})

it('skips a record that parses but fails its schema, with its fusion and its prompt', () => {
  const driver = createFileBackedDriver()
  const [left, right, rival] = ['Left', 'Right', 'Rival'].map((name) => driver.addNpc(name))
  const fusion = driver.fuse([left, right])
  driver.startGridlessEncounter(rival, fusion)
  driver.attemptManeuver(rival, fusion)
  executeSql(driver, `UPDATE characters SET data = replace(data, '"level"', '"lXvel"') WHERE id = ?`, left)

  expect(planExport(driver.campaign, WHOLE_CAMPAIGN).skipped.join()).toMatch(/“Left”.*“Fused”.*prompts/)
  expect(importNames(exportText(driver.campaign))).toEqual(['Right', 'Rival'])
})

it('skips a damaged session, encounter, task queue and journal entry, and gives players nothing that may have been secret', () => {
  const driver = createFileBackedDriver()
  const { gorm, lio } = driver.addExampleCharacters()
  driver.startGridlessEncounter(gorm, lio)
  driver.possess(gorm, lio)
  const { session, encounter } = driver.campaign.createReader().campaign
  overwriteBytes(driver, 'encounters', encounter)
  executeSql(driver, `UPDATE sessions SET data = replace(data, '"date"', '"dXte"') WHERE id = ?`, session)
  executeSql(driver, `UPDATE task_queue SET data = '{"id":'`)
  executeSql(driver, `UPDATE journal SET events = '[{"te' WHERE label = 'Start Fight'`)

  expect(planExport(driver.campaign, WHOLE_CAMPAIGN).skipped).toHaveLength(4)
  expect(importCampaign(exportText(driver.campaign)).createReader().findHoldingBond(lio).holder).toBe(gorm)
  const playersText = exportText(driver.campaign, null, true)
  expect(playersText).not.toMatch(/possess/i)
  // The running encounter may have hidden any of them.
  expect(importNames(playersText)).toEqual([])
})

it('counts both ends of a damaged bond as secret', () => {
  const driver = createFileBackedDriver()
  const { gorm, lio } = driver.addExampleCharacters()
  driver.possess(gorm, lio, { secret: true })
  executeSql(driver, `UPDATE bonds SET data = replace(data, '"secret"', '"sXcret"')`)
  expect(importNames(exportText(driver.campaign))).toEqual(['Gorm', 'Lio', 'Mira'])
  expect(importNames(exportText(driver.campaign, null, true))).toEqual(['Mira'])
})

it('refuses too large an export in its plan, naming the campaign and the limit', () => {
  const { fileBytes } = LIMITS
  onTestFinished(() => void Object.assign(LIMITS, { fileBytes }))
  Object.assign(LIMITS, { fileBytes: 2_000_000 })
  const driver = new DbuTestDriver()
  const ids = ['A', 'B', 'C'].map((name) => driver.addNpc(name))
  for (const id of ids) driver.editCharacter(id, (character) => (character.gmNotes = 'x'.repeat(900_000)))

  expect(captureFailure(() => planExport(driver.campaign, WHOLE_CAMPAIGN)).message).toMatch(/“Test” would be over 2 MB/)
  expect(planExport(driver.campaign, { ids: ids.slice(1), forPlayers: false }).characters).toBe(2)
  expect(planExport(driver.campaign, { ids: null, forPlayers: true }).characters).toBe(3)
})
