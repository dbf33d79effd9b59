// The gear that a build stores.
import * as z from 'zod'
import { entryRef } from '../../entry-ref'
import { count, createArraySchema, createIntegerSchema, id, line, note } from '../../primitive-schemas'
import { getKeys } from '../../text'
import { APPAREL_NAMES, FOUNDATIONS, LAYERS, SIZES } from '../constants'
import { MAX_CRAFTSMANSHIP, MAX_QUALITY_SLOTS, WEAPON_SIZE_NAMES } from './constants'

export const MAX_QUALITIES = 40

const craftsmanship = createIntegerSchema(1, MAX_CRAFTSMANSHIP)
const categoryRef = entryRef('weapon-category')
export const weaponSize = z.enum(getKeys(WEAPON_SIZE_NAMES))
/** The ids of the chosen options, by group id. */
const options = z.record(id, createArraySchema(id)).optional()

const qualityFields = { slots: createIntegerSchema(1, MAX_QUALITY_SLOTS), options, notes: note.optional() }
const apparelQuality = z.strictObject({ id: entryRef('apparel-quality'), ...qualityFields })
const weaponQuality = z.strictObject({
  id: entryRef('weapon-quality'),
  ...qualityFields,
  /** The picks for an entry that has `alternatives`. */
  categories: createArraySchema(categoryRef, MAX_QUALITIES).optional(),
  sizes: createArraySchema(weaponSize, 3).optional(),
})
export type QualityPick = z.infer<typeof weaponQuality>

const weaponForm = z.strictObject({ type: z.enum(FOUNDATIONS), size: weaponSize, category: categoryRef.nullable() })

const weapon = z.strictObject({
  id,
  name: line,
  craftsmanship,
  ...weaponForm.shape,
  /** The options of its Categories. */
  options,
  qualities: createArraySchema(weaponQuality, MAX_QUALITIES),
  /** For an Integrated Weapon: it is Active. */
  isWielded: z.boolean(),
  isIntegrated: z.boolean().optional(),
  /** The piece of Apparel that holds it, and that has to be worn. */
  apparelId: id.optional(),
  /** What a Quality has changed it into. */
  currentForm: weaponForm.optional(),
  /** Null is full, whatever the maximum. */
  life: count.nullable(),
  notes: note,
})
export type Weapon = z.infer<typeof weapon>

export const apparel = z.strictObject({
  id,
  name: line,
  category: z.enum(getKeys(APPAREL_NAMES)),
  craftsmanship,
  /** An Integrated piece takes no layer, and is Active unless this is null. */
  layer: z.enum(LAYERS).nullable(),
  /** Null is full, whatever the maximum. */
  breakValue: count.nullable(),
  notes: note,
  /** If absent, it fits its wearer's untransformed size. */
  size: z.enum(SIZES).optional(),
  qualities: createArraySchema(apparelQuality, MAX_QUALITIES).optional(),
  isIntegrated: z.boolean().optional(),
  /**
   * Natural Armor, for which `category`, `craftsmanship`, `layer` and `size` are ignored. A `granted` one counts only
   * while an effect has the flag `naturalArmor`.
   */
  natural: z.enum(['granted', 'innate']).optional(),
})
export type Apparel = z.infer<typeof apparel>

/** What an effect gives, until the build stores a piece of Natural Armor. */
export const GRANTED_NATURAL_ARMOR: Apparel = {
  id: 'natural-armor',
  name: 'Natural Armor',
  category: 'armor',
  craftsmanship: 1,
  layer: null,
  breakValue: null,
  notes: '',
  natural: 'granted',
}

const accessory = z.strictObject({
  id,
  entryId: entryRef('accessory'),
  /** For an Integrated Accessory: it is Active. */
  isEquipped: z.boolean(),
  isIntegrated: z.boolean().optional(),
  options,
  notes: note,
})
export type Accessory = z.infer<typeof accessory>

/** A row without `entryId` is free text. */
export const gearRow = z.strictObject({
  name: line,
  quantity: count,
  notes: note,
  entryId: entryRef('item').optional(),
})
export type GearRow = z.infer<typeof gearRow>

export const gearBuildFields = {
  weapons: createArraySchema(weapon).optional(),
  accessories: createArraySchema(accessory).optional(),
}
export const gearStateFields = {}
