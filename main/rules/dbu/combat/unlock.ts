// Burst Limits (TRF-5) and Grand Awakenings (TRF-6).
import type { DbuCommands } from '@shared/dbu/commands'
import { toEffectId, type Effect } from '@shared/dbu/effects/schema'
import { throwRuleViolation } from '@shared/errors'
import { isInTurnOrder } from '../../common/combatants'
import { getUsageCount, incrementUsageCount } from '../../common/usage'
import type { DbuDraft, DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { findTransformation, type AvailableTransformation } from '../derive/transformations'
import { effectEvent } from '../effect-events'
import { payUnlistedManeuver, requireNotHeld } from './action-economy'
import { restorePools } from './recovery'
import { createSubjectSituation } from './situation'

const UNLOCK_KINDS = [
  { by: 'burst-limit', label: 'Burst Limit', usageKey: 'burstLimit', rule: 'TRF-5' },
  { by: 'grand-awakening', label: 'Full Awakening', usageKey: 'fullAwakening', rule: 'TRF-6' },
] as const
type Unlock = (typeof UNLOCK_KINDS)[number] & { name: string; effects?: Effect[] }

export function findUnlock({ entry }: AvailableTransformation): Unlock | undefined {
  for (const kind of UNLOCK_KINDS) {
    const unlock = entry.traits?.find(({ by }) => by === kind.by)
    if (unlock) return { ...kind, name: unlock.name, effects: unlock.effects }
  }
  return undefined
}

const isUnlockOn = (reader: DbuReader, id: string, entryId: string): boolean =>
  reader.getCharacter(id).state.unlockedTransformationIds.includes(entryId)

/** A reason that no override can waive. */
function findStateRestriction(reader: DbuReader, id: string, { entry }: AvailableTransformation): string | null {
  if (isUnlockOn(reader, id, entry.id)) return 'It is already on'
  if (!isInTurnOrder(reader, id)) return 'It needs an encounter with turns'
  const isActive = getStats(reader, id).activeTransformations.some((each) => each.entry.id === entry.id)
  return isActive ? null : `${entry.name} is off`
}

function findUsageRestriction(reader: DbuReader, id: string, entryId: string, unlock: Unlock): string | null {
  if (getUsageCount(reader, id, 'encounter', unlock.usageKey))
    return `One ${unlock.label} is all that an encounter allows`
  const isLate = unlock.by === 'burst-limit' && !getUsageCount(reader, id, 'turn', `entered:${entryId}`)
  return isLate ? 'It has to be taken in the turn in which the Enhancement is entered' : null
}

/** Null if `transformation` has neither a Burst Limit nor a Grand Awakening. */
export function describeUnlock(
  reader: DbuReader,
  id: string,
  transformation: AvailableTransformation,
): { label: string; isOn: boolean; blockedReason: string | null } | null {
  const unlock = findUnlock(transformation)
  if (!unlock) return null
  const entryId = transformation.entry.id
  return {
    label: unlock.label,
    isOn: isUnlockOn(reader, id, entryId),
    blockedReason:
      findStateRestriction(reader, id, transformation) ?? findUsageRestriction(reader, id, entryId, unlock),
  }
}

/** The effects that a Burst Limit has for `transform` were still locked when that event was emitted. */
function triggerBurstLimit(draft: DbuDraft, id: string, entryId: string, { effects = [] }: Unlock): void {
  const effectIds = effects.map((effect) => toEffectId(entryId, effect.id))
  effectEvent.emit(draft, { id, event: 'transform', situation: createSubjectSituation(draft, entryId), effectIds })
}

export function unlockTransformation(
  draft: DbuDraft,
  { id, transformation: entryId }: DbuCommands['dbu.unlockTransformation'],
): void {
  const name = draft.getName(id)
  requireNotHeld(draft, id)
  const transformation =
    findTransformation(getStats(draft, id).capabilities, entryId) ??
    throwRuleViolation(`${name} does not have ${draft.findEntry(entryId)?.name ?? `“${entryId}”`}.`)
  const { entry, from } = transformation
  const unlock =
    findUnlock(transformation) ?? throwRuleViolation(`${entry.name} has no Burst Limit and no Grand Awakening.`)
  const { label, rule } = unlock
  const formatRefusal = (reason: string): string => `${name} cannot use the ${label} of ${entry.name}. ${reason}.`
  const stateRestriction = findStateRestriction(draft, id, transformation)
  if (stateRestriction) throwRuleViolation(formatRefusal(stateRestriction), rule)
  const usageRestriction = findUsageRestriction(draft, id, entryId, unlock)
  if (usageRestriction) draft.rejectUnlessOverridden(formatRefusal(usageRestriction), [id], rule)
  const isAwakening = unlock.by === 'grand-awakening'
  if (isAwakening) payUnlistedManeuver(draft, id, 1, { rule })
  incrementUsageCount(draft, id, 'encounter', unlock.usageKey)
  draft.editState(id, (state) => state.unlockedTransformationIds.push(entryId))
  draft.label = `${name}: ${label}`
  draft.log(`${name} uses the ${label} of ${entry.name}: ${unlock.name}.`, from ? [id, from.id] : [id], { rule })
  if (!isAwakening) return triggerBurstLimit(draft, id, entryId, unlock)
  const { maxLife, maxKi } = getStats(draft, id)
  restorePools(draft, id, { life: Math.ceil(maxLife.total / 4), ki: Math.ceil(maxKi.total / 4) })
}
