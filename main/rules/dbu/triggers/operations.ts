// Carries out the operations of an effect.
import { isExploit } from '@shared/dbu/effects/traverse'
import { provokeExploit } from '../combat/exploit-task'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { isEqual, remove } from 'es-toolkit'
import type { FreeManeuver } from '@shared/dbu/effects/constants'
import type { Adjustment, Expression, Operation } from '@shared/dbu/effects/schema'
import { LIMITS } from '@shared/limits'
import { isInEncounter, isInTurnOrder } from '../../common/combatants'
import { listOtherCombatantIds } from '../../common/sides'
import { incrementUsageCount } from '../../common/usage'
import { resolveAmount } from '../../dice/amount'
import { freeMoveTask, pushTask } from '../battlefield/tasks'
import { applyPowerUp } from '../combat/actions'
import { exhaustTransformations, leaveTransformation } from '../combat/revert'
import { completeSituation, withoutRelations } from '../combat/situation'
import { applyStatChange } from '../combat/stat-changes'
import { startFreeSurge } from '../combat/surge'
import { findEntry, type DbuDraft } from '../context'
import { isInGroup } from '../derive/group-effects'
import { getStats, isDefeated } from '../derive/stats'
import { getLayers } from '../derive/transformations'
import { fixAmounts } from '../effects/fix-amounts'
import { formatFreeManeuver } from '../effects/format/operation'
import { stressTestTask } from '../tasks'
import { gainCounter, removeCounter } from './counters'
import { evaluateAmount, getScope, type EffectUse } from './effect-use'
import { losePool, regainPool } from './pool-changes'
import { bindAdjustments } from './prompt-bindings'
import { setMark } from './resources'
import { effectClashTask, effectSteadfastTask } from './tasks'
import { addTimedEffect, endTimedAdjustments, type OperationRun } from './timed-adjustments'

/** Dice are rolled and logged. The minimum is 0. */
function rollExpression(draft: DbuDraft, use: EffectUse, expression: Expression): number {
  const amount = Math.max(0, evaluateAmount(draft, use, expression))
  if (!expression.die || amount === 0) return amount
  return resolveAmount(draft, use.id, `${Math.min(amount, LIMITS.dice)}d${expression.die}`)
}

function grantManeuver(draft: DbuDraft, id: string, maneuver: FreeManeuver): void {
  if (!isInTurnOrder(draft, id)) return
  if (maneuver === MANEUVER_IDS.powerUp)
    return getStats(draft, id).effects.hasFlag('noPowerUp')
      ? draft.log(`${draft.getName(id)} cannot Power Up.`, [id])
      : applyPowerUp(draft, id)
  incrementUsageCount(draft, id, 'turn', `freeManeuver:${maneuver}`)
  draft.log(`${draft.getName(id)} can use ${formatFreeManeuver(draft, maneuver)} this turn for no Action.`, [id])
}

/** TRF-7. `endEncounterEffects` removes it. */
function addTemporaryAwakening(draft: DbuDraft, id: string, transformationId: string, level: number): void {
  const entry = findEntry(draft, 'transformation', transformationId)
  if (!entry) return
  applyStatChange(draft, id, () =>
    draft.editState(id, (state) => state.temporaryAwakenings.push({ id: entry.id, level })),
  )
  draft.log(`${draft.getName(id)} gains ${entry.name} as a Level ${level} Temporary Awakening.`, [id], {
    rule: 'TRF-7',
  })
}

/** Leaves the Form or Enhancement that has the effect, or that inherits it from a lower Stage. */
function revertSource(draft: DbuDraft, { id, owned }: EffectUse): void {
  const { entered, capabilities } = getStats(draft, id)
  const source = findEntry(draft, 'transformation', owned.source.transformation?.id)
  const transformation = entered.find((each) =>
    getLayers(capabilities, each).some(({ entry }) => entry === source || (entry.line && entry.line === source?.line)),
  )
  if (transformation) leaveTransformation(draft, id, transformation)
}

function raiseRoll(
  draft: DbuDraft,
  use: EffectUse,
  operation: Extract<Operation, { op: 'clash' | 'steadfast' }>,
): void {
  const { id, owned, situation, promptId } = use
  const { won = [], lost = [] } = operation
  const data = { id, effectId: owned.id, situation, ...(promptId && { promptId }), won, lost }
  if (operation.op === 'steadfast') effectSteadfastTask.raise(draft, { ...data, bonus: operation.bonus ?? 0 })
  else if (situation.otherId)
    effectClashTask.raise(draft, {
      ...data,
      otherId: situation.otherId,
      roll: operation.roll,
      against: operation.against,
    })
}

