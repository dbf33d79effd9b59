// A predicate in words. Neighbouring tests of one form share their leading words.
import { partition, uniq } from 'es-toolkit'
import type { Predicate, Test } from '@shared/dbu/effects/schema'
import { addArticle, collapseConditions, GENERIC_OTHER_NAME, joinList, joinWords, type FormatContext } from './context'
import { toPhrase, type Phrase, type Polarity } from './test-phrase'

export interface PredicateStyle {
  /** "while" for a passive effect, and "if" for a triggered one. */
  conjunction: 'while' | 'if'
  /** What precedes "a Physical attack". */
  attackPreposition: string
}

/** A phrase, or a nested list that is already in words. */
type Item = Phrase | string

const isAttackWord = ({ form }: Phrase): boolean => form === 'attackAdjective' || form === 'attackNoun'

/** Returns true if `phrase` has a subject, and so follows "while" or "if". */
const isClause = ({ otherName }: FormatContext, { conjunction }: PredicateStyle, { form, isOther }: Phrase): boolean =>
  form === 'clause' ||
  (form !== 'adverbial' && !(isOther && conjunction === 'while' && otherName === GENERIC_OTHER_NAME))

/** The words that precede the text of `phrase`, such as "you do not have". */
function getLead(context: FormatContext, style: PredicateStyle, phrase: Phrase): string {
  const { form, isNegated, isOther } = phrase
  if (form === 'clause') return ''
  if (form === 'adverbial') return isNegated ? 'except' : ''
  if (!isOther)
    return form === 'have' ? `you ${isNegated ? 'do not have' : 'have'}` : `you are${isNegated ? ' not' : ''}`
  const subject = isClause(context, style, phrase) ? context.otherName : 'against anyone who'
  return `${subject} ${form === 'have' ? (isNegated ? 'does not have' : 'has') : isNegated ? 'is not' : 'is'}`
}

/** Joins `texts`, and writes the first and last words that they all share once: "in the Raging or Superior State". */
function mergeTexts(texts: string[], conjunction: 'and' | 'or'): string {
  const [, head = '', tail = ''] =
    /^((?:in|at) the |on an? |for |while using )?.*?( State| line)?$/.exec(texts[0] ?? '') ?? []
  if (texts.length < 2 || !texts.every((text) => text.startsWith(head) && text.endsWith(tail)))
    return joinList(texts, conjunction)
  const cores = texts.map((text) => text.slice(head.length, text.length - tail.length))
  return head + joinList(cores, conjunction) + tail + (tail && conjunction === 'and' ? 's' : '')
}

/** "an Unarmed Physical attack" for all of `words`, and "a Physical or Energy attack" for any. */
function formatAttack(words: Phrase[], conjunction: 'and' | 'or'): string {
  const listTexts = (form: Phrase['form']): string[] =>
    words.filter((word) => word.form === form).map(({ text }) => text)
  const [adjectives, nouns] = [listTexts('attackAdjective'), listTexts('attackNoun')]
  if (conjunction === 'and') {
    const ordered = partition(adjectives, (text) => text === 'Unarmed').flat()
    return addArticle(joinWords(...ordered, nouns.toSorted().reverse().join(' ') || 'attack'))
  }
  return joinList(
    [...(adjectives.length > 0 ? [`${joinList(adjectives, 'or')} attack`] : []), ...nouns].map(addArticle),
    'or',
  )
}

function formatAttackWords(
  { attackPreposition }: PredicateStyle,
  words: Phrase[],
  conjunction: 'and' | 'or',
): string[] {
  const [excluded, required] = partition(words, ({ isNegated }) => isNegated)
  const requiredText = required.length > 0 ? [`${attackPreposition} ${formatAttack(required, conjunction)}`] : []
  if (excluded.length === 0) return requiredText
  // "Not A and not B" is "other than A or B".
  const excludedText = `other than ${formatAttack(excluded, conjunction === 'and' ? 'or' : 'and')}`
  const isContinued = required.length > 0 && conjunction === 'and'
  return [...requiredText, isContinued ? excludedText : `${attackPreposition} an attack ${excludedText}`]
}

/** One text for each lead. */
function formatPhrases(
  context: FormatContext,
  style: PredicateStyle,
  phrases: Phrase[],
  conjunction: 'and' | 'or',
): string[] {
  return [...Map.groupBy(phrases, (phrase) => getLead(context, style, phrase))].flatMap(([lead, group]) => {
    const texts = uniq(group.map(({ text }) => text))
    if (group[0]?.isNegated) {
      if (conjunction === 'or') return texts.map((text) => `${lead} ${text}`)
      const merged = mergeTexts(texts, 'or')
      // Without shared words, "not A or B" is ambiguous.
      const isAmbiguous = lead.endsWith(' not') && merged === joinList(texts, 'or')
      return `${lead} ${isAmbiguous ? texts.join(' and not ') : merged}`
    }
    if (group[0]?.form === 'adverbial' && conjunction === 'and') return texts.join(', ')
    return joinWords(lead, mergeTexts(texts, conjunction))
  })
}

/** Turns "against anyone who is an Opponent against anyone who has Power" into "against an Opponent who has Power". */
const mergeRelativeClauses = (text: string): string =>
  text
    .replace(
      /against anyone who is (an (?:Opponent|Ally))( and| against anyone who)?/,
      (_, noun: string, next?: string) =>
        next ? `against ${noun} who${next === ' and' ? ' is' : ''}` : `against ${noun}`,
    )
    .replace(/(?<=against .*) against anyone who/g, ' and')

