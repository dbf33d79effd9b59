// Converts homebrew Unique Abilities, Advantages and Disadvantages.
import type { EntryOf } from '@shared/dbu/entries'
import { getKeys } from '@shared/text'
import { uniqBy } from 'es-toolkit'
import { createStableId, normalizeName } from './catalog'
import { createEffectDraft } from './effect-drafts'
import type { SheetHomebrew } from './homebrew-schema'
import { convertPrerequisites } from './prerequisites'
import type { ValueTracker } from './tracker'

type Ability = EntryOf<'ability'>
type TechniquePart = EntryOf<'advantage' | 'disadvantage'>

const ABILITY_KINDS = ['magical', 'technical'] as const
const MAX_ADVANCEMENTS = 50
const MAX_RANKS = 20
const DEFAULT_RANK_COST = 2

/** A choice's id depends only on its name, so that a second import keeps the characters' picks. */
function convertAdvancements(
  tracker: ValueTracker,
  data: SheetHomebrew['uniqueAbilityData'],
  abilityId: string,
): Pick<Ability, 'options'> {
  const namedRows = data.advancements.filter(({ name }) => normalizeName(name))
  const rows = uniqBy(namedRows, ({ name }) => normalizeName(name)).slice(0, MAX_ADVANCEMENTS)
  const choices = rows.map((row) => {
    const reduction = typeof data.kpPerTier === 'number' ? tracker.takeValue(row, 'kpReductionPerTier') : 0
    const discount = createEffectDraft(
      [{ stats: ['ki-cost.ability'], amount: -reduction, scale: data.kpUsesBaseTier ? 'bT' : 'T' }],
      [{ subject: abilityId }],
    )
    return {
      id: createStableId(`advancement ${normalizeName(row.name)}`),
      name: tracker.takeValue(row, 'name'),
      tp: tracker.takeClamped(row, 'tpCost', 0),
      ...convertPrerequisites(tracker, row, 'prerequisites'),
      ...(reduction !== 0 && { effects: [discount] }),
    }
  })
  if (choices.length === 0) return {}
  return { options: [{ id: 'advancements', label: 'Advancements', pick: choices.length, isOptional: true, choices }] }
}

export function convertAbility(
  tracker: ValueTracker,
  { uniqueAbilityData: data }: SheetHomebrew,
  id: string,
): Omit<Ability, 'id' | 'name'> {
  const kinds = tracker.mapItems(data.types, (name) => ABILITY_KINDS.find((kind) => kind === name))
  const ability: Omit<Ability, 'id' | 'name'> = {
    kind: 'ability',
    kinds: kinds.length > 0 ? kinds : ['technical'],
    tp: tracker.takeClamped(data, 'baseTpCost', 0),
    ...convertAdvancements(tracker, data, id),
  }
  if (typeof data.kpPerTier !== 'number') return data.kpCostText.trim() ? { ...ability, kpVaries: true } : ability
  tracker.consume(data, 'kpPerTier', 'kpUsesBaseTier')
  return { ...ability, kp: { amount: data.kpPerTier, scale: data.kpUsesBaseTier ? 'bT' : 'T' } }
}

export function convertTechniquePart(
  tracker: ValueTracker,
  { sigModifierData: data }: SheetHomebrew,
): Pick<TechniquePart, 'kind' | 'tpPerRank' | 'effects'> {
  const sign = tracker.takeValue(data, 'isDisadvantage') ? -1 : 1
  const costs = tracker.mapItems(data.tpCostsPerRank, (cost, index) => (Number(index) < MAX_RANKS ? cost : undefined))
  const amounts = { strike: 0, wound: 0, 'ki-cost.attack': 0 }
  if (data.kpPerTierPerRank !== 0) amounts['ki-cost.attack'] = tracker.takeValue(data, 'kpPerTierPerRank')
  for (const effect of data.statEffects) {
    const { target, basis } = effect
    if (target !== 'strike' && target !== 'wound') continue
    amounts[target] += effect.coefficientPerRank
    if (basis === 'perTier') tracker.consume(effect, 'target', 'coefficientPerRank', 'basis')
    else tracker.annotate(effect, 'applied per Tier')
  }
  const adjust = getKeys(amounts).flatMap((stat) =>
    amounts[stat] ? { stats: [stat], amount: amounts[stat], scale: 'T' as const, per: ['stacks'] } : [],
  )
  return {
    kind: sign < 0 ? 'disadvantage' : 'advantage',
    tpPerRank: (costs.length > 0 ? costs : [DEFAULT_RANK_COST]).map((cost) => sign * Math.abs(cost) || 0),
    ...(adjust.length > 0 && { effects: [{ id: '1', adjust }] }),
  }
}
