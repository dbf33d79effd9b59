// The targets that an attack gains after its declaration, from a trigger that gives it an area or more targets.
import { isEqual } from 'es-toolkit'
import type { Choices } from '@shared/primitive-schemas'
import type { Field } from '@shared/rolls'
import { findFootprint } from '../../common/grid'
import { listOtherCombatantIds } from '../../common/sides'
import { createField, createOption } from '../../engine/task'
import type { DbuReader } from '../context'
import { adjustsStat, hasOfferOf } from './attack-events'
import { getAttackStats, getTargetLimit } from './attack-stats'
import { resolveTargets } from './declaration'
import type { AttackData } from './tasks'

const NOBODY = 'nobody'

export const hasTargetOffer = (reader: DbuReader, { attackerId }: AttackData): boolean =>
  hasOfferOf(
    reader,
    attackerId,
    (effect) =>
      adjustsStat(effect, 'extra-targets') ||
      adjustsStat(effect, 'magnitude') ||
      (effect.adjust ?? []).some((adjustment) => 'area' in adjustment || 'attach' in adjustment),
  )

/** One field for each target that has been picked, and one more while the limit allows it. */
export function buildAddedTargetFields(reader: DbuReader, data: AttackData, choices: Choices): Field[] {
  const { attackerId, reflectorId, targets, targetLimit = Infinity } = data
  const attack = getAttackStats(reader, data)
  const limit = getTargetLimit(attack)
  if (reflectorId || limit <= targetLimit || (attack.area && findFootprint(reader, attackerId))) return []
  const fields: Field[] = []
  let candidateIds = listOtherCombatantIds(reader, attackerId).filter((id) => !targets.some((each) => each.id === id))
  while (targets.length + fields.length < limit && candidateIds.length > 0 && fields.at(-1)?.value !== NOBODY) {
    const key = `target:${fields.length}`
    const options = [createOption(NOBODY, 'Nobody'), ...candidateIds.map((id) => createOption(id, reader.getName(id)))]
    const field = createField(key, 'Also targets', options, choices[key])
    fields.push(field)
    candidateIds = candidateIds.filter((id) => id !== field.value)
  }
  return fields
}

/** `data` with whoever its area now covers, or the attacker has picked. No declared target is dropped. */
export function retarget(reader: DbuReader, data: AttackData, choices: Choices): AttackData {
  if (data.reflectorId) return data
  const attack = getAttackStats(reader, data)
  const resolved = isEqual(attack.area ?? undefined, data.area) ? data : resolveTargets(reader, attack)
  const addedIds = [
    ...resolved.targets.map(({ id }) => id),
    ...buildAddedTargetFields(reader, data, choices).map(({ value }) => value),
  ].filter((id) => id !== NOBODY && !data.targets.some((each) => each.id === id))
  return { ...resolved, targets: [...data.targets, ...addedIds.map((id) => ({ id }))] }
}
