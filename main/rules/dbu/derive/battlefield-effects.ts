// GRD-10: the weather and the environment act on each combatant as effects.
import type { BattlefieldEntries } from '@shared/battlefield'
import { findCombatant, isPresent } from '../../common/combatants'
import { findEntry, type DbuReader } from '../context'
import { EffectIndex } from '../effects/effect-index'
import type { EffectCollector } from './effect-collector'
import type { Loadout } from './loadout'

const NO_ENTRIES: BattlefieldEntries = []

function selectBattlefieldEntries(reader: DbuReader, id: string): BattlefieldEntries {
  const entries = reader.encounter?.battlefieldEntries
  return entries && findCombatant(reader, id) && isPresent(reader, id) ? entries : NO_ENTRIES
}

export function addBattlefieldEffects(reader: DbuReader, collector: EffectCollector, { character }: Loadout): void {
  for (const { id, tier } of reader.select(selectBattlefieldEntries, character.id)) {
    const entry = findEntry(reader, 'battlefield', id)
    if (!entry) continue
    collector.addEntry({ entry }, { entry, label: entry.name, stacks: tier })
    collector.markPresent(entry)
  }
}

/** Applies the flags `ignoresWeather` and `ignoresEnvironment`. A `has` test of what is ignored still holds. */
export function dropIgnoredBattlefieldEffects(index: EffectIndex): EffectIndex {
  const isIgnored = { weather: index.hasFlag('ignoresWeather'), environment: index.hasFlag('ignoresEnvironment') }
  if (!isIgnored.weather && !isIgnored.environment) return index
  const effects = index.effects.filter(
    ({ source: { entry } }) => !(entry?.kind === 'battlefield' && isIgnored[entry.battlefieldType]),
  )
  return new EffectIndex(effects, index.scope)
}
