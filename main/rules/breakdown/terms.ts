import type { Breakdown, Term } from '@shared/breakdown'

export const createTerm = (label: string, amount: number, rule?: string): Term =>
  rule ? { label, amount, rule } : { label, amount }

export function sumTerms(terms: readonly Term[]): number {
  let total = 0
  for (const { amount, cancelled } of terms) if (!cancelled) total += amount
  return total
}

/** Drops terms of zero, except the first, which names the base value. */
export function createBreakdown(terms: readonly Term[]): Breakdown {
  const nonZeroTerms = terms.filter((each, index) => index === 0 || each.amount !== 0)
  return { total: sumTerms(nonZeroTerms), terms: nonZeroTerms }
}

export const addTerms = (breakdown: Breakdown, ...terms: Term[]): Breakdown =>
  createBreakdown([...breakdown.terms, ...terms])

/** Halving, doubling and limits become terms too, so that a total is always a plain sum. */
export const setTotal = (breakdown: Breakdown, label: string, total: number): Breakdown =>
  total === breakdown.total ? breakdown : addTerms(breakdown, createTerm(label, total - breakdown.total))

export const applyMultiplier = (breakdown: Breakdown, label: string, factor: number): Breakdown =>
  setTotal(breakdown, label, Math.floor(breakdown.total * factor))

export const applyMinimum = (breakdown: Breakdown, minimum: number, label?: string): Breakdown =>
  breakdown.total >= minimum ? breakdown : setTotal(breakdown, label ?? `Never below ${minimum}`, minimum)

export const applyMaximum = (breakdown: Breakdown, maximum: number): Breakdown =>
  breakdown.total <= maximum ? breakdown : setTotal(breakdown, `Never above ${maximum}`, maximum)
