// Files the adjustments of a passive effect under the keys by which derivation looks them up. Done once for each effect.
import type { Adjustment, Effect } from '@shared/dbu/effects/schema'
import { listEffectTests } from '@shared/dbu/effects/traverse'
import { isSituational } from './phases'

export interface CompiledEffect {
  keyedAdjustments: { key: string; adjustment: Adjustment }[]
  isSituational: boolean
  /** It watches other characters' events, or is a passive that applies to others. */
  concernsOthers: boolean
  toggleIds: string[]
  facts: string[]
}

/** An addition is filed under its stat, and anything else under `kind:name`. */
function listKeys(adjustment: Adjustment): string[] {
  if ('factor' in adjustment) return adjustment.stats.map((stat) => `modify:${stat}`)
  if ('stats' in adjustment) {
    const kind = adjustment.part ?? (adjustment.die ? 'dice' : adjustment.mode && 'modify')
    return kind ? adjustment.stats.map((stat) => `${kind}:${stat}`) : adjustment.stats
  }
  if ('flag' in adjustment) return [`flag:${adjustment.flag}`]
  if ('racialSave' in adjustment) return [`racialSave:${adjustment.racialSave}`]
  if ('immune' in adjustment) return [`immune:${adjustment.immune}`]
  if ('maxOf' in adjustment) return [`maxOf:${adjustment.maxOf}`]
  const key = (['grant', 'attach', 'area', 'damageAttribute', 'favor', 'aspect'] as const).find(
    (each) => each in adjustment,
  )
  return [key ?? 'suppress']
}

const compiledEffects = new WeakMap<Effect, CompiledEffect>()

export function compileEffect(effect: Effect): CompiledEffect {
  const cached = compiledEffects.get(effect)
  if (cached) return cached
  const adjustments = (effect.on ?? effect.affects) ? [] : (effect.adjust ?? [])
  const compiled = {
    keyedAdjustments: adjustments.flatMap((adjustment) => listKeys(adjustment).map((key) => ({ key, adjustment }))),
    isSituational: isSituational(effect),
    concernsOthers: (effect.on ? effect.watches : effect.affects) !== undefined,
    facts: listEffectTests(effect).flatMap((test) => ('is' in test ? test.is : [])),
    toggleIds: listEffectTests(effect).flatMap((test) => ('toggle' in test ? test.toggle : [])),
  }
  compiledEffects.set(effect, compiled)
  return compiled
}
