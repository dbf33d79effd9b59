// The commands by which a user uses effects, and corrects what they store.
import type { DbuCommands } from '@shared/dbu/commands'
import { TRIGGER_MODE_NAMES } from '@shared/dbu/effects/constants'
import type { Offer } from '@shared/dbu/effects/state'
import { throwRuleViolation, throwValidationError } from '@shared/errors'
import { requireActiveCharacter } from '../../common/characters'
import { isInEncounter } from '../../common/combatants'
import { requireNotHeld } from '../combat/action-economy'
import { formatDuration, toEffectDuration } from '../combat/durations'
import { completeSituation } from '../combat/situation'
import { findEntry, type DbuDraft, type DbuReader } from '../context'
import { getStats } from '../derive/stats'
import type { OwnedEffect } from '../effects/owned-effect'
import { createUse, findAbsenceViolation, listAffordableVariants, listViolations } from './availability'
import { findLibraryEffect, findOfferedEffect, formatSource, type EffectUse } from './effect-use'
import { removeOffers } from './offers'
import * as resources from './resources'
import { endTimedAdjustments, storeTimedAdjustment } from './timed-adjustments'
import { applyVariant } from './use-effect'
import { listVariants, needsTarget, type Variant } from './variants'

const requireOffer = (reader: DbuReader, id: string, offerId: string): Offer =>
  reader.getCharacter(id).state.offers.find((offer) => offer.id === offerId) ??
  throwRuleViolation('That effect is not on offer any more.')

function requireUsableEffect(reader: DbuReader, id: string, effectId: string, offer?: Offer): OwnedEffect {
  if (offer && offer.effectId !== effectId)
    throwValidationError(`Offer “${offer.id}” is for effect “${offer.effectId}”, not “${effectId}”.`)
  const owned = offer ? findOfferedEffect(reader, id, offer) : getStats(reader, id).effects.findEffect(effectId)
  if (!owned) throwRuleViolation(`${reader.getName(id)} does not have the effect “${effectId}”.`)
  if (!offer && !owned.effect.on?.includes('activate'))
    throwRuleViolation(`That effect of ${owned.source.label} cannot be used at will.`, 'EFF-1')
  return owned
}

function requireTarget(reader: DbuReader, id: string, targetId: string): string {
  if (targetId === id) throwRuleViolation(`${reader.getName(id)} cannot be their own target.`)
  requireNotHeld(reader, targetId)
  return targetId
}

function addTarget(reader: DbuReader, use: EffectUse, targetId: string | undefined): EffectUse {
  if (!needsTarget(reader, use)) return use
  if (!targetId) throwValidationError(`${use.owned.source.label} needs a target.`)
  const otherId = requireTarget(reader, use.id, targetId)
  return { ...use, situation: completeSituation(reader, use.id, { ...use.situation, otherId }) }
}

function requireVariant(reader: DbuReader, use: EffectUse, key: string | undefined): Variant {
  const { label } = use.owned.source
  if (key)
    return (
      listVariants(reader, use).find((variant) => variant.key === key) ??
      throwValidationError(`${label} has no variant “${key}”.`)
    )
  const [variant, ...otherVariants] = listAffordableVariants(reader, use)
  return otherVariants.length === 0 ? variant : throwValidationError(`Choose how to use ${label}.`)
}

export function useEffect(draft: DbuDraft, command: DbuCommands['dbu.useEffect']): void {
  const { id, effectId, offerId } = command
  const offer = offerId ? requireOffer(draft, id, offerId) : undefined
  const use = createUse(draft, id, requireUsableEffect(draft, id, effectId, offer), offer)
  const absence = findAbsenceViolation(draft, use)
  if (absence) throwRuleViolation(absence.message, absence.rule)
  const variant = requireVariant(draft, addTarget(draft, use, command.targetId), command.variant)
  for (const { message, rule } of listViolations(draft, variant.use)) draft.rejectUnlessOverridden(message, [id], rule)
  draft.label = `${draft.getName(id)}: ${formatSource(use.owned)}`
  removeOffers(draft, id, (each) => each.id === offerId)
  applyVariant(draft, variant)
}

