// An expression in words: as a formula, or as its owner's number followed by the calculation.
import { formatAmount } from '@shared/dbu/describe'
import { ATTRIBUTES } from '@shared/dbu/constants'
import { QUANTITY_NAMES, type BuiltInQuantity } from '@shared/dbu/effects/constants'
import type { Expression, Quantity } from '@shared/dbu/effects/schema'
import type { EntryKind } from '@shared/dbu/entries'
import { evaluateExpression, readQuantity, readScale } from '../evaluate'
import { SITUATION_QUANTITIES } from '../phases'
import { getEntryName, isState, joinList, joinWords, findEntry, type EffectOwner, type FormatContext } from './context'

/** The magnitude of an expression. A sentence puts its noun between `value` and `suffix`. */
export interface AmountText {
  value: string
  /** `value` is a phrase such as "½ of your Might", which cannot precede a noun. */
  isPhrase: boolean
  suffix: string
}

export type NounForms = readonly [singular: string, plural: string]

/** The quantities that are counted. The others are measured, as Might is. */
const COUNTED_NOUNS: Partial<Record<Quantity, NounForms>> = {
  victims: ['Absorbed character', 'Absorbed characters'],
  holdingBack: ['Holding Back stack', 'Holding Back stacks'],
  karma: ['Karma Point', 'Karma Points'],
  thresholds: ['Health Threshold you are below', 'Health Thresholds you are below'],
  size: ['Size Category above Medium', 'Size Categories above Medium'],
  'super-stacks': ['Super Stack', 'Super Stacks'],
  spent: ['payment', 'payments'],
  charges: ['Energy Charge', 'Energy Charges'],
  category: ['Damage Category above Standard', 'Damage Categories above Standard'],
  combatConditions: ['Combat Condition', 'Combat Conditions'],
  baseSize: ['base Size Category above Medium', 'base Size Categories above Medium'],
  thresholdPenalties: ['Health Threshold penalty', 'Health Threshold penalties'],
  weapons: ['wielded Weapon', 'wielded Weapons'],
  targets: ['target', 'targets'],
  distance: ['Square of distance', 'Squares of distance'],
  squaresMoved: ['Square moved', 'Squares moved'],
  sizeDifference: ['Size Category by which you are larger', 'Size Categories by which you are larger'],
  tierDifference: ['Tier of Power by which you are stronger', 'Tiers of Power by which you are stronger'],
  mastery: ['Mastery', 'Masteries'],
  grade: ['Grade', 'Grades'],
  stage: ['Stage', 'Stages'],
} satisfies Partial<Record<BuiltInQuantity, NounForms>>

/** What the stacks of an effect's own entry are called. A State's are as an Aspect's. */
const STACK_NOUNS: Partial<Record<EntryKind, NounForms>> = {
  aspect: ['level', 'levels'],
  advantage: ['rank', 'ranks'],
  disadvantage: ['rank', 'ranks'],
  battlefield: ['Weather Tier', 'Weather Tiers'],
  'weapon-category': ['step of Weapon size', 'steps of Weapon size'],
  'weapon-quality': ['Quality Slot', 'Quality Slots'],
  'apparel-quality': ['Quality Slot', 'Quality Slots'],
}

const isBuiltIn = (quantity: Quantity): quantity is BuiltInQuantity => Object.hasOwn(QUANTITY_NAMES, quantity)

/** Undefined for a quantity that is measured. */
export function findCountedNoun(context: FormatContext, quantity: Quantity): NounForms | undefined {
  if (quantity === 'stacks')
    return STACK_NOUNS[isState(context.entry) ? 'aspect' : (context.entry?.kind ?? 'resource')] ?? ['stack', 'stacks']
  if (isBuiltIn(quantity)) return COUNTED_NOUNS[quantity]
  const name = getEntryName(context, quantity)
  if (/ (Point|Stack|Use)$/.test(name)) return [name, `${name}s`]
  const unit = isState(findEntry(context, quantity)) ? 'level' : 'stack'
  return [`${unit} of ${name}`, `${unit}s of ${name}`]
}

const getQuantityName = (context: FormatContext, quantity: Quantity): string =>
  findCountedNoun(context, quantity)?.[1] ?? (isBuiltIn(quantity) ? QUANTITY_NAMES[quantity] : '')

