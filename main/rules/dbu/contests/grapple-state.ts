// CON-3: the start and the end of a Grapple, and the conditions that it imposes.
import type { Grapple } from '@shared/dbu/contests/stored'
import { findCombatant } from '../../common/combatants'
import { createListener } from '../../engine/events'
import { isAbsent } from '../combat/absence'
import { gainCondition, logEndedSource, updateConditionSources, type ConditionSource } from '../combat/conditions'
import { GUARD_DOWN } from '../combat/energy-charges'
import { leaveEvent } from '../combat/role-events'
import type { DbuDraft, DbuReader } from '../context'
import { getStats, isDefeated } from '../derive/stats'
import { stepEndEvent } from '../events'

export const GRAPPLE_RULE = 'CON-3'
const PINNED = 'condition:pinned'

export const findGrapple = (reader: DbuReader, id: string): Grapple | undefined =>
  reader.get('characters', id)?.state.grapple

/** The Grappler of the Grapple that character `id` is in, if any. */
export function findGrapplerId(reader: DbuReader, id: string): string | undefined {
  const grapple = findGrapple(reader, id)
  return grapple?.role === 'grappler' ? id : grapple?.otherId
}

const isGrappleSource = ({ id, until }: ConditionSource, conditionId: string): boolean =>
  id === conditionId && until === 'encounter'

/** Removes one stack, since Energy Charge can have added its own to the same source. */
function removeGrappleCondition(draft: DbuDraft, id: string, conditionId: string): void {
  const source = draft.getCharacter(id).state.conditions.find((each) => isGrappleSource(each, conditionId))
  if (!source) return
  const remaining = source.stacks > 1 ? [{ ...source, stacks: source.stacks - 1 }] : []
  updateConditionSources(draft, id, (each) => (each === source ? remaining : [each]))
  if (conditionId === PINNED) logEndedSource(draft, id, source)
}

export function startGrapple(draft: DbuDraft, grapplerId: string, grappledId: string, isTailHeld?: true): void {
  draft.editState(grapplerId, (state) => (state.grapple = { role: 'grappler', otherId: grappledId }))
  draft.editState(grappledId, (state) => {
    state.grapple = { role: 'grappled', otherId: grapplerId, ...(isTailHeld && { isTailHeld }) }
  })
  const text = `${draft.getName(grapplerId)} grapples ${draft.getName(grappledId)}${isTailHeld ? ' by the tail' : ''}`
  draft.log(`${text}. Both have Guard Down.`, [grapplerId, grappledId], { rule: GRAPPLE_RULE })
  for (const id of [grapplerId, grappledId])
    gainCondition(draft, id, GUARD_DOWN, { until: 'encounter', isSilent: true })
}

export function pinGrappled(draft: DbuDraft, grapplerId: string, grappledId: string): void {
  if (draft.getCharacter(grappledId).state.conditions.some((each) => isGrappleSource(each, PINNED))) return
  draft.editState(grappledId, ({ grapple }) => grapple && (grapple.isPinned = true))
  gainCondition(draft, grappledId, PINNED, { until: 'encounter', inflicterId: grapplerId, isSilent: true })
  if (getStats(draft, grappledId).conditions.has(PINNED))
    draft.log(`${draft.getName(grappledId)} is Pinned while the Grapple lasts.`, [grappledId], { rule: GRAPPLE_RULE })
}

/** Ends the Grapple that character `id` is in, if any. */
export function endGrapple(draft: DbuDraft, id: string): void {
  const otherId = findGrapple(draft, id)?.otherId
  if (!otherId) return
  const isMutual = findGrapple(draft, otherId)?.otherId === id
  if (isMutual) {
    const names = `${draft.getName(id)} and ${draft.getName(otherId)}`
    draft.log(`The Grapple of ${names} ends.`, [id, otherId], { rule: GRAPPLE_RULE })
  }
  for (const each of isMutual ? [id, otherId] : [id]) {
    const isPinned = findGrapple(draft, each)?.isPinned
    draft.editState(each, (state) => delete state.grapple)
    removeGrappleCondition(draft, each, GUARD_DOWN)
    if (isPinned) removeGrappleCondition(draft, each, PINNED)
  }
}

const canStayInGrapple = (reader: DbuReader, id: string): boolean =>
  !isAbsent(reader, id) && findCombatant(reader, id) !== undefined && !isDefeated(reader, id)

/** Ends the Grapple of character `id` if it can no longer hold, and otherwise restores a Guard Down that was removed. */
function maintainGrapple(draft: DbuDraft, id: string): void {
  const otherId = findGrapple(draft, id)?.otherId
  if (!otherId) return
  const isMutual = findGrapple(draft, otherId)?.otherId === id
  if (!isMutual || ![id, otherId].every((each) => canStayInGrapple(draft, each))) return endGrapple(draft, id)
  const { name, state } = draft.getCharacter(id)
  if (state.conditions.some((each) => isGrappleSource(each, GUARD_DOWN))) return
  if (getStats(draft, id).effects.findImmunity(GUARD_DOWN)) return
  draft.editState(id, ({ conditions }) => conditions.push({ id: GUARD_DOWN, stacks: 1, until: 'encounter' }))
  draft.log(`${name} keeps Guard Down while the Grapple lasts.`, [id], { rule: GRAPPLE_RULE })
}

export const GRAPPLE_STATE_LISTENERS = [
  createListener(leaveEvent, (draft, { id }) => endGrapple(draft, id)),
  createListener(stepEndEvent, (draft) => {
    for (const { id } of draft.encounter?.combatants ?? []) maintainGrapple(draft, id)
  }),
]
