// GRD-11: the Blockade Maneuver.
import type { DbuCommands } from '@shared/dbu/commands'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { throwRuleViolation } from '@shared/errors'
import { getDistanceBetween } from '../../common/grid'
import { incrementUsageCount } from '../../common/usage'
import { requireNotHeld } from '../combat/action-economy'
import { provokeExploit } from '../combat/exploit-task'
import { emitManeuverEvents, payManeuver } from '../combat/maneuver-payment'
import { getClashStats, raiseAfterEvents } from '../combat/situation'
import { implementDbuTask, type DbuDraft } from '../context'
import { createSaveRoll } from '../derive/rolls'
import { getStats } from '../derive/stats'
import { findOffFieldReason } from './positions'
import { blockadeTask, freeMoveTask } from './tasks'

export function startBlockade(draft: DbuDraft, { id, targetId }: DbuCommands['dbu.blockade']): void {
  const [name, targetName] = [draft.getName(id), draft.getName(targetId)]
  if (id === targetId) throwRuleViolation(`${name} cannot Blockade themself.`, 'GRD-11')
  for (const each of [id, targetId]) requireNotHeld(draft, each)
  const { speed } = getStats(draft, id)
  if ((getDistanceBetween(draft, id, targetId) ?? 0) > speed.total)
    draft.rejectUnlessOverridden(`${targetName} is beyond ${name}’s Normal Speed.`, [id, targetId], 'GRD-11')
  payManeuver(draft, id, MANEUVER_IDS.blockade, { rule: 'GRD-11', defersEvents: true })
  draft.label = `${name} Blockades ${targetName}`
  raiseAfterEvents(draft, blockadeTask, { id, targetId }, (promptId) =>
    emitManeuverEvents(draft, id, MANEUVER_IDS.blockade, { targetIds: [targetId], promptId }),
  )
}

export const blockadeHandler = implementDbuTask(blockadeTask, {
  getStaleReason: (reader, { id, targetId }) => findOffFieldReason(reader, id) || findOffFieldReason(reader, targetId),
  buildQuestion(reader, { id, targetId }) {
    const targetName = reader.getName(targetId)
    return {
      title: `${reader.getName(id)} Blockades ${targetName}`,
      rule: 'GRD-11',
      contest: {
        actors: [createSaveRoll(reader, getClashStats(reader, id, targetId), 'impulsive')],
        opponents: [createSaveRoll(reader, getClashStats(reader, targetId, id), 'impulsive')],
        outcomes: { won: `${targetName} is stopped`, lost: `${targetName} gets past` },
      },
    }
  },
  run(draft, { id, targetId }, { won }) {
    if (!won) return provokeExploit(draft, id, [targetId])
    incrementUsageCount(draft, targetId, 'turn', 'blockaded')
    const squares = Math.max(0, getStats(draft, id).speed.total)
    freeMoveTask.raise(draft, { id, squares, towardId: targetId, isAdjacent: true })
  },
})
