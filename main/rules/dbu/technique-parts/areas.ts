// PRT-2: the area of an attack, where it starts, and whom it targets.
import { shiftMagnitude, type Area } from '@shared/dbu/battlefield/area'
import { getItemAtRank } from '@shared/dbu/technique-parts/constants'
import type { AreaChange } from '@shared/dbu/technique-parts/entry'
import { createAreaPredicate, isFootprintInArea } from '@shared/grid/area'
import { computeDistance } from '@shared/grid/footprint'
import { findFootprint } from '../../common/grid'
import { areAllies, listOpponentIds, listOtherCombatantIds } from '../../common/sides'
import type { AttackData, AttackTarget } from '../attacks/tasks'
import type { AttackRules, AttackStats, AttackViolation } from '../attacks/types'
import { getAreaTemplate } from '../battlefield/areas'
import type { DbuReader } from '../context'
import type { Stats } from '../derive/stats'
import type { TechniquePart } from '../derive/techniques'
import { hasAttackFlag, listAttachedParts } from './attached-parts'

type AppliedChange = AreaChange & TechniquePart

/** A Disadvantage's change comes last, and so wins. */
const listAreaChanges = (parts: readonly TechniquePart[], { shape }: Area): AppliedChange[] =>
  parts
    .toSorted((a, b) => Number(a.entry.kind === 'disadvantage') - Number(b.entry.kind === 'disadvantage'))
    .flatMap((part) => (part.entry.areaChange ? { ...part, ...part.entry.areaChange } : []))
    .filter((change) => (change.shape ?? shape) === shape)

const findProfileArea = (parts: readonly TechniquePart[], mustBeFixed: boolean): Area | undefined =>
  parts.flatMap(({ entry }) => (entry.kind === 'profile' && (entry.isAreaFixed || !mustBeFixed) && entry.area) || [])[0]

function applyAreaChange(area: Area, { magnitude, origin, lengthPerRank, rank }: AppliedChange): Area {
  const length = getItemAtRank(lengthPerRank, rank)
  return {
    ...area,
    ...(magnitude && { magnitude }),
    ...(origin && { isRemote: origin !== 'user' }),
    ...(length && { length }),
  }
}

/** The area that an effect gives replaces a Profile's, unless that is fixed. */
function modifyArea(gainedArea: Area | null, stats: Stats, _: AttackData, reader: DbuReader): Area | null {
  const parts = listAttachedParts(reader, stats)
  const area = findProfileArea(parts, true) ?? gainedArea ?? findProfileArea(parts, false)
  return area ? listAreaChanges(parts, area).reduce(applyAreaChange, area) : null
}

function modifyResolvedArea(area: Area, stats: Stats, _: AttackData, reader: DbuReader): Area {
  const fixedArea = findProfileArea(listAttachedParts(reader, stats), true)
  return fixedArea ? { ...area, magnitude: shiftMagnitude(fixedArea, 0) } : area
}

function findAreaChange(reader: DbuReader, { attacker, area }: AttackStats, test: (change: AreaChange) => unknown) {
  return area ? listAreaChanges(listAttachedParts(reader, attacker.stats), area).find(test) : undefined
}

/** Without a grid, only a Sphere that starts at its user contains them. */
function isUserInArea(reader: DbuReader, { data, attacker }: AttackStats, area: Area): boolean {
  const user = findFootprint(reader, data.attackerId)
  if (!area.isRemote) return area.shape === 'sphere'
  if (!user || !data.aim) return false
  return isFootprintInArea(createAreaPredicate(getAreaTemplate(attacker.stats, area), user, data.aim), user)
}

/** The attacker as a target who is hit with no defence. */
export const createSelfTarget = (id: string): AttackTarget => ({ id, result: 'hit', skipsDiminishing: true })

function listBattlefieldTargets(reader: DbuReader, attack: AttackStats, targets: AttackTarget[]): AttackTarget[] {
  const { attackerId } = attack.data
  const sparesAllies = hasAttackFlag(attack, 'sparesAllies')
  const defence = targets[0]?.defence
  const addedIds = listOtherCombatantIds(reader, attackerId).filter(
    (id) =>
      !targets.some((target) => target.id === id) &&
      !reader.getCharacter(id).state.dead &&
      !(sparesAllies && areAllies(reader, attackerId, id)),
  )
  return [...targets, ...addedIds.map((id) => ({ id, ...(defence && { defence }) }))]
}

function modifyTargets(declared: AttackTarget[], reader: DbuReader, attack: AttackStats): AttackTarget[] {
  const { area, data } = attack
  if (!area) return declared
  const coversBattlefield = findAreaChange(reader, attack, (change) => change.coversBattlefield)
  const targets = coversBattlefield ? listBattlefieldTargets(reader, attack, declared) : declared
  const includesUser =
    targets.length > 0 &&
    !targets.some(({ id }) => id === data.attackerId) &&
    hasAttackFlag(attack, 'includesUser') &&
    (coversBattlefield ?? isUserInArea(reader, attack, area))
  return includesUser ? [...targets, createSelfTarget(data.attackerId)] : targets
}

function findOriginViolation(reader: DbuReader, attack: AttackStats): AttackViolation | undefined {
  const { attackerId, aim } = attack.data
  const change = aim && findAreaChange(reader, attack, ({ origin }) => origin === 'opponent')
  if (!change || !findFootprint(reader, attackerId)) return undefined
  const isOnOpponent = listOpponentIds(reader, attackerId).some((id) => {
    const footprint = findFootprint(reader, id)
    return footprint && computeDistance(footprint, { ...aim.square, side: 1 }) === 0
  })
  const message = `${change.entry.name}: the area has to start at the Square of an Opponent.`
  return isOnOpponent ? undefined : { kind: 'aim', message, rule: 'PRT-2' }
}

function modifyViolations(violations: AttackViolation[], reader: DbuReader, attack: AttackStats): AttackViolation[] {
  const allowsCalledShot = hasAttackFlag(attack, 'areaCalledShot') && attack.data.targets.length <= 1
  const originViolation = findOriginViolation(reader, attack)
  return [
    ...violations.filter(({ kind }) => !(allowsCalledShot && kind === 'calledShotArea')),
    ...(originViolation ? [originViolation] : []),
  ]
}

export const AREA_RULES: AttackRules = { modifyArea, modifyResolvedArea, modifyTargets, modifyViolations }
