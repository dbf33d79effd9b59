// Runs or offers a character's effects when their event is emitted (EFF-1).
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { EffectEvent } from '@shared/dbu/effects/constants'
import type { StoredSituation } from '@shared/dbu/effects/state'
import { completeSituation, toOtherSide, withoutRelations } from '../combat/situation'
import type { DbuDraft, DbuReader } from '../context'
import { isInGroup, listGroupEffects } from '../derive/group-effects'
import { getStats, isDefeated } from '../derive/stats'
import type { EffectEventData } from '../effect-events'
import type { OwnedEffect } from '../effects/owned-effect'
import { checkAbilityUse } from './ability-use'
import { findAbsenceViolation, listAffordableVariants } from './availability'
import { markAffected } from './command-record'
import { findCostViolation } from './costs'
import { getEffectIndex, isPredicateMet, type EffectUse } from './effect-use'
import { addOffer } from './offers'
import { isNoOp } from './relevance'
import { findLimitViolation } from './usage-limits'
import { applyVariant } from './use-effect'
import { needsTarget } from './variants'

/** A Defeated character's effects do not trigger on these. */
const TURN_ORDER_EVENTS: readonly EffectEvent[] = ['encounterStart', 'roundStart', 'roundEnd', 'turnStart', 'turnEnd']

/** The events on which a condition maintains itself, as Sleeping ends on damage. They reach a held character too. */
const CONDITION_EVENTS: readonly EffectEvent[] = ['gained', 'lost', 'lifeLost']

function preventsDefeatEffects(reader: DbuReader, id: string, situation: StoredSituation): boolean {
  const { facts, otherId = '' } = situation
  if (!facts.includes('attacked') || !reader.get('characters', otherId)) return false
  return getEffectIndex(reader, otherId, toOtherSide(situation, id)).hasFlag('noDefeatEffects')
}

function listTriggers(reader: DbuReader, { id, event, situation, effectIds }: EffectEventData): OwnedEffect[] {
  const isAbsent = findAbsenceViolation(reader, { id, event, situation }) !== undefined
  if (isAbsent && !CONDITION_EVENTS.includes(event)) return []
  if (TURN_ORDER_EVENTS.includes(event) && isDefeated(reader, id)) return []
  if (event === 'defeated' && preventsDefeatEffects(reader, id, situation)) return []
  const triggers = getEffectIndex(reader, id, situation)
    .listTriggers(event)
    .filter((owned) => effectIds?.includes(owned.id) ?? true)
  return isAbsent
    ? triggers.filter(({ effect, source }) => effect.automatic && source.entry?.kind === 'condition')
    : triggers
}

/** A free Maneuver expires with the turn, so one that is granted as the turn ends has to wait as an offer. */
const grantsExpiringManeuver = ({ event, owned }: EffectUse): boolean =>
  event === 'turnEnd' &&
  (owned.effect.do ?? []).some((each) => each.op === 'maneuver' && each.maneuver !== MANEUVER_IDS.powerUp)

function runOrOffer(draft: DbuDraft, use: EffectUse): void {
  const { id, owned, event, promptId } = use
  const mode = owned.effect.automatic ? 'always' : (draft.getCharacter(id).state.triggerModes[owned.id] ?? 'ask')
  if (mode === 'never' || isNoOp(draft, use) || findLimitViolation(draft, id, owned, use)) return
  if (checkAbilityUse(draft, use)?.usage.some(({ left }) => left === 0)) return
  if (mode === 'always' && !needsTarget(draft, use) && !grantsExpiringManeuver(use)) {
    const [variant, ...otherVariants] = listAffordableVariants(draft, use)
    if (otherVariants.length === 0 && !findCostViolation(draft, variant.use)) return applyVariant(draft, variant)
  }
  // A roll with no prompt is over before its owner could decide.
  if (event !== 'roll' || promptId) addOffer(draft, use)
}

/** The uses of other combatants' effects that watch the character of `data`. */
function listWatchingUses(draft: DbuDraft, { id: otherId, event, situation, promptId }: EffectEventData): EffectUse[] {
  return listGroupEffects(draft, getStats).flatMap(({ ownerId: id, owned }): EffectUse[] => {
    const { watches, on } = owned.effect
    if (!watches || !on?.includes(event) || !isInGroup(draft, id, otherId, watches)) return []
    const { facts, ...rest } = withoutRelations(situation)
    const observed = { ...rest, facts: facts.filter((fact) => fact !== 'attacking' && fact !== 'attacked'), otherId }
    // The Defeat prompt is shown only for the effects of its own character.
    const sharedPromptId = event === 'defeated' ? undefined : promptId
    return [{ id, owned, event, situation: completeSituation(draft, id, observed), promptId: sharedPromptId }]
  })
}

/** Every predicate is tested before the first effect runs, so that their order does not decide which trigger. */
export function dispatchEvent(draft: DbuDraft, data: EffectEventData): void {
  const { id, event, promptId } = data
  markAffected(draft, id)
  const triggers = listTriggers(draft, data)
  const situation = triggers.length > 0 ? completeSituation(draft, id, data.situation) : data.situation
  const uses = triggers.map((owned): EffectUse => ({ id, owned, event, situation, promptId }))
  if (!data.effectIds) uses.push(...listWatchingUses(draft, data))
  for (const use of uses.filter((each) => isPredicateMet(draft, each) && (data.filter?.(each.owned, each.id) ?? true)))
    runOrOffer(draft, use)
}
