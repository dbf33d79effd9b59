// Counts down the durations of conditions and timed adjustments. The triggers end those that last for a Maneuver.
import type { Duration } from '@shared/dbu/effects/state'
import { findCombatant, isPresent, getParticipantIds } from '../../common/combatants'
import type { DbuDraft, DbuReader } from '../context'
import { timedAdjustmentEndEvent } from '../effect-events'
import { logEndedSource, updateConditionSources } from './conditions'
import type { TurnDuration } from './durations'
import { applyStatChange } from './stat-changes'

/** Returns the duration that remains, which is `until` itself if nothing changes, or null if it ends. */
type DurationUpdate = (until: Duration) => Duration | null

function updateItems<Item extends { until: Duration | null }>(items: readonly Item[], update: DurationUpdate): Item[] {
  return items.flatMap((item) => {
    if (!item.until) return [item]
    const until = update(item.until)
    return until ? [until === item.until ? item : { ...item, until }] : []
  })
}

function updateDurations(draft: DbuDraft, id: string, update: DurationUpdate): void {
  const isChanged = ({ until }: { until: Duration | null }): boolean => until !== null && update(until) !== until
  const isEnded = ({ until }: { until: Duration | null }): boolean => until !== null && !update(until)
  // Conditions go first, so that an adjustment which ends with one still applies to its `lost` triggers.
  const { name, state } = draft.getCharacter(id)
  const changedSources = state.conditions.filter(isChanged)
  const changedIds = state.timedAdjustments.filter(isChanged).map((adjustment) => adjustment.id)
  if (changedSources.length > 0)
    updateConditionSources(draft, id, (source) =>
      changedSources.includes(source) ? updateItems([source], update) : [source],
    )
  for (const source of changedSources)
    if (isEnded(source) && source.until !== 'round') logEndedSource(draft, id, source)
  if (changedIds.length === 0) return
  const { timedAdjustments } = draft.getCharacter(id).state
  const changed = timedAdjustments.filter((adjustment) => changedIds.includes(adjustment.id))
  const remaining = timedAdjustments.flatMap((each) => (changed.includes(each) ? updateItems([each], update) : each))
  applyStatChange(draft, id, () => draft.editState(id, (edited) => (edited.timedAdjustments = remaining)))
  for (const adjustment of changed.filter(isEnded)) {
    draft.log(`${name}’s ${adjustment.label || 'bonus'} ends.`, adjustment.fromId ? [id, adjustment.fromId] : [id])
    timedAdjustmentEndEvent.emit(draft, { id, adjustment })
  }
}

/** A held character's turns are their holder's (OSF-15). If `characterId` is no combatant, those of `ownerId` count. */
function getTimingCombatantId(reader: DbuReader, { characterId }: TurnDuration, ownerId: string): string {
  const holder = reader.getOutermostHolder(characterId)
  return findCombatant(reader, holder) ? holder : reader.getOutermostHolder(ownerId)
}

function updateTurnDurations(draft: DbuDraft, turn: string, update: (until: TurnDuration) => Duration | null): void {
  for (const id of getParticipantIds(draft))
    updateDurations(draft, id, (until) =>
      typeof until === 'object' && getTimingCombatantId(draft, until, id) === turn ? update(until) : until,
    )
}

export const countDownAtTurnStart = (draft: DbuDraft, turn: string): void =>
  updateTurnDurations(draft, turn, (until) => (until.atStart && until.turns <= 1 ? null : until))

export const countDownAtTurnEnd = (draft: DbuDraft, turn: string): void =>
  updateTurnDurations(draft, turn, (until) => (until.turns > 1 ? { ...until, turns: until.turns - 1 } : null))

export const endRoundDurations = (draft: DbuDraft, id: string): void =>
  updateDurations(draft, id, (until) => (until === 'round' ? null : until))

/** For a character who leaves the encounter. No effect triggers on what they lose. */
export function clearDurations(draft: DbuDraft, id: string): void {
  const { conditions, timedAdjustments } = draft.getCharacter(id).state
  if (timedAdjustments.length === 0 && !conditions.some(({ until }) => until)) return
  applyStatChange(draft, id, () =>
    draft.editState(id, (state) =>
      Object.assign(state, { conditions: conditions.filter(({ until }) => !until), timedAdjustments: [] }),
    ),
  )
}

/** Durations timed by the turn of `leaverId` move to the end of the preceding combatant's, which is the same point. */
export function updateDurationsForLeaver(draft: DbuDraft, leaverId: string): void {
  const { encounter } = draft
  if (!encounter) return
  const order = encounter.combatants.filter(
    ({ id, initiative }) => id === leaverId || (initiative !== null && isPresent(draft, id)),
  )
  const hasOrder = encounter.round > 0 && order.length > 1
  const precedingId = hasOrder ? order.at(order.findIndex(({ id }) => id === leaverId) - 1)?.id : undefined
  // Between turns, the preceding combatant's turn can be over while the leaver's is still due.
  const isDue = hasOrder && !encounter.turn && (order.find(({ acted }) => !acted) ?? order[0])?.id === leaverId
  for (const id of getParticipantIds(draft)) {
    if (draft.getOutermostHolder(id) === leaverId) continue
    updateDurations(draft, id, (until) => {
      if (typeof until === 'string' || draft.getOutermostHolder(until.characterId) !== leaverId) return until
      const turns = until.turns - Number(isDue)
      return isDue && turns <= 0 ? null : { characterId: precedingId ?? id, turns }
    })
  }
}
