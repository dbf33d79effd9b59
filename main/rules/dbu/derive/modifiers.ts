import { maxBy } from 'es-toolkit'
import type { Fusion } from '@shared/dbu/character'
import type { Attribute } from '@shared/dbu/constants'
import type { Breakdown, Term } from '@shared/breakdown'
import { applyMinimum, createBreakdown, createTerm } from '../../breakdown/terms'
import { BODY_ATTRIBUTES } from './fusion-methods'
import type { EffectIndex } from '../effects/effect-index'
import type { Capabilities } from './capabilities'
import type { BaseStats } from './base-stats'
import { toEntityRef } from './features'

const getQuarter = (score: number): number => Math.ceil(score / 4)

function getBaseTerms(ownScore: number, { host, victims }: Capabilities, attribute: Attribute): Term[] {
  const getScore = (baseStats: BaseStats): number => baseStats.scores[attribute].total
  if (host && BODY_ATTRIBUTES.includes(attribute)) {
    return [
      { label: 'Host’s Score', amount: getScore(host), from: toEntityRef(host), rule: 'POS-1', kind: 'lentScore' },
      createTerm(`A quarter of own Score ${ownScore}`, getQuarter(ownScore), 'POS-1'),
    ]
  }
  const highest = maxBy(victims, ({ baseStats }) => getScore(baseStats))
  const lent = victims.map((victim): Term => {
    const score = getScore(victim.baseStats)
    const lends = {
      label: `A quarter of Score ${score}`,
      amount: getQuarter(score),
      from: toEntityRef(victim.baseStats),
    }
    return victim === highest
      ? { ...lends, rule: 'OSF-2', kind: 'lentScore' }
      : { ...lends, rule: 'ABS-1', cancelled: 'Only the highest counts' }
  })
  return [createTerm('Score', ownScore), ...lent]
}

/** `bonuses` are the Attribute Modifier Bonuses of the Transformations that are on. */
export function computeModifier(
  capabilities: Capabilities,
  effects: EffectIndex,
  fusion: Fusion | null,
  attribute: Attribute,
  { score, bonuses }: { score: number; bonuses: readonly Term[] },
): Breakdown {
  const stat = `mod.${attribute}` as const
  const added = createBreakdown([
    ...getBaseTerms(score, capabilities, attribute),
    ...bonuses,
    ...effects.getTerms(stat),
  ])
  const isFrail = fusion?.flaw === 'frail' && BODY_ATTRIBUTES.includes(attribute)
  const isHalved = isFrail || (fusion?.flaw === 'plump' && attribute === 'AG')
  const factors = isHalved ? [{ label: isFrail ? 'Frail Fusion' : 'Plump Fusion', factor: 0.5 }] : undefined
  return effects.modify(applyMinimum(added, 0), [stat], factors)
}
