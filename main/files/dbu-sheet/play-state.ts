// Converts a character's buffs, pools and conditions.
import { clamp } from 'es-toolkit'
import type { State } from '@shared/dbu/character'
import { ATTRIBUTES, ATTRIBUTE_NAMES, THRESHOLDS } from '@shared/dbu/constants'
import { INITIAL_STATE } from '../../rules/dbu/defaults'
import { getBaseTier } from '../../rules/dbu/derive/progression'
import { addAttributePoints } from './advancement'
import { createResource } from './automation-conditions'
import { normalizeName } from './catalog'
import { addEffects, getLevelPicks, resolveEntry, type ConversionContext } from './context'
import { findDuplicatedSource } from './duplicates'
import { createEffectDraft, createExpression, createStatEffect } from './effect-drafts'

const MAX_STACKS = 100
const MAX_BREAKTHROUGH = 2
const BUFF_SCALES = [
  ['flat', 'none'],
  ['perBaseTier', 'base'],
  ['perTier', 'current'],
] as const
const COUNTER_CONDITIONS = [
  ['powerStacks', 'Power'],
  ['diminishingOffenseStacks', 'Diminishing Offense'],
  ['diminishingDefenseStacks', 'Diminishing Defense'],
] as const

/** Returns the Breakthrough that the buffs give, which Amalgam stores as state. */
export function convertBuffs(context: ConversionContext): number {
  const { source, build, tracker } = context
  const baseTier = getBaseTier(build.level)
  let breakthrough = 0
  for (const buff of source.customBuffs) {
    const { name, active, flat, perBaseTier, perTier } = buff
    const targetKey = buff.target ? 'target' : 'affectedStat'
    const target = buff[targetKey]
    const currentAmount = flat + (perBaseTier + perTier) * baseTier
    const attribute = ATTRIBUTES.find((key) => target === `${key.toLowerCase()}Score`)
    const effects = BUFF_SCALES.flatMap(([key, scaleName]) => {
      const expression = buff[key] ? createExpression(buff[key], scaleName) : undefined
      return expression ? [target === 'topBreakthrough' ? undefined : createStatEffect(target, expression)] : []
    })
    // Only the stat matters here, so the amount is 1.
    const unitEffect = attribute
      ? createEffectDraft([{ stats: [`score.${attribute}`], amount: 1 }])
      : createStatEffect(target, { amount: 1 })
    const duplicatedName = active && unitEffect && findDuplicatedSource(context, [name, buff.group], [unitEffect])
    const isOn = active && !duplicatedName
    if (duplicatedName) tracker.annotate(buff, `switched off, because Amalgam applies ${duplicatedName}`)
    if (target === 'racialLifeModifier' && (perBaseTier || perTier)) {
      addEffects(context, name, [createEffectDraft([{ stats: ['life'], amount: currentAmount, scale: 'PL' }])], isOn)
      tracker.annotate(buff, `became ${currentAmount} Max Life per level`)
    } else if (effects.length > 0 && effects.every((effect) => effect !== undefined)) {
      addEffects(context, name, effects, isOn)
      tracker.consume(buff, 'name', 'active', targetKey, 'flat', 'perBaseTier', 'perTier')
    } else if (!active) tracker.annotate(buff, 'switched off')
    else if (isOn && attribute) {
      addAttributePoints(getLevelPicks(build, 0), attribute, currentAmount)
      tracker.annotate(buff, `became ${currentAmount} ${ATTRIBUTE_NAMES[attribute]} points under Awards`)
    } else if (isOn && target === 'topBreakthrough') {
      // DBU-Sheet ignores `perTier` on this target.
      breakthrough += flat + perBaseTier * baseTier
      tracker.annotate(buff, `counted as Breakthrough, up to ${MAX_BREAKTHROUGH}`)
    }
  }
  return clamp(breakthrough, 0, MAX_BREAKTHROUGH)
}

function convertConditions(context: ConversionContext): State['conditions'] {
  const { source, tracker, catalog } = context
  const conditions: State['conditions'] = []
  for (const row of [...source.conditions, ...source.states]) {
    if (row.stacks <= 0 && row.name) tracker.annotate(row, 'not active')
    const entry = row.stacks > 0 ? resolveEntry(context, 'condition', row) : undefined
    tracker.consumeIfEqual(row, { maxStacks: entry?.maxStacks ?? 1 })
    if (!entry) continue
    conditions.push({ id: entry.id, stacks: tracker.takeClamped(row, 'stacks', 1, MAX_STACKS), until: null })
    if (row.stacks > entry.maxStacks) tracker.annotate(row, `${entry.maxStacks} of its ${row.stacks} stacks count`)
  }
  for (const [key, name] of COUNTER_CONDITIONS) {
    const entry = source[key] > 0 && catalog.findEntry('condition', name)
    if (entry) conditions.push({ id: entry.id, stacks: tracker.takeClamped(source, key, 1, MAX_STACKS), until: null })
  }
  return conditions
}

/** A resource that has stacks and is not in the Library becomes homebrew. */
function convertResources({ source, tracker, catalog, generatedEntries }: ConversionContext): State['resources'] {
  const resources: State['resources'] = {}
  for (const row of source.resources) {
    const knownEntry = catalog.findEntry('resource', row.name)
    const entry = knownEntry ?? (row.stacks > 0 && normalizeName(row.name) ? createResource(row.name) : undefined)
    // A mark and a resource with parts have no stacks of their own.
    if (!entry || (row.stacks > 0 && (entry.isMark ?? entry.parts))) continue
    if (!knownEntry) generatedEntries.push({ entry, paragraphs: [] })
    tracker.consume(row, 'name')
    tracker.consumeIfEqual(row, { maxStacks: entry.maxStacks?.amount })
    const stacks = tracker.takeClamped(row, 'stacks', 0)
    if (stacks > 0) resources[entry.id] = (resources[entry.id] ?? 0) + stacks
  }
  return resources
}

export function convertState(context: ConversionContext): State {
  const { source, tracker } = context
  const convertPool = (key: 'currentLife' | 'currentKi'): number | null => {
    const points = source[key] ?? null
    if (points === null) return null
    if (points < 0) return 0
    tracker.consume(source, key)
    return points
  }
  const life = convertPool('currentLife')
  return {
    ...INITIAL_STATE,
    life,
    ki: convertPool('currentKi'),
    capacitySpent: tracker.takeClamped(source, 'capacitySpent', 0),
    karma: tracker.takeClamped(source.zSoul, 'karma', 0, 100),
    failedThresholds:
      life === null ? [] : THRESHOLDS.filter((threshold) => !tracker.takeValue(source, `${threshold}SteadfastPassed`)),
    conditions: convertConditions(context),
    resources: convertResources(context),
    toggles: context.toggleKeys,
    superStacks: tracker.takeClamped(source, 'superStacks', 0, 3),
    holdingBack: tracker.takeClamped(source, 'holdingBackStacks', 0, 7),
  }
}
