import type { DbuRuleset } from '@shared/dbu/ruleset'
import { LIQUID_FORM } from './context'

/** New campaigns use the first. */
export const DBU_RULESETS: readonly [DbuRuleset, ...DbuRuleset[]] = [
  {
    editionId: '0.9.3',
    retainedTraitIds: [LIQUID_FORM],
    awakeningLimits: {
      alone: { lesser: [2, 3, 4, 5, 6, 7, 7], greater: [1, 1, 2, 2, 3, 3, 4], super: [1, 1, 1, 1, 1, 1, 1] },
      fused: { lesser: [3, 4, 5, 6, 7, 8, 10], greater: [1, 2, 3, 3, 4, 5, 6], super: [1, 1, 1, 1, 1, 1, 1] },
    },
  },
]
