// What a Transformation needs, and what it gives while it is on.
import { clamp, sum, sumBy, uniq } from 'es-toolkit'
import type { State } from '@shared/dbu/character'
import type { Attribute } from '@shared/dbu/constants'
import type { Flag } from '@shared/dbu/effects/constants'
import type { Amount, Aspect, EntryOf } from '@shared/dbu/entries'
import type { DbuReader } from '../context'
import { declaresFlag } from '../effects/entry-effects'
import { matchesRace, describeRequirement, type Capabilities } from './capabilities'

export type AvailableTransformation = Capabilities['transformations'][number]

/** The flags that an Aspect gives to its own Transformation, whether or not that is on. */
type AspectFlag = Extract<
  Flag,
  | 'bursting'
  | 'difficult'
  | 'exhausting'
  | 'limited'
  | 'longTransformation'
  | 'natural'
  | 'peaked'
  | 'rampaging'
  | 'scaling'
  | 'transcendent'
>

/** The Aspect that Control takes away. */
const STRAINING = 'aspect:straining'

export const isForm = ({ entry }: AvailableTransformation): boolean =>
  entry.type === 'alternate-form' || entry.type === 'legendary-form'
export const isManifested = ({ entry }: AvailableTransformation): boolean => entry.type === 'manifested-power'
/** TRF-4: a Transcended Enhancement takes the Form slot. */
export const getSlot = (transformation: AvailableTransformation): 'form' | 'enhancement' =>
  isForm(transformation) || isTranscended(transformation) ? 'form' : 'enhancement'

export const isVariantOf = ({ entry }: AvailableTransformation, original: AvailableTransformation): boolean =>
  entry.variantOf !== undefined && original.lineage.includes(entry.variantOf)

export const findTransformation = (
  capabilities: Capabilities,
  id: string | null | undefined,
): AvailableTransformation | undefined =>
  id ? capabilities.transformations.find(({ entry }) => entry.id === id) : undefined

const getValueAtGrade = (value: number | number[], { pick }: AvailableTransformation): number =>
  Array.isArray(value) ? (value[Math.min(pick.grade ?? 1, value.length) - 1] ?? 0) : value

const getBaseFormId = ({ entry, pick }: AvailableTransformation): string | undefined =>
  entry.evolves === 'any' ? pick.base : entry.evolves

function findBaseForm(
  capabilities: Capabilities,
  transformation: AvailableTransformation,
): AvailableTransformation | undefined {
  const id = getBaseFormId(transformation)
  return id
    ? (findTransformation(capabilities, id) ?? capabilities.transformations.find(({ lineage }) => lineage.includes(id)))
    : undefined
}

/** An Evolved Stage adds to the Form under it: these are the Form, then the Stage. */
export function getLayers(
  capabilities: Capabilities,
  transformation: AvailableTransformation,
): AvailableTransformation[] {
  const layers = [transformation]
  for (
    let base = findBaseForm(capabilities, transformation);
    base && !layers.includes(base);
    base = findBaseForm(capabilities, base)
  )
    layers.unshift(base)
  return layers
}

export const getRequiredTier = (capabilities: Capabilities, transformation: AvailableTransformation): number =>
  getLayers(capabilities, transformation).reduce(
    (below, { entry }) => Math.max(entry.tier, below + (entry.tierAbove ?? 0)),
    0,
  )

/** Why it cannot be used. */
export function findRestriction(
  reader: DbuReader,
  capabilities: Capabilities,
  transformation: AvailableTransformation,
  tier: number,
): string | null {
  const layers = getLayers(capabilities, transformation)
  const raceBarred = layers.find((layer) => layer.raceBarred)?.raceBarred
  if (raceBarred) return raceBarred
  const { requires } = transformation.entry
  if (!transformation.anyRace && requires.kind !== 'other' && !matchesRace(reader, requires, capabilities.races))
    return describeRequirement(reader, requires)
  if (transformation.entry.evolves && layers.length === 1)
    return `Needs ${reader.findEntry(getBaseFormId(transformation) ?? '')?.name ?? 'a Form to evolve'}`
  const needed = getRequiredTier(capabilities, transformation)
  return tier < needed ? `Needs Tier of Power ${needed}` : null
}

