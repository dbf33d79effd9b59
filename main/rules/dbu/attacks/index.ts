import type { attackCommands } from '@shared/dbu/attacks/commands'
import type { attackQueries } from '@shared/dbu/attacks/queries'
import type { RuleModule } from '../rule-module'
import { AFTERMATH_STEPS, attackEndHandler, knockbackHandler } from './aftermath'
import { CROSS_COUNTER_STEP, crossCounterHandler, exploitHandler } from './counter-attacks'
import { DEFENCE_STEP, defenceHandler } from './defence-step'
import { DEFENCES } from './defences'
import { gatherEnergyCharge, performEnergyCancel } from './energy-charge'
import { listWeaponFields, previewAttack } from './preview'
import { REACTION_STEPS, reactionClashHandler, reactionHandler } from './reactions'
import { REFLECT_STEP, reflectHandler } from './reflect'
import { registerAttackRules } from './registry'
import { registerCoreSteps } from './sequence'
import { startAttack } from './start-attack'
import { extraStrikesHandler, hitEventsHandler, STRIKE_STEPS, strikeHandler, strikeRetryHandler } from './strike-step'
import { WOUND_STEP, woundHandler } from './wound-step'

registerAttackRules('attacks', { defences: DEFENCES, listFields: listWeaponFields })
registerCoreSteps([
  DEFENCE_STEP,
  ...STRIKE_STEPS,
  CROSS_COUNTER_STEP,
  ...REACTION_STEPS,
  REFLECT_STEP,
  WOUND_STEP,
  ...AFTERMATH_STEPS,
])

export const ATTACK_MODULE: RuleModule<typeof attackCommands, typeof attackQueries> = {
  commands: {
    'dbu.attack': (draft, declaration) => startAttack(draft, declaration),
    'dbu.energyCharge': gatherEnergyCharge,
    'dbu.energyCancel': performEnergyCancel,
  },
  queries: { 'dbu.attackPreview': previewAttack },
  tasks: [
    defenceHandler,
    strikeHandler,
    strikeRetryHandler,
    crossCounterHandler,
    hitEventsHandler,
    extraStrikesHandler,
    reactionHandler,
    reactionClashHandler,
    reflectHandler,
    woundHandler,
    knockbackHandler,
    attackEndHandler,
    exploitHandler,
  ],
}
