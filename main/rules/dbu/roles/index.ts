import type { roleCommands } from '@shared/dbu/roles/commands'
import type { roleQueries } from '@shared/dbu/roles/queries'
import type { RuleModule } from '../rule-module'
import { ADVERSARY_LISTENERS, buyManeuver, editStamina, setAdversaryActions, setOneOnOneDuel } from './adversaries'
import { commandMinions, minionRecoveryListener, saveMinion } from './command'
import { DUPLICATE_LISTENERS, createDuplicate, createMinion, dismissDuplicatesHandler } from './create-minion'
import { makeGroupAttack, minionAttackHandler } from './group-attack'
import { applyQuickplay } from './quickplay'
import { roleChosenListener, setRole } from './set-role'
import { buildRoleView } from './views'

export const ROLE_MODULE: RuleModule<typeof roleCommands, typeof roleQueries> = {
  commands: {
    'dbu.setRole': setRole,
    'dbu.quickplay': applyQuickplay,
    'dbu.createMinion': createMinion,
    'dbu.createDuplicate': createDuplicate,
    'dbu.commandMinions': commandMinions,
    'dbu.groupAttack': makeGroupAttack,
    'dbu.saveMinion': saveMinion,
    'dbu.setStamina': editStamina,
    'dbu.setAdversaryActions': setAdversaryActions,
    'dbu.buyManeuver': buyManeuver,
    'dbu.setOneOnOneDuel': setOneOnOneDuel,
  },
  queries: { 'dbu.role': (reader, { id }) => buildRoleView(reader, id) },
  tasks: [dismissDuplicatesHandler, minionAttackHandler],
  listeners: [...ADVERSARY_LISTENERS, ...DUPLICATE_LISTENERS, minionRecoveryListener, roleChosenListener],
}
