// Converts the data of homebrew Qualities, Accessories and Basic Items.
import { uniq } from 'es-toolkit'
import { FOUNDATIONS, type Stat } from '@shared/dbu/constants'
import type { Flag } from '@shared/dbu/effects/constants'
import type { Effect, Expression } from '@shared/dbu/effects/schema'
import type { EntryOf } from '@shared/dbu/entries'
import { CRAFT_DIFFICULTY_NAMES, MAX_QUALITY_SLOTS, type CraftDifficulty } from '@shared/dbu/gear/constants'
import { getKeys } from '@shared/text'
import { normalizeName } from './catalog'
import { convertStats, createEffectDraft, createExpression } from './effect-drafts'
import { APPAREL_CATEGORIES } from './equipment'
import type { SheetHomebrew } from './homebrew-schema'
import type { ValueTracker } from './tracker'

type EntryData<Kind extends 'weapon-quality' | 'apparel-quality' | 'accessory' | 'item'> = Omit<
  EntryOf<Kind>,
  'id' | 'name'
>

export const GEAR_CATEGORIES: readonly string[] = ['weaponQuality', 'apparelQuality', 'accessory', 'basicItem']

const listStatEffects = (stat: Stat, expression: Expression): Effect[] =>
  expression.amount === 0 ? [] : [createEffectDraft([{ stats: [stat], ...expression }])]

const listFlagEffects = (flag: Flag, isOn: boolean): Effect[] => (isOn ? [createEffectDraft([{ flag }])] : [])

function convertSlots(tracker: ValueTracker, data: Record<'minSlots' | 'maxSlots', number>): typeof data {
  const minSlots = tracker.takeClamped(data, 'minSlots', 1, MAX_QUALITY_SLOTS)
  return { minSlots, maxSlots: tracker.takeClamped(data, 'maxSlots', minSlots, MAX_QUALITY_SLOTS) }
}

function convertDifficulty(tracker: ValueTracker, data: { craftDc: string }): { craftDifficulty?: CraftDifficulty } {
  const craftDifficulty = tracker.mapValue(data, 'craftDc', (name) =>
    getKeys(CRAFT_DIFFICULTY_NAMES).find((key) => key === normalizeName(name)),
  )
  return craftDifficulty ? { craftDifficulty } : {}
}

/** DBU-Sheet halves the Apparel Bonus before it multiplies, which one expression does only for an `amount` of ±1. */
function createWearerExpression(amount: number, basis: string): Expression | undefined {
  if (basis === 'apparelBonus') return { amount, per: ['apparel'] }
  if (basis !== 'halfApparelBonusRoundUp') return createExpression(amount, basis)
  return Math.abs(amount) <= 1 ? { amount, per: ['apparel'], divisor: 2, roundUp: true } : undefined
}

const convertWearerEffects = (tracker: ValueTracker, rows: SheetHomebrew['accessoryData']['statEffects']): Effect[] =>
  rows.flatMap((row) => {
    const converted = convertStats(tracker, row.stats, createWearerExpression(row.coefficient, row.basis))
    if (converted.isComplete && row.coefficient) tracker.consume(row, 'coefficient', 'basis')
    return converted.effects
  })

export function convertWeaponQuality(
  tracker: ValueTracker,
  data: SheetHomebrew['weaponQualityData'],
): EntryData<'weapon-quality'> {
  const types = uniq(tracker.mapItems(data.types, (name) => FOUNDATIONS.find((each) => each === name)))
  const rollEffects = data.statEffects.flatMap((row) => {
    const stat = (['strike', 'wound'] as const).find((each) => each === row.target)
    const expression = createExpression(row.coefficient, row.basis)
    if (!stat || !expression || row.coefficient === 0) return []
    tracker.consume(row, 'target', 'coefficient', 'basis', 'perSlot')
    const adjustment = { stats: [stat], ...expression, ...(row.perSlot && { per: ['stacks'] }) }
    return createEffectDraft([adjustment], [{ is: 'thisWeapon' }])
  })
  const lifePerLevel = tracker.takeValue(data, 'lifePointsPerLevel')
  const isLifePerSlot = lifePerLevel !== 0 && tracker.takeValue(data, 'lifePointsPerLevelPerSlot')
  const reduction = tracker.takeValue(data, 'damageReductionPerBaseTier')
  return {
    kind: 'weapon-quality',
    weaponTypes: types.length > 0 ? types : [...FOUNDATIONS],
    ...convertSlots(tracker, data),
    effects: [
      ...rollEffects,
      ...listStatEffects('weapon-life', {
        amount: lifePerLevel,
        scale: 'PL',
        ...(isLifePerSlot && { per: ['stacks'] }),
      }),
      ...listStatEffects('damage-reduction', { amount: reduction, scale: 'bT' }),
      ...listFlagEffects('unbreakable', tracker.takeValue(data, 'unbreakable')),
    ],
  }
}

export function convertApparelQuality(
  tracker: ValueTracker,
  data: SheetHomebrew['apparelQualityData'],
): EntryData<'apparel-quality'> {
  const categories = uniq(tracker.mapItems(data.categories, (name) => APPAREL_CATEGORIES.get(name)))
  return {
    kind: 'apparel-quality',
    apparelCategories: categories.length > 0 ? categories : [...APPAREL_CATEGORIES.values()],
    ...convertSlots(tracker, data),
    effects: [
      ...convertWearerEffects(tracker, data.statEffects),
      ...listStatEffects('apparel-bonus', { amount: tracker.takeValue(data, 'apparelBonusPerBaseTier'), scale: 'bT' }),
      ...listStatEffects('break-value', { amount: tracker.takeValue(data, 'breakValueBonus') }),
      ...listFlagEffects('unbreakable', tracker.takeValue(data, 'unbreakable')),
      ...listFlagEffects('lightweight', tracker.takeValue(data, 'excludedFromApparelPenalty')),
      ...listFlagEffects('halvesArmor', tracker.takeValue(data, 'halvesArmorDamageReduction')),
    ],
  }
}

export function convertAccessory(tracker: ValueTracker, data: SheetHomebrew['accessoryData']): EntryData<'accessory'> {
  const reduction = tracker.takeValue(data, 'damageReductionPerBaseTier')
  return {
    kind: 'accessory',
    ...convertDifficulty(tracker, data),
    effects: [
      ...convertWearerEffects(tracker, data.statEffects),
      ...listStatEffects('damage-reduction', { amount: reduction, scale: 'bT' }),
    ],
  }
}

export const convertBasicItem = (tracker: ValueTracker, data: SheetHomebrew['basicItemData']): EntryData<'item'> => ({
  kind: 'item',
  ...convertDifficulty(tracker, data),
})
