// The state that the converters of one character share.
import type { Build, LevelPicks } from '@shared/dbu/character'
import type { Effect } from '@shared/dbu/effects/schema'
import type { DbuEntry, EntryKind, EntryOf } from '@shared/dbu/entries'
import { LIMITS } from '@shared/limits'
import { toToggleKey } from '../../rules/dbu/effects/evaluate'
import { createStableId, normalizeName, type Catalog } from './catalog'
import { finalizeEffects } from './effect-drafts'
import type { ConvertedHomebrew, EntryWithNote } from './homebrew'
import type { SheetCharacter } from './schema'
import type { ValueTracker } from './tracker'

export interface ConversionContext {
  source: SheetCharacter
  build: Build
  tracker: ValueTracker
  catalog: Catalog
  /** The file's homebrew, by entry id. */
  homebrew: ReadonlyMap<string, ConvertedHomebrew>
  /** Entries that this character needs, and that the file does not define. */
  generatedEntries: EntryWithNote[]
  /** The toggles that start on. */
  toggleKeys: string[]
  noteLines: string[]
}

export const NOT_IN_LIBRARY = 'not in the Library'
const IS_ON_TOGGLE = 'Active'

/** Consumes `row.name` if the Library has that entry. */
export function resolveEntry<Kind extends EntryKind>(
  { catalog, tracker }: ConversionContext,
  kind: Kind,
  row: { name: string },
): EntryOf<Kind> | undefined {
  const entry = tracker.mapValue(row, 'name', (name) => catalog.findEntry(kind, name))
  if (!entry && row.name) tracker.annotate(row, NOT_IN_LIBRARY)
  return entry
}

export const findHomebrew = ({ catalog, homebrew }: ConversionContext, name: string): ConvertedHomebrew | undefined =>
  catalog.findAll(name).flatMap(({ id }) => homebrew.get(id) ?? [])[0]

/** Moves `row.notes` to the character's notes. */
export function convertNotes({ tracker, noteLines }: ConversionContext, label: string, row: { notes: string }): void {
  if (row.notes) noteLines.push(`${label}: ${tracker.takeValue(row, 'notes')}`)
}

/** Returns undefined unless each of `effects` is an unconditional amount, which is all that a bonus can hold. */
function toBonuses(
  effects: readonly Effect[],
): Pick<Build['bonuses'][number], 'stat' | 'amount' | 'scale'>[] | undefined {
  const bonuses = []
  for (const part of effects.flatMap(({ adjust = [] }) => adjust)) {
    if (!('stats' in part && 'amount' in part)) return undefined
    const { stats, amount, scale = 'flat', ...otherFields } = part
    if (Object.keys(otherFields).length > 0) return undefined
    bonuses.push(...stats.map((stat) => ({ stat, amount, scale })))
  }
  return effects.some(({ when }) => when) ? undefined : bonuses
}

/** Adds `effects` as bonuses if possible, and otherwise as a Talent under Awards with a toggle for `isOn`. */
export function addEffects(context: ConversionContext, label: string, effects: readonly Effect[], isOn: boolean): void {
  const { build, generatedEntries, toggleKeys } = context
  const name = label.slice(0, LIMITS.nameLength)
  const bonuses = toBonuses(effects)
  if (bonuses) return void build.bonuses.push(...bonuses.map((bonus) => ({ label: name, ...bonus, on: isOn })))
  const entry: DbuEntry = {
    id: createStableId(
      JSON.stringify([name, generatedEntries.filter((each) => each.entry.name === name).length, effects]),
    ),
    kind: 'talent',
    name: normalizeName(name) ? name : 'Bonus',
    effects: effects.map((effect) => ({ ...effect, when: [{ toggle: IS_ON_TOGGLE }, ...(effect.when ?? [])] })),
  }
  finalizeEffects(entry)
  generatedEntries.push({ entry, paragraphs: [] })
  ;(getLevelPicks(build, 0).talents ??= []).push(entry.id)
  if (isOn) toggleKeys.push(toToggleKey(entry.id, IS_ON_TOGGLE))
}

export const getLevelPicks = (build: Build, level: number): LevelPicks => (build.levels[level] ??= {})
