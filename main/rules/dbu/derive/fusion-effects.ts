import type { Fusion } from '@shared/dbu/character'
import type { BaseStats } from './base-stats'
import { BODY_ATTRIBUTES, createBonusEffects, createModifierEffects, hasModifier } from './fusion-methods'
import { isForm, type AvailableTransformation } from './transformations'

/** What the Fusion Modifiers give while the Fusion is in `entered`. */
export function listFusionEffects(
  fusion: Fusion | null,
  entered: readonly AvailableTransformation[],
): BaseStats['benefits'] {
  const benefits: BaseStats['benefits'] = []
  if (hasModifier(fusion, 'enhanced') && !entered.every(isForm))
    benefits.push({ label: 'Enhanced', effects: createBonusEffects(['combat'], 1, 'T') })
  const sharedForm =
    hasModifier(fusion, 'transformation') && entered.find(({ entry }) => entry.id === fusion?.sharedForm)
  if (sharedForm) {
    const amount = sharedForm.entry.type === 'legendary-form' ? 2 : 1
    benefits.push({ label: 'Fused Transformation', effects: createModifierEffects(BODY_ATTRIBUTES, amount, 'T') })
  }
  return benefits
}
