// Secret bonds whose members differ in whether they are in the encounter.
import { expect, it } from 'vitest'
import { DbuTestDriver } from '../support/dbu'
import { exportText, importCampaign } from '../support/files'
import { GemTestDriver } from '../support/gems'

it('hides every bond of a fusion that has only one gem in a secret encounter', () => {
  const driver = new GemTestDriver()
  const [combatant, outsider] = [driver.addGem('Ruby'), driver.addGem('Doc')]
  driver.startGridlessEncounter(combatant)
  driver.run('encounter.edit', { id: driver.encounter.id, edits: [{ path: ['secret'], after: true }] })
  driver.runWithOverride('gem.fuse', { parts: [combatant, outsider], unwilling: [], instigator: combatant, name: '' })
  driver.declareWin()
  const playersFile = exportText(driver.campaign, null, true)
  expect(JSON.parse(playersFile).bonds).toEqual([])
  expect(importCampaign(playersFile).createReader().source.countCharacters()).toBe(2)
})

it('keeps the players’ row of a combatant with no Initiative when a secret bond holds them', () => {
  const driver = new DbuTestDriver()
  const { gorm, lio, mira } = driver.addExampleCharacters()
  driver.startGridlessEncounter(gorm, mira)
  driver.run('encounter.add', { encounter: driver.encounter.id, id: lio })
  driver.run('prompt.dismiss', { id: driver.prompt.id })
  const getPlayersRows = () => JSON.parse(exportText(driver.campaign, null, true)).encounters[0].combatants
  const expected = getPlayersRows()
  expect(expected).toContainEqual(expect.objectContaining({ id: lio, initiative: null }))
  driver.absorb(mira, lio, { secret: true })
  expect(getPlayersRows()).toEqual(expected)
})
