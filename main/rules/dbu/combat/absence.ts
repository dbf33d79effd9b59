// Who can no longer take part in the prompts that are queued.
import * as z from 'zod'
import { id as idSchema } from '@shared/primitive-schemas'
import { findCombatant } from '../../common/combatants'
import { declareTask } from '../../engine/task'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'

const removalData = z.strictObject({ id: idSchema })

/** A marker at the tail of the queue. The prompts before it were raised while character `id` was a combatant. */
const removalMarkerTask = declareTask('dbu.removalMarker', removalData)
export const removalMarkerHandler = implementDbuTask(removalMarkerTask, { run: () => undefined })

/** Characters can also fight outside an encounter, so a missing row alone does not show that one was removed. */
export function markRemoval(draft: DbuDraft, id: string): void {
  if (draft.prompts.length > 0) removalMarkerTask.defer(draft, { id })
}

const isRemoved = (reader: DbuReader, id: string): boolean =>
  !findCombatant(reader, id) &&
  reader.prompts.some(
    ({ task, data }) => task === removalMarkerTask.name && (data as z.infer<typeof removalData>).id === id,
  )

export const isAbsent = (reader: DbuReader, id: string): boolean =>
  reader.get('characters', id)?.status !== 'active' || reader.findHoldingBond(id) !== undefined || isRemoved(reader, id)

/** Returns a reason if any of `ids` is held, inactive or removed from the encounter, and false otherwise. */
export function findAbsenceReason(reader: DbuReader, ...ids: string[]): string | false {
  const absentId = ids.find((id) => isAbsent(reader, id))
  return absentId !== undefined && `${reader.getName(absentId)} has left the fight.`
}
