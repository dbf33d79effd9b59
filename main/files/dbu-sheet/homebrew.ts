// Converts a DBU-Sheet homebrew definition to Library entries.
import type { Effect } from '@shared/dbu/effects/schema'
import type { DbuEntry, EntryOf } from '@shared/dbu/entries'
import { ATTRIBUTES, SAVES } from '@shared/dbu/constants'
import { LIMITS } from '@shared/limits'
import { capitalizeText } from '@shared/text'
import { formatEffect } from '../../rules/dbu/effects/format/effect'
import type { HomebrewContext } from './automation-conditions'
import { convertAutomations } from './automations'
import { createStableId, findAttribute, type Catalog } from './catalog'
import { convertStats, createEffectDraft, createExpression, createStatEffect, finalizeEffects } from './effect-drafts'
import { convertAccessory, convertApparelQuality, convertBasicItem, convertWeaponQuality } from './homebrew-gear'
import { convertAbility, convertTechniquePart } from './homebrew-powers'
import type { SheetHomebrew } from './homebrew-schema'
import { convertRequirement, convertTransformation } from './homebrew-transformation'
import { formatValue } from './labels'
import { consumeTimestamps } from './metadata'
import { convertPrerequisites } from './prerequisites'
import { ValueTracker } from './tracker'

export interface EntryWithNote {
  entry: DbuEntry
  paragraphs: string[]
}

export interface ConvertedHomebrew extends EntryWithNote {
  /** A race's own traits, a Factor Trait's Factor, and the resources that the effects read. */
  relatedEntries: EntryWithNote[]
  /** What the definition gives a character who lists it in `homebrewSelections`. */
  selectionEffects: Effect[]
}

type EntryData<Entry = DbuEntry> = Entry extends DbuEntry ? Omit<Entry, 'id' | 'name'> : never

const MAX_INCREASES = 7
const MAX_STACKS = 100
const MAX_FACTOR_TRAITS = 100

function convertRace(tracker: ValueTracker, { raceData: data }: SheetHomebrew): EntryData<EntryOf<'race'>> {
  const fixed = tracker.mapItems(data.fixedAttributeIncreases, (amount, name) => {
    const attribute = findAttribute(name)
    return attribute && amount !== 0 ? { amount, from: [attribute] } : undefined
  })
  const chosen = tracker.mapItems(data.choiceAmounts, (amount, index) =>
    fixed.length + Number(index) < MAX_INCREASES ? { amount, from: ATTRIBUTES } : undefined,
  )
  const listedSaves = tracker.mapItems(data.savingThrows, (name) => SAVES.find((save) => save === name))
  const saves = SAVES.filter((save) => listedSaves.includes(save))
  return {
    kind: 'race',
    lifeModifier: tracker.takeValue(data, 'racialLifeModifier'),
    increases: [...fixed, ...chosen],
    saves: { pick: saves.length, from: saves },
    skillRanks: tracker.takeClamped(data, 'skillRanks', 0),
  }
}

const convertRaceTraits = (context: HomebrewContext, { raceData }: SheetHomebrew, raceId: string): EntryWithNote[] => {
  const { tracker } = context
  return raceData.traits.map((trait, index) => ({
    entry: {
      id: createStableId(`${raceId} trait ${index}`),
      name: tracker.takeValue(trait, 'name').trim() || `Unnamed trait ${index + 1}`,
      kind: 'trait',
      race: raceId,
      tier:
        tracker.mapValue(trait, 'tier', (name) => (['primary', 'secondary'] as const).find((tier) => tier === name)) ??
        'secondary',
      effects: convertAutomations(context, trait.automations),
    },
    paragraphs: [tracker.takeValue(trait, 'description')],
  }))
}

function convertCondition(tracker: ValueTracker, { conditionData: data }: SheetHomebrew): EntryData {
  const penalty = createExpression(-data.penaltyPerStack || 0, data.tierScaling)
  const { effects, isComplete } = convertStats(tracker, data.affectedStats, penalty && { ...penalty, per: ['stacks'] })
  if (isComplete) tracker.consume(data, 'penaltyPerStack', 'tierScaling')
  return { kind: 'condition', maxStacks: tracker.takeClamped(data, 'maxStacks', 1, MAX_STACKS), effects }
}

/** A State's level is its stack count. A trait starts at its own level, and scales with the current one. */
function convertState(tracker: ValueTracker, { stateData: data }: SheetHomebrew): EntryData {
  const effects = data.traits.flatMap((trait) => {
    const when = trait.level > 1 ? [{ value: 'stacks', min: trait.level }] : []
    const bonus = createExpression(trait.coefficientPerLevel, trait.tierScaling)
    const converted = convertStats(tracker, trait.affectedStats, bonus, (statName, expression) =>
      createStatEffect(statName, { ...expression, per: ['stacks'] }, when),
    )
    if (converted.isComplete) tracker.consume(trait, 'coefficientPerLevel', 'tierScaling')
    if (tracker.takeValue(trait, 'ignoresHealthThresholdPenalties'))
      converted.effects.push(createEffectDraft([{ flag: 'ignoresThresholdPenalties' }], when))
    if (converted.effects.length > 0) tracker.takeClamped(trait, 'level', 1)
    return converted.effects
  })
  return { kind: 'condition', isState: true, maxStacks: tracker.takeClamped(data, 'maxLevel', 1, MAX_STACKS), effects }
}

