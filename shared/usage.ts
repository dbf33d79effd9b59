// What a combatant has used or earned. Each counter is reset when its scope ends.
import * as z from 'zod'
import type { FreeManeuver } from './dbu/effects/constants'
import { count } from './primitive-schemas'

type DbuUsageKey =
  | 'attack'
  | 'counterAction'
  | 'extraCounterAction'
  | 'burstLimit'
  | 'fullAwakening'
  | 'freeManeuver'
  | 'divineKiFilled'
  | 'recoveryWithoutLife'
  | 'revertPaid'
  | 'lastWasInstant'
  | 'blockaded'
  | 'absoluteAttack'
  | 'thresholdAction'
  | 'willToSurvive'
  | 'potaraPass'
  | 'keepsVictims'
  | 'escapedAtClose'
  | 'justFormed'
  | 'yetToAct'
  | 'roundLimitPenalty'
  // The value is the round of the split.
  | 'splitRound'
  // The rest of the key is the id of a Maneuver or a Unique Ability.
  | `maneuver:${string}`
  | `grantedByInstant:${FreeManeuver}`
  | `profile:${string}`
  | `role:${string}`
  | `contest:${string}`
  | `freeManeuver:${FreeManeuver}`
  | `effect:${string}`
  | `entered:${string}`
  | `ultimate:${string}`
  | `legendRealized:${string}`

// The value of `weaponReadyRound` is the round from which the weapon can be summoned again.
type GemUsageKey = `${'act' | 'leave' | 'weaponReadyRound'}:${string}`

/** A key holds ids, never names. `lateArrival` marks a newcomer whose first turn has not started. */
export type UsageKey = 'lateArrival' | DbuUsageKey | GemUsageKey

const counters: z.ZodType<Partial<Record<UsageKey, number>>> = z.record(z.string().max(600), count)
export const usageCounts = z.strictObject({ turn: counters, round: counters, encounter: counters })
export type UsageScope = keyof z.infer<typeof usageCounts>
