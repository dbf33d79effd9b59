// The Aspects of the Transformations that are on, and what effects change about them.
import { maxBy } from 'es-toolkit'
import { findEntry, type DbuReader } from '../context'
import type { EffectIndex } from '../effects/effect-index'
import type { OwnedEffect } from '../effects/owned-effect'
import { EffectCollector } from './effect-collector'
import type { Loadout } from './loadout'
import { getTransformationValues } from './transformation-effects'
import * as forms from './transformations'

/** A change is to its source's own Form or Enhancement or, from any other source, to those that are on. */
function recordAspectChanges(reader: DbuReader, effects: EffectIndex, { capabilities, entered }: Loadout): void {
  capabilities.aspectChanges = effects.listRules('aspect').flatMap(({ adjustment, owned: { source } }) => {
    if (!('aspect' in adjustment)) return []
    const own = forms.findTransformation(capabilities, source.transformation?.id)
    const entry = findEntry(reader, 'aspect', adjustment.aspect)
    const targets = own && !forms.isManifested(own) ? [own] : entered
    return entry ? targets.map((target) => ({ ...adjustment, entry, transformationId: target.entry.id })) : []
  })
}

/** The effects of the Aspects of the Transformations that are on, after the changes that `effects` make to them. */
export function listAspectEffects(reader: DbuReader, effects: EffectIndex, loadout: Loadout): OwnedEffect[] {
  recordAspectChanges(reader, effects, loadout)
  const collector = new EffectCollector(reader, effects.scope.entries)
  const { capabilities, entered } = loadout
  const aspects = entered.flatMap((transformation) => {
    const {
      entry: { name },
      from,
      lentBy,
    } = transformation
    const values = getTransformationValues(loadout, transformation)
    return forms.listActiveAspects(capabilities, transformation).map(({ entry, level, optionIds }) => ({
      entry,
      agilityBonus: forms.getAttributeBonus(transformation, 'AG')?.amount ?? 0,
      source: {
        entry,
        label: `${entry.name} (${name})`,
        from,
        lentBy,
        stacks: level,
        optionIds,
        transformation: values,
      },
    }))
  })
  for (const aspect of aspects) {
    const { entry, source } = aspect
    const rivals = entry.countsOnce ? aspects.filter((each) => each.entry === entry) : [aspect]
    if (maxBy(rivals, (each) => each.agilityBonus) === aspect) collector.addEntry({ entry }, source)
    collector.markPresent(entry, source.optionIds)
  }
  return collector.effects
}
