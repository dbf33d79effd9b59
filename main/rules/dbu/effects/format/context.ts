// What the formatter reads besides the effect, and the names of the entries that an effect refers to.
import { COUNTER_CONDITION_IDS } from '@shared/dbu/effects/constants'
import type { DbuEntry, EntryKind } from '@shared/dbu/entries'
import type { Scope } from '../evaluate'
import type { EffectSource } from '../owned-effect'

/** A campaign's reader satisfies this. */
export interface EntryLookup {
  findEntry(id: string): DbuEntry | undefined
  library: { has(id: string): boolean; listEntries(kind: EntryKind): readonly DbuEntry[] }
}

/** The character whose numbers the text shows. */
export interface EffectOwner {
  scope: Scope
  source: EffectSource
}

export interface FormatContext {
  lookup: EntryLookup
  /** The entry that has the effect. */
  entry?: DbuEntry
  owner?: EffectOwner
  /** What the text calls the other character, such as "the target". */
  otherName: string
  /** The effect has a cost, so nothing in it is called free. */
  hasCost: boolean
  /** Names the effect `entryId#localId` by what it does. */
  formatReference(effectId: string): string
}

/** The other character of a roll in which either side may be the attacker. */
export const GENERIC_OTHER_NAME = 'the other character'

export const findEntry = (
  { lookup, entry }: Pick<FormatContext, 'lookup' | 'entry'>,
  id: string,
): DbuEntry | undefined => (id === entry?.id ? entry : lookup.findEntry(id))

export const getEntryName = (context: FormatContext, id: string): string =>
  findEntry(context, id)?.name ?? 'a deleted entry'

const KIND_NOUNS: Partial<Record<EntryKind, string>> = {
  maneuver: 'Maneuver',
  profile: 'Profile',
  advantage: 'Advantage',
  disadvantage: 'Disadvantage',
  'weapon-category': 'Weapon Category',
  'weapon-quality': 'Weapon Quality',
}

/** "the Knockback Advantage", for the kinds whose names are ordinary words. */
export function formatEntryWithKind(context: Pick<FormatContext, 'lookup' | 'entry'>, id: string): string {
  const entry = findEntry(context, id)
  const noun = entry && KIND_NOUNS[entry.kind]
  if (noun && entry.name.endsWith(noun)) return entry.name
  return noun ? `the ${entry.name} ${noun}` : (entry?.name ?? 'a deleted entry')
}

export const isState = (entry: DbuEntry | undefined): boolean => entry?.kind === 'condition' && entry.isState === true

/** Returns true for a condition or a resource that has at most 1 stack. */
export function isSingleStack(entry: DbuEntry | undefined): boolean {
  if (entry?.kind === 'condition') return entry.maxStacks === 1
  const max = entry?.kind === 'resource' ? entry.maxStacks : undefined
  return max?.amount === 1 && !max.per && (max.scale ?? 'flat') === 'flat'
}

/** "a, b or c". */
export const joinList = (items: readonly string[], conjunction: 'and' | 'or' = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`

export const joinWords = (...words: (string | false | undefined)[]): string => words.filter(Boolean).join(' ')

/** Ends each sentence but the last with a full stop, unless it has one. */
export const joinSentences = (sentences: readonly string[]): string =>
  sentences.map((text, index) => (index < sentences.length - 1 && !/[.!?]$/.test(text) ? `${text}.` : text)).join(' ')

export const addArticle = (noun: string): string => `${/^(?!Uni)[AEIOU]/i.test(noun) ? 'an' : 'a'} ${noun}`

export const uncapitalizeText = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1)

/** A duration or a counter at the end of a merged clause would seem to apply to all of it. */
const MERGEABLE_CLAUSE =
  /^(regain|gain|lose|turns off|the attack gains|this Transformation (?:gains|loses)) (?!.* (until|for|equal) )/

/** Turns "regain 2 Life" and "regain 2 Ki" into "regain 2 Life and 2 Ki". */
export function mergeClauses(clauses: readonly string[]): string[] {
  const runs: { verb: string; objects: string[] }[] = []
  for (const clause of clauses) {
    const verb = MERGEABLE_CLAUSE.exec(clause)?.[0] ?? ''
    const previous = runs.at(-1)
    if (verb && previous?.verb === verb) previous.objects.push(clause.slice(verb.length))
    else runs.push({ verb, objects: [clause.slice(verb.length)] })
  }
  return runs.map(({ verb, objects }) => verb + joinList(objects))
}

const MIN_COLLAPSED_COUNT = 6

/** "any Combat Condition except Pinned", if that is shorter than the names of `ids`. */
export function collapseConditions(context: FormatContext, ids: readonly string[]): string | undefined {
  if (ids.length < MIN_COLLAPSED_COUNT) return undefined
  const areStates = isState(findEntry(context, ids[0] ?? ''))
  const candidates = context.lookup.library
    .listEntries('condition')
    .filter((entry) => isState(entry) === areStates && !COUNTER_CONDITION_IDS.includes(entry.id))
  const excludedNames = candidates.filter(({ id }) => !ids.includes(id)).map(({ name }) => name)
  const extraNames = ids
    .filter((id) => !candidates.some((entry) => entry.id === id))
    .map((id) => getEntryName(context, id))
  if (excludedNames.length + extraNames.length >= ids.length / 2) return undefined
  const group = joinWords(
    areStates ? 'any State' : 'any Combat Condition',
    excludedNames.length > 0 && `except ${joinList(excludedNames)}`,
  )
  return joinList([...extraNames, group], 'or')
}
