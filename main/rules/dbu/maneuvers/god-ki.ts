// MNV-6: who has Divine Ki Points, and who can spend them.
import type { RuleViolation } from '@shared/errors'
import { findCombatant } from '../../common/combatants'
import { getUsageCount, incrementUsageCount } from '../../common/usage'
import { DIVINE_KI_ID } from '../combat/divine-ki'
import { findEntry, type DbuDraft, type DbuReader } from '../context'
import type { Maneuver } from '../derive/maneuver-access'
import { getStats, type Stats } from '../derive/stats'
import { getAspects, type AvailableTransformation } from '../derive/transformations'
import type { EffectEventData } from '../effect-events'
import { countFreeStacks, gainResource } from '../triggers/resources'

const GOD_KI_ASPECT_ID = 'aspect:god-ki'
const GOD_KI_STATE_ID = 'condition:god-ki'

export const hasGodKiAspect = ({ capabilities }: Stats, transformation: AvailableTransformation): boolean =>
  getAspects(capabilities, transformation).some(({ id }) => id === GOD_KI_ASPECT_ID)

const isInGodKiState = ({ effects: { scope } }: Stats): boolean =>
  Boolean(scope.values.get(GOD_KI_STATE_ID)) || scope.entries.has(GOD_KI_ASPECT_ID)

export const findGodKiViolation = (reader: DbuReader, id: string, maneuver: Maneuver): RuleViolation | undefined =>
  maneuver.category === 'god' && !isInGodKiState(getStats(reader, id))
    ? { message: `${reader.getName(id)} is not in the God Ki State.`, rule: 'MNV-6' }
    : undefined

/** Fills the pool once an encounter: at its start, or when the character first has God Ki. */
export function fillDivineKi(draft: DbuDraft, { id, event, situation }: EffectEventData): void {
  const isGain = event === 'gained' && situation.subjectIds?.includes(GOD_KI_STATE_ID)
  if (event !== 'encounterStart' && event !== 'transform' && !isGain) return
  if (!findCombatant(draft, id) || getUsageCount(draft, id, 'encounter', 'divineKiFilled') > 0) return
  const stats = getStats(draft, id)
  const hasGodKi =
    isInGodKiState(stats) || stats.capabilities.transformations.some((each) => hasGodKiAspect(stats, each))
  const resource = hasGodKi && findEntry(draft, 'resource', DIVINE_KI_ID)
  if (!resource) return
  incrementUsageCount(draft, id, 'encounter', 'divineKiFilled')
  gainResource(draft, id, resource, countFreeStacks(draft, id, resource))
}
