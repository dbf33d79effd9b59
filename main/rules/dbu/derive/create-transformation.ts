import type { TransformationPick } from '@shared/dbu/character'
import type { EntryOf } from '@shared/dbu/entries'
import { findEntry, type DbuReader } from '../context'
import { getLineage } from '../lineage'
import type { Transformation } from './base-stats'

export const createTransformation = (
  reader: DbuReader,
  entry: EntryOf<'transformation'>,
  pick: TransformationPick,
): Transformation => ({
  entry,
  pick,
  options: undefined,
  from: null,
  lineage: getLineage(reader, entry),
  aspects: (entry.aspects ?? []).map((aspect) => ({ aspect, entry: findEntry(reader, 'aspect', aspect.id) })),
  mastery: pick.mastery ?? 0,
  improvements: pick.improvement ? [pick.improvement] : [],
  removedAspects: ((pick.improvement || pick.mastery) && pick.removedAspects) || [],
})
