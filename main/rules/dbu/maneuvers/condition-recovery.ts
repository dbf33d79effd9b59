// MNV-7: Condition Recovery, and what an Exploit takes from Combat Recovery.
import * as z from 'zod'
import type { DbuCommands } from '@shared/dbu/commands'
import { COUNTER_CONDITION_IDS } from '@shared/dbu/effects/constants'
import { COMBAT_RECOVERY_ACTIONS } from '@shared/dbu/limits'
import { throwRuleViolation } from '@shared/errors'
import { createIntegerSchema, id, type Choices } from '@shared/primitive-schemas'
import type { Field } from '@shared/rolls'
import { getUsageCount, setUsageCount } from '../../common/usage'
import { createField, createOption, declareTask } from '../../engine/task'
import { findAbsenceReason } from '../combat/absence'
import { removeConditionStacks } from '../combat/conditions'
import { isRecoveryPending, payCombatRecovery, raiseCombatRecoveryRoll } from '../combat/surge'
import { STEADFAST_TARGET } from '../combat/thresholds'
import { findEntry, implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { createSteadfastRoll } from '../derive/rolls'
import { getStats } from '../derive/stats'
import { emitEffectEvent, type EffectEventData } from '../effect-events'
import { getOriginalId } from '../lineage'

const RULE = 'MNV-7'
const DAMAGE_OVER_TIME_ID = 'condition:damage-over-time'
const LASTING_IDS = ['condition:suffocating', 'condition:transfigured', 'condition:pinned', ...COUNTER_CONDITION_IDS]

const conditionRecoveryData = z.strictObject({ id, actions: createIntegerSchema(...COMBAT_RECOVERY_ACTIONS) })
type ConditionRecoveryData = z.infer<typeof conditionRecoveryData>
const conditionRecoveryTask = declareTask('dbu.conditionRecovery', conditionRecoveryData)

/** What one Action can remove: an id for each stack of a Combat Condition, and one for all Damage Over Time. */
export const listRemovableStacks = (reader: DbuReader, characterId: string): string[] =>
  [...getStats(reader, characterId).conditions].flatMap(([conditionId, stacks]) => {
    const entry = findEntry(reader, 'condition', conditionId)
    if (!entry || entry.isState || stacks === 0) return []
    const originalId = getOriginalId(reader, entry)
    if (originalId === DAMAGE_OVER_TIME_ID) return [conditionId]
    return LASTING_IDS.includes(originalId) ? [] : Array<string>(stacks).fill(conditionId)
  })

/** One field for each Action. Each offers the stacks that the fields before it have left. */
function listRemovalFields(reader: DbuReader, data: ConditionRecoveryData, choices: Choices): Field[] {
  const remainingIds = listRemovableStacks(reader, data.id)
  const fields: Field[] = []
  while (fields.length < data.actions && remainingIds.length > 0) {
    const key = `condition${fields.length + 1}`
    const options = [...new Set(remainingIds)].map((each) => createOption(each, reader.findEntry(each)?.name ?? each))
    const field = createField(key, `Action ${fields.length + 1} removes`, options, choices[key])
    remainingIds.splice(remainingIds.indexOf(field.value), 1)
    fields.push(field)
  }
  return fields
}

const wasInterrupted = (reader: DbuReader, characterId: string): boolean =>
  getUsageCount(reader, characterId, 'round', 'recoveryWithoutLife') > 0

export const conditionRecoveryHandler = implementDbuTask(conditionRecoveryTask, {
  getStaleReason: (reader, data) => findAbsenceReason(reader, data.id),
  buildQuestion(reader, data, choices) {
    if (wasInterrupted(reader, data.id)) return null
    return {
      title: `${reader.getName(data.id)}’s Condition Recovery`,
      rule: RULE,
      fields: listRemovalFields(reader, data, choices),
      canRollAll: true,
      contest: {
        actors: [createSteadfastRoll(getStats(reader, data.id))],
        opponents: [],
        target: STEADFAST_TARGET,
        actorsWinTies: true,
        outcomes: { won: 'passed', lost: 'failed' },
      },
    }
  },
  run(draft, data, { won, choices }) {
    const hasPassed = won && !wasInterrupted(draft, data.id)
    setUsageCount(draft, data.id, 'round', 'recoveryWithoutLife', 1)
    for (const { value } of hasPassed ? listRemovalFields(draft, data, choices) : []) {
      const entry = findEntry(draft, 'condition', value)
      const removesAll = entry && getOriginalId(draft, entry) === DAMAGE_OVER_TIME_ID
      removeConditionStacks(draft, data.id, value, removesAll ? Infinity : 1)
    }
    emitEffectEvent(draft, data.id, hasPassed ? 'steadfastPassed' : 'steadfastFailed')
  },
})

export function performConditionRecovery(draft: DbuDraft, command: DbuCommands['dbu.conditionRecovery']): void {
  const name = draft.getName(command.id)
  if (listRemovableStacks(draft, command.id).length === 0)
    throwRuleViolation(`${name} has no condition that Condition Recovery can remove.`, RULE)
  payCombatRecovery(draft, command)
  draft.label = `${name}: Condition Recovery`
  conditionRecoveryTask.raise(draft, command)
  raiseCombatRecoveryRoll(draft, command)
}

/** Damage from an attack that comes before the roll of a Combat Recovery takes away its Life or its Steadfast Check. */
export function interruptRecovery(draft: DbuDraft, { id: characterId, event }: EffectEventData): void {
  if (event !== 'damageTaken' || !isRecoveryPending(draft, characterId) || wasInterrupted(draft, characterId)) return
  setUsageCount(draft, characterId, 'round', 'recoveryWithoutLife', 1)
  draft.log(`${draft.getName(characterId)}’s Combat Recovery is interrupted, and restores only Ki.`, [characterId], {
    rule: RULE,
  })
}
