// Regaining, losing and paying Life, Ki, Capacity, Actions and Karma.
import { clamp } from 'es-toolkit'
import { POOL_NAMES, type Pool } from '@shared/dbu/effects/constants'
import { DBU_LIMITS } from '@shared/dbu/limits'
import { LIMITS } from '@shared/limits'
import { editCombatant, findCombatant, isInTurnOrder } from '../../common/combatants'
import { addCounterActions, countCounterActions } from '../combat/action-economy'
import { payKi, reduceKi } from '../combat/ki'
import { loseLife } from '../combat/damage'
import { restorePools } from '../combat/recovery'
import { karmaSpentEvent } from '../combat/role-events'
import type { DbuDraft, DbuReader } from '../context'
import { getStats } from '../derive/stats'

type Counter = Exclude<Pool, 'life' | 'ki'>

function readCounter(reader: DbuReader, id: string, pool: Counter): number {
  if (pool === 'karma') return reader.getCharacter(id).state.karma
  if (pool === 'capacity') return getStats(reader, id).capacity
  return pool === 'actions' ? (findCombatant(reader, id)?.actions ?? 0) : countCounterActions(reader, id)
}

/** Only Karma is counted outside the turn order. */
function shiftCounter(draft: DbuDraft, id: string, pool: Counter, amount: number): void {
  if (pool !== 'karma' && !isInTurnOrder(draft, id)) return
  const previous = readCounter(draft, id, pool)
  const maxCapacity = getStats(draft, id).maxCapacity.total
  const max = pool === 'karma' ? DBU_LIMITS.karma : pool === 'capacity' ? maxCapacity : LIMITS.number
  const value = clamp(previous + amount, 0, max)
  if (value === previous) return
  if (pool === 'karma') draft.editState(id, (state) => (state.karma = value))
  else if (pool === 'capacity') draft.editState(id, (state) => (state.capacitySpent = maxCapacity - value))
  else if (pool === 'actions') editCombatant(draft, id, (combatant) => (combatant.actions = value))
  else addCounterActions(draft, id, value - previous)
  const plural = pool === 'actions' || pool === 'counterActions' ? 's' : ''
  draft.log(`${draft.getName(id)}’s ${POOL_NAMES[pool]}${plural}: ${previous} → ${value}.`, [id])
  if (pool === 'karma' && value < previous) karmaSpentEvent.emit(draft, { id })
}

export function regainPool(draft: DbuDraft, id: string, pool: Pool, amount: number): void {
  if (pool === 'life' || pool === 'ki') restorePools(draft, id, { [pool]: amount })
  else shiftCounter(draft, id, pool, amount)
}

export function losePool(
  draft: DbuDraft,
  id: string,
  pool: Pool,
  amount: number,
  cause: Parameters<typeof loseLife>[3],
): void {
  if (amount === 0) return
  if (pool === 'life') loseLife(draft, id, amount, cause)
  else if (pool === 'ki') {
    draft.log(`${draft.getName(id)} loses ${Math.min(amount, getStats(draft, id).ki)} Ki.`, [id])
    reduceKi(draft, id, amount)
  } else shiftCounter(draft, id, pool, -amount)
}

/** Ki also uses Capacity, and Actions are converted for the Counter Actions that are missing. */
export function payPool(draft: DbuDraft, id: string, pool: Pool, amount: number): void {
  if (pool === 'ki') return payKi(draft, id, amount)
  const missingCount = pool === 'counterActions' ? amount - countCounterActions(draft, id) : 0
  losePool(draft, id, pool, amount, { isOwnEffect: true })
  if (missingCount > 0) shiftCounter(draft, id, 'actions', -missingCount)
}