/** "your Might", or "the damage" for what is not the owner's. */
export const formatMeasure = (context: FormatContext, quantity: Quantity, possessive: string = 'your'): string =>
  `${['damage', 'wager', 'round', 'amb.AG', 'requiredTier'].includes(quantity) ? 'the' : possessive} ${getQuantityName(context, quantity)}`

const hasAllModifiers = (per: readonly Quantity[]): boolean => ATTRIBUTES.every((key) => per.includes(`mod.${key}`))

const formatHighest = (names: string[]): string =>
  names.length < 2 ? names.join('') : `the ${names.length === 2 ? 'higher' : 'highest'} of ${joinList(names)}`

const FRACTIONS: Partial<Record<number, string>> = { 2: '½', 3: '⅓', 4: '¼' }
const formatFraction = (divisor: number): string => FRACTIONS[divisor] ?? `1/${divisor}`

const SCALE_LABELS = { T: 'Tier', bT: 'base Tier', PL: 'Power Level' } as const

/** "2 × Tier 3" with an owner, and "2(T)" without. */
function formatScaled(owner: EffectOwner | undefined, amount: number, scale: Expression['scale'] = 'flat'): string {
  if (scale === 'flat') return String(amount)
  if (owner) return `${amount} × ${SCALE_LABELS[scale]} ${readScale(owner.scope, scale)}`
  return scale === 'PL' ? `${amount} × Power Level` : formatAmount({ amount, scale })
}

/** Returns false for a value that exists only during a roll, or while a Transformation is on. */
function isKnown(owner: EffectOwner, quantity: Quantity): boolean {
  if (quantity === 'amb.AG' || quantity === 'requiredTier') return readQuantity(owner.scope, owner.source, quantity) > 0
  const values: Partial<Record<Quantity, number>> = owner.scope.situation?.values ?? {}
  return !SITUATION_QUANTITIES.includes(quantity) || values[quantity] !== undefined
}

/** " for each X", if `expression` counts its quantity. */
function formatCounter(context: FormatContext, expression: Expression): string | undefined {
  const { amount, scale = 'flat', per = [], every, divisor } = expression
  // "½ of your stacks" reads better than "½ for each stack".
  if (divisor && !every && scale === 'flat' && Math.abs(amount) === 1) return undefined
  const nouns = per.map((quantity) => findCountedNoun(context, quantity))
  if (per.length === 0 || (!every && nouns.includes(undefined))) return undefined
  const names = per.map((quantity, index) => (every ? getQuantityName(context, quantity) : (nouns[index]?.[0] ?? '')))
  const holder = expression.ofOther ? ` on ${context.otherName}` : ''
  return ` for ${every ? `every ${every}` : 'each'} ${joinList(names, 'or')}${holder}${per.length > 1 ? ', whichever is more' : ''}`
}

