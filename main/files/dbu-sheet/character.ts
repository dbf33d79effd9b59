// Converts one DBU-Sheet character.
import { clamp } from 'es-toolkit'
import type { Dbu } from '@shared/dbu/character'
import { ALIGNMENTS } from '@shared/dbu/constants'
import type { Character } from '@shared/records'
import { getKeys } from '@shared/text'
import { createDefaultBuild } from '../../rules/dbu/defaults'
import { MAX_LEVEL } from '../../rules/dbu/derive/progression'
import { convertLevels } from './advancement'
import type { ConversionContext } from './context'
import { convertApparel, convertGear } from './equipment'
import type { EntryWithNote } from './homebrew'
import { consumeTimestamps } from './metadata'
import { convertBuffs, convertState } from './play-state'
import { convertAbilities, convertHomebrewSelections, convertTechniques } from './powers'
import { convertRace } from './race'
import { convertTraits } from './trait-picks'
import { convertTransformations } from './transformations'

const SIZES = ['small', 'medium', 'large'] as const
/** Version 0.1.0 used the names Heroic and Villainous. */
const ALIGNMENT_VALUES = new Map<string, number>([
  ...ALIGNMENTS.map((name, index) => [name, index - 2] as const),
  ['Heroic', 2],
  ['Villainous', -2],
])
const APPEARANCE_LABELS = {
  age: 'Age',
  gender: 'Gender',
  height: 'Height',
  weight: 'Weight',
  hairColor: 'Hair',
  eyeColor: 'Eyes',
  skinTone: 'Skin',
} as const

export function convertCharacter(
  id: string,
  inputs: Pick<ConversionContext, 'source' | 'tracker' | 'catalog' | 'homebrew'>,
): { character: Character<Dbu>; generatedEntries: EntryWithNote[] } {
  const { source, tracker } = inputs
  const { zSoul } = source
  const build = {
    ...createDefaultBuild(),
    level: tracker.takeClamped(source, 'powerLevel', 1, MAX_LEVEL),
    size: tracker.mapValue(source, 'size', (name) => SIZES.find((size) => size === name)) ?? 'medium',
    alignment: tracker.mapValue(zSoul, 'alignment', (name) => ALIGNMENT_VALUES.get(name)) ?? 0,
    extraTp: tracker.takeValue(source, 'bonusTechniquePoints'),
  }
  if (build.level !== source.powerLevel)
    tracker.annotate(source, `Power Level ${source.powerLevel} is outside 1 to ${MAX_LEVEL}, and became ${build.level}`)
  const noteLines = [
    zSoul.quote && `“${tracker.takeValue(zSoul, 'quote')}”`,
    tracker.takeValue(zSoul, 'description'),
    ...getKeys(APPEARANCE_LABELS).map(
      (key) => source[key] && `${APPEARANCE_LABELS[key]}: ${tracker.takeValue(source, key)}`,
    ),
  ]
  const context: ConversionContext = { ...inputs, build, noteLines, generatedEntries: [], toggleKeys: [] }
  convertRace(context)
  convertTraits(context)
  convertLevels(context)
  convertTechniques(context)
  convertAbilities(context)
  convertHomebrewSelections(context)
  convertApparel(context)
  convertGear(context)
  const transformationState = convertTransformations(context)
  // Last of the build, because a buff can be named after any other part of it.
  const breakthrough = convertBuffs(context)
  const playState = convertState(context)
  const resources = { ...playState.resources, ...transformationState.resources }
  const state = { ...playState, ...transformationState, resources, breakthrough }
  tracker.consume(source, 'id')
  consumeTimestamps(tracker, source, 'createdAt', 'updatedAt')
  // Only an ISO timestamp is consumed. `Date.parse` would guess the order of day and month in any other.
  const editedTime = (tracker.isConsumed(source, 'updatedAt') && Date.parse(source.updatedAt)) || 0
  const character: Character<Dbu> = {
    id,
    name: tracker.takeValue(source, 'name').trim() || 'Unnamed character',
    player: tracker.takeValue(source, 'player'),
    tags: [],
    portrait: null,
    notes: noteLines.filter(Boolean).join('\n').trim(),
    gmNotes: '',
    secret: false,
    status: 'active',
    temporary: false,
    editedAt: new Date(clamp(editedTime, 0, Date.UTC(9999, 0))).toISOString(),
    build,
    state,
  }
  return { character, generatedEntries: context.generatedEntries }
}
