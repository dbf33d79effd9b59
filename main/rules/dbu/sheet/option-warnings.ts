// The options of a character's own entries that are missing, too many, or locked by another.
import type { Feature } from '../derive/base-stats'
import type { Stats } from '../derive/stats'
import { getChosenOptions } from '../effects/entry-effects'

export function* listOptionWarnings({ character }: Stats, features: readonly Feature[]): Generator<string> {
  for (const { entry, options, from } of features) {
    if (from || !entry.options) continue
    for (const { id, label, pick, choices, isOptional } of entry.options) {
      const chosenCount = choices.filter((choice) => options?.[id]?.includes(choice.id)).length
      if (chosenCount > pick || (chosenCount < pick && !isOptional && !character.build.typedScores))
        yield `${entry.name}: choose ${isOptional ? 'at most ' : ''}${pick} for “${label}”.`
    }
    const chosen = getChosenOptions({ entry, options })
    for (const { name, locks = [] } of chosen)
      for (const locked of chosen)
        if (locks.includes(locked.id)) yield `${entry.name}: ${name} rules out ${locked.name}.`
  }
}
