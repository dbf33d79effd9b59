import { maxBy } from 'es-toolkit'
import type { Term } from '@shared/breakdown'
import { ATTRIBUTE_NAMES, type Attribute, type Foundation } from '@shared/dbu/constants'
import { createTerm } from '../../breakdown/terms'
import type { Stats } from './stats'

/** What replacing and adjusting the Damage Attribute add to the usual one, which the Wound already has. */
export function getDamageAttributeTerms(stats: Stats, foundation: Foundation): Term[] {
  const usual: Attribute = foundation === 'magic' ? 'MA' : 'FO'
  const alternatives = stats.effects
    .listRules('damageAttribute')
    .flatMap(({ adjustment }) => ('damageAttribute' in adjustment ? adjustment.damageAttribute : []))
  const attribute = maxBy([usual, ...alternatives], (each) => stats.modifiers[each].total) ?? usual
  const base = createTerm('Base', stats.modifiers[attribute].total)
  return [
    createTerm(`${ATTRIBUTE_NAMES[attribute]} as the Damage Attribute`, base.amount - stats.modifiers[usual].total),
    ...stats.effects.compute([base], 'damage-attribute').terms.filter((term) => term !== base),
  ]
}
