// The lists on a sheet: traits, Transformations and powers, each with its owner and what is automated.
import type { EffectView } from '@shared/dbu/effects/views'
import { formatAspect } from '@shared/dbu/describe'
import type { DbuSheet, FeatureView, TraitView, TransformationView } from '@shared/dbu/views'
import { capitalizeText } from '@shared/text'
import { describeUnlock } from '../combat/unlock'
import { findEntry, type DbuReader } from '../context'
import { getChosenOptions } from '../effects/entry-effects'
import { isQualified } from '../derive/transformation-effects'
import { computeAbilityKp, computeAbilityTp, computeAuraKp, computeAuraTp } from '../derive/powers'
import type { Feature } from '../derive/base-stats'
import type { Stats } from '../derive/stats'
import * as forms from '../derive/transformations'
import type { EffectViewBuilder } from './effect-views'
import { hasUseEffect } from '../effects/entry-effects'
import { formatAbilityUse, isPartialEntry } from './entry-description'
import { buildTransformationEffectViews, listSubTraits } from './transformation-effect-views'

const AURA_OFF_REASON = 'The Aura is not lit'

function buildFeatureView(reader: DbuReader, feature: Feature, effects: EffectView[]): FeatureView {
  const { entry, from, lentBy, grantedBy } = feature
  return {
    id: entry.id,
    name: entry.name,
    from,
    rule: lentBy,
    grantedBy: grantedBy && reader.findEntry(grantedBy)?.name,
    effects,
    isPartial: isPartialEntry(reader, entry),
    options: getChosenOptions(feature).map(({ name }) => name),
    areOptionsLocked: lentBy !== undefined,
    notes: reader.getEntryNote(entry.id),
  }
}

/** For a feature whose effects are those of its entry and options. */
export function buildPlainFeatureView(builder: EffectViewBuilder, feature: Feature, offReason?: string): FeatureView {
  const { entry, from, lentBy, options } = feature
  const effects = builder.buildEntryViews({ entry, label: entry.name, from, lentBy }, options, offReason)
  return buildFeatureView(builder.reader, feature, effects)
}

export const buildTraitViews = (builder: EffectViewBuilder): TraitView[] => [
  ...builder.stats.capabilities.traits.map((trait) => ({
    ...buildPlainFeatureView(builder, trait, trait.lost),
    tier: trait.tier,
    lost: trait.lost ?? null,
  })),
  ...builder.stats.capabilities.mutationTraits.map((trait) => ({
    ...buildPlainFeatureView(builder, trait),
    tier: 'mutation' as const,
    lost: null,
  })),
]

function listTransformationDetails(
  reader: DbuReader,
  { capabilities, character }: Stats,
  transformation: forms.AvailableTransformation,
): TransformationView['details'] {
  const { entry, pick, improvements, removedAspects } = transformation
  const { count, mastered } = forms.getMastery(capabilities, transformation)
  const stacks = forms.getTransformationStacks(transformation)
  const boostCount = capabilities.boosts.filter(({ chosen }) => chosen?.id === entry.id).length
  const turnsLeft = character.state.limited[entry.id]
  const details: TransformationView['details'] = []
  if (stacks > 1) details.push({ kind: 'stacks', text: `${stacks} stacks` })
  if (pick.grade) details.push({ kind: 'grade', text: `Grade ${pick.grade}` })
  if (count > 0) details.push({ kind: 'mastery', text: mastered ? 'Mastered' : `Mastery ${count}` })
  for (const improvement of improvements) details.push({ kind: 'improvement', text: capitalizeText(improvement) })
  if (removedAspects.length > 0)
    details.push({
      kind: 'aspects',
      text: `Sheds ${removedAspects.map((id) => reader.findEntry(id)?.name).join(', ')}`,
    })
  if (boostCount > 0) details.push({ kind: 'boost', text: `Boosted${boostCount > 1 ? ` ×${boostCount}` : ''}` })
  if (turnsLeft !== undefined) details.push({ kind: 'turns', text: `${turnsLeft} turns left` })
  if (
    forms.getAspectLevel(capabilities, transformation, 'rampaging') &&
    !forms.isRampaging(capabilities, transformation)
  )
    details.push({ kind: 'aspects', text: 'Rampaging ignored', rule: 'POS-8' })
  return details
}

export function buildTransformationViews(builder: EffectViewBuilder): TransformationView[] {
  const { reader, stats } = builder
  const { capabilities, entered } = stats
  const tier = stats.tier.total
  return capabilities.transformations.map((transformation) => {
    const isAlwaysOn = forms.isManifested(transformation)
    const on = isAlwaysOn
      ? isQualified(reader, { capabilities, tier }, transformation)
      : entered.includes(transformation)
    // Holding Back does not put what is already on against the rules.
    const barred = forms.findRestriction(
      reader,
      capabilities,
      transformation,
      on ? Math.max(tier, stats.baseTier) : tier,
    )
    const offReason = on ? null : `${transformation.entry.name} is off`
    return {
      ...buildFeatureView(reader, transformation, buildTransformationEffectViews(builder, transformation, offReason)),
      type: transformation.entry.type,
      on,
      isAlwaysOn,
      barred,
      unlock: describeUnlock(reader, stats.character.id, transformation),
      subTraits: listSubTraits(stats, transformation),
      details: listTransformationDetails(reader, stats, transformation),
      aspects: forms
        .getAspects(capabilities, transformation)
        .map((aspect) => formatAspect(aspect, (id) => reader.findEntry(id)?.name)),
      stress: forms.getStressRequirement(capabilities, transformation),
    }
  })
}

export { buildTechniqueViews } from './technique-views'

export const buildAbilityViews = (builder: EffectViewBuilder): DbuSheet['abilities'] =>
  builder.stats.capabilities.abilities.map((ability) => {
    const { kinds, prerequisites, kpVaries = false } = ability.entry
    const needs = prerequisites && !ability.lentBy && `Needs ${prerequisites}`
    const summary = [kinds.map(capitalizeText).join(' or '), formatAbilityUse(ability.entry), needs]
      .filter(Boolean)
      .join(' · ')
    return {
      ...buildPlainFeatureView(builder, ability),
      summary,
      tp: computeAbilityTp(builder.stats, ability),
      kp: computeAbilityKp(builder.stats, ability),
      kpVaries,
      hasUseEffect: hasUseEffect(ability.entry),
    }
  })

export function buildAuraViews(builder: EffectViewBuilder): DbuSheet['auras'] {
  const { reader, stats } = builder
  return stats.capabilities.auras.map(({ aura, from, lentBy }) => {
    const type = findEntry(reader, 'aura', aura.type)
    const on = stats.character.state.aura === aura.id
    const source = type && { entry: type, label: type.name, from, lentBy }
    const views = source ? builder.buildEntryViews(source, undefined, on ? null : AURA_OFF_REASON) : []
    return {
      id: aura.id,
      name: aura.name || 'Unnamed Aura',
      from,
      rule: lentBy,
      // Two Auras can be of one type, whose effects apply while either is lit.
      effects: on ? views : views.map((view) => ({ ...view, inactiveReason: AURA_OFF_REASON, activation: null })),
      isPartial: type !== undefined && isPartialEntry(reader, type),
      areOptionsLocked: false,
      options: aura.parts.map(({ name }) => name),
      notes: aura.notes,
      summary: `${type?.name ?? 'Unknown'} Aura · half its Ki each turn`,
      tp: computeAuraTp(aura),
      kp: computeAuraKp(reader, stats, aura),
      kpVaries: Boolean(type?.kpVaries),
      on,
    }
  })
}
