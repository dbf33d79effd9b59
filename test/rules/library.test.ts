// The built-in entries are not validated at run time, so their integrity is checked here.
import { readFileSync } from 'node:fs'
import { countBy, difference } from 'es-toolkit'
import { describe, expect, it } from 'vitest'
import { loadDbuEntries } from '@main/library/dbu'
import { loadGemExamples } from '@main/library/gempire'
import { toEffectId } from '@shared/dbu/effects/schema'
import { dbuEntry, listAllEffects } from '@shared/dbu/entries'
import { gemEntry } from '@shared/gempire/entries'
import { getFixturePath } from '../support/temp-directory'

/** Users' files store these ids. Add each release's new ids to the fixture, and never remove one. */
const RELEASED_IDS = JSON.parse(readFileSync(getFixturePath('library/released-ids.json'), 'utf8'))

const listStrings = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(listStrings)

describe.each([
  { game: 'dbu', entries: loadDbuEntries(), schema: dbuEntry },
  { game: 'gempire', entries: loadGemExamples(), schema: gemEntry },
])('$game', ({ game, entries, schema }) => {
  const ids = entries.map(({ id }) => id)

  it('every entry passes the homebrew schema', () => {
    expect(entries.filter((entry) => !schema.safeParse(entry).success).map(({ id }) => id)).toEqual([])
  })

  it('ids are unique, and start with the entry’s kind', () => {
    expect(Object.entries(countBy(ids, (id) => id)).filter(([, count]) => count > 1)).toEqual([])
    expect(entries.filter(({ id, kind }) => !id.startsWith(`${kind}:`))).toEqual([])
  })

  it('every reference resolves', () => {
    const idPattern = new RegExp(`^(${[...new Set(entries.map(({ kind }) => kind))].join('|')}):`)
    const references = entries.flatMap((entry) =>
      listStrings({ ...entry, id: null }).filter((text) => idPattern.test(text)),
    )
    expect(references).not.toEqual([])
    const effectIds = entries.flatMap((entry) => listAllEffects(entry).map(({ id }) => toEffectId(entry.id, id)))
    expect(difference(references, [...ids, ...effectIds])).toEqual([])
  })

  it('every released id is still present', () => {
    expect(difference(RELEASED_IDS[game], ids)).toEqual([])
  })
})

it.each([
  ['race', 'race'],
  ['evolves', 'transformation'],
])('dbu: the field %s references a %s', (field, kind) => {
  const references = loadDbuEntries().flatMap((entry) => entry[field] ?? [])
  expect(references).not.toEqual([])
  expect(references.filter((id) => id !== 'any' && !id.startsWith(`${kind}:`))).toEqual([])
})

it('dbu: countsAs references another entry of the same kind', () => {
  const isInvalid = ({ id, kind, countsAs }) => countsAs && (countsAs === id || !countsAs.startsWith(`${kind}:`))
  expect(loadDbuEntries().filter(isInvalid)).toEqual([])
})

it('gempire: every entry is labelled as an example', () => {
  expect(loadGemExamples().filter(({ example }) => !example)).toEqual([])
})
