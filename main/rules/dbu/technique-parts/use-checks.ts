// PRT-3: the checks that a condition of use can name.
import { isEqual, sortBy } from 'es-toolkit'
import type { Technique } from '@shared/dbu/character'
import type { Weapon } from '@shared/dbu/gear/stored'
import { WHOLE_LINE_OPTION, type UseCheck } from '@shared/dbu/technique-parts/constants'
import { getDistanceBetween } from '../../common/grid'
import { listAllyIds, listOpponentIds } from '../../common/sides'
import { isChargedAttack } from '../attacks/declaration'
import type { AttackStats } from '../attacks/types'
import { computeMeleeRange, getMeleeRange } from '../combat/range'
import { findEntry, type DbuReader } from '../context'
import { getStats, isDefeated } from '../derive/stats'
import { getPickKind, type TechniquePart } from '../derive/techniques'
import { listWieldedWeapons } from '../gear/weapons'

/** Without targets, a check tests only what does not depend on them. A missing pick restricts nothing. */
type CheckRule = (reader: DbuReader, attack: AttackStats, part: TechniquePart) => boolean

const CHARGE_USES_PER_RANK = 2

const isPickActive: CheckRule = (reader, { attacker: { stats } }, part) => {
  const { entryId, optionIds = [] } = part.picks
  const { entries, facts, values } = stats.effects.scope
  if (getPickKind(part) === 'transformationType')
    return optionIds.includes('form') ? facts.inForm : facts.inEnhancement || !optionIds.includes('enhancement')
  if (!entryId) return true
  const line = optionIds.includes(WHOLE_LINE_OPTION) && findEntry(reader, 'transformation', entryId)?.line
  if (line) return stats.entered.some(({ entry }) => entry.line === line)
  const equivalentIds = ('equivalentPickIds' in part.entry && part.entry.equivalentPickIds) || []
  return (equivalentIds.includes(entryId) ? equivalentIds : [entryId]).some(
    (id) => entries.has(id) || (values.get(id) ?? 0) > 0,
  )
}

export function isPickedWeapon(weapon: Weapon, part: TechniquePart): boolean {
  const { itemId = weapon.id, entryId = weapon.category } = part.picks
  return getPickKind(part) === 'weapon' ? weapon.id === itemId : weapon.category === entryId
}

const toComparable = ({ foundation, profile, ultimate, parts }: Technique): unknown => [
  foundation,
  profile,
  ultimate,
  sortBy(parts, ['id']).map(({ id, rank }) => [id, rank]),
]

/** Without positions, nobody is known to be inside or outside Melee Range. */
export const USE_CHECKS: Record<UseCheck, CheckRule> = {
  activePick: isPickActive,

  pickedWeapon: (_, { data, attacker }, part) =>
    listWieldedWeapons(attacker.stats).some((weapon) => weapon.id === data.weaponId && isPickedWeapon(weapon, part)),

  leadUp(reader, { data: { attackerId, targets } }, { picks: { entryId } }) {
    const { subjectIds = [], hitIds = [] } = reader.getCharacter(attackerId).state.lastManeuver ?? {}
    const isTargetHit = targets.length === 0 ? hitIds.length > 0 : targets.some(({ id }) => hitIds.includes(id))
    return !entryId || (subjectIds.includes(entryId) && isTargetHit)
  },

  setUp(reader, { data }, { picks: { entryId } }) {
    const { subjectIds = [], round } = reader.getCharacter(data.attackerId).state.lastManeuver ?? {}
    return !entryId || (subjectIds.includes(entryId) && round === (reader.encounter?.round ?? 0))
  },

  grappledTarget(reader, { data: { attackerId, targets } }) {
    const { grapple } = reader.getCharacter(attackerId).state
    return grapple?.role === 'grappler' && (targets.length === 0 || targets.some(({ id }) => id === grapple.otherId))
  },

  gatheredCharges: (reader, { data }, { rank }) =>
    isChargedAttack(reader, data) &&
    (reader.getCharacter(data.attackerId).state.energyCharge?.count ?? 0) >= CHARGE_USES_PER_RANK * rank,

  outsideMelee: (reader, { data: { attackerId } }) =>
    listOpponentIds(reader, attackerId).every((id) => {
      const distance = getDistanceBetween(reader, attackerId, id)
      return distance === null || distance > getMeleeRange(reader, id) || isDefeated(reader, id)
    }),

  meleeTargets: (reader, { data: { attackerId, targets }, attacker }) =>
    targets.every(({ id }) => (getDistanceBetween(reader, attackerId, id) ?? 0) <= computeMeleeRange(attacker.stats)),

  crossCounter: (_, { data }) => data.via === 'crossCounter',

  allyWithTechnique: (reader, { data, signature }) =>
    !signature ||
    listAllyIds(reader, data.attackerId).some((id) =>
      getStats(reader, id).capabilities.techniques.some(({ technique }) =>
        isEqual(toComparable(technique), toComparable(signature.technique)),
      ),
    ),
}
