// Which Weapons are in use, and their effects (WPN-1 to WPN-4).
import type { Breakdown } from '@shared/breakdown'
import type { Dbu } from '@shared/dbu/character'
import type { Effect } from '@shared/dbu/effects/schema'
import { WEAPON_SIZE_NAMES, type WeaponSize } from '@shared/dbu/gear/constants'
import type { QualityPick, Weapon } from '@shared/dbu/gear/stored'
import type { Character } from '@shared/records'
import { applyMinimum, createTerm } from '../../breakdown/terms'
import { findEntry, type DbuReader } from '../context'
import type { EffectIndex } from '../effects/effect-index'
import type { OwnedEffect } from '../effects/owned-effect'
import { addItemEffects, computeItemStat, listItemEntryEffects } from './gear-items'

type Owner = Pick<Character<Dbu>, 'build'>

export const WEAPON_REDUCTION_PER_TIER = 6

const createWeaponEffect = (id: string, strike: number, wound: number): Effect => ({
  id,
  when: [{ is: 'thisWeapon' }],
  adjust: [
    { stats: ['strike'], amount: strike, scale: 'T' },
    { stats: ['wound'], amount: wound, scale: 'T' },
  ],
})
/** WPN-2. `step` is what a Category reads as `stacks`. */
const WEAPON_SIZES: Record<WeaponSize, { step: number; effect: Effect }> = {
  small: { step: 1, effect: createWeaponEffect('weapon-size', 1, -2) },
  standard: { step: 2, effect: createWeaponEffect('weapon-size', 0, 0) },
  big: { step: 3, effect: createWeaponEffect('weapon-size', -1, 2) },
}
/** WPN-3. */
const WEAPON_PENALTY = createWeaponEffect('weapon-penalty', -2, 0)

export const getWeaponName = ({ name }: Weapon): string => name || 'Weapon'

/** `weapon` with the type, size and Category that it has now. */
export const applyCurrentForm = (weapon: Weapon): Weapon =>
  weapon.currentForm ? { ...weapon, ...weapon.currentForm } : weapon

export const isIntegratedWeapon = ({ isIntegrated, apparelId }: Weapon): boolean =>
  isIntegrated === true || apparelId !== undefined

/** Returns false for a Weapon whose piece of Apparel is off, broken or gone. */
export const isWeaponAvailable = ({ build }: Owner, { apparelId }: Weapon): boolean =>
  apparelId === undefined ||
  build.apparel.some(
    ({ id, layer, natural, breakValue }) =>
      id === apparelId && breakValue !== 0 && (natural !== undefined || (layer !== null && !build.fusion?.bare)),
  )

/** The unbroken Weapons that are wielded or Active, in their current forms. */
export const listWeaponsInUse = (owner: Owner): Weapon[] =>
  (owner.build.weapons ?? [])
    .filter((weapon) => weapon.isWielded && weapon.life !== 0 && isWeaponAvailable(owner, weapon))
    .map((weapon) => ({ ...applyCurrentForm(weapon), isIntegrated: isIntegratedWeapon(weapon) }))

/** The Qualities of `weapon`, and the one that its Category adds for no slot. */
export function listWeaponQualities(reader: DbuReader, weapon: Weapon): (QualityPick & { isFree?: true })[] {
  const freeId = findEntry(reader, 'weapon-category', weapon.category)?.freeQuality
  return freeId && !weapon.qualities.some(({ id }) => id === freeId)
    ? [...weapon.qualities, { id: freeId, slots: 1, isFree: true }]
    : weapon.qualities
}

/** `weapon` is in its current form. A Category or a Quality of another Weapon type has no effect. */
export function listWeaponEffects(reader: DbuReader, weapon: Weapon): OwnedEffect[] {
  const [item, name] = [{ id: weapon.id }, getWeaponName(weapon)]
  const { step, effect } = WEAPON_SIZES[weapon.size]
  const effects: OwnedEffect[] = [
    { id: effect.id, effect, source: { label: `${WEAPON_SIZE_NAMES[weapon.size]} Weapon`, item } },
  ]
  if (!isIntegratedWeapon(weapon)) {
    const source = { label: 'Weapon Penalty', item, cancelledBy: 'noWeaponPenalty' } as const
    effects.push({ id: WEAPON_PENALTY.id, effect: WEAPON_PENALTY, source })
  }
  const category = findEntry(reader, 'weapon-category', weapon.category)
  if (category?.weaponType === weapon.type)
    effects.push(...listItemEntryEffects(reader, category, { slots: step, options: weapon.options }, item, name))
  for (const pick of listWeaponQualities(reader, weapon)) {
    const entry = findEntry(reader, 'weapon-quality', pick.id)
    if (entry?.weaponTypes.includes(weapon.type)) effects.push(...listItemEntryEffects(reader, entry, pick, item, name))
  }
  return effects
}

/** `effects` as if `weapon` were wielded. */
export const addWeaponEffects = (reader: DbuReader, effects: EffectIndex, weapon: Weapon): EffectIndex =>
  addItemEffects(effects, weapon.id, () => listWeaponEffects(reader, applyCurrentForm(weapon)))

/** WPN-4. `effects` includes those of Weapon `gearId`. */
export function computeWeaponMaxLife(effects: EffectIndex, gearId: string, level: number): Breakdown {
  const terms = [createTerm('Base', 32), createTerm('8 per Power Level', 8 * level)]
  return applyMinimum(computeItemStat(effects, gearId, terms, 'weapon-life'), 1)
}
