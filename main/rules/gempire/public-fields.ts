// The players' allow-list for Gempire's stored data.
import type { GemBuild, GemSettings, GemState, Gempire } from '@shared/gempire/character'
import type { GemEntry } from '@shared/gempire/entries'
import type { PlayerRules } from '../engine/game'
import { createProjector } from '../players/policy'

export const GEMPIRE_PLAYER_RULES: PlayerRules<Gempire> = {
  projectBuild: createProjector<GemBuild>({
    gemstone: 'public',
    era: 'public',
    caste: 'public',
    ranks: 'public',
    advanced: 'public',
    certifications: 'public',
    abilities: 'public',
    weapons: 'public',
    enhancers: 'public',
    unlocks: 'public',
    awards: 'public',
    components: 'public',
  }),
  projectState: createProjector<GemState>({
    hp: 'public',
    body: 'public',
    cracked: 'public',
    healthLost: 'public',
    arms: 'public',
    owesTurn: 'public',
    summoned: 'public',
  }),
  projectBondData: createProjector<Gempire['bond']>({
    type: 'public',
    // The larger fusion may be secret.
    isReplaced: { replaceWith: undefined },
  }),
  projectSettings: createProjector<GemSettings>({ fusionCount: 'public', hpShare: 'public' }),
  projectEntry: createProjector<GemEntry>({
    id: 'public',
    kind: 'public',
    name: 'public',
    retired: 'public',
    example: 'public',
    cost: 'public',
    baseHealth: 'public',
    side: 'public',
    arms: 'public',
    meleeDamage: 'public',
    speed: 'public',
    caste: 'public',
    abilities: 'public',
    type: 'public',
    levels: 'public',
    adjusts: 'public',
    multisummoning: 'public',
    stats: 'public',
    onHead: 'public',
    limb: 'public',
  }),
  // A fusion with a secret bond is secret as a whole, so nothing that players get is borrowed in secret.
  restrictState: (reader, id) => reader.getCharacter(id).state,
  restrictBondData: (_, { data }) => data,
  // A gem's own state does not change while she is fused.
  estimatePriorState: (state) => state,
  impliesReplacement: ({ data }) => Boolean(data.isReplaced),
  // Every budget is computed from the prices.
  isRequiredEntry: ({ kind }) => kind === 'price',
}
