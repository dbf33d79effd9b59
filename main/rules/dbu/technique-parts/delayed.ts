// PRT-7: a Delayed attack stores its Wound Roll, and the effect of the resource Imminent releases it.
import { pick, uniq } from 'es-toolkit'
import type { Area } from '@shared/dbu/battlefield/area'
import { toEffectId } from '@shared/dbu/effects/schema'
import type { DelayedAttack } from '@shared/dbu/technique-parts/stored'
import { LIMITS } from '@shared/limits'
import type { Field } from '@shared/rolls'
import { formatNameList } from '@shared/text'
import { isInEncounter } from '../../common/combatants'
import { createField, createOption } from '../../engine/task'
import { getAttackStats, getSideId } from '../attacks/attack-stats'
import { formatAttack } from '../attacks/declaration'
import { implementAttackStep } from '../attacks/sequence'
import { woundTask, type AttackData } from '../attacks/tasks'
import type { AttackRules, AttackStats, AttackViolation, Matchup } from '../attacks/types'
import { findAimAt, listAreaTargetIds } from '../battlefield/areas'
import { findAbsenceReason, isAbsent } from '../combat/absence'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import type { Stats } from '../derive/stats'
import type { EffectEventData } from '../effect-events'
import { refreshConditions } from './aftermath'
import { findFlagLabel, hasAttackFlag } from './attached-parts'
import { CHOICE_KEYS } from './choices'
import { raiseDefence } from './strikes'
import { releaseEndTask, releaseTask } from './tasks'

const IMMINENT = 'resource:imminent'
const RELEASE_EFFECT_ID = toEffectId(IMMINENT, '1')
const SHORT_DELAY_ROUNDS = 2
const WHOLE_AREA = 'area'
/** The fields that an attack and its record have in common. */
const SHARED_KEYS = [
  'sequenceId',
  'techniqueId',
  'foundation',
  'isUltimate',
  'attachments',
  'weaponId',
  'category',
  'charges',
  'kill',
  'isCriticalStrike',
] as const

const listDelayedAttacks = (reader: DbuReader, id: string): DelayedAttack[] =>
  reader.getCharacter(id).state.delayedAttacks ?? []

/** Keeps the stacks of Imminent equal to the number of records. */
function setDelayedAttacks(draft: DbuDraft, id: string, delayedAttacks: DelayedAttack[]): void {
  draft.editState(id, (state) => {
    if (delayedAttacks.length > 0) Object.assign(state, { delayedAttacks }).resources[IMMINENT] = delayedAttacks.length
    else {
      delete state.delayedAttacks
      delete state.resources[IMMINENT]
    }
  })
}

/** A released attack keeps the sequence id of its record, with this suffix. */
const RELEASE_SUFFIX = ':release'
const isRelease = ({ sequenceId }: AttackData): boolean => sequenceId.endsWith(RELEASE_SUFFIX)

const isAreaDelayed = ({ effects }: Stats, data: AttackData): boolean =>
  effects.hasFlag('delaysDamage') &&
  effects.hasFlag('delaysArea') &&
  data.choices[CHOICE_KEYS.delayedArea] !== WHOLE_AREA

/** A delayed area is absent until its release, and then starts at the target. */
function modifyArea(area: Area | null, stats: Stats, data: AttackData): Area | null {
  if (!area || !isAreaDelayed(stats, data)) return area
  return isRelease(data) ? { ...area, isRemote: true } : null
}

function listFields(_: DbuReader, attack: AttackStats): Field[] {
  const label = hasAttackFlag(attack, 'delaysDamage') && findFlagLabel(attack, 'delaysArea')
  const options = [createOption('target', 'One target'), createOption(WHOLE_AREA, 'The whole area')]
  const key = CHOICE_KEYS.delayedArea
  return label ? [createField(key, label, options, attack.data.choices[key], 'PRT-7')] : []
}

function modifyViolations(violations: AttackViolation[], reader: DbuReader, { data }: AttackStats): AttackViolation[] {
  const pending = listDelayedAttacks(reader, data.attackerId).find(
    ({ techniqueId }) => techniqueId !== undefined && techniqueId === data.techniqueId,
  )
  return pending ? [{ message: `${pending.label} is still Imminent.`, rule: 'PRT-7' }, ...violations] : violations
}

/** Outside an encounter nothing could release it, so the damage is dealt at once. */
function interceptDamage(draft: DbuDraft, matchup: Matchup): boolean {
  const { data, attacker } = matchup
  const { attackerId, sequenceId } = data
  if (
    !hasAttackFlag(matchup, 'delaysDamage') ||
    isRelease(data) ||
    data.reflectorId ||
    !isInEncounter(draft, attackerId)
  )
    return false
  const targetId = getSideId(matchup.target)
  const records = listDelayedAttacks(draft, attackerId)
  const previous = records.find((record) => record.sequenceId === sequenceId)
  const record: DelayedAttack = {
    ...pick(data, SHARED_KEYS),
    label: formatAttack(draft, matchup).slice(0, LIMITS.nameLength),
    // `recordWound` sets it, once the step has the total.
    woundTotal: 0,
    targetIds: uniq([...(previous?.targetIds ?? []), targetId]),
    hasDelayedArea: isAreaDelayed(attacker.stats, data) || undefined,
    dueRound: hasAttackFlag(matchup, 'shortDelay') ? (draft.encounter?.round ?? 0) + SHORT_DELAY_ROUNDS : undefined,
  }
  setDelayedAttacks(draft, attackerId, [...records.filter((each) => each !== previous), record])
  draft.log(`The damage to ${draft.getName(targetId)} is Imminent.`, [attackerId, targetId], { rule: 'PRT-7' })
  return true
}

