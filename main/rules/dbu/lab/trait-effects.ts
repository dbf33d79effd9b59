import type { EffectText } from '@shared/dbu/effects/views'
import type { DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { EffectViewBuilder } from '../sheet/effect-views'
import { buildPlainFeatureView } from '../sheet/feature-views'

/** What the trait `traitId` does on the sheet of `characterId`, with that character's numbers. */
export function listTraitEffects(reader: DbuReader, characterId: string, traitId: string): EffectText[] {
  const stats = getStats(reader, characterId)
  const trait = stats.capabilities.traits.find(({ entry }) => entry.id === traitId)
  const effects = trait ? buildPlainFeatureView(new EffectViewBuilder(reader, stats), trait).effects : []
  return effects.map(({ id, automation, text }) => ({ id, automation, text }))
}
