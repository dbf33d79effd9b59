// PRT-6: the parts that change the dice of an attack, the defences against it, or whom a Strike Roll ends up at.
import { omit } from 'es-toolkit'
import type { Choices } from '@shared/primitive-schemas'
import type { Field, Roll } from '@shared/rolls'
import { createTerm } from '../../breakdown/terms'
import { listOpponentIds } from '../../common/sides'
import { createField, createOption } from '../../engine/task'
import { addRollTerms } from '../attacks/attack-rolls'
import { getAttackStats, listMatchups } from '../attacks/attack-stats'
import { DODGE } from '../attacks/registry'
import { continueAttack, getStages, implementAttackStep } from '../attacks/sequence'
import { countStrikeRetries } from '../attacks/strike-limits'
import { emitDeclarationEvents } from '../attacks/targeting-events'
import { defenceTask, type AttackData } from '../attacks/tasks'
import type { AttackRules, DefenceOption, Matchup } from '../attacks/types'
import type { DbuDraft, DbuReader } from '../context'
import { isDefeated } from '../derive/stats'
import { createSelfTarget } from './areas'
import { findFlagLabel, hasAttackFlag } from './attached-parts'
import { retargetRetryTask, selfHitTask } from './tasks'

const MINIMUM_NATURAL = 5
const LOW_CRITICAL_TARGET = 5

function modifyStrikeRoll(base: Roll, { data, entry, striker }: Matchup, isRepeat: boolean): Roll {
  const { effects, tier } = striker.stats
  let roll = effects.hasFlag('minimumStrikeNatural') ? { ...base, minFace: MINIMUM_NATURAL } : base
  if (isRepeat && entry.result === 'hit' && roll.keep === 'higher' && effects.hasFlag('singleExtraStrikes'))
    roll = omit(roll, ['keep'])
  // A first Clash after a miss is the repeated Strike Roll against a new target.
  return !isRepeat && data.retryCount
    ? addRollTerms(roll, createTerm('Earlier misses', data.retryCount * tier.total))
    : roll
}

const modifyWoundRoll = (roll: Roll, matchup: Matchup): Roll =>
  roll.critical && hasAttackFlag(matchup, 'lowWoundCritical')
    ? { ...roll, critical: { ...roll.critical, from: LOW_CRITICAL_TARGET } }
    : roll

function findDefenceViolation(
  _: DbuReader,
  { target: { stats } }: Matchup,
  defence: DefenceOption,
): string | undefined {
  const label = stats.effects.findFlag('dodgeOrGuardOnly')?.source.label
  const isAllowed = defence.id === DODGE || defence.facts.includes('guard')
  return label && !isAllowed ? `${stats.character.name} can only Dodge or Guard: ${label}.` : undefined
}

/** Asks the targets `newIds`, who have joined an attack in progress, for their defence, and goes on from there. */
export function raiseDefence(draft: DbuDraft, data: AttackData, newIds: string[]): void {
  const promptId = draft.context.newId()
  emitDeclarationEvents(draft, data, promptId, newIds)
  defenceTask.raise(draft, data, promptId)
}

/** The first missed target whose repeated Strike Roll can go to another, and the field that picks whom. */
function findRetargeting(
  reader: DbuReader,
  data: AttackData,
  choices: Choices = {},
): { id: string; field: Field } | undefined {
  const matchup = listMatchups(
    reader,
    data,
    ({ result, defenceTotal }) => result === 'miss' && defenceTotal !== undefined,
  ).find((each) => hasAttackFlag(each, 'retargetsRetries') && countStrikeRetries(each) > (data.retryCount ?? 0))
  if (!matchup) return undefined
  const { id } = matchup.entry
  const otherIds = listOpponentIds(reader, data.attackerId).filter(
    (each) => !data.targets.some((target) => target.id === each) && !isDefeated(reader, each),
  )
  const options = [id, ...otherIds].map((each) => createOption(each, reader.getName(each)))
  return otherIds.length > 0 ? { id, field: createField('target', 'Target', options, choices.target) } : undefined
}

const retargetRetryHandler = implementAttackStep(retargetRetryTask, {
  buildQuestion(reader, data, choices) {
    const retargeting = findRetargeting(reader, data, choices)
    if (!retargeting) return null
    return {
      title: `Whom does ${reader.getName(data.attackerId)}’s attack go for next?`,
      rule: 'PRT-6',
      fields: [retargeting.field],
      steps: getStages('Clash'),
      activeId: data.attackerId,
    }
  },
  run(draft, data, { choices }) {
    const retargeting = findRetargeting(draft, data, choices)
    if (!retargeting || retargeting.field.value === retargeting.id)
      return continueAttack(draft, data, retargetRetryTask)
    const id = retargeting.field.value
    draft.log(`${draft.getName(data.attackerId)}’s attack turns on ${draft.getName(id)}.`, [data.attackerId, id], {
      rule: 'PRT-6',
    })
    // A miss without a defence total is final.
    const targets = data.targets.map((target) =>
      target.id === retargeting.id ? omit(target, ['defenceTotal']) : target,
    )
    const retryCount = (data.retryCount ?? 0) + 1
    raiseDefence(draft, { ...data, retryCount, targets: [...targets, { id, skipsDiminishing: true }] }, [id])
  },
})

function hitsUser(reader: DbuReader, data: AttackData): boolean {
  const { attackerId, reflectorId, targets, isBotchedStrike, criticalDefenderIds = [] } = data
  const hasCriticalDodge = targets.some(({ id, defence }) => criticalDefenderIds.includes(id) && defence !== 'parry')
  if (reflectorId || !(isBotchedStrike ?? hasCriticalDodge) || targets.some(({ id }) => id === attackerId)) return false
  return hasAttackFlag(getAttackStats(reader, data), 'hitsUserOnBotch')
}

const selfHitHandler = implementAttackStep(selfHitTask, {
  run(draft, data) {
    const { attackerId } = data
    const label = findFlagLabel(getAttackStats(draft, data), 'hitsUserOnBotch')
    if (!label) return continueAttack(draft, data, selfHitTask)
    draft.log(`${draft.getName(attackerId)} is hit by their own attack: ${label}.`, [attackerId], { rule: 'PRT-6' })
    continueAttack(draft, { ...data, targets: [...data.targets, createSelfTarget(attackerId)] }, selfHitTask)
  },
})

export const STRIKE_HANDLERS = [retargetRetryHandler, selfHitHandler]

export const STRIKE_RULES: AttackRules = {
  steps: [
    {
      task: retargetRetryTask,
      after: 'strike',
      appliesTo: (reader, data) => findRetargeting(reader, data) !== undefined,
    },
    { task: selfHitTask, after: 'extraStrikes', appliesTo: hitsUser },
  ],
  modifyStrikeRoll,
  modifyWoundRoll,
  findDefenceViolation,
}
