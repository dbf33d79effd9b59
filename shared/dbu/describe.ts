// Library entries and Lab requests in words.
import { formatNameList, formatSignedNumber } from '../text'
import type { Amount, Aspect, Requirement } from './entries'
import type { LabRequest } from './lab-request'
import type { TransformationView } from './views'
import { BOND_NAMES, METHOD_NAMES, STAT_NAMES, type Stat } from './constants'

const SUFFIXES = { flat: '', T: '(T)', bT: '(bT)', PL: ' per level' }

export const PARTIAL_ENTRY_NOTE = 'The rulebook has more effects, which the table applies.'

export const formatAmount = ({ amount, scale }: Amount): string => `${amount}${SUFFIXES[scale]}`

/** A free-form bonus, as "+1(T) Soak". */
export const formatBonus = ({ stat, amount, scale }: Amount & { stat: Stat }): string =>
  `${formatSignedNumber(amount)}${SUFFIXES[scale]} ${STAT_NAMES[stat]}`

type FindName = (id: string) => string | undefined

export const formatAspect = ({ id, name, level, of }: Aspect, findName: FindName): string =>
  `${(id && findName(id)) ?? name ?? 'Unknown Aspect'}${typeof level === 'number' ? ` ${level}` : ''}${of ? ` (${of.join(', ')})` : ''}`

export function formatRequirement({ kind, races = [], label }: Requirement, findName: FindName): string {
  if (kind === 'any') return 'Any race'
  const names = formatNameList(races.map((id) => findName(id) ?? 'an unknown race'))
  return kind === 'except' ? `Not for ${names}` : `${kind === 'only' ? names : label} only`
}

export const formatLabTitle = (request: LabRequest): string =>
  request.lab === 'take'
    ? BOND_NAMES[request.kind]
    : request.lab === 'fuse'
      ? `${METHOD_NAMES[request.method]} Fusion`
      : 'Unification'

export const formatRestriction = ({ barred, on }: TransformationView): string | null =>
  barred && `${on ? 'On, but against the rules' : 'Barred'}: ${barred}`

/** Such as " (5 TP; needs Wild Sense)". Empty for an option that has neither. */
export function formatChoiceTerms({ tp, prerequisites }: { tp?: number; prerequisites?: string }): string {
  const terms = [tp && `${String(tp).replace('-', '−')} TP`, prerequisites && `needs ${prerequisites}`].filter(Boolean)
  return terms.length > 0 ? ` (${terms.join('; ')})` : ''
}
