// One use of an effect: who uses it, and in which situation.
import { uniq } from 'es-toolkit'
import type { EffectEvent } from '@shared/dbu/effects/constants'
import type { Expression } from '@shared/dbu/effects/schema'
import type { Offer, StoredSituation } from '@shared/dbu/effects/state'
import { listAllEffects } from '@shared/dbu/entries'
import { toEffectId } from '@shared/dbu/effects/schema'
import { clampToLimit } from '../../breakdown/collection-utils'
import type { DbuReader } from '../context'
import { getSituationalStats, getStats } from '../derive/stats'
import type { EffectIndex } from '../effects/effect-index'
import { evaluateExpression, evaluatePredicate, type Scope } from '../effects/evaluate'
import type { OwnedEffect } from '../effects/owned-effect'
import type { Occasion } from './usage-limits'

export interface EffectUse extends Occasion {
  /** The character who uses it. */
  id: string
  owned: OwnedEffect
}

/** The events that are emitted just before their subject, which may be the effect's source, is removed. */
export const REMOVAL_EVENTS: readonly EffectEvent[] = ['lost', 'revert']

export const getEntryId = (effectId: string): string => effectId.slice(0, effectId.indexOf('#'))

export const getScope = (reader: DbuReader, { id, situation }: Pick<EffectUse, 'id' | 'situation'>): Scope =>
  getSituationalStats(reader, id, situation).effects.scope

export const evaluateAmount = (reader: DbuReader, use: EffectUse, expression: Expression): number =>
  clampToLimit(evaluateExpression(getScope(reader, use), use.owned.source, expression))

export function isPredicateMet(reader: DbuReader, use: EffectUse): boolean {
  const { effect, source } = use.owned
  return !effect.when || evaluatePredicate(getScope(reader, use), source, effect.when)
}

/** The effect as the library has it, for a source that has ended since its event. */
export function findLibraryEffect(reader: DbuReader, effectId: string): OwnedEffect | undefined {
  const entry = reader.findEntry(getEntryId(effectId))
  const effect = entry && listAllEffects(entry).find(({ id }) => toEffectId(entry.id, id) === effectId)
  return effect && { id: effectId, effect, source: { entry, label: entry.name } }
}

/** Returns true for a character's Defeat, and for their use of an effect that triggers on it. */
export function isDefeatEvent(reader: DbuReader, { event, situation }: Pick<Occasion, 'event' | 'situation'>): boolean {
  if (event !== 'effectUsed' || !situation.effectId) return event === 'defeated'
  return findLibraryEffect(reader, situation.effectId)?.effect.on?.includes('defeated') ?? false
}

/** The effects that can trigger in `situation`: an attacker also has those of the attack's attachments. */
export const getEffectIndex = (reader: DbuReader, id: string, situation: StoredSituation): EffectIndex =>
  (situation.facts.includes('attacking') ? getSituationalStats(reader, id, situation) : getStats(reader, id)).effects

export function findOwnedEffect(
  reader: DbuReader,
  id: string,
  effectId: string,
  situation: StoredSituation,
): OwnedEffect | undefined {
  // Two Weapons can have one Quality.
  const matches = getStats(reader, id).effects.effects.filter((owned) => owned.id === effectId)
  const match = matches.find(({ source }) => source.item?.id === situation.itemId) ?? matches[0]
  return match ?? getEffectIndex(reader, id, situation).findEffect(effectId)
}

/** The effect of an offer, or undefined if character `id` has lost it. */
export function findOfferedEffect(
  reader: DbuReader,
  id: string,
  { effectId, event, situation }: Pick<Offer, 'effectId' | 'event' | 'situation'>,
): OwnedEffect | undefined {
  const owned =
    findOwnedEffect(reader, id, effectId, situation) ??
    (REMOVAL_EVENTS.includes(event) ? findLibraryEffect(reader, effectId) : undefined)
  return owned?.effect.on?.includes(event) ? owned : undefined
}

/** The source's name, with its lender's. */
export const formatSource = ({ source: { from, label } }: OwnedEffect): string =>
  from ? `${from.name}’s ${label}` : label

/** The characters whom the log lines of `use` concern. */
export const listInvolvedIds = ({ id, owned, situation }: EffectUse): string[] =>
  uniq([id, owned.source.from?.id, situation.otherId].filter((each) => each !== undefined))
