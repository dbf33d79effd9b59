// Uses an effect: logs it, counts it, pays for it and carries it out.
import type { DbuDraft } from '../context'
import { emitEffectEvent } from '../effect-events'
import { getLineage } from '../lineage'
import { payAbilityUse } from './ability-use'
import { countChainStep } from './command-record'
import { formatCost, isPool, listCosts, listOwnCosts } from './costs'
import { removeCounter } from './counters'
import { formatSource, getEntryId, listInvolvedIds, type EffectUse } from './effect-use'
import { removeUnusableOffers } from './offers'
import { runOperations } from './operations'
import { payPool } from './pool-changes'
import { recordUse } from './usage-limits'
import type { Variant } from './variants'

/** A copy's effect also counts as its original's. */
function emitEffectUsed(draft: DbuDraft, { id, owned, event, situation: { otherId }, promptId }: EffectUse): void {
  const localSuffix = owned.id.slice(getEntryId(owned.id).length)
  // The Defeat prompt closes with its one effect (EFF-5), and would take these offers with it.
  const sharedPromptId = event === 'defeated' ? undefined : promptId
  for (const entryId of owned.source.entry ? getLineage(draft, owned.source.entry) : []) {
    const situation = { facts: [], effectId: entryId + localSuffix, ...(otherId && { otherId }) }
    emitEffectEvent(draft, id, 'effectUsed', situation, sharedPromptId)
  }
}

/** The caller has checked the limits and costs. */
export function applyVariant(draft: DbuDraft, { use, operations }: Variant): void {
  const { id, owned } = use
  const { effect, source } = owned
  countChainStep(draft, use)
  const costs = listCosts(draft, use).filter(({ amount }) => amount > 0)
  const subject = effect.automatic
    ? `${formatSource(owned)} triggers for ${draft.getName(id)}`
    : `${draft.getName(id)} uses ${formatSource(owned)}`
  const costText = costs.length > 0 ? ` (${costs.map((cost) => formatCost(draft, cost)).join(', ')})` : ''
  draft.log(
    `${subject}${costText}.${effect.manualText ? ` ${effect.manualText}` : ''}`,
    listInvolvedIds(use).filter((each) => draft.get('characters', each)),
    source.lentBy ? { rule: source.lentBy } : {},
  )
  recordUse(draft, id, owned, use)
  removeUnusableOffers(draft, id)
  const ownCosts = listOwnCosts(draft, use).filter(({ amount }) => amount > 0)
  payAbilityUse(draft, use)
  for (const { pay, amount } of ownCosts) {
    if (isPool(pay)) payPool(draft, id, pay, amount)
    else removeCounter(draft, id, pay, amount)
  }
  runOperations(draft, use, operations, effect.adjust)
  emitEffectUsed(draft, use)
}
