// The fields of a Profile, an Advantage or a Disadvantage in words. Its effects have their own formatter.
import { formatArea, MAGNITUDE_NAMES } from '@shared/dbu/battlefield/area'
import { AREA_SHAPE_NAMES } from '@shared/dbu/effects/constants'
import type { EntryOf } from '@shared/dbu/entries'
import { AREA_ORIGIN_NAMES, getItemAtRank } from '@shared/dbu/technique-parts/constants'
import type { AreaChange } from '@shared/dbu/technique-parts/entry'
import { formatCount, formatNameList } from '@shared/text'
import type { DbuReader } from '../context'
import type { PartEntry } from '../derive/techniques'
import { formatUseCondition, listUseConditions } from '../technique-parts/use-conditions'

type Detail = string | false | undefined

const getEntryName = (reader: DbuReader, id: string): string => reader.findEntry(id)?.name ?? 'a deleted entry'

function listAreaChangeDetails(change: AreaChange, rank: number | undefined): Detail[] {
  const { shape, magnitude, origin, lengthPerRank, coversBattlefield } = change
  const subject = shape ? `Its ${AREA_SHAPE_NAMES[shape]}` : 'Its area'
  const length = rank ? getItemAtRank(lengthPerRank, rank) : lengthPerRank?.join(' / ')
  return [
    magnitude && `${subject} is ${MAGNITUDE_NAMES[magnitude]}, before other changes`,
    origin && `${subject} starts at ${AREA_ORIGIN_NAMES[origin]}`,
    length !== undefined && `${subject} ends after ${length} Squares`,
    coversBattlefield && `${subject} covers the whole battlefield`,
  ]
}

function listProfileDetails(reader: DbuReader, entry: EntryOf<'profile'>): Detail[] {
  const { area, isAreaFixed, perExtraAction: extra, kpByAddedProfile } = entry
  const origin = area?.isRemote ? ` that starts at ${AREA_ORIGIN_NAMES.square}` : ''
  const extraRanks = (extra?.advantageIds ?? []).map((id) => `a rank of ${getEntryName(reader, id)}`)
  const extraGains = extra && formatNameList([formatCount(extra.charges ?? 0, 'Energy Charge'), ...extraRanks])
  const extraCost = extra?.kpPerTier ? ` and ${extra.kpPerTier}(T) Ki` : ''
  const addedCosts = kpByAddedProfile?.map(({ from, kpPerTier }) => `${kpPerTier}(T) from ${from}(T)`)
  return [
    area && `A ${formatArea(area)}${origin}${isAreaFixed ? ', which nothing enlarges or reshapes' : ''}`,
    extra && `Up to ${formatCount(extra.maxActions, 'time')}, pay 1 more Action${extraCost} for ${extraGains}`,
    addedCosts && `Adds a second Profile. By that Profile’s own Ki cost, it costs ${addedCosts.join(', ')}`,
  ]
}

function listRankedDetails(reader: DbuReader, entry: EntryOf<'advantage' | 'disadvantage'>, rank?: number): Detail[] {
  const { doubledIds, refreshedCondition: refreshed } = entry
  const stacks = rank ? formatCount(rank, 'stack') : 'a stack for each rank'
  const recipient = refreshed?.isOnTarget ? 'A damaged target gains' : 'Afterwards you gain'
  return [
    doubledIds && `Doubles the bonus of one of ${formatNameList(doubledIds.map((id) => getEntryName(reader, id)))}`,
    refreshed &&
      `${recipient} ${getEntryName(reader, refreshed.id)} (${stacks}) for ${refreshed.turns ?? 1} more of your turns. Another use restarts that count`,
  ]
}

/** With `rank`, it lists only what holds at that rank. */
export function listPartDetails(reader: DbuReader, entry: PartEntry, rank?: number): string[] {
  const conditions = listUseConditions(entry, rank ?? Infinity).map((condition) => {
    const prefix = !rank && condition.minRank ? `From rank ${condition.minRank}, usable` : 'Usable'
    return `${prefix} only ${formatUseCondition(reader, entry, condition)}`
  })
  return [
    entry.summary,
    ...conditions,
    ...(entry.kind === 'profile' ? listProfileDetails(reader, entry) : listRankedDetails(reader, entry, rank)),
    ...(entry.areaChange ? listAreaChangeDetails(entry.areaChange, rank) : []),
  ].filter((detail): detail is string => Boolean(detail))
}
