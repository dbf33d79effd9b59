// The effects that Maneuvers leave on a character, and the Maneuvers that the test `has` finds.
import { CODED_MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { findEntry, type DbuReader } from '../context'
import type { EffectIndex } from '../effects/effect-index'
import type { EffectCollector } from './effect-collector'
import type { Loadout } from './loadout'
import { hasUngrantedAccess } from './maneuver-access'

/** A mark's effects belong to the character who placed it. */
export function addManeuverEffects(reader: DbuReader, collector: EffectCollector, { character }: Loadout): void {
  const { marks, holdingBack } = character.state
  const entries = [
    ...Object.keys(marks).map((markId) => findEntry(reader, 'resource', markId)),
    holdingBack > 0 ? findEntry(reader, 'maneuver', CODED_MANEUVER_IDS.holdingBack) : undefined,
  ]
  for (const entry of entries) if (entry) collector.addEntry({ entry }, { entry, label: entry.name })
}

/** Adds the built-in and the granted Maneuvers that the owner of `index` has to its scope. */
export function markManeuvers(reader: DbuReader, index: EffectIndex): void {
  const { entries } = index.scope
  for (const { adjustment } of index.listRules('grant'))
    if ('grant' in adjustment && findEntry(reader, 'maneuver', adjustment.grant)) entries.set(adjustment.grant, [])
  for (const maneuver of reader.library.listEntries('maneuver'))
    if (hasUngrantedAccess(index, maneuver)) entries.set(maneuver.id, [])
}

export const getManeuverFacts = ({ character: { state } }: Loadout): Record<'grappler' | 'grappled', boolean> => ({
  grappler: state.grapple?.role === 'grappler',
  grappled: state.grapple?.role === 'grappled',
})
