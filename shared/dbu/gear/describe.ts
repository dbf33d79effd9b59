// Gear in words, for the sheet, the paper and the Library.
import { capitalizeText, formatCount } from '../../text'
import { APPAREL_NAMES, FOUNDATION_NAMES } from '../constants'
import type { DbuEntry, EntryOf } from '../entries'
import { CRAFT_DIFFICULTY_NAMES, WEAPON_SIZE_NAMES } from './constants'
import type { AccessoryView, ApparelView, QualityView, WeaponView } from './views'

const GEAR_KINDS = ['weapon-category', 'weapon-quality', 'apparel-quality', 'accessory', 'item'] as const
export type GearEntry = EntryOf<(typeof GEAR_KINDS)[number]>

export const isGearEntry = (entry: DbuEntry): entry is GearEntry => GEAR_KINDS.some((kind) => kind === entry.kind)

const formatIntegration = (isActive: boolean): string => `Integrated, ${isActive ? 'Active' : 'Inactive'}`

export function formatWeaponStatus({ isBroken, isIntegrated, isWielded }: WeaponView): string {
  if (isBroken) return 'Broken'
  return isIntegrated ? formatIntegration(isWielded) : isWielded ? 'Wielded' : 'Sheathed'
}

export function formatApparelStatus({ natural, isIntegrated, status, layer }: ApparelView): string {
  if (natural) return status === 'active' ? 'Natural Armor' : 'Not in effect'
  if (isIntegrated) return formatIntegration(status === 'active')
  return layer ? `${capitalizeText(layer)} Layer` : 'Not worn'
}

export const formatAccessoryStatus = ({ isIntegrated, isEquipped }: AccessoryView): string =>
  isIntegrated ? formatIntegration(isEquipped) : isEquipped ? 'Equipped' : 'Not equipped'

function formatQuality({ name, slots, picks, notes }: QualityView): string {
  const details = new Set([slots > 1 && `${slots} slots`, ...picks, notes].filter(Boolean))
  return details.size > 0 ? `${name} (${[...details].join(', ')})` : name
}

function listCraftDetails({ craftsmanship, spentSlots, slots, qualities }: WeaponView | ApparelView): string[] {
  return [
    `Craftsmanship ${craftsmanship}`,
    ...(slots + spentSlots > 0 ? [`${spentSlots} of ${formatCount(slots, 'Quality Slot')}`] : []),
    ...qualities.map(formatQuality),
  ]
}

export const listWeaponDetails = (weapon: WeaponView): string[] => [
  `${WEAPON_SIZE_NAMES[weapon.size]} ${FOUNDATION_NAMES[weapon.type]} Weapon`,
  ...(weapon.category ? [weapon.category] : []),
  `Damage Reduction ${weapon.damageReduction}`,
  ...listCraftDetails(weapon),
]

export const listApparelDetails = (piece: ApparelView): string[] => [
  APPAREL_NAMES[piece.category],
  `Bonus ${piece.bonus}`,
  `Fits ${capitalizeText(piece.size)}`,
  ...listCraftDetails(piece),
]

/** The fields of a gear entry, as short phrases. */
export function listGearTags(entry: GearEntry): string[] {
  if (entry.kind === 'weapon-category') return [`${FOUNDATION_NAMES[entry.weaponType]} Weapons`]
  const specialTags = entry.isSpecial ? ['Special'] : []
  if (entry.kind === 'accessory' || entry.kind === 'item')
    return [
      ...(entry.craftDifficulty ? [`${CRAFT_DIFFICULTY_NAMES[entry.craftDifficulty]} to craft`] : []),
      ...(entry.kind === 'item' && entry.isConsumable ? ['Consumable'] : []),
      ...specialTags,
    ]
  const { minSlots, maxSlots } = entry
  const targetNames =
    entry.kind === 'weapon-quality'
      ? entry.weaponTypes.map((type) => FOUNDATION_NAMES[type])
      : entry.apparelCategories.map((category) => APPAREL_NAMES[category])
  const slotText = `${minSlots < maxSlots ? `${minSlots} to ` : ''}${formatCount(maxSlots, 'slot')}`
  return [slotText, ...specialTags, targetNames.join(', ')]
}

/** `listGearTags`, and the other entries that `entry` names. */
export function listGearDetails(entry: GearEntry, getName: (id: string) => string): string[] {
  const tags = listGearTags(entry)
  if (entry.kind === 'weapon-category')
    return entry.freeQuality ? [...tags, `Adds ${getName(entry.freeQuality)} for no slot`] : tags
  if (entry.kind === 'accessory' || entry.kind === 'item') return tags
  return [
    ...tags,
    ...(entry.requiredQualities ?? []).map((id) => `Needs ${getName(id)}`),
    ...(entry.excludedQualities ?? []).map((id) => `Cannot go with ${getName(id)}`),
  ]
}
