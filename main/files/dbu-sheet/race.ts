// Converts a character's race and its picks.
import { SAVES } from '@shared/dbu/constants'
import { addSkillRanks } from './advancement'
import { findAttribute, normalizeName } from './catalog'
import type { ConversionContext } from './context'

export function convertRace(context: ConversionContext): void {
  const { source, build, tracker, catalog } = context
  const race = tracker.mapValue(source, 'race', (name) => catalog.findEntry('race', name))
  build.race = race?.id ?? null
  build.subrace =
    tracker.mapValue(
      source,
      source.subrace ? 'subrace' : 'subspecies',
      (subrace) => race?.subraces?.find(({ name }) => normalizeName(name) === normalizeName(subrace ?? ''))?.id,
    ) ?? null

  let choiceIndex = 0
  build.raceIncreases = (race?.increases ?? []).map(({ from }) => {
    if (from.length === 1) return null
    const attribute = tracker.mapValue(source.raceAttributeIncreaseChoices, choiceIndex++, (name) =>
      from.find((allowed) => allowed === findAttribute(name)),
    )
    return attribute ?? null
  })
  const saves = tracker.mapItems(source.customSavingThrows, (name) => SAVES.find((save) => save === name))
  build.raceSaves = SAVES.filter((save) => saves.includes(save))
  for (const [name, { ranks }] of Object.entries(source.skills))
    addSkillRanks(context, build.raceRanks, ranks, `${name}::`)
}
