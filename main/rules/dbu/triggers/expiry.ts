// What ends with a turn, a rest or an encounter.
import type { Dbu } from '@shared/dbu/character'
import { getParticipantIds } from '../../common/combatants'
import type { TurnRules } from '../../engine/game'
import type { DbuDraft } from '../context'
import { getStats, isDefeated } from '../derive/stats'
import { lastsUntilOwnTurnEnds, removeOffers } from './offers'

/** A skipped turn takes no time at the table, so it ends only its own character's offers. */
function expireTurnOffers(draft: DbuDraft, turnId: string): void {
  const isSkipped = isDefeated(draft, turnId) || getStats(draft, turnId).effects.hasFlag('skipsTurn')
  for (const id of isSkipped ? [turnId] : getParticipantIds(draft))
    removeOffers(draft, id, (offer) => !offer.promptId && (id === turnId || !lastsUntilOwnTurnEnds(offer)))
}

/** For a rest, and for joining an encounter. */
export function expireOffers(draft: DbuDraft, ids: readonly string[]): void {
  for (const id of ids) removeOffers(draft, id, ({ promptId }) => !promptId)
}

/** EFF-7 and TRF-7. The offers of the event `encounterEnd` stay until `expireOffers`. */
function endEncounterEffects(draft: DbuDraft, id: string): void {
  const { name, state } = draft.getCharacter(id)
  removeOffers(draft, id, ({ event }) => event !== 'encounterEnd')
  for (const { id: entryId, level } of state.temporaryAwakenings) {
    const note = level === 1 ? ' The ARC may let it stay: add it in the builder.' : ''
    const entryName = draft.findEntry(entryId)?.name ?? entryId
    draft.log(`${name}’s Temporary Awakening ${entryName} ends.${note}`, [id], { rule: 'TRF-7' })
  }
  draft.editState(id, (edited) => {
    if (Object.keys(state.resources).length > 0) edited.resources = {}
    if (Object.keys(state.marks).length > 0) edited.marks = {}
    if (state.temporaryAwakenings.length > 0) edited.temporaryAwakenings = []
    delete edited.resourceGrants
  })
}

/** `turns` with the expiry of offers, resources, marks and Temporary Awakenings. */
export const addEffectExpiry = (turns: TurnRules<Dbu>): TurnRules<Dbu> => ({
  ...turns,
  onJoin(draft, id) {
    expireOffers(draft, [id])
    turns.onJoin?.(draft, id)
  },
  onTurnEnd(draft, id) {
    // The offers that the end of this turn causes last through the next one.
    expireTurnOffers(draft, id)
    turns.onTurnEnd?.(draft, id)
  },
  onLeave(draft, id) {
    turns.onLeave?.(draft, id)
    endEncounterEffects(draft, id)
  },
})