/** `id` is the character to whom `operation` applies. */
function runOperation(draft: DbuDraft, run: OperationRun, id: string, operation: Operation): void {
  const { use } = run
  switch (operation.op) {
    case 'regain':
      return regainPool(draft, id, operation.pool, rollExpression(draft, use, operation))
    case 'lose': {
      const { entry } = use.owned.source
      // EFF-4: a Combat Condition is not its bearer's own effect.
      const isOwnEffect = id === use.id && !(entry?.kind === 'condition' && !entry.isState)
      const cause = { isOwnEffect, sourceId: id === use.id ? undefined : use.id }
      return losePool(draft, id, operation.pool, rollExpression(draft, use, operation), cause)
    }
    case 'gain':
      return gainCounter(draft, run, id, operation, operation.stacks ? rollExpression(draft, use, operation.stacks) : 1)
    case 'remove':
      return removeCounter(draft, id, operation.id, operation.stacks && rollExpression(draft, use, operation.stacks))
    case 'adjust': {
      const { adjust, when, until } = operation
      return addTimedEffect(
        draft,
        run,
        id,
        { adjust: fixAmounts(getScope(draft, use), use.owned.source, adjust), ...(when && { when }) },
        until,
      )
    }
    case 'surge':
      return void startFreeSurge(draft, id, operation.kind === 'ki' ? 'ki' : 'life')
    case 'maneuver': {
      if (!isExploit(operation)) return grantManeuver(draft, id, operation.maneuver)
      const provokerId = operation.onOther ? use.id : use.situation.otherId
      return void (provokerId && provokeExploit(draft, provokerId, [id]))
    }
    case 'move': {
      const squares = rollExpression(draft, use, operation)
      if (!isInEncounter(draft, id) || squares === 0) return
      if (!operation.onOther) return void freeMoveTask.raise(draft, { id, squares })
      return void pushTask.raise(draft, {
        id,
        pusherId: use.id,
        squares,
        isUpTo: true,
        isAnyDirection: true,
        situation: use.situation,
      })
    }
    case 'mark': {
      const mark = findEntry(draft, 'resource', operation.id)
      if (!mark) return
      // An earlier use's duration would otherwise end this one.
      endTimedAdjustments(draft, id, ({ counter }) => counter?.id === mark.id)
      setMark(draft, id, mark, use.situation.otherId ?? null)
      const contents = { adjust: [], counter: { id: mark.id, stacks: 0 } }
      return operation.until && addTimedEffect(draft, run, id, contents, operation.until)
    }
    case 'awaken':
      return addTemporaryAwakening(draft, id, operation.id, operation.level)
    case 'revert':
      return revertSource(draft, use)
    case 'stressTest': {
      // One test covers every Transformation that is on.
      const data = { id, entering: [] }
      const isRaised = draft.raised.some((prompt) => prompt.task === stressTestTask.name && isEqual(prompt.data, data))
      if (!isRaised && getStats(draft, id).entered.length > 0) stressTestTask.raise(draft, data)
      return
    }
    case 'exhaust':
      return exhaustTransformations(draft, id)
    case 'clash':
    case 'steadfast':
      return raiseRoll(draft, use, operation)
    case 'choose':
      throw new Error(`Effect ${use.owned.id} has a choice that listVariants did not resolve.`)
  }
}

/** For an effect that affects a group: `use` with each of its undefeated members as the other character. */
function listAffectedUses(draft: DbuDraft, use: EffectUse): EffectUse[] {
  const { id, owned, situation } = use
  const { affects } = owned.effect
  if (!affects) return [use]
  return listOtherCombatantIds(draft, id)
    .filter((otherId) => isInGroup(draft, id, otherId, affects.group, affects.range) && !isDefeated(draft, otherId))
    .map((otherId) => ({
      ...use,
      situation: completeSituation(draft, id, { ...withoutRelations(situation), otherId }),
    }))
}

/** Applies `adjust` for the roll or Maneuver of `use`, then runs `operations`, which come from a `Variant`. */
export function runOperations(
  draft: DbuDraft,
  use: EffectUse,
  operations: readonly Operation[],
  adjust?: readonly Adjustment[],
): void {
  const [freeManeuver] = operations.flatMap((each) =>
    each.op === 'maneuver' && !each.onOther && !isExploit(each) && each.maneuver !== MANEUVER_IDS.powerUp
      ? each.maneuver
      : [],
  )
  const run: OperationRun = { use, freeManeuver, unboundAdjustments: [] }
  // A free Defend Maneuver answers the attack that is in progress.
  if (freeManeuver === MANEUVER_IDS.defend && use.promptId) delete run.freeManeuver
  const earlierPrompts = new Set(draft.raised)
  if (adjust)
    addTimedEffect(
      draft,
      run,
      use.id,
      { adjust: fixAmounts(getScope(draft, use), use.owned.source, adjust) },
      'maneuver',
    )
  for (const operation of operations) {
    const isOnOther = 'onOther' in operation && operation.onOther
    for (const each of isOnOther || operation.op === 'clash' ? listAffectedUses(draft, use) : [use]) {
      const id = isOnOther ? each.situation.otherId : use.id
      if (id && draft.get('characters', id)) runOperation(draft, { ...run, use: each }, id, operation)
    }
  }
  const newPrompts = draft.raised.filter((prompt) => !earlierPrompts.has(prompt))
  const opensRoll = operations.some(
    (each) => ['surge', 'move', 'clash', 'steadfast'].includes(each.op) || isExploit(each),
  )
  bindAdjustments(draft, run, opensRoll && adjust ? newPrompts.at(-1)?.id : undefined)
  // The effect's own prompts are answered before the prompt of its event.
  draft.raised.push(...remove(draft.raised, ({ id }) => id === use.promptId))
}
