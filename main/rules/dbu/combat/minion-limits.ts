// What a Minion cannot do.
import type { RuleViolation } from '@shared/errors'
import { formatCount } from '@shared/text'
import { isInTurnOrder, isPresent } from '../../common/combatants'
import { getUsageCount } from '../../common/usage'
import type { DbuDraft, DbuReader } from '../context'
import { getMasterId, getMinionKind, getPresentMasterId, isEliteOrVillain, isOrdinaryMinion } from '../derive/roles'
import { getStats, isDefeated, type Stats } from '../derive/stats'

export const findMinionUltimateViolation = (reader: DbuReader, id: string): RuleViolation | null =>
  reader.getCharacter(id).build.minion
    ? { message: `${reader.getName(id)} is a Minion, and cannot use an Ultimate.`, rule: 'MIN-5' }
    : null

/** Why character `id`, if a Minion, cannot make another attack. Call it before the attack is counted. */
export function findMinionAttackViolation(reader: DbuReader, id: string, isUltimate: boolean): RuleViolation | null {
  const { name, build } = reader.getCharacter(id)
  if (build.minion && isUltimate) return findMinionUltimateViolation(reader, id)
  return isOrdinaryMinion(build) && isInTurnOrder(reader, id) && getUsageCount(reader, id, 'round', 'attack') > 0
    ? { message: `${name} is a Minion, and has already attacked this round.`, rule: 'MIN-3' }
    : null
}

/** The most Ki that one Empower can transfer, or null for a character who is no Minion (MIN-5, MIN-11). */
export function getMinionEmpowerLimit({ character, maxKi }: Stats): number | null {
  const kind = getMinionKind(character.build)
  return kind && (kind === 'duplicate' ? 0 : Math.floor(maxKi.total / 5))
}

export const isCommanded = (reader: DbuReader, id: string): boolean =>
  getUsageCount(reader, id, 'round', 'role:commanded') > 0

/** The Master whose Command Minion `id` needs. Without one who can give it, the Minion acts freely (MIN-3). */
export function getCommanderId(reader: DbuReader, id: string): string | null {
  const masterId = getPresentMasterId(reader, id)
  return masterId && !isDefeated(reader, masterId) ? masterId : null
}

/** MIN-6: checks the Master of character `id`, or `id` as a Master, if they are in the encounter. */
export function checkFieldedMinions(draft: DbuDraft, encounterId: string, id: string): void {
  const masterId = getMasterId(draft, id) ?? id
  const { name, build } = draft.getCharacter(masterId)
  const ids = draft.require('encounters', encounterId).combatants.map((row) => row.id)
  if (!ids.includes(masterId) || isEliteOrVillain(build)) return
  const fieldedCount = ids.filter(
    (each) =>
      getMasterId(draft, each) === masterId &&
      getMinionKind(draft.getCharacter(each).build) !== 'duplicate' &&
      isPresent(draft, each) &&
      !isDefeated(draft, each),
  ).length
  const limit = fieldedCount > 0 ? getStats(draft, masterId).effects.computeTotal(1, 'fielded-minions') : 0
  if (fieldedCount > limit)
    draft.rejectUnlessOverridden(
      `${name} can field ${formatCount(limit, 'Minion')}, not ${fieldedCount}.`,
      [masterId],
      'MIN-6',
    )
}
