// TRF-8: the Action cost and the Exploits of a Transformation with the Long Transformation Aspect.
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { createListener } from '../../engine/events'
import type { DbuDraft, DbuReader } from '../context'
import { requireManeuver } from '../derive/maneuver-access'
import { getStats } from '../derive/stats'
import { getAspectLevel, type AvailableTransformation } from '../derive/transformations'
import { damageTakenEvent } from '../events'
import { stressTestTask, type StressTestData } from '../tasks'
import { provokeExploit } from './exploit-task'
import type { ManeuverOptions } from './maneuver-costs'
import { listExploiterIds } from './maneuver-exploit'
import { createSubjectSituation } from './situation'

const getLongLevel = (reader: DbuReader, id: string, candidate: AvailableTransformation): number =>
  getAspectLevel(getStats(reader, id).capabilities, candidate, 'longTransformation')

/** The options of the Transformation Maneuver by which character `id` enters `candidate`. */
export const getTransformationOptions = (
  reader: DbuReader,
  id: string,
  candidate: AvailableTransformation,
): ManeuverOptions => ({
  actions: requireManeuver(reader, MANEUVER_IDS.transformation).actions + getLongLevel(reader, id, candidate),
  situation: createSubjectSituation(reader, candidate.entry.id),
})

/** Returns false if `candidate` does not have the Aspect. */
export function provokeTransformationExploit(draft: DbuDraft, id: string, candidate: AvailableTransformation): boolean {
  const level = getLongLevel(draft, id, candidate)
  if (level === 0) return false
  const situation = createSubjectSituation(draft, MANEUVER_IDS.transformation, candidate.entry.id)
  provokeExploit(draft, id, listExploiterIds(draft, id, level > 1 ? 'notLongRange' : 'adjacent'), situation)
  return true
}

/** While an exposed Stress Test waits in the queue, any attack on its character follows from its Exploits. */
export const interruptionListener = createListener(damageTakenEvent, (draft, { id, isAttack, thresholdCount }) => {
  if (!isAttack || thresholdCount === 0) return
  const index = draft.prompts.findIndex(({ task, data }) => {
    const test = task === stressTestTask.name ? (data as StressTestData) : undefined
    return test?.id === id && test.exposure === 'exposed'
  })
  if (index >= 0)
    draft.edit('task_queue', 'task_queue', ({ prompts }) => {
      ;(prompts[index]?.data as StressTestData).exposure = 'interrupted'
    })
})
