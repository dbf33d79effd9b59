// The effects that are a use of their Unique Ability, and so have its costs and limits (MNV-8).
import type { EntryOf } from '@shared/dbu/entries'
import type { RuleViolation } from '@shared/errors'
import { consumeFreeManeuver, countFreeManeuvers } from '../combat/action-economy'
import { findFlagViolation } from '../combat/flags'
import { checkManeuver, type ManeuverCheck, type ManeuverOptions } from '../combat/maneuver-costs'
import { payManeuver } from '../combat/maneuver-payment'
import { createSubjectSituation, getStatsInSituation } from '../combat/situation'
import type { DbuDraft, DbuReader } from '../context'
import { computeAbilityKp } from '../derive/powers'
import { emitEffectEvent } from '../effect-events'
import type { EffectUse } from './effect-use'

const findUsedAbility = ({ owned: { effect, source } }: EffectUse): EntryOf<'ability'> | undefined =>
  effect.usesAbility && source.entry?.kind === 'ability' ? source.entry : undefined

const isFreeUse = (reader: DbuReader, { id, event }: EffectUse): boolean =>
  event === 'activate' && countFreeManeuvers(reader, id, 'ability') > 0

function getOptions(reader: DbuReader, use: EffectUse, entry: EntryOf<'ability'>): ManeuverOptions {
  const { otherId } = use.situation
  const situation = { ...createSubjectSituation(reader, entry.id), ...(otherId && { otherId }) }
  const paidPools = (use.owned.effect.cost ?? []).map(({ pay }) => pay)
  return {
    situation,
    ki: computeAbilityKp(getStatsInSituation(reader, use.id, situation), { entry }).total,
    ...(paidPools.includes('actions') && { actions: 0 }),
    ...((paidPools.includes('counterActions') || isFreeUse(reader, use)) && { isOutOfSequence: true }),
    rule: 'MNV-8',
  }
}

/** Undefined unless `use` is a use of a Unique Ability. */
export function checkAbilityUse(reader: DbuReader, use: EffectUse): ManeuverCheck | undefined {
  const entry = findUsedAbility(use)
  return entry && checkManeuver(reader, use.id, entry.id, getOptions(reader, use, entry))
}

/** Leaves out whether the Ki can be paid. */
export function findAbilityViolation(reader: DbuReader, use: EffectUse): RuleViolation | undefined {
  const check = checkAbilityUse(reader, use)
  if (!check) return undefined
  const { effects } = getStatsInSituation(reader, use.id, createSubjectSituation(reader, check.maneuver.id))
  return check.violations[0] ?? findFlagViolation(effects, reader.getName(use.id), 'noAbilities') ?? undefined
}

export function payAbilityUse(draft: DbuDraft, use: EffectUse): void {
  const entry = findUsedAbility(use)
  if (!entry) return
  const { id, promptId } = use
  const options = getOptions(draft, use, entry)
  if (isFreeUse(draft, use)) consumeFreeManeuver(draft, id, 'ability')
  payManeuver(draft, id, entry.id, { ...options, promptId })
  emitEffectEvent(draft, id, 'abilityUsed', options.situation, promptId)
}
