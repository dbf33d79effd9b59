// The names and data of these rules' tasks. Both are stored, so changing either needs an upgrader.
import * as z from 'zod'
import { createArraySchema, id } from '@shared/primitive-schemas'
import { declareTask } from '../../engine/task'
import { attackData } from '../attacks/tasks'

export const earlyHitAndRunTask = declareTask('dbu.earlyHitAndRun', attackData)
export const chargingAssaultTask = declareTask('dbu.chargingAssault', attackData)
export const retargetRetryTask = declareTask('dbu.retargetRetry', attackData)
export const selfHitTask = declareTask('dbu.selfHit', attackData)
export const releaseEndTask = declareTask('dbu.releaseEnd', attackData)

/** `opponentIds` had character `id` in their Melee Range before the move. */
export const hitAndRunExploitTask = declareTask(
  'dbu.hitAndRunExploit',
  z.strictObject({ id, opponentIds: createArraySchema(id) }),
)

/** Without `recordId`, which is a record's `sequenceId`, character `id` picks one of their delayed attacks. */
export const releaseTask = declareTask('dbu.releaseImminent', z.strictObject({ id, recordId: id.optional() }))