function recordWound(draft: DbuDraft, { data: { attackerId, sequenceId, woundTotal = 0 } }: AttackStats): void {
  const index = listDelayedAttacks(draft, attackerId).findIndex((record) => record.sequenceId === sequenceId)
  if (index >= 0)
    draft.editState(attackerId, ({ delayedAttacks = [] }) => Object.assign(delayedAttacks[index] ?? {}, { woundTotal }))
}

/** The others inside the delayed area of `data`, which is centred on its one target. */
function listBystanderIds(reader: DbuReader, data: AttackData): string[] {
  const { area, attacker } = getAttackStats(reader, data)
  const ids = area && data.aim ? listAreaTargetIds(reader, attacker.stats, area, data.aim) : null
  return (ids ?? []).filter(
    (id) => !data.targets.some((target) => target.id === id) && !reader.getCharacter(id).state.dead,
  )
}

function releaseAttack(draft: DbuDraft, attackerId: string, record: DelayedAttack): void {
  const { label, woundTotal, hasDelayedArea } = record
  const targetIds = record.targetIds.filter(
    (id) => draft.get('characters', id) && !isAbsent(draft, id) && isInEncounter(draft, id),
  )
  const [firstId] = targetIds
  const targetText = firstId
    ? formatNameList(targetIds.map((id) => draft.getName(id)))
    : 'nobody who is still in the fight'
  draft.log(`${draft.getName(attackerId)} releases ${label} on ${targetText}.`, [attackerId, ...targetIds], {
    rule: 'PRT-7',
  })
  if (!firstId) return
  const data: AttackData = {
    ...pick(record, SHARED_KEYS),
    sequenceId: `${record.sequenceId}${RELEASE_SUFFIX}`,
    attackerId,
    wager: 0,
    choices: hasDelayedArea ? {} : { [CHOICE_KEYS.delayedArea]: WHOLE_AREA },
    aim: (hasDelayedArea && findAimAt(draft, firstId)) || undefined,
    targets: targetIds.map((id) => ({ id, result: 'hit', skipsDiminishing: true })),
    woundTotal,
  }
  const bystanderIds = listBystanderIds(draft, data)
  if (bystanderIds.length === 0) return void woundTask.raise(draft, data)
  const { area } = getAttackStats(draft, data)
  const targets = [...data.targets, ...bystanderIds.map((id) => ({ id }))]
  raiseDefence(draft, { ...data, area: area ?? undefined, targets }, bystanderIds)
}

const releaseHandler = implementDbuTask(releaseTask, {
  runsOnDismiss: true,
  getStaleReason: (reader, { id }) => findAbsenceReason(reader, id),
  buildQuestion(reader, { id, recordId }, choices) {
    const options = listDelayedAttacks(reader, id).map((record) => createOption(record.sequenceId, record.label))
    if (recordId || options.length < 2) return null
    const fields = [createField('attack', 'Attack', options, choices.attack)]
    return { title: `Which attack does ${reader.getName(id)} release?`, rule: 'PRT-7', fields, activeId: id }
  },
  run(draft, { id, recordId }, { choices }) {
    const records = listDelayedAttacks(draft, id)
    const chosenId = recordId ?? choices.attack ?? records[0]?.sequenceId
    const record = records.find((each) => each.sequenceId === chosenId)
    if (!record) return
    setDelayedAttacks(
      draft,
      id,
      records.filter((each) => each !== record),
    )
    releaseAttack(draft, id, record)
  },
})

/** It ends the sequence, since the attack's own end came when it was made. */
const releaseEndHandler = implementAttackStep(releaseEndTask, {
  run: (draft, data) => refreshConditions(draft, getAttackStats(draft, data), true),
})

export function trackDelayedAttacks(draft: DbuDraft, { id, event, situation }: EffectEventData): void {
  const records = draft.get('characters', id) ? listDelayedAttacks(draft, id) : []
  if (records.length === 0) return
  if (event === 'effectUsed' && situation.effectId === RELEASE_EFFECT_ID) releaseTask.raise(draft, { id })
  else if (event === 'encounterStart' || event === 'encounterEnd') setDelayedAttacks(draft, id, [])
  else if (event === 'roundEnd')
    for (const { sequenceId, dueRound = Infinity } of records)
      if (dueRound <= (draft.encounter?.round ?? 0)) releaseTask.raise(draft, { id, recordId: sequenceId })
}

export const DELAYED_HANDLERS = [releaseHandler, releaseEndHandler]

export const DELAYED_RULES: AttackRules = {
  steps: [{ task: releaseEndTask, after: 'knockback', appliesTo: (_, data) => isRelease(data) }],
  modifyArea,
  listFields,
  modifyViolations,
  interceptDamage,
  onEnded: recordWound,
}