/** In DBU-Sheet, each homebrew Factor Trait is the only trait of a Factor of its name. */
const createFactor = (
  { tracker, catalog }: HomebrewContext,
  { name, factorData: data }: SheetHomebrew,
  traitId: string,
): EntryOf<'factor'> => ({
  id: createStableId(`${traitId} factor`),
  name,
  kind: 'factor',
  requires: convertRequirement(tracker.takeValue(data, 'racialRequirement')?.trim() ?? '', catalog),
  maxTraits: tracker.takeClamped(data, 'maxFactor', 1, MAX_FACTOR_TRAITS),
})

/** Undefined for a category that has no kind of entry in Amalgam. */
function convertCategory(
  context: HomebrewContext,
  source: SheetHomebrew,
  id: string,
  paragraphs: string[],
): EntryData | undefined {
  const { tracker, catalog } = context
  switch (source.category) {
    case 'talent': {
      const category = capitalizeText(formatValue('category', tracker.takeValue(source.talentData, 'category')))
      return {
        kind: 'talent',
        ...(category && { category: category.slice(0, LIMITS.nameLength) }),
        ...convertPrerequisites(tracker, source.talentData, 'prerequisitesText'),
      }
    }
    case 'racialTrait':
      return { kind: 'trait', tier: 'secondary' }
    case 'factorTrait': {
      const { factorData: data } = source
      const replaced = tracker.mapValue(data, 'mustReplaceTraitName', (name) => catalog.findEntry('trait', name))
      return {
        kind: 'trait',
        tier: replaced?.tier === 'primary' ? 'primary' : 'secondary',
        ...(replaced && { replaces: replaced.id }),
        ...convertPrerequisites(tracker, data, 'prerequisiteText'),
      }
    }
    case 'race':
      return convertRace(tracker, source)
    case 'condition':
      return convertCondition(tracker, source)
    case 'state':
      return convertState(tracker, source)
    case 'transformation':
    case 'enhancement':
    case 'form':
      return {
        ...convertTransformation(context, source, paragraphs),
        ...convertPrerequisites(tracker, source.transformationData, 'prerequisiteText'),
      }
    case 'uniqueAbility':
      return {
        ...convertAbility(tracker, source, id),
        ...convertPrerequisites(tracker, source.uniqueAbilityData, 'prerequisites'),
      }
    case 'signatureModifier':
      return {
        ...convertTechniquePart(tracker, source),
        ...convertPrerequisites(tracker, source.sigModifierData, 'requirement'),
      }
    case 'weaponQuality':
      return {
        ...convertWeaponQuality(tracker, source.weaponQualityData),
        ...convertPrerequisites(tracker, source.weaponQualityData, 'prerequisites'),
      }
    case 'apparelQuality':
      return {
        ...convertApparelQuality(tracker, source.apparelQualityData),
        ...convertPrerequisites(tracker, source.apparelQualityData, 'prerequisites'),
      }
    case 'accessory':
      return convertAccessory(tracker, source.accessoryData)
    case 'basicItem':
      return convertBasicItem(tracker, source.basicItemData)
    default:
      return undefined
  }
}

function formatEffects({ catalog, resources }: HomebrewContext, effects: Effect[]): string {
  const findEntry = (id: string): DbuEntry | undefined =>
    catalog.findById(id) ?? resources.find((resource) => resource.id === id)
  const entry: DbuEntry = { id: '', name: '', kind: 'talent', effects: structuredClone(effects) }
  finalizeEffects(entry)
  const lookup = { findEntry, library: { has: () => false, listEntries: () => [] } }
  return effects.map((effect) => formatEffect(lookup, effect, entry)).join('; ')
}

export function convertHomebrew(
  tracker: ValueTracker,
  source: SheetHomebrew,
  id: string,
  catalog: Catalog,
): ConvertedHomebrew {
  const { category } = source
  const context: HomebrewContext = { tracker, catalog, resources: [] }
  const paragraphs = [tracker.takeValue(source, 'flavor'), tracker.takeValue(source, 'effectText')]
  tracker.consume(source, 'id', 'name')
  consumeTimestamps(tracker, source, 'createdAt', 'updatedAt')
  const data = tracker.mapValue(source, 'category', () => convertCategory(context, source, id, paragraphs))
  if (!data) tracker.annotate(source, 'listed under Talents')
  const entry: DbuEntry = { id, name: source.name, ...(data ?? { kind: 'talent' }) }

  // For the other kinds, DBU-Sheet applies `automations` only through `homebrewSelections`.
  const selectionEffects = convertAutomations(
    entry.kind === 'transformation' ? { ...context, tracker: new ValueTracker() } : context,
    source.automations,
  )
  if (entry.kind === 'talent' || entry.kind === 'trait') entry.effects = selectionEffects
  else if (entry.kind !== 'transformation' && selectionEffects.length > 0)
    tracker.annotate(source, `as a selected homebrew it gives “${formatEffects(context, selectionEffects)}”`)

  const relatedEntries = category === 'race' ? convertRaceTraits(context, source, id) : []
  if (category === 'factorTrait' && entry.kind === 'trait') {
    const factor = createFactor(context, source, id)
    entry.factor = factor.id
    relatedEntries.push({ entry: factor, paragraphs: [] })
  }
  for (const converted of [{ entry }, ...relatedEntries]) finalizeEffects(converted.entry)
  return {
    entry,
    paragraphs,
    relatedEntries: [...relatedEntries, ...context.resources.map((resource) => ({ entry: resource, paragraphs: [] }))],
    selectionEffects,
  }
}
