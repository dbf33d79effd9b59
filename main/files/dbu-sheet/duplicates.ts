// Detects a hand-typed bonus that stands in for an effect which Amalgam applies.
import { maxBy } from 'es-toolkit'
import type { TransformationPick } from '@shared/dbu/character'
import { ATTRIBUTE_NAMES, FOUNDATIONS, SKILL_NAMES, STAT_NAMES, type Attribute } from '@shared/dbu/constants'
import type { Effect } from '@shared/dbu/effects/schema'
import { listAdjustments } from '@shared/dbu/effects/traverse'
import type { DbuEntry, EntryOf, TransformationTrait } from '@shared/dbu/entries'
import { getChosenOptions, getEntryEffects } from '../../rules/dbu/effects/entry-effects'
import { normalizeName, removeQualifier } from './catalog'
import type { ConversionContext } from './context'
import { listOwnedEntries } from './owned-entries'

/** An entry, or one of its traits or options, with the effects that the character has from it. */
interface NamedEffects {
  name: string
  effects: readonly Effect[]
}

/** An option with one of these names does not identify a buff, because any buff on that stat can have it in its name. */
const GENERIC_NAMES = new Set(
  [ATTRIBUTE_NAMES, SKILL_NAMES, STAT_NAMES, FOUNDATIONS].flatMap((names) => Object.values(names)).map(normalizeName),
)

const isBuiltIn = ({ id }: DbuEntry): boolean => id.includes(':')

/** A trait that is unlocked in play, such as a Burst Limit, counts as reached. */
function isReached({ by, at = 1 }: TransformationTrait, pick: TransformationPick): boolean {
  if (by === 'stacks' || by === 'grade') return (pick[by] ?? 1) >= at
  return by !== 'mastery' || (pick.mastery ?? 0) >= at
}

const listOptionSources = ({ build }: ConversionContext, entry: DbuEntry): NamedEffects[] =>
  getChosenOptions({ entry, options: build.options[entry.id] }).flatMap(({ name, effects = [] }) =>
    GENERIC_NAMES.has(normalizeName(name)) ? [] : { name, effects },
  )

/** The entry's own effects and each reached trait, with the options that belong to them. */
function listTraitSources(
  { build }: ConversionContext,
  entry: EntryOf<'transformation'>,
  pick: TransformationPick,
): NamedEffects[] {
  const traits = (entry.traits ?? []).filter((trait) => isReached(trait, pick))
  const addOptions = (name: string, effects: Effect[] | undefined, groups: DbuEntry['options']): NamedEffects => ({
    name,
    effects: getEntryEffects({ entry: { ...entry, effects, options: groups }, options: build.options[entry.id] }),
  })
  const listGroups = (traitId?: string): DbuEntry['options'] =>
    entry.options?.filter((group) => group.traitId === traitId)
  return [
    addOptions(entry.name, entry.effects, listGroups()),
    ...traits.map(({ id, name, effects }) => addOptions(name, effects, id ? listGroups(id) : [])),
  ]
}

function listTransformationSources(context: ConversionContext, pick: TransformationPick): NamedEffects[] {
  const { catalog } = context
  const entry = catalog.findById(pick.id)
  if (entry?.kind !== 'transformation' || !isBuiltIn(entry)) return []
  const aspects = (entry.aspects ?? []).flatMap(({ id = '' }) => catalog.findById(id) ?? [])
  const parts = [
    ...listTraitSources(context, entry, pick),
    ...aspects.map(({ name, effects = [] }) => ({ name, effects })),
  ]
  // DBU-Sheet's name for a first Stage has no number.
  const whole = { name: entry.name.replace(/ 1$/, ''), effects: parts.flatMap(({ effects }) => effects) }
  return [whole, ...parts, ...listOptionSources(context, entry)]
}

function listSources(context: ConversionContext): NamedEffects[] {
  const { catalog, build } = context
  const entries = [...listOwnedEntries(context), ...build.abilities.flatMap(({ id }) => catalog.findById(id) ?? [])]
  return [
    ...entries
      .filter(isBuiltIn)
      .flatMap((entry) => [
        { name: entry.name, effects: getEntryEffects({ entry, options: build.options[entry.id] }) },
        ...listOptionSources(context, entry),
      ]),
    ...build.transformations.flatMap((pick) => listTransformationSources(context, pick)),
  ]
}

/** Each item is a stat with what is changed about it: its total, its dice or a part of its roll. */
const listChanges = (effects: readonly Effect[]): { stat: string; kind: unknown }[] =>
  effects
    .flatMap(listAdjustments)
    .flatMap((part) =>
      'stats' in part
        ? part.stats.map((stat) => ({ stat, kind: 'amount' in part ? (part.part ?? part.die) : undefined }))
        : [],
    )

/** A bare stat covers all its kinds, `combat` covers Strike, Dodge and Wound, and `amb` any Attribute Modifier. */
const coversStat = (stat: string, other: string): boolean =>
  stat === other ||
  other.startsWith(`${stat}.`) ||
  (stat === 'combat' && /^(strike|dodge|wound)\b/.test(other)) ||
  (stat === 'amb' && other.startsWith('mod.'))

const toWords = (text: string): string =>
  ` ${text
    .split(/[\s:(),/–-]+/)
    .map(normalizeName)
    .filter(Boolean)
    .join(' ')} `

/** The name of the built-in source that one of `labels` names, if it changes a stat that `effects` change. */
export function findDuplicatedSource(
  context: ConversionContext,
  labels: string[],
  effects: readonly Effect[],
): string | undefined {
  const [changes, labelWords] = [listChanges(effects), labels.map(toWords)]
  const sources = listSources(context).filter(
    (source) =>
      labelWords.some((words) => words.includes(toWords(removeQualifier(source.name)))) &&
      listChanges(source.effects).some(({ stat, kind }) =>
        changes.some((each) => each.kind === kind && (coversStat(stat, each.stat) || coversStat(each.stat, stat))),
      ),
  )
  return maxBy(sources, ({ name }) => name.length)?.name
}

/** The name of the trait of `entry`, or its own, whose effects change its bonus to the Modifier of `attribute`. */
export function findModifierSource(
  context: ConversionContext,
  entry: EntryOf<'transformation'>,
  pick: TransformationPick,
  attribute: Attribute,
): string | undefined {
  if (!isBuiltIn(entry)) return undefined
  return listTraitSources(context, entry, pick).find(({ effects }) =>
    listChanges(effects).some(({ stat }) => stat === `mod.${attribute}` || (stat === 'amb' && entry.amb?.[attribute])),
  )?.name
}
