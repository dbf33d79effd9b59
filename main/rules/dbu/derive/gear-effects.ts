// The effects of Weapons, Accessories and items, and the facts about gear.
import { maxBy, uniqBy } from 'es-toolkit'
import type { Build, State } from '@shared/dbu/character'
import type { CharacterFact } from '@shared/dbu/effects/constants'
import type { TimedAdjustment } from '@shared/dbu/effects/state'
import type { GEAR_FACT_NAMES } from '@shared/dbu/effects/gear-names'
import type { Accessory, GearRow } from '@shared/dbu/gear/stored'
import { findEntry, type DbuReader } from '../context'
import { getWornApparel } from './apparel'
import type { EffectCollector } from './effect-collector'
import { removeDuplicateEffects } from './gear-items'
import type { Loadout } from './loadout'
import { listWeaponEffects, listWeaponsInUse } from './weapons'

export { addApparelEffects } from './apparel-effects'

/** The start of the id of each timed adjustment that is a Doff Bonus. */
export const DOFF_BONUS_PREFIX = 'doff:'

/** GEA-3: two alike count once. */
const listAccessoriesInUse = ({ accessories = [] }: Build): Accessory[] =>
  uniqBy(
    accessories.filter(({ isEquipped }) => isEquipped),
    ({ entryId }) => entryId,
  )

/** The first row of each library item of which any is left. */
export const listItemsInStock = ({ gear }: Build): GearRow[] =>
  uniqBy(
    gear.filter(({ entryId, quantity }) => entryId && quantity > 0),
    ({ entryId }) => entryId,
  )

const getDoffAmount = ({ adjust: [adjustment] }: TimedAdjustment): number =>
  adjustment && 'amount' in adjustment ? adjustment.amount : 0

/** APP-3: only the largest Doff Bonus counts. */
function cancelLesserDoffBonuses(collector: EffectCollector, { timedAdjustments }: State): void {
  const bonuses = timedAdjustments.filter(({ id }) => id.startsWith(DOFF_BONUS_PREFIX))
  const largestId = maxBy(bonuses, getDoffAmount)?.id
  if (bonuses.length < 2) return
  for (const { id, source } of collector.effects)
    if (id.startsWith(DOFF_BONUS_PREFIX) && id !== largestId) source.cancelled = 'Only the largest Doff Bonus counts'
}

export function addGearEffects(reader: DbuReader, collector: EffectCollector, { character }: Loadout): void {
  const { build, state } = character
  if (state.timedAdjustments.length > 1) cancelLesserDoffBonuses(collector, state)
  if (build.weapons) {
    const effects = listWeaponsInUse(character).flatMap((weapon) => listWeaponEffects(reader, weapon))
    collector.effects.push(...removeDuplicateEffects(effects))
  }
  if (build.accessories)
    for (const { entryId, options } of listAccessoriesInUse(build)) {
      const entry = findEntry(reader, 'accessory', entryId)
      if (entry) collector.markPresent(entry, collector.addEntry({ entry, options }, { entry, label: entry.name }))
    }
  if (build.gear.length > 0)
    for (const { entryId } of listItemsInStock(build)) {
      const entry = findEntry(reader, 'item', entryId)
      if (entry) collector.add(entry.effects, { entry, label: entry.name })
    }
}

type GearFact = Extract<CharacterFact, `wearing${string}` | 'wielding'> | keyof typeof GEAR_FACT_NAMES

/** Integrated pieces do not count as worn. `addApparelEffects` sets `naturalArmorWorn`. */
export function getGearFacts({ character }: Loadout): Record<GearFact, boolean> {
  const categories = getWornApparel(character).map(({ category }) => category)
  const weapons = listWeaponsInUse(character)
  const sizes = weapons.map(({ size }) => size)
  return {
    wearingApparel: categories.length > 0,
    wearingArmor: categories.includes('armor'),
    wearingCombatClothing: categories.includes('combat'),
    wearingStandardClothing: categories.includes('standard'),
    wearingWeights: categories.includes('weights'),
    naturalArmorWorn: false,
    wielding: weapons.length > 0,
    smallWeapon: sizes.includes('small'),
    standardWeapon: sizes.includes('standard'),
    bigWeapon: sizes.includes('big'),
    twinWeapons: weapons.some(
      ({ id, category }) => category && weapons.some((other) => other.id !== id && other.category === category),
    ),
  }
}
