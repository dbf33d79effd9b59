// One test of a predicate, as a phrase that can be merged with its neighbours.
import { ALIGNMENTS, ATTRIBUTE_NAMES, THRESHOLDS } from '@shared/dbu/constants'
import {
  ATTACHED_KINDS,
  CHARACTER_FACT_NAMES,
  FACT_NAMES,
  type CharacterFact,
  type SituationFact,
} from '@shared/dbu/effects/constants'
import type { Test } from '@shared/dbu/effects/schema'
import { capitalizeText, formatCount } from '@shared/text'
import { formatSize } from './adjustment'
import {
  findEntry,
  formatEntryWithKind,
  getEntryName,
  isSingleStack,
  isState,
  joinList,
  type FormatContext,
} from './context'
import { findCountedNoun, formatExpression, formatMeasure } from './expression'
import { formatRolls } from './stat-names'

export type SimpleTest = Exclude<Test, { any: unknown } | { all: unknown } | { not: unknown } | { other: unknown }>

export interface Phrase {
  /**
   * What `text` is: the complement of "to be" or of "to have", a whole clause, an adverbial, or a word that describes
   * (`attackAdjective`) or names (`attackNoun`) the attack.
   */
  form: 'be' | 'have' | 'clause' | 'adverbial' | 'attackAdjective' | 'attackNoun'
  text: string
  isNegated: boolean
  /** It is about the other character. */
  isOther: boolean
}

export type Polarity = Pick<Phrase, 'isNegated' | 'isOther'>

const ATTACK_WORDS: Partial<Record<CharacterFact | SituationFact, Pick<Phrase, 'form' | 'text'>>> = {
  physical: { form: 'attackAdjective', text: 'Physical' },
  energy: { form: 'attackAdjective', text: 'Energy' },
  magic: { form: 'attackAdjective', text: 'Magic' },
  unarmed: { form: 'attackAdjective', text: 'Unarmed' },
  armed: { form: 'attackAdjective', text: 'Armed' },
  area: { form: 'attackAdjective', text: 'area' },
  favored: { form: 'attackAdjective', text: 'Favored Element' },
  basicAttack: { form: 'attackNoun', text: 'Basic Attack' },
  signature: { form: 'attackNoun', text: 'Signature Technique' },
  favoredTechnique: { form: 'attackNoun', text: 'Favored Technique' },
  copiedTechnique: { form: 'attackNoun', text: 'Copied Technique' },
  ultimate: { form: 'attackNoun', text: 'Ultimate' },
}
const RELATION_FACTS = ['ally', 'opponent', 'ownMinion', 'flanked']

const createClause = (subject: string, complement: string, { isNegated }: Polarity): Phrase => ({
  form: 'clause',
  text: `${subject} is ${isNegated ? 'not ' : ''}${complement}`,
  isNegated: false,
  isOther: false,
})

const getPossessive = ({ otherName }: FormatContext, { isOther }: Polarity): string =>
  isOther ? `${otherName}’s` : 'your'

function toFactPhrase(fact: CharacterFact | SituationFact, polarity: Polarity): Phrase {
  if (fact === 'mastered') return createClause('this Transformation', 'Mastered', polarity)
  if (fact === 'originalMastered') return createClause('the Form under it', 'Mastered', polarity)
  if (fact === 'primaryTrait') return createClause('this', 'a Primary trait', polarity)
  if (fact === 'evenRound') return createClause('the round number', 'even', polarity)
  if (RELATION_FACTS.includes(fact)) return { form: 'be', text: FACT_NAMES[fact], ...polarity, isOther: true }
  const form = fact in CHARACTER_FACT_NAMES ? 'be' : 'adverbial'
  return { form, text: FACT_NAMES[fact], ...ATTACK_WORDS[fact], ...polarity }
}

/** `min` and `max` are counts of Health Thresholds. */
function formatThresholds(min: number, max: number): string {
  const getName = (count: number): string => capitalizeText(THRESHOLDS[Math.min(count, THRESHOLDS.length) - 1] ?? '')
  if (max <= 0) return 'Healthy'
  if (max >= THRESHOLDS.length) return min > 0 ? `below ${getName(min)}` : 'at any Health Threshold'
  return min > 0 ? `between ${getName(min)} and ${getName(max + 1)}` : `above ${getName(max + 1)}`
}

