// The values that effects can read before any phase of derivation.
import { findEntry, type DbuReader } from '../context'
import type { Scope } from '../effects/evaluate'
import { isCharging } from './energy-charges'
import { getGearFacts } from './gear-effects'
import { getManeuverFacts } from './maneuver-effects'
import { getRoleFacts } from './role-effects'
import type { Loadout } from './loadout'
import { isForm } from './transformations'
import { listWeaponsInUse } from './weapons'
import { countStepsAboveMedium } from './size'

/** A resource with parts counts as their sum. */
function addResourceValues(reader: DbuReader, resources: Record<string, number>, values: Scope['values']): void {
  const counts = Object.entries(resources)
  if (counts.length === 0) return
  for (const [id, count] of counts) if (findEntry(reader, 'resource', id)) values.set(id, count)
  for (const { id, parts } of reader.listEntries('resource')) {
    const total = parts?.reduce((sum, partId) => sum + (resources[partId] ?? 0), 0)
    if (total) values.set(id, total)
  }
}

export function createScope(reader: DbuReader, loadout: Loadout, entries: Scope['entries']): Scope {
  const { character, baseStats, capabilities, entered } = loadout
  const { build, state } = character
  const values = new Map([
    ['level', baseStats.level],
    ['baseTier', baseStats.baseTier],
    // A free-form bonus to a Score or the Tier reads this, before the Tier phase replaces it.
    ['tier', loadout.tier],
    ['victims', capabilities.host ? 0 : capabilities.victims.length],
    ['holdingBack', state.holdingBack],
    ['karma', state.karma],
    ['weapons', listWeaponsInUse(character).length],
    ['alignment', build.alignment],
    ['baseSize', countStepsAboveMedium(build.size)],
  ])
  addResourceValues(reader, state.resources, values)
  // TRF-3: Stage 0 counts as untransformed.
  const transformations = entered.filter(({ entry }) => entry.stage !== 0)
  const facts = {
    inForm: transformations.some(isForm),
    inEnhancement: transformations.some((each) => !isForm(each)),
    transformed: transformations.length > 0,
    possessing: capabilities.host !== undefined,
    charging: isCharging(loadout),
    ...getGearFacts(loadout),
    ...getRoleFacts(loadout),
    ...getManeuverFacts(loadout),
    fusion: build.fusion !== null,
  }
  return { values, facts, entries, ranks: baseStats.ranks, toggles: state.toggles, marks: state.marks }
}
