// Whether a bond is Deeply Suppressed, and the history of that.
import type { DeepPeriod } from '@shared/bond-depth'
import { editBondData, isOneSided, type DbuBond, type DbuDraft, type DbuReader } from '../context'

export function setDepth(draft: DbuDraft, bondId: string, deep: boolean): void {
  const { session } = draft.campaign
  editBondData(draft, bondId, (data) => {
    if (data.deep !== deep && session) (data.depthHistory ??= []).push({ deep: data.deep, untilSession: session })
    data.deep = deep
  })
}

/** A change dated before the bond began, or in a session of another campaign, counts as made at its start. */
export function listDeepPeriods(reader: DbuReader, bond: DbuBond): DeepPeriod[] {
  if (!isOneSided(bond)) return []
  const { began, data } = bond
  const firstSession = reader.getSessionNumber(began.session)
  const periods: DeepPeriod[] = []
  let from = firstSession
  for (const { deep, untilSession } of data.depthHistory ?? []) {
    const to = reader.getSessionNumber(untilSession)
    if (to < from) continue
    if (deep) periods.push({ from, to })
    from = to
  }
  return data.deep ? [...periods, { from, to: null }] : periods
}
