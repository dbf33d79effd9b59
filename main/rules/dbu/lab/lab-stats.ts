// Reads the numbers that the Lab compares.
import type { Breakdown } from '@shared/breakdown'
import { ATTRIBUTES, FOUNDATIONS, SAVES } from '@shared/dbu/constants'
import { LAB_STAT_NAMES, type LabStat, type PickValue } from '@shared/dbu/lab'
import type { DerivedStats } from '@shared/dbu/views'
import { getKeys } from '@shared/text'

export const LAB_STATS = getKeys(LAB_STAT_NAMES)

const createReaders = <Prefix extends string, Key extends string>(
  prefix: Prefix,
  keys: readonly Key[],
  read: (stats: DerivedStats) => Record<Key, Breakdown>,
) =>
  Object.fromEntries(keys.map((key) => [`${prefix}.${key}`, (stats: DerivedStats) => read(stats)[key]])) as Record<
    `${Prefix}.${Key}`,
    (stats: DerivedStats) => Breakdown
  >

const NESTED_READERS = {
  ...createReaders('mod', ATTRIBUTES, (stats) => stats.modifiers),
  ...createReaders('wound', FOUNDATIONS, (stats) => stats.wounds),
  ...createReaders('save', SAVES, (stats) => stats.saves),
}
const isNested = (stat: LabStat): stat is keyof typeof NESTED_READERS => stat in NESTED_READERS

export const readLabStat = (stats: DerivedStats, stat: LabStat): Breakdown =>
  isNested(stat) ? NESTED_READERS[stat](stats) : stats[stat]

export const listDeltas = (before: DerivedStats, after: DerivedStats): PickValue['changes'] =>
  LAB_STATS.flatMap((stat) => {
    const delta = readLabStat(after, stat).total - readLabStat(before, stat).total
    return delta === 0 ? [] : { label: LAB_STAT_NAMES[stat], delta }
  })
