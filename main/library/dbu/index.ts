// Names and numbers of Dragon Ball Universe RPG; the README gives the editions and sources.
import { once } from 'es-toolkit'
import libraryChunks from 'virtual:dbu-library'
import type { DbuEntry } from '@shared/dbu/entries'
import type { Pack } from '../../rules/engine/library'

// A test validates the entries against the homebrew schema, so the app does not.
const chunks = libraryChunks.map((chunk) => ({
  kind: chunk.kind,
  ids: chunk.ids,
  loadEntries: once(() => JSON.parse(chunk.readText()) as DbuEntry[]),
}))

export const DBU_CORE_PACK: Pack<DbuEntry> = { id: 'core', version: 1, chunks }

/** Parses the whole core pack. */
export const loadDbuEntries = (): DbuEntry[] => chunks.flatMap(({ loadEntries }) => loadEntries())
