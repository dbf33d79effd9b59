import type { maneuverCommands } from '@shared/dbu/maneuvers/commands'
import type { maneuverQueries } from '@shared/dbu/maneuvers/queries'
import { findSelectedId } from '../../common/encounter-view'
import { createListener } from '../../engine/events'
import { registerAttackRules } from '../attacks/registry'
import { effectClashEndEvent, effectEvent } from '../effect-events'
import type { RuleModule } from '../rule-module'
import { buildActionBar } from './action-bar'
import { conditionRecoveryHandler, interruptRecovery, performConditionRecovery } from './condition-recovery'
import { fillDivineKi } from './god-ki'
import { MANEUVER_ATTACK_RULES } from './maneuver-attack'
import { provokeAfterLostClash, useManeuver } from './use-maneuver'

registerAttackRules('maneuvers', MANEUVER_ATTACK_RULES)

export const MANEUVER_MODULE: RuleModule<typeof maneuverCommands, typeof maneuverQueries> = {
  commands: { 'dbu.useManeuver': useManeuver, 'dbu.conditionRecovery': performConditionRecovery },
  queries: {
    'dbu.actionBar'(reader, { id, encounter, picked }) {
      const combatantId = id ?? (encounter && findSelectedId(reader, encounter, picked))
      return combatantId ? buildActionBar(reader, combatantId) : null
    },
  },
  tasks: [conditionRecoveryHandler],
  listeners: [
    createListener(effectEvent, fillDivineKi),
    createListener(effectEvent, interruptRecovery),
    createListener(effectClashEndEvent, provokeAfterLostClash),
  ],
}
