import type { StoredRecord } from '../upgrader'
import { clampField } from './utils'

export function upgradeDbuBond(bond: StoredRecord): void {
  // Version 1 gave every bond the fields of a One-Sided Fusion.
  if (bond.kind === 'fusion' || bond.kind === 'unification') bond.data = {}
  const { data } = bond
  clampField(data, 'struggling')
  // Version 1 kept only the last session in which the bond became deep, and not when that ended.
  const untilSession = data.deepSince
  if (untilSession)
    data.depthHistory = [{ deep: false, untilSession }, ...(data.deep ? [] : [{ deep: true, untilSession }])]
  delete data.deepSince
}
