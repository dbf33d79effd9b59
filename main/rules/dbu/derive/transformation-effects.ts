// Which of a Transformation's effects are on: its traits, what it has unlocked, and its Aspects.
import { pickBy, uniqBy } from 'es-toolkit'
import type { Effect } from '@shared/dbu/effects/schema'
import type { TransformationTrait } from '@shared/dbu/entries'
import type { DbuReader } from '../context'
import { getChosenOptions } from '../effects/entry-effects'
import type { EffectSource, TransformationValues } from '../effects/owned-effect'
import { filterDuplicateCopies } from '../lineage'
import type { EffectCollector } from './effect-collector'
import type { Loadout } from './loadout'
import * as forms from './transformations'

type Transformation = forms.AvailableTransformation

/** One's own things always count, and are only flagged when they do not fit; borrowed ones must qualify (OSF-4). */
export const isQualified = (
  reader: DbuReader,
  { capabilities, tier }: Pick<Loadout, 'capabilities' | 'tier'>,
  transformation: Transformation,
): boolean => !transformation.lentBy || !forms.findRestriction(reader, capabilities, transformation, tier)

export function getTransformationValues(
  { capabilities }: Pick<Loadout, 'capabilities'>,
  transformation: Transformation,
): TransformationValues {
  const { entry, pick } = transformation
  const { count, mastered } = forms.getMastery(capabilities, transformation)
  const isPeaked = (each: Transformation): boolean => forms.getAspectLevel(capabilities, each, 'peaked') > 0
  const original = entry.evolves ? forms.getLayers(capabilities, transformation).at(-2) : undefined
  return {
    id: entry.id,
    grade: pick.grade ?? 1,
    stage: entry.stage ?? 0,
    mastery: count,
    isMastered: mastered || isPeaked(transformation),
    isOriginalMastered:
      original !== undefined && (forms.getMastery(capabilities, original).count > 0 || isPeaked(original)),
  }
}

/** TRF-2, TRF-4 to TRF-6. A Legendary Trait is always unlocked. */
export function isUnlocked(
  { capabilities, character }: Pick<Loadout, 'capabilities' | 'character'>,
  transformation: Transformation,
  { by, at = 1 }: TransformationTrait,
): boolean {
  switch (by) {
    case undefined:
    case 'legendary':
      return true
    case 'stacks':
      return forms.getTransformationStacks(transformation) >= at
    case 'grade':
      return (transformation.pick.grade ?? 1) >= at
    case 'mastery':
      return forms.getMastery(capabilities, transformation).count >= at
    case 'transcendent':
      return forms.isTranscended(transformation)
    case 'burst-limit':
    case 'grand-awakening':
      return character.state.unlockedTransformationIds.includes(transformation.entry.id)
    default:
      return false
  }
}

/** TRF-3: a Stage has the traits of the Stages below it, but not their Attribute Modifier Bonus or Aspects. */
const getLowerStages = ({ capabilities }: Loadout, { entry: { line, stage = 0 } }: Transformation): Transformation[] =>
  line
    ? capabilities.transformations.filter(
        ({ entry }) => entry.line === line && entry.stage !== undefined && entry.stage < stage,
      )
    : []

/** TRF-3: a Variant has the traits of its original in the same way, if the character has that. */
function listInheritedTransformations(loadout: Loadout, transformation: Transformation): Transformation[] {
  const originals = transformation.entry.variantOf
    ? loadout.capabilities.transformations.filter((each) => forms.isVariantOf(transformation, each))
    : []
  return [...originals, ...[transformation, ...originals].flatMap((each) => getLowerStages(loadout, each))]
}

/** The Transformations that are on, Manifested Powers included. Of an original and its copies, one counts. */
export const listActiveTransformations = (reader: DbuReader, loadout: Loadout): Transformation[] =>
  filterDuplicateCopies(
    reader,
    loadout.capabilities.transformations.filter((each) =>
      forms.isManifested(each) ? isQualified(reader, loadout, each) : loadout.entered.includes(each),
    ),
    forms.getTransformationStacks,
  )

const isPermanent = ({ permanent }: Effect): boolean => permanent === true

