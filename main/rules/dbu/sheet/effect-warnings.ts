// The homebrew effects on a sheet that are invalid. An import does not check them, and a reference can break later.
import { listAllEffects, type EntryKind } from '@shared/dbu/entries'
import type { Warning } from '@shared/dbu/views'
import type { DbuReader } from '../context'
import type { Stats } from '../derive/stats'
import { listEffectErrors } from '../effects/check-entry'
import { getEffectErrors } from '../effects/entry-effects'

const STEP_BY_KIND: Partial<Record<EntryKind, Warning['step']>> = {
  race: 'race',
  talent: 'levels',
  transformation: 'transformations',
  'mutation-trait': 'transformations',
  aspect: 'transformations',
  ability: 'techniques',
  aura: 'techniques',
}

/** The id of each entry whose effects the character has, or has once it is switched on. */
function listSourceIds({ character, baseStats, capabilities, conditions }: Stats): Set<string> {
  const { traits, mutationTraits, talents, abilities, transformations, auras } = capabilities
  return new Set([
    ...baseStats.races.map(({ id }) => id),
    ...[...traits, ...mutationTraits, ...talents, ...abilities, ...transformations].map(({ entry }) => entry.id),
    ...transformations.flatMap(({ aspects }) => aspects.flatMap(({ entry }) => entry?.id ?? [])),
    ...auras.map(({ aura }) => aura.type),
    ...conditions.keys(),
    ...Object.keys(character.state.resources),
  ])
}

export function* listEffectWarnings(reader: DbuReader, stats: Stats): Generator<Warning> {
  for (const id of listSourceIds(stats)) {
    const entry = reader.library.has(id) ? undefined : reader.findEntry(id)
    if (!entry) continue
    for (const [effect, error] of listEffectErrors(reader, entry)) {
      const status = getEffectErrors(entry).has(effect) ? 'is disabled' : 'has a broken reference'
      yield {
        step: STEP_BY_KIND[entry.kind] ?? 'traits',
        text: `Effect ${listAllEffects(entry).indexOf(effect) + 1} of ${entry.name} ${status}. ${error}.`,
      }
    }
  }
}
