// The Attribute Modifier Bonuses of the Transformations that are on.
import type { Term } from '@shared/breakdown'
import { ATTRIBUTES, type Attribute } from '@shared/dbu/constants'
import { createBreakdown, sumTerms } from '../../breakdown/terms'
import type { EffectIndex } from '../effects/effect-index'
import { readScale } from '../effects/evaluate'
import type { OwnedEffect } from '../effects/owned-effect'
import type { Capabilities } from './capabilities'
import { mapAttributes, toEntityRef } from './features'
import {
  getAttributeBonus,
  getLayers,
  getScaling,
  getTransformationStacks,
  type AvailableTransformation,
} from './transformations'

const BOOSTED_ATTRIBUTES: readonly Attribute[] = ['FO', 'MA']

/** TRF-2: stacks repeat the bonus. */
function getLayerTerms(
  capabilities: Capabilities,
  effects: EffectIndex,
  layer: AvailableTransformation,
  attribute: Attribute,
): Term[] {
  const { entry, pick, from, lentBy } = layer
  const fixed = getAttributeBonus(layer, attribute)
  const fixedAmount = fixed ? fixed.amount * readScale(effects.scope, fixed.scale) * getTransformationStacks(layer) : 0
  const terms: Term[] = []
  for (const amount of [fixedAmount, pick.amb?.[attribute]])
    if (amount) terms.push({ label: entry.name, amount, ...(from && { from }), ...(lentBy && { rule: lentBy }) })
  if (!BOOSTED_ATTRIBUTES.includes(attribute)) return terms
  for (const { chosen, source, victim } of capabilities.boosts) {
    if (chosen?.id !== entry.id) continue
    const label = `${entry.name}, boosted by ${source}`
    terms.push({ label, amount: readScale(effects.scope, 'T'), from: toEntityRef(victim.baseStats), rule: 'OSF-5' })
  }
  return terms
}

/** Also records each Transformation's Agility bonus in the scope of `effects`. */
export function computeAttributeBonuses(
  capabilities: Capabilities,
  effects: EffectIndex,
  active: readonly AvailableTransformation[],
): Record<Attribute, Term[]> {
  const termsByAttribute = mapAttributes((): Term[] => [])
  for (const transformation of active) {
    const layers = getLayers(capabilities, transformation)
    const isOwnEffect = ({ source }: OwnedEffect): boolean =>
      layers.some(({ entry }) => entry.id === source.transformation?.id)
    const additions = effects.getTerms('amb', isOwnEffect)
    const scaling = getScaling(capabilities, transformation) * readScale(effects.scope, 'T')
    for (const attribute of ATTRIBUTES) {
      const base = layers.flatMap((layer) => getLayerTerms(capabilities, effects, layer, attribute))
      if (base.length === 0) continue
      if (scaling > 0 && attribute !== 'IN')
        base.push({ label: `Scaling (${transformation.entry.name})`, amount: scaling })
      const { terms } = effects.modify(createBreakdown([...base, ...additions]), ['amb'], [], isOwnEffect)
      termsByAttribute[attribute].push(...terms)
      if (attribute === 'AG') effects.scope.values.set(`amb.AG ${transformation.entry.id}`, sumTerms(terms))
    }
  }
  return termsByAttribute
}
