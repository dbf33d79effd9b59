// Accumulates a character's effects, source by source.
import { toEffectId, type Effect } from '@shared/dbu/effects/schema'
import type { DbuEntry } from '@shared/dbu/entries'
import type { DbuReader } from '../context'
import { getChosenOptions, getEffectErrors } from '../effects/entry-effects'
import type { EffectSource, OwnedEffect } from '../effects/owned-effect'
import { getLineage } from '../lineage'

type EffectFilter = (effect: Effect) => boolean
const NO_OPTIONS: readonly string[] = []

export class EffectCollector {
  readonly effects: OwnedEffect[] = []

  constructor(
    private readonly reader: DbuReader,
    /** As `Scope.entries`. */
    readonly entries = new Map<string, readonly string[]>(),
  ) {}

  /** Invalid homebrew effects are left out. A test validates the built-in ones. */
  add(effects: readonly Effect[] | undefined, source: EffectSource, filter?: EffectFilter): void {
    if (!effects) return
    const { entry } = source
    const errors = entry && !this.reader.library.has(entry.id) ? getEffectErrors(entry) : undefined
    for (const effect of effects) {
      if (errors?.has(effect) || (filter && !filter(effect))) continue
      this.effects.push({ id: entry ? toEffectId(entry.id, effect.id) : effect.id, effect, source })
    }
  }

  /** Adds the effects of an entry and of its chosen options. Returns the ids of those options. */
  addEntry(
    feature: { entry: DbuEntry; options?: Record<string, string[]> },
    source: EffectSource,
    filter?: EffectFilter,
  ): readonly string[] {
    const chosen = getChosenOptions(feature)
    const optionIds = chosen.length > 0 ? chosen.map(({ id }) => id) : NO_OPTIONS
    const entrySource = chosen.length > 0 ? { ...source, optionIds } : source
    this.add(feature.entry.effects, entrySource, filter)
    for (const { name, effects } of chosen)
      this.add(effects, { ...entrySource, label: `${source.label}: ${name}` }, filter)
    return optionIds
  }

  /** Makes `entry` satisfy the test `has`. */
  markPresent(entry: DbuEntry, optionIds: readonly string[] = NO_OPTIONS): void {
    if (!entry.countsAs) this.entries.set(entry.id, optionIds)
    else for (const id of getLineage(this.reader, entry)) this.entries.set(id, optionIds)
  }
}
