import type { contestCommands } from '@shared/dbu/contests/commands'
import type { contestQueries } from '@shared/dbu/contests/queries'
import { registerAttackRules } from '../attacks/registry'
import type { RuleModule } from '../rule-module'
import { duelClashHandler, duelWagerHandler } from './duel-clashes'
import { DUEL_RULES, duelStartHandler } from './duel-start'
import { performEmpower } from './empower'
import * as grapple from './grapple-commands'
import { grappleContestHandler } from './grapple-contests'
import { GRAPPLE_MOVEMENT_LISTENERS, grappleMoveHandler } from './grapple-movement'
import { GRAPPLE_STATE_LISTENERS } from './grapple-state'
import { attemptThrust, thrustEffectHandler, thrustHandler } from './thrust'
import { UNITED_ATTACK_RULES, unitedAttackHandler } from './united-attack'

registerAttackRules('unitedAttack', UNITED_ATTACK_RULES)
registerAttackRules('duel', DUEL_RULES)

export const CONTEST_MODULE: RuleModule<typeof contestCommands, typeof contestQueries> = {
  commands: {
    'dbu.grapple': grapple.attemptGrapple,
    'dbu.escapeGrapple': grapple.attemptEscape,
    'dbu.endGrapple': grapple.releaseGrappled,
    'dbu.pullIn': grapple.attemptPullIn,
    'dbu.launch': grapple.attemptLaunch,
    'dbu.pin': grapple.attemptPin,
    'dbu.thrust': attemptThrust,
    'dbu.empower': performEmpower,
  },
  queries: {},
  tasks: [
    grappleContestHandler,
    grappleMoveHandler,
    thrustHandler,
    thrustEffectHandler,
    unitedAttackHandler,
    duelStartHandler,
    duelWagerHandler,
    duelClashHandler,
  ],
  listeners: [...GRAPPLE_STATE_LISTENERS, ...GRAPPLE_MOVEMENT_LISTENERS],
}
