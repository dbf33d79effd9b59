// Converts the traits that a character has picked, swapped or switched off, and their options.
import { uniqBy } from 'es-toolkit'
import type { DbuEntry, EntryOf } from '@shared/dbu/entries'
import { NOT_IN_LIBRARY, addEffects, type ConversionContext } from './context'
import { createEffectDraft } from './effect-drafts'
import { convertOptions } from './options'
import { listOwnedEntries } from './owned-entries'

type Trait = EntryOf<'trait'>

const MAJIN_SECONDARIES = 'Secondary Traits (choose 4)'
const BEAST_TIERS = ['bestial', 'monstrous'] as const

/** Of several traits of one name in the same edition, that of `raceId` takes priority. */
function findTrait(
  { catalog, build }: ConversionContext,
  name: string,
  raceId: string | null = build.race,
): Trait | undefined {
  const traits = catalog.findAll(name).filter((entry) => entry.kind === 'trait')
  return traits.find(({ race, editionId }) => race === raceId && editionId === traits[0]?.editionId) ?? traits[0]
}

/** Returns the trait, or undefined if the Library has none of that name. */
function addTrait(context: ConversionContext, name: string, raceId?: string): Trait | undefined {
  const { source, build, tracker } = context
  const trait = findTrait(context, name, raceId)
  if (!trait) return undefined
  const isPrimary = tracker.mapItems(source.customPrimaryTraits, (each) => each === name || undefined).length > 0
  build.traits.push({ id: trait.id, ...(isPrimary && { primary: true }) })
  return trait
}

function dropTrait({ build }: ConversionContext, { id }: Trait): void {
  const isPicked = build.traits.some((pick) => pick.id === id)
  if (isPicked) build.traits = build.traits.filter((pick) => pick.id !== id)
  else if (!build.droppedTraits.includes(id)) build.droppedTraits.push(id)
}

/** A Factor Trait takes the tier of the trait that it replaces. */
function swapTrait(context: ConversionContext, trait: Trait | undefined, replaced: Trait | undefined): void {
  const { build } = context
  const replacedPick = build.traits.find(({ id }) => id === replaced?.id)
  const isPrimary = trait?.tier !== 'primary' && (replaced?.tier === 'primary' || replacedPick?.primary)
  // Derivation removes the trait that `replaces` names, if it comes with the race.
  if (replaced && (replacedPick || replaced.id !== trait?.replaces)) dropTrait(context, replaced)
  if (trait) build.traits.push({ id: trait.id, ...(isPrimary && { primary: true }) })
}

function convertFactors(context: ConversionContext): void {
  const { source, tracker, catalog } = context
  for (const selection of source.factorSelections) {
    const trait = tracker.mapValue(selection, 'factorTraitName', (name) => findTrait(context, name))
    const replaced = findTrait(context, selection.replacedTraitName)
    swapTrait(context, trait, replaced)
    if (!trait) tracker.annotate(selection, NOT_IN_LIBRARY)
    else if (replaced) tracker.consume(selection, 'replacedTraitName')
    if (trait?.factor && catalog.findEntry('factor', selection.factorName)?.id === trait.factor)
      tracker.consume(selection, 'factorName')
  }
  for (const row of source.factorTraits) {
    const trait = tracker.mapValue(row, 'name', (name) => findTrait(context, name))
    const replaced = trait && tracker.mapValue(row, 'replacesTraitName', (name) => findTrait(context, name))
    swapTrait(context, trait, replaced)
    if (!trait && row.name) tracker.annotate(row, NOT_IN_LIBRARY)
    tracker.consumeIfEqual(row, { maxStacks: 1 })
  }
}

function convertMajinSecondaries(context: ConversionContext): void {
  const { source, tracker } = context
  const choices = source.raceTraitOptionChoices
  const removedNames = [
    ...source.inactiveRaceTraitNames,
    ...source.factorSelections.map(({ replacedTraitName }) => replacedTraitName),
  ]
  for (const [key, names] of Object.entries(choices)) {
    if (key.split('::')[0] !== MAJIN_SECONDARIES) continue
    if (removedNames.includes(MAJIN_SECONDARIES))
      tracker.annotate(choices, 'a swap removed all four Secondary traits: in the builder, pick those meant to stay')
    else tracker.mapItems(names, (name) => addTrait(context, name))
  }
}

