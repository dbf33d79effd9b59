// Generates campaigns of any size from the DBU-Sheet fixtures.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { once, range } from 'es-toolkit'
import { Campaign } from '@main/campaign/campaign'
import { CampaignBuilder } from '@main/campaign/samples/campaign-builder'
import { importAsCampaign } from '@main/files/import'
import { readSource } from '@main/files/read'
import { Store } from '@main/store/store'
import type { BondData } from '@shared/dbu/character'
import type { Gempire } from '@shared/gempire/character'
import { createSeededEnvironment } from '../support/seeded-environment'

export const SEED = Number(process.env.SEED ?? Math.floor(Math.random() * 1e9))
export const COMBATANT_COUNT = 50
const SESSION_COUNT = 20

export const readSampleText = (name: string) => readFileSync(`test/fixtures/dbu-sheet/${name}.json`, 'utf8')
const SAMPLES = ['saiyan', 'majin', 'neo-tuffle-parasite'].map((name) => JSON.parse(readSampleText(name)).payload)
const SYLLABLES = ['ka', 'ro', 'mi', 'zu', 'te', 'ba', 'no', 'gi', 'sa', 'vu', 'le', 'do']

export interface GeneratedCampaign {
  dataDirectory: string
  id: string
  characterIds: string[]
  characterNames: string[]
}

/** Returns a roster in DBU-Sheet's format. */
function generateDbuSheetRoster(characterCount: number) {
  const { dice } = createSeededEnvironment(SEED)
  return range(characterCount).map((index) => {
    const sample = SAMPLES[index % SAMPLES.length]
    const name = `${Array.from({ length: 3 }, () => SYLLABLES[dice(SYLLABLES.length) - 1]).join('')} ${index}`
    return { ...sample, id: String(index), name, powerLevel: sample.powerLevel + dice(3) - 1 }
  })
}

/** Creates a store in a data directory whose preferences open it at launch. */
function createStore(dataDirectory: string, campaignId: string) {
  mkdirSync(join(dataDirectory, 'campaigns'), { recursive: true })
  writeFileSync(join(dataDirectory, 'preferences.json'), JSON.stringify({ campaign: campaignId }))
  return new Store(join(dataDirectory, 'campaigns', `${campaignId}.sqlite`))
}

/** The first `combatantCount` characters are in an encounter, and a tenth of those after the 50th hold a victim. */
function generateDbuCampaign(
  dataDirectory: string,
  characterCount: number,
  stepCount: number,
  combatantCount = COMBATANT_COUNT,
): GeneratedCampaign {
  const environment = createSeededEnvironment(SEED + characterCount)
  const id = environment.newId()
  const parsedImport = readSource({ text: JSON.stringify(generateDbuSheetRoster(characterCount)) })
  const { file } = parsedImport
  const characterIds = file.characters.map((character) => character.id)
  file.sessions = range(SESSION_COUNT).map((index) => ({
    id: environment.newId(),
    number: index + 1,
    date: '2027-01-01',
    title: '',
    notes: '',
    gmNotes: '',
  }))
  file.campaign.session = file.sessions.at(-1)!.id
  const pickSessionId = () => file.sessions[environment.dice(SESSION_COUNT) - 1]!.id
  for (let index = COMBATANT_COUNT; index + 1 < characterCount; index += 10) {
    file.bonds.push({
      id: environment.newId(),
      kind: 'absorption',
      holder: characterIds[index]!,
      held: characterIds[index + 1]!,
      order: 1,
      began: { session: pickSessionId(), encounter: null },
      ended: null,
      secret: false,
      notes: '',
      data: { deep: true, struggling: 0, picks: {} } satisfies BondData,
    })
  }
  file.journal = range(stepCount).map(() => ({
    label: 'Damage',
    at: environment.now(),
    session: pickSessionId(),
    encounter: null,
    events: [
      {
        text: 'Someone takes 12 damage: 100 → 88 Life.',
        characterIds: [characterIds[environment.dice(characterCount) - 1]!],
      },
    ],
  }))
  const store = createStore(dataDirectory, id)
  const builder = new CampaignBuilder(importAsCampaign(store, parsedImport, {}, environment))
  const combatantIds = characterIds.slice(0, combatantCount)
  // A Form's upkeep would block the turns with prompts.
  for (const saiyanId of combatantIds.filter((_, index) => index % SAMPLES.length === 0))
    builder.run('dbu.revert', { id: saiyanId, transformation: 'transformation:super-saiyan-1' })
  builder.startEncounter(
    'Brawl',
    combatantIds.map((combatantId, index) => [combatantId, 100 - index, 13 - (index % 10), 9 - Math.floor(index / 10)]),
  )
  store.close()
  return { dataDirectory, id, characterIds, characterNames: file.characters.map(({ name }) => name) }
}

function generateGemCampaign(dataDirectory: string, characterCount: number): GeneratedCampaign {
  const environment = createSeededEnvironment(SEED)
  const id = environment.newId()
  const store = createStore(dataDirectory, id)
  const builder = new CampaignBuilder<Gempire>(Campaign.create(store, 'Gems', 'gempire', environment))
  const characterNames = range(characterCount).map((index) => `Gem ${index}`)
  const characterIds = characterNames.map((name) => {
    const gemstone = `gemstone:${['ruby', 'pearl', 'jasper'][environment.dice(3) - 1]}`
    const gemId = builder.run('gem.create', { name, gemstone, era: 2 })
    builder.editCharacter(gemId, ({ build }) => {
      build.unlocks = { homo: true, hetero: true }
      build.abilities = [{ id: 'ability:bubble', level: 2 }]
      build.weapons = [{ id: 'weapon:spear', abilities: [] }]
      build.ranks.SPR = environment.dice(10)
    })
    return gemId
  })
  store.close()
  return { dataDirectory, id, characterIds, characterNames }
}

/** Each campaign is generated on first use. */
export const createFixtures = (tempDirectory: string) => ({
  tempDirectory,
  baselineDirectory: join(tempDirectory, 'baseline'),
  getSmall: once(() => generateDbuCampaign(join(tempDirectory, 'small'), 100, 1_000)),
  getSkirmish: once(() => generateDbuCampaign(join(tempDirectory, 'skirmish'), 100, 1_000, 5)),
  getMedium: once(() => generateDbuCampaign(join(tempDirectory, 'medium'), 1_000, 10_000)),
  getLarge: once(() => generateDbuCampaign(join(tempDirectory, 'large'), 10_000, 100_000)),
  getGems: once(() => generateGemCampaign(join(tempDirectory, 'gems'), 100)),
})
export type Fixtures = ReturnType<typeof createFixtures>
