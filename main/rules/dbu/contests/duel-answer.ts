// CON-1: the attack with which a defender answers in a Duel.
import { remove, sortBy } from 'es-toolkit'
import type { AttackDeclaration } from '@shared/dbu/attacks/commands'
import { FOUNDATION_NAMES, type Foundation } from '@shared/dbu/constants'
import type { Choices } from '@shared/primitive-schemas'
import type { Field } from '@shared/rolls'
import { createField, createOption } from '../../engine/task'
import { computeAttackCost } from '../attacks/attack-costs'
import { getAttackStats, SIMPLE_PROFILE } from '../attacks/attack-stats'
import { createAttackData } from '../attacks/declaration'
import { listProfileOptions } from '../attacks/preview'
import { startAttack } from '../attacks/start-attack'
import { findAttackData, type AttackData, type CounterAttack } from '../attacks/tasks'
import type { StartOptions } from '../attacks/types'
import { findAttackViolation } from '../attacks/violations'
import type { DbuDraft, DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { listWieldedWeapons } from '../gear/weapons'

const POWER_DUEL = 'power'
const START_OPTIONS: StartOptions = { isOutOfSequence: true, ignoresRange: true }

interface Candidate {
  value: string
  label: string
  source: CounterAttack
}

export interface AnswerForm {
  fields: Field[]
  /** Null for a Power Duel. */
  declaration: AttackDeclaration | null
  /** What the answer would be, before it is paid for. */
  answer: AttackData
}

/** The attacks of character `id` that can meet one of `foundation`. The one that is being charged comes first. */
function listCandidates(reader: DbuReader, id: string, foundation: Foundation): Candidate[] {
  const stats = getStats(reader, id)
  const otherFoundation = foundation === 'energy' ? 'magic' : 'energy'
  const foundations: Foundation[] = foundation === 'physical' ? [foundation] : [foundation, otherFoundation]
  const { energyCharge } = stats.character.state
  const candidates: Candidate[] = [
    ...foundations.map((each) => ({
      value: each,
      label: `${FOUNDATION_NAMES[each]} attack`,
      source: { foundation: each, ...(energyCharge && { profileId: energyCharge.profileId }) },
    })),
    ...listWieldedWeapons(stats).map(({ id: weaponId, name, type }) => ({
      value: `weapon:${weaponId}`,
      label: name || 'Weapon',
      source: { foundation: type, weaponId, ...(energyCharge && { profileId: energyCharge.profileId }) },
    })),
    ...stats.capabilities.techniques.map(({ technique }) => ({
      value: `technique:${technique.id}`,
      label: technique.name || 'Signature Technique',
      source: { foundation: technique.foundation, techniqueId: technique.id },
    })),
  ]
  return sortBy(
    candidates.filter(({ source }) => foundations.includes(source.foundation)),
    [({ source }) => Number(source.techniqueId !== energyCharge?.techniqueId)],
  )
}

/** The fields by which character `id` picks their answer to `attack`. */
export function buildAnswerForm(reader: DbuReader, attack: AttackData, id: string, choices: Choices): AnswerForm {
  const name = reader.getName(id)
  const declare = (source: CounterAttack): AttackDeclaration => ({
    attackerId: id,
    targetIds: [attack.attackerId],
    ...source,
  })
  const createAnswer = (source: CounterAttack): AttackData => createAttackData(reader, declare(source), START_OPTIONS)
  const isLegal = (source: CounterAttack): boolean =>
    !findAttackViolation(reader, declare(source), START_OPTIONS) &&
    createAnswer(source).targets.some((each) => each.id === attack.attackerId)
  const candidates = listCandidates(reader, id, attack.foundation).filter(({ source }) => isLegal(source))
  const options = [
    ...candidates.map(({ value, label, source }) => ({
      ...createOption(value, label),
      ...(source.techniqueId && {
        cost: `${computeAttackCost(reader, getAttackStats(reader, createAnswer(source)))} Ki`,
      }),
    })),
    { ...createOption(POWER_DUEL, 'Power Duel'), cost: 'Free' },
  ]
  const field = createField('answer', `${name} answers with`, options, choices.answer)
  const fields: Field[] = [{ ...field, whoId: id }]
  let source = candidates.find(({ value }) => value === field.value)?.source
  if (!source) {
    const answer = createAnswer({ foundation: attack.foundation, profileId: SIMPLE_PROFILE })
    return { fields, declaration: null, answer: { ...answer, charges: 0, wager: 0 } }
  }
  if (!source.techniqueId) {
    const basicSource = source
    const profiles = listProfileOptions(reader, declare(source), START_OPTIONS).filter(
      ({ value, blockedReason }) => !blockedReason && isLegal({ ...basicSource, profileId: value }),
    )
    const profileOptions = profiles.map(({ value, label, note, cost = note }) => ({ value, label, cost }))
    const profileField = createField('profile', `${name}’s Profile`, profileOptions, choices.profile)
    if (profiles.length > 0) {
      fields.push({ ...profileField, whoId: id })
      source = { ...source, profileId: profileField.value }
    }
  }
  return { fields, declaration: declare(source), answer: createAnswer(source) }
}

/**
 * Declares and pays for the answer, and takes its first step back off the queue. Returns its data, and the id of the
 * prompt that its triggers are bound to.
 */
export function declareAnswer(
  draft: DbuDraft,
  declaration: AttackDeclaration,
): { answer: AttackData; promptId: string } | undefined {
  const earlierPrompts = new Set(draft.raised)
  startAttack(draft, declaration, START_OPTIONS)
  const [prompt] = remove(
    draft.raised,
    (each) => !earlierPrompts.has(each) && findAttackData(each)?.attackerId === declaration.attackerId,
  )
  const answer = prompt && findAttackData(prompt)
  return answer && { answer, promptId: prompt.id }
}
