// Filters the effect state down to what a set of known entries and characters accounts for.
import type { State } from '@shared/dbu/character'
import type { EffectState, TimedAdjustment } from '@shared/dbu/effects/state'
import { listAllEffects, type DbuEntry } from '@shared/dbu/entries'
import { findEntry, type DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { getEntryId } from './effect-use'
import { listReferencedIds } from './references'

export const hasEffectState = (state: State): boolean =>
  [
    state.resources,
    state.marks,
    state.timedAdjustments,
    state.offers,
    state.triggerModes,
    state.lifetimeUses,
    state.temporaryAwakenings,
    state.unlockedTransformationIds,
  ].some((collection) => Object.keys(collection).length > 0)

/**
 * The ids of the entries that character `id` has in `reader`, on or not, and of those that their effects can give.
 * A resource or a Temporary Awakening does not count merely because it is stored.
 */
function listAccountedIds(reader: DbuReader, id: string): Set<string> {
  const { capabilities, effects, baseStats, character } = getStats(reader, id)
  const { resources, temporaryAwakenings, timedAdjustments } = character.state
  const storedIds = new Set([...Object.keys(resources), ...temporaryAwakenings.map((each) => each.id)])
  const lenderBaseStats = [baseStats, ...capabilities.victims.map((victim) => victim.baseStats)]
  for (const { entry } of lenderBaseStats.flatMap(({ transformations }) => transformations)) storedIds.delete(entry.id)
  const timedIds = new Set(timedAdjustments.map((each) => each.id))
  const { traits, talents, abilities, transformations } = capabilities
  const entries: DbuEntry[] = [
    ...[...traits, ...talents, ...abilities, ...transformations].map(({ entry }) => entry),
    ...effects.effects.flatMap((owned) => (timedIds.has(owned.id) ? [] : (owned.source.entry ?? []))),
  ].filter((entry) => !storedIds.has(entry.id))
  const accountedIds = new Set(entries.map((entry) => entry.id))
  // The loop also visits the ids that it adds.
  for (const entryId of accountedIds) {
    const entry = reader.findEntry(entryId)
    const partIds = findEntry(reader, 'resource', entryId)?.parts ?? []
    for (const each of [...(entry ? listAllEffects(entry) : []).flatMap(listReferencedIds), ...partIds])
      accountedIds.add(each)
  }
  return accountedIds
}

/** The effect state of character `id` without what only a character or a bond that `reader` lacks could have given. */
export function filterEffectState(reader: DbuReader, id: string): Omit<EffectState, 'lifeDeficit'> {
  const { state } = reader.getCharacter(id)
  const accountedIds = listAccountedIds(reader, id)
  const isAccounted = (entryId: string): boolean => accountedIds.has(entryId)
  const isEffectAccounted = (effectId: string): boolean => isAccounted(getEntryId(effectId))
  const isAdjustmentAccounted = ({ effectId, userId = id, fromId = userId }: TimedAdjustment): boolean =>
    !effectId ||
    (reader.get('characters', userId) !== undefined &&
      reader.getSelfAndHeldIds(userId).includes(fromId) &&
      (userId === id ? accountedIds : listAccountedIds(reader, userId)).has(getEntryId(effectId)))
  const filterRecord = <Value>(record: Record<string, Value>, predicate: (key: string, value: Value) => unknown) =>
    Object.fromEntries(Object.entries(record).filter(([key, value]) => predicate(key, value)))
  return {
    resources: filterRecord(state.resources, isAccounted),
    ...(state.resourceGrants && {
      resourceGrants: state.resourceGrants.filter(({ effectId }) => isEffectAccounted(effectId)),
    }),
    marks: filterRecord(state.marks, (markId, markedId) => isAccounted(markId) && reader.get('characters', markedId)),
    timedAdjustments: state.timedAdjustments.filter(isAdjustmentAccounted),
    offers: state.offers.filter(({ effectId }) => isEffectAccounted(effectId)),
    triggerModes: filterRecord(state.triggerModes, isEffectAccounted),
    lifetimeUses: filterRecord(state.lifetimeUses, isEffectAccounted),
    temporaryAwakenings: state.temporaryAwakenings.filter((awakening) => isAccounted(awakening.id)),
    unlockedTransformationIds: state.unlockedTransformationIds.filter(isAccounted),
  }
}
