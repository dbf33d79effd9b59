// Resolves DBU-Sheet's names and ids to Amalgam's.
import { createHash } from 'node:crypto'
import type { DbuEntry, EntryKind, EntryOf } from '@shared/dbu/entries'
import { ATTRIBUTES, ATTRIBUTE_NAMES, SKILLS, SKILL_NAMES, type Attribute, type Skill } from '@shared/dbu/constants'
import { normalizeForSearch } from '@shared/text'

/** Removes case, accents and punctuation, for comparison. */
export const normalizeName = (name: string): string => normalizeForSearch(name).replace(/[^\p{L}\p{N}]/gu, '')

/** Removes a final part in parentheses, as in “Draining (LV1)”. */
export const removeQualifier = (name: string): string => name.replace(/\([^()]*\)\s*$/, '')

export const findAttribute = (name: string | null): Attribute | undefined =>
  ATTRIBUTES.find((key) => ATTRIBUTE_NAMES[key].toLowerCase() === name)

const SKILLS_BY_NAME = new Map(SKILLS.map((key) => [normalizeName(SKILL_NAMES[key]), key]))
export const findSkill = (name: string): Skill | undefined => SKILLS_BY_NAME.get(normalizeName(name))

/** A UUID that depends only on `key`, so that a second import of a record can update the first. */
export const createStableId = (key: string): string =>
  createHash('sha256')
    .update(`dbu-sheet ${key}`)
    .digest('hex')
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5')

const NAME_ALIASES = new Map([['supersaiyan', 'supersaiyan1']])

const getPriority = (entry: DbuEntry): number => (entry.editionId ? 2 : Number(entry.id.endsWith(':enhancement')))

/** Finds entries by name. Built-in entries take priority over homebrew, and the current edition over the older. */
export class Catalog {
  private readonly entriesById: Map<string, DbuEntry>
  private readonly entriesByName: Map<string, DbuEntry[]>
  private readonly traitsByRace: Map<string | undefined, EntryOf<'trait'>[]>

  constructor(
    entries: readonly DbuEntry[],
    private readonly parent?: Catalog,
  ) {
    this.entriesById = new Map(entries.map((entry) => [entry.id, entry]))
    this.entriesByName = Map.groupBy(entries, ({ name }) => normalizeName(name))
    this.traitsByRace = Map.groupBy(
      entries.filter((entry) => entry.kind === 'trait'),
      ({ race }) => race,
    )
  }

  withEntries(added: readonly DbuEntry[]): Catalog {
    return new Catalog(added, this)
  }

  findById(id: string): DbuEntry | undefined {
    return this.entriesById.get(id) ?? this.parent?.findById(id)
  }

  listRaceTraits(raceId: string): EntryOf<'trait'>[] {
    return this.traitsByRace.get(raceId) ?? this.parent?.listRaceTraits(raceId) ?? []
  }

  findAll(name: string): DbuEntry[] {
    const entries = this.entriesByName.get(NAME_ALIASES.get(normalizeName(name)) ?? normalizeName(name)) ?? []
    return [...(this.parent?.findAll(name) ?? []), ...entries].sort((a, b) => getPriority(a) - getPriority(b))
  }

  findEntry<Kind extends EntryKind>(kind: Kind, name: string): EntryOf<Kind> | undefined {
    return this.findAll(name).find((entry) => entry.kind === kind) as EntryOf<Kind> | undefined
  }
}
