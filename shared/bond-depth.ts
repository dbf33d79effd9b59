// When a bond was deep, in play session numbers. Session 0 is the time before session 1.

/** The bond became deep in session `from`, and stopped being deep in session `to`; null if it never stopped. */
export interface DeepPeriod {
  from: number
  to: number | null
}

export const formatSessionNumber = (session: number): string =>
  session > 0 ? `session ${session}` : 'before session 1'

/** Returns the period that was open when session number `session` ended. */
export const findDeepPeriod = (periods: readonly DeepPeriod[], session: number): DeepPeriod | undefined =>
  periods.find(({ from, to }) => from <= session && (to === null || to > session))

/** Returns '' if the depth is the same in every session from `firstSession` on. */
export function formatDeepPeriods(periods: readonly DeepPeriod[], firstSession: number, hasEnded: boolean): string {
  if (periods.every(({ from, to }) => from === firstSession && to === null)) return ''
  const formatPeriod = ({ from, to }: DeepPeriod): string => {
    if (to === null) return `deep ${hasEnded ? 'from' : 'since'} ${formatSessionNumber(from)}`
    return from === to
      ? `deep for part of ${formatSessionNumber(from)}`
      : `deep from ${formatSessionNumber(from)} to ${formatSessionNumber(to)}`
  }
  return [...new Set(periods.map(formatPeriod))].join(', ')
}
