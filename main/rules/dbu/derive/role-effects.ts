// The effects of being a Minion or an Adversary. Their Life and Ki are in `pools.ts`.
import type { DbuReader } from '../context'
import type { EffectCollector } from './effect-collector'
import { createBonusEffects } from './fusion-methods'
import type { Loadout } from './loadout'
import { getBaseTier } from './progression'
import { getAdversary, hasAdversaryResources, isOrdinaryMinion } from './roles'

const SPECTATOR = 'condition:spectator'

export function addRoleEffects(_reader: DbuReader, collector: EffectCollector, { character }: Loadout): void {
  const { build } = character
  // MIN-3, MIN-5
  if (build.minion)
    collector.add(
      [{ id: 'minion', adjust: [{ stats: ['actions', 'counter-actions'], amount: -1 }, { immune: SPECTATOR }] }],
      { label: 'Minion' },
    )
  // MIN-2
  if (isOrdinaryMinion(build) && getBaseTier(build.level) === 1)
    collector.add(createBonusEffects(['combat', 'save'], -1, 'flat'), { label: 'Minion Weakness' })
  // ADV-4
  const playerCount = getAdversary(build)?.playerCount ?? 1
  if (hasAdversaryResources(character) && playerCount > 1)
    collector.add(createBonusEffects(['counter-actions'], playerCount - 1, 'flat'), { label: 'Adversary Actions' })
}

export const getRoleFacts = ({ character: { build } }: Loadout): Record<'minion' | 'specialMinion', boolean> => ({
  minion: build.minion,
  specialMinion: build.minion && !isOrdinaryMinion(build),
})
