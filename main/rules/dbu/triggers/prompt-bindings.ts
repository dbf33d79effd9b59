// Ties offers and the duration `maneuver` to prompts, so that they end with their own roll or Maneuver.
import { uniq } from 'es-toolkit'
import type { Offer, TimedAdjustment } from '@shared/dbu/effects/state'
import type { Prompt } from '@shared/records'
import { findCharacterIds } from '../../engine/task-queue'
import { findAttackData, woundTask } from '../attacks/tasks'
import { collisionTask, pushTask, pushTravelTask, type PushData } from '../battlefield/tasks'
import type { DbuDraft, DbuReader } from '../context'
import { firstClashTask, secondClashTask } from '../tasks'
import { listAffectedIds } from './command-record'
import { removeOffers } from './offers'
import { editTimedAdjustments, endTimedAdjustments, type OperationRun } from './timed-adjustments'

/** For a Maneuver of several prompts other than an attack, the task that follows each. */
const NEXT_TASK_NAMES = new Map([
  [firstClashTask.name, secondClashTask.name],
  ['dbu.grappleContest', 'dbu.grappleContest'],
  ['dbu.thrust', 'dbu.thrustEffect'],
  ['dbu.thrustEffect', pushTask.name],
])

/** The newly raised prompt that continues the Maneuver of `prompt`, if any. */
export function findNextPromptId(draft: DbuDraft, prompt: Prompt): string | undefined {
  const sequenceId = findAttackData(prompt)?.sequenceId
  return draft.raised.findLast((raised) =>
    sequenceId ? findAttackData(raised)?.sequenceId === sequenceId : raised.task === NEXT_TASK_NAMES.get(prompt.task),
  )?.id
}

function listAttackParticipantIds(prompt: Prompt): string[] {
  const attack = findAttackData(prompt)
  return attack ? [attack.attackerId, ...attack.targets.map(({ id }) => id)] : []
}

/** The characters who can have something bound to one of `prompts`. */
export const listBoundIds = (reader: DbuReader, prompts: readonly Prompt[]): string[] =>
  uniq([
    ...prompts.flatMap(({ data, rollerIds = [] }) => [...findCharacterIds(reader, data), ...rollerIds]),
    ...prompts.flatMap(listAttackParticipantIds),
    ...(reader.encounter?.combatants ?? []).map(({ id }) => id),
  ]).filter((id) => reader.get('characters', id))

export const listCandidateIds = (draft: DbuDraft, prompts: readonly Prompt[]): string[] =>
  uniq([...listBoundIds(draft, prompts), ...listAffectedIds(draft).filter((id) => draft.get('characters', id))])

/** Binds to `startedPromptId`, which `run` raised and which they wait for, or else to the prompt of the event. */
export function bindAdjustments(draft: DbuDraft, run: OperationRun, startedPromptId: string | undefined): void {
  const promptId = startedPromptId ?? run.use.promptId
  for (const { id, adjustmentId } of run.unboundAdjustments) {
    const isAdjustment = (adjustment: TimedAdjustment): boolean => adjustment.id === adjustmentId
    const fields: Partial<TimedAdjustment> = { promptId, ...(startedPromptId && { isSuspended: true }) }
    if (promptId) editTimedAdjustments(draft, id, isAdjustment, (adjustment) => Object.assign(adjustment, fields))
    // A roll with no prompt follows at once, and `updateBindings` ends the adjustment after it.
    else if (run.use.event !== 'roll') endTimedAdjustments(draft, id, isAdjustment)
  }
}

/** Passes what was bound to `prompt` to the Maneuver's next prompt, or ends it. */
export function releaseBindings(draft: DbuDraft, prompt: Prompt): void {
  const nextPromptId = findNextPromptId(draft, prompt)
  const isBound = ({ promptId }: { promptId?: string }): boolean => promptId === prompt.id
  // An offer lasts until the first prompt with a roll, and that of a hit until the Wound.
  const isOfferKept = (offer: Offer): boolean =>
    isBound(offer) &&
    (!prompt.rollerIds || ((offer.event === 'hit' || offer.event === 'hitTaken') && prompt.task !== woundTask.name))
  for (const id of listCandidateIds(draft, [prompt])) {
    if (nextPromptId && draft.getCharacter(id).state.offers.some(isOfferKept))
      draft.editState(id, ({ offers }) =>
        offers.filter(isOfferKept).forEach((offer) => (offer.promptId = nextPromptId)),
      )
    removeOffers(draft, id, isBound)
    const isPassedOn = (adjustment: TimedAdjustment): boolean => isBound(adjustment) && !adjustment.isForOneRoll
    if (nextPromptId) editTimedAdjustments(draft, id, isPassedOn, (adjustment) => (adjustment.promptId = nextPromptId))
    endTimedAdjustments(draft, id, isBound)
  }
}

const PUSH_TASK_NAMES = [pushTask.name, pushTravelTask.name, collisionTask.name]

/** The head of the queue and, if that is part of a Knockback's push, the next step of its attack. */
function listActivePromptIds({ prompts }: DbuReader): (string | undefined)[] {
  const [head] = prompts
  const isKnockback =
    head && PUSH_TASK_NAMES.includes(head.task) && (head.data as PushData).situation?.facts.includes('attacking')
  return [head?.id, isKnockback ? prompts.find(findAttackData)?.id : undefined]
}

/** Leaves in force only the `maneuver` adjustments of the head prompt. Unbound ones join the last of `raisedPrompts`. */
export function updateBindings(draft: DbuDraft, id: string, raisedPrompts: readonly Prompt[]): void {
  if (!draft.getCharacter(id).state.timedAdjustments.some(({ until }) => until === 'maneuver')) return
  const lastRaisedId = raisedPrompts.at(-1)?.id
  const isUnbound = ({ until, promptId, isForOneRoll }: TimedAdjustment): boolean =>
    until === 'maneuver' && !promptId && !isForOneRoll
  if (lastRaisedId) editTimedAdjustments(draft, id, isUnbound, (adjustment) => (adjustment.promptId = lastRaisedId))
  const queuedIds = [...draft.prompts, ...draft.raised].map((prompt) => prompt.id)
  endTimedAdjustments(draft, id, ({ until, promptId = '' }) => until === 'maneuver' && !queuedIds.includes(promptId))
  const activeIds = listActivePromptIds(draft)
  editTimedAdjustments(
    draft,
    id,
    ({ promptId, isSuspended = false }) => promptId !== undefined && isSuspended === activeIds.includes(promptId),
    (adjustment) => (adjustment.isSuspended ? delete adjustment.isSuspended : (adjustment.isSuspended = true)),
  )
}
