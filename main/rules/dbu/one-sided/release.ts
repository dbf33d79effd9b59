// Ending a One-Sided Fusion, for every cause.
import { endBond } from '../../common/bonds'
import { findCombatant, isInEncounter } from '../../common/combatants'
import { ensureCombatant } from '../../common/encounters'
import { findFootprint } from '../../common/grid'
import { placementTask } from '../../common/tasks'
import { requestLateInitiative } from '../../common/turns'
import type { OneSidedBond, DbuDraft, DbuReader } from '../context'
import { inflictCondition } from '../combat/conditions'
import { createNextTurnDuration } from '../combat/durations'
import { dropUnavailable } from '../combat/revert'
import { removeAbsorbedApparel } from './apparel'

interface ReleaseCause {
  /** As the Ledger records it. */
  cause: string
  /** Completes "Lio … Gorm". */
  verb: string
  rule?: string
  /** Who picks the Square. */
  placedBy: 'held' | 'holder' | null
}

const RELEASE_CAUSES = {
  escape: { cause: 'Escaped', verb: 'escapes from', rule: 'OSF-10', placedBy: 'held' },
  closingEscape: { cause: 'Escaped as the encounter ended', verb: 'breaks free of', rule: 'OSF-12', placedBy: 'held' },
  recovery: {
    cause: 'Recovered before the Dominant',
    verb: 'recovers and is free of',
    rule: 'OSF-9',
    placedBy: 'held',
  },
  death: { cause: 'The Dominant died', verb: 'is no longer held by', rule: 'OSF-9', placedBy: 'held' },
  thresholds: { cause: 'Knocked loose', verb: 'is knocked loose from', rule: 'ABS-6', placedBy: 'held' },
  hostDefeated: { cause: 'The Host was Defeated', verb: 'is let go by', rule: 'POS-6', placedBy: 'holder' },
  dominantSplit: { cause: 'The Dominant split', verb: 'is freed by the split of', rule: 'OSF-14', placedBy: 'held' },
  ejection: { cause: 'Ejected', verb: 'is ejected by', rule: 'EJE-1', placedBy: 'holder' },
  decision: { cause: 'Released by the ARC', verb: 'is released from', placedBy: null },
} satisfies Record<string, ReleaseCause>

export const findBondEndedReason = (reader: DbuReader, id: string): string | false =>
  reader.get('bonds', id)?.ended !== null && 'that bond has ended.'

/** Deactivates the features that are no longer lent, and lets the Dominant pick again. */
export function handleBondsChanged(draft: DbuDraft, dominant: string): void {
  dropUnavailable(draft, dominant)
  draft.editState(dominant, (state) => (state.hasPendingPicks = true))
}

/** Adds `id` to the encounter, adjacent to the outermost holder of `anchorId` (OSF-15, OSF-16). */
export function returnToEncounter(draft: DbuDraft, id: string, anchorId: string, chooser: string | null): void {
  const { encounter } = draft
  if (!encounter || !isInEncounter(draft, anchorId)) return
  const anchor = findFootprint(draft, draft.getOutermostHolder(anchorId))
  const isNewcomer = !findCombatant(draft, id)
  ensureCombatant(draft, encounter.id, id)
  if (anchor) placementTask.raise(draft, { id, anchor, onOrBeside: false, chooser, rule: 'OSF-15' })
  requestLateInitiative(draft, id)
  if (isNewcomer) draft.game.turns.onJoin?.(draft, id)
}

export function releaseVictim(draft: DbuDraft, bond: OneSidedBond, causeId: keyof typeof RELEASE_CAUSES): void {
  const { cause, verb, rule, placedBy }: ReleaseCause = RELEASE_CAUSES[causeId]
  const { holder, held } = bond
  endBond(draft, bond, cause, rule)
  draft.log(`${draft.getName(held)} ${verb} ${draft.getName(holder)}.`, [held, holder], {
    notable: true,
    ...(rule && { rule }),
  })
  handleBondsChanged(draft, holder)
  returnToEncounter(draft, held, holder, placedBy && bond[placedBy])
  removeAbsorbedApparel(draft, holder, held)

  if (causeId === 'escape')
    inflictCondition(draft, holder, 'fatigued', createNextTurnDuration(draft, holder), { stacks: 2, rule })
  if (causeId === 'ejection') inflictCondition(draft, held, 'slowed', createNextTurnDuration(draft, held), { rule })
  if (causeId === 'thresholds' && bond.data.deep) inflictCondition(draft, held, 'sleeping', null, { rule })
}