/** With `owner`, each factor is followed by its value. */
function formatFormula(context: FormatContext, expression: Expression, owner?: EffectOwner): AmountText {
  const { scale = 'flat', per = [], times, divisor, roundUp, max, die } = expression
  const amount = Math.abs(expression.amount)
  const readHighest = (quantities: Quantity[]): number =>
    Math.max(0, ...quantities.map((quantity) => (owner ? readQuantity(owner.scope, owner.source, quantity) : 0)))
  const formatFactor = (quantities: Quantity[]): string => {
    const possessive = quantities === per && expression.ofOther ? `${context.otherName}’s` : 'your'
    if (hasAllModifiers(quantities))
      return owner ? `highest Modifier ${readHighest(quantities)}` : `${possessive} highest Modifier`
    return formatHighest(
      quantities.map((quantity) =>
        owner
          ? `${getQuantityName(context, quantity)} ${readHighest([quantity])}`
          : formatMeasure(context, quantity, possessive),
      ),
    )
  }
  if (scale === 'PL' && !owner && per.length === 0 && !times && !divisor && !max && !die)
    return { value: String(amount), isPhrase: false, suffix: ' per Power Level' }
  const counter = formatCounter(context, expression)
  const measures = [
    ...(counter || per.length === 0 ? [] : [formatFactor(per)]),
    ...(times ? [formatFactor([times])] : []),
  ]
  const hasDiceNotation = die && !owner && measures.length === 0 && !divisor && scale !== 'PL'
  const scaled = formatScaled(owner, amount, scale)
  const base = hasDiceNotation ? scaled.replace(/^\d+/, `$&d${die}`) : scaled
  const product = [...(base === '1' && measures.length > 0 ? [] : [base]), ...measures].join(' × ')
  const fraction = divisor && formatFraction(divisor)
  const isBareFraction = fraction && product === '1'
  const value = isBareFraction ? fraction : fraction ? `${fraction} of ${product}` : product
  const notes = [
    owner && counter && `now ${readHighest(per)}`,
    divisor && roundUp && 'rounded up',
    max && `at most ${formatScaled(owner, max.amount, max.scale)}`,
  ].filter(Boolean)
  const noteText = notes.length === 0 ? '' : owner ? `, ${notes.join(', ')}` : ` (${notes.join(', ')})`
  return {
    value: die && !owner && !hasDiceNotation ? `(${value})d${die}` : value,
    isPhrase: measures.length > 0 || scale === 'PL' || Boolean(fraction && !isBareFraction),
    suffix: (counter ?? '') + noteText,
  }
}

/** Returns true if `expression` has the same value for every character. */
export const isConstant = ({ scale = 'flat', per, times, max }: Expression): boolean =>
  scale === 'flat' && !per && !times && (max?.scale ?? 'flat') === 'flat'

/** "½ of your Surgency for each payment", for a measure that is multiplied by a count. */
function formatRepeatedMeasure(context: FormatContext, { times, every, ...unit }: Expression): AmountText | undefined {
  const noun = times && findCountedNoun(context, times)
  const { per = [], amount, scale = 'flat', divisor, max } = unit
  if (!noun || per.length === 0 || per.some((quantity) => findCountedNoun(context, quantity))) return undefined
  if (divisor || max || (every && (Math.abs(amount) !== 1 || scale !== 'flat'))) return undefined
  const text = formatExpression(context, { ...unit, divisor: every, roundUp: undefined })
  return { ...text, suffix: `${text.suffix} for each ${noun[0]}` }
}

export function formatExpression(context: FormatContext, expression: Expression): AmountText {
  const repeated = expression.times && formatRepeatedMeasure(context, expression)
  if (repeated) return repeated
  const { owner } = context
  if (!owner || expression.ofOther || isConstant(expression)) return formatFormula(context, expression)
  const { per = [], times, die, amount, scale, divisor, max } = expression
  const areValuesKnown = [...per, ...(times ? [times] : [])].every((quantity) => isKnown(owner, quantity))
  const counter = times || divisor || max ? undefined : formatCounter(context, expression)
  const total = Math.abs(evaluateExpression(owner.scope, owner.source, expression))
  if (counter && (!areValuesKnown || total === 0)) {
    // The amount for each is more informative than an unknown total, or one of 0.
    const unit = formatExpression(context, { amount, scale, die })
    const count = Math.max(0, ...per.map((quantity) => readQuantity(owner.scope, owner.source, quantity)))
    return { ...unit, suffix: `${unit.suffix}${counter}${areValuesKnown ? ` (now ${count})` : ''}` }
  }
  if (!areValuesKnown) return formatFormula(context, expression)
  const { value, suffix } = formatFormula(context, expression, owner)
  const calculation = `${value}${suffix}`
  const isSingleFactor = per.length === 1 && calculation === `${getQuantityName(context, per[0] ?? '')} ${total}`
  const note = isSingleFactor ? formatMeasure(context, per[0] ?? '') : calculation
  return { value: die ? `${total}d${die}` : String(total), isPhrase: false, suffix: ` (${note})` }
}

/** "2 Actions", or "Life equal to ½ of your Might". */
export function formatCountOf(context: FormatContext, expression: Expression, [singular, plural]: NounForms): string {
  const { value, isPhrase, suffix } = formatExpression(context, expression)
  return (isPhrase ? `${plural} equal to ${value}` : joinWords(value, value === '1' ? singular : plural)) + suffix
}
