// How often an effect can be used (EFF-2, EFF-4, EFF-5).
import { THRESHOLDS, type Threshold } from '@shared/dbu/constants'
import { toEffectId } from '@shared/dbu/effects/schema'
import type { Offer, StoredSituation } from '@shared/dbu/effects/state'
import type { UsageView } from '@shared/dbu/effects/views'
import { listAllEffects } from '@shared/dbu/entries'
import type { RuleViolation } from '@shared/errors'
import type { UsageKey } from '@shared/usage'
import { findCombatant } from '../../common/combatants'
import { getUsageCount, incrementUsageCount } from '../../common/usage'
import type { DbuDraft, DbuReader } from '../context'
import type { OwnedEffect } from '../effects/owned-effect'

/** The event on which an effect is used. An at-will use has the event `activate`. */
export type Occasion = Pick<Offer, 'event' | 'situation' | 'promptId'>

const SCOPES = ['round', 'encounter', 'character'] as const

/** The id under which the uses of `owned` are counted. */
function getCounterId({ id, effect, source, limit }: OwnedEffect): string {
  const sharedWith = limit?.sharedWith ?? effect.limit?.sharedWith
  return sharedWith && source.entry ? toEffectId(source.entry.id, sharedWith) : id
}

/** An effect that shares its uses and states no maximum has those of the other effect. */
function listMaximums(owned: OwnedEffect): Omit<UsageView, 'left'>[] {
  const { entry } = owned.source
  let limit = owned.limit ?? owned.effect.limit
  const sharedWith = limit?.sharedWith
  if (entry && sharedWith && SCOPES.every((scope) => !limit?.[scope]))
    limit = listAllEffects(entry).find(({ id }) => id === sharedWith)?.limit
  return SCOPES.flatMap((scope) => (limit?.[scope] ? { scope, max: limit[scope] } : []))
}

/** A held character with no row in the encounter is counted in the row of their outermost holder. */
function locateCounter(reader: DbuReader, id: string, name: string): { rowId: string; key: UsageKey } {
  const rowId = findCombatant(reader, id) ? id : reader.getOutermostHolder(id)
  return { rowId, key: rowId === id ? `effect:${name}` : `effect:${id}/${name}` }
}

function countUses(reader: DbuReader, id: string, scope: UsageView['scope'], name: string): number {
  if (scope === 'character') return reader.getCharacter(id).state.lifetimeUses[name] ?? 0
  const { rowId, key } = locateCounter(reader, id, name)
  return getUsageCount(reader, rowId, scope, key)
}

function addUse(draft: DbuDraft, id: string, scope: UsageView['scope'], name: string): void {
  if (scope === 'character')
    return draft.editState(id, ({ lifetimeUses }) => (lifetimeUses[name] = (lifetimeUses[name] ?? 0) + 1))
  const { rowId, key } = locateCounter(draft, id, name)
  incrementUsageCount(draft, rowId, scope, key)
}

export const listUsage = (reader: DbuReader, id: string, owned: OwnedEffect): UsageView[] =>
  listMaximums(owned).map(({ scope, max }) => ({
    scope,
    left: Math.max(0, max - countUses(reader, id, scope, getCounterId(owned))),
    max,
  }))

export const findThreshold = ({ facts }: StoredSituation): Threshold | undefined =>
  THRESHOLDS.find((threshold) => facts.includes(threshold))

/** The once-per-encounter limit that the event itself imposes. */
function findEventLimit(
  owned: OwnedEffect,
  { event, situation }: Occasion,
): { counterName: string; label: string; rule: string } | undefined {
  const { effect, source } = owned
  if (effect.watches) return undefined
  if (event === 'threshold') {
    const counterName = `${getCounterId(owned)}@${findThreshold(situation)}`
    return { counterName, label: `${source.label} at this Health Threshold`, rule: 'EFF-4' }
  }
  // An automatic effect with no operations cannot avert the Defeat, so it does not count.
  if (event !== 'defeated' || (effect.automatic && !effect.do)) return undefined
  return { counterName: 'defeated', label: 'an effect on being Defeated', rule: 'EFF-5' }
}

/** Returns the limit that leaves character `id` no use of `owned`, if any. */
export function findLimitViolation(
  reader: DbuReader,
  id: string,
  owned: OwnedEffect,
  occasion: Occasion,
): RuleViolation | undefined {
  const { name, build } = reader.getCharacter(id)
  const { label } = owned.source
  for (const { scope, left } of listUsage(reader, id, owned)) {
    if (scope === 'character' && build.fusion)
      return { message: `A Fusion cannot use ${label}, which is limited for each character.`, rule: 'EFF-2' }
    const period = scope === 'character' ? '' : ` this ${scope}`
    if (left === 0) return { message: `${name} has no use of ${label} left${period}.`, rule: 'EFF-2' }
  }
  const eventLimit = findEventLimit(owned, occasion)
  return eventLimit && countUses(reader, id, 'encounter', eventLimit.counterName) > 0
    ? { message: `${name} has already used ${eventLimit.label} this encounter.`, rule: eventLimit.rule }
    : undefined
}

/** Outside an encounter, only a `character` limit is counted. */
export function recordUse(draft: DbuDraft, id: string, owned: OwnedEffect, occasion: Occasion): void {
  for (const { scope } of listMaximums(owned)) addUse(draft, id, scope, getCounterId(owned))
  const eventLimit = findEventLimit(owned, occasion)
  if (eventLimit) addUse(draft, id, 'encounter', eventLimit.counterName)
}