function formatItems(context: FormatContext, style: PredicateStyle, items: Item[], conjunction: 'and' | 'or'): string {
  const [attackWords, phrases] = partition(
    items.filter((item) => typeof item !== 'string'),
    isAttackWord,
  )
  const [clauses, adverbials] = partition(phrases, (phrase) => isClause(context, style, phrase))
  const [exceptions, qualifiers] = partition(formatPhrases(context, style, adverbials, conjunction), (text) =>
    text.startsWith('except'),
  )
  const clauseText = formatPhrases(context, style, clauses, conjunction).join(` ${conjunction} `)
  const conditions = clauseText ? [`${style.conjunction} ${clauseText}`.replace(/^while you are /, 'while ')] : []
  const attackTexts = formatAttackWords(style, attackWords, conjunction)
  const nested = items.filter((item) => typeof item === 'string')
  if (conjunction === 'or')
    return [...attackTexts, ...qualifiers, ...exceptions, ...conditions, ...nested].join(
      nested.length > 0 ? ', or ' : ' or ',
    )
  const [nestedConditions, nestedQualifiers] = partition(
    nested,
    (text) => text.startsWith(`${style.conjunction} `) && !text.startsWith('while using'),
  )
  return [
    mergeRelativeClauses(joinWords(...attackTexts, ...qualifiers, ...nestedQualifiers)),
    ...exceptions,
    [...conditions, ...nestedConditions].join(', and '),
  ]
    .filter(Boolean)
    .join(', ')
}

/** The id of the condition or resource, if `test` holds for any number of its stacks. */
const findPresentId = (test: Test): string[] =>
  'value' in test && test.value.includes(':') && test.min === 1 && test.max === undefined ? [test.value] : []

function toItems(
  context: FormatContext,
  style: PredicateStyle,
  test: Test,
  polarity: Polarity,
  outerConjunction: 'and' | 'or',
): Item[] {
  if ('not' in test)
    return toItems(context, style, test.not, { ...polarity, isNegated: !polarity.isNegated }, outerConjunction)
  if ('other' in test) return toItems(context, style, test.other, { ...polarity, isOther: true }, outerConjunction)
  if (!('any' in test || 'all' in test)) return [toPhrase(context, test, polarity)]
  const tests = 'any' in test ? test.any : test.all
  // De Morgan's laws move a negation inside.
  const conjunction = 'any' in test !== polarity.isNegated ? 'or' : 'and'
  const collapsed = 'any' in test && collapseConditions(context, tests.flatMap(findPresentId))
  const items = tests
    .filter((inner) => !collapsed || findPresentId(inner).length === 0)
    .flatMap((inner) => toItems(context, style, inner, polarity, conjunction))
  if (collapsed) {
    const isState = collapsed.startsWith('any State')
    items.unshift({ form: isState ? 'be' : 'have', text: isState ? `in ${collapsed}` : collapsed, ...polarity })
  }
  if (conjunction === outerConjunction || items.length === 1) return items
  const adjectives = items.flatMap((item) =>
    typeof item !== 'string' && item.form === 'attackAdjective' && !item.isNegated ? item.text : [],
  )
  if (conjunction === 'or' && adjectives.length === items.length)
    return [{ form: 'attackAdjective', text: joinList(adjectives, 'or'), isNegated: false, isOther: false }]
  return [formatItems(context, style, items, conjunction)]
}

/** Returns true if `text` starts with `preposition` and an attack, as "with a Physical attack" does. */
export const startsWithAttack = (text: string, preposition: string): boolean =>
  text.startsWith(`${preposition} `) && /^\w+ an? (?!adjacent)/.test(text)

export const formatPredicate = (
  context: FormatContext,
  style: PredicateStyle,
  predicate: Predicate,
  isOther: boolean = false,
): string =>
  formatItems(
    context,
    style,
    predicate.flatMap((test) => toItems(context, style, test, { isNegated: false, isOther }, 'and')),
    'and',
  )

const isFact = (test: Test, fact: string): boolean => 'is' in test && test.is === fact

/** The predicate of a passive effect or of a timed adjustment. "When attacking" merges into "with a Physical attack". */
export function formatPassivePredicate(context: FormatContext, predicate: Predicate, isOther: boolean = false): string {
  const role = (['attacking', 'attacked'] as const).find((fact) => predicate.some((test) => isFact(test, fact)))
  const genericContext = { ...context, otherName: isOther ? context.otherName : GENERIC_OTHER_NAME }
  if (!role)
    return formatPredicate(genericContext, { conjunction: 'while', attackPreposition: 'for' }, predicate, isOther)
  const style = { conjunction: 'while', attackPreposition: role === 'attacking' ? 'with' : 'against' } as const
  const roleContext = { ...context, otherName: role === 'attacking' ? 'the target' : 'the attacker' }
  const text = formatPredicate(
    roleContext,
    style,
    predicate.filter((test) => !isFact(test, role)),
    isOther,
  )
  if (startsWithAttack(text, style.attackPreposition)) return text
  return `when ${role}${/^(while|except) /.test(text) ? ',' : ''} ${text}`.trimEnd()
}
