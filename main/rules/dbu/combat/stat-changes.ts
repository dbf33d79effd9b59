// What follows at once when a character gains or loses an effect.
import { createBreakdown, createTerm, sumTerms } from '../../breakdown/terms'
import { editCombatant } from '../../common/combatants'
import type { DbuDraft } from '../context'
import { getStats, type Stats } from '../derive/stats'
import { undyingEndTask } from '../tasks'
import { countRoundActions } from './action-economy'

/** A reduction comes out of the Actions that are left, and a limit applies to them. */
function reduceRemainingActions(draft: DbuDraft, id: string, before: Stats, after: Stats): void {
  const delta = sumTerms(after.effects.getTerms('actions')) - sumTerms(before.effects.getTerms('actions'))
  editCombatant(draft, id, (combatant) => {
    const { total } = after.effects.modify(createBreakdown([createTerm('Left', combatant.actions + delta)]), [
      'actions',
    ])
    combatant.actions = Math.max(0, Math.min(combatant.actions, total))
  })
}

/** Runs `edit`, which changes the effects of character `id`. */
export function applyStatChange(draft: DbuDraft, id: string, edit: () => void): void {
  const before = getStats(draft, id)
  edit()
  const after = getStats(draft, id)
  if (countRoundActions(after) < countRoundActions(before)) reduceRemainingActions(draft, id, before, after)
  if (after.life === 0 && before.effects.hasFlag('undying') && !after.effects.hasFlag('undying'))
    undyingEndTask.raise(draft, { id })
}
