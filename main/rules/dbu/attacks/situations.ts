// The situation of an attack, and each side's stats in it.
import { difference } from 'es-toolkit'
import type { SituationFact } from '@shared/dbu/effects/constants'
import type { StoredSituation } from '@shared/dbu/effects/state'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { getDistanceBetween } from '../../common/grid'
import { completeSituation, createSubjectSituation } from '../combat/situation'
import { findEntry, type DbuReader } from '../context'
import { listReceivedEffects } from '../derive/group-effects'
import { getSituationalStats, getStats } from '../derive/stats'
import { listTechniqueFacts } from '../derive/techniques'
import { listWieldedWeapons } from '../gear/weapons'
import type { AttackData } from './tasks'
import type { AttackSide } from './types'

/** The key of `data.choices` that makes an attack with an Integrated Weapon Unarmed (GEA-2). */
export const UNARMED_CHOICE = 'unarmed'

export const getManeuverId = ({ techniqueId }: Pick<AttackData, 'techniqueId'>): string =>
  techniqueId ? MANEUVER_IDS.signatureTechnique : MANEUVER_IDS.basicAttack

const VIA_MANEUVER_IDS = { crossCounter: MANEUVER_IDS.defend, exploit: MANEUVER_IDS.exploit }

const listViaManeuverIds = ({ via }: AttackData): string[] => (via ? [VIA_MANEUVER_IDS[via]] : [])

/**
 * The situation of the Basic Attack or Signature Technique Maneuver itself. A Maneuver that makes the attack, such as
 * Exploit or Tail Attack, is left out, since it has paid its own cost and emits its own events.
 */
export function toManeuverSituation(reader: DbuReader, data: AttackData, situation: StoredSituation): StoredSituation {
  const attachedIds = data.attachments.flatMap(({ id }) => findEntry(reader, 'maneuver', id)?.id ?? [])
  const { subjectIds = [] } = createSubjectSituation(reader, ...attachedIds, ...listViaManeuverIds(data))
  return {
    ...situation,
    subjectIds: difference(situation.subjectIds ?? [], subjectIds),
    attachments: data.attachments.filter(({ id }) => !attachedIds.includes(id)),
  }
}

/** What the attack is as declared, against nobody in particular. */
export function createAttackSituation(reader: DbuReader, data: AttackData): StoredSituation {
  const { foundation, attachments, weaponId, wager, charges, squaresMoved, targets } = data
  const isArmed = weaponId && data.choices[UNARMED_CHOICE] !== 'yes'
  const facts: SituationFact[] = [
    'attacking',
    foundation,
    isArmed ? 'armed' : 'unarmed',
    data.techniqueId ? 'signature' : 'basicAttack',
  ]
  const stats = getStats(reader, data.attackerId)
  const signature = stats.capabilities.techniques.find(({ technique }) => technique.id === data.techniqueId)
  if (signature) facts.push(...listTechniqueFacts(signature.technique))
  if (data.isUltimate) facts.push('ultimate')
  if (data.isOutOfSequence) facts.push('outOfSequence')
  if (data.isCriticalStrike) facts.push('criticalStrike')
  const maneuverIds = [
    getManeuverId(data),
    ...listViaManeuverIds(data),
    ...(data.calledShot ? [MANEUVER_IDS.calledShot] : []),
  ]
  const weapons = weaponId ? listWieldedWeapons(stats) : []
  const categoryIds = weapons.flatMap(({ id, category }) => (id === weaponId && category) || [])
  return {
    ...createSubjectSituation(reader, ...attachments.map(({ id }) => id), ...maneuverIds, ...categoryIds),
    facts,
    attachments,
    ...(weaponId && { itemId: weaponId }),
    values: { wager, charges, targets: targets.length, ...(squaresMoved && { squaresMoved }) },
  }
}

export const extendSituation = (
  situation: StoredSituation,
  facts: readonly SituationFact[],
  values: StoredSituation['values'] = {},
): StoredSituation => ({
  ...situation,
  facts: [...situation.facts, ...facts],
  values: { ...situation.values, ...values },
})

/** Without positions, a Physical attack counts as made from an adjacent Square. */
export function aimSituation(
  reader: DbuReader,
  situation: StoredSituation,
  id: string,
  otherId: string,
): StoredSituation {
  const isAdjacent = situation.facts.includes('physical') && getDistanceBetween(reader, id, otherId) === null
  return { ...situation, facts: isAdjacent ? [...situation.facts, 'adjacent'] : situation.facts, otherId }
}

function deriveSide(reader: DbuReader, key: string): AttackSide {
  const [id, situation] = JSON.parse(key) as [string, StoredSituation]
  return { stats: getSituationalStats(reader, id, situation), situation }
}

/**
 * Memoized, since a prompt reads the same situation for each of its rolls, options and odds. The effects that others
 * apply are part of the key, because the scan for them is cached outside the memo's tracked reads.
 */
export const getSide = (reader: DbuReader, id: string, situation: StoredSituation): AttackSide =>
  reader.memoize(
    deriveSide,
    JSON.stringify([
      id,
      completeSituation(reader, id, situation),
      listReceivedEffects(reader, id, getStats).map(({ effect }) => effect),
    ]),
  )
