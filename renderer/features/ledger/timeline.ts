// What the timelines on screen and on paper share.
import { formatSessionNumber } from '@shared/bond-depth'
import type { LedgerRow } from '@shared/views'
import { formatBondHistory } from './format-bond-date'

/** Both ends are play session numbers, and inclusive. */
export interface SessionRange {
  first: number
  last: number
}

export const flattenRows = (rows: LedgerRow[]): LedgerRow[] => rows.flatMap((row) => [row, ...flattenRows(row.inner)])

export const getHeldRange = ({ began, ended }: LedgerRow, sessionCount: number): SessionRange => ({
  first: began.session?.number ?? 0,
  last: ended ? (ended.session?.number ?? 0) : sessionCount,
})

export const listDeepRanges = (row: LedgerRow, sessionCount: number): SessionRange[] =>
  (row.deepPeriods ?? []).map(({ from, to }) => ({ first: from, last: to ?? getHeldRange(row, sessionCount).last }))

export function formatTimelineDates(row: LedgerRow, sessionCount: number): string {
  const { first, last } = getHeldRange(row, sessionCount)
  const heldText = row.ended
    ? `from ${formatSessionNumber(first)} to ${formatSessionNumber(last)}`
    : `since ${formatSessionNumber(first)}`
  return formatBondHistory(row, heldText)
}

export const formatTimelineStatus = ({ hidden, ended, badges, kindLabel }: LedgerRow): string =>
  `${hidden ? 'Secret · ' : ''}${ended?.cause ?? badges[0]?.label ?? kindLabel}`
