// The fields of each kind of gear entry. In the effects of a Quality, `stacks` is the number of slots that it takes.
import * as z from 'zod'
import { entryRef } from '../../entry-ref'
import { createArraySchema, createIntegerSchema } from '../../primitive-schemas'
import { getKeys } from '../../text'
import { APPAREL_NAMES, FOUNDATIONS } from '../constants'
import { predicate } from '../effects/schema'
import { ALTERNATIVE_NAMES, CRAFT_DIFFICULTY_NAMES, MAX_QUALITY_SLOTS } from './constants'

const weaponType = z.enum(FOUNDATIONS)
const slotCount = createIntegerSchema(1, MAX_QUALITY_SLOTS)
/** Only the ARC can award it. */
const isSpecial = z.boolean().optional()
const craftDifficulty = z.enum(getKeys(CRAFT_DIFFICULTY_NAMES)).optional()

const createQualityFields = (kind: string) => ({
  minSlots: slotCount,
  maxSlots: slotCount,
  isSpecial,
  /** GEA-1: its effects apply only while these tests hold for the wearer. */
  wearerTests: predicate.optional(),
  /** Other Qualities that the same item must have, and must not have. */
  requiredQualities: createArraySchema(entryRef(kind)).optional(),
  excludedQualities: createArraySchema(entryRef(kind)).optional(),
})

export const gearFields = {
  /** In its effects, `stacks` is 1 for a Small Weapon, 2 for a Standard and 3 for a Big. */
  weaponCategory: { weaponType, freeQuality: entryRef('weapon-quality').optional() },
  weaponQuality: {
    weaponTypes: createArraySchema(weaponType, FOUNDATIONS.length).min(1),
    alternatives: z.enum(getKeys(ALTERNATIVE_NAMES)).optional(),
    ...createQualityFields('weapon-quality'),
  },
  apparelQuality: {
    apparelCategories: createArraySchema(z.enum(getKeys(APPAREL_NAMES)), 4).min(1),
    ...createQualityFields('apparel-quality'),
  },
  accessory: { craftDifficulty, isSpecial },
  /** Each use of a triggered effect of a consumable item takes 1 from its quantity. */
  item: { craftDifficulty, isSpecial, isConsumable: z.boolean().optional() },
}

/** The fields of a new homebrew entry of each kind. */
export const GEAR_DEFAULTS = {
  'weapon-category': { weaponType: 'physical' as const },
  'weapon-quality': { weaponTypes: [...FOUNDATIONS], minSlots: 1, maxSlots: 1 },
  'apparel-quality': { apparelCategories: getKeys(APPAREL_NAMES), minSlots: 1, maxSlots: 1 },
  accessory: {},
  item: { isConsumable: true },
}
