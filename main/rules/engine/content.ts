// Resolves a campaign's `packs` and `editionId` against the content that is installed.
import { memoize } from 'es-toolkit'
import { throwValidationError } from '@shared/errors'
import type { PackRef } from '@shared/records'
import type { GameContent, Ruleset } from './game'
import { Library, type Pack } from './library'

/** A later version of a pack keeps every id of the earlier ones, so it satisfies a reference to them. */
const requirePack = ({ packs }: GameContent, { id, version }: PackRef): Pack =>
  packs.find((pack) => pack.id === id && pack.version >= version) ??
  throwValidationError(`The campaign needs version ${version} of the pack “${id}”, which is not installed.`)

const getLibraryCache = memoize((_content: GameContent) => new Map<string, Library>())

/** Campaigns with the same packs share one `Library`. */
export function resolveLibrary(content: GameContent, packRefs: readonly PackRef[]): Library {
  const packs = packRefs.map((ref) => requirePack(content, ref))
  const libraries = getLibraryCache(content)
  const key = JSON.stringify(packs.map(({ id }) => id))
  const library = libraries.get(key) ?? new Library(packs)
  libraries.set(key, library)
  return library
}

export const resolveRuleset = ({ rulesets }: GameContent, editionId: string): Ruleset =>
  rulesets.find((ruleset) => ruleset.editionId === editionId) ??
  throwValidationError(`The campaign’s edition, “${editionId}”, is not installed.`)
