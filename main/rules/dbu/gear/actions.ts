// The changes of equipment that a character can make, with what each costs and what forbids it.
import { uniq } from 'es-toolkit'
import { MAX_EQUIPPED_ACCESSORIES, MAX_WIELDED_WEAPONS, WEAPON_SIZE_NAMES } from '@shared/dbu/gear/constants'
import type { Accessory, Weapon } from '@shared/dbu/gear/stored'
import type { GearAction } from '@shared/dbu/gear/views'
import { capitalizeText } from '@shared/text'
import { findEntry, type DbuReader } from '../context'
import { MAX_LAYERS, takesLayer } from '../derive/apparel'
import { findItemFlag } from '../derive/gear-items'
import { getStats, type Stats } from '../derive/stats'
import { applyCurrentForm, getWeaponName, isIntegratedWeapon, isWeaponAvailable } from '../derive/weapons'
import { listWeaponsInUse } from '../derive/weapons'
import { computeDoffBonus } from './doff-bonus'
import { getFittedSize } from './fit'
import { resolveApparel, resolveWeapons, type ResolvedApparel, type ResolvedWeapon } from './inventory'

type Violation = GearAction['violation']

const DON_ACTIONS = 2

function getVerb(isIntegrated: boolean | undefined, isTurnedOn: boolean, onVerb: string, offVerb: string): string {
  if (isIntegrated) return isTurnedOn ? 'Activate' : 'Deactivate'
  return isTurnedOn ? onVerb : offVerb
}

/** WPN-1: the wielded Weapons that count toward the limit. */
export const listHandheldWeapons = ({ character, effects }: Stats): Weapon[] =>
  listWeaponsInUse(character).filter(({ id, isIntegrated }) => !isIntegrated && !findItemFlag(effects, id, 'handsFree'))

function findDrawViolation(stats: Stats, resolved: ResolvedWeapon, replacedId: string | undefined): Violation {
  const { weapon, name, gearId, effects, durability } = resolved
  if (durability === 0) return { message: `${name} is broken.`, rule: 'WPN-4' }
  if (!isWeaponAvailable(stats.character, weapon))
    return { message: `The Apparel that holds ${name} is not worn, or is broken.`, rule: 'GEA-2' }
  if (isIntegratedWeapon(weapon) || findItemFlag(effects, gearId, 'handsFree')) return null
  return listHandheldWeapons(stats).filter(({ id }) => id !== replacedId).length >= MAX_WIELDED_WEAPONS
    ? { message: `${stats.character.name} already wields ${MAX_WIELDED_WEAPONS} Weapons.`, rule: 'WPN-1' }
    : null
}

/** Draws the Weapon if it is sheathed, in place of `replaced` if given, and otherwise sheathes it. */
export function createWieldAction(stats: Stats, resolved: ResolvedWeapon, replaced?: Weapon): GearAction {
  const { weapon, name, gearId } = resolved
  const isWielded = !weapon.isWielded
  const verb = getVerb(isIntegratedWeapon(weapon), isWielded, 'Draw', 'Sheathe')
  const suffix = replaced ? ` in place of ${getWeaponName(replaced)}` : ''
  return {
    key: `wield/${gearId}/${replaced?.id ?? ''}`,
    label: `${verb} ${name}${suffix}`,
    shortLabel: verb + suffix,
    command: {
      type: 'dbu.wieldWeapon',
      payload: { id: stats.character.id, gearId, isWielded, ...(replaced && { replacedId: replaced.id }) },
    },
    cost: 'noEffort',
    violation: isWielded ? findDrawViolation(stats, resolved, replaced?.id) : null,
  }
}

/** The changes of Category and of size that the Qualities of `weapon` allow. */
export function listReshapeActions(reader: DbuReader, stats: Stats, weapon: Weapon): GearAction[] {
  const [current, name] = [applyCurrentForm(weapon), getWeaponName(weapon)]
  const picks = weapon.qualities.filter(({ id }) => findEntry(reader, 'weapon-quality', id)?.alternatives)
  const categoryIds = uniq([weapon.category, ...picks.flatMap(({ categories = [] }) => categories)])
  const sizes = uniq([weapon.size, ...picks.flatMap((pick) => pick.sizes ?? [])])
  const changes = [
    ...categoryIds.flatMap((category) => {
      const entry = findEntry(reader, 'weapon-category', category)
      return entry && entry.id !== current.category ? { fields: { category: entry.id }, formName: entry.name } : []
    }),
    ...sizes.flatMap((size) => (size === current.size ? [] : { fields: { size }, formName: WEAPON_SIZE_NAMES[size] })),
  ]
  return changes.map(({ fields, formName }) => ({
    key: `reshape/${weapon.id}/${Object.values(fields).join('')}`,
    label: `Change ${name} to ${formName}`,
    shortLabel: `Change to ${formName}`,
    command: { type: 'dbu.reshapeWeapon', payload: { id: stats.character.id, gearId: weapon.id, ...fields } },
    cost: 'size' in fields ? 'noEffort' : 0,
    violation: null,
  }))
}

