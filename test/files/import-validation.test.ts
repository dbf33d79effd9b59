// Equivalent encodings of a valid file, and invalid files that must be rejected.
import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { FORMAT_VERSION } from '@main/files/format'
import { readSource } from '@main/files/read'
import { UserError } from '@shared/errors'
import { DbuTestDriver } from '../support/dbu'
import { importCampaign, exportText, getAllSheets } from '../support/files'
import { CommandGenerator } from '../support/command-generator'
import { getFixturePath, createTempDirectory } from '../support/temp-directory'
import { captureFailure } from '../support/campaign-driver'
import { createSeededEnvironment } from '../support/seeded-environment'

const readFixture = (name: string) => readFileSync(getFixturePath(name), 'utf8')
function saveAndRead(contents: string | Buffer) {
  const path = join(createTempDirectory(), 'my saga (1).txt')
  writeFileSync(path, contents)
  return readSource({ path })
}
function exportAbsorptionChain() {
  const driver = new DbuTestDriver()
  const { gorm, lio, mira } = driver.addExampleCharacters()
  driver.absorb(lio, mira)
  driver.absorb(gorm, lio)
  return { file: JSON.parse(exportText(driver.campaign)), gorm, lio, mira }
}
const reverseKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value

describe.each(['formats/dbu-1.amalgam', 'dbu-sheet/saiyan.json'])('%s', (name) => {
  it.each([
    ['a byte-order mark', (text) => `\uFEFF${text}`],
    ['UTF-16 LE and a byte-order mark', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16 BE and a byte-order mark', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['times with an offset', (text) => text.replace(/(T[\d:.]+)Z"/g, '$1+00:00"')],
    ['no indentation', (text) => JSON.stringify(JSON.parse(text))],
    ['another key order', (text) => JSON.stringify(JSON.parse(text, reverseKeys), null, '\t')],
  ])('gives the same sheets with %s', (_, resave) => {
    const saved = JSON.stringify(saveAndRead(resave(readFixture(name))).file)
    expect(getAllSheets(importCampaign(saved))).toEqual(getAllSheets(importCampaign(readFixture(name))))
  })
})

describe('validation errors name the cause', () => {
  it.each([
    ['empty', '', /empty/],
    ['cut off', readFixture('dbu-sheet/saiyan.json').slice(0, 900), /cut off or damaged.*position/],
    ['not JSON', 'name,level\nGorm,10', /not JSON/],
    ['someone else’s JSON', '{"pilots": []}', /neither an Amalgam file nor a DBU-Sheet one/],
    ['Windows-1252', Buffer.from('{"name": "Märzi"}', 'latin1'), /save it as UTF-8/],
    ['of a version that is text', '{"amalgam": "1"}', /format version, “amalgam”, must be a number/],
    ['newer', `{"amalgam": ${FORMAT_VERSION + 1}}`, /newer version of Amalgam/],
    ['from a newer DBU-Sheet', '{"dbu": 2}', /newer DBU-Sheet/],
    ['too deep', '['.repeat(5_000_000), /nested more than 64 deep/],
    ['too many characters', JSON.stringify(Array(10_001).fill({ name: 'A', powerLevel: 1 })), /10,000 characters/],
  ])('%s', (_, contents, message) => {
    expect(captureFailure(() => saveAndRead(contents)).message).toMatch(message)
  })

  it('too large, without reading it', () => {
    const path = join(createTempDirectory(), 'huge.amalgam')
    writeFileSync(path, '')
    truncateSync(path, 400_000_001)
    expect(captureFailure(() => readSource({ path })).message).toMatch(/400 MB/)
  })

  const unusedId = '00000000-0000-4000-8000-000000000000'
  it.each([
    ['a bond to nobody', ({ file }) => (file.bonds[0].held = unusedId), /Bond 1 names a character who is not in/],
    [
      'a cycle',
      ({ file, gorm, mira }) => file.bonds.push({ ...file.bonds[0], id: unusedId, holder: mira, held: gorm }),
      /form a cycle/,
    ],
    [
      'someone held twice',
      ({ file, gorm, mira }) => file.bonds.push({ ...file.bonds[0], id: unusedId, holder: gorm, held: mira }),
      /Mira is held twice/,
    ],
    ['a bad level', ({ file }) => (file.characters[1].build.level = 99), /Character 2 \(\w+\).*level.*30/i],
    ['a missing portrait', ({ file }) => (file.characters[0].portrait = 'a'.repeat(64)), /portrait is not in the file/],
  ])('%s', (_, corruptFile, message) => {
    const exported = exportAbsorptionChain()
    corruptFile(exported)
    expect(captureFailure(() => saveAndRead(JSON.stringify(exported.file))).message).toMatch(message)
  })
})

describe('a seeded fuzz yields only valid campaigns and validation errors', () => {
  const EDGE_VALUES = [null, true, 0, -1, 1.5, 7, 1e9, '', 'x', '__proto__', 'constructor', [], {}, [null], { name: 1 }]
  const createGeneratedExport = (game) => () => exportText(new CommandGenerator(game, 3).runSteps(60).driver.campaign)
  it.each([
    ['DBU campaign', createGeneratedExport('dbu')],
    ['Gempire campaign', createGeneratedExport('gempire')],
    ['DBU-Sheet Saiyan', () => readFixture('dbu-sheet/saiyan.json')],
    ['DBU-Sheet Parasite', () => readFixture('dbu-sheet/neo-tuffle-parasite.json')],
  ])('%s', (_, getOriginalText) => {
    const { dice } = createSeededEnvironment(99)
    const pickRandom = (items) => items[dice(items.length) - 1]
    const listProperties = (value): [object, string][] =>
      typeof value === 'object' && value
        ? Object.keys(value).flatMap((key) => [[value, key], ...(key === 'journal' ? [] : listProperties(value[key]))])
        : []
    const text = getOriginalText()
    const outcomes = { read: 0, rejected: 0 }
    for (let iteration = 0; iteration < Number(process.env.FUZZ ?? 300); iteration++) {
      const json = JSON.parse(text)
      const properties = listProperties(json)
      const [parent, key] = pickRandom(properties)
      const [other, otherKey] = pickRandom(
        properties.filter(([container, name]) => typeof container[name] === typeof parent[key]),
      )
      parent[key] = structuredClone(pickRandom([pickRandom(EDGE_VALUES), other[otherKey], other[otherKey], undefined]))
      let campaign
      try {
        campaign = importCampaign(JSON.stringify(json))
      } catch (error) {
        if (!(error instanceof UserError)) throw error
        outcomes.rejected++
        continue
      }
      JSON.stringify(getAllSheets(campaign), (_key, value) => (Number.isNaN(value) ? expect.unreachable('NaN') : value))
      readSource({ text: exportText(campaign) })
      campaign.store.close()
      outcomes.read++
    }
    expect(Math.min(outcomes.read, outcomes.rejected)).toBeGreaterThan(20)
  })
})
