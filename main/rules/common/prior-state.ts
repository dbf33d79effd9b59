// How held characters were before their bond began. Every bond records it, since any can be marked secret later.
import type { Bond } from '@shared/records'
import { CampaignReader } from '../engine/campaign-reader'
import type { Draft } from '../engine/draft'
import { findCombatant, isInEncounter } from './combatants'

/** Call it once `bond` is in `draft`, and before the held character's position is cleared. */
export function recordPriorState(draft: Draft, { id, held }: Bond): void {
  const before = new CampaignReader(draft.source, draft.game)
  // A bond that replaces another in the same command inherits its record.
  const replacedBond = before.findHoldingBond(held)
  const prior = replacedBond
    ? replacedBond.prior
    : {
        encounter: isInEncounter(before, held) ? before.campaign.encounter : null,
        characters: draft
          .getSelfAndHeldIds(held)
          .map((each) => ({ id: each, state: (before.get('characters', each) ?? draft.getCharacter(each)).state })),
      }
  if (prior) draft.edit('bonds', id, (bond) => (bond.prior = prior))

  const { encounter } = draft
  const earlierEncounter = findCombatant(before, held) ? before.encounter : encounter
  const index = earlierEncounter?.combatants.findIndex((row) => row.id === held) ?? -1
  const priorRow = replacedBond
    ? before.encounter?.priorRows?.find(({ bond }) => bond === replacedBond.id)
    : { index, row: earlierEncounter?.combatants[index] }
  if (!encounter || !priorRow?.row) return
  const priorRows = [...(encounter.priorRows ?? []), { bond: id, index: priorRow.index, row: priorRow.row }]
  draft.put('encounters', { ...encounter, priorRows })
}

/** Call it when `bond` ends. An ended encounter keeps its record, as it keeps the held character's empty position. */
export function discardPriorState(draft: Draft, { id }: Bond): void {
  draft.edit('bonds', id, (bond) => delete bond.prior)
  const { encounter } = draft
  if (!encounter?.priorRows?.some(({ bond }) => bond === id)) return
  draft.put('encounters', { ...encounter, priorRows: encounter.priorRows.filter(({ bond }) => bond !== id) })
}
