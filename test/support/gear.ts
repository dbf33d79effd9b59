// Gear for tests. A level-10 character with default Scores has Tier 3, 268 Life, Strike +7, Dodge +5 and Wound +5.
import type { Build } from '@shared/dbu/character'
import type { DbuEntry } from '@shared/dbu/entries'
import type { Accessory, Apparel, GearRow, QualityPick, Weapon } from '@shared/dbu/gear/stored'

type QualitySpec = string | [slug: string, fields: Partial<QualityPick>]

const toQualityPicks = (kind: string, specs: QualitySpec[]): QualityPick[] =>
  specs.map((spec) => {
    const [slug, fields] = typeof spec === 'string' ? [spec] : spec
    return { id: `${kind}:${slug}`, slots: 1, ...fields }
  })

/** A wielded Standard Slashing Weapon of Craftsmanship 5, whose id is `name`. */
export const createWeapon = (name: string, qualities: QualitySpec[] = [], fields: Partial<Weapon> = {}): Weapon => ({
  ...{ id: name, name, craftsmanship: 5, type: 'physical', size: 'standard', category: 'weapon-category:slashing' },
  ...{ qualities: toQualityPicks('weapon-quality', qualities), isWielded: true, life: null, notes: '' },
  ...fields,
})

/** A Top Layer of Craftsmanship 3, whose id is `name`. Its Apparel Bonus is 6 at base Tier 3. */
export const createPiece = (
  name: string,
  category: Apparel['category'],
  qualities: QualitySpec[] = [],
  fields: Partial<Apparel> = {},
): Apparel => ({
  ...{ id: name, name, category, craftsmanship: 3, layer: 'top', breakValue: null, notes: '' },
  qualities: toQualityPicks('apparel-quality', qualities),
  ...fields,
})

export const createAccessory = (slug: string, fields: Partial<Accessory> = {}): Accessory => ({
  ...{ id: slug, entryId: `accessory:${slug}`, isEquipped: true, notes: '' },
  ...fields,
})

export const createItem = (slug: string, quantity: number): GearRow => ({
  name: slug,
  quantity,
  notes: '',
  entryId: `item:${slug}`,
})

/** Puts `entry` in use in `build`, on an item whose id is `gear`. Entries of other kinds are ignored. */
export function giveGearEntry(build: Build, entry: DbuEntry, optionId?: string): void {
  const group = entry.options?.find(({ choices }) => choices.some(({ id }) => id === optionId))
  const picks = group && optionId ? { options: { [group.id]: [optionId] } } : {}
  const qualities = 'maxSlots' in entry ? [{ id: entry.id, slots: entry.maxSlots, ...picks }] : []
  if (entry.kind === 'weapon-category')
    build.weapons = [createWeapon('gear', [], { type: entry.weaponType, category: entry.id, ...picks })]
  else if (entry.kind === 'weapon-quality')
    build.weapons = [createWeapon('gear', [], { type: entry.weaponTypes[0], category: null, qualities })]
  else if (entry.kind === 'apparel-quality')
    build.apparel = [createPiece('gear', entry.apparelCategories[0] ?? 'armor', [], { qualities })]
  else if (entry.kind === 'accessory') build.accessories = [createAccessory('gear', { entryId: entry.id, ...picks })]
  else if (entry.kind === 'item') build.gear.push({ ...createItem('gear', 2), entryId: entry.id })
}

/** The gear of each character that the property tests generate. `topLayer` is worn. */
export const createGeneratedGear = (topLayer: object) => ({
  apparel: [topLayer, createPiece('Cuffs', 'weights', ['stretching'], { layer: null, breakValue: 1 })],
  weapons: [
    createWeapon('Blade', [['variable', { sizes: ['big'] }], 'quick-draw']),
    createWeapon('Buckler', [], { category: 'weapon-category:shield', isWielded: false, life: 5 }),
  ],
  accessories: [createAccessory('sheath-holster'), createAccessory('helmet', { isEquipped: false })],
  gear: [createItem('medicine', 2)],
})
