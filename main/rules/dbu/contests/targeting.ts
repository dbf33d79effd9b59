// What Grapple, Thrust and Empower share: who can be targeted, and paying for a Maneuver that is a Clash.
import { throwRuleViolation } from '@shared/errors'
import { getDistanceBetween } from '../../common/grid'
import type { TaskDeclaration } from '../../engine/task'
import { requireNotHeld } from '../combat/action-economy'
import { emitManeuverEvents, payManeuver } from '../combat/maneuver-payment'
import { checkMeleeRange } from '../combat/range'
import { createSubjectSituation, getStatsInSituation, raiseAfterEvents } from '../combat/situation'
import type { DbuDraft, DbuReader } from '../context'
import type { Stats } from '../derive/stats'
import { GRAPPLE_RULE } from './grapple-state'

/** Without positions, everyone counts as adjacent. */
export const isAdjacent = (reader: DbuReader, id: string, otherId: string): boolean =>
  (getDistanceBetween(reader, id, otherId) ?? 0) <= 1

export const getManeuverStats = (reader: DbuReader, id: string, maneuverId: string, otherId?: string): Stats =>
  getStatsInSituation(reader, id, { ...createSubjectSituation(reader, maneuverId), ...(otherId && { otherId }) })

export function requireOtherCharacter(reader: DbuReader, id: string, targetId: string): void {
  if (id === targetId) throwRuleViolation(`${reader.getName(id)} cannot target themself.`)
  for (const each of [id, targetId]) requireNotHeld(reader, each)
}

export function checkMeleeTarget(draft: DbuDraft, id: string, targetId: string, maneuverId: string): void {
  requireOtherCharacter(draft, id, targetId)
  checkMeleeRange(draft, getManeuverStats(draft, id, maneuverId, targetId), targetId, GRAPPLE_RULE)
}

/** Pays for the Maneuver and raises `task`, on whose prompt its triggers are offered. */
export function startClashManeuver<Data extends { id: string; targetId: string }>(
  draft: DbuDraft,
  maneuverId: string,
  task: TaskDeclaration<Data>,
  data: NoInfer<Data>,
): void {
  const { id, targetId } = data
  const options = { situation: { facts: [], otherId: targetId }, targetIds: [targetId] }
  const { freeManeuver } = payManeuver(draft, id, maneuverId, { ...options, rule: GRAPPLE_RULE, defersEvents: true })
  raiseAfterEvents(draft, task, data, (promptId) =>
    emitManeuverEvents(draft, id, maneuverId, { ...options, promptId, isOutOfSequence: freeManeuver !== undefined }),
  )
}
