// Emits an attack's effect events to both sides.
import type { Stat } from '@shared/dbu/constants'
import type { EffectEvent } from '@shared/dbu/effects/constants'
import type { Effect } from '@shared/dbu/effects/schema'
import { listOperations } from '@shared/dbu/effects/traverse'
import type { DbuDraft, DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { effectEvent } from '../effect-events'
import type { OwnedEffect } from '../effects/owned-effect'
import { getSideId } from './attack-stats'
import type { Matchup } from './types'

export type TriggerFilter = (owned: OwnedEffect, ownerId: string, matchup: Matchup) => boolean

const actsOnOther = (effect: Effect): boolean =>
  listOperations(effect.do).some(
    (operation) => operation.op === 'clash' || operation.op === 'mark' || ('onOther' in operation && operation.onOther),
  )

/**
 * Emits `strikerEvent` and `targetEvent` for each of `matchups`. A trigger of `strikerEvent` fires once in all, unless
 * it acts on the other character, so that several targets do not multiply a bonus to the one roll.
 */
export function emitToBothSides(
  draft: DbuDraft,
  matchups: readonly Matchup[],
  [strikerEvent, targetEvent]: [EffectEvent | null, EffectEvent],
  { promptId, filter = () => true }: { promptId?: string; filter?: TriggerFilter } = {},
): void {
  const firedKeys = new Set<string>()
  for (const matchup of matchups) {
    const { striker, target } = matchup
    const isAccepted = (owned: OwnedEffect, ownerId: string): boolean => filter(owned, ownerId, matchup)
    const isNewlyAccepted = (owned: OwnedEffect, ownerId: string): boolean => {
      const key = `${ownerId} ${owned.id}`
      if (!isAccepted(owned, ownerId) || (firedKeys.has(key) && !actsOnOther(owned.effect))) return false
      firedKeys.add(key)
      return true
    }
    if (strikerEvent) {
      const { situation } = striker
      effectEvent.emit(draft, {
        id: getSideId(striker),
        event: strikerEvent,
        situation,
        promptId,
        filter: isNewlyAccepted,
      })
    }
    const { situation } = target
    effectEvent.emit(draft, { id: getSideId(target), event: targetEvent, situation, promptId, filter: isAccepted })
  }
}

export const adjustsStat = ({ adjust = [] }: Effect, stat: Stat): boolean =>
  adjust.some((adjustment) => 'stats' in adjustment && adjustment.stats.includes(stat))

/** Returns true if character `id` has yet to decide on an offer for a prompt, of an effect that `filter` accepts. */
export const hasOfferOf = (reader: DbuReader, id: string, filter: (effect: Effect) => boolean): boolean =>
  reader.getCharacter(id).state.offers.some(({ effectId, promptId }) => {
    const owned = promptId ? getStats(reader, id).effects.findEffect(effectId) : undefined
    return owned !== undefined && filter(owned.effect)
  })
