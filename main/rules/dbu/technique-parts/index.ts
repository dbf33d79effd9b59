// The rules of Profiles, Advantages and Disadvantages that are not effects. They take part in attacks through hooks.
import { createListener } from '../../engine/events'
import { registerAttackRules } from '../attacks/registry'
import { effectEvent } from '../effect-events'
import type { RuleModule } from '../rule-module'
import { AFTERMATH_RULES } from './aftermath'
import { AREA_RULES } from './areas'
import { DECLARATION_RULES } from './declaration'
import { DELAYED_HANDLERS, DELAYED_RULES, trackDelayedAttacks } from './delayed'
import { trackLastManeuver } from './last-maneuver'
import { MOVEMENT_HANDLERS, MOVEMENT_RULES } from './movement'
import { PAYMENT_RULES } from './payment'
import { STRIKE_HANDLERS, STRIKE_RULES } from './strikes'

// `DELAYED_RULES` changes the area that `AREA_RULES` gives, and so follows it.
registerAttackRules('areas', AREA_RULES)
registerAttackRules('delayed', DELAYED_RULES)
registerAttackRules('payment', PAYMENT_RULES)
registerAttackRules('declaration', DECLARATION_RULES)
registerAttackRules('strikes', STRIKE_RULES)
registerAttackRules('aftermath', AFTERMATH_RULES)
registerAttackRules('movement', MOVEMENT_RULES)

export const TECHNIQUE_PART_MODULE: RuleModule<Record<never, never>, Record<never, never>> = {
  commands: {},
  queries: {},
  tasks: [...MOVEMENT_HANDLERS, ...STRIKE_HANDLERS, ...DELAYED_HANDLERS],
  listeners: [createListener(effectEvent, trackLastManeuver), createListener(effectEvent, trackDelayedAttacks)],
}
