// The ways in which a character's gear breaks the rules.
import { uniqBy } from 'es-toolkit'
import { APPAREL_NAMES, FOUNDATION_NAMES, LAYERS } from '@shared/dbu/constants'
import { MAX_EQUIPPED_ACCESSORIES, MAX_WIELDED_WEAPONS } from '@shared/dbu/gear/constants'
import type { QualityPick, Weapon } from '@shared/dbu/gear/stored'
import type { DbuEntry } from '@shared/dbu/entries'
import type { Warning } from '@shared/dbu/views'
import { capitalizeText, formatCount } from '@shared/text'
import { findEntry, type DbuReader } from '../context'
import { MAX_LAYERS, listCoverReasons } from '../derive/apparel'
import { countQualitySlots, countSpentSlots, findItemFlag, type QualityEntry } from '../derive/gear-items'
import type { Stats } from '../derive/stats'
import { getWeaponName, listWeaponQualities, listWeaponsInUse } from '../derive/weapons'
import { evaluatePredicate } from '../effects/evaluate'
import { getAccessoryName, listHandheldWeapons } from '../gear/actions'
import { getFittedSize, getUntransformedSize } from '../gear/fit'
import { resolveApparel, type ResolvedApparel } from '../gear/inventory'

type Problem = [rule: string, text: string]

const listUnpickedGroups = (entry: DbuEntry, options: QualityPick['options']): string[] =>
  (entry.options ?? []).filter(({ id, pick }) => (options?.[id]?.length ?? 0) !== pick).map(({ label }) => label)

/** `ownedIds` lists every Quality of the item that has `pick`. */
function* listQualityProblems(
  reader: DbuReader,
  { effects }: Stats,
  entry: QualityEntry,
  pick: QualityPick,
  ownedIds: readonly string[],
): Generator<string> {
  const { name, minSlots, maxSlots, requiredQualities = [], excludedQualities = [] } = entry
  const getName = (id: string): string => reader.findEntry(id)?.name ?? id
  if (pick.slots < minSlots || pick.slots > maxSlots)
    yield `${name} takes ${minSlots === maxSlots ? '' : `${minSlots} to `}${formatCount(maxSlots, 'slot')}, not ${pick.slots}`
  if (ownedIds.indexOf(entry.id) !== ownedIds.lastIndexOf(entry.id)) yield `${name} is there twice, and counts once`
  for (const id of requiredQualities) if (!ownedIds.includes(id)) yield `${name} needs ${getName(id)}`
  for (const id of excludedQualities) if (ownedIds.includes(id)) yield `${name} cannot go with ${getName(id)}`
  if (!evaluatePredicate(effects.scope, { entry, label: name }, entry.wearerTests))
    yield `${name} gives nothing, since its prerequisite${entry.prerequisites ? ` (${entry.prerequisites})` : ''} is not met`
  for (const label of listUnpickedGroups(entry, pick.options)) yield `${name} needs a pick of ${label}`
  const pickCount = (pick.categories?.length ?? 0) + (pick.sizes?.length ?? 0)
  if (entry.kind === 'weapon-quality' && entry.alternatives && pickCount !== pick.slots)
    yield `${name} has ${formatCount(pickCount, 'pick')} for ${formatCount(pick.slots, 'slot')}`
}

function* listSlotProblems(name: string, craftsmanship: number, qualities: readonly QualityPick[]): Generator<Problem> {
  const [spent, allowed] = [countSpentSlots(qualities), countQualitySlots(craftsmanship)]
  if (spent > allowed)
    yield [
      'GEA-1',
      `${name}: its Qualities take ${formatCount(spent, 'slot')}, and Craftsmanship ${craftsmanship} gives ${allowed}.`,
    ]
}

function* listWeaponProblems(
  reader: DbuReader,
  stats: Stats,
  weapon: Weapon,
  pieces: readonly ResolvedApparel[],
): Generator<Problem> {
  const [name, typeName] = [getWeaponName(weapon), FOUNDATION_NAMES[weapon.type]]
  const category = findEntry(reader, 'weapon-category', weapon.category)
  if (!category) yield ['WPN-1', `${name} has no Category.`]
  else if (category.weaponType !== weapon.type)
    yield ['WPN-1', `${name}: ${category.name} is not a Category of ${typeName} Weapons.`]
  for (const label of category ? listUnpickedGroups(category, weapon.options) : [])
    yield ['WPN-1', `${name} needs a pick of ${label}.`]
  yield* listSlotProblems(name, weapon.craftsmanship, weapon.qualities)
  const ownedIds = listWeaponQualities(reader, weapon).map(({ id }) => id)
  for (const pick of weapon.qualities) {
    const entry = findEntry(reader, 'weapon-quality', pick.id)
    if (!entry) continue
    if (!entry.weaponTypes.includes(weapon.type))
      yield ['WPN-1', `${name}: ${entry.name} is not for ${typeName} Weapons.`]
    for (const text of listQualityProblems(reader, stats, entry, pick, ownedIds)) yield ['GEA-1', `${name}: ${text}.`]
  }
  if (weapon.apparelId === undefined) return
  const holder = pieces.find(({ gearId }) => gearId === weapon.apparelId)
  if (!holder || !findItemFlag(holder.effects, holder.gearId, 'holdsWeapon'))
    yield ['GEA-2', `${name}: its Apparel is gone, or has no Quality that holds a Weapon.`]
  else if (holder.piece.craftsmanship !== weapon.craftsmanship)
    yield ['GEA-2', `${name} must have the Craftsmanship of ${holder.name}.`]
}

