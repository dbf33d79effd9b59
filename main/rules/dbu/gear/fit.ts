// The size that a piece of Apparel fits (APP-5).
import { SIZES, type Size } from '@shared/dbu/constants'
import { ABSORBED_APPAREL_ID } from '@shared/dbu/gear/constants'
import { createBreakdown, createTerm } from '../../breakdown/terms'
import type { DbuDraft } from '../context'
import { findItemFlag } from '../derive/gear-items'
import { countStepsAboveMedium, shiftSize } from '../derive/size'
import { getStats, type Stats } from '../derive/stats'
import type { OwnedEffect } from '../effects/owned-effect'
import { editApparel, listGearOwnerIds, reassignLayers, resolveApparel, type ResolvedApparel } from './inventory'

const BURSTING_SIZE_STEPS = 2

/** Returns true for an effect that is in force outside a fight too. */
const isLasting = ({ id, source: { entry } }: OwnedEffect): boolean =>
  entry === undefined ||
  (id.startsWith(`${entry.id}#`) &&
    (entry.kind === 'transformation'
      ? entry.type === 'manifested-power'
      : ['race', 'trait', 'talent', 'mutation-trait'].includes(entry.kind)))

/** The size without Forms, Enhancements, conditions and timed effects. A possessed body is taken as it is. */
export function getUntransformedSize({ character, effects, capabilities, size }: Stats): Size {
  if (capabilities.host) return size
  const terms = [
    createTerm('Size', countStepsAboveMedium(character.build.size)),
    ...effects.getTerms('size', isLasting),
  ]
  return shiftSize('medium', effects.modify(createBreakdown(terms), ['size'], [], isLasting).total)
}

export function getFittedSize(stats: Stats, { gearId, piece, effects }: ResolvedApparel): Size {
  const isAdaptive = piece.natural ?? piece.isIntegrated ?? false
  if (isAdaptive || stats.capabilities.host || findItemFlag(effects, gearId, 'stretching')) return stats.size
  return piece.size ?? getUntransformedSize(stats)
}

/** Takes off `apparel` and breaks it, unless it is unbreakable. `verb` says what its wearer does to it. */
function destroyApparel(draft: DbuDraft, id: string, apparel: ResolvedApparel, verb: string): void {
  const { gearId, name, effects } = apparel
  const isUnbreakable = findItemFlag(effects, gearId, 'unbreakable') !== undefined
  draft.log(
    `${draft.getName(id)} ${verb} ${name}, which ${isUnbreakable ? 'falls off' : 'is destroyed'}.`,
    listGearOwnerIds(draft, id, gearId),
    { rule: 'APP-5' },
  )
  if (gearId === ABSORBED_APPAREL_ID) draft.editState(id, (state) => (state.absorbedApparel = null))
  else
    editApparel(draft, id, gearId, (piece) => {
      piece.layer = null
      if (!isUnbreakable) piece.breakValue = 0
    })
  reassignLayers(draft, id)
}

/** Breaks each worn piece that character `id` has outgrown. */
export function breakOutgrownApparel(draft: DbuDraft, id: string): void {
  const stats = getStats(draft, id)
  for (const apparel of resolveApparel(draft, stats)) {
    const sizeSteps = SIZES.indexOf(stats.size) - SIZES.indexOf(getFittedSize(stats, apparel))
    if (apparel.status === 'worn' && apparel.durability > 0 && sizeSteps >= BURSTING_SIZE_STEPS)
      destroyApparel(draft, id, apparel, 'outgrows')
  }
}

/** The Bursting Aspect. */
export function burstTopLayer(draft: DbuDraft, id: string): void {
  const topLayer = resolveApparel(draft, getStats(draft, id)).find(({ status }) => status === 'worn')
  if (topLayer) destroyApparel(draft, id, topLayer, 'bursts out of')
}
