// The one formatter: an effect as a sentence, in general or with its owner's numbers.
import type { Automation } from '@shared/dbu/effects/constants'
import { toEffectId, type Effect, type Expression, type Operation, type Predicate } from '@shared/dbu/effects/schema'
import { splitEffectId } from '@shared/dbu/effects/references'
import { listExpressions } from '@shared/dbu/effects/traverse'
import { listAllEffects, type DbuEntry } from '@shared/dbu/entries'
import { capitalizeText } from '@shared/text'
import type { EffectIndex } from '../effect-index'
import { readQuantity, readScale } from '../evaluate'
import type { OwnedEffect } from '../owned-effect'
import { formatAdjustments, formatLimit } from './adjustment'
import {
  findEntry,
  GENERIC_OTHER_NAME,
  joinList,
  joinSentences,
  joinWords,
  type EffectOwner,
  type EntryLookup,
  type FormatContext,
} from './context'
import { formatCountOf, isConstant } from './expression'
import * as operations from './operation'
import { formatPassivePredicate } from './predicate'
import { formatEachRecipient, formatRecipients, formatTrigger, getOtherName } from './trigger'

export function getAutomation({ manualText, on, adjust, shownWith }: Effect): Automation {
  if (!manualText) return 'automated'
  return (on ?? adjust ?? shownWith) ? 'assisted' : 'manual'
}

function formatChanges(context: FormatContext, { do: list = [], adjust = [], on, affects }: Effect): string {
  const parts = [operations.formatOperations(context, list), formatAdjustments(context, adjust)]
  // After "if you win", an adjustment would seem to depend on the result.
  const text = (operations.hasResults(list.at(-1)) ? parts.reverse() : parts).flat().join('; ')
  if (!on || !affects) return text
  return text && `${text} (${formatEachRecipient(affects)})`
}

/** A quoted effect only names the entries that it refers to, so that references cannot recurse. */
function formatReference(
  lookup: EntryLookup,
  entry: DbuEntry | undefined,
  effectId: string,
  isQuoted: boolean,
): string {
  const { entryId, localId } = splitEffectId(effectId)
  const referent = findEntry({ lookup, entry }, entryId)
  if (!referent) return 'an effect of a deleted entry'
  const effect = listAllEffects(referent).find(({ id }) => id === localId)
  if (!effect || isQuoted) return `an effect of ${referent.name}`
  const context = createContext(lookup, referent, undefined, effect, true)
  const fullText = formatChanges(context, effect) || (effect.manualText ?? '').replace(/\.$/, '')
  const [firstClause = ''] = fullText.split(/[.;:] |,? until /)
  const summary = `${capitalizeText(firstClause)}${firstClause === fullText ? '' : '…'}`
  return `${referent === entry ? 'the effect' : `the ${referent.name} effect`} “${summary}”`
}

function createContext(
  lookup: EntryLookup,
  entry: DbuEntry | undefined,
  owner?: EffectOwner,
  effect?: Effect,
  isQuoted: boolean = false,
): FormatContext {
  return {
    lookup,
    entry,
    owner,
    otherName: effect ? getOtherName(effect) : GENERIC_OTHER_NAME,
    hasCost: effect?.cost !== undefined,
    formatReference: (effectId) => formatReference(lookup, entry, effectId, isQuoted),
  }
}

function formatHeader(context: FormatContext, effect: Effect): string {
  const { on, when, limit, cost, automatic, affects, usesAbility } = effect
  if (!on)
    return [when && formatPassivePredicate(context, when), affects && formatRecipients(affects)]
      .filter(Boolean)
      .join(', ')
  const isButton = on.every((event) => event === 'activate')
  const isOptional = !automatic && !on.includes('activate')
  const frequency = (limit && formatLimit(limit)) || (isButton && (usesAbility ? 'use it' : 'at will'))
  if (usesAbility) {
    const payment = cost && `paying ${operations.formatCosts(context, cost)}`
    return [isButton ? frequency : '', formatTrigger(context, effect), !isButton && 'you can use it', payment]
      .filter(Boolean)
      .join(', ')
  }
  const payment = cost && `${isOptional ? 'you may ' : ''}pay ${operations.formatCosts(context, cost)}`
  const header = [frequency, formatTrigger(context, effect), payment].filter(Boolean).join(', ')
  return isOptional && !cost ? `${header} (optional)` : header
}

function formatSentence(context: FormatContext, effect: Effect): string {
  const { manualText, permanent, limit } = effect
  // A change to the Transformation's own Aspects reads the same whether it is on or off.
  const isAspectChange = !manualText && effect.adjust?.every((part) => 'aspect' in part)
  const header = [
    permanent && !isAspectChange && 'even while this Transformation is off',
    formatHeader(context, effect),
  ]
    .filter(Boolean)
    .join(', ')
  const changes = formatChanges(context, effect)
  const sharing =
    limit?.sharedWith &&
    `Shares its uses with ${context.formatReference(toEffectId(context.entry?.id ?? '', limit.sharedWith))}.`
  const body = joinSentences([changes, manualText ?? '', sharing ?? ''].filter(Boolean)) || 'no effect'
  if (header) return `${capitalizeText(header)}: ${body}`
  // The author's text keeps its own capitalization.
  return changes || !manualText ? capitalizeText(body) : body
}

