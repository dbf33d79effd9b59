// What Weapons and Apparel have in common: Qualities, and the effects that concern one item alone.
import { sumBy } from 'es-toolkit'
import type { Breakdown, Term } from '@shared/breakdown'
import type { Stat } from '@shared/dbu/constants'
import type { Flag } from '@shared/dbu/effects/constants'
import type { Adjustment, Effect, Predicate } from '@shared/dbu/effects/schema'
import { listEffectTests } from '@shared/dbu/effects/traverse'
import type { EntryOf } from '@shared/dbu/entries'
import { GEAR_FLAG_NAMES } from '@shared/dbu/effects/gear-names'
import type { QualityPick } from '@shared/dbu/gear/stored'
import { createBreakdown } from '../../breakdown/terms'
import type { DbuReader } from '../context'
import type { EffectIndex } from '../effects/effect-index'
import type { EffectSource, OwnedEffect } from '../effects/owned-effect'
import { EffectCollector } from './effect-collector'

export type QualityEntry = EntryOf<'weapon-quality' | 'apparel-quality'>
export type ItemSource = NonNullable<EffectSource['item']>

const ITEM_STATS: readonly Stat[] = ['apparel-bonus', 'break-value', 'weapon-life', 'doff-rounds']

/** GEA-1. */
export const countQualitySlots = (craftsmanship: number): number => craftsmanship - 1

export const countSpentSlots = (qualities: readonly QualityPick[]): number => sumBy(qualities, ({ slots }) => slots)

const gatedEffects = new WeakMap<Effect, Effect>()

/** `effect` with `wearerTests` added to its predicate. Cached, since effects are compiled once for each object. */
function addWearerTests(effect: Effect, wearerTests: Predicate): Effect {
  const gated = gatedEffects.get(effect) ?? { ...effect, when: [...wearerTests, ...(effect.when ?? [])] }
  gatedEffects.set(effect, gated)
  return gated
}

/** The effects of a Category or a Quality on the item `itemName`. `slots` is read as `stacks`. */
export function listItemEntryEffects(
  reader: DbuReader,
  entry: QualityEntry | EntryOf<'weapon-category'>,
  { slots, options }: Pick<QualityPick, 'slots' | 'options'>,
  item: ItemSource,
  itemName: string,
): OwnedEffect[] {
  const collector = new EffectCollector(reader)
  collector.addEntry({ entry, options }, { entry, label: `${entry.name} (${itemName})`, stacks: slots, item })
  const wearerTests = entry.kind === 'weapon-category' ? undefined : entry.wearerTests
  return wearerTests
    ? collector.effects.map((owned) => ({ ...owned, effect: addWearerTests(owned.effect, wearerTests) }))
    : collector.effects
}

const isItemAdjustment = (adjustment: Adjustment): boolean =>
  'flag' in adjustment
    ? adjustment.flag === 'unbreakable' || adjustment.flag in GEAR_FLAG_NAMES
    : 'grant' in adjustment || ('stats' in adjustment && adjustment.stats.some((stat) => ITEM_STATS.includes(stat)))

const concernsOneItem = (effect: Effect): boolean =>
  (effect.adjust?.some(isItemAdjustment) ?? false) ||
  listEffectTests(effect).some((test) => 'is' in test && test.is === 'thisWeapon')

/** EFF-11: an effect counts once for its character, or once for each item if it concerns its item alone. */
export function removeDuplicateEffects(effects: readonly OwnedEffect[]): OwnedEffect[] {
  return effects.filter(
    (owned) =>
      effects.find(
        ({ id, source }) => id === owned.id && (source.item === owned.source.item || !concernsOneItem(owned.effect)),
      ) === owned,
  )
}

const appliesToItem = ({ source: { item } }: OwnedEffect, gearId: string): boolean => !item || item.id === gearId

/** The effect that switches `flag` on for item `gearId`: one of its own, or one that belongs to no item. */
export const findItemFlag = (effects: EffectIndex, gearId: string, flag: Flag): OwnedEffect | undefined =>
  effects.listRules(`flag:${flag}`).find(({ owned }) => appliesToItem(owned, gearId))?.owned

/** `baseTerms` with the adjustments to `stat` that apply to item `gearId`. */
export function computeItemStat(effects: EffectIndex, gearId: string, baseTerms: Term[], stat: Stat): Breakdown {
  const filter = (owned: OwnedEffect): boolean => appliesToItem(owned, gearId)
  return effects.modify(createBreakdown([...baseTerms, ...effects.getTerms(stat, filter)]), [stat], [], filter)
}

/** `effects` as if item `gearId` were in use. `listEffects` is called only if it is not. */
export const addItemEffects = (effects: EffectIndex, gearId: string, listEffects: () => OwnedEffect[]): EffectIndex =>
  effects.effects.some(({ source }) => source.item?.id === gearId)
    ? effects
    : effects.withEffects(removeDuplicateEffects(listEffects()))
