// The conditions of use of a Profile, an Advantage or a Disadvantage, as its entry lists them.
import { USE_CHECK_NAMES } from '@shared/dbu/technique-parts/constants'
import type { UseCondition } from '@shared/dbu/technique-parts/entry'
import type { DbuReader } from '../context'
import type { PartEntry } from '../derive/techniques'
import { formatFailedTests } from '../effects/format/effect'

export const listUseConditions = ({ useConditions = [] }: PartEntry, rank: number): UseCondition[] =>
  useConditions.filter(({ minRank = 1, when, check }) => minRank <= rank && (when ?? check))

/** Completes "Usable only …". */
export const formatUseCondition = (reader: DbuReader, entry: PartEntry, { when, check }: UseCondition): string =>
  [when && formatFailedTests(reader, when, entry).slice('Only '.length), check && USE_CHECK_NAMES[check]]
    .filter(Boolean)
    .join(', and ')
