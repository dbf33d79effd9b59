// CON-3: the Maneuvers of a Grapple.
import type { DbuCommands } from '@shared/dbu/commands'
import type { Grapple } from '@shared/dbu/contests/stored'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { throwRuleViolation, type RuleViolation } from '@shared/errors'
import { clampToLimit } from '../../breakdown/collection-utils'
import { findCombatant, hasTurn, isInTurnOrder } from '../../common/combatants'
import { getDistanceBetween } from '../../common/grid'
import { getUsageCount, setUsageCount } from '../../common/usage'
import { payUnlistedManeuver } from '../combat/action-economy'
import { findInstantViolation, hasManeuver } from '../combat/maneuver-costs'
import type { DbuDraft, DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { toToggleKey } from '../effects/evaluate'
import { ESCAPE_ACTIONS_KEY } from './grapple-contests'
import { endGrapple, findGrapple, GRAPPLE_RULE } from './grapple-state'
import { checkMeleeTarget, startClashManeuver } from './targeting'
import { grappleContestTask } from './tasks'

const TAIL_ATTACK = 'maneuver:tail-attack'
const SAIYAN_HERITAGE = 'trait:saiyan:saiyan-heritage'

function hasTail(reader: DbuReader, id: string): boolean {
  const { entries, toggles } = getStats(reader, id).effects.scope
  const isTailedSaiyan =
    entries.get(SAIYAN_HERITAGE)?.includes('tailed') && !toggles.includes(toToggleKey(SAIYAN_HERITAGE, 'tail-lost'))
  return isTailedSaiyan || hasManeuver(reader, id, TAIL_ATTACK)
}

export function attemptGrapple(draft: DbuDraft, { id, targetId, grabsTail }: DbuCommands['dbu.grapple']): void {
  const [name, targetName] = [draft.getName(id), draft.getName(targetId)]
  checkMeleeTarget(draft, id, targetId, MANEUVER_IDS.grapple)
  const outsiderId = [id, targetId].find((each) => !findCombatant(draft, each))
  if (outsiderId) throwRuleViolation(`${draft.getName(outsiderId)} is not in a running encounter.`, GRAPPLE_RULE)
  if (findGrapple(draft, id)) throwRuleViolation(`${name} is already in a Grapple.`, GRAPPLE_RULE)
  if (grabsTail && !hasTail(draft, targetId))
    draft.rejectUnlessOverridden(`${targetName} has no tail to grab.`, [id, targetId], GRAPPLE_RULE)
  draft.label = `${name} grapples ${targetName}`
  const kind = findGrapple(draft, targetId) ? 'breakIn' : 'grapple'
  const data = { kind, id, targetId, ...(grabsTail && { grabsTail }) } as const
  startClashManeuver(draft, MANEUVER_IDS.grapple, grappleContestTask, data)
}

/** Returns the other character of the Grapple in which character `id` has `role`. */
function requireGrappleRole(reader: DbuReader, id: string, role: Grapple['role']): string {
  const grapple = findGrapple(reader, id)
  const roleName = role === 'grappler' ? 'Grappler' : 'Grappled'
  return grapple?.role === role
    ? grapple.otherId
    : throwRuleViolation(`${reader.getName(id)} is not the ${roleName} in a Grapple.`, GRAPPLE_RULE)
}

function startGrapplerManeuver(draft: DbuDraft, id: string, kind: 'launch' | 'pin'): void {
  const targetId = requireGrappleRole(draft, id, 'grappler')
  draft.label = `${draft.getName(id)} ${kind === 'pin' ? 'Pins' : 'Launches'} ${draft.getName(targetId)}`
  startClashManeuver(draft, MANEUVER_IDS[kind], grappleContestTask, { kind, id, targetId })
}

export const attemptLaunch = (draft: DbuDraft, { id }: DbuCommands['dbu.launch']): void =>
  startGrapplerManeuver(draft, id, 'launch')

export const attemptPin = (draft: DbuDraft, { id }: DbuCommands['dbu.pin']): void =>
  startGrapplerManeuver(draft, id, 'pin')

export function attemptEscape(draft: DbuDraft, { id, actions = 1 }: DbuCommands['dbu.escapeGrapple']): void {
  const targetId = requireGrappleRole(draft, id, 'grappled')
  draft.label = `${draft.getName(id)} tries to escape`
  payUnlistedManeuver(draft, id, actions, { rule: GRAPPLE_RULE })
  const spentActions = getUsageCount(draft, id, 'turn', ESCAPE_ACTIONS_KEY) + actions
  setUsageCount(draft, id, 'turn', ESCAPE_ACTIONS_KEY, clampToLimit(spentActions))
  grappleContestTask.raise(draft, { kind: 'escape', id, targetId })
}

export const findTurnViolation = (reader: DbuReader, id: string): RuleViolation | undefined =>
  isInTurnOrder(reader, id) && !hasTurn(reader, id)
    ? { message: `It is not ${reader.getName(id)}’s turn.`, rule: GRAPPLE_RULE }
    : undefined

/** Counts an Instant Maneuver that has no library entry, for ATK-14. */
function payInstant(draft: DbuDraft, id: string, ...otherViolations: (RuleViolation | undefined)[]): void {
  payUnlistedManeuver(draft, id, 0)
  for (const violation of [...otherViolations, findInstantViolation(draft, id)])
    if (violation) draft.rejectUnlessOverridden(violation.message, [id], violation.rule)
  if (isInTurnOrder(draft, id)) setUsageCount(draft, id, 'encounter', 'lastWasInstant', 1)
}

export function releaseGrappled(draft: DbuDraft, { id }: DbuCommands['dbu.endGrapple']): void {
  const targetId = requireGrappleRole(draft, id, 'grappler')
  draft.label = `${draft.getName(id)} lets go of ${draft.getName(targetId)}`
  payInstant(draft, id, findTurnViolation(draft, id))
  endGrapple(draft, id)
}

export const canPullIn = (reader: DbuReader, id: string, targetId: string): boolean =>
  (getDistanceBetween(reader, id, targetId) ?? 0) > 1

export function attemptPullIn(draft: DbuDraft, { id }: DbuCommands['dbu.pullIn']): void {
  const targetId = requireGrappleRole(draft, id, 'grappler')
  const [name, targetName] = [draft.getName(id), draft.getName(targetId)]
  if (!canPullIn(draft, id, targetId)) throwRuleViolation(`${targetName} is already next to ${name}.`, GRAPPLE_RULE)
  draft.label = `${name} pulls ${targetName} in`
  payInstant(draft, id)
  grappleContestTask.raise(draft, { kind: 'pullIn', id, targetId })
}
