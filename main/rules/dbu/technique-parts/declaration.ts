// PRT-3 and PRT-8: when a technique can be declared, and what its parts settle about the declaration.
import type { Flag } from '@shared/dbu/effects/constants'
import type { Field } from '@shared/rolls'
import { createField, createOption } from '../../engine/task'
import { getAttackStats } from '../attacks/attack-stats'
import type { AttackData } from '../attacks/tasks'
import type { AttackRules, AttackStats, AttackViolation, Signature } from '../attacks/types'
import { countUltimateUse, findTechniqueViolation } from '../combat/actions'
import type { DbuDraft, DbuReader } from '../context'
import { listTechniqueParts } from '../derive/techniques'
import { declaresFlag } from '../effects/entry-effects'
import { evaluatePredicate } from '../effects/evaluate'
import { listWieldedWeapons } from '../gear/weapons'
import { findFlagLabel, hasAttackFlag, listPickedParts } from './attached-parts'
import { CHOICE_KEYS } from './choices'
import { isPickedWeapon, USE_CHECKS } from './use-checks'
import { formatUseCondition, listUseConditions } from './use-conditions'

const COUNTER_FLAGS = { crossCounter: 'crossCounterTechnique', exploit: 'exploitTechnique' } satisfies Record<
  string,
  Flag
>

const canAscend = (attack: AttackStats): attack is AttackStats & { signature: Signature } =>
  attack.signature?.technique.ultimate === false && hasAttackFlag(attack, 'canAscend')

const toUltimate = (signature: Signature): Signature => ({
  ...signature,
  technique: { ...signature.technique, ultimate: true },
})

/** The first wielded Weapon that a condition of use asks for, if there is such a condition. */
function findRequiredWeaponId(reader: DbuReader, attack: AttackStats): string | undefined {
  const part = listPickedParts(reader, attack).find(({ entry, rank }) =>
    listUseConditions(entry, rank).some(({ check }) => check === 'pickedWeapon'),
  )
  const weapons = part ? listWieldedWeapons(attack.attacker.stats) : []
  return weapons.find((weapon) => part && weapon.type === attack.data.foundation && isPickedWeapon(weapon, part))?.id
}

/** What a part requires is the default, so that the technique needs no more clicks than another. */
function modifyDeclaration(reader: DbuReader, data: AttackData): AttackData {
  if (!data.techniqueId) return data
  const attack = getAttackStats(reader, data)
  return {
    ...data,
    weaponId: data.weaponId ?? findRequiredWeaponId(reader, attack),
    calledShot: data.calledShot ?? (hasAttackFlag(attack, 'forcedCalledShot') ? 'body' : undefined),
    ...(canAscend(attack) && data.choices[CHOICE_KEYS.ascension] === 'ultimate' && { isUltimate: true }),
  }
}

function listFields(_: DbuReader, attack: AttackStats): Field[] {
  if (!canAscend(attack)) return []
  const options = [createOption('super', 'Super'), createOption('ultimate', 'Ultimate, once an encounter')]
  const label = findFlagLabel(attack, 'canAscend') ?? ''
  return [createField(CHOICE_KEYS.ascension, label, options, attack.data.choices[CHOICE_KEYS.ascension], 'PRT-8')]
}

/** Of a part's conditions that fail, the last is the strictest. */
const listConditionViolations = (reader: DbuReader, attack: AttackStats): AttackViolation[] =>
  listPickedParts(reader, attack).flatMap((part) => {
    const { entry, rank, picks } = part
    const source = { entry, label: entry.name, stacks: rank, optionIds: picks.optionIds, isAttached: true }
    const failed = listUseConditions(entry, rank).findLast(
      ({ when, check }) =>
        !evaluatePredicate(attack.attacker.stats.effects.scope, source, when) ||
        (check && !USE_CHECKS[check](reader, attack, part)),
    )
    if (!failed) return []
    const pickName = picks.entryId && reader.findEntry(picks.entryId)?.name
    const label = pickName ? `${entry.name} (${pickName})` : entry.name
    return {
      kind: 'useCondition',
      message: `${label}: usable only ${formatUseCondition(reader, entry, failed)}.`,
      rule: 'PRT-3',
    }
  })

function modifyViolations(violations: AttackViolation[], reader: DbuReader, attack: AttackStats): AttackViolation[] {
  const spentViolation =
    canAscend(attack) && findTechniqueViolation(reader, attack.data.attackerId, toUltimate(attack.signature))
  const isNew = spentViolation && !violations.some(({ message }) => message === spentViolation.message)
  return [...listConditionViolations(reader, attack), ...(isNew ? [spentViolation] : []), ...violations]
}

function onDeclared(draft: DbuDraft, attack: AttackStats): void {
  if (canAscend(attack) && attack.data.isUltimate)
    countUltimateUse(draft, attack.data.attackerId, toUltimate(attack.signature))
}

export const DECLARATION_RULES: AttackRules = {
  modifyDeclaration,
  listFields,
  modifyViolations,
  onDeclared,
  allowsTechnique: (reader, { technique }, maneuver) =>
    listTechniqueParts(reader, technique).some(({ entry }) => declaresFlag(entry, COUNTER_FLAGS[maneuver])),
}
