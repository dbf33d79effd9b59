// The Maneuvers that need no roll.
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { EntityRef } from '@shared/breakdown'
import type { DbuCommands } from '@shared/dbu/commands'
import type { EntryOf } from '@shared/dbu/entries'
import { throwRuleViolation, type RuleViolation } from '@shared/errors'
import { formatCount } from '@shared/text'
import type { UsageKey } from '@shared/usage'
import { resolveAmount } from '../../dice/amount'
import { isInTurnOrder } from '../../common/combatants'
import { getUsageCount, incrementUsageCount } from '../../common/usage'
import type { DbuDraft, DbuReader } from '../context'
import { computeAbilityKp, computeAuraKp, computeTechniqueKp } from '../derive/powers'
import type { BaseStats } from '../derive/base-stats'
import { getStats } from '../derive/stats'
import { emitEffectEvent } from '../effect-events'
import { consumeFreeManeuver, payUnlistedManeuver, requireNotHeld } from './action-economy'
import { inflictCondition } from './conditions'
import { createNextTurnDuration } from './durations'
import { findFlagViolation, rejectIfFlagged } from './flags'
import { findMinionUltimateViolation } from './minion-limits'
import { createSubjectSituation, getStatsInSituation } from './situation'
import { payKi } from './ki'
import type { ManeuverOptions } from './maneuver-costs'
import { emitManeuverEvents, payManeuver } from './maneuver-payment'

export function spendOnManeuver(draft: DbuDraft, { id, label, actions, ki }: DbuCommands['dbu.spend']): void {
  const subject = label || 'a Maneuver'
  payUnlistedManeuver(draft, id, actions)
  draft.log(`${draft.getName(id)} uses ${subject} (${formatCount(actions, 'Action')}, ${ki} Ki).`, [id])
  payKi(draft, id, ki)
  draft.label = `${draft.getName(id)}: ${subject}`
}

export function spendKi(draft: DbuDraft, { id, amount }: DbuCommands['dbu.spendKi']): void {
  requireNotHeld(draft, id)
  const cost = resolveAmount(draft, id, amount)
  draft.label = `${draft.getName(id)} spends ${cost} Ki`
  draft.log(`${draft.label}.`, [id])
  payKi(draft, id, cost)
}

/** Power Up without its cost or its limit for the round. ATK-15: of too many stacks, those that end last remain. */
export function applyPowerUp(draft: DbuDraft, id: string): void {
  inflictCondition(draft, id, 'power', createNextTurnDuration(draft, id))
  emitEffectEvent(draft, id, 'powerUp')
  emitManeuverEvents(draft, id, MANEUVER_IDS.powerUp)
}

export function performPowerUp(draft: DbuDraft, { id }: DbuCommands['dbu.powerUp']): void {
  if (!isInTurnOrder(draft, id)) throwRuleViolation('Power lasts a turn, so Power Up needs an encounter with turns.')
  payManeuver(draft, id, MANEUVER_IDS.powerUp, { defersEvents: true })
  rejectIfFlagged(draft, id, 'noPowerUp')
  draft.label = `${draft.getName(id)}: Power Up`
  applyPowerUp(draft, id)
}

type Signature = BaseStats['techniques'][number]

/** A lent technique's id starts with its owners' ids, which change when it passes through a Fusion. */
const getUltimateKey = ({ technique }: Signature): UsageKey =>
  `ultimate:${technique.id.replace(/^([\da-f-]{36}\/)+/, '')}`

/** The rules for `signature` other than those of its Maneuver: each Ultimate is used once an encounter. */
export function findTechniqueViolation(reader: DbuReader, id: string, signature: Signature): RuleViolation | null {
  const name = reader.getName(id)
  const isSpent = signature.technique.ultimate && getUsageCount(reader, id, 'encounter', getUltimateKey(signature)) > 0
  return (
    findFlagViolation(getStats(reader, id).effects, name, 'noSignatures') ??
    (signature.technique.ultimate ? findMinionUltimateViolation(reader, id) : null) ??
    (isSpent
      ? { message: `${name} has already used ${signature.technique.name || 'that Ultimate'} this encounter.` }
      : null)
  )
}

export function countUltimateUse(draft: DbuDraft, id: string, signature: Signature): void {
  if (signature.technique.ultimate && isInTurnOrder(draft, id))
    incrementUsageCount(draft, id, 'encounter', getUltimateKey(signature))
}

/** The Actions of an ability whose entry has no `type` are left to the table. The caller pays the Ki. */
export const getAbilityOptions = ({ type }: EntryOf<'ability'>, isFree: boolean): ManeuverOptions => ({
  isOutOfSequence: isFree || type === undefined,
  rule: 'MNV-8',
})

/** Pays for an own or borrowed technique or ability (OSF-3). Its effect is not automated. */
export function usePower(draft: DbuDraft, { id, what: powerId }: DbuCommands['dbu.use']): void {
  const { techniques, abilities } = getStats(draft, id).capabilities
  const signature = techniques.find(({ technique }) => technique.id === powerId)
  const ability = abilities.find(({ entry }) => entry.id === powerId)
  const payForPower = (name: string, from: EntityRef | null, cost: number): void => {
    const owner = from ? `${from.name}’s ` : ''
    draft.log(`${draft.getName(id)} uses ${owner}${name} for ${cost} Ki.`, from ? [id, from.id] : [id])
    payKi(draft, id, cost)
    draft.label = `${draft.getName(id)}: ${name}`
  }
  if (signature) {
    payManeuver(draft, id, MANEUVER_IDS.signatureTechnique)
    rejectIfFlagged(draft, id, 'noAttacks')
    const violation = findTechniqueViolation(draft, id, signature)
    if (violation) draft.rejectUnlessOverridden(violation.message, [id], violation.rule)
    countUltimateUse(draft, id, signature)
    const stats = getStatsInSituation(draft, id, { facts: [] })
    return payForPower(signature.technique.name, signature.from, computeTechniqueKp(draft, stats, signature).total)
  }
  if (!ability) throwRuleViolation(`${draft.getName(id)} does not have the technique or ability “${powerId}”.`)
  const isFree = consumeFreeManeuver(draft, id, 'ability')
  payManeuver(draft, id, powerId, getAbilityOptions(ability.entry, isFree))
  const situation = createSubjectSituation(draft, powerId)
  const stats = getStatsInSituation(draft, id, situation)
  rejectIfFlagged(draft, id, 'noAbilities', stats)
  payForPower(ability.entry.name, ability.from, computeAbilityKp(stats, ability).total)
  emitEffectEvent(draft, id, 'abilityUsed', situation)
}

export function setAura(draft: DbuDraft, { id, aura: auraId }: DbuCommands['dbu.aura']): void {
  const stats = getStats(draft, id)
  const name = draft.getName(id)
  draft.label = `${name}: Aura ${auraId ? 'on' : 'off'}`
  if (auraId) {
    const { aura, from } =
      stats.capabilities.auras.find((each) => each.aura.id === auraId) ??
      throwRuleViolation(`${name} does not have the Aura “${auraId}”.`)
    payUnlistedManeuver(draft, id, 1)
    draft.log(`${name} lights ${aura.name}.`, from ? [id, from.id] : [id])
    payKi(draft, id, computeAuraKp(draft, stats, aura).total)
  }
  draft.editState(id, (state) => (state.aura = auraId))
}
