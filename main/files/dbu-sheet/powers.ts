// Converts a character's Signature Techniques, Unique Abilities and selected homebrew.
import type { EntryOf } from '@shared/dbu/entries'
import { FOUNDATIONS } from '@shared/dbu/constants'
import { normalizeName } from './catalog'
import {
  NOT_IN_LIBRARY,
  addEffects,
  convertNotes,
  findHomebrew,
  getLevelPicks,
  resolveEntry,
  type ConversionContext,
} from './context'
import { convertChoices, getChosenIds } from './options'
import { listGrantedIds } from './owned-entries'
import type { SheetCharacter } from './schema'

export function convertTechniques(context: ConversionContext): void {
  const { source, build, tracker, catalog } = context
  source.signatureTechniques.forEach((row, index) => {
    const parts = (['advantage', 'disadvantage'] as const).flatMap((kind) =>
      row[`${kind}s`].flatMap((partRow) => {
        const part = resolveEntry(context, kind, partRow)
        return part ? [{ id: part.id, rank: tracker.takeClamped(partRow, 'rank', 1, 20) }] : []
      }),
    )
    const findProfileId = (name: string): string | undefined => catalog.findEntry('profile', name)?.id
    const profile = tracker.mapValue(row, 'profileName', findProfileId)
    const superProfile = tracker.mapValue(row, 'superProfileName', findProfileId)
    const foundation = tracker.mapValue(row, 'foundation', (name) => FOUNDATIONS.find((each) => each === name))
    if (row.profileName && !profile) tracker.annotate(row, 'uses the Simple Profile until you pick another')
    if (row.foundation && !foundation) tracker.annotate(row, 'uses the Physical Foundation until you pick another')
    if (row.level === 'superTech' || row.level === 'ultimate') tracker.consume(row, 'level')
    build.extraTp += tracker.takeValue(row, 'freeTp')
    build.techniques.push({
      id: `technique-${index + 1}`,
      name: tracker.takeValue(row, 'name'),
      ultimate: row.level === 'ultimate' || row.level === 'dramaticFinisher',
      foundation: foundation ?? 'physical',
      profile: profile ?? 'profile:simple',
      ...(superProfile && { superProfile }),
      parts,
      notes: tracker.takeValue(row, 'notes'),
    })
  })
}

/** Stores the Advancements and Restrictions of `row`, and returns the ids of the free Advancements. */
function convertAbilityOptions(
  context: ConversionContext,
  row: SheetCharacter['uniqueAbilities'][number],
  ability: EntryOf<'ability'>,
): string[] {
  const chosen = (['advancements', 'restrictions'] as const).flatMap((groupId) => {
    const group = ability.options?.find(({ id }) => id === groupId)
    if (!group) return []
    convertChoices(context, ability, group, row[groupId])
    return group.choices.filter(({ id }) => getChosenIds(context, ability, group).includes(id))
  })
  return context.tracker.mapItems(
    row.freeAdvancements,
    (freeName) => chosen.find(({ name, tp = 0 }) => tp >= 0 && normalizeName(name) === normalizeName(freeName))?.id,
  )
}

export function convertAbilities(context: ConversionContext): void {
  const { source, build, tracker } = context
  const grantedIds = listGrantedIds(context)
  for (const row of source.uniqueAbilities) {
    const ability = resolveEntry(context, 'ability', row)
    convertNotes(context, row.name, row)
    if (!ability) continue
    if (ability.kinds.length === 1) tracker.consumeIfEqual(row, { type: ability.kinds[0] })
    const freeAdvancementIds = convertAbilityOptions(context, row, ability)
    const isGranted = grantedIds.includes(ability.id)
    const isFree = tracker.takeValue(row, 'freeTechnique') || isGranted
    // The builder edits Advancements only on a pick, so a granted ability that has some is also a free pick.
    if (isGranted && !build.options[ability.id]) continue
    build.abilities.push({
      id: ability.id,
      ...(isFree && { free: true }),
      ...(freeAdvancementIds.length > 0 && { freeAdvancementIds }),
    })
  }
}

export function convertHomebrewSelections(context: ConversionContext): void {
  const { source, build, tracker, catalog } = context
  for (const row of source.homebrewSelections) {
    const definition = findHomebrew(context, row.name)
    const entry =
      definition?.entry ?? catalog.findAll(row.name).find(({ kind }) => kind === 'talent' || kind === 'trait')
    convertNotes(context, row.name, row)
    if (!entry) tracker.annotate(row, NOT_IN_LIBRARY)
    if (!row.active) tracker.annotate(row, 'switched off')
    if (!entry || !row.active) continue
    if (entry.kind === 'trait') build.traits.push({ id: entry.id })
    else if (entry.kind === 'talent') (getLevelPicks(build, 0).talents ??= []).push(entry.id)
    else if (definition?.selectionEffects.length) addEffects(context, entry.name, definition.selectionEffects, true)
    else continue
    tracker.consume(row, 'name', 'active')
  }
}
