// GRD-8 and GRD-9: forced movement, and the reactions to it.
import { omit } from 'es-toolkit'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { Choices } from '@shared/primitive-schemas'
import type { Contest, Option, Question } from '@shared/rolls'
import { formatCount } from '@shared/text'
import { isInTurnOrder } from '../../common/combatants'
import { incrementUsageCount } from '../../common/usage'
import { createField, createOption } from '../../engine/task'
import { isAbsent } from '../combat/absence'
import { spendCounterAction } from '../combat/action-economy'
import { findActionViolation } from '../combat/maneuver-costs'
import { payManeuver } from '../combat/maneuver-payment'
import { getClashStats, getStatsInSituation } from '../combat/situation'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { createMightRoll } from '../derive/rolls'
import { getStats, isDefeated } from '../derive/stats'
import { damageFeatures, startCollision } from './collision'
import { findOffFieldReason, setPosition } from './positions'
import { computePushDistance, describeTravel, planPush } from './push-choices'
import { findSidestep, tracePush, type PushPath } from './push-path'
import { pushTask, pushTravelTask, type PushData, type PushTravelData } from './tasks'

const findAnchorLabel = (reader: DbuReader, { id, pusherId }: PushData): string | undefined =>
  id === pusherId
    ? undefined
    : getStatsInSituation(reader, id, { facts: [], otherId: pusherId }).effects.findFlag('immovable')?.source.label

export const pushHandler = implementDbuTask(pushTask, {
  getStaleReason: (reader, { id }) => findOffFieldReason(reader, id),
  buildQuestion(reader, data, choices) {
    if (findAnchorLabel(reader, data) || computePushDistance(reader, data) === 0) return null
    const { fields, travel } = planPush(reader, data, choices)
    if (fields.length === 0) return null
    const title = `${reader.getName(data.pusherId)} pushes ${reader.getName(data.id)}`
    return { title, detail: describeTravel(reader, travel), rule: 'GRD-8', fields, canRollAll: true }
  },
  run(draft, data, { choices }) {
    const { id } = data
    const anchorLabel = findAnchorLabel(draft, data)
    if (anchorLabel) return draft.log(`${draft.getName(id)} cannot be moved: ${anchorLabel}.`, [id])
    const { travel } = planPush(draft, data, choices)
    if (travel.hasSuddenStop) {
      payManeuver(draft, id, MANEUVER_IDS.suddenStop)
      draft.log(`${draft.getName(id)} uses Sudden Stop.`, [id], { rule: 'GRD-8' })
    }
    if (travel.squares > 0 || travel.hasSuddenStop) pushTravelTask.raise(draft, travel)
  },
})

const findPath = (reader: DbuReader, { direction, ...push }: PushTravelData): PushPath | null =>
  direction ? tracePush(reader, { ...push, direction }) : null

function findBlockerId(reader: DbuReader, data: PushTravelData): string | undefined {
  const { blockerId } = findPath(reader, data) ?? data
  return blockerId && !isAbsent(reader, blockerId) ? blockerId : undefined
}

function canReact(reader: DbuReader, id: string): boolean {
  if (!isInTurnOrder(reader, id) || isDefeated(reader, id)) return false
  const { effects } = getStats(reader, id)
  if (effects.hasFlag('noManeuvers') || effects.hasFlag('noCounters')) return false
  return !findActionViolation(reader, id, { actions: 0, counterActions: 1 })
}

function listReactions(reader: DbuReader, data: PushTravelData, blockerId: string): Option[] {
  const { direction } = data
  const canStepAside = !direction || findSidestep(reader, { ...data, direction }, blockerId)
  return [
    createOption('none', 'Collide'),
    ...(canStepAside ? [createOption('stepAside', 'Step aside', '1 Counter Action')] : []),
    createOption('catch', 'Stop them', '1 Counter Action and a Might Clash'),
  ]
}

function createCatchContest(reader: DbuReader, blockerId: string, pusherId: string): Contest {
  const name = reader.getName(blockerId)
  return {
    actors: [createMightRoll(reader, getClashStats(reader, blockerId, pusherId))],
    opponents: [createMightRoll(reader, getClashStats(reader, pusherId, blockerId))],
    outcomes: { won: `${name} stops them`, lost: `${name} fails to stop them` },
  }
}

function buildReactionQuestion(reader: DbuReader, data: PushTravelData, choices: Choices): Question | null {
  const blockerId = findBlockerId(reader, data)
  if (!blockerId || !canReact(reader, blockerId)) return null
  const options = listReactions(reader, data, blockerId)
  const field = createField('reaction', `${reader.getName(blockerId)}’s reaction`, options, choices.reaction)
  return {
    title: `${reader.getName(data.id)} is pushed at ${reader.getName(blockerId)}`,
    rule: 'GRD-9',
    fields: [{ ...field, whoId: blockerId }],
    canRollAll: true,
    ...(field.value === 'catch' && { contest: createCatchContest(reader, blockerId, data.pusherId) }),
  }
}

function stepAside(draft: DbuDraft, data: PushTravelData, blockerId: string): void {
  const { direction } = data
  const position = direction && findSidestep(draft, { ...data, direction }, blockerId)
  if (position) setPosition(draft, blockerId, position, 'free')
  draft.log(`${draft.getName(blockerId)} steps aside.`, [blockerId], { rule: 'GRD-9' })
  pushTravelTask.raise(draft, omit(data, ['blockerId']))
}

function finishPush(draft: DbuDraft, data: PushTravelData, isCaught: boolean): void {
  const { id, pusherId } = data
  const path = findPath(draft, data)
  const { hardnessRank } = path ?? data
  const blockerId = findBlockerId(draft, data)
  const distance = formatCount(path?.squaresMoved ?? data.squares, 'Square')
  const isCutShort = !path && (blockerId || hardnessRank !== undefined)
  const text = `is pushed ${isCutShort ? 'up to ' : ''}${distance}${path?.isAtEdge ? ', to the edge of the grid' : ''}`
  draft.log(`${draft.getName(id)} ${text}.`, [id], { rule: 'GRD-8' })
  if (path) setPosition(draft, id, path.to, 'push')
  const impact = omit(data, ['squares', 'direction', 'blockerId'])
  if (blockerId && !isCaught) return startCollision(draft, { ...impact, blockerId })
  if (hardnessRank !== undefined) {
    startCollision(draft, { ...impact, hardnessRank })
    if (path) damageFeatures(draft, pusherId, path.featureSquares)
  } else if (data.hasSuddenStop) {
    incrementUsageCount(draft, id, 'turn', `freeManeuver:${MANEUVER_IDS.movement}`)
    draft.log(`${draft.getName(id)} can use the Movement Maneuver this turn for no Action.`, [id], { rule: 'GRD-8' })
  }
}

export const pushTravelHandler = implementDbuTask(pushTravelTask, {
  getStaleReason: (reader, { id }) => findOffFieldReason(reader, id),
  buildQuestion: buildReactionQuestion,
  runsOnDismiss: true,
  run(draft, data, { choices: { reaction = 'none' }, won }) {
    const blockerId = findBlockerId(draft, data)
    if (blockerId && reaction !== 'none') spendCounterAction(draft, blockerId)
    if (blockerId && reaction === 'stepAside') stepAside(draft, data, blockerId)
    else finishPush(draft, data, reaction === 'catch' && won)
  },
})
