// ATK-6: Dodge, and the five options of the Defend Maneuver.
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { createTerm } from '../../breakdown/terms'
import { createDodgeRoll, createParryRoll } from '../derive/rolls'
import { addRollTerms, countPowerSteps } from './attack-rolls'
import { DODGE } from './registry'
import type { DefenceOption } from './types'

const GUARD_COST = 8
const MAX_GUARD_SURCHARGE = 4

type DefendId = 'parry' | 'directHit' | 'guard' | 'powerFlare' | 'crossCounter'

const createDefendOption = (id: DefendId, label: string, fields: Partial<DefenceOption> = {}): DefenceOption => ({
  id,
  label,
  maneuverId: MANEUVER_IDS.defend,
  facts: ['defend', id],
  ...fields,
})

export const DEFENCES: DefenceOption[] = [
  { id: DODGE, label: 'Dodge', facts: [], createRoll: ({ target }) => createDodgeRoll(target.stats) },
  createDefendOption('parry', 'Parry', {
    createRoll(matchup) {
      const { stats } = matchup.target
      const penalty = createTerm('Energy Charges and Power Shot', -countPowerSteps(matchup) * stats.baseTier)
      return addRollTerms(createParryRoll(stats), penalty)
    },
  }),
  createDefendOption('directHit', 'Direct Hit'),
  createDefendOption('guard', 'Guard', {
    computeKiCost: ({ charges, target: { stats } }) =>
      stats.effects.computeTotal(
        (GUARD_COST + Math.min(MAX_GUARD_SURCHARGE, charges)) * stats.baseTier,
        'ki-cost.guard',
      ),
  }),
  createDefendOption('powerFlare', 'Power Flare'),
  createDefendOption('crossCounter', 'Cross Counter', {
    createRoll({ entry, target: { stats } }) {
      // Only the Counter Advantage lets a technique be used, and it also waives the halving.
      const penalty = entry.counterAttack?.techniqueId ? 0 : Math.ceil(stats.defense.total / 2)
      return addRollTerms(createDodgeRoll(stats), createTerm('Cross Counter', -penalty))
    },
  }),
]
