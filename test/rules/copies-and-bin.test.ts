// Naming and purging copies, and the bulk commands for tags and the bin.
import { beforeEach, describe, expect, it } from 'vitest'
import { DbuTestDriver } from '../support/dbu'
import { importCampaign, exportText } from '../support/files'
import { captureFailure } from '../support/campaign-driver'

let driver: DbuTestDriver
let originalId: string
beforeEach(() => {
  driver = new DbuTestDriver()
  originalId = driver.addNpc('Cy')
})

const getStatuses = () => Object.fromEntries(driver.dumpRecords().characters.map(({ name, status }) => [name, status]))
const listNames = () =>
  driver
    .dumpRecords()
    .characters.map(({ name }) => name)
    .sort()
const getCharacterCount = () => driver.campaign.createReader().source.countCharacters()
function prepareCopies(copies: number) {
  const encounter = driver.run('encounter.create', { name: 'Ambush', grid: null })
  driver.run('encounter.add', { encounter, id: originalId, copies })
  return encounter
}
const listCombatantIds = (encounter: string) =>
  driver.campaign
    .createReader()
    .require('encounters', encounter)
    .combatants.map(({ id }) => id)

describe('names', () => {
  it('numbers duplicates, also those of a duplicate', () => {
    const copy = driver.run('character.duplicate', { id: originalId })
    driver.run('character.duplicate', { id: originalId })
    driver.run('character.duplicate', { id: copy })
    expect(listNames()).toEqual(['Cy', 'Cy (copy 2)', 'Cy (copy 3)', 'Cy (copy)'])
  })

  it('numbers copies across encounters', () => {
    prepareCopies(2)
    prepareCopies(1)
    expect(listNames()).toEqual(['Cy', 'Cy 1', 'Cy 2', 'Cy 3'])
  })

  it('keeps the copies of a name of the maximum length distinct and well formed', () => {
    driver.editCharacter(originalId, (character) => (character.name = `Øy${'🐉'.repeat(99)}`))
    for (let iteration = 0; iteration < 2; iteration++) driver.run('character.duplicate', { id: originalId })
    expect(new Set(listNames()).size).toBe(3)
    expect(listNames().filter((name) => !name.isWellFormed())).toEqual([])
  })
})

describe('purging', () => {
  it('deletes the copies of a deleted encounter, and undo restores them', () => {
    const id = prepareCopies(200)
    const before = driver.dumpRecords()
    driver.run('encounter.delete', { id })
    expect(listNames()).toEqual(['Cy'])
    driver.campaign.undo()
    expect(driver.dumpRecords()).toEqual(before)
  })

  it('deletes a copy that is removed from a prepared encounter, unless a recap names it', () => {
    const encounter = prepareCopies(2)
    const copyIds = listCombatantIds(encounter)
    driver.dealDamage(copyIds[0], 999)
    for (const id of copyIds) driver.run('encounter.remove', { encounter, id })
    expect(getStatuses()).toEqual({ Cy: 'active', 'Cy 1': 'archived' })
  })

  it('counts no archived copy in an imported campaign, and emptying the bin purges them', () => {
    const file = JSON.parse(exportText(driver.campaign))
    const [original] = file.characters
    for (let index = 0; index < 3; index++) {
      const id = `00000000-0000-4000-8000-00000000000${index}`
      file.characters.push({ ...original, id, status: 'archived', temporary: true })
    }
    const campaign = importCampaign(JSON.stringify(file))
    expect(campaign.createReader().source.countCharacters()).toBe(1)
    campaign.runCommand('trash.empty', {})
    expect(campaign.store.rows.listIds('characters')).toEqual([originalId])
  })

  it('empties the bin, and leaves recaps, exports and undo valid', () => {
    const [held, levelled, fighter, unused] = ['Held', 'Levelled', 'Fighter', 'Unused'].map((name) =>
      driver.addNpc(name),
    )
    driver.startSession(0, 'Tonight')
    driver.absorb(originalId, held)
    driver.run('dbu.levelUp', { ids: [levelled] })
    driver.startGridlessEncounter(fighter)
    driver.run('encounter.end', {})
    driver.run('character.trashMany', { ids: [held, levelled, fighter, unused], bonds: 'release' })
    const getRecaps = () =>
      [false, true].map((forPlayers) =>
        driver.runQuery('recap', {
          id: driver.campaign.createReader().campaign.session,
          previously: false,
          forPlayers,
        }),
      )
    const [before, recaps] = [driver.dumpRecords(), getRecaps()]
    expect(getCharacterCount()).toBe(5)

    driver.run('trash.empty', {})
    expect(getStatuses()).toEqual({ Cy: 'active', Held: 'archived', Levelled: 'archived', Fighter: 'archived' })
    expect(getCharacterCount()).toBe(1)
    expect(getRecaps()).toEqual(recaps)
    for (const forPlayers of [false, true]) importCampaign(exportText(driver.campaign, null, forPlayers))
    driver.campaign.undo()
    expect(driver.dumpRecords()).toEqual(before)
  })
})

describe('a selection', () => {
  it('is tagged in one undo step, with no tag twice', () => {
    const ids = [originalId, driver.addNpc('Bo')]
    const getTags = () => ids.map((id) => driver.campaign.createReader().getCharacter(id).tags)
    driver.editCharacter(originalId, ({ tags }) => tags.push('party'))
    driver.run('character.tag', { ids, tag: 'Party', tagged: true })
    expect(getTags()).toEqual([['party'], ['Party']])
    driver.run('character.tag', { ids, tag: 'PARTY', tagged: false })
    expect(getTags()).toEqual([[], []])
    driver.campaign.undo()
    expect(getTags()).toEqual([['party'], ['Party']])
  })

  it('is binned atomically', () => {
    const [bo, al, di] = ['Bo', 'Al', 'Di'].map((name) => driver.addNpc(name))
    driver.absorb(originalId, [bo, al])
    expect(captureFailure(() => driver.run('character.trashMany', { ids: [di, originalId] })).message).toMatch(
      /^Cy holds someone/,
    )
    expect(getStatuses().Di).toBe('active')
    driver.run('character.trashMany', { ids: [bo, originalId, di], bonds: 'trashHeld' })
    expect(Object.values(getStatuses())).toEqual(Array(4).fill('trashed'))
    driver.campaign.undo()
    expect(Object.values(getStatuses())).toEqual(Array(4).fill('active'))
  })
})
