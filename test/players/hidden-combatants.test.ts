import { beforeEach, expect, it } from 'vitest'
import { createPlayersReader } from '@main/rules/players/redaction'
import { exportText, importCampaign } from '../support/files'
import { RoleTestDriver } from '../support/roles'
import { collectPlayerOutputs } from './outputs'

let driver: RoleTestDriver, ann: string, bo: string, encounter: string
beforeEach(() => {
  driver = new RoleTestDriver()
  driver.run('session.start', { date: '2027-01-01' })
  ;({ ann, bo } = driver.startDuel())
  encounter = driver.encounter.id
})

const setHidden = (id: string, hidden: boolean) => driver.run('encounter.setHidden', { encounter, id, hidden })
const getPublicReader = () => createPlayersReader(driver.reader)
const getPublicIds = () =>
  getPublicReader()
    .get('encounters', encounter)
    .combatants.map(({ id }) => id)
const getOutputText = () => JSON.stringify(collectPlayerOutputs(driver.campaign, [bo]))

it('marks a hidden combatant for the game master, and leaves their row, turn, damage and events out for players', () => {
  setHidden(ann, true)
  driver.dealDamage(ann, 999)
  expect(driver.getCombatantViews().map(({ hidden }) => hidden)).toEqual([true, false])
  expect([getPublicIds(), getPublicReader().encounter.turn]).toEqual([[bo], null])
  expect(getPublicReader().getCharacter(ann).state.life).toBeNull()
  expect(getOutputText()).not.toContain('Ann is Defeated')
  setHidden(ann, false)
  expect([getPublicIds(), getPublicReader().getCharacter(ann).state.life]).toEqual([[ann, bo], 0])
  expect(getOutputText()).toContain('Ann is Defeated')
})

it('keeps a hidden copy out of every output, after it is removed and after the encounter ends', () => {
  const template = driver.addFighter('Lurker')
  driver.run('encounter.add', { encounter, id: template, copies: 2, hidden: true })
  driver.resolvePrompts()
  const copyIds = driver.getCombatantViews().flatMap(({ id, hidden }) => (hidden ? id : []))
  for (const id of copyIds) driver.dealDamage(id, 999)
  expect(getOutputText()).not.toMatch(/Lurker \d/)
  driver.run('encounter.remove', { encounter, id: copyIds[0] })
  driver.run('encounter.end', {})
  expect(getOutputText()).not.toMatch(/Lurker \d/)
  setHidden(copyIds[1], false)
  expect(getOutputText()).toMatch(/Lurker \d is Defeated/)
})

it('hides a bond that a hidden combatant makes, until they are revealed', () => {
  setHidden(ann, true)
  driver.absorb(ann, bo)
  expect([getPublicReader().findHoldingBond(bo), getPublicIds()]).toEqual([undefined, [bo]])
  setHidden(ann, false)
  expect(getPublicReader().findHoldingBond(bo).holder).toBe(ann)
})

it('does not time a public condition by a hidden combatant’s turn', () => {
  setHidden(ann, true)
  driver.inflictCondition(bo, 'shaken', 1, 'thisTurn')
  expect(JSON.stringify(driver.getState(bo))).toContain(ann)
  expect(JSON.stringify(getPublicReader().getCharacter(bo))).not.toContain(ann)
})

it('does not name a secret Master', () => {
  const minion = driver.addMinion('Imp', ann)
  driver.editCharacter(ann, (character) => (character.secret = true))
  expect(getPublicReader().getCharacter(minion).build).toMatchObject({ minion: true })
  expect(getOutputText()).not.toContain(ann)
})

it('keeps a combatant hidden through the game master’s export and import', () => {
  setHidden(ann, true)
  driver.dealDamage(ann, 5)
  const reader = createPlayersReader(importCampaign(exportText(driver.campaign)).createReader())
  expect([reader.encounter.combatants.length, reader.getCharacter(ann).state.life]).toEqual([1, null])
})

it('forgets that a character was hidden once they are removed from a prepared encounter', () => {
  const preparedId = driver.run('encounter.create', { name: 'Later', grid: null })
  driver.run('encounter.add', { encounter: preparedId, id: ann, hidden: true })
  driver.run('encounter.remove', { encounter: preparedId, id: ann })
  expect(driver.reader.get('encounters', preparedId).hiddenCharacters).toBeUndefined()
})
