// A library entry in words: its fields, and its effects under their options and sub-traits.
import { ATTRIBUTE_NAMES, SAVE_NAMES } from '@shared/dbu/constants'
import { formatAmount, formatAspect, formatChoiceTerms } from '@shared/dbu/describe'
import { toEffectId, type Effect } from '@shared/dbu/effects/schema'
import type { EffectPreview, EffectText } from '@shared/dbu/effects/views'
import { listAllEffects, type DbuEntry, type EntryOf, type TransformationTrait } from '@shared/dbu/entries'
import { MANEUVER_TYPE_NAMES } from '@shared/dbu/maneuvers/constants'
import { listManeuverDetails } from '@shared/dbu/maneuvers/describe'
import { isGearEntry, listGearDetails } from '@shared/dbu/gear/describe'
import type { EntryDescription } from '@shared/dbu/views'
import { throwRuleViolation } from '@shared/errors'
import { capitalizeText, formatCount, formatSignedNumber, getKeys } from '@shared/text'
import type { DbuReader } from '../context'
import { toManeuver } from '../derive/maneuver-access'
import { formatLimit } from '../effects/format/adjustment'
import { listEffectErrors } from '../effects/check-entry'
import type { EntryLookup } from '../effects/format/context'
import { formatEffect, formatMaxStacks, getAutomation } from '../effects/format/effect'
import { listPartDetails } from './part-description'

type Detail = string | false | 0 | undefined

/** Returns true if the rulebook has effects that `entry` lacks, as it does for each built-in entry of the older edition. */
export const isPartialEntry = ({ library }: EntryLookup, { id, isPartial, editionId }: DbuEntry): boolean =>
  isPartial ?? (editionId !== undefined && library.has(id))

const MINION_TAG_DETAILS = { free: 'A Minion has its own uses', barred: 'A Minion cannot use it' }

/** Such as "Standard, 2 Actions, once a round". */
export function formatAbilityUse(entry: EntryOf<'ability'>): string {
  const { type, actions, limit = {} } = toManeuver(entry)
  const cost = actions > 0 && formatCount(actions, type === 'counter' ? 'Counter Action' : 'Action')
  return [MANEUVER_TYPE_NAMES[type], cost, formatLimit(limit)].filter(Boolean).join(', ')
}

/** What unlocks a sub-trait, such as "Mastery 2". */
export function formatUnlock({ by = '', at }: TransformationTrait): string {
  if (by === 'stacks') return formatCount(at ?? 1, 'stack')
  return `${by.split('-').map(capitalizeText).join(' ')}${at ? ` ${at}` : ''}`
}

function listTransformationDetails(entry: EntryOf<'transformation'>): Detail[] {
  const { amb = {}, stress } = entry
  const bonuses = getKeys(amb).map((key) => {
    const amounts = [amb[key]?.amount ?? 0]
      .flat()
      .map((amount) => formatAmount({ amount, scale: amb[key]?.scale ?? 'flat' }))
    return `${key} +${amounts.join(' / ')}`
  })
  return [
    bonuses.length && `Attribute Modifier Bonus: ${bonuses.join(', ')}`,
    entry.ambVaries && 'Attribute Modifier Bonus: chosen in the builder',
    stress !== undefined && stress !== 'varies' && `Stress Test ${[stress].flat().join(' / ')}`,
    stress === 'varies' && 'Stress Test: typed in the builder',
    entry.evolves && 'An Evolved Stage: it adds to the Form under it',
    entry.line && `Stage ${entry.stage ?? 1} of ${entry.line}`,
    (entry.maxStacks ?? 1) > 1 && `Up to ${entry.maxStacks} stacks`,
    entry.masteries && formatCount(entry.masteries, 'Mastery', 'Masteries'),
  ]
}

const listRaceDetails = (entry: EntryOf<'race'>): Detail[] => [
  `Racial Life Modifier ${entry.lifeModifier}`,
  ...entry.increases.map(
    ({ amount, from }) =>
      `${formatSignedNumber(amount)} ${from.length > 3 ? 'to any Attribute' : from.map((key) => ATTRIBUTE_NAMES[key]).join(' or ')}`,
  ),
  `Racial save: ${entry.saves.from.map((save) => SAVE_NAMES[save]).join(entry.saves.pick > 1 ? ' and ' : ' or ')}`,
  formatCount(entry.skillRanks, 'Skill rank'),
  entry.subraces?.length && `Subraces: ${entry.subraces.map(({ name }) => name).join(', ')}`,
]

