import { clamp, omit } from 'es-toolkit'
import type { Adjustment } from '@shared/dbu/effects/schema'
import { LIMITS } from '@shared/limits'
import { evaluateExpression, type Scope } from './evaluate'
import type { EffectSource } from './owned-effect'

/** Replaces each expression by its present value. */
export const fixAmounts = (scope: Scope, source: EffectSource, adjustments: readonly Adjustment[]): Adjustment[] =>
  adjustments.map((adjustment): Adjustment => {
    if ('factor' in adjustment) {
      const stacks = adjustment.perStack ? (source.stacks ?? 1) : 1
      return { stats: adjustment.stats, factor: clamp(1 + (adjustment.factor - 1) * stacks, 0, 100) }
    }
    if (!('stats' in adjustment)) return adjustment
    const amount = clamp(evaluateExpression(scope, source, adjustment), -LIMITS.number, LIMITS.number)
    return { ...omit(adjustment, ['scale', 'per', 'ofOther', 'times', 'every', 'divisor', 'roundUp', 'max']), amount }
  })
