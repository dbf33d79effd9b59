// CON-3: the Thrust Maneuver.
import type { DbuCommands } from '@shared/dbu/commands'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { Choices } from '@shared/primitive-schemas'
import type { Question } from '@shared/rolls'
import { formatCount } from '@shared/text'
import { clampToLimit } from '../../breakdown/collection-utils'
import { areAllies } from '../../common/sides'
import { createField, createOption } from '../../engine/task'
import { pushTask } from '../battlefield/tasks'
import { findAbsenceReason } from '../combat/absence'
import { gainCondition, inflictCondition } from '../combat/conditions'
import { createThisTurnDuration } from '../combat/durations'
import { createSubjectSituation } from '../combat/situation'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { createDodgeRoll, createSaveRoll, createStrikeRoll } from '../derive/rolls'
import type { Stats } from '../derive/stats'
import { chooseRoll, getClashSides } from './clash-rolls'
import { checkMeleeTarget, getManeuverStats, startClashManeuver } from './targeting'
import { thrustEffectTask, thrustTask, type ThrustData } from './tasks'

const RULE = 'CON-3'
const STEPS = ['Clash', 'Effect']

export function attemptThrust(draft: DbuDraft, { id, targetId }: DbuCommands['dbu.thrust']): void {
  const [name, targetName] = [draft.getName(id), draft.getName(targetId)]
  checkMeleeTarget(draft, id, targetId, MANEUVER_IDS.thrust)
  if (areAllies(draft, id, targetId))
    draft.rejectUnlessOverridden(`${targetName} is not ${name}’s Opponent.`, [id, targetId], RULE)
  draft.label = `${name} Thrusts ${targetName}`
  startClashManeuver(draft, MANEUVER_IDS.thrust, thrustTask, { id, targetId })
}

const getStaleReason = (reader: DbuReader, { id, targetId }: ThrustData): string | false =>
  findAbsenceReason(reader, id, targetId)

const describeThrust = (reader: DbuReader, { id, targetId }: ThrustData, index: number): Question => ({
  title: `${reader.getName(id)} Thrusts ${reader.getName(targetId)}`,
  rule: RULE,
  steps: { labels: STEPS, index },
  activeId: id,
  involvedIds: [id, targetId],
  canRollAll: true,
})

export const thrustHandler = implementDbuTask(thrustTask, {
  getStaleReason,
  buildQuestion(reader, data, choices) {
    const { actor, opponent } = getClashSides(reader, data.id, data.targetId, MANEUVER_IDS.thrust)
    const { roll, field } = chooseRoll(
      'resistance',
      [
        ['strike', createStrikeRoll(opponent)],
        ['dodge', createDodgeRoll(opponent)],
      ],
      choices,
    )
    const outcomes = { won: 'lands', lost: 'resisted' }
    const contest = { actors: [createStrikeRoll(actor)], opponents: [roll], outcomes }
    return { ...describeThrust(reader, data, 0), fields: [field], contest }
  },
  run: (draft, data, { won }) => void (won && thrustEffectTask.raise(draft, data)),
})

const computePushSquares = (reader: DbuReader, { id, targetId }: ThrustData): number =>
  clampToLimit(Math.max(0, Math.floor(getManeuverStats(reader, id, MANEUVER_IDS.thrust, targetId).might.total / 2)))

function buildProneClash(reader: DbuReader, { id, targetId }: ThrustData, choices: Choices): Partial<Question> {
  const { actor, opponent } = getClashSides(reader, id, targetId, MANEUVER_IDS.thrust)
  const chooseSave = (key: string, stats: Stats) =>
    chooseRoll(
      key,
      [
        ['impulsive', createSaveRoll(reader, stats, 'impulsive')],
        ['corporeal', createSaveRoll(reader, stats, 'corporeal')],
      ],
      choices,
    )
  const [own, other] = [chooseSave('save', actor), chooseSave('targetSave', opponent)]
  return {
    fields: [own.field, other.field],
    contest: { actors: [own.roll], opponents: [other.roll], outcomes: { won: 'Prone', lost: 'Guard Down' } },
  }
}

export const thrustEffectHandler = implementDbuTask(thrustEffectTask, {
  getStaleReason,
  buildQuestion(reader, data, choices) {
    const distance = formatCount(computePushSquares(reader, data), 'Square')
    const options = [
      createOption('push', 'Push Back', distance),
      createOption('prone', 'Knock Prone', 'A second Clash'),
    ]
    const field = { ...createField('effect', 'Effect', options, choices.effect), whoId: data.id }
    const { fields = [], contest } = field.value === 'prone' ? buildProneClash(reader, data, choices) : {}
    return { ...describeThrust(reader, data, 1), fields: [field, ...fields], ...(contest && { contest }) }
  },
  run(draft, data, { choices, won }) {
    const { id, targetId } = data
    const options = { inflicterId: id, rule: RULE }
    if (choices.effect !== 'prone') {
      const [squares, situation] = [computePushSquares(draft, data), createSubjectSituation(draft, MANEUVER_IDS.thrust)]
      pushTask.raise(draft, { id: targetId, pusherId: id, squares, doublesCollision: true, situation })
    } else if (won) gainCondition(draft, targetId, 'condition:prone', { ...options, until: null })
    else inflictCondition(draft, targetId, 'guard-down', createThisTurnDuration(draft, id), options)
  },
})