function formatBounds(min: number | undefined, max: number | undefined, format: (bound: number) => string): string {
  if (min === undefined) return max === undefined ? 'any number of' : `at most ${format(max)}`
  if (max === undefined) return `at least ${format(min)}`
  return min === max ? `exactly ${format(min)}` : `${format(min)} to ${format(max)}`
}

const formatInteger = (value: number): string => (value < 0 ? `−${-value}` : String(value))

const DIFFERENCE_WORDS = {
  sizeDifference: { unit: ['Size Category', 'Size Categories'], less: 'smaller', more: 'larger' },
  tierDifference: { unit: ['Tier', 'Tiers'], less: 'lower in Tier', more: 'higher in Tier' },
} as const

/** The other character as compared with the owner. `min` and `max` bound the owner's lead. */
function formatDifference(value: keyof typeof DIFFERENCE_WORDS, min?: number, max?: number): string {
  const { unit, less, more } = DIFFERENCE_WORDS[value]
  const formatBound = (steps: number, near: string, far: string): string => {
    if (steps === 1) return `${near} than you`
    if (steps === 0) return `no ${far} than you`
    const count = formatCount(Math.abs(steps), unit[0], unit[1])
    return steps > 0
      ? `at least ${count} ${near.split(' ')[0]} than you`
      : `at most ${count} ${far.split(' ')[0]} than you`
  }
  return joinList([
    ...(min === undefined ? [] : [formatBound(min, less, more)]),
    ...(max === undefined ? [] : [formatBound(0 - max, more, less)]),
  ])
}

function toValuePhrase(
  context: FormatContext,
  { value, min, max }: Extract<Test, { value: unknown }>,
  polarity: Polarity,
): Phrase {
  const possessive = getPossessive(context, polarity)
  if (value === 'thresholds') return { form: 'be', text: formatThresholds(min ?? 0, max ?? Infinity), ...polarity }
  if (value === 'size')
    return createClause(`${possessive} Size`, formatBounds(min, max, formatSize).replace('exactly ', ''), polarity)
  if (value === 'baseSize')
    return createClause(`${possessive} base Size`, formatBounds(min, max, formatSize).replace('exactly ', ''), polarity)
  if (value === 'alignment') {
    const names = ALIGNMENTS.filter((_, index) => index - 2 >= (min ?? -2) && index - 2 <= (max ?? 2))
    return createClause(`${possessive} Z-Soul`, joinList(names, 'or'), polarity)
  }
  if (value === 'sizeDifference' || value === 'tierDifference')
    return { form: 'be', text: formatDifference(value, min, max), ...polarity, isOther: true }
  if (value === 'distance') {
    const text =
      min === undefined ? `within ${formatCount(max ?? 0, 'Square')}` : `${formatBounds(min, max, String)} Squares away`
    return { form: 'be', text, ...polarity, isOther: true }
  }
  const bounds = min === undefined && max === -1 ? 'below 0' : formatBounds(min, max, formatInteger)
  if (value === 'kiPercent') return createClause(`${possessive} Ki`, `${bounds}% of Max Ki`, polarity)
  if (value === 'category') {
    const format = (bound: number): string => ['Standard', 'Direct', 'Lethal'][bound] ?? formatInteger(bound)
    return createClause('the Damage Category', formatBounds(min, max, format), polarity)
  }
  const noun = findCountedNoun(context, value)
  if (!noun) return createClause(formatMeasure(context, value, possessive), bounds, polarity)
  const count = `${bounds} ${noun[(max ?? min) === 1 ? 0 : 1]}`
  if (value === 'squaresMoved') return { ...polarity, form: 'adverbial', text: `with ${count}` }
  if (value === 'charges' || value === 'targets') return { ...polarity, form: 'adverbial', text: `with ${count}` }
  if (value === 'stacks' && noun[0] === 'level')
    return { ...polarity, form: 'adverbial', text: max === undefined ? `from level ${min}` : `at level ${bounds}` }
  const isAbsent = max === 0 && (min ?? 0) <= 0
  const entry = findEntry(context, value)
  if (!isAbsent && !(min === 1 && max === undefined)) return { form: 'have', text: count, ...polarity }
  const presence = { ...polarity, isNegated: polarity.isNegated !== isAbsent }
  if (isState(entry)) return { form: 'be', text: `in the ${entry?.name} State`, ...presence }
  const isNamed = entry?.kind === 'condition' || isSingleStack(entry)
  if (entry && isNamed) return { form: 'have', text: entry.name, ...presence }
  return {
    ...presence,
    form: 'have',
    text: presence.isNegated ? `no ${noun[1]}` : `at least 1 ${noun[0]}`,
    isNegated: false,
  }
}

