import { deburr, once } from 'es-toolkit'

export const capitalizeText = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export const formatSignedNumber = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`)

export const formatCount = (amount: number, singular: string, plural: string = `${singular}s`): string =>
  `${amount} ${amount === 1 ? singular : plural}`

// Created on first use, since it loads locale data.
const getListFormat = once(() => new Intl.ListFormat('en-GB'))

export const formatNameList = (names: readonly string[]): string =>
  names.length < 2 ? names.join('') : getListFormat().format(names)

/** Never rounds a real chance to "0%" or "100%". */
export function formatPercent(chance: number): string {
  if (chance <= 0) return '0%'
  // A sum of chances that cover every outcome can fall short of 1 by rounding.
  if (chance >= 1 - 1e-12) return '100%'
  if (chance < 0.0005) return '<0.1%'
  return chance >= 0.9995 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`
}

/** Marks that searchers omit: accents, Hebrew and Arabic vowel points, and invisible characters. */
const IGNORED_IN_SEARCH = /[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\p{Default_Ignorable_Code_Point}]/gu
const KATAKANA_OFFSET = 0x60

/** The form in which text is compared for search: no case, accents, ligatures, kana type or curly apostrophes. */
export function normalizeForSearch(text: string): string {
  if (!/[^ -~\n]/.test(text)) return text.toLowerCase()
  return deburr(text.normalize('NFKD').toLowerCase().replace(IGNORED_IN_SEARCH, ''))
    .replace(/[‘’ʼ]/g, "'")
    .replaceAll('ς', 'σ')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
}

export const splitSearchWords = (text: string): string[] => normalizeForSearch(text).split(/\s+/).filter(Boolean)

/** "2d10 + 1d4" for [10, 10, 4]. */
export const formatDice = (dice: readonly number[]): string =>
  [...Map.groupBy(dice, (sides) => sides)].map(([sides, group]) => `${group.length}d${sides}`).join(' + ')

export const getKeys = <T extends object>(names: T): (keyof T & string)[] => Object.keys(names) as (keyof T & string)[]

/** The entries of a table of names, as options for a field. */
export const createOptions = <Key extends string>(names: Record<Key, string>): { value: Key; label: string }[] =>
  getKeys(names).map((value) => ({ value, label: names[value] }))

export const matchesSearch = (text: string, search: string): boolean =>
  splitSearchWords(search).every((word) => normalizeForSearch(text).includes(word))

/** Lower is better: the whole name, its start, a phrase in it, its words in any order, then `extraText`. */
function getMatchRank(name: string, extraText: string, search: string): number {
  const [foldedName, phrase] = [splitSearchWords(name).join(' '), splitSearchWords(search).join(' ')]
  if (foldedName.startsWith(phrase)) return foldedName === phrase ? 0 : 1
  if (foldedName.includes(phrase)) return 2
  if (matchesSearch(name, search)) return 3
  return matchesSearch(`${name} ${extraText}`, search) ? 4 : -1
}

/** The items that match `search`, best first. Equal matches keep their order. */
export function rankMatches<T>(
  items: readonly T[],
  search: string,
  getName: (item: T) => string,
  getExtraText: (item: T) => string = () => '',
): T[] {
  if (splitSearchWords(search).length === 0) return [...items]
  return items
    .map((item) => ({ item, rank: getMatchRank(getName(item), getExtraText(item), search) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item)
}

/** Tags that differ only in case are one tag. */
export const toTagKey = (tag: string): string => tag.normalize('NFKC').trim().toUpperCase().toLowerCase()

/** Joiners stay between non-ASCII characters, where they shape emoji and Persian or Indic words. */
export const removeInvisibleCharacters = (text: string): string =>
  text.replace(/[\u00ad\u200b\u2060\ufeff]|(?<![^ -~])[\u200c-\u200f]+|[\u200c-\u200f]+(?![^ -~])/g, '')
