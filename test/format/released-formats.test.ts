// The fixtures, and the sheets beside them, were written by the release that stored version 1.
import { copyFileSync, readFileSync } from 'node:fs'
import { mapValues } from 'es-toolkit'
import { describe, expect, it } from 'vitest'
import { CampaignBuilder } from '@main/campaign/samples/campaign-builder'
import { importCampaign, exportText } from '../support/files'
import { useReleasedTraitEffects } from '../support/released-traits'
import { getFixturePath, openTestRepository } from '../support/temp-directory'
import { summarizeSheets } from '../support/sheet-summary'

// That release applied few effects of the built-in traits, so the comparison uses only those.
useReleasedTraitEffects()

const readFixture = (name: string) => readFileSync(getFixturePath(`formats/${name}`), 'utf8')

/** That release stored “Is a Minion” but ignored it. These are its one Minion's numbers under MIN-1 and MIN-2. */
const MINION_NUMBERS = {
  ...{ maxLife: 37, life: 37, maxKi: 43, ki: 43, strike: 4, dodge: 6 },
  saves: { impulsive: 4, corporeal: 4, cognitive: 2, morale: 2 },
  strikes: { physical: 4, energy: 4, magic: 4 },
  wounds: { physical: 4, energy: 4, magic: 2 },
}

/** That release left out Blitz's discount of 2(T) on a Signature Technique. */
const applyBlitzDiscount = (json: string) =>
  json.replace('Kite String Kick 12 TP 14 KP', 'Kite String Kick 12 TP 10 KP')

const readExpectedSheets = (name: string) =>
  mapValues(JSON.parse(applyBlitzDiscount(readFixture(`${name}.sheets.json`))), (sheet) =>
    sheet.name === 'Taffy Minion' ? { ...sheet, ...MINION_NUMBERS } : sheet,
  )

async function openDatabase(name: string) {
  const { repository } = openTestRepository()
  const id = crypto.randomUUID()
  copyFileSync(getFixturePath(`formats/${name}.sqlite`), repository.getCampaignPath(id))
  return repository.withCampaign(id, (campaign) => campaign)
}

const SOURCES = {
  file: async (name: string) => importCampaign(readFixture(`${name}.amalgam`)),
  database: openDatabase,
}

describe.each(['dbu-1', 'dbu-1-rich', 'gempire-1', 'gempire-1-rich'])('%s', (name) => {
  it('upgrades the database and the file to equal records', async () => {
    const [fromFile, fromDatabase] = [await SOURCES.file(name), await SOURCES.database(name)]
    expect(JSON.parse(exportText(fromDatabase))).toEqual(JSON.parse(exportText(fromFile)))
  })

  it.each(Object.keys(SOURCES))('derives the recorded sheets from the %s', async (source) => {
    expect(summarizeSheets(await SOURCES[source](name))).toEqual(readExpectedSheets(name))
  })

  it.each(Object.keys(SOURCES))('keeps every record, note and journal step of the %s', async (source) => {
    const summarizeFile = (json: string) => {
      const { characters, bonds, entries, entryNotes, sessions, encounters, journal } = JSON.parse(json)
      return {
        characters: characters.map(({ id, name, player, tags, notes, gmNotes, secret }) => [
          id,
          name,
          player,
          tags,
          notes,
          gmNotes,
          secret,
        ]),
        bonds: bonds.map(({ id, kind, holder, held, began, ended, secret }) => [
          id,
          kind,
          holder,
          held,
          began,
          ended,
          secret,
        ]),
        entries: entries.map(({ id, name, retired }) => [id, name, retired]),
        encounters: encounters.map(({ id, name, round, turn, combatants }) => [
          id,
          name,
          round,
          turn,
          combatants.map(({ id }) => id),
        ]),
        journal: journal.map(({ events, ...step }) => [
          step,
          events.map((event) => [event.text, event.characterIds ?? event.about, event.rolls]),
        ]),
        entryNotes,
        sessions,
      }
    }
    expect(summarizeFile(exportText(await SOURCES[source](name)))).toEqual(
      summarizeFile(readFixture(`${name}.amalgam`)),
    )
  })
})

describe.each(Object.keys(SOURCES))('a pending prompt in a version-1 %s', (source) => {
  it('resumes an attack with the dice that were rolled', async () => {
    const script = new CampaignBuilder(await SOURCES[source]('dbu-1-rich'))
    const [prompt] = script.campaign.createReader().prompts
    const { rolls } = prompt.partial!
    const { events } = script.campaign.runCommand('prompt.answer', {
      id: prompt.id,
      answer: { rolls: [rolls![0], { total: 1 }] },
    })
    expect(events[0].text).toBe('Fern attacks Unit Nine: hit.')
    expect(events[0].rolls![0].dice.map(({ face }) => face)).toEqual([10, 1, 10])
    script.answerPrompt({ rolls: [{ total: 60 }] })
    const damageEvent = [...script.campaign.store.journal.iterateHistory()].at(-1)!.events[1]
    expect(damageEvent.text).toMatch(/^Damage to Unit Nine: 60 Wound/)
  })

  it('resumes a gem fusion', async () => {
    const script = new CampaignBuilder(await SOURCES[source]('gempire-1-rich'))
    const fusionId = script.answerPrompt({ declared: 'won' })
    const reader = script.campaign.createReader()
    expect([
      reader.getName(fusionId),
      ...reader
        .getHeldBonds(fusionId)
        .map(({ held }) => reader.getName(held))
        .sort(),
    ]).toEqual(['Opal', 'Amethyst', 'Pearl'])
  })
})