function listDetailsByKind(reader: DbuReader, entry: DbuEntry): Detail[] {
  const getName = (id: string): string => reader.findEntry(id)?.name ?? 'a deleted entry'
  if (isGearEntry(entry)) return listGearDetails(entry, getName)
  switch (entry.kind) {
    case 'transformation':
      return listTransformationDetails(entry)
    case 'race':
      return listRaceDetails(entry)
    case 'trait':
      return [entry.replaces && `Replaces ${getName(entry.replaces)}`]
    case 'factor':
      return [`Up to ${formatCount(entry.maxTraits, 'trait')} of this Factor, each in exchange for a Racial Trait`]
    case 'condition':
      return [entry.maxStacks > 1 && `Up to ${entry.maxStacks} ${entry.isState ? 'levels' : 'stacks'}`]
    case 'resource':
      return [
        entry.isMark && 'A mark: it is on one other character at a time',
        entry.maxStacks && `Up to ${formatMaxStacks(reader, entry.maxStacks, entry)}`,
        entry.parts?.length && `Each stack goes to one of ${entry.parts.map(getName).join(', ')}`,
      ]
    case 'maneuver':
      return listManeuverDetails(entry)
    case 'profile':
      return [entry.damage && `${capitalizeText(entry.damage)} damage`, ...listPartDetails(reader, entry)]
    case 'ability':
      return [`Costs ${entry.tp} TP`, formatAbilityUse(entry), entry.minionTag && MINION_TAG_DETAILS[entry.minionTag]]
    case 'advantage':
    case 'disadvantage':
      return [`TP for each rank: ${entry.tpPerRank.join(', ')}`, ...listPartDetails(reader, entry)]
    default:
      return []
  }
}

const toEffectText = (lookup: EntryLookup, entry: DbuEntry, effect: Effect): EffectText => ({
  id: toEffectId(entry.id, effect.id),
  automation: getAutomation(effect),
  text: formatEffect(lookup, effect, entry),
})

const toEffectTexts = (lookup: EntryLookup, entry: DbuEntry, effects: readonly Effect[] = []): EffectText[] =>
  effects.map((effect) => toEffectText(lookup, entry, effect))

/** The effects of `entry` itself, of each of its options and of each of its sub-traits. */
export const listEffectGroups = (lookup: EntryLookup, entry: DbuEntry): EntryDescription['groups'] => [
  ...(entry.effects?.length ? [{ heading: null, effects: toEffectTexts(lookup, entry, entry.effects) }] : []),
  ...(entry.options ?? []).flatMap(({ label, choices }) =>
    choices.map(({ id, name, effects, tp, prerequisites }) => ({
      heading: `${label}: ${name}${formatChoiceTerms({ tp, prerequisites })}`,
      optionId: id,
      effects: toEffectTexts(lookup, entry, effects),
    })),
  ),
  ...(('traits' in entry && entry.traits) || []).map((trait) => ({
    heading: trait.by ? `${trait.name} (${formatUnlock(trait)})` : trait.name,
    effects: toEffectTexts(lookup, entry, trait.effects),
  })),
]

function listAspectGroups(reader: DbuReader, entry: DbuEntry): EntryDescription['groups'] {
  return (('aspects' in entry && entry.aspects) || []).map((aspect) => {
    const aspectEntry = aspect.id ? reader.findEntry(aspect.id) : undefined
    const effects = aspectEntry ? filterAspectEffects(aspectEntry, aspect.of ?? []) : []
    return {
      heading: `Aspect: ${formatAspect(aspect, (id) => reader.findEntry(id)?.name)}`,
      effects: aspectEntry ? toEffectTexts(reader, aspectEntry, effects) : [],
    }
  })
}

/** Omits the effects of the Aspect's other options, such as the saves that its Transformation does not enhance. */
export const filterAspectEffects = ({ id, effects = [] }: DbuEntry, optionIds: readonly string[]): Effect[] =>
  effects.filter(
    ({ when = [] }) =>
      !when.some((test) => 'has' in test && test.has === id && test.option && !optionIds.includes(test.option)),
  )

export function describeEntry(reader: DbuReader, id: string): EntryDescription {
  const entry = reader.findEntry(id) ?? throwRuleViolation('That entry is not in the library.')
  const details: Detail[] = [
    entry.editionId && 'From the edition before 0.9.3',
    entry.prerequisites && `Prerequisites: ${entry.prerequisites}`,
    'kp' in entry && entry.kp && `Costs ${formatAmount(entry.kp)} Ki`,
    'kpVaries' in entry && entry.kpVaries && 'The Ki cost varies',
    ...listDetailsByKind(reader, entry),
  ]
  return {
    details: details.filter((detail) => typeof detail === 'string').filter(Boolean),
    groups: [...listEffectGroups(reader, entry), ...listAspectGroups(reader, entry)],
    isPartial: isPartialEntry(reader, entry),
  }
}

/** `entry` may be unsaved. */
export function previewEntry(reader: DbuReader, entry: DbuEntry): EffectPreview[] {
  const errors = listEffectErrors(reader, entry)
  return listAllEffects(entry).map((effect) => ({
    ...toEffectText(reader, entry, effect),
    error: errors.get(effect) ?? null,
  }))
}
