// GRD-7: follows a Movement Maneuver's path, and pauses wherever it provokes an Exploit.
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { computeDistance, isSameSquare, type Footprint } from '@shared/grid/footprint'
import type { Square } from '@shared/primitive-schemas'
import { formatCount } from '@shared/text'
import { requireRunningEncounter } from '../../common/combatants'
import { createFitPredicate, findFootprint } from '../../common/grid'
import { areAllies } from '../../common/sides'
import { createListener } from '../../engine/events'
import { provokeExploit } from '../combat/exploit-task'
import { getMeleeRange } from '../combat/range'
import { createSubjectSituation } from '../combat/situation'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { isDefeated } from '../derive/stats'
import { damageTakenEvent } from '../events'
import { emitMovedEvent, findOffFieldReason, listOtherTokens, setPosition } from './positions'
import { movementTask, type MovementData } from './tasks'

/** The first step of `path` that leaves the Melee Range of Opponents who have not been provoked yet. */
function findProvokingStep(
  reader: DbuReader,
  { id, provokedIds }: MovementData,
  mover: Footprint,
  path: readonly Square[],
): { index: number; opponentIds: string[] } {
  const opponents = listOtherTokens(reader, id)
    .filter((token) => !provokedIds.includes(token.id) && !areAllies(reader, id, token.id))
    .map((token) => ({ token, range: getMeleeRange(reader, token.id) }))
  for (const [index, corner] of path.entries()) {
    const [before, after] = [
      { ...mover, ...path[index - 1] },
      { ...mover, ...corner },
    ]
    const opponentIds = opponents
      .filter(({ token, range }) => computeDistance(before, token) <= range && computeDistance(after, token) > range)
      .flatMap(({ token }) => (isDefeated(reader, token.id) ? [] : token.id))
    if (opponentIds.length > 0) return { index, opponentIds }
  }
  return { index: path.length, opponentIds: [] }
}

function finishMovement(draft: DbuDraft, { id, squaresMoved, dodgeBonusId }: MovementData, isStopped: boolean): void {
  if (dodgeBonusId)
    draft.editState(id, (state) => {
      state.timedAdjustments = state.timedAdjustments.filter((each) => each.id !== dodgeBonusId)
    })
  const distance = formatCount(squaresMoved, 'Square')
  const stopText = squaresMoved > 0 ? `is stopped after ${distance}` : 'is stopped before getting away'
  draft.log(`${draft.getName(id)} ${isStopped ? stopText : `moves ${distance}`}.`, [id], { rule: 'GRD-7' })
  emitMovedEvent(draft, id, squaresMoved, createSubjectSituation(draft, MANEUVER_IDS.movement))
}

/** The rest of the movement waits behind the Exploits of `opponentIds`. */
export function pauseForExploits(draft: DbuDraft, data: MovementData, opponentIds: readonly string[]): void {
  provokeExploit(draft, data.id, opponentIds, createSubjectSituation(draft, MANEUVER_IDS.movement))
  movementTask.raise(draft, { ...data, provokedIds: [...data.provokedIds, ...opponentIds] })
}

function continueMovement(draft: DbuDraft, data: MovementData): void {
  const { id, from, path, isInterrupted } = data
  if (!from || !path) return finishMovement(draft, isInterrupted ? { ...data, squaresMoved: 0 } : data, !!isInterrupted)
  const mover = findFootprint(draft, id)
  if (isInterrupted || !mover || !isSameSquare(mover, from)) return finishMovement(draft, data, true)

  const { index, opponentIds } = findProvokingStep(draft, data, mover, path)
  const canFit = createFitPredicate(draft, requireRunningEncounter(draft), [id], { avoidsFeatures: true })
  const stepCount = path.slice(0, index).findLastIndex((corner) => canFit({ ...mover, ...corner })) + 1
  const position = path[stepCount - 1] ?? from
  setPosition(draft, id, position, 'movement')
  const rest = { ...data, from: position, path: path.slice(stepCount), squaresMoved: data.squaresMoved + stepCount }
  if (opponentIds.length > 0) pauseForExploits(draft, rest, opponentIds)
  else finishMovement(draft, rest, rest.path.length > 0)
}

export const movementHandler = implementDbuTask(movementTask, {
  getStaleReason: (reader, { id }) => findOffFieldReason(reader, id),
  run: continueMovement,
})

/** While a movement waits in the queue, any attack on the mover follows from its Exploits. */
export const exploitDamageListener = createListener(damageTakenEvent, (draft, { id, isAttack }) => {
  const index = draft.prompts.findIndex(
    ({ task, data }) => task === movementTask.name && (data as MovementData).id === id,
  )
  if (isAttack && index >= 0)
    draft.edit(
      'task_queue',
      'task_queue',
      ({ prompts }) => ((prompts[index]?.data as MovementData).isInterrupted = true),
    )
})
