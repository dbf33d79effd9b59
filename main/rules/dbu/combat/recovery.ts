// Regaining Life and Ki.
import type { DbuCommands } from '@shared/dbu/commands'
import { throwRuleViolation } from '@shared/errors'
import type { Option } from '@shared/rolls'
import { resolveAmount } from '../../dice/amount'
import { isInEncounter } from '../../common/combatants'
import { consumeLimitedUse } from '../../common/usage'
import { findSuppressingBond, type DbuDraft } from '../context'
import { listThresholdsAt } from '../derive/pools'
import { isDefeated, getStats } from '../derive/stats'
import { defeatEndEvent, groupRecoveryEvent } from '../events'
import { addToPool } from './pools'

interface Gain {
  life?: number
  ki?: number
}

/** Life that is regained first cancels what an Undying character lost below 0. */
function fillPools(draft: DbuDraft, id: string, gain: Gain): void {
  const { life, ki, maxLife, maxKi, character } = getStats(draft, id)
  const repaidDeficit = Math.min(character.state.lifeDeficit, gain.life ?? 0)
  const lifeGain = (gain.life ?? 0) - repaidDeficit
  const crossedThresholds = listThresholdsAt({ character, maxLife }, life + lifeGain)
  draft.editState(id, (state) => {
    state.lifeDeficit -= repaidDeficit
    state.life = addToPool(state.life, lifeGain, maxLife)
    state.ki = addToPool(state.ki, gain.ki ?? 0, maxKi)
    state.failedThresholds = state.failedThresholds.filter((each) => crossedThresholds.includes(each))
  })
  const gains = {
    Life: repaidDeficit + Math.min(lifeGain, maxLife.total - life),
    Ki: Math.min(gain.ki ?? 0, maxKi.total - ki),
  }
  const gainLabels = Object.entries(gains).flatMap(([pool, amount]) => (amount > 0 ? `${amount} ${pool}` : []))
  if (gainLabels.length > 0) draft.log(`${draft.getName(id)} regains ${gainLabels.join(' and ')}.`, [id])
}

/** Healing is not shared (POS-6). Emits `defeatEndEvent` if Life rises from 0. */
export function restorePools(draft: DbuDraft, id: string, gain: Gain): void {
  if (!gain.life && !gain.ki) return
  const hasNoLife = (): boolean => draft.getCharacter(id).state.life === 0
  const hadNoLife = hasNoLife()
  fillPools(draft, id, gain)
  if (hadNoLife && !hasNoLife()) defeatEndEvent.emit(draft, { id })
}

/** Restores 1/`divisor` of each pool to all of `ids` simultaneously, so that nobody recovers first (OSF-9). */
export function recoverTogether(draft: DbuDraft, ids: readonly string[], divisor: number): void {
  for (const id of ids) {
    const { state } = draft.getCharacter(id)
    // Skips deriving the stats of characters at full pools, who are most of a large roster.
    if (state.life === null && state.ki === null && state.failedThresholds.length === 0) continue
    // The Life and Ki of a Fusion's members do not change until it splits.
    if (state.dead || draft.findHoldingBond(id)?.kind === 'fusion') continue
    const { maxLife, maxKi } = getStats(draft, id)
    draft.editState(id, (recovering) => (recovering.lifeDeficit = 0))
    fillPools(draft, id, {
      life: Math.max(1, Math.floor(maxLife.total / divisor)),
      ki: Math.floor(maxKi.total / divisor),
    })
    if (divisor === 1) draft.editState(id, (rested) => Object.assign(rested, { life: null, ki: null }))
  }
  groupRecoveryEvent.emit(draft, { ids })
}

export const RESTS: (Option & { share: number })[] = [
  { value: 'hour', label: 'Rest for 1 hour', note: 'A tenth of Life and Ki', share: 10 },
  { value: 'night', label: 'Rest for 8 hours', note: 'Half of Life and Ki', share: 2 },
  { value: 'full', label: 'Rest fully', note: 'All Life, Ki and Capacity', share: 1 },
]

export function applyRest(draft: DbuDraft, ids: string[], kind: string): void {
  for (const id of ids)
    if (isInEncounter(draft, id)) draft.rejectUnlessOverridden(`${draft.getName(id)} is in a fight.`, [id])
  const restingIds = new Set(ids.flatMap((id) => draft.getSelfAndHeldIds(id)))
  const idsWithDefeatedHolder = [...restingIds].filter((id) => {
    const holder = findSuppressingBond(draft, id)?.holder
    return holder && !restingIds.has(holder) && isDefeated(draft, holder) && isDefeated(draft, id)
  })
  for (const id of ids) draft.log(`${draft.getName(id)} rests.`, [id])
  for (const id of restingIds) draft.editState(id, (state) => (state.capacitySpent = 0))
  recoverTogether(draft, [...restingIds], RESTS.find(({ value }) => value === kind)?.share ?? 1)
  for (const id of idsWithDefeatedHolder) if (!isDefeated(draft, id)) defeatEndEvent.emit(draft, { id })
}

export function applyHealing(draft: DbuDraft, { id, amount }: DbuCommands['dbu.heal']): void {
  const { name, state } = draft.getCharacter(id)
  if (state.dead) throwRuleViolation(`${name} is dead. Bring them back first.`)
  if (isDefeated(draft, id))
    consumeLimitedUse(draft, id, { scope: 'encounter', key: 'willToSurvive', label: 'Will to Survive' })
  draft.label = `Heal ${name}`
  restorePools(draft, id, { life: resolveAmount(draft, id, amount) })
}
