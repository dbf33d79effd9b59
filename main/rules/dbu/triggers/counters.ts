// The operations `gain` and `remove`, for resources and conditions alike.
import type { Operation } from '@shared/dbu/effects/schema'
import { isInEncounter } from '../../common/combatants'
import { gainCondition, removeConditionStacks } from '../combat/conditions'
import { toEffectDuration } from '../combat/durations'
import { findEntry, type DbuDraft } from '../context'
import { countFreeStacks, countResourceStacks, gainResource, removeResource } from './resources'
import { addTimedEffect, endTimedAdjustments, type OperationRun } from './timed-adjustments'

const MAX_CONDITION_STACKS = 100

/** Gives `stacks` to character `id`, or with `raiseTo` raises their total to it. */
export function gainCounter(
  draft: DbuDraft,
  run: OperationRun,
  id: string,
  { id: counterId, until, raiseTo }: Extract<Operation, { op: 'gain' }>,
  stacks: number,
): void {
  const { id: ownerId, owned, situation } = run.use
  const giverId = id === ownerId ? undefined : ownerId
  const resource = findEntry(draft, 'resource', counterId)
  if (stacks <= 0 || resource?.isMark) return
  if (resource) {
    const addedStacks = raiseTo ? stacks - countResourceStacks(draft, id, resource) : stacks
    if (addedStacks <= 0) return
    if (until) {
      // At the maximum, the new duration replaces the earlier ones.
      if (countFreeStacks(draft, id, resource) === 0)
        endTimedAdjustments(draft, id, ({ counter }) => counter?.id === counterId)
      return addTimedEffect(draft, run, id, { adjust: [], counter: { id: counterId, stacks: addedStacks } }, until)
    }
    const grantEffectId = owned.source.transformation && !giverId ? owned.id : undefined
    return void gainResource(draft, id, resource, addedStacks, { ignoresMax: raiseTo, giverId, grantEffectId })
  }
  if (!findEntry(draft, 'condition', counterId)) return
  const counter = { id: counterId, stacks: Math.min(stacks, MAX_CONDITION_STACKS) }
  if (until === 'maneuver') return addTimedEffect(draft, run, id, { adjust: [], counter }, until)
  if (until && !isInEncounter(draft, id)) return
  gainCondition(draft, id, counterId, {
    stacks: counter.stacks,
    until: until ? toEffectDuration(draft, until, ownerId, situation.otherId) : null,
    raiseTo,
    inflicterId: giverId,
  })
}

/** Without `stacks`, removes all of them. */
export function removeCounter(draft: DbuDraft, id: string, counterId: string, stacks?: number): void {
  const resource = findEntry(draft, 'resource', counterId)
  if (resource) removeResource(draft, id, resource, stacks)
  else if (stacks !== 0) removeConditionStacks(draft, id, counterId, stacks)
}