function* listPieceProblems(reader: DbuReader, stats: Stats, apparel: ResolvedApparel): Generator<Problem> {
  const { name, piece, status } = apparel
  const { qualities = [], category } = piece
  yield* listSlotProblems(name, piece.craftsmanship, qualities)
  const ownedIds = qualities.map(({ id }) => id)
  for (const pick of qualities) {
    const entry = findEntry(reader, 'apparel-quality', pick.id)
    if (!entry) continue
    if (!entry.apparelCategories.includes(category))
      yield ['GEA-1', `${name}: ${entry.name} is not for ${APPAREL_NAMES[category]}.`]
    for (const text of listQualityProblems(reader, stats, entry, pick, ownedIds)) yield ['GEA-1', `${name}: ${text}.`]
  }
  if (status !== 'worn' || !piece.size) return
  const size = getFittedSize(stats, apparel)
  if (size !== stats.size && size !== getUntransformedSize(stats))
    yield ['APP-5', `${name} fits a ${capitalizeText(size)} wearer.`]
}

function* listLayerProblems({ effects, character }: Stats, pieces: readonly ResolvedApparel[]): Generator<Problem> {
  const worn = pieces.filter(({ status }) => status === 'worn')
  const ownWorn = worn.filter(({ piece }) => piece !== character.state.absorbedApparel?.piece)
  const active = pieces.filter(({ status }) => status === 'active')
  if (worn.length > MAX_LAYERS) yield ['APP-1', `At most ${MAX_LAYERS} pieces of Apparel can be worn.`]
  for (const layer of LAYERS)
    if (ownWorn.filter(({ piece }) => piece.layer === layer).length > 1)
      yield ['APP-1', `Two pieces are on the ${layer} layer.`]
  const coverReasons = listCoverReasons(effects, worn)
  for (const [depth, { name, piece, durability }] of worn.entries())
    if (piece.category === 'armor' && durability > 0 && coverReasons[depth])
      yield ['APP-2', `${name} is covered, and gives nothing.`]
  if (ownWorn.length > 1 && active.some(({ piece }) => piece.natural))
    yield ['APP-6', 'Natural Armor leaves room for only one worn layer.']
  if (active.filter(({ piece }) => !piece.natural).length > 1)
    yield ['GEA-2', 'Only one Integrated piece of Apparel can be Active.']
}

function* listEquipmentProblems(reader: DbuReader, stats: Stats): Generator<Problem> {
  const { character } = stats
  if (listHandheldWeapons(stats).length > MAX_WIELDED_WEAPONS)
    yield ['WPN-1', `At most ${MAX_WIELDED_WEAPONS} Weapons can be wielded.`]
  if (listWeaponsInUse(character).filter(({ isIntegrated }) => isIntegrated).length > 1)
    yield ['GEA-2', 'Only one Integrated Weapon can be Active.']
  const equipped = (character.build.accessories ?? []).filter(({ isEquipped }) => isEquipped)
  const integratedCount = equipped.filter(({ isIntegrated }) => isIntegrated).length
  if (equipped.length - integratedCount > MAX_EQUIPPED_ACCESSORIES)
    yield ['GEA-3', `At most ${MAX_EQUIPPED_ACCESSORIES} Accessories can be equipped.`]
  if (integratedCount > 1) yield ['GEA-2', 'Only one Integrated Accessory can be Active.']
  for (const accessory of equipped) {
    const [name, entry] = [getAccessoryName(reader, accessory), reader.findEntry(accessory.entryId)]
    if (equipped.find(({ entryId }) => entryId === accessory.entryId) !== accessory)
      yield ['GEA-3', `${name} is equipped twice, and counts once.`]
    for (const label of entry ? listUnpickedGroups(entry, accessory.options) : [])
      yield ['GEA-3', `${name} needs a pick of ${label}.`]
  }
}

export function listGearWarnings(reader: DbuReader, stats: Stats): Warning[] {
  const pieces = resolveApparel(reader, stats)
  const problems = [
    ...(stats.character.build.weapons ?? []).flatMap((weapon) => [
      ...listWeaponProblems(reader, stats, weapon, pieces),
    ]),
    ...pieces.flatMap((piece) => [...listPieceProblems(reader, stats, piece)]),
    ...listLayerProblems(stats, pieces),
    ...listEquipmentProblems(reader, stats),
  ]
  return uniqBy(problems, ([, text]) => text).map(([rule, text]) => ({ step: 'apparel', rule, text }))
}
