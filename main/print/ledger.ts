// The Ledger's rows for printing: the screen's filter and nesting, without its pagination.
import { sortBy } from 'es-toolkit'
import type { LedgerSubject } from '@shared/print'
import type { Bond } from '@shared/records'
import type { LedgerRow } from '@shared/views'
import { splitSearchWords } from '@shared/text'
import type { CampaignReader } from '../rules/engine/campaign-reader'
import { buildLedgerRow } from '../rules/common/ledger'
import type { Store } from '../store/store'

/**
 * The store only supplies candidate ids. Status, nesting and order come from `reader`, so that a bond that `reader` omits
 * affects none of them. A bond that cannot be read is passed to `onError` and omitted.
 */
export function listLedgerRows(
  store: Store,
  reader: CampaignReader,
  { show = 'all', search = '', bondKind }: LedgerSubject,
  onError: (error: unknown) => void,
): LedgerRow[] {
  const words = splitSearchWords(search)
  const isNested = words.length === 0 && !bondKind
  const ids = isNested
    ? store.rows.listIds('bonds')
    : store.lists.listBonds({ show: 'all', kind: bondKind, words, offset: 0, limit: -1 }).items

  const items = ids.flatMap((id): { bond: Bond; row: LedgerRow }[] => {
    try {
      const bond = reader.get('bonds', id)
      if (!bond || show === (bond.ended ? 'present' : 'past')) return []
      return [{ bond, row: buildLedgerRow(reader, bond, false) }]
    } catch (error) {
      onError(error)
      return []
    }
  })
  const rows = sortBy(items, [
    ({ bond }) => Number(Boolean(bond.ended)),
    ({ row }) => -(row.began.session?.number ?? 0),
    ({ bond }) => bond.holder,
    ({ bond }) => bond.order,
  ]).map(({ row }) => row)
  if (!isNested) return rows

  const rowsByHeldId = new Map(rows.filter(({ ended }) => !ended).map((row) => [row.held.id, row]))
  const getParent = ({ ended, holder }: LedgerRow): LedgerRow | undefined =>
    ended ? undefined : rowsByHeldId.get(holder.id)
  for (const row of rows) getParent(row)?.inner.push(row)
  return rows.filter((row) => !getParent(row))
}
