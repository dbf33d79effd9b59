import { describe, expect, it, vi } from 'vitest'
import * as z from 'zod'
import { readFileSync } from 'node:fs'
import { GAMES } from '@main/campaign/games'
import { buildCampaignExport } from '@main/files/export'
import { parseCampaignFile } from '@main/files/format'
import { checkFile } from '@main/files/validation'
import { DBU_CORE_PACK, loadDbuEntries } from '@main/library/dbu'
import { loadGemExamples } from '@main/library/gempire'
import { CampaignReader } from '@main/rules/engine/campaign-reader'
import { Library } from '@main/rules/engine/library'
import { mapSource } from '@main/rules/engine/map-source'
import { entryRef, findEntryRefs } from '@shared/entry-ref'
import { isContainer } from '@shared/patch'
import { getRecordSchemas } from '@shared/record-schemas'
import type { CampaignRecord } from '@shared/records'
import { DbuTestDriver } from '../support/dbu'
import { getFixturePath } from '../support/temp-directory'

const createChunk = (kind: string, id: string, isIndexed = false) => ({
  kind,
  ids: isIndexed ? [id] : null,
  loadEntries: vi.fn(() => [{ id, kind, name: id }]),
})

describe('a library', () => {
  it('loads only the chunks that can have the id that is read, once', () => {
    const chunks = [
      createChunk('race', 'race:a'),
      ...['talent:b', 'talent:c'].map((id) => createChunk('talent', id, true)),
    ]
    const library = new Library([{ id: 'core', version: 1, chunks }])
    const ids = ['race:a', 'race:z', 'talent:b', 'talent:z', 'homebrew']
    expect(ids.map((id) => library.has(id))).toEqual([true, false, true, false, false])
    expect(chunks.map(({ loadEntries }) => loadEntries.mock.calls.length)).toEqual([1, 1, 0])
    expect(library.listEntries('talent')).toHaveLength(2)
  })

  it('can find every entry of the core pack by its id alone', () => {
    for (const { kind, loadEntries } of DBU_CORE_PACK.chunks) {
      for (const entry of loadEntries()) {
        expect(entry.kind).toBe(kind)
        expect(new Library([DBU_CORE_PACK]).get(entry.id)).toBe(entry)
      }
    }
  })
})

describe('a campaign', () => {
  it('reads the packs and the edition that it lists', () => {
    const { campaign } = new DbuTestDriver()
    const extraPack = { id: 'extra', version: 2, chunks: [createChunk('race', 'extra/race:moth')] }
    const { packs, rulesets } = GAMES.dbu
    const game = { ...GAMES.dbu, packs: [...packs, extraPack], rulesets: [...rulesets, { editionId: 'next' }] as const }
    const createReader = (fields: Partial<CampaignRecord>) =>
      new CampaignReader(mapSource(campaign.store.rows, { campaign: (row) => ({ ...row, ...fields }) }), game)
    const describeContent = ({ library, ruleset }: CampaignReader) => [
      ruleset.editionId,
      library.has('race:saiyan'),
      library.has('extra/race:moth'),
    ]
    expect(describeContent(createReader({}))).toEqual(['0.9.3', true, false])
    const otherReader = createReader({ editionId: 'next', packs: [{ id: 'extra', version: 1 }] })
    expect(describeContent(otherReader)).toEqual(['next', false, true])
  })

  it.each([
    [{ packs: [{ id: 'extra', version: 1 }] }, 'version 1 of the pack “extra”'],
    [{ packs: [{ id: 'core', version: 99 }] }, 'version 99 of the pack “core”'],
    [{ editionId: '9.9' }, 'edition, “9.9”, is not installed'],
  ])('is not imported if it needs %j', (fields, message) => {
    const file = buildCampaignExport(new DbuTestDriver().campaign, { ids: null, forPlayers: false })
    expect(() => checkFile({ ...file, campaign: { ...file.campaign, ...fields } })).toThrow(message)
  })
})

it('findEntryRefs finds the marked fields, and no other string', () => {
  const schema = z.strictObject({
    name: z.string(),
    race: entryRef('race').nullable(),
    picks: z.record(entryRef('trait'), z.array(z.union([z.number(), z.strictObject({ id: entryRef('talent') })]))),
  })
  const value = { name: 'race:x', race: 'a', picks: { b: [1, { id: 'c' }] } }
  expect([...findEntryRefs(schema, value)]).toEqual([
    { id: 'a', kinds: ['race'] },
    { id: 'b', kinds: ['trait'] },
    { id: 'c', kinds: ['talent'] },
  ])
})

it.each([
  ['dbu', 'dbu-1-rich', loadDbuEntries],
  ['gempire', 'gempire-1-rich', loadGemExamples],
] as const)('%s marks every field that holds the id of an entry', (game, fixture, loadEntries) => {
  const file = parseCampaignFile(JSON.parse(readFileSync(getFixturePath(`formats/${fixture}.amalgam`), 'utf8')))
  const entries = [...loadEntries(), ...file.entries]
  const kindsById = new Map(entries.map(({ id, kind }) => [id, kind]))
  const listStrings = (value: unknown): unknown[] =>
    isContainer(value) ? Object.entries(value).flat().flatMap(listStrings) : [value]
  const schemas = getRecordSchemas(game)
  for (const [schema, records] of [
    [schemas.entries, entries],
    [schemas.characters, file.characters],
  ] as const) {
    for (const record of records) {
      const refs = [...findEntryRefs(schema, record)].filter(({ id }) => kindsById.has(id))
      const expectedIds = listStrings({ ...record, id: null }).filter((text) => kindsById.has(text as string))
      expect(new Set(refs.map(({ id }) => id))).toEqual(new Set(expectedIds))
      for (const { id, kinds } of refs) expect(kinds).toContain(kindsById.get(id))
    }
  }
})
