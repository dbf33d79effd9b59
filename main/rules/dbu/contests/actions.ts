// The items that contests add to the action bar.
import { DBU_LIMITS } from '@shared/dbu/limits'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { ActionBarItem, ActionSetting, ActionTarget } from '@shared/dbu/maneuvers/views'
import { findCombatant, isInTurnOrder } from '../../common/combatants'
import { findFootprint, getDistanceBetween } from '../../common/grid'
import { areAllies, listAllyIds, listOtherCombatantIds } from '../../common/sides'
import { findActionViolation, findInstantViolation } from '../combat/maneuver-costs'
import { createManeuverItem } from '../combat/maneuver-item'
import { getMinionEmpowerLimit } from '../combat/minion-limits'
import { computeMeleeRange } from '../combat/range'
import type { DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { EMPOWER_RULE } from './empower'
import { canPullIn, findTurnViolation } from './grapple-commands'
import { findGrapple, GRAPPLE_RULE } from './grapple-state'
import { getManeuverStats } from './targeting'

const createTarget = (candidateIds: string[]): ActionTarget => ({ kind: 'character', field: 'targetId', candidateIds })

function createActionsSetting(reader: DbuReader, id: string): ActionSetting {
  const available = isInTurnOrder(reader, id) ? (findCombatant(reader, id)?.actions ?? 0) : Infinity
  const max = Math.max(1, Math.min(available, DBU_LIMITS.actionsSpent))
  return { kind: 'number', field: 'actions', label: 'Actions', min: 1, max }
}

function createMeleeItem(reader: DbuReader, id: string, kind: 'grapple' | 'thrust'): ActionBarItem {
  const range = computeMeleeRange(getManeuverStats(reader, id, MANEUVER_IDS[kind]))
  const candidateIds = listOtherCombatantIds(reader, id).filter(
    (each) =>
      (kind === 'grapple' || !areAllies(reader, id, each)) && (getDistanceBetween(reader, id, each) ?? 0) <= range,
  )
  return createManeuverItem(reader, id, MANEUVER_IDS[kind], {
    command: { name: `dbu.${kind}`, payload: { id } },
    target: createTarget(candidateIds),
    rule: GRAPPLE_RULE,
    blockedReason: candidateIds.length === 0 ? 'No target is within Melee Range.' : null,
    ...(kind === 'grapple' && { settings: [{ kind: 'check', field: 'grabsTail', label: 'Grab the tail, at −2(T)' }] }),
  })
}

function listGrappleItems(reader: DbuReader, id: string): ActionBarItem[] {
  const grapple = findGrapple(reader, id)
  if (!grapple) return [createMeleeItem(reader, id, 'grapple')]
  const otherName = reader.getName(grapple.otherId)
  const createItem = (command: string, fields: Pick<ActionBarItem, 'label' | 'summary'> & Partial<ActionBarItem>) => ({
    ...({ key: command, group: 'maneuver', isPrimary: true, cost: 'Instant', rule: GRAPPLE_RULE } as const),
    ...{ command: { name: command, payload: { id } }, target: null, blockedReason: null },
    ...fields,
  })
  const [turnViolation, instantViolation] = [findTurnViolation(reader, id), findInstantViolation(reader, id)]
  if (grapple.role === 'grappled') {
    const violation = turnViolation ?? findActionViolation(reader, id, { actions: 1, counterActions: 0 })
    const escape = createItem('dbu.escapeGrapple', {
      label: 'Escape the Grapple',
      summary: `Win a Grapple Check against ${otherName}. Each further Action spent on it this turn adds 1(T).`,
      cost: '1 Action',
      blockedReason: violation?.message ?? null,
    })
    return [escape]
  }
  const pullIn = createItem('dbu.pullIn', {
    label: 'Pull in',
    summary: `Win a Might Clash to move ${otherName} next to you.`,
    blockedReason: instantViolation?.message ?? null,
  })
  return [
    ...(['launch', 'pin'] as const).map((kind) =>
      createManeuverItem(reader, id, MANEUVER_IDS[kind], {
        command: { name: `dbu.${kind}`, payload: { id } },
        isPrimary: true,
        rule: GRAPPLE_RULE,
      }),
    ),
    ...(canPullIn(reader, id, grapple.otherId) ? [pullIn] : []),
    createItem('dbu.endGrapple', {
      label: 'End the Grapple',
      summary: `Let go of ${otherName}.`,
      blockedReason: (turnViolation ?? instantViolation)?.message ?? null,
    }),
  ]
}

function listEmpowerItems(reader: DbuReader, id: string): ActionBarItem[] {
  const stats = getStats(reader, id)
  const minionLimit = getMinionEmpowerLimit(stats)
  if (minionLimit === 0) return []
  const allyIds = listAllyIds(reader, id)
  const settings: ActionSetting[] = [
    createActionsSetting(reader, id),
    { kind: 'number', field: 'ki', label: 'Ki (blank for the most)', min: 1, max: Math.max(1, stats.ki) },
  ]
  if (minionLimit === null) settings.push({ kind: 'check', field: 'isFull', label: 'Full Empowerment' })
  if (!findFootprint(reader, id)) settings.push({ kind: 'check', field: 'isDistant', label: 'Outside Melee Range' })
  const item = createManeuverItem(reader, id, MANEUVER_IDS.empower, {
    command: { name: 'dbu.empower', payload: { id, actions: 1 } },
    target: createTarget(allyIds),
    rule: EMPOWER_RULE,
    blockedReason: allyIds.length === 0 ? `${stats.character.name} has no Ally here.` : null,
    settings,
  })
  return [item]
}

export const listContestActions = (reader: DbuReader, id: string): ActionBarItem[] => [
  ...listGrappleItems(reader, id),
  createMeleeItem(reader, id, 'thrust'),
  ...listEmpowerItems(reader, id),
]
