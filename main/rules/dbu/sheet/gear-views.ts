// A character's Weapons, Apparel, Accessories and items, as a sheet lists them.
import { omit } from 'es-toolkit'
import type { Breakdown } from '@shared/breakdown'
import { LAYERS } from '@shared/dbu/constants'
import type { EffectView } from '@shared/dbu/effects/views'
import { ABSORBED_APPAREL_ID, CRAFT_DIFFICULTY_NAMES, WEAPON_SIZE_NAMES } from '@shared/dbu/gear/constants'
import type { CraftDifficulty } from '@shared/dbu/gear/constants'
import type { Accessory, GearRow, QualityPick, Weapon } from '@shared/dbu/gear/stored'
import type { AccessoryView, ApparelView, GearViews, ItemView, QualityView, WeaponView } from '@shared/dbu/gear/views'
import { getKeys } from '@shared/text'
import { addTerms } from '../../breakdown/terms'
import { findEntry, type DbuReader } from '../context'
import { listApparelQualityEffects } from '../derive/apparel'
import { getDamageAttributeTerms } from '../derive/damage-attribute'
import { listItemsInStock } from '../derive/gear-effects'
import { countQualitySlots, countSpentSlots } from '../derive/gear-items'
import { applySituation, type Stats } from '../derive/stats'
import * as weapons from '../derive/weapons'
import { getChosenOptions } from '../effects/entry-effects'
import type { OwnedEffect } from '../effects/owned-effect'
import { getAccessoryName, listGearActions } from '../gear/actions'
import { getFittedSize } from '../gear/fit'
import { resolveApparel, resolveWeapons, type ResolvedApparel, type ResolvedWeapon } from '../gear/inventory'
import type { EffectViewBuilder } from './effect-views'

/** GEA-1: Craftsmanship 1 is Apprentice, or with `isEasier` Novice. */
const getCraftDifficulty = (craftsmanship: number, isEasier: boolean = false): CraftDifficulty =>
  getKeys(CRAFT_DIFFICULTY_NAMES)[craftsmanship - Number(isEasier)] ?? 'grandmaster'

function listOptionNames(reader: DbuReader, entryId: string, options: QualityPick['options']): string[] {
  const entry = reader.findEntry(entryId)
  return entry ? getChosenOptions({ entry, options }).map(({ name }) => name) : []
}

const buildQualityView = (reader: DbuReader, pick: QualityPick & { isFree?: true }): QualityView => ({
  id: pick.id,
  name: reader.findEntry(pick.id)?.name ?? 'Unknown Quality',
  slots: pick.isFree ? 0 : pick.slots,
  picks: [
    ...listOptionNames(reader, pick.id, pick.options),
    ...(pick.categories ?? []).flatMap((id) => reader.findEntry(id)?.name ?? []),
    ...(pick.sizes ?? []).map((size) => WEAPON_SIZE_NAMES[size]),
  ],
  notes: pick.notes ?? '',
})

/** An effect of an item in use that is not in the index is a duplicate (EFF-11). */
const buildItemEffectViews = (builder: EffectViewBuilder, effects: OwnedEffect[], offReason?: string): EffectView[] =>
  effects.flatMap(({ effect, source: { entry, ...source } }) =>
    entry
      ? builder.buildGroup(
          [effect],
          { ...source, entry },
          { heading: entry.name, offReason: offReason ?? 'It counts once, and another item has it' },
        )
      : [],
  )

function computeWeaponRolls(
  stats: Stats,
  { effects }: ResolvedWeapon,
  weapon: Weapon,
): Record<'strike' | 'wound', Breakdown> {
  const armed = applySituation(
    { ...stats, effects },
    { facts: ['attacking', 'armed', 'basicAttack', weapon.type], itemId: weapon.id },
  )
  const wound = addTerms(armed.wounds[weapon.type], ...getDamageAttributeTerms(armed, weapon.type))
  return { strike: armed.strikes[weapon.type], wound }
}

