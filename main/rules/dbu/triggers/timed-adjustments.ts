// Adjustments and stacks that last for a duration, a roll or a Maneuver.
import type { FreeManeuver, Until } from '@shared/dbu/effects/constants'
import type { TimedAdjustment } from '@shared/dbu/effects/state'
import { LIMITS } from '@shared/limits'
import { isInEncounter } from '../../common/combatants'
import { gainCondition, removeConditionStacks } from '../combat/conditions'
import { toEffectDuration } from '../combat/durations'
import { applyStatChange } from '../combat/stat-changes'
import { findEntry, type DbuDraft } from '../context'
import { timedAdjustmentEndEvent } from '../effect-events'
import { markAffected } from './command-record'
import type { EffectUse } from './effect-use'
import { gainResource, removeResource } from './resources'

type Contents = Pick<TimedAdjustment, 'adjust' | 'when' | 'counter'>

export function storeTimedAdjustment(draft: DbuDraft, id: string, fields: Omit<TimedAdjustment, 'id'>): string {
  const adjustment = { id: draft.context.newId(), ...fields }
  markAffected(draft, id)
  applyStatChange(draft, id, () => draft.editState(id, (state) => state.timedAdjustments.push(adjustment)))
  return adjustment.id
}

/** Calls `recipe` on a mutable copy of each timed adjustment of character `id` that `filter` accepts. */
export function editTimedAdjustments(
  draft: DbuDraft,
  id: string,
  filter: (adjustment: TimedAdjustment) => boolean,
  recipe: (adjustment: TimedAdjustment) => unknown,
): void {
  if (!draft.getCharacter(id).state.timedAdjustments.some(filter)) return
  applyStatChange(draft, id, () =>
    draft.editState(id, ({ timedAdjustments }) => timedAdjustments.filter(filter).forEach(recipe)),
  )
}

export function endTimedAdjustments(
  draft: DbuDraft,
  id: string,
  filter: (adjustment: TimedAdjustment) => boolean,
): void {
  const { timedAdjustments } = draft.getCharacter(id).state
  const endedAdjustments = timedAdjustments.filter(filter)
  if (endedAdjustments.length === 0) return
  const keptAdjustments = timedAdjustments.filter((each) => !endedAdjustments.includes(each))
  applyStatChange(draft, id, () => draft.editState(id, (state) => (state.timedAdjustments = keptAdjustments)))
  for (const adjustment of endedAdjustments) timedAdjustmentEndEvent.emit(draft, { id, adjustment })
}

/** Gives the stacks of `counter`, and records how many were gained. */
function startCounter(draft: DbuDraft, id: string, { id: adjustmentId, counter, userId }: TimedAdjustment): void {
  if (!counter) return
  const resource = findEntry(draft, 'resource', counter.id)
  if (!resource)
    return void gainCondition(draft, id, counter.id, { stacks: counter.stacks, until: 'maneuver', inflicterId: userId })
  const stacks = gainResource(draft, id, resource, counter.stacks, { giverId: userId })
  editTimedAdjustments(
    draft,
    id,
    (each) => each.id === adjustmentId,
    (each) => (each.counter = { id: counter.id, stacks }),
  )
}

/** Removes the stacks that lasted as long as `adjustment`. One that waited for a free Maneuver never gave them. */
export function endCounter(draft: DbuDraft, id: string, { counter, freeManeuver }: TimedAdjustment): void {
  if (!counter || freeManeuver) return
  const resource = findEntry(draft, 'resource', counter.id)
  if (resource) removeResource(draft, id, resource, counter.stacks)
  else removeConditionStacks(draft, id, counter.id, counter.stacks, ({ until }) => until === 'maneuver')
}

/** The state of one list of operations that is being run. */
export interface OperationRun {
  use: EffectUse
  /** The free Maneuver that it grants, which is then "that Maneuver" for its durations. */
  freeManeuver?: FreeManeuver
  /** What it has added for "that Maneuver", not yet bound to a prompt. */
  unboundAdjustments: { id: string; adjustmentId: string }[]
}

/** Adds `contents` to character `id`. Outside an encounter, only the duration `maneuver` has any effect. */
export function addTimedEffect(draft: DbuDraft, run: OperationRun, id: string, contents: Contents, until: Until): void {
  const { owned, event, situation, id: ownerId } = run.use
  const freeManeuver = until === 'maneuver' && id === ownerId ? run.freeManeuver : undefined
  const effectiveUntil = freeManeuver ? 'thisTurn' : until
  if (effectiveUntil !== 'maneuver' && !isInEncounter(draft, id)) return
  const userId = id === ownerId ? undefined : ownerId
  const fromId = owned.source.from?.id ?? userId
  const fields: Omit<TimedAdjustment, 'id'> = {
    label: owned.source.label.slice(0, LIMITS.nameLength),
    effectId: owned.id,
    ...(fromId && { fromId }),
    ...(userId && { userId }),
    ...contents,
    until: toEffectDuration(draft, effectiveUntil, ownerId, situation.otherId),
    ...(effectiveUntil === 'maneuver' && event === 'roll' && { isForOneRoll: true }),
    ...(freeManeuver && { freeManeuver, isSuspended: true }),
  }
  const adjustmentId = storeTimedAdjustment(draft, id, fields)
  if (freeManeuver) return
  if (until === 'maneuver') run.unboundAdjustments.push({ id, adjustmentId })
  startCounter(draft, id, { ...fields, id: adjustmentId })
}

/** Starts what waited for the free `maneuver`. The end of the step binds it to the prompt that the Maneuver raises. */
export function startWaitingAdjustments(draft: DbuDraft, id: string, maneuver: FreeManeuver): void {
  const isWaiting = ({ freeManeuver }: TimedAdjustment): boolean => freeManeuver === maneuver
  const waitingAdjustments = draft.getCharacter(id).state.timedAdjustments.filter(isWaiting)
  editTimedAdjustments(draft, id, isWaiting, (adjustment) => {
    adjustment.until = 'maneuver'
    delete adjustment.freeManeuver
    delete adjustment.isSuspended
  })
  for (const adjustment of waitingAdjustments) startCounter(draft, id, adjustment)
}