/** Where the kind of beast trait is an option of `owner`, picks the one that allows `traits`. */
function pickBeastOption({ build }: ConversionContext, owner: DbuEntry, traits: Trait[]): void {
  const stat = `${BEAST_TIERS.find((tier) => tier === traits[0]?.tier)}-traits`
  for (const group of owner.options ?? []) {
    const countAllowed = ({ effects = [] }: (typeof group.choices)[number]): number | undefined =>
      effects
        .flatMap(({ adjust = [] }) => adjust)
        .flatMap((part) => ('stats' in part && 'amount' in part && part.stats.join() === stat ? part.amount : []))[0]
    const choice = group.choices.find((each) => (countAllowed(each) ?? 0) >= traits.length)
    if (choice) (build.options[owner.id] ??= {})[group.id] ??= [choice.id]
  }
}

/** Adds the Bestial and Monstrous Traits in `names`, and returns them. */
export function addBeastTraits(context: ConversionContext, names: string[]): Trait[] {
  const traits = context.tracker.mapItems(names, (name) => {
    const trait = findTrait(context, name)
    return BEAST_TIERS.some((tier) => tier === trait?.tier) ? trait : undefined
  })
  context.build.traits = uniqBy([...context.build.traits, ...traits.map(({ id }) => ({ id }))], ({ id }) => id)
  return traits
}

/** A key is `Trait::Option::bestial#N`. DBU-Sheet keeps the picks of a trait or option that the character has lost. */
function convertBeastTraits(context: ConversionContext): void {
  const { source, tracker } = context
  const ownedIds = new Set(listOwnedEntries(context).map(({ id }) => id))
  for (const [key, names] of Object.entries(source.beastTraitChoices)) {
    const [traitName = '', optionName = '_'] = key.split('::')
    const owner = findTrait(context, traitName)
    const hasOption =
      optionName === '_' ||
      Object.entries(source.raceTraitOptionChoices).some(
        ([optionKey, optionNames]) => optionKey.startsWith(`${traitName}::`) && optionNames.includes(optionName),
      )
    if (!owner || names.length === 0) continue
    if (ownedIds.has(owner.id) && hasOption) pickBeastOption(context, owner, addBeastTraits(context, names))
    else tracker.annotate(source.beastTraitChoices, `the character lacks the trait or option for “${traitName}”`)
  }
}

export function convertTraits(context: ConversionContext): void {
  const { source, build, tracker, catalog } = context
  for (const row of source.customRaceTraits) {
    if (!tracker.mapValue(row, 'name', (name) => addTrait(context, name))) tracker.annotate(row, NOT_IN_LIBRARY)
    tracker.consumeIfEqual(row, { maxStacks: 1 })
  }
  convertMajinSecondaries(context)
  for (const trait of tracker.mapItems(source.inactiveRaceTraitNames, (name) => findTrait(context, name)))
    dropTrait(context, trait)
  convertFactors(context)
  tracker.mapItems(source.extraRaceTraits, (reference) => {
    const [traitName = '', raceName = ''] = reference.split('::').reverse()
    const raceId = catalog.findEntry('race', raceName)?.id
    const trait = addTrait(context, traitName, raceId)
    return raceName && !raceId ? undefined : trait
  })
  build.traits = uniqBy(build.traits, ({ id }) => id)
  convertOptions(
    context,
    source.raceTraitOptionChoices,
    (name) => findTrait(context, name) ?? catalog.findEntry('talent', name),
  )
  convertBeastTraits(context)
  tracker.mapItems(source.customFlawCompensation, (compensation, flaw) => {
    if (compensation !== 'racialLifeModifier') return undefined
    addEffects(context, `Flaw: ${flaw}`, [createEffectDraft([{ stats: ['life'], amount: 2, scale: 'PL' }])], true)
    return true
  })
}
