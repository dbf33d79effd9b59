// CMB-19: the Energy Charge and Energy Cancel Maneuvers.
import type { DbuCommands } from '@shared/dbu/commands'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { throwRuleViolation } from '@shared/errors'
import { formatCount } from '@shared/text'
import { hasTurn, isInTurnOrder } from '../../common/combatants'
import { getDistanceBetween } from '../../common/grid'
import { listOpponentIds } from '../../common/sides'
import { requireNotHeld } from '../combat/action-economy'
import { gainCondition } from '../combat/conditions'
import { endEnergyCharge, GUARD_DOWN } from '../combat/energy-charges'
import { provokeExploit } from '../combat/exploit-task'
import { payManeuver } from '../combat/maneuver-payment'
import { createSubjectSituation } from '../combat/situation'
import type { DbuDraft } from '../context'
import { getAttackStats } from './attack-stats'
import { createAttackData, formatAttack, getProfileId, isChargedAttack } from './declaration'
import { findAttackData } from './tasks'
import { listSourceViolations } from './violations'

const RULE = 'CMB-19'
const MAX_STORED_CHARGES = 100

export function gatherEnergyCharge(draft: DbuDraft, { id, ...source }: DbuCommands['dbu.energyCharge']): void {
  requireNotHeld(draft, id)
  if (!isInTurnOrder(draft, id)) throwRuleViolation('Energy Charge needs an encounter with turns.', RULE)
  const { name, state } = draft.getCharacter(id)
  const data = createAttackData(draft, { attackerId: id, ...source })
  if (state.energyCharge && !isChargedAttack(draft, data))
    throwRuleViolation(`${name} is gathering Energy Charges for another attack.`, RULE)
  const attack = getAttackStats(draft, data)
  for (const violation of listSourceViolations(draft, attack))
    if (violation) draft.rejectUnlessOverridden(violation.message, [id], violation.rule)
  if (getAttackStats(draft, { ...data, charges: data.charges + 1 }).charges <= attack.charges)
    draft.rejectUnlessOverridden(
      `That attack can have no more than ${formatCount(attack.charges, 'Energy Charge')}.`,
      [id],
      'ATK-5',
    )

  const count = Math.min(MAX_STORED_CHARGES, (state.energyCharge?.count ?? 0) + 1)
  const { foundation, techniqueId } = data
  const lenderIds = attack.signature?.from ? [attack.signature.from.id] : []
  draft.label = `${name}: Energy Charge`
  draft.log(
    `${name} charges ${formatAttack(draft, attack)}: ${formatCount(count, 'Energy Charge')}.`,
    [id, ...lenderIds],
    { rule: RULE },
  )
  payManeuver(draft, id, MANEUVER_IDS.energyCharge)
  draft.editState(id, (edited) => {
    edited.energyCharge = { foundation, profileId: getProfileId(data), ...(techniqueId && { techniqueId }), count }
  })
  if (count === 1) gainCondition(draft, id, GUARD_DOWN, { until: 'encounter', isSilent: true })
  // Without positions, the table decides who is adjacent.
  const adjacentIds = listOpponentIds(draft, id).filter((otherId) => (getDistanceBetween(draft, id, otherId) ?? 0) <= 1)
  provokeExploit(draft, id, adjacentIds, createSubjectSituation(draft, MANEUVER_IDS.energyCharge))
}

export function cancelEnergyCharge(draft: DbuDraft, id: string): void {
  draft.log(`${draft.getName(id)} lets the Energy Charges go.`, [id], { rule: RULE })
  payManeuver(draft, id, MANEUVER_IDS.energyCancel)
  endEnergyCharge(draft, id)
}

export function performEnergyCancel(draft: DbuDraft, { id }: DbuCommands['dbu.energyCancel']): void {
  const { name, state } = draft.getCharacter(id)
  if (!state.energyCharge) throwRuleViolation(`${name} has no Energy Charges to cancel.`, RULE)
  const isTargeted = draft.prompts.some((prompt) =>
    findAttackData(prompt)?.targets.some((target) => target.id === id && !target.result),
  )
  if (!isTargeted && !hasTurn(draft, id))
    draft.rejectUnlessOverridden(`${name} can use Energy Cancel only on their turn, or when attacked.`, [id], RULE)
  draft.label = `${name}: Energy Cancel`
  cancelEnergyCharge(draft, id)
}
