// Losing Life.
import type { DbuCommands } from '@shared/dbu/commands'
import type { Threshold } from '@shared/dbu/constants'
import type { StoredSituation } from '@shared/dbu/effects/state'
import { capitalizeText, formatNameList } from '@shared/text'
import { clampToLimit } from '../../breakdown/collection-utils'
import { resolveAmount } from '../../dice/amount'
import { getVictimBonds, type DbuDraft, type DbuReader } from '../context'
import { listThresholdsAt } from '../derive/pools'
import { isDefeated, getStats } from '../derive/stats'
import { emitEffectEvent } from '../effect-events'
import { damageTakenEvent } from '../events'
import { cheatDeathTask, delayedSteadfastTask, hostDefeatedTask, thresholdEventsTask } from '../tasks'
import { requireNotHeld } from './action-economy'
import { getUndefeatedHeldIds, startDefeat } from './defeat'
import { toOtherSide } from './situation'
import { spendStamina } from './stamina'
import { startSteadfastCheck } from './thresholds'

interface Hit {
  id: string
  isLifeDepleted: boolean
  crossed: Threshold[]
}

/** Life that is paid for one's own effect is logged, but is not a result to show large. */
function reduceLife(draft: DbuDraft, id: string, amount: number, dominantId?: string, isOwnEffect?: boolean): Hit {
  const stats = getStats(draft, id)
  const { life, effects, character } = stats
  const isUndying = effects.hasFlag('undying') && !character.state.dead
  const remainingLife = Math.max(0, life - amount)
  const previousDeficit = character.state.lifeDeficit
  const deficit = isUndying ? clampToLimit(previousDeficit + Math.max(0, amount - life)) : previousDeficit
  const previouslyCrossed = listThresholdsAt(stats, life)
  const crossed = listThresholdsAt(stats, remainingLife).filter((each) => !previouslyCrossed.includes(each))
  // Earlier results for the crossed thresholds no longer apply, since Life was above them.
  draft.editState(id, (state) => {
    state.life = remainingLife
    state.lifeDeficit = deficit
    state.failedThresholds = state.failedThresholds.filter((each) => !crossed.includes(each))
  })
  const thresholdText = crossed.length > 0 ? `, through ${formatNameList(crossed.map(capitalizeText))}` : ''
  const text = `${draft.getName(id)} takes ${amount} damage${dominantId ? ' as the Host' : ''}: ${life - previousDeficit} → ${remainingLife - deficit} Life${thresholdText}.`
  draft.log(
    text,
    dominantId ? [id, dominantId] : [id],
    dominantId ? { rule: 'POS-6' } : isOwnEffect ? {} : { damage: { who: draft.getRef(id), amount } },
  )
  return { id, isLifeDepleted: life > 0 && remainingLife === 0 && !isUndying, crossed }
}

/** The character, their Host, that Host's Host, and so on. */
function getHostChain(reader: DbuReader, id: string): string[] {
  const bond = getVictimBonds(reader, id).find(({ kind }) => kind === 'possession')
  return bond ? [id, ...getHostChain(reader, bond.held)] : [id]
}

function emitDamageEvents(draft: DbuDraft, id: string, hits: readonly Hit[], situation: StoredSituation): void {
  for (const hit of hits) emitEffectEvent(draft, hit.id, 'lifeLost', situation)
  if (!situation.facts.includes('attacked')) return
  emitEffectEvent(draft, id, 'damageTaken', situation)
  if (situation.otherId) emitEffectEvent(draft, situation.otherId, 'damageDealt', toOtherSide(situation, id))
}

interface DamageOptions {
  /** As the damaged character sees it. It has the fact `attacked` for an attack, and `otherId` caused the damage. */
  situation: StoredSituation
  kill?: boolean
  /** EFF-4: Life lost to one's own effects triggers no threshold effect. */
  isOwnEffect?: boolean
}

/** Returns the number of thresholds that the target crossed. */
export function applyLifeLoss(draft: DbuDraft, id: string, amount: number, options: DamageOptions): number {
  if (amount <= 0) return 0
  const { kill = false, isOwnEffect } = options
  const situation = { ...options.situation, values: { ...options.situation.values, damage: clampToLimit(amount) } }
  const undefeatedHeldIds = getUndefeatedHeldIds(draft, id)
  if (kill && isDefeated(draft, id) && !draft.getCharacter(id).state.dead) cheatDeathTask.raise(draft, { id })
  const hits = getHostChain(draft, id).map((each, index, chain) =>
    reduceLife(draft, each, amount, chain[index - 1], isOwnEffect),
  )
  const thresholds = hits[0]?.crossed ?? []

  damageTakenEvent.emit(draft, {
    id,
    isAttack: situation.facts.includes('attacked'),
    thresholdCount: thresholds.length,
  })
  emitDamageEvents(draft, id, hits, situation)
  if (thresholds.length > 0 && !isOwnEffect) thresholdEventsTask.defer(draft, { id, thresholds, situation })
  for (const [index, { id: each, isLifeDepleted, crossed }] of hits.entries()) {
    // `startDefeat` reaches the rest of the chain (OSF-9).
    if (isLifeDepleted && draft.getCharacter(each).state.life === 0) {
      startDefeat(draft, { id: each, kill: kill && each === id, undefeatedHeldIds, situation })
      for (const hit of hits.slice(index)) delayedSteadfastTask.raise(draft, { id: hit.id, thresholds: hit.crossed })
      break
    }
    // Damage to an already Defeated Host prompts the Dominant again (POS-6).
    const bond = each !== id && isDefeated(draft, each) && draft.findHoldingBond(each)
    if (bond && !isDefeated(draft, bond.holder)) hostDefeatedTask.raise(draft, { bond: bond.id })
    if (!isDefeated(draft, each)) startSteadfastCheck(draft, each, crossed)
  }
  return thresholds.length
}

/** Applies `amount`, which is after Soak, less what Narrative Stamina cancels. Returns the number of thresholds crossed. */
const dealDamage = (draft: DbuDraft, id: string, amount: number, options: DamageOptions): number =>
  applyLifeLoss(draft, id, spendStamina(draft, id, amount, 'damage'), options)

/** A loss of Life that is not damage, which Narrative Stamina cannot cancel. `sourceId` is the character who caused it. */
export function loseLife(
  draft: DbuDraft,
  id: string,
  amount: number,
  { isOwnEffect, sourceId }: { isOwnEffect?: boolean; sourceId?: string },
): void {
  const situation = sourceId && sourceId !== id ? { facts: [], otherId: sourceId } : { facts: [] }
  applyLifeLoss(draft, id, amount, { situation, isOwnEffect })
}

export function enterDamage(draft: DbuDraft, { id, amount: input, attack, kill }: DbuCommands['dbu.damage']): void {
  requireNotHeld(draft, id)
  const amount = resolveAmount(draft, id, input)
  draft.label = `${amount} damage to ${draft.getName(id)}`
  dealDamage(draft, id, amount, { situation: { facts: attack ? ['attacked'] : [] }, kill })
}