/** The picks in the option groups of trait `traitId`, or in those that belong to no trait. */
export const getTraitOptions = (
  { entry, options }: Transformation,
  traitId: string | undefined,
): Transformation['options'] =>
  options &&
  (pickBy(options, (_, groupId) =>
    (entry.options ?? []).some((group) => group.id === groupId && group.traitId === traitId),
  ) as Transformation['options'])

interface TraitScope {
  isOn: boolean
  /** The Transformation that is on and inherits these traits, if any. */
  inheritor: Transformation | undefined
  hasMasteryTraits: boolean
  /** TRF-3: the inherited traits that a Transformation which is on has replaced. */
  replacedIds: readonly string[]
}

/** TRF-1: while a Transformation is off, only its Legendary Trait and its permanent effects apply. */
function addTraits(
  collector: EffectCollector,
  loadout: Loadout,
  transformation: Transformation,
  { isOn, inheritor, hasMasteryTraits, replacedIds }: TraitScope,
): void {
  const { entry, from, lentBy, options } = transformation
  const source: EffectSource = {
    entry,
    label: entry.name,
    from,
    lentBy,
    stacks: forms.getTransformationStacks(transformation),
    transformation: {
      ...getTransformationValues(loadout, transformation),
      ...(inheritor && { inheritorId: inheritor.entry.id, stage: inheritor.entry.stage ?? 0 }),
    },
    optionIds: options && getChosenOptions(transformation).map(({ id }) => id),
  }
  const addChoices = (traitId: string | undefined, filter?: typeof isPermanent): void => {
    for (const { name, effects } of getChosenOptions({ entry, options: getTraitOptions(transformation, traitId) }))
      collector.add(effects, { ...source, label: `${entry.name}: ${name}` }, filter)
  }
  collector.add(entry.effects, source, isOn ? undefined : isPermanent)
  addChoices(undefined, isOn ? undefined : isPermanent)
  for (const trait of entry.traits ?? []) {
    const { id, by, name, effects } = trait
    if (!isUnlocked(loadout, transformation, trait) || (id && replacedIds.includes(id))) continue
    const filter = by === 'legendary' || (isOn && (by !== 'mastery' || hasMasteryTraits)) ? undefined : isPermanent
    collector.add(effects, by === 'legendary' ? { ...source, label: name } : source, filter)
    if (id) addChoices(id, filter)
  }
}

export function addTransformationEffects(
  reader: DbuReader,
  collector: EffectCollector,
  loadout: Loadout,
  active: readonly Transformation[],
): void {
  const { capabilities } = loadout
  const layers = active.flatMap((transformation) => forms.getLayers(capabilities, transformation))
  const inherited = layers.flatMap((layer) => listInheritedTransformations(loadout, layer))
  const inactive = filterDuplicateCopies(
    reader,
    capabilities.transformations.filter((each) => !forms.isManifested(each) && isQualified(reader, loadout, each)),
    forms.getTransformationStacks,
  )
  const replacedIds = [...layers, ...inherited].flatMap((each) =>
    (each.entry.traits ?? []).flatMap((trait) =>
      trait.replaces && isUnlocked(loadout, each, trait) ? trait.replaces : [],
    ),
  )
  // An original and its copy give their traits once, and one that is on takes precedence.
  for (const transformation of uniqBy([...layers, ...inherited, ...inactive], ({ lineage }) =>
    String(lineage.at(-1)),
  )) {
    const isLayer = layers.includes(transformation)
    const inheritor = isLayer
      ? undefined
      : layers.find((layer) => listInheritedTransformations(loadout, layer).includes(transformation))
    const isOn = isLayer || inheritor !== undefined
    // TRF-4: a lower Stage's Mastery Trait reaches a higher Stage only if that is Mastered too.
    const hasMasteryTraits = !inheritor || forms.getMastery(capabilities, inheritor).count > 0
    // A Variant's Grade is the one that its original's traits read.
    const grade = inheritor && forms.isVariantOf(inheritor, transformation) ? inheritor.pick.grade : undefined
    addTraits(
      collector,
      loadout,
      grade ? { ...transformation, pick: { ...transformation.pick, grade } } : transformation,
      {
        isOn,
        inheritor,
        hasMasteryTraits,
        replacedIds: isOn ? replacedIds : [],
      },
    )
  }
  for (const layer of layers) collector.markPresent(layer.entry, Object.values(layer.options ?? {}).flat())
}
