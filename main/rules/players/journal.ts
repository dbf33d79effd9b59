// The players' allow-list for the journal.
import type { JournalEvent, JournalStep } from '@shared/records'
import type { CampaignReader } from '../engine/campaign-reader'
import { isSecretEvent } from '../common/secrecy'
import { createProjector } from './policy'

const projectEvent = createProjector<JournalEvent>({
  text: 'public',
  characterIds: 'public',
  bonds: 'public',
  rule: 'public',
  notable: 'public',
  // The terms of a roll name whoever lent them.
  rolls: { replaceWith: undefined },
  clashes: { replaceWith: undefined },
  damage: { replaceWith: undefined },
})

/** The context is the step's public events. */
const projectStep = createProjector<JournalStep, JournalEvent[]>({
  // A label is not checked for the names in it.
  label: (_, [firstEvent]) => firstEvent?.text ?? '',
  at: 'public',
  session: 'public',
  encounter: 'public',
  events: (_, publicEvents) => publicEvents,
})

/** Players get only the notable events that are not secret. `reader` is the game master's. */
export const getPublicEvents = (
  reader: CampaignReader,
  events: JournalEvent[],
  encounter: string | null,
): JournalEvent[] =>
  events.flatMap((event) =>
    event.notable && !isSecretEvent(reader, event, encounter) ? projectEvent(event, null) : [],
  )

export function* getPublicHistory(reader: CampaignReader, steps: Iterable<JournalStep>): Generator<JournalStep> {
  for (const step of steps) {
    const publicEvents = getPublicEvents(reader, step.events, step.encounter)
    if (publicEvents.length > 0) yield projectStep(step, publicEvents)
  }
}
