// The events that the rules for Minions and Adversaries listen to.
import type { Dbu } from '@shared/dbu/character'
import type { Role } from '@shared/dbu/roles/commands'
import { defineEvent } from '../../engine/events'

/** Character `id` has just been created, and is to have `role`. */
export const roleChosenEvent = defineEvent<Dbu, { id: string; role: Role; quickplay?: boolean }>('roleChosen')

/** Emitted after character `id` has spent or lost Karma. */
export const karmaSpentEvent = defineEvent<Dbu, { id: string }>('karmaSpent')

/** Emitted before the effects that the start of an encounter triggers, also for a late arrival. */
export const joinEvent = defineEvent<Dbu, { id: string }>('join')

/** Character `id` leaves the encounter, or it ends. */
export const leaveEvent = defineEvent<Dbu, { id: string }>('leave')

/** Emitted while character `id` still has their row. */
export const rowRemovalEvent = defineEvent<Dbu, { id: string }>('rowRemoval')

/** Emitted once, before the round's counters are reset. */
export const roundEndEvent = defineEvent<Dbu, null>('roundEnd')
