import type { EntityRef } from '@shared/breakdown'
import type { EffectView } from '@shared/dbu/effects/views'
import type { DbuSheet } from '@shared/dbu/views'

/** A trait, Transformation, condition or other part of a sheet that has effects. */
export interface EffectSource {
  name: string
  from?: EntityRef | null
  effects: EffectView[]
  grantedBy?: string
  isPartial?: boolean
}

export const isActive = ({ inactiveReason }: EffectView): boolean => inactiveReason === null

/** `sources` with only the effects that satisfy `predicate`. A source with none left is omitted. */
export const filterEffects = (
  sources: readonly EffectSource[],
  predicate: (effect: EffectView) => boolean,
): EffectSource[] =>
  sources
    .map(({ name, from, effects }) => ({ name, from, effects: effects.filter(predicate) }))
    .filter(({ effects }) => effects.length > 0)

/** The sources of `sheet` that have effects. One that is off or lost lists only the effects that still apply. */
export function listEffectSources(sheet: DbuSheet): EffectSource[] {
  const { traits, talents, abilities, conditions, resources, otherEffects } = sheet
  const switchable = [...sheet.transformations, ...sheet.auras]
  return [
    ...conditions,
    ...switchable.filter(({ on }) => on),
    ...traits.filter(({ lost }) => !lost),
    ...talents,
    ...abilities,
    ...resources,
    ...otherEffects,
    ...sheet.gearEffects,
    ...filterEffects(
      switchable.filter(({ on }) => !on),
      isActive,
    ),
  ].filter(({ effects }) => effects.length > 0)
}
