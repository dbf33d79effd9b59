// Adjustments in words. They have no grammatical subject, so that they also fit the other character.
import { ATTRIBUTE_NAMES, SAVES, SIZES } from '@shared/dbu/constants'
import { AREA_SHAPE_NAMES, FLAG_NAMES, UNLIMITED_STACKS } from '@shared/dbu/effects/constants'
import type { Adjustment, StatAdjustment, UsageLimit } from '@shared/dbu/effects/schema'
import { capitalizeText, formatCount, formatSignedNumber } from '@shared/text'
import { toKiCostExpression } from '../effect-index'
import {
  collapseConditions,
  findEntry,
  formatEntryWithKind,
  getEntryName,
  joinList,
  mergeClauses,
  uncapitalizeText,
  type FormatContext,
} from './context'
import { findCountedNoun, formatExpression, isConstant, type NounForms } from './expression'
import { formatCountedStats, formatStats } from './stat-names'

type Addition = Extract<StatAdjustment, { amount: number }>

/** `steps` is 0 for Medium. */
export const formatSize = (steps: number): string =>
  capitalizeText(SIZES[Math.max(0, Math.min(SIZES.length - 1, SIZES.indexOf('medium') + steps))] ?? '')

export function formatLimit({ round, encounter, character }: UsageLimit): string {
  const formatUses = (count: number | undefined, period: string): string[] =>
    count ? [`${['once', 'twice'][count - 1] ?? `${count} times`} ${period}`] : []
  return joinList([
    ...formatUses(round, 'per round'),
    ...formatUses(encounter, 'per encounter'),
    ...formatUses(character, 'in the character’s life'),
  ])
}

const FACTOR_VERBS: Partial<Record<number, string>> = { 0.5: 'halves', 2: 'doubles', 3: 'triples' }

function formatFactor(
  context: FormatContext,
  { stats, factor, perStack }: Extract<Adjustment, { factor: number }>,
): string {
  const names = formatStats(stats)
  if (factor === 0 && !perStack) return `reduces ${names} to 0`
  const verb = !perStack && FACTOR_VERBS[factor]
  if (verb) return `${verb} ${names}`
  const percent = `${formatSignedNumber(Number(((factor - 1) * 100).toFixed(2)))}%`
  const counter = perStack ? ` for each ${findCountedNoun(context, 'stacks')?.[0]}` : ''
  return `${percent} ${/^[a-z]/.test(names) ? 'to ' : ''}${names}${counter}`
}

const PART_PHRASES = {
  critical: 'the Critical Target of',
  botch: 'the Botch Range of',
  natural: 'the Natural Result of',
  diceCategory: 'the Dice Category of the Tier dice for',
}
const DICE_SET_NAMES = { tierDice: 'Tier dice', greaterDice: 'Greater Dice' }
const MODE_WORDS = { set: ['sets', 'to'], atLeast: ['raises', 'to at least'], atMost: ['limits', 'to'] } as const

function formatAddition(context: FormatContext, addition: Addition): string {
  const { stats, part, mode, amount } = addition
  if (part === 'keepHigher' || part === 'keepLower')
    return `roll ${formatStats(stats)} twice and keep the ${part === 'keepHigher' ? 'higher' : 'lower'}`
  const { owner } = context
  const isKiCost = stats.every((stat) => stat.startsWith('ki-cost'))
  const { value, isPhrase, suffix } = formatExpression(
    context,
    owner && isKiCost ? toKiCostExpression(owner.scope, addition) : addition,
  )
  const sign = amount < 0 ? '−' : '+'
  if (part === 'tierDice' || part === 'greaterDice')
    return `${sign}${value} ${value === '1' ? 'set' : 'sets'} of ${DICE_SET_NAMES[part]} on ${formatStats(stats)}${suffix}`
  const target = part ? `${PART_PHRASES[part]} ${formatStats(stats)}` : formatStats(stats)
  if (mode) {
    const [verb, preposition] = MODE_WORDS[mode]
    const isSize = stats.length === 1 && stats[0] === 'size'
    const isKnownSize = isSize && (isConstant(addition) || (context.owner && /^\d+$/.test(value)))
    if (isKnownSize) return `${verb} Size ${preposition} ${formatSize(Math.sign(amount) * Number(value))}`
    if (isSize) return `${verb} Size ${preposition} ${value} above Medium${suffix}`
    return `${verb} ${target} ${preposition} ${amount < 0 ? sign : ''}${value}${suffix}`
  }
  if (/^[a-z]/.test(value))
    return amount < 0 ? `subtracts ${value} from ${target}${suffix}` : `adds ${value} to ${target}${suffix}`
  if (isPhrase || /^([a-z]|Steadfast|Clashes)/.test(target)) return `${sign}${value} to ${target}${suffix}`
  return `${sign}${value} ${formatCountedStats(stats, value)}${suffix}`
}

