// CON-3: moving in a Grapple, or moving someone who is in one.
import { minBy } from 'es-toolkit'
import type { Square } from '@shared/primitive-schemas'
import type { Prompt } from '@shared/records'
import { editCombatant, requireRunningEncounter } from '../../common/combatants'
import { createFitPredicate, findFootprint, findFreePositions } from '../../common/grid'
import { createListener } from '../../engine/events'
import { dropPrompt } from '../../engine/task-queue'
import { positionChangeEvent } from '../battlefield/events'
import * as moves from '../battlefield/tasks'
import { findAbsenceReason } from '../combat/absence'
import { exploitTask, type ExploitData } from '../combat/exploit-task'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { stepEndEvent } from '../events'
import { createMightContest, getGrappleSides } from './clash-rolls'
import { endGrapple, findGrapple, findGrapplerId, GRAPPLE_RULE } from './grapple-state'
import { grappleMoveTask, type GrappleMoveData } from './tasks'

/** Moves character `id` to the free position next to `anchorId` that is nearest to `preferred`. */
export function moveNextTo(draft: DbuDraft, id: string, anchorId: string, preferred?: Square): void {
  const [mover, anchor] = [findFootprint(draft, id), findFootprint(draft, anchorId)]
  if (!mover || !anchor) return
  const goal = preferred ?? mover
  // The mover's own Squares count as free.
  editCombatant(draft, id, (combatant) => (combatant.position = null))
  const candidates = findFreePositions(draft, anchor, mover.side, false)
  const { x, y } = minBy(candidates, (each) => Math.hypot(each.x - goal.x, each.y - goal.y)) ?? mover
  editCombatant(draft, id, (combatant) => (combatant.position = { x, y }))
}

/** The other character of a Grapple moves by the same offset or, if that position is taken, as near to it as possible. */
const followListener = createListener(positionChangeEvent, (draft, { id, from, to }) => {
  const otherId = findGrapple(draft, id)?.otherId
  const follower = otherId && findFootprint(draft, otherId)
  if (!otherId || !follower) return
  const position = { x: follower.x + to.x - from.x, y: follower.y + to.y - from.y }
  const canFit = createFitPredicate(draft, requireRunningEncounter(draft), [otherId], { avoidsFeatures: true })
  if (canFit({ ...follower, ...position })) editCombatant(draft, otherId, (row) => (row.position = position))
  else moveNextTo(draft, otherId, id, position)
  draft.log(`${draft.getName(otherId)} moves with ${draft.getName(id)}.`, [id, otherId], { rule: GRAPPLE_RULE })
})

/** Who causes the move that `prompt` starts, and who is moved. Undefined for any other prompt. */
function findMove({ task, data }: Prompt): Omit<GrappleMoveData, 'promptId'> | undefined {
  if (task === moves.pushTask.name) {
    const { id, pusherId } = data as moves.PushData
    // A push that no other character causes, such as the weather's, has nobody to Clash with.
    return id === pusherId ? undefined : { id: pusherId, movedId: id }
  }
  if (task !== moves.freeMoveTask.name && task !== moves.movementTask.name) return undefined
  const { id, path, provokedIds } = data as moves.MovementData
  const isResumed = path !== undefined && provokedIds.length > 0
  return isResumed ? undefined : { id, movedId: id }
}

const moveListener = createListener(stepEndEvent, (draft, { raisedPrompts }) => {
  for (const prompt of raisedPrompts) {
    const move = findMove(prompt)
    if (move && findGrapple(draft, move.movedId)) grappleMoveTask.raise(draft, { ...move, promptId: prompt.id })
  }
})

/** Someone in the Grapple Clashes with its other character, and anyone else with its Grappler. */
function findResistance(
  reader: DbuReader,
  { id, movedId }: GrappleMoveData,
): { opponentId: string; isOutsider: boolean } | undefined {
  const [grapple, grapplerId] = [findGrapple(reader, movedId), findGrapplerId(reader, movedId)]
  if (!grapple || !grapplerId) return undefined
  if (id === movedId) return { opponentId: grapple.otherId, isOutsider: false }
  return id === grapple.otherId
    ? { opponentId: movedId, isOutsider: false }
    : { opponentId: grapplerId, isOutsider: true }
}

function editQueuedMovement(draft: DbuDraft, promptId: string, recipe: (data: moves.MovementData) => unknown): void {
  draft.edit('task_queue', 'task_queue', ({ prompts }) => {
    const prompt = prompts.find(({ id, task }) => id === promptId && task === moves.movementTask.name)
    if (prompt) recipe(prompt.data as moves.MovementData)
  })
}

function cancelMove(draft: DbuDraft, { id, promptId }: GrappleMoveData): void {
  const index = draft.prompts.findIndex((prompt) => prompt.id === promptId)
  if (draft.prompts[index]?.task !== moves.movementTask.name) return dropPrompt(draft, promptId)
  // The Movement Maneuver still runs, to end its bonuses. Without a grid its Exploit is already queued just before it.
  editQueuedMovement(draft, promptId, (movement) => (movement.isInterrupted = true))
  const previous = draft.prompts[index - 1]
  if (previous?.task === exploitTask.name && (previous.data as ExploitData).provokerId === id)
    dropPrompt(draft, previous.id)
}

export const grappleMoveHandler = implementDbuTask(grappleMoveTask, {
  getStaleReason: (reader, { id, movedId }) => findAbsenceReason(reader, id, movedId),
  buildQuestion(reader, data) {
    const resistance = findResistance(reader, data)
    if (!resistance) return null
    const { id, movedId } = data
    const [name, movedName] = [reader.getName(id), reader.getName(movedId)]
    return {
      title: `${name} tries to move ${id === movedId ? '' : `${movedName} `}in a Grapple`,
      detail: resistance.isOutsider ? 'A win ends the Grapple.' : 'On a win, both characters in the Grapple move.',
      rule: GRAPPLE_RULE,
      contest: createMightContest(reader, getGrappleSides(reader, id, resistance.opponentId), {
        won: `${movedName} moves`,
        lost: `${movedName} stays`,
      }),
      activeId: id,
      canRollAll: true,
    }
  },
  run(draft, data, { won }) {
    const resistance = findResistance(draft, data)
    if (!resistance) return
    if (!won) return cancelMove(draft, data)
    if (resistance.isOutsider) return endGrapple(draft, data.movedId)
    // The other character stays in Melee Range, so they have nothing to Exploit.
    editQueuedMovement(draft, data.promptId, ({ provokedIds }) => provokedIds.push(resistance.opponentId))
  },
})

export const GRAPPLE_MOVEMENT_LISTENERS = [followListener, moveListener]
