// Converts a character's Weapons, Apparel, Accessories and items.
import { FOUNDATIONS, LAYERS, SIZES } from '@shared/dbu/constants'
import type { DbuEntry } from '@shared/dbu/entries'
import { MAX_CRAFTSMANSHIP, MAX_QUALITY_SLOTS, WEAPON_SIZE_NAMES } from '@shared/dbu/gear/constants'
import { MAX_QUALITIES, type Accessory, type Apparel, type QualityPick, type Weapon } from '@shared/dbu/gear/stored'
import { getKeys } from '@shared/text'
import { normalizeName } from './catalog'
import { NOT_IN_LIBRARY, resolveEntry, type ConversionContext } from './context'
import type { SheetCharacter } from './schema'

type ItemRow = SheetCharacter['inventory'][number]

export const APPAREL_CATEGORIES = new Map<string, Apparel['category']>([
  ['armor', 'armor'],
  ['weights', 'weights'],
  ['combatClothing', 'combat'],
  ['standardClothing', 'standard'],
])

/** DBU-Sheet stores no picks for gear. Its users type them as notes, so `notes` that name an option pick it. */
function findOptions(entry: DbuEntry | undefined, notes: string): Pick<QualityPick, 'options'> {
  for (const { id, choices } of entry?.options ?? []) {
    const choice = choices.find(({ name }) => normalizeName(name) === normalizeName(notes))
    if (choice) return { options: { [id]: [choice.id] } }
  }
  return {}
}

function convertQualities(
  context: ConversionContext,
  kind: 'weapon-quality' | 'apparel-quality',
  rows: SheetCharacter['weapons'][number]['qualities'],
): QualityPick[] {
  const { tracker } = context
  return rows.slice(0, MAX_QUALITIES).flatMap((row) => {
    const entry = resolveEntry(context, kind, row)
    if (!entry) return []
    const slots = tracker.takeClamped(row, 'slots', 1, MAX_QUALITY_SLOTS)
    const notes = tracker.takeValue(row, 'notes')
    return { id: entry.id, slots, ...findOptions(entry, notes), ...(notes && { notes }) }
  })
}

export function convertApparel(context: ConversionContext): void {
  const { source, build, tracker } = context
  build.apparel = source.apparel.map((row, index): Apparel => {
    const layer = tracker.mapValue(row, 'layer', (name) => LAYERS.find((each) => each === name)) ?? 'top'
    const size = tracker.mapValue(row, 'size', (name) => SIZES.find((each) => each === name))
    const qualities = convertQualities(context, 'apparel-quality', row.qualities)
    return {
      id: `apparel-${index + 1}`,
      name: tracker.takeValue(row, 'name'),
      category: tracker.mapValue(row, 'category', (name) => APPAREL_CATEGORIES.get(name)) ?? 'standard',
      craftsmanship: tracker.takeClamped(row, 'craftsmanshipGrade', 1, MAX_CRAFTSMANSHIP),
      layer: tracker.takeValue(row, 'worn') && !row.isNaturalArmor ? layer : null,
      breakValue: tracker.takeClamped(row, 'breakValue', 0),
      notes: tracker.takeValue(row, 'notes'),
      ...(size && size !== build.size && { size }),
      ...(qualities.length > 0 && { qualities }),
      ...(tracker.takeValue(row, 'isNaturalArmor') && { natural: 'innate' }),
    }
  })
}

function convertWeapon(context: ConversionContext, row: SheetCharacter['weapons'][number], index: number): Weapon {
  const { tracker, catalog } = context
  const category = tracker.mapValue(row, 'category', (name) => catalog.findEntry('weapon-category', name))
  const notes = tracker.takeValue(row, 'notes')
  return {
    id: `weapon-${index + 1}`,
    name: tracker.takeValue(row, 'name'),
    craftsmanship: tracker.takeClamped(row, 'craftsmanshipGrade', 1, MAX_CRAFTSMANSHIP),
    type:
      tracker.mapValue(row, 'type', (name) => FOUNDATIONS.find((each) => each === name)) ??
      category?.weaponType ??
      'physical',
    size:
      tracker.mapValue(row, 'size', (name) => getKeys(WEAPON_SIZE_NAMES).find((each) => each === name)) ?? 'standard',
    category: category?.id ?? null,
    ...findOptions(category, notes),
    qualities: convertQualities(context, 'weapon-quality', row.qualities),
    isWielded: tracker.takeValue(row, 'wielded'),
    life:
      typeof row.lifePoints === 'number' ? tracker.takeClamped(row as { lifePoints: number }, 'lifePoints', 0) : null,
    notes,
  }
}

function addGearRow({ build, tracker }: ConversionContext, row: ItemRow, entry?: DbuEntry): void {
  tracker.consumeIfEqual(row, { category: 'gear' })
  build.gear.push({
    name: tracker.takeValue(row, 'name'),
    quantity: tracker.takeClamped(row, 'quantity', 0),
    notes: [tracker.takeValue(row, 'detail'), tracker.takeValue(row, 'notes')].filter(Boolean).join('. '),
    ...(entry && { entryId: entry.id }),
  })
}

/** An Accessory that the Library lacks becomes a row of free text. */
function convertAccessory(context: ConversionContext, row: ItemRow, index: number): Accessory[] {
  const { tracker } = context
  const entry = resolveEntry(context, 'accessory', row)
  if (!entry) {
    addGearRow(context, row)
    return []
  }
  const [isEquipped, notes] = [tracker.takeValue(row, 'equipped'), tracker.takeValue(row, 'notes')]
  return [{ id: `accessory-${index + 1}`, entryId: entry.id, isEquipped, ...findOptions(entry, notes), notes }]
}

export function convertGear(context: ConversionContext): void {
  const { source, build, tracker, catalog } = context
  const weapons = source.weapons.map((row, index) => convertWeapon(context, row, index))
  const accessories = source.accessories.flatMap((row, index) => convertAccessory(context, row, index))
  if (weapons.length > 0) build.weapons = weapons
  if (accessories.length > 0) build.accessories = accessories
  for (const row of source.basicItems) {
    const entry = catalog.findEntry('item', row.name)
    if (!entry && row.name) tracker.annotate(row, NOT_IN_LIBRARY)
    addGearRow(context, row, entry)
  }
  for (const row of source.inventory) addGearRow(context, row)
}