function getRemainingAspects(
  transformation: AvailableTransformation,
  layer: AvailableTransformation,
): AvailableTransformation['aspects'] {
  const removedIds = [...transformation.removedAspects, ...layer.removedAspects]
  return removedIds.length === 0
    ? layer.aspects
    : layer.aspects.filter(({ aspect }) => !removedIds.includes(aspect.id ?? ''))
}

export function getAspects(capabilities: Capabilities, transformation: AvailableTransformation): Aspect[] {
  const layers = getLayers(capabilities, transformation)
  const declared = layers.flatMap((layer) =>
    getRemainingAspects(transformation, layer).map(({ aspect }) =>
      aspect.level === 'grade' ? { ...aspect, level: layer.pick.grade ?? 1 } : aspect,
    ),
  )
  const changedIds = listAspectChanges(capabilities, layers).map(({ entry }) => entry.id)
  if (changedIds.length === 0) return declared
  const changed = listActiveAspects(capabilities, transformation)
    .filter(({ entry }) => changedIds.includes(entry.id))
    .map(({ entry, level, optionIds }) => ({
      id: entry.id,
      ...(level > 1 && { level }),
      ...(optionIds.length > 0 && { of: optionIds }),
    }))
  return [...declared.filter(({ id = '' }) => !changedIds.includes(id)), ...changed]
}

type AspectChange = NonNullable<Capabilities['aspectChanges']>[number]

const listAspectChanges = ({ aspectChanges = [] }: Capabilities, layers: AvailableTransformation[]): AspectChange[] =>
  aspectChanges.filter(({ transformationId }) => layers.some(({ entry }) => entry.id === transformationId))

/** Levels add up, and a removal prevails, so the order of `changes` does not matter. */
function applyAspectChanges(aspects: ActiveAspect[], changes: AspectChange[]): ActiveAspect[] {
  return uniq([...aspects, ...changes].map(({ entry }) => entry)).flatMap((entry) => {
    const { level: baseLevel = 0, optionIds = [] } = aspects.find((each) => each.entry === entry) ?? {}
    const ownChanges = changes.filter((each) => each.entry === entry)
    const isGained = ownChanges.some(({ levels }) => levels === undefined)
    const level = Math.max(baseLevel, Number(isGained)) + sumBy(ownChanges, ({ levels = 0 }) => levels)
    if (level <= 0 || ownChanges.some(({ levels }) => levels === 0)) return []
    return { entry, level, optionIds: [...optionIds, ...ownChanges.flatMap(({ option }) => option ?? [])] }
  })
}

export interface ActiveAspect {
  entry: EntryOf<'aspect'>
  /** 1 for an Aspect without a number. */
  level: number
  optionIds: string[]
}

/** The Aspects of all its layers, each once. */
export function listActiveAspects(capabilities: Capabilities, transformation: AvailableTransformation): ActiveAspect[] {
  const aspects: ActiveAspect[] = []
  const layers = getLayers(capabilities, transformation)
  for (const layer of layers) {
    for (const { aspect, entry } of getRemainingAspects(transformation, layer)) {
      if (!entry || (entry.id === STRAINING && transformation.improvements.includes('control'))) continue
      const level =
        aspect.level === 'grade' ? (layer.pick.grade ?? 1) : typeof aspect.level === 'number' ? aspect.level : 1
      const existing = aspects.find((each) => each.entry === entry)
      if (existing) {
        existing.level = entry.addsLevels ? existing.level + level : Math.max(existing.level, level)
        existing.optionIds = [...existing.optionIds, ...(aspect.of ?? [])]
      } else if (level > 0) aspects.push({ entry, level, optionIds: aspect.of ?? [] })
    }
  }
  const changes = listAspectChanges(capabilities, layers)
  return changes.length > 0 ? applyAspectChanges(aspects, changes) : aspects
}

/** The level of the Aspect that has `flag`, or 0 if the Transformation has none. */
export function getAspectLevel(
  capabilities: Capabilities,
  transformation: AvailableTransformation,
  flag: AspectFlag,
): number {
  if (transformation.aspects.length === 0 && !transformation.entry.evolves && !capabilities.aspectChanges?.length)
    return 0
  return listActiveAspects(capabilities, transformation).find(({ entry }) => declaresFlag(entry, flag))?.level ?? 0
}

/** The Tiers by which the Scaling Aspect raises `transformation`. */
export function getScaling(capabilities: Capabilities, transformation: AvailableTransformation): number {
  const level = getAspectLevel(capabilities, transformation, 'scaling')
  return level && clamp((capabilities.tier ?? 0) - getRequiredTier(capabilities, transformation), 0, level)
}