/** With both hands full, a sheathed Weapon can be drawn only in place of another. */
function listWeaponActions(reader: DbuReader, stats: Stats, resolved: ResolvedWeapon): GearAction[] {
  const action = createWieldAction(stats, resolved)
  if (resolved.weapon.isWielded)
    return [action, ...(resolved.durability > 0 ? listReshapeActions(reader, stats, resolved.weapon) : [])]
  const swaps = isIntegratedWeapon(resolved.weapon)
    ? []
    : listHandheldWeapons(stats)
        .map((replaced) => createWieldAction(stats, resolved, replaced))
        .filter(({ violation }) => !violation)
  return action.violation && swaps.length > 0 ? swaps : [action, ...swaps]
}

function findDonViolation(stats: Stats, apparel: ResolvedApparel, pieces: readonly ResolvedApparel[]): Violation {
  const { gearId, name, piece, effects, durability } = apparel
  const { name: wearerName, build, state } = stats.character
  if (build.fusion?.bare) return { message: `${wearerName} has given up Apparel.` }
  if (durability === 0) return { message: `${name} is broken.`, rule: 'APP-4' }
  if (!takesLayer(piece)) return null
  const worn = pieces.filter(({ status }) => status === 'worn')
  if (worn.length >= MAX_LAYERS) return { message: `${wearerName} already wears ${MAX_LAYERS} layers.`, rule: 'APP-1' }
  const ownWorn = worn.filter((each) => each.piece !== state.absorbedApparel?.piece)
  if (ownWorn.length > 0 && pieces.some((each) => each.piece.natural && each.status === 'active'))
    return { message: 'Natural Armor leaves room for only one worn layer.', rule: 'APP-6' }
  const armor = ownWorn.find((each) => each.piece.category === 'armor')
  if (armor && !findItemFlag(effects, gearId, 'coversArmor'))
    return { message: `Nothing goes on over Armor, such as ${armor.name}.`, rule: 'APP-2' }
  const size = getFittedSize(stats, apparel)
  return size === stats.size
    ? null
    : {
        message: `${name} fits a ${capitalizeText(size)} wearer, not a ${capitalizeText(stats.size)} one.`,
        rule: 'APP-5',
      }
}

/** Dons `apparel` if it is spare, and otherwise doffs it. `pieces` is the result of `resolveApparel`. */
export function createWearAction(
  reader: DbuReader,
  stats: Stats,
  apparel: ResolvedApparel,
  pieces: readonly ResolvedApparel[],
): GearAction {
  const { gearId, name, piece, status, effects } = apparel
  const { id } = stats.character
  const isWorn = status === 'spare'
  const verb = getVerb(piece.isIntegrated, isWorn, 'Don', 'Doff')
  const doffBonus = computeDoffBonus(reader, id, apparel)
  const suffix = doffBonus > 0 ? ` (+${doffBonus})` : ''
  const isEffortless = piece.isIntegrated || (!isWorn && findItemFlag(effects, gearId, 'looseFit'))
  const actionCount = isWorn ? DON_ACTIONS : 1 + pieces.indexOf(apparel)
  return {
    key: `wear/${gearId}`,
    label: `${verb} ${name}${suffix}`,
    shortLabel: verb + suffix,
    command: { type: 'dbu.wearApparel', payload: { id, gearId, isWorn } },
    cost: isEffortless ? 'noEffort' : actionCount,
    violation: isWorn ? findDonViolation(stats, apparel, pieces) : null,
  }
}

function findEquipViolation({ character }: Stats, accessory: Accessory, name: string): Violation {
  const equipped = (character.build.accessories ?? []).filter(({ isEquipped }) => isEquipped)
  const [ordinary, isIntegrated] = [equipped.filter((each) => !each.isIntegrated), accessory.isIntegrated]
  if ((isIntegrated ? ordinary : equipped).some(({ entryId }) => entryId === accessory.entryId))
    return { message: `${character.name} already has another ${name} on.`, rule: 'GEA-3' }
  return !isIntegrated && ordinary.length >= MAX_EQUIPPED_ACCESSORIES
    ? { message: `${character.name} already has ${MAX_EQUIPPED_ACCESSORIES} Accessories on.`, rule: 'GEA-3' }
    : null
}

export const getAccessoryName = (reader: DbuReader, { entryId }: Accessory): string =>
  reader.findEntry(entryId)?.name ?? 'Unknown Accessory'

/** Puts `accessory` on if it is off, and otherwise takes it off. */
export function createEquipAction(reader: DbuReader, stats: Stats, accessory: Accessory): GearAction {
  const [name, isEquipped] = [getAccessoryName(reader, accessory), !accessory.isEquipped]
  const verb = getVerb(accessory.isIntegrated, isEquipped, 'Put on', 'Take off')
  return {
    key: `equip/${accessory.id}`,
    label: `${verb} ${name}`,
    shortLabel: verb,
    command: { type: 'dbu.equipAccessory', payload: { id: stats.character.id, gearId: accessory.id, isEquipped } },
    cost: accessory.isIntegrated ? 'noEffort' : 1,
    violation: isEquipped ? findEquipViolation(stats, accessory, name) : null,
  }
}

export function listGearActions(reader: DbuReader, id: string): GearAction[] {
  const stats = getStats(reader, id)
  const pieces = resolveApparel(reader, stats)
  return [
    ...resolveWeapons(reader, stats).flatMap((weapon) => listWeaponActions(reader, stats, weapon)),
    ...pieces.filter(({ piece }) => !piece.natural).map((piece) => createWearAction(reader, stats, piece, pieces)),
    ...(stats.character.build.accessories ?? []).map((accessory) => createEquipAction(reader, stats, accessory)),
  ]
}
