// The keys and values that these rules keep in `AttackData.choices`.
import type { AttackData } from '../attacks/tasks'

export const CHOICE_KEYS = {
  extraActions: 'extraActions',
  wagerPool: 'wagerPool',
  ascension: 'ascension',
  charge: 'charge',
  delayedArea: 'delayedArea',
} as const

/** A missing, negative or malformed value counts as 0. */
export const readCountChoice = ({ choices }: AttackData, key: string, max: number): number =>
  Math.min(max, Math.max(0, Math.trunc(Number(choices[key])) || 0))
