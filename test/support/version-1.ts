// Builds a format-1 file of homebrew and one character, from the records that its release wrote.
import { readFileSync } from 'node:fs'
import { DbuTestDriver } from './dbu'
import { importText } from './files'
import { getFixturePath } from './temp-directory'

const RELEASED_FILE = JSON.parse(readFileSync(getFixturePath('formats/dbu-1.amalgam'), 'utf8'))
const TEMPLATE = RELEASED_FILE.characters.find(({ name }) => name === 'Taffy Minion')

/** Raceless, at Power Level 10 and Tier 3, with every Score 8. */
const DEFAULT_BUILD = {
  ...TEMPLATE.build,
  ...{ race: null, level: 10, minion: false, size: 'medium' },
  typedScores: { AG: 8, FO: 8, TE: 8, SC: 8, IN: 8, MA: 8, PE: 8 },
}

export const createVersion1Effect = (stat: string, amount: number, scale = 'flat', when?: string) => ({
  stat,
  amount,
  scale,
  when,
})

export function importVersion1(entries: object[], build: object = {}, state: object = {}) {
  const { id } = TEMPLATE
  const file = {
    ...RELEASED_FILE,
    ...{ kind: 'characters', chosen: [id], entries, portraits: {} },
    ...{ bonds: [], encounters: [], entryNotes: [], journal: [], prompts: [], sessions: [] },
    campaign: { ...RELEASED_FILE.campaign, session: null, encounter: null },
    characters: [{ ...TEMPLATE, build: { ...DEFAULT_BUILD, ...build }, state: { ...TEMPLATE.state, ...state } }],
  }
  const driver = new DbuTestDriver()
  importText(driver.campaign, JSON.stringify(file), 'update')
  return { driver, id, sheet: driver.getSheet(id), reader: driver.campaign.createReader() }
}
