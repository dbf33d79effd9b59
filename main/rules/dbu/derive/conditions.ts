import type { State } from '@shared/dbu/character'
import { findEntry, type DbuReader } from '../context'
import { getLineage } from '../lineage'

/** The conditions that a numbered rule inflicts. */
export type ConditionKey =
  | 'diminishing-defense'
  | 'diminishing-offense'
  | 'fatigued'
  | 'guard-down'
  | 'impediment'
  | 'power'
  | 'shaken'
  | 'sleeping'
  | 'slowed'
  | 'stress-exhaustion'

export const toConditionId = (name: ConditionKey): string => `condition:${name}`

/** Stacks by condition id. Each infliction keeps its own duration, so one condition can be stored several times. */
export function countStacksByCondition(
  reader: DbuReader,
  { conditions }: State,
  getMaxBonus: (id: string) => number,
): Map<string, number> {
  const totals = new Map<string, number>()
  for (const { id, stacks } of conditions) {
    const maxStacks = (findEntry(reader, 'condition', id)?.maxStacks ?? 1) + getMaxBonus(id)
    totals.set(id, Math.min(maxStacks, (totals.get(id) ?? 0) + stacks))
  }
  return totals
}

/** Stacks under each id that a condition is or counts as. Of a condition and its copy, the higher counts. */
export function getStacksByLineage(reader: DbuReader, conditions: Map<string, number>): Map<string, number> {
  const stacksById = new Map<string, number>()
  for (const [conditionId, stacks] of conditions) {
    const entry = findEntry(reader, 'condition', conditionId)
    for (const id of entry ? getLineage(reader, entry) : [])
      stacksById.set(id, Math.max(stacks, stacksById.get(id) ?? 0))
  }
  return stacksById
}
