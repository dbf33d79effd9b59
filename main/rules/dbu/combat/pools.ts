// What is stored for Life and Ki when their maximums move. Null is full, whatever the maximum.
import type { Dbu } from '@shared/dbu/character'
import type { Breakdown } from '@shared/breakdown'
import type { Character } from '@shared/records'
import { createPreviewDraft } from '../../engine/run-command'
import { clampToLimit } from '../../breakdown/collection-utils'
import type { DbuDraft } from '../context'
import { getStats } from '../derive/stats'

/** A pool at a reduced maximum stays a number: as null, it would fill up when the reduction ends. */
export function toStoredPool(value: number, max: Breakdown): number | null {
  const isReduced = max.terms.some(({ amount, kind }) => amount < 0 && kind !== 'typedTotal')
  return value >= max.total && !isReduced ? null : value
}

/** `gain` fills up to `max`. A stored value above `max` is kept for when the maximum rises again. */
export const addToPool = (stored: number | null, gain: number, max: Breakdown): number | null =>
  stored === null || gain === 0 || stored > max.total ? stored : toStoredPool(Math.min(stored + gain, max.total), max)

/** Discards the Ki above Max Ki. */
export function clampKi(draft: DbuDraft, id: string): void {
  const { ki, maxKi } = getStats(draft, id)
  draft.editState(id, (state) => (state.ki &&= toStoredPool(ki, maxKi)))
}

/** Moves Life and Ki by what the change from `previousLevels` did to their maximums. It never causes or ends a Defeat. */
export function applyLevelGains(draft: DbuDraft, previousLevels: ReadonlyMap<string, number>): void {
  const previous = createPreviewDraft(draft)
  const affectedIds = new Set<string>()
  for (const [id, level] of previousLevels) {
    previous.edit('characters', id, ({ build }) => (build.level = level))
    const bond = draft.findHoldingBond(id)
    affectedIds.add(id)
    if (bond?.kind === 'fusion') affectedIds.add(bond.holder)
  }
  // All sheets are derived before the first write, which would invalidate them.
  const updates = [...affectedIds].flatMap((id) => {
    const { life, ki } = draft.getCharacter(id).state
    if (life === null && ki === null) return []
    const [before, after] = [getStats(previous, id), getStats(draft, id)]
    const shiftPool = (stored: number, pool: 'maxLife' | 'maxKi', min: number): number =>
      Math.max(min, clampToLimit(stored + after[pool].total - before[pool].total))
    return { id, life: life && shiftPool(life, 'maxLife', 1), ki: ki === null ? null : shiftPool(ki, 'maxKi', 0) }
  })
  for (const { id, ...pools } of updates) draft.editState(id, (state) => Object.assign(state, pools))
}

/** After a direct edit or an import. A pool that the same step sets takes no level gain. */
export function updatePoolsAfterEdit(draft: DbuDraft, id: string): void {
  const stored = draft.source.get('characters', id) as Character<Dbu> | undefined
  const { build, state } = draft.getCharacter(id)
  if (!stored) return
  if (stored.build.level !== build.level) applyLevelGains(draft, new Map([[id, stored.build.level]]))
  if (stored.state.life !== state.life) draft.editState(id, (edited) => (edited.life = state.life))
  if (stored.state.ki === state.ki) return
  draft.editState(id, (edited) => (edited.ki = state.ki))
  clampKi(draft, id)
}