/** The Masteries that count. Surpass counts as the one that makes a Transformation Mastered. */
export function getMastery(
  capabilities: Capabilities,
  transformation: AvailableTransformation,
): { count: number; mastered: boolean } {
  const needed = 1 + getAspectLevel(capabilities, transformation, 'difficult')
  const count = Math.max(transformation.mastery, transformation.improvements.includes('surpass') ? needed : 0)
  return { count, mastered: count >= needed }
}

/** Null where no Stress Test is needed. */
export function getStressRequirement(
  capabilities: Capabilities,
  transformation: AvailableTransformation,
): number | null {
  if (isManifested(transformation) || getAspectLevel(capabilities, transformation, 'natural')) return null
  const getLayerRequirement = (layer: AvailableTransformation): number =>
    layer.entry.stress === 'varies' ? (layer.pick.stress ?? 0) : getValueAtGrade(layer.entry.stress ?? 0, layer)
  return Math.max(
    0,
    sum(getLayers(capabilities, transformation).map(getLayerRequirement)) +
      2 * getScaling(capabilities, transformation) -
      (transformation.improvements.includes('control') ? 2 : 0),
  )
}

/** The requirement for being in all of these at once: the highest, and half of each other. */
export function getCombinedStressRequirement(
  capabilities: Capabilities,
  stack: readonly AvailableTransformation[],
): number | null {
  const [highest, ...others] = stack
    .flatMap((transformation) => getStressRequirement(capabilities, transformation) ?? [])
    .sort((a, b) => b - a)
  return highest === undefined ? null : highest + sum(others.map((stress) => Math.floor(stress / 2)))
}

/** The Form and the Enhancement that are on. */
export const getActiveTransformations = (capabilities: Capabilities, state: State): AvailableTransformation[] =>
  (['form', 'enhancement'] as const).flatMap((slot) => {
    const transformation = findTransformation(capabilities, state[slot])
    return transformation &&
      !transformation.raceBarred &&
      !isManifested(transformation) &&
      getSlot(transformation) === slot
      ? [transformation]
      : []
  })

export const getTransformationStacks = (transformation: AvailableTransformation): number =>
  isManifested(transformation) ? (transformation.pick.stacks ?? 1) : 1

/** The Attribute Modifier Bonus of one stack of `layer`, at its Grade. */
export function getAttributeBonus(layer: AvailableTransformation, attribute: Attribute): Amount | undefined {
  const bonus = layer.entry.amb?.[attribute]
  return bonus && { amount: getValueAtGrade(bonus.amount, layer), scale: bonus.scale }
}

/** The level of the Aspect that has `flag`, without the Aspects of a Form under it. */
function getOwnAspectLevel(transformation: AvailableTransformation, flag: AspectFlag): number {
  const aspects = getRemainingAspects(transformation, transformation)
  const aspect = aspects.find(({ entry }) => entry && declaresFlag(entry, flag))?.aspect
  return typeof aspect?.level === 'number' ? aspect.level : Number(aspect !== undefined)
}

/** TRF-4: one Mastery beyond Full. */
export const isTranscended = (transformation: AvailableTransformation): boolean =>
  transformation.mastery > 1 &&
  getOwnAspectLevel(transformation, 'transcendent') > 0 &&
  transformation.mastery > 1 + getOwnAspectLevel(transformation, 'difficult')

/** POS-8: nothing that the Host has access to Rampages. */
export const isRampaging = (capabilities: Capabilities, transformation: AvailableTransformation): boolean =>
  getAspectLevel(capabilities, transformation, 'rampaging') > 0 &&
  !getLayers(capabilities, transformation).some(
    (layer) =>
      layer.aspects.some(({ entry }) => entry && declaresFlag(entry, 'rampaging')) &&
      capabilities.host?.transformations.some((theirs) => theirs.lineage.at(-1) === layer.lineage.at(-1)),
  )

export function formatRampageTarget(
  capabilities: Capabilities,
  entered: readonly AvailableTransformation[],
): string | null {
  const levels = entered
    .filter((transformation) => isRampaging(capabilities, transformation))
    .map((transformation) => getAspectLevel(capabilities, transformation, 'rampaging'))
  return levels.length === 0 ? null : Math.max(...levels) > 1 ? 'whoever is nearest' : 'the nearest Opponent'
}
