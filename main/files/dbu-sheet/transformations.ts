// Converts a character's Transformations.
import { range, uniq } from 'es-toolkit'
import type { State, TransformationPick } from '@shared/dbu/character'
import { ATTRIBUTE_NAMES } from '@shared/dbu/constants'
import type { EntryOf } from '@shared/dbu/entries'
import { getSlot, isTranscended, type AvailableTransformation } from '../../rules/dbu/derive/transformations'
import { findAttribute, removeQualifier } from './catalog'
import { convertNotes, resolveEntry, type ConversionContext } from './context'
import { findModifierSource } from './duplicates'
import { convertNotedOptions, convertOptions } from './options'
import type { SheetCharacter } from './schema'
import { addBeastTraits } from './trait-picks'

type Row = SheetCharacter['transformations'][number]
type Entry = EntryOf<'transformation'>
type TransformationState = Pick<State, 'form' | 'enhancement' | 'unlockedTransformationIds' | 'resources'>

const MAX_MASTERY = 10

/** `entry` at `mastery`, in the form that the rules on Transcendence read. */
const createMastered = ({ catalog }: ConversionContext, entry: Entry, mastery: number): AvailableTransformation => ({
  ...{ entry, mastery, pick: { id: entry.id }, lineage: [entry.id] },
  ...{ options: undefined, from: null, improvements: [], removedAspects: [] },
  aspects: (entry.aspects ?? []).map((aspect) => {
    const aspectEntry = catalog.findById(aspect.id ?? '')
    return { aspect, entry: aspectEntry?.kind === 'aspect' ? aspectEntry : undefined }
  }),
})

/** TRF-4: Transcendence is a flag in DBU-Sheet, and one Mastery beyond Full in Amalgam. */
function convertMastery(context: ConversionContext, row: Row, entry: Entry): number {
  const { tracker } = context
  const mastery = tracker.takeClamped(row, 'masteryLevel', 0, MAX_MASTERY)
  const findTranscendedMastery = (): number | undefined =>
    range(mastery, MAX_MASTERY + 1).find((count) => isTranscended(createMastered(context, entry, count)))
  return tracker.mapValue(row, 'transcended', (isSet) => (isSet ? findTranscendedMastery() : undefined)) ?? mastery
}

/** The Aspects that Mastery has removed. One that `customAspects` adds back has only changed its level. */
function convertRemovedAspects({ tracker, catalog }: ConversionContext, row: Row, entry: Entry): string[] {
  const findAspect = (label: string): EntryOf<'aspect'> | undefined =>
    catalog.findEntry('aspect', removeQualifier(label))
  const addedAspects = row.customAspects.map(findAspect)
  return tracker.mapItems(row.removedAspects, (label) => {
    const aspect = findAspect(label)
    const isRemoved = aspect?.removable && !addedAspects.includes(aspect)
    return isRemoved ? entry.aspects?.find(({ id }) => id === aspect.id)?.id : undefined
  })
}

/** Adds `bonuses` to `pick.amb`, except those that an effect of `entry` gives: they stay unconsumed. */
function addModifierBonuses(
  context: ConversionContext,
  entry: Entry,
  pick: TransformationPick,
  bonuses: Record<string, number>,
  multiplier: number,
): void {
  context.tracker.mapItems(bonuses, (amount, name) => {
    const attribute = findAttribute(name)
    if (!attribute || !amount) return attribute
    const sourceName = findModifierSource(context, entry, pick, attribute)
    if (sourceName) {
      context.tracker.annotate(bonuses, `${ATTRIBUTE_NAMES[attribute]} left out, because Amalgam applies ${sourceName}`)
      return undefined
    }
    pick.amb = { ...pick.amb, [attribute]: (pick.amb?.[attribute] ?? 0) + amount * multiplier }
    return attribute
  })
}

function convertPick(context: ConversionContext, row: Row, entry: Entry): TransformationPick {
  const { tracker, catalog, homebrew } = context
  const maxStacks = entry.type !== 'manifested-power' ? 1 : homebrew.has(entry.id) ? (entry.maxStacks ?? 1) : 100
  const stacks = tracker.takeClamped(row, 'stacks', 1, maxStacks)
  const grade = tracker.takeClamped(row, 'grade', 1, 100)
  const mastery = convertMastery(context, row, entry)
  const removedAspects = mastery > 0 ? uniq(convertRemovedAspects(context, row, entry)) : []
  const base = tracker.mapValue(row, 'parentForm', (name) => catalog.findEntry('transformation', name ?? ''))
  const pick: TransformationPick = {
    id: entry.id,
    ...(stacks > 1 && { stacks }),
    ...(grade > 1 && { grade }),
    ...(mastery > 0 && { mastery }),
    ...(removedAspects.length > 0 && { removedAspects }),
    ...(base && { base: base.id }),
  }
  convertOptions(context, row.optionChoices, () => entry)
  convertNotedOptions(context, entry, row.notes)
  addModifierBonuses(context, entry, pick, row.customAmb, stacks)
  addModifierBonuses(context, entry, pick, row.flatAmb, 1)
  // A picked trait is always on, and of the Transformations only an Awakening is.
  if (entry.type === 'manifested-power')
    for (const names of Object.values(row.beastTraitChoices)) addBeastTraits(context, names)
  return pick
}

/** A mode that changes in play is an option in DBU-Sheet. In Amalgam it is a resource with the name of its trait. */
const listModeIds = ({ tracker, catalog }: ConversionContext, row: Row, entry: Entry): string[] =>
  Object.values(row.optionChoices).flatMap((names) =>
    tracker.mapItems(names, (name, index) => {
      const resource = tracker.isConsumed(names, index)
        ? undefined
        : catalog.findEntry('resource', removeQualifier(name))
      return entry.traits?.some((trait) => trait.name === resource?.name) ? resource?.id : undefined
    }),
  )

/** Returns the active Form, Enhancement, Grand Awakenings and modes. */
export function convertTransformations(context: ConversionContext): TransformationState {
  const { source, build, tracker } = context
  const state: TransformationState = { form: null, enhancement: null, unlockedTransformationIds: [], resources: {} }
  const activeRows: { row: Row; entry: Entry; slot: string; baseId: string | undefined }[] = []
  for (const row of source.transformations) {
    const entry = resolveEntry(context, 'transformation', row)
    convertNotes(context, row.name, row)
    tracker.consumeIfEqual(row, { stacks: 1, grade: 1 })
    if (!entry) continue
    const pick = convertPick(context, row, entry)
    build.transformations.push(pick)
    if (entry.traits?.some(({ by }) => by === 'grand-awakening') && tracker.takeValue(row, 'grandAwakeningActive'))
      state.unlockedTransformationIds.push(entry.id)
    if (entry.type === 'manifested-power' || !tracker.takeValue(row, 'active')) continue
    for (const id of listModeIds(context, row, entry)) state.resources[id] = 1
    const slot = getSlot(createMastered(context, entry, pick.mastery ?? 0))
    activeRows.push({ row, entry, slot, baseId: entry.evolves === 'any' ? pick.base : entry.evolves })
  }

  for (const slot of ['form', 'enhancement'] as const) {
    const candidates = activeRows.filter((each) => each.slot === slot)
    // An Evolved Stage includes the Form under it.
    const selected = candidates.findLast(({ entry }) => entry.evolves) ?? candidates[0]
    state[slot] = selected?.entry.id ?? null
    for (const { row, entry } of candidates) {
      if (entry !== selected?.entry && entry.id !== selected?.baseId)
        tracker.annotate(row, 'was on too, but only one of its kind can be')
    }
  }
  return state
}
