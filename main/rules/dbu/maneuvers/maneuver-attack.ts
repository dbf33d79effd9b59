// The attacks that Maneuvers such as Tail Attack make (MNV-5). The Maneuver's entry is one of the attack's attachments.
import { omit } from 'es-toolkit'
import type { AttackDeclaration } from '@shared/dbu/attacks/commands'
import { CODED_MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { throwValidationError } from '@shared/errors'
import { getUsageCount, setUsageCount } from '../../common/usage'
import { computeAttackCost, computeMaxWager } from '../attacks/attack-costs'
import { findSignature, getAttackStats, SIMPLE_PROFILE } from '../attacks/attack-stats'
import { createAttackData } from '../attacks/declaration'
import { startAttack } from '../attacks/start-attack'
import type { AttackData } from '../attacks/tasks'
import type { AttackRules, StartOptions } from '../attacks/types'
import { findEntry, type DbuDraft, type DbuReader } from '../context'
import { listTechniqueAttachments } from '../derive/techniques'
import { isOrCountsAsManeuver, type ManeuverPlan } from './maneuver-plan'

export interface ManeuverAttack {
  declaration: AttackDeclaration
  options: StartOptions
}

export const usesTechnique = (reader: DbuReader, { maneuver }: Pick<ManeuverPlan, 'maneuver'>): boolean =>
  isOrCountsAsManeuver(reader, maneuver, CODED_MANEUVER_IDS.godFinisher)

/** Undefined if the Maneuver makes no attack. */
export function createManeuverAttack(reader: DbuReader, plan: ManeuverPlan): ManeuverAttack | undefined {
  const { command, maneuver, mode, targetId } = plan
  const { attack } = maneuver
  if (!attack) return undefined
  const { id, wager, techniqueId } = command
  const signature = usesTechnique(reader, plan)
    ? ((techniqueId ? findSignature(reader, id, techniqueId) : undefined) ??
      throwValidationError(`${maneuver.name} needs the techniqueId of one of ${reader.getName(id)}’s techniques.`))
    : undefined
  const profileId = mode?.profileId ?? attack.profileId ?? command.profileId ?? SIMPLE_PROFILE
  const source = signature ? { techniqueId } : { profileId, foundation: attack.foundation ?? command.foundation }
  const attachments = signature ? listTechniqueAttachments(reader, signature.technique) : [{ id: profileId }]
  return {
    declaration: { attackerId: id, targetIds: targetId ? [targetId] : [], wager, ...source },
    options: {
      // A Modifier Maneuver is paid on top of the Basic Attack.
      isOutOfSequence: maneuver.type !== 'modifier',
      ignoresRange: attack.ignoresRange,
      data: { attachments: [...attachments, { id: maneuver.id }] },
    },
  }
}

/** For an entry with `kpVaries`: the cost of its attack, which the Maneuver then pays. */
export function computeVariableKi(reader: DbuReader, plan: ManeuverPlan, attack: ManeuverAttack): number {
  const data = createAttackData(reader, attack.declaration, attack.options)
  const cost = computeAttackCost(reader, getAttackStats(reader, data))
  return isOrCountsAsManeuver(reader, plan.maneuver, CODED_MANEUVER_IDS.godStrike) ? Math.ceil(cost / 4) : cost
}

export function startManeuverAttack(draft: DbuDraft, { declaration, options }: ManeuverAttack): void {
  const { attackerId } = declaration
  const instantCount = getUsageCount(draft, attackerId, 'encounter', 'lastWasInstant')
  startAttack(draft, declaration, options)
  // ATK-14: the attack of an Instant Maneuver does not separate it from the next.
  if (options.isOutOfSequence) setUsageCount(draft, attackerId, 'encounter', 'lastWasInstant', instantCount)
}

/** Returns true if the attack's Maneuver has paid for its Profile or technique. */
const isPaidByManeuver = (reader: DbuReader, { attachments }: AttackData): boolean =>
  attachments.some(({ id }) => {
    const maneuver = findEntry(reader, 'maneuver', id)
    return maneuver?.attack && (maneuver.kpVaries || maneuver.attack.profileId)
  })

export const MANEUVER_ATTACK_RULES: AttackRules = {
  modifyWagerLimits: (limits, reader, { data, attacker }) =>
    isPaidByManeuver(reader, data)
      ? { ...limits, max: Math.max(limits.max, computeMaxWager(reader, attacker.stats, 0)) }
      : limits,
  modifyPayment(payment, reader, attack) {
    if (!isPaidByManeuver(reader, attack.data)) return payment
    const cost = computeAttackCost(reader, attack)
    return { ...payment, ki: Math.max(0, payment.ki - cost), capacity: Math.max(0, payment.capacity - cost) }
  },
  onDeclared: (draft, { data }) => (isPaidByManeuver(draft, data) ? omit(data, ['paidKi']) : data),
}
