// The events on which effects trigger. Combat emits them, and the listeners in `triggers/` run the effects.
import type { Dbu } from '@shared/dbu/character'
import type { EffectEvent, FreeManeuver } from '@shared/dbu/effects/constants'
import type { StoredSituation, TimedAdjustment } from '@shared/dbu/effects/state'
import { defineEvent } from '../engine/events'
import type { DbuDraft } from './context'
import type { OwnedEffect } from './effects/owned-effect'

export interface EffectEventData {
  id: string
  event: EffectEvent
  situation: StoredSituation
  promptId?: string
  /** If present, only these effects trigger. */
  effectIds?: readonly string[]
  /** Applied to each effect whose predicate holds. One that it rejects does not trigger. */
  filter?: (owned: OwnedEffect, ownerId: string) => boolean
}

export const effectEvent = defineEvent<Dbu, EffectEventData>('effect')

/** Emitted after `adjustment` is removed from character `id`. */
export const timedAdjustmentEndEvent = defineEvent<Dbu, { id: string; adjustment: TimedAdjustment }>(
  'timedAdjustmentEnd',
)

/** Emitted when a free Maneuver is used, before its Ki cost is computed. */
export const freeManeuverEvent = defineEvent<Dbu, { id: string; maneuver: FreeManeuver }>('freeManeuver')

/** Emitted after the results of an effect's Clash have been applied. */
export const effectClashEndEvent = defineEvent<Dbu, { id: string; otherId: string; effectId: string; hasWon: boolean }>(
  'effectClashEnd',
)

/** Runs the automatic triggers of character `id`, and offers the optional ones until prompt `promptId` closes. */
export const emitEffectEvent = (
  draft: DbuDraft,
  id: string,
  event: EffectEvent,
  situation: StoredSituation = { facts: [] },
  promptId?: string,
): void => effectEvent.emit(draft, { id, event, situation, promptId })
