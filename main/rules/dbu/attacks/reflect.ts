// CMB-20: sending a Parried or Deflected attack at someone else.
import { pick, uniq } from 'es-toolkit'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { areOpponents, listOpponentIds } from '../../common/sides'
import { createField, createOption } from '../../engine/task'
import { findManeuverViolation, getManeuverCost } from '../combat/maneuver-costs'
import { payManeuver } from '../combat/maneuver-payment'
import type { DbuDraft, DbuReader } from '../context'
import { getAttackStats, getStrikerId } from './attack-stats'
import { continueAttack, getStages, implementAttackStep, updateTarget, type CoreStep } from './sequence'
import { emitDeclarationEvents } from './targeting-events'
import { reflectTask, type AttackData } from './tasks'

const RULE = 'CMB-20'
const NOBODY = 'nobody'

interface Reflector {
  id: string
  /** The target whom they have kept from being hit. */
  savedId: string
}

const getKey = ({ id }: Reflector): string => `reflect:${id}`

function listReflectors(reader: DbuReader, data: AttackData): Reflector[] {
  if (data.foundation === 'physical') return []
  const candidates = data.targets.flatMap(({ id: savedId, defence, result, reaction }): Reflector[] => {
    if (result === 'deflected' && reaction) return [{ id: reaction.actorId, savedId }]
    return result === 'miss' && defence === 'parry' ? [{ id: savedId, savedId }] : []
  })
  if (candidates.length === 0) return []
  const { area, attacker } = getAttackStats(reader, data)
  if (area || attacker.stats.effects.hasFlag('noReflect')) return []
  return candidates.filter(({ id }) => !findManeuverViolation(reader, id, MANEUVER_IDS.reflect))
}

/** The attacker is first, and is a candidate even outside an encounter. */
function listCandidateIds(reader: DbuReader, data: AttackData, { id }: Reflector): string[] {
  const strikerId = getStrikerId(data)
  return uniq([...(areOpponents(reader, id, strikerId) ? [strikerId] : []), ...listOpponentIds(reader, id)])
}

function startReflection(draft: DbuDraft, data: AttackData, reflectorId: string, targetId: string): void {
  const { attackerId } = data
  const text = `${draft.getName(reflectorId)} Reflects ${draft.getName(attackerId)}’s attack at ${draft.getName(targetId)}.`
  draft.log(text, [reflectorId, attackerId, targetId], { rule: RULE })
  const reflected: AttackData = {
    ...pick(data, ['attackerId', 'foundation', 'techniqueId', 'isUltimate', 'attachments', 'weaponId', 'category']),
    ...pick(data, ['wager', 'charges', 'choices', 'woundTerms', 'allies', 'isFromDuel']),
    sequenceId: draft.context.newId(),
    reflectorId,
    targets: [{ id: targetId }],
  }
  continueAttack(draft, reflected, 'declaration', (promptId) => {
    payManeuver(draft, reflectorId, MANEUVER_IDS.reflect, { targetIds: [targetId], promptId })
    emitDeclarationEvents(draft, reflected, promptId, [targetId])
  })
}

export const reflectHandler = implementAttackStep(reflectTask, {
  runsOnDismiss: true,
  buildQuestion(reader, data, choices) {
    const reflectors = listReflectors(reader, data)
    if (reflectors.length === 0) return null
    const fields = reflectors.map((reflector) => {
      const { id } = reflector
      const cost = `${getManeuverCost(reader, id, MANEUVER_IDS.reflect).ki} Ki`
      const options = [
        createOption(NOBODY, 'Nobody'),
        ...listCandidateIds(reader, data, reflector).map((each) => ({
          ...createOption(each, reader.getName(each)),
          cost,
        })),
      ]
      const key = getKey(reflector)
      return { ...createField(key, `${reader.getName(id)} Reflects it at`, options, choices[key]), whoId: id }
    })
    return {
      title: `${reader.getName(getStrikerId(data))}’s attack can be Reflected`,
      rule: RULE,
      fields,
      steps: getStages('Intervene'),
      activeId: reflectors[0]?.id,
    }
  },
  run(draft, previous, { choices }) {
    let data = previous
    for (const reflector of listReflectors(draft, previous)) {
      const targetId = choices[getKey(reflector)] ?? NOBODY
      if (targetId === NOBODY) continue
      startReflection(draft, previous, reflector.id, targetId)
      // A Reflected attack deals no Absolute damage to whoever Parried it.
      data = updateTarget(data, reflector.savedId, { result: 'deflected' })
    }
    continueAttack(draft, data, reflectTask)
  },
})

export const REFLECT_STEP: CoreStep = {
  name: 'reflect',
  task: reflectTask,
  appliesTo: (reader, data) => listReflectors(reader, data).length > 0,
}
