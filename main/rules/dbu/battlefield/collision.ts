// GRD-8 and GRD-9: Collision Damage to characters and to Features.
import { uniqBy } from 'es-toolkit'
import type { StoredSituation } from '@shared/dbu/effects/state'
import { FEATURE_MATERIALS, findHardnessRank, OPEN_GROUND, toSquareKey } from '@shared/grid/terrain'
import type { Square } from '@shared/primitive-schemas'
import { formatCount } from '@shared/text'
import { clampToLimit } from '../../breakdown/collection-utils'
import { setTerrain } from '../../common/battlefield'
import { editRunningEncounter, requireRunningEncounter } from '../../common/combatants'
import { isAbsent } from '../combat/absence'
import { gainCondition } from '../combat/conditions'
import { loseLife } from '../combat/damage'
import { getStatsInSituation, hasOffers, raiseAfterEvents, withoutRelations } from '../combat/situation'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { emitEffectEvent } from '../effect-events'
import { findOffFieldReason } from './positions'
import { collisionTask, type CollisionData } from './tasks'

const CHARACTER_HARDNESS_RANK = 2
const PRONE = 'condition:prone'

const computeHardnessValue = (rank: number, baseTier: number): number => Math.max(1, 2 * rank) * baseTier

export const createPusherSituation = (situation: StoredSituation | undefined, otherId: string): StoredSituation => ({
  ...withoutRelations(situation ?? { facts: [] }),
  otherId,
})

const listSuffererIds = (reader: DbuReader, { id, blockerId }: CollisionData): string[] =>
  blockerId && !isAbsent(reader, blockerId) ? [id, blockerId] : [id]

function computeCollisionDamage(reader: DbuReader, data: CollisionData, suffererId: string): number {
  const { id, pusherId, situation, hardnessRank = CHARACTER_HARDNESS_RANK } = data
  const sufferer = getStatsInSituation(reader, suffererId, { facts: [], otherId: pusherId })
  let damage = computeHardnessValue(hardnessRank, sufferer.baseTier)
  if (pusherId !== suffererId) {
    const { effects } = getStatsInSituation(reader, pusherId, createPusherSituation(situation, suffererId))
    damage = effects.computeTotal(damage, 'collision-dealt')
  }
  if (suffererId === id && data.doublesCollision) damage *= 2
  damage = sufferer.effects.computeTotal(damage, 'collision-taken')
  return clampToLimit(suffererId === id && data.hasSuddenStop ? Math.floor(damage / 2) : damage)
}

function formatCollision(reader: DbuReader, { id, blockerId, hardnessRank = 0 }: CollisionData): string {
  const obstacle = blockerId
    ? reader.getName(blockerId)
    : `${FEATURE_MATERIALS[hardnessRank]?.toLowerCase()} (Hardness Rank ${hardnessRank})`
  return `${reader.getName(id)} collides with ${obstacle}`
}

/** GRD-9: each Square is one Feature, whose Life is its Hardness Rank. */
export function damageFeatures(draft: DbuDraft, pusherId: string, squares: readonly Square[]): void {
  const { id: encounterId, terrain, featureDamage } = requireRunningEncounter(draft)
  const damage = Math.ceil(getStats(draft, pusherId).tier.total / 2)
  const destroyedSquares: Square[] = []
  for (const square of uniqBy(squares, toSquareKey)) {
    const key = toSquareKey(square)
    const totalDamage = (featureDamage?.[key] ?? 0) + damage
    if (totalDamage >= (findHardnessRank(terrain, square) ?? 0)) destroyedSquares.push(square)
    else editRunningEncounter(draft, (row) => (row.featureDamage = { ...row.featureDamage, [key]: totalDamage }))
  }
  if (destroyedSquares.length === 0) return draft.log(`The Feature loses ${damage} Life.`, [], { rule: 'GRD-9' })
  setTerrain(draft, encounterId, destroyedSquares, OPEN_GROUND)
  draft.log(`The impact destroys ${formatCount(destroyedSquares.length, 'Square')} of the Feature.`, [], {
    rule: 'GRD-9',
  })
}

/** The events come first, so that their triggers can change the damage. */
export function startCollision(draft: DbuDraft, data: CollisionData): void {
  const { id, pusherId, blockerId, situation } = data
  draft.log(`${formatCollision(draft, data)}.`, listSuffererIds(draft, data), { rule: blockerId ? 'GRD-9' : 'GRD-8' })
  raiseAfterEvents(draft, collisionTask, data, (promptId) => {
    for (const suffererId of listSuffererIds(draft, data))
      emitEffectEvent(draft, suffererId, 'collided', { facts: [], otherId: pusherId }, promptId)
    if (pusherId !== id)
      emitEffectEvent(draft, pusherId, 'collisionDealt', createPusherSituation(situation, id), promptId)
  })
}

export const collisionHandler = implementDbuTask(collisionTask, {
  getStaleReason: (reader, { id }) => findOffFieldReason(reader, id),
  buildQuestion(reader, data) {
    const suffererIds = listSuffererIds(reader, data)
    if (![data.pusherId, ...suffererIds].some((id) => hasOffers(reader, id, reader.prompts[0]?.id))) return null
    const detail = suffererIds
      .map((id) => `${reader.getName(id)} will lose ${computeCollisionDamage(reader, data, id)} Life.`)
      .join(' ')
    return { title: formatCollision(reader, data), detail, rule: 'GRD-8', canRollAll: true }
  },
  runsOnDismiss: true,
  run(draft, data) {
    const hits = listSuffererIds(draft, data).map((id) => ({ id, damage: computeCollisionDamage(draft, data, id) }))
    for (const { id, damage } of hits) {
      if (data.blockerId) gainCondition(draft, id, PRONE, { until: null, inflicterId: data.pusherId, rule: 'GRD-9' })
      loseLife(draft, id, damage, { sourceId: data.pusherId, isOwnEffect: id === data.pusherId })
    }
  },
})
