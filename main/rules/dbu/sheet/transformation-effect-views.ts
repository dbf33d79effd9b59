// The effects of one Transformation on a sheet: its Attribute Modifier Bonus, traits, sub-traits and Aspects.
import { ATTRIBUTES, type Attribute } from '@shared/dbu/constants'
import { toEffectId, type Adjustment, type Effect } from '@shared/dbu/effects/schema'
import type { EffectView } from '@shared/dbu/effects/views'
import type { Amount, DbuEntry, TransformationTrait } from '@shared/dbu/entries'
import type { TransformationView } from '@shared/dbu/views'
import type { Stats } from '../derive/stats'
import { getTraitOptions, getTransformationValues, isUnlocked } from '../derive/transformation-effects'
import * as forms from '../derive/transformations'
import { declaresFlag, getChosenOptions } from '../effects/entry-effects'
import type { EffectViewBuilder, EntrySource } from './effect-views'
import { filterAspectEffects, formatUnlock } from './entry-description'

type Transformation = forms.AvailableTransformation

/** One adjustment for the Attributes that have the same amount. */
function groupBonuses(getBonus: (attribute: Attribute) => Amount | undefined, isPerStack: boolean): Adjustment[] {
  const adjustments = new Map<string, Extract<Adjustment, { stats: unknown }>>()
  for (const attribute of ATTRIBUTES) {
    const bonus = getBonus(attribute)
    if (!bonus?.amount) continue
    const key = `${bonus.amount} ${bonus.scale}`
    const adjustment = adjustments.get(key) ?? { stats: [], ...bonus, ...(isPerStack && { per: ['stacks'] }) }
    adjustment.stats.push(`mod.${attribute}`)
    adjustments.set(key, adjustment)
  }
  return [...adjustments.values()]
}

/** By Grade and whether it stacks. The formatter caches its text by the identity of the effect. */
const bonusEffectsByEntry = new WeakMap<DbuEntry, Map<string, Effect>>()

function getBonusEffect(transformation: Transformation, isPerStack: boolean): Effect {
  const { entry, pick } = transformation
  const effectsByKey = bonusEffectsByEntry.get(entry) ?? new Map<string, Effect>()
  bonusEffectsByEntry.set(entry, effectsByKey)
  const key = `${pick.grade} ${isPerStack}`
  const effect = effectsByKey.get(key) ?? {
    id: 'attribute-modifier-bonus',
    adjust: groupBonuses((attribute) => forms.getAttributeBonus(transformation, attribute), isPerStack),
  }
  effectsByKey.set(key, effect)
  if (!pick.amb) return effect
  const chosen = groupBonuses((attribute) => ({ amount: pick.amb?.[attribute] ?? 0, scale: 'flat' }), false)
  return { ...effect, adjust: [...(effect.adjust ?? []), ...chosen] }
}

function buildBonusViews(
  builder: EffectViewBuilder,
  transformation: Transformation,
  source: EntrySource,
  offReason: string | null,
): EffectView[] {
  const effect = getBonusEffect(transformation, (source.stacks ?? 1) > 1)
  const owned = { id: toEffectId(source.entry.id, effect.id), effect, source }
  return effect.adjust?.length ? [builder.buildView(owned, offReason, 'Attribute Modifier Bonus')] : []
}

const findLockedReason = (stats: Stats, transformation: Transformation, trait: TransformationTrait): string | null =>
  isUnlocked(stats, transformation, trait) ? null : `Needs ${formatUnlock(trait)}`

export const listSubTraits = (stats: Stats, transformation: Transformation): TransformationView['subTraits'] =>
  (transformation.entry.traits ?? []).map((trait) => ({
    name: trait.name,
    lockedReason: findLockedReason(stats, transformation, trait),
  }))

function buildAspectViews(
  builder: EffectViewBuilder,
  transformation: Transformation,
  source: EntrySource,
  offReason: string | null,
): EffectView[] {
  const { capabilities } = builder.stats
  return forms.listActiveAspects(capabilities, transformation).flatMap(({ entry, level, optionIds }) => {
    const views = builder.buildGroup(
      filterAspectEffects(entry, optionIds),
      { ...source, entry, stacks: level, optionIds },
      { heading: `Aspect: ${entry.name}${level > 1 ? ` ${level}` : ''}`, offReason },
    )
    const isIgnored = declaresFlag(entry, 'rampaging') && !forms.isRampaging(capabilities, transformation)
    return isIgnored
      ? views.map((view) => ({ ...view, inactiveReason: 'Ignored, since the Host has it too (POS-8)' }))
      : views
  })
}

/** `offReason` is null while `transformation` is on. */
export function buildTransformationEffectViews(
  builder: EffectViewBuilder,
  transformation: Transformation,
  offReason: string | null,
): EffectView[] {
  const { stats } = builder
  const { entry, from, lentBy } = transformation
  const source: EntrySource = {
    entry,
    label: entry.name,
    from,
    lentBy,
    stacks: forms.getTransformationStacks(transformation),
    transformation: getTransformationValues(stats, transformation),
  }
  const isBaseForm = stats.entered.some((each) => forms.getLayers(stats.capabilities, each).includes(transformation))
  return [
    ...buildBonusViews(builder, transformation, source, isBaseForm ? null : offReason),
    ...builder.buildEntryViews(source, getTraitOptions(transformation, undefined), offReason),
    ...(entry.traits ?? []).flatMap((trait) => {
      const lockedReason = findLockedReason(stats, transformation, trait)
      const choices = trait.id ? getChosenOptions({ entry, options: getTraitOptions(transformation, trait.id) }) : []
      const views = [trait, ...choices].flatMap(({ name, effects }) =>
        builder.buildGroup(effects, source, { heading: name, offReason: lockedReason ?? offReason }),
      )
      // A Burst Limit or a Grand Awakening is unlocked in play.
      const isLocked = lockedReason !== null && trait.by !== 'burst-limit' && trait.by !== 'grand-awakening'
      return isLocked ? views.map((view) => ({ ...view, isLocked })) : views
    }),
    ...buildAspectViews(builder, transformation, source, offReason),
  ]
}
