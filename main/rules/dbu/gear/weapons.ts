// What an attack needs to know about Weapons (WPN-1).
import { FOUNDATION_NAMES, type Foundation } from '@shared/dbu/constants'
import type { Weapon } from '@shared/dbu/gear/stored'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { RuleViolation } from '@shared/errors'
import type { Stats } from '../derive/stats'
import { listWeaponsInUse } from '../derive/weapons'

/** The unbroken Weapons that are wielded or Active, each with its current `type`, `size` and `category`. */
export const listWieldedWeapons = ({ character }: Pick<Stats, 'character'>): Weapon[] => listWeaponsInUse(character)

/** The wielded Weapons that give access to the Block Maneuver. */
export function listShields(stats: Stats): Weapon[] {
  const shieldIds = stats.effects
    .listRules('grant')
    .filter(({ adjustment }) => 'grant' in adjustment && adjustment.grant === MANEUVER_IDS.block)
    .map(({ owned }) => owned.source.item?.id)
  return listWieldedWeapons(stats).filter(({ id }) => shieldIds.includes(id))
}

/** `stats` are the attacker's in the attack's situation. */
export function findWeaponViolation(
  stats: Stats,
  weaponId: string,
  foundation: Foundation,
  isSignature?: boolean,
): RuleViolation | undefined {
  const weapon = listWieldedWeapons(stats).find(({ id }) => id === weaponId)
  if (!weapon) return { message: `${stats.character.name} is not wielding that Weapon.`, rule: 'WPN-1' }
  const name = weapon.name || 'That Weapon'
  if (weapon.type !== foundation)
    return { message: `${name} serves only ${FOUNDATION_NAMES[weapon.type]} attacks.`, rule: 'WPN-1' }
  return isSignature && !stats.effects.hasFlag('weaponAssisted')
    ? { message: `A Signature Technique needs Weapon Assisted to use ${name}.`, rule: 'WPN-1' }
    : undefined
}