function toHasPhrase(
  context: FormatContext,
  { has, option }: Extract<Test, { has: unknown }>,
  polarity: Polarity,
): Phrase {
  const entry = findEntry(context, has)
  const name = getEntryName(context, has)
  if (option) {
    const choice = entry?.options?.flatMap(({ choices }) => choices).find(({ id }) => id === option)
    // An Aspect's options are the words after its name, and are not declared.
    const optionName = choice?.name ?? (entry?.kind === 'aspect' ? capitalizeText(option) : 'deleted')
    const text = `the ${optionName} option${has === context.entry?.id ? '' : ` of ${name}`}`
    return { form: 'have', text, ...polarity }
  }
  if (entry?.kind === 'battlefield') return { form: 'be', text: `in ${name}`, ...polarity }
  if (entry?.kind === 'maneuver') return { form: 'have', text: formatEntryWithKind(context, has), ...polarity }
  if (entry?.kind === 'race') return createClause(`${getPossessive(context, polarity)} race`, name, polarity)
  if (entry?.kind === 'transformation' && entry.type !== 'manifested-power')
    return { form: 'be', text: `in ${name}`, ...polarity }
  return { form: 'have', text: entry?.kind === 'aspect' ? `the ${name} Aspect` : name, ...polarity }
}

export function toPhrase(context: FormatContext, test: SimpleTest, polarity: Polarity): Phrase {
  if ('is' in test) return toFactPhrase(test.is, polarity)
  if ('value' in test) return toValuePhrase(context, test, polarity)
  if ('compare' in test) {
    const { value, suffix } = formatExpression({ ...context, owner: undefined }, test.atLeast)
    const measure = formatMeasure(context, test.compare, getPossessive(context, polarity))
    return createClause(
      measure,
      `${polarity.isNegated ? 'less than' : 'at least'} ${test.margin ? `${test.margin} more than ` : ''}${value}${suffix}`,
      {
        ...polarity,
        isNegated: false,
      },
    )
  }
  if ('has' in test) return toHasPhrase(context, test, polarity)
  if ('highest' in test) {
    const names = joinList(
      test.highest.map((attribute) => ATTRIBUTE_NAMES[attribute]),
      'or',
    )
    return createClause(`${getPossessive(context, polarity)} highest Score`, names, polarity)
  }
  if ('toggle' in test) {
    const name = context.entry?.toggles?.find(({ id }) => id === test.toggle)?.name
    return createClause(name ? `“${name}”` : 'a deleted switch', polarity.isNegated ? 'off' : 'on', {
      ...polarity,
      isNegated: false,
    })
  }
  if ('marked' in test)
    return { ...polarity, form: 'be', text: `marked as “${getEntryName(context, test.marked)}”`, isOther: true }
  if ('roll' in test) return { form: 'adverbial', text: `on ${formatRolls(test.roll)}`, ...polarity }
  if ('effect' in test) return { form: 'adverbial', text: `for ${context.formatReference(test.effect)}`, ...polarity }
  const name = getEntryName(context, test.subject)
  const subjectKind = findEntry(context, test.subject)?.kind
  const isAttachment = ATTACHED_KINDS.some((kind) => kind === subjectKind)
  return subjectKind === 'profile'
    ? { form: 'attackAdjective', text: name, ...polarity }
    : {
        form: 'adverbial',
        text: `${isAttachment ? 'with' : 'for'} ${formatEntryWithKind(context, test.subject)}`,
        ...polarity,
      }
}