const MAX_CACHED_TEXTS = 32

interface TextCache {
  /** The expressions whose values differ between characters. */
  expressions: Expression[]
  /** By the values that those expressions read. The general text is under the empty key. */
  texts: Map<string, string>
}

/** For built-in effects and plain bonuses only: the entries that homebrew refers to can be renamed. */
const textCaches = new WeakMap<Effect, TextCache>()

/** Returns true if `effect` is a passive that names no entry. */
const isPlainBonus = ({ on, when, limit, adjust = [], do: list }: Effect): boolean =>
  !(on ?? when ?? limit ?? list) &&
  adjust.every(
    (part) =>
      'stats' in part && 'amount' in part && !part.times && (part.per ?? []).every((quantity) => quantity === 'stacks'),
  )

function findTextCache(lookup: EntryLookup, effect: Effect, entry: DbuEntry | undefined): TextCache | undefined {
  const cached = textCaches.get(effect)
  if (cached || !entry) return cached
  const isBuiltIn = lookup.library.has(entry.id) && listAllEffects(entry).includes(effect)
  if (!isBuiltIn && !isPlainBonus(effect)) return undefined
  const cache = { expressions: listExpressions(effect).filter((each) => !isConstant(each)), texts: new Map() }
  textCaches.set(effect, cache)
  return cache
}

function createCacheKey({ expressions }: TextCache, owner: EffectOwner | undefined): string {
  if (!owner || expressions.length === 0) return ''
  const { scope, source } = owner
  let key = `${readScale(scope, 'T')} ${readScale(scope, 'bT')}`
  for (const { scale, max, per = [], times } of expressions) {
    key += ` ${readScale(scope, scale)} ${readScale(scope, max?.scale)}`
    for (const quantity of times ? [...per, times] : per) key += ` ${readQuantity(scope, source, quantity)}`
  }
  return key
}

function formatWithCache(lookup: EntryLookup, effect: Effect, entry?: DbuEntry, owner?: EffectOwner): string {
  const cache = owner?.scope.situation ? undefined : findTextCache(lookup, effect, entry)
  const key = cache ? createCacheKey(cache, owner) : ''
  const cachedText = cache?.texts.get(key)
  if (cachedText !== undefined) return cachedText
  const text = formatSentence(createContext(lookup, entry, owner, effect), effect)
  if (cache?.texts.size === MAX_CACHED_TEXTS) cache.texts.clear()
  cache?.texts.set(key, text)
  return text
}

/** `entry` has the effect. With `owner`, the text has that character's numbers. */
export function formatEffect(lookup: EntryLookup, effect: Effect, entry?: DbuEntry, owner?: EffectOwner): string {
  const text = formatWithCache(lookup, effect, entry, owner)
  // A sheet is short of width, and says separately whether the test holds.
  return owner && text.startsWith('While below ') ? capitalizeText(text.slice('While '.length)) : text
}

export const formatOwnedEffect = (
  lookup: EntryLookup,
  { effects: { scope } }: { effects: EffectIndex },
  { effect, source, limit }: OwnedEffect,
): string => formatEffect(lookup, limit ? { ...effect, limit } : effect, source.entry, { scope, source })

/** The cost and the result, without the event, tests and limits, which an offer has already met. */
export function formatOffer(
  lookup: EntryLookup,
  { effects: { scope } }: { effects: EffectIndex },
  { effect, source }: OwnedEffect,
): string {
  const context = createContext(lookup, source.entry, { scope, source }, effect)
  const changes = formatChanges(context, effect)
  const body = joinSentences([changes, effect.manualText ?? ''].filter(Boolean))
  if (effect.cost) return `Pay ${operations.formatCosts(context, effect.cost)}: ${body}`
  return changes ? capitalizeText(body) : body
}

export const formatOperations = (
  lookup: EntryLookup,
  list: readonly Operation[],
  entry?: DbuEntry,
  owner?: EffectOwner,
): string => capitalizeText(joinList(operations.formatOperations(createContext(lookup, entry, owner), list)))

export const formatMaxStacks = (lookup: EntryLookup, maxStacks: Expression, entry: DbuEntry): string =>
  formatCountOf(createContext(lookup, entry), maxStacks, ['stack', 'stacks'])

/** "Only while below Injured", for the tests of an effect of `entry` that fail. */
export const formatFailedTests = (lookup: EntryLookup, tests: Predicate, entry?: DbuEntry): string =>
  joinWords('Only', formatPassivePredicate(createContext(lookup, entry), tests))