function buildWeaponView(builder: EffectViewBuilder, resolved: ResolvedWeapon): WeaponView {
  const { reader, stats } = builder
  const weapon = weapons.applyCurrentForm(resolved.weapon)
  const { id, type, size, craftsmanship, notes } = weapon
  const isBroken = resolved.durability === 0
  const isWielded = weapon.isWielded && !isBroken && weapons.isWeaponAvailable(stats.character, weapon)
  const category = findEntry(reader, 'weapon-category', weapon.category)
  const offReason = isBroken ? 'Broken' : isWielded ? undefined : 'Only while wielded'
  return {
    ...{ id, name: resolved.name, type, size, craftsmanship, notes, isWielded, isBroken },
    category: category ? [category.name, ...listOptionNames(reader, category.id, weapon.options)].join(': ') : null,
    isIntegrated: weapons.isIntegratedWeapon(weapon),
    craftDifficulty: getCraftDifficulty(craftsmanship),
    slots: countQualitySlots(craftsmanship),
    spentSlots: countSpentSlots(weapon.qualities),
    life: resolved.durability,
    maxLife: resolved.maxDurability,
    damageReduction: weapons.WEAPON_REDUCTION_PER_TIER * stats.baseTier,
    ...computeWeaponRolls(stats, resolved, weapon),
    qualities: weapons.listWeaponQualities(reader, weapon).map((pick) => buildQualityView(reader, pick)),
    effects: buildItemEffectViews(builder, weapons.listWeaponEffects(reader, weapon), offReason),
  }
}

function buildApparelView(builder: EffectViewBuilder, apparel: ResolvedApparel, depth: number): ApparelView {
  const { reader, stats } = builder
  const { gearId, piece, status, durability, bonus } = apparel
  const { qualities = [], craftsmanship, category } = piece
  const absorbed = stats.character.state.absorbedApparel
  // Absorbed Apparel pushes the other pieces down a layer.
  const layer = absorbed ? (LAYERS[depth] ?? piece.layer) : piece.layer
  const offReason = durability === 0 ? 'Broken' : status === 'spare' ? 'Only while worn' : undefined
  const effects = listApparelQualityEffects(reader, piece, { id: gearId, bonus: bonus.total })
  return {
    ...omit(piece, ['qualities']),
    ...{ gearId, status, name: apparel.name },
    layer: status === 'worn' ? layer : null,
    from: absorbed && gearId === ABSORBED_APPAREL_ID ? reader.getRef(absorbed.source) : null,
    size: getFittedSize(stats, apparel),
    bonus: bonus.total,
    breakValue: durability,
    maxBreakValue: apparel.maxDurability.total,
    craftDifficulty: getCraftDifficulty(craftsmanship, category === 'standard'),
    slots: countQualitySlots(craftsmanship),
    spentSlots: countSpentSlots(qualities),
    qualities: qualities.map((pick) => buildQualityView(reader, pick)),
    effects: buildItemEffectViews(builder, effects, offReason),
  }
}

function buildAccessoryView(builder: EffectViewBuilder, accessory: Accessory): AccessoryView {
  const { id, entryId, isEquipped, isIntegrated = false, options, notes } = accessory
  const entry = findEntry(builder.reader, 'accessory', entryId)
  const views = entry ? builder.buildEntryViews({ entry, label: entry.name }, options, 'Only while equipped') : []
  return {
    ...{ id, isEquipped, isIntegrated, notes },
    name: getAccessoryName(builder.reader, accessory),
    options: listOptionNames(builder.reader, entryId, options),
    // Another of the same kind may be equipped.
    effects: isEquipped
      ? views
      : views.map((view) => ({ ...view, inactiveReason: 'Only while equipped', activation: null })),
  }
}

function buildItemView(builder: EffectViewBuilder, row: GearRow): ItemView {
  const entry = findEntry(builder.reader, 'item', row.entryId)
  if (!entry) return row
  const effects = builder.buildEntryViews({ entry, label: entry.name }, undefined, 'None is left')
  return { ...row, name: row.name || entry.name, effects }
}

export function buildGearViews(builder: EffectViewBuilder): GearViews {
  const { reader, stats } = builder
  const { id, build } = stats.character
  const views = {
    weapons: resolveWeapons(reader, stats).map((weapon) => buildWeaponView(builder, weapon)),
    apparel: resolveApparel(reader, stats).map((piece, depth) => buildApparelView(builder, piece, depth)),
    accessories: (build.accessories ?? []).map((accessory) => buildAccessoryView(builder, accessory)),
    gear: build.gear.map((row) => buildItemView(builder, row)),
  }
  const itemsInUse = [
    ...views.weapons.filter(({ isWielded }) => isWielded),
    ...views.apparel.filter(({ status, breakValue }) => status !== 'spare' && breakValue > 0),
    ...views.accessories.filter(({ isEquipped }) => isEquipped),
    ...listItemsInStock(build).flatMap((row) => views.gear[build.gear.indexOf(row)] ?? []),
  ]
  return {
    ...views,
    gearEffects: itemsInUse.flatMap(({ name, effects = [] }) => (effects.length > 0 ? { name, effects } : [])),
    gearActions: listGearActions(reader, id),
  }
}
