// PRT-9: what an attack's parts leave behind, other than by their effects.
import type { EntryOf } from '@shared/dbu/entries'
import { isInEncounter } from '../../common/combatants'
import type { AttackRules, AttackStats } from '../attacks/types'
import { gainCondition, updateConditionSources, type ConditionSource } from '../combat/conditions'
import { createNextTurnDuration } from '../combat/durations'
import type { DbuDraft } from '../context'
import { listThresholdsAt } from '../derive/pools'
import { getStats } from '../derive/stats'
import { findFlagLabel, listAttachedParts } from './attached-parts'
import { recordAttack } from './last-maneuver'

type RefreshedCondition = NonNullable<EntryOf<'advantage'>['refreshedCondition']>

/** The stacks that are already timed by the attacker's turns are kept, with the new duration. */
function refreshCondition(
  draft: DbuDraft,
  attackerId: string,
  id: string,
  refreshed: RefreshedCondition,
  rank: number,
): void {
  if (!isInEncounter(draft, id)) return
  const nextTurn = createNextTurnDuration(draft, attackerId)
  const until = { ...nextTurn, turns: nextTurn.turns + (refreshed.turns ?? 1) - 1 }
  const isRefreshed = (source: ConditionSource): boolean =>
    source.id === refreshed.id && typeof source.until === 'object' && source.until?.characterId === attackerId
  const previous = draft.getCharacter(id).state.conditions.findLast(isRefreshed)
  if (previous) {
    updateConditionSources(draft, id, (source) => [source === previous ? { ...source, until } : source])
    draft.log(`${draft.getName(id)}’s ${draft.findEntry(refreshed.id)?.name} lasts longer.`, [id], { rule: 'PRT-9' })
  }
  gainCondition(draft, id, refreshed.id, { stacks: rank - (previous?.stacks ?? 0), until, inflicterId: attackerId })
}

/** Applies each `refreshedCondition` whose `isOnTarget` equals the argument. */
export function refreshConditions(draft: DbuDraft, { data, attacker }: AttackStats, isOnTarget: boolean): void {
  const damagedIds = data.targets.flatMap(({ id, substitute, result, damage }) =>
    result === 'hit' && damage ? (substitute?.id ?? id) : [],
  )
  for (const { entry, rank } of listAttachedParts(draft, attacker.stats)) {
    const refreshed = entry.kind === 'profile' ? undefined : entry.refreshedCondition
    if (!refreshed || (refreshed.isOnTarget ?? false) !== isOnTarget) continue
    for (const id of isOnTarget ? damagedIds : [data.attackerId])
      refreshCondition(draft, data.attackerId, id, refreshed, rank)
  }
}

function failThresholds(draft: DbuDraft, id: string, label: string): void {
  const stats = getStats(draft, id)
  const thresholds = listThresholdsAt(stats, stats.life)
  if (thresholds.every((threshold) => stats.failedThresholds.includes(threshold))) return
  draft.editState(id, (state) => (state.failedThresholds = thresholds))
  draft.log(`${draft.getName(id)}’s Steadfast Checks now count as failed: ${label}.`, [id], { rule: 'PRT-9' })
}

export const AFTERMATH_RULES: AttackRules = {
  onEnded(draft, attack) {
    const failureLabel = findFlagLabel(attack, 'failsThresholds')
    if (failureLabel) failThresholds(draft, attack.data.attackerId, failureLabel)
    refreshConditions(draft, attack, true)
    refreshConditions(draft, attack, false)
    recordAttack(draft, attack)
  },
}
