// What the screen shows of an attack before it is declared.
import { sortBy, uniq } from 'es-toolkit'
import type { AttackDeclaration } from '@shared/dbu/attacks/commands'
import type { AttackPreview, TargetPreview } from '@shared/dbu/attacks/views'
import { formatArea } from '@shared/dbu/battlefield/area'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { Field, Option } from '@shared/rolls'
import { capitalizeText, formatCount } from '@shared/text'
import { createTerm } from '../../breakdown/terms'
import { isInTurnOrder } from '../../common/combatants'
import { createField, createOption } from '../../engine/task'
import { getAreaTemplate } from '../battlefield/areas'
import { findAbsenceReason } from '../combat/absence'
import { getManeuverCost } from '../combat/maneuver-costs'
import type { DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { findTopLayerName } from '../gear/damage'
import { listWieldedWeapons } from '../gear/weapons'
import { computeAttackCost, computeWagerLimits } from './attack-costs'
import { toWeaponCalledShot } from './attack-damage'
import { getAttackStats, getMatchup, getTargetLimit, SIMPLE_PROFILE } from './attack-stats'
import { createAttackData, formatAttack } from './declaration'
import { computeMatchupOdds } from './odds'
import { listAttackRules } from './registry'
import { UNARMED_CHOICE } from './situations'
import { countDiminishingOffense } from './strike-limits'
import type { AttackStats, Matchup, StartOptions } from './types'
import { findAttackViolation, findFirstAttackViolation } from './violations'

/** The Profiles that a Basic Attack of `declaration.foundation` can have, Simple first. */
export function listProfileOptions(reader: DbuReader, declaration: AttackDeclaration, options: StartOptions): Option[] {
  const { foundation = 'physical' } = declaration
  const profiles = reader
    .listEntries('profile')
    .filter((profile) => !profile.super && !profile.retired && profile.foundations.includes(foundation))
  return sortBy(profiles, [({ id }) => Number(id !== SIMPLE_PROFILE), 'name']).map(({ id, name }) => {
    const attack = getAttackStats(reader, createAttackData(reader, { ...declaration, profileId: id }, options))
    const blockedReason = findFirstAttackViolation(reader, attack, options)?.message
    return {
      ...createOption(id, name, `${computeAttackCost(reader, attack)} Ki`),
      ...(blockedReason && { blockedReason }),
    }
  })
}

function listCalledShotOptions(reader: DbuReader, attackerId: string, targetIds: readonly string[]): Option[] {
  const { actions, ki } = getManeuverCost(reader, attackerId, MANEUVER_IDS.calledShot)
  const cost = `${formatCount(actions, 'Action')}, ${ki} Ki`
  const [targetId] = targetIds
  const target = targetId && targetIds.length === 1 ? getStats(reader, targetId) : undefined
  const topLayerName = target && findTopLayerName(target)
  return [
    createOption('body', 'A part of the body', cost),
    ...(topLayerName === undefined ? [] : [createOption('apparel', topLayerName || 'Apparel', cost)]),
    ...(target ? listWieldedWeapons(target) : []).map(({ id, name }) =>
      createOption(toWeaponCalledShot(id), name || 'Weapon', cost),
    ),
  ]
}

/** GEA-2. */
export function listWeaponFields(_: DbuReader, { data, attacker }: AttackStats): Field[] {
  const weapon = listWieldedWeapons(attacker.stats).find(({ id }) => id === data.weaponId)
  const options = [createOption('no', 'Armed'), createOption('yes', 'Unarmed')]
  return weapon?.isIntegrated
    ? [createField(UNARMED_CHOICE, 'Counts as', options, data.choices[UNARMED_CHOICE], 'GEA-2')]
    : []
}

/** The penalty that declaring the attack would add. */
function addDiminishingOffense(reader: DbuReader, matchup: Matchup): Matchup {
  const { data, attacker } = matchup
  const stacks = isInTurnOrder(reader, data.attackerId) ? countDiminishingOffense(reader, matchup).stacks : 0
  const penalty = createTerm('Diminishing Offense', -stacks * attacker.stats.baseTier)
  return { ...matchup, data: { ...data, strikeTerms: [...(data.strikeTerms ?? []), penalty] } }
}

export function previewAttack(
  reader: DbuReader,
  { declaration, candidateIds = [] }: { declaration: AttackDeclaration; candidateIds?: string[] },
): AttackPreview {
  const { attackerId, defence } = declaration
  const data = createAttackData(reader, declaration)
  const attack = getAttackStats(reader, data)
  const { area, charges, signature, attacker } = attack
  const targetIds = data.targets.map(({ id }) => id)
  const untargeted: AttackDeclaration = { ...declaration, foundation: data.foundation, targetIds: [] }
  const previewTarget = (id: string): TargetPreview => {
    // A candidate is previewed as the only target, and a target as one of them all.
    const isTarget = targetIds.includes(id)
    const alone = { ...declaration, targetIds: [id] }
    const blockedReason = area && isTarget ? null : (findAttackViolation(reader, alone)?.message ?? null)
    if (id === attackerId || findAbsenceReason(reader, id))
      return { id, hitChance: 0, expectedDamage: 0, blockedReason }
    const matchup = getMatchup(reader, isTarget ? data : createAttackData(reader, alone), { id, defence })
    const { hitChance, expectedDamage } = computeMatchupOdds(reader, addDiminishingOffense(reader, matchup))
    return { id, hitChance, expectedDamage, blockedReason }
  }
  const previewedIds = uniq([...targetIds, ...candidateIds])
  const kiCost = computeAttackCost(reader, attack)
  const { min, max } = computeWagerLimits(reader, attack, kiCost)
  const targetLimit = getTargetLimit(attack)
  const isAimed = area !== null && targetIds.length > 0
  return {
    label: capitalizeText(formatAttack(reader, attack)),
    kiCost,
    minWager: min,
    maxWager: max,
    charges,
    blockedReason:
      findAttackViolation(reader, isAimed ? declaration : { ...declaration, targetIds: [] })?.message ?? null,
    maxTargetCount: Number.isFinite(targetLimit) ? targetLimit : null,
    area: area && getAreaTemplate(attacker.stats, area),
    areaLabel: area && formatArea(area),
    targetIds,
    targets: previewedIds.map(previewTarget),
    profiles: signature ? [] : listProfileOptions(reader, { ...untargeted, aim: undefined, wager: undefined }, {}),
    weapons: listWieldedWeapons(attacker.stats)
      .filter(({ type }) => type === data.foundation)
      .map(({ id, name }) => createOption(id, name || 'Weapon')),
    calledShots: listCalledShotOptions(reader, attackerId, targetIds.length > 0 ? targetIds : candidateIds),
    fields: listAttackRules().flatMap((rules) => rules.listFields?.(reader, attack) ?? []),
  }
}
