// Optional triggers that wait for their owner's decision, and when they expire.
import type { Offer } from '@shared/dbu/effects/state'
import type { DbuDraft } from '../context'
import { findOfferedEffect, isDefeatEvent, type EffectUse } from './effect-use'
import { findLimitViolation, findThreshold } from './usage-limits'

export function removeOffers(draft: DbuDraft, id: string, filter: (offer: Offer) => boolean): void {
  const { offers } = draft.getCharacter(id).state
  const keptOffers = offers.filter((offer) => !filter(offer))
  if (keptOffers.length < offers.length) draft.editState(id, (state) => (state.offers = keptOffers))
}

/** Replaces an earlier offer of the same effect for the same event, prompt, Health Threshold and other character. */
export function addOffer(draft: DbuDraft, { id, owned, event, situation, promptId }: EffectUse): void {
  const offer: Offer = {
    id: draft.context.newId(),
    effectId: owned.id,
    event,
    situation,
    ...(promptId && { promptId }),
  }
  const getKey = (each: Offer): string =>
    [each.effectId, each.event, each.promptId, findThreshold(each.situation), each.situation.otherId].join()
  removeOffers(draft, id, (other) => getKey(other) === getKey(offer))
  draft.editState(id, ({ offers }) => offers.push(offer))
}

/** Removes the offers whose effect character `id` has lost, or has no use of left. */
export function removeUnusableOffers(draft: DbuDraft, id: string): void {
  removeOffers(draft, id, (offer) => {
    const owned = findOfferedEffect(draft, id, offer)
    const isHeld = !isDefeatEvent(draft, offer) && draft.findHoldingBond(id) !== undefined
    return !owned || isHeld || findLimitViolation(draft, id, owned, offer) !== undefined
  })
}

/** Such an offer lasts until its owner's turn ends, and any other until the current turn does. */
export const lastsUntilOwnTurnEnds = ({ event }: Offer): boolean => event === 'roundStart' || event === 'encounterStart'
