import { formatDeepPeriods, type DeepPeriod } from '@shared/bond-depth'
import type { BondDate } from '@shared/views'
import { formatDate } from '@renderer/ui/format'

export const formatBondDate = ({ session, encounter }: BondDate): string =>
  `${session ? `session ${session.number} (${formatDate(session.date)})` : 'before session 1'}${encounter ? `, in ${encounter}` : ''}`

interface DatedBond {
  began: BondDate
  ended?: BondDate | null
  deepPeriods?: DeepPeriod[]
}

/** Returns "since session 2" or, if the depth has changed, "held since session 2, deep since session 3". */
export function formatBondHistory(
  { began, ended, deepPeriods = [] }: DatedBond,
  startText: string = `${ended ? 'from' : 'since'} ${formatBondDate(began)}`,
): string {
  const depthText = formatDeepPeriods(deepPeriods, began.session?.number ?? 0, Boolean(ended))
  return depthText ? `held ${startText}, ${depthText}` : startText
}
