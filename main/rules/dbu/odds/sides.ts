// The sides of an encounter, and an estimate of the damage that each deals in a round.
import { meanBy, sumBy } from 'es-toolkit'
import type { EncounterEstimate } from '@shared/dbu/odds/views'
import type { Encounter } from '@shared/records'
import type { Option } from '@shared/rolls'
import { SIDE_NAMES, type SideId } from '@shared/sides'
import { getKeys } from '@shared/text'
import { isPresent } from '../../common/combatants'
import { createOption } from '../../engine/task'
import { countRoundActions } from '../combat/action-economy'
import type { DbuReader } from '../context'
import { isOrdinaryMinion } from '../derive/roles'
import { getStats, isDefeated } from '../derive/stats'
import { computeMatchup } from './matchup'

/** Bounds the time of an estimate, which would otherwise grow with the square of the combatants. */
const MAX_MATCHUPS = 400
/** Later attacks suffer Diminishing Offense. */
const MAX_ATTACKS = 3

const listMemberIds = (reader: DbuReader, { combatants }: Encounter, sideId: SideId): string[] =>
  combatants.flatMap((row) =>
    row.sideId === sideId && isPresent(reader, row.id) && !isDefeated(reader, row.id) ? row.id : [],
  )

function listSides(reader: DbuReader): (Option & { memberIds: string[] })[] {
  const encounters = reader.listRecords('encounters').filter(({ status }) => status !== 'ended')
  return encounters.flatMap((encounter) =>
    getKeys(SIDE_NAMES).flatMap((sideId) => {
      const memberIds = listMemberIds(reader, encounter, sideId)
      const option = createOption(`${encounter.id}/${sideId}`, `${SIDE_NAMES[sideId]} in ${encounter.name}`)
      return memberIds.length > 0 ? { ...option, memberIds } : []
    }),
  )
}

export const listSideOptions = (reader: DbuReader): Option[] =>
  listSides(reader).map(({ value, label }) => createOption(value, label))

/** `side` is a value of `listSideOptions`. */
export const listSideMemberIds = (reader: DbuReader, side: string): string[] =>
  listSides(reader).find(({ value }) => value === side)?.memberIds ?? []

function countAttacks(reader: DbuReader, id: string): number {
  const stats = getStats(reader, id)
  return Math.min(countRoundActions(stats), isOrdinaryMinion(stats.character.build) ? 1 : MAX_ATTACKS)
}

/** At most `count` of `ids`, evenly spaced. `offset` rotates the sample, so that all of them are used in turn. */
const sampleIds = (ids: string[], count: number, offset: number): string[] =>
  ids.length <= count
    ? ids
    : Array.from(
        { length: count },
        (_, index) => ids[(offset + Math.floor((index * ids.length) / count)) % ids.length] ?? '',
      )

/** Every undefeated member spends their Actions on their best Basic Attack, spread evenly over their Opponents. */
export function estimateEncounter(reader: DbuReader, encounterId: string): EncounterEstimate {
  const encounter = reader.require('encounters', encounterId)
  const teams = getKeys(SIDE_NAMES)
    .map((sideId) => ({ sideId, memberIds: listMemberIds(reader, encounter, sideId) }))
    .filter(({ memberIds }) => memberIds.length > 0)
  if (teams.length < 2) return { sides: [], isSampled: false }
  const allIds = teams.flatMap(({ memberIds }) => memberIds)
  const sampleSize = Math.ceil(MAX_MATCHUPS / allIds.length)
  const sumLife = (ids: string[]): number => sumBy(ids, (id) => getStats(reader, id).life)
  const sides = teams.map(({ sideId, memberIds }) => {
    const opponentIds = allIds.filter((id) => !memberIds.includes(id))
    const damagePerRound = sumBy(memberIds, (id, index) => {
      const targetIds = sampleIds(opponentIds, sampleSize, index)
      return (
        countAttacks(reader, id) * meanBy(targetIds, (targetId) => computeMatchup(reader, id, targetId).expectedDamage)
      )
    })
    const opposingLife = sumLife(opponentIds)
    const roundsToWin = damagePerRound > 0 ? Math.ceil(opposingLife / damagePerRound) : null
    return {
      sideId,
      memberCount: memberIds.length,
      life: sumLife(memberIds),
      damagePerRound,
      opposingLife,
      roundsToWin,
    }
  })
  return { sides, isSampled: sides.some(({ memberCount }) => allIds.length - memberCount > sampleSize) }
}
