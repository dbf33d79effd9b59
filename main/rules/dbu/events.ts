// The events that combat emits. Their listeners are registered in handlers.ts.
import type { Dbu } from '@shared/dbu/character'
import type { Prompt } from '@shared/records'
import { defineEvent } from '../engine/events'

/** Emitted once for each participant, held ones included. */
export const roundStartEvent = defineEvent<Dbu, { id: string }>('roundStart')

/** Emitted before the turn's damage over time and upkeep. */
export const turnStartEvent = defineEvent<Dbu, { id: string }>('turnStart')

/** Emitted after Life is reduced, and before Defeat and Steadfast Checks. */
export const damageTakenEvent = defineEvent<Dbu, { id: string; isAttack: boolean; thresholdCount: number }>(
  'damageTaken',
)

/** Character `id` had 0 Life, and has regained some. */
export const defeatEndEvent = defineEvent<Dbu, { id: string }>('defeatEnd')

/** All of `ids` have recovered simultaneously, by a rest or at the end of an encounter. */
export const groupRecoveryEvent = defineEvent<Dbu, { ids: readonly string[] }>('groupRecovery')

/** Emitted only for a character who is in the turn order. `tier` is the Transformation's required Tier. */
export const transformationEnteredEvent = defineEvent<Dbu, { id: string; tier: number }>('transformationEntered')

/** Character `id` has entered a Bursting Transformation in the turn order. */
export const apparelBurstEvent = defineEvent<Dbu, { id: string }>('apparelBurst')

/** Emitted after each step of a command. `raisedPrompts` have just joined the head of the queue. */
export const stepEndEvent = defineEvent<Dbu, { raisedPrompts: readonly Prompt[] }>('stepEnd')
