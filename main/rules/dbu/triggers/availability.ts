// Whether an effect can be used now.
import type { Operation } from '@shared/dbu/effects/schema'
import type { RuleViolation } from '@shared/errors'
import { hasTurn, isInEncounter, isInTurnOrder } from '../../common/combatants'
import { completeSituation } from '../combat/situation'
import type { DbuReader } from '../context'
import { isDefeated } from '../derive/stats'
import type { OwnedEffect } from '../effects/owned-effect'
import { findCostViolation } from './costs'
import { isDefeatEvent, isPredicateMet, REMOVAL_EVENTS, type EffectUse } from './effect-use'
import { findLimitViolation, type Occasion } from './usage-limits'
import { listVariants, needsTarget, testsOtherCharacter, type Variant } from './variants'

/** A use of `owned` on `occasion`, or else at will. */
export function createUse(reader: DbuReader, id: string, owned: OwnedEffect, occasion?: Occasion): EffectUse {
  if (!occasion) return { id, owned, event: 'activate', situation: completeSituation(reader, id, { facts: [] }) }
  const { event, situation, promptId } = occasion
  return { id, owned, event, situation, promptId }
}

/** If no variant is affordable, returns the cheapest alone. */
export function listAffordableVariants(reader: DbuReader, use: EffectUse): [Variant, ...Variant[]] {
  const variants = listVariants(reader, use)
  const affordableVariants = variants.filter((variant) => !findCostViolation(reader, variant.use))
  const [first = variants[0] ?? { key: '', use, operations: [] }, ...others] = affordableVariants
  return [first, ...others]
}

const needsEncounter = (operation: Operation): boolean =>
  operation.op === 'maneuver' ||
  operation.op === 'move' ||
  ('until' in operation && operation.until !== undefined && operation.until !== 'maneuver')

function findActivationReason(reader: DbuReader, { id, owned: { effect } }: EffectUse): string | undefined {
  const name = reader.getName(id)
  if (isDefeated(reader, id)) return `${name} is Defeated.`
  if (!isInEncounter(reader, id) && effect.do?.some(needsEncounter))
    return 'That lasts for turns, which only an encounter has.'
  const costsActions = effect.cost?.some(({ pay }) => pay === 'actions')
  return costsActions && isInTurnOrder(reader, id) && !hasTurn(reader, id) ? `It is not ${name}’s turn.` : undefined
}

/** OSF-15: a held character triggers only on their own Defeat, and on the effects that they use then (OSF-9). */
export function findAbsenceViolation(
  reader: DbuReader,
  { id, event, situation }: Pick<EffectUse, 'id' | 'event' | 'situation'>,
): RuleViolation | undefined {
  const { name, status, state } = reader.getCharacter(id)
  if (status !== 'active') return { message: `${name} is not on the roster.` }
  if (state.dead) return { message: `${name} is dead.` }
  const bond = isDefeatEvent(reader, { event, situation }) ? undefined : reader.findHoldingBond(id)
  return bond && { message: `${name} is inside ${reader.getName(bond.holder)}, and cannot act.`, rule: 'OSF-15' }
}

function findPredicateViolation(reader: DbuReader, use: EffectUse): RuleViolation | undefined {
  // The tests of a removal event read what has since been removed.
  const isTestable = !REMOVAL_EVENTS.includes(use.event) && !(needsTarget(reader, use) && testsOtherCharacter(use))
  return isTestable && !isPredicateMet(reader, use)
    ? { message: `${reader.getName(use.id)} does not meet the requirements of ${use.owned.source.label}.` }
    : undefined
}

/** The rules that `use` would break, each of which the game master can waive. */
export function listViolations(reader: DbuReader, use: EffectUse): RuleViolation[] {
  const activationReason = use.event === 'activate' ? findActivationReason(reader, use) : undefined
  return [
    activationReason === undefined ? undefined : { message: activationReason },
    findPredicateViolation(reader, use),
    findLimitViolation(reader, use.id, use.owned, use),
    findCostViolation(reader, use),
  ].filter((violation) => violation !== undefined)
}

export const findViolation = (reader: DbuReader, use: EffectUse): RuleViolation | undefined =>
  findAbsenceViolation(reader, use) ?? listViolations(reader, use)[0]