const GRANT_NOUNS: Partial<Record<string, NounForms>> = {
  trait: ['trait', 'traits'],
  talent: ['Talent', 'Talents'],
  ability: ['Unique Ability', 'Unique Abilities'],
  transformation: ['Transformation', 'Transformations'],
  maneuver: ['Maneuver', 'Maneuvers'],
}

function formatGrants(context: FormatContext, ids: string[]): string {
  const idsByKind = Map.groupBy(ids, (id) => findEntry(context, id)?.kind ?? '')
  return joinList(
    [...idsByKind].map(([kind, group]) => {
      const noun = GRANT_NOUNS[kind]?.[group.length > 1 ? 1 : 0]
      return `${noun ? `the ${noun} ` : ''}${joinList(group.map((id) => getEntryName(context, id)))}`
    }),
  )
}

function formatAttachment(context: FormatContext, { attach, ranks }: Extract<Adjustment, { attach: string }>): string {
  const name = formatEntryWithKind(context, attach)
  return ranks ? `${formatCount(ranks, 'rank')} of ${name}` : name
}

function formatAspectChange(
  context: FormatContext,
  { aspect, levels, option }: Extract<Adjustment, { aspect: string }>,
): string {
  const name = `the ${getEntryName(context, aspect)}${option ? ` (${capitalizeText(option)})` : ''} Aspect`
  if (!levels) return `this Transformation ${levels === 0 ? 'loses' : 'gains'} ${name}`
  return `this Transformation ${levels < 0 ? 'loses' : 'gains'} ${formatCount(Math.abs(levels), 'level')} of ${name}`
}

/** Empty for the adjustments that `formatAdjustments` lists in groups. */
function formatAdjustment(context: FormatContext, adjustment: Adjustment): string[] {
  if ('factor' in adjustment) return [formatFactor(context, adjustment)]
  if ('stats' in adjustment) return [formatAddition(context, adjustment)]
  if ('flag' in adjustment) return [uncapitalizeText(FLAG_NAMES[adjustment.flag])]
  if ('attach' in adjustment) return [`the attack gains ${formatAttachment(context, adjustment)}`]
  if ('area' in adjustment) return [`the attack covers a ${AREA_SHAPE_NAMES[adjustment.area]}`]
  if ('damageAttribute' in adjustment)
    return [`${ATTRIBUTE_NAMES[adjustment.damageAttribute]} is the Damage Attribute if its Modifier is higher`]
  if ('favor' in adjustment) return [`${getEntryName(context, adjustment.favor)} is a Favored Element`]
  if ('aspect' in adjustment) return [formatAspectChange(context, adjustment)]
  if ('maxOf' in adjustment) {
    const [singular = '', plural = ''] = findCountedNoun(context, adjustment.maxOf) ?? []
    if (adjustment.amount >= UNLIMITED_STACKS) return [`can have any number of ${plural}`]
    const change = adjustment.amount < 0 ? 'fewer' : 'more'
    return [`can have ${formatCount(Math.abs(adjustment.amount), `${change} ${singular}`, `${change} ${plural}`)}`]
  }
  if (!('override' in adjustment)) return []
  const reference = context.formatReference(adjustment.override)
  if (!adjustment.limit) return [`turns off ${reference}`]
  return [`${reference} can be used ${formatLimit(adjustment.limit) || 'without limit'}`]
}

export function formatAdjustments(context: FormatContext, adjustments: readonly Adjustment[]): string[] {
  const formatNames = (ids: string[]): string =>
    collapseConditions(context, ids) ?? joinList(ids.map((id) => getEntryName(context, id)))
  const grantedIds = adjustments.flatMap((part) => ('grant' in part ? part.grant : []))
  const saves = adjustments.flatMap((part) => ('racialSave' in part ? (`save.${part.racialSave}` as const) : []))
  const ignoredIds = adjustments.flatMap((part) => ('ignore' in part ? part.ignore : []))
  const immuneIds = adjustments.flatMap((part) => ('immune' in part ? part.immune : []))
  return [
    ...mergeClauses(adjustments.flatMap((part) => formatAdjustment(context, part))),
    grantedIds.length > 0 && `grants ${formatGrants(context, grantedIds)}`,
    saves.length > 0 && `adds the racial bonus to ${saves.length < SAVES.length ? 'the ' : ''}${formatStats(saves)}`,
    ignoredIds.length > 0 && `ignores the effects of ${formatNames(ignoredIds)}`,
    immuneIds.length > 0 && `immune to ${formatNames(immuneIds)}`,
  ].filter((text) => text !== false)
}