export function dismissOffer(draft: DbuDraft, { id, offerId }: DbuCommands['dbu.dismissOffer']): void {
  const owned = findOfferedEffect(draft, id, requireOffer(draft, id, offerId))
  draft.label = `${draft.getName(id)}: decline ${owned?.source.label ?? 'an effect'}`
  removeOffers(draft, id, (offer) => offer.id === offerId)
}

/** The effect's source need not be on. */
export function setTriggerMode(draft: DbuDraft, { id, effectId, mode }: DbuCommands['dbu.setTriggerMode']): void {
  const { effect, source } =
    findLibraryEffect(draft, effectId) ?? throwRuleViolation(`The effect “${effectId}” is not in the library.`)
  if (effect.automatic || !effect.on?.some((event) => event !== 'activate'))
    throwRuleViolation(`That effect of ${source.label} is not an optional trigger.`, 'EFF-1')
  draft.label = `${draft.getName(id)}: set ${source.label} to ${TRIGGER_MODE_NAMES[mode]}`
  draft.editState(id, ({ triggerModes }) =>
    mode === 'ask' ? delete triggerModes[effectId] : (triggerModes[effectId] = mode),
  )
  if (mode === 'never') removeOffers(draft, id, (offer) => offer.effectId === effectId)
}

const requireResource = (reader: DbuReader, resourceId: string): resources.Resource =>
  findEntry(reader, 'resource', resourceId) ?? throwRuleViolation(`The resource “${resourceId}” is not in the library.`)

export function setResource(draft: DbuDraft, { id, resourceId, stacks }: DbuCommands['dbu.setResource']): void {
  const resource = requireResource(draft, resourceId)
  if (resource.isMark) throwRuleViolation(`${resource.name} is a mark, and has no stacks.`)
  if (resource.parts?.length) throwRuleViolation(`${resource.name} is the sum of its parts. Set one of those.`)
  requireActiveCharacter(draft, id)
  const currentStacks = resources.countResourceStacks(draft, id, resource)
  const maxStacks = currentStacks + resources.countFreeStacks(draft, id, resource)
  if (stacks > maxStacks)
    draft.rejectUnlessOverridden(`${resource.name} stacks at most ${maxStacks} high, not ${stacks}.`, [id], 'EFF-7')
  draft.label = `Set ${draft.getName(id)}’s ${resource.name} to ${stacks}`
  if (stacks > currentStacks) resources.gainResource(draft, id, resource, stacks - currentStacks, { ignoresMax: true })
  else resources.removeResource(draft, id, resource, currentStacks - stacks)
}

export function setMark(draft: DbuDraft, { id, resourceId, targetId }: DbuCommands['dbu.setMark']): void {
  const mark = requireResource(draft, resourceId)
  if (!mark.isMark) throwRuleViolation(`${mark.name} is not a mark.`)
  requireActiveCharacter(draft, id)
  draft.label = `${targetId ? 'Set' : 'Remove'} ${draft.getName(id)}’s mark ${mark.name}`
  resources.setMark(draft, id, mark, targetId && requireTarget(draft, id, targetId))
}

export function addTimedBonus(draft: DbuDraft, command: DbuCommands['dbu.addTimedBonus']): void {
  const { id, label, stat, amount, scale } = command
  const name = draft.getName(id)
  if (!isInEncounter(draft, id)) throwRuleViolation('Only an encounter has turns and rounds to count.')
  const until = toEffectDuration(draft, command.until, id)
  storeTimedAdjustment(draft, id, { label, adjust: [{ stats: [stat], amount, scale }], until })
  draft.label = `Add a timed bonus to ${name}`
  draft.log(`${name} gains ${label || 'a bonus'} ${formatDuration(draft, until)}.`, [id])
}

export function endTimedAdjustment(draft: DbuDraft, { id, adjustmentId }: DbuCommands['dbu.endTimedAdjustment']): void {
  const { name, state } = draft.getCharacter(id)
  const { label, fromId } =
    state.timedAdjustments.find((each) => each.id === adjustmentId) ??
    throwRuleViolation('That timed effect has already ended.')
  draft.label = `End ${name}’s ${label || 'bonus'}`
  draft.log(`${name}’s ${label || 'bonus'} ends.`, fromId && draft.get('characters', fromId) ? [id, fromId] : [id])
  endTimedAdjustments(draft, id, (each) => each.id === adjustmentId)
}
