// ATK-2: from a declaration to the stored data of an attack.
import { uniq } from 'es-toolkit'
import type { AttackDeclaration } from '@shared/dbu/attacks/commands'
import { FOUNDATION_NAMES, type Foundation } from '@shared/dbu/constants'
import { throwRuleViolation } from '@shared/errors'
import { findAimAt, listAreaTargetIds } from '../battlefield/areas'
import { findEntry, type DbuReader } from '../context'
import { listTechniqueAttachments } from '../derive/techniques'
import { computeAttackCost, computeWagerLimits } from './attack-costs'
import { findSignature, getAttackStats, getTargetLimit, SIMPLE_PROFILE } from './attack-stats'
import { foldAttackRules, getDefence } from './registry'
import type { AttackData, AttackTarget } from './tasks'
import type { AttackStats, StartOptions } from './types'

type DeclaredSource = Pick<AttackDeclaration, 'foundation' | 'profileId' | 'techniqueId'>
type Source = Pick<AttackData, 'foundation' | 'techniqueId' | 'isUltimate' | 'attachments'>

/** A declaration that names nothing is the attack that is being charged, if there is one. */
function resolveSource(reader: DbuReader, attackerId: string, declared: DeclaredSource): Source {
  const { name, state } = reader.getCharacter(attackerId)
  const isUnnamed = !declared.foundation && !declared.profileId && !declared.techniqueId
  const { techniqueId, profileId = SIMPLE_PROFILE, foundation } = (isUnnamed && state.energyCharge) || declared
  if (techniqueId) {
    const { technique } =
      findSignature(reader, attackerId, techniqueId) ??
      throwRuleViolation(`${name} does not have the technique “${techniqueId}”.`)
    const attachments = listTechniqueAttachments(reader, technique)
    return {
      foundation: technique.foundation,
      techniqueId,
      attachments,
      ...(technique.ultimate && { isUltimate: true }),
    }
  }
  const profile = findEntry(reader, 'profile', profileId) ?? throwRuleViolation(`There is no Profile “${profileId}”.`)
  const defaultFoundation: Foundation = profile.foundations.includes('physical')
    ? 'physical'
    : (profile.foundations[0] ?? 'physical')
  return { foundation: foundation ?? defaultFoundation, attachments: [{ id: profileId }] }
}

export const getProfileId = ({ attachments }: AttackData): string => attachments[0]?.id ?? SIMPLE_PROFILE

/** Returns true if `data` is the attack that its attacker's Energy Charge Maneuver has declared. */
export function isChargedAttack(reader: DbuReader, data: AttackData): boolean {
  const { energyCharge } = reader.getCharacter(data.attackerId).state
  if (!energyCharge || energyCharge.techniqueId !== data.techniqueId) return false
  return (
    data.techniqueId !== undefined ||
    (energyCharge.profileId === getProfileId(data) && energyCharge.foundation === data.foundation)
  )
}

/** GRD-5: on a grid an area decides its targets, and otherwise they stay as picked. */
export function resolveTargets(reader: DbuReader, attack: AttackStats, defence?: string): AttackData {
  const { data, area, attacker } = attack
  const [firstTarget] = data.targets
  const aim = area ? (data.aim ?? (firstTarget && findAimAt(reader, firstTarget.id)) ?? undefined) : undefined
  const isAimed = area && (aim !== undefined || (area.shape === 'sphere' && !area.isRemote))
  const areaIds = isAimed ? listAreaTargetIds(reader, attacker.stats, area, aim) : null
  const areaTargets = areaIds
    ?.filter((id) => !reader.getCharacter(id).state.dead)
    .map((id): AttackTarget => data.targets.find((each) => each.id === id) ?? { id, ...(defence && { defence }) })
  const targetLimit = getTargetLimit(attack)
  const resolved: AttackData = {
    ...data,
    area: area ?? undefined,
    aim,
    targets: areaTargets ?? data.targets,
    targetLimit: Number.isFinite(targetLimit) ? targetLimit : undefined,
  }
  const targets = foldAttackRules(resolved.targets, (rules, each) =>
    rules.modifyTargets?.(each, reader, { ...attack, data: resolved }),
  )
  return { ...resolved, targets }
}

/** Throws if the declaration names a technique, a Profile or a defence that does not exist. It checks nothing else. */
export function createAttackData(
  reader: DbuReader,
  declaration: AttackDeclaration,
  options: StartOptions = {},
): AttackData {
  const { attackerId, targetIds = [], aim, weaponId, calledShot, category, wager, defence, choices = {} } = declaration
  if (defence) getDefence(defence)
  for (const id of targetIds) reader.getCharacter(id)
  const declared: AttackData = {
    // `startAttack` replaces it, since a reader cannot make an id.
    sequenceId: attackerId,
    attackerId,
    ...resolveSource(reader, attackerId, declaration),
    weaponId,
    calledShot,
    category,
    wager: wager ?? 0,
    charges: declaration.charges ?? 0,
    kill: declaration.kill || undefined,
    isOutOfSequence: options.isOutOfSequence || undefined,
    choices,
    aim,
    targets: uniq(targetIds).map((id) => ({ id, ...(defence && { defence }) })),
    ...options.data,
  }
  if (isChargedAttack(reader, declared))
    declared.charges += reader.getCharacter(attackerId).state.energyCharge?.count ?? 0
  const modified = foldAttackRules(declared, (rules, data) => rules.modifyDeclaration?.(reader, data))
  const data = resolveTargets(reader, getAttackStats(reader, modified), defence)
  if (wager !== undefined) return data
  const attack = getAttackStats(reader, data)
  const { min } = computeWagerLimits(reader, attack, computeAttackCost(reader, attack))
  return { ...data, wager: Math.max(data.wager, min) }
}

/** Completes "attacks with …". */
export function formatAttack(reader: DbuReader, { data, signature }: AttackStats): string {
  if (signature?.technique.name) return signature.technique.name
  const profileId = getProfileId(data)
  const profileName = profileId === SIMPLE_PROFILE ? undefined : reader.findEntry(profileId)?.name
  const article = data.foundation === 'energy' ? 'an' : 'a'
  return `${article} ${FOUNDATION_NAMES[data.foundation]} attack${profileName ? ` (${profileName})` : ''}`
}
